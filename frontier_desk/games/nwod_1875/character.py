"""What is stored about a character, and its groups of traits."""

from typing import Annotated, Literal

from msgspec import Meta

from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.messages import Message, Text, joined, say
from frontier_desk.tabletop.rules.entries import Rating
from frontier_desk.tabletop.rules.rulebook import Rules
from frontier_desk.tabletop.stored import Stored

Count = Annotated[int, Meta(ge=0, le=9999)]

GROUPS = {"mental": say("Mental"), "physical": say("Physical"), "social": say("Social")}
UNTRAINED = {"mental-skill": -3, "physical-skill": -1, "social-skill": -1}
"""The penalty for a Skill without dots, by its group."""

Blessing = Literal["health", "dexterity", "dodge"]
BLESSINGS: dict[Blessing, Message] = {
    "health": say("Wyrd added to Health"),
    "dexterity": say("9-again on Dexterity"),
    "dodge": say("Wyrd added to Dodge"),
}
"""What some Seemings can buy for a scene."""


class Wounds(Stored, frozen=True):
    """How many boxes of the health track hold each kind of damage."""

    bashing: Count = 0
    lethal: Count = 0
    aggravated: Count = 0

    @property
    def total(self) -> int:
        """How many boxes are marked."""
        return self.bashing + self.lethal + self.aggravated

    @property
    def summary(self) -> Text:
        """The wounds in words, worst first."""
        kinds = []
        if self.aggravated:
            kinds.append(say("{points} aggravated", points=self.aggravated))
        if self.lethal:
            kinds.append(say("{points} lethal", points=self.lethal))
        if self.bashing:
            kinds.append(say("{points} bashing", points=self.bashing))
        return joined(kinds, ", ") or say("no wounds")


class Mortal(Character, frozen=True, kw_only=True):
    """A character of 1875, who may also be a changeling or a creature."""

    when_fresh = {"wounds": Wounds(), "stabilised": False, "willpower_spent": 0}

    virtue: str = ""
    vice: str = ""
    wounds: Wounds = Wounds()
    stabilised: bool = False
    """Dying, but no longer bleeding. A new wound ends that."""
    treated: bool = False
    """First aid has healed a wound today."""
    willpower_spent: Count = 0
    willpower_lost: Count = 0
    changeling: bool = False
    glamour: Count | None = None
    """None until some is spent or gained."""
    blessings: tuple[Blessing, ...] = ()
    schooling: str = ""
    """How a mount came by its training."""


Sheet = Scene[Mortal]


def rating_groups(rules: Rules, kind: str) -> list[list[Rating]]:
    """The mental, physical and social ratings of a kind, which is "attribute" or "skill"."""
    return [rules.group(f"{group}-{kind}") for group in GROUPS]


def attributes(rules: Rules) -> list[Rating]:
    """All nine, in the order of the sheet."""
    mental, physical, social = rating_groups(rules, "attribute")
    return mental + physical + social


def skills(rules: Rules) -> list[Rating]:
    """All of them, in the order of the sheet."""
    mental, physical, social = rating_groups(rules, "skill")
    return mental + physical + social


def conscience(sheet: Sheet) -> Rating:
    """Morality, or a changeling's Clarity."""
    if sheet.character.changeling:
        return sheet.rules.ratings["clarity"]
    return sheet.rules.ratings["morality"]


def traits(sheet: Sheet) -> list[Rating]:
    """Every rating that this character can roll."""
    ratings = [*attributes(sheet.rules), *skills(sheet.rules)]
    if not sheet.character.creature:
        ratings.append(conscience(sheet))
    if sheet.character.changeling:
        ratings.append(sheet.rules.ratings["wyrd"])
    return ratings
