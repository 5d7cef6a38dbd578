"""The character, and the names of its groups of traits."""

from frontier_desk.games.nwod_1875.rules.wounds import Count, Wounds
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rules.entries import Rating
from frontier_desk.tabletop.rules.rulebook import Rules

GROUPS = {"mental": say("Mental"), "physical": say("Physical"), "social": say("Social")}
UNTRAINED = {"mental-skill": -3, "physical-skill": -1, "social-skill": -1}


class Mortal(Character, frozen=True, kw_only=True):
    virtue: str = ""
    vice: str = ""
    wounds: Wounds = Wounds()
    willpower_spent: Count = 0
    willpower_lost: Count = 0
    changeling: bool = False


Sheet = Scene[Mortal]


def attributes(rules: Rules) -> list[Rating]:
    return [rating for group in GROUPS for rating in rules.group(f"{group}-attribute")]


def skills(rules: Rules) -> list[Rating]:
    return [rating for group in GROUPS for rating in rules.group(f"{group}-skill")]
