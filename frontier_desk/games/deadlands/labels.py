"""What Update and History call the character's own fields."""

from frontier_desk.games.deadlands.arcane.dominion import BREEDS
from frontier_desk.games.deadlands.character import AREAS
from frontier_desk.tabletop.messages import labels_under, say

FIELD_LABELS = {
    "deal": say("The cards dealt for Traits"),
    "deal.dropped": say("discarded"),
    "wounds": say("Wounds"),
    **labels_under("wounds", AREAS),
    "left_handed": say("Left-handed"),
    "blows": say("A hit that chips may still cancel"),
    "blows.wounds": say("Wounds"),
    **labels_under("blows.area", AREAS),
    "decisions": say("Still to decide"),
    "wind_lost": say("Wind lost"),
    "bandaged": say("Bandaged"),
    "healing_rolls": say("Healing rolls to make"),
    "chips": say("Fate Chips"),
    "chips.white": say("White"),
    "chips.red": say("Red"),
    "chips.blue": say("Blue"),
    "chips.legend": say("Legend"),
    "cents": say("Cash in cents"),
    "price": say("Price in cents"),
    "past": say("Mysterious Past"),
    "one_track": say("One track of hits"),
    "studies": say("Hexes researched"),
    "studies.hours": say("Hours"),
    "studies.barred": say("barred"),
    "studies.proven": say("cast once"),
    "appeasement": say("Appeasement kept"),
    "request": say("Favor being asked"),
    "request.favor": say("Favor"),
    "request.gathered": say("Appeasement"),
    "manitou": say("Manitou"),
    **labels_under("manitou", BREEDS),
    "manitou_spirit": say("The manitou’s Spirit"),
    "dominion": say("Dominion"),
}
