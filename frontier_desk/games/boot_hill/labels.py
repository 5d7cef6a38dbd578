"""What Update and History call the character's own fields."""

from frontier_desk.games.boot_hill.character import HANDS, PARTS, SEVERITIES
from frontier_desk.tabletop.messages import labels_under, say

FIELD_LABELS = {
    "gun_hand": say("Gun hand"),
    **labels_under("gun_hand", HANDS),
    "dollars": say("Dollars"),
    "wounds": say("Wound"),
    **labels_under("wounds.severity", SEVERITIES),
    **labels_under("wounds.part", PARTS),
    "wounds.healed": say("Points healed"),
    "bruises": say("Bruises"),
    "shot_table": say("Wound table for shots"),
    "brawl_table": say("Wound table for brawls"),
}
