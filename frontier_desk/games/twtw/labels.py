"""What Update and History call the character's own fields."""

from frontier_desk.tabletop.messages import say

FIELD_LABELS = {
    "wounds": say("Wound"),
    "wounds.penalty": say("Penalty"),
    "down": say("Out of the fight"),
}
