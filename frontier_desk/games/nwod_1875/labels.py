"""What Update and History call the character's own fields."""

from frontier_desk.games.nwod_1875.character import BLESSINGS
from frontier_desk.games.nwod_1875.rules.horses import SCHOOLING
from frontier_desk.games.nwod_1875.rules.wounds import DAMAGE
from frontier_desk.tabletop.messages import labels_under, say

FIELD_LABELS = {
    "virtue": say("Virtue"),
    "vice": say("Vice"),
    "wounds": say("Wounds"),
    **labels_under("wounds", DAMAGE),
    "stabilised": say("Stabilised"),
    "treated": say("Has had first aid today"),
    "willpower_spent": say("Willpower spent"),
    "willpower_lost": say("Willpower dots lost"),
    "changeling": say("Changeling"),
    "glamour": say("Glamour"),
    "blessings": say("Blessings"),
    **labels_under("blessings", BLESSINGS),
    "schooling": say("Training"),
    **labels_under("schooling", SCHOOLING),
}
