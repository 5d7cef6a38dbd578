"""What Update and History call the character's own fields."""

from frontier_desk.tabletop.messages import say

FIELD_LABELS = {
    "members": say("Figure"),
    "unit": say("Unit"),
    "promoted": say("Promoted"),
    "advances": say("Advances"),
    "open_advances": say("Advances to choose"),
    "open_advances.ratings": say("Characteristics"),
    "open_advances.skill": say("Skill"),
    "wounds_taken": say("Wounds taken"),
    "fame_spent": say("Fame spent"),
    "fortune_spent": say("Fortune spent"),
    "budget": say("Budget"),
    "accounts": say("Accounts"),
    "receipts": say("Paid for"),
    "receipts.dollars": say("Dollars"),
}
