"""What is stored of a gunfighter."""

from typing import Annotated, Literal

from msgspec import Meta

from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.stored import Stored

Severity = Literal["scrape", "minor", "serious", "mortal"]
BodyPart = Literal["", "head", "torso", "gun arm", "other arm", "leg"]
Hand = Literal["right", "left"]

ABILITIES = ("speed", "accuracy", "strength", "bravery")
MOST_DOLLARS = 999_999
MOST_WOUNDS = 100
MOST_BRUISES = 999
HANDS: dict[str, Text] = {"right": say("Right"), "left": say("Left")}
SEVERITIES: dict[Severity, Text] = {
    "scrape": say("Scrape"),
    "minor": say("Minor"),
    "serious": say("Serious"),
    "mortal": say("Mortal"),
}
PARTS: dict[BodyPart, Text] = {
    "head": say("head"),
    "torso": say("torso"),
    "gun arm": say("gun arm"),
    "other arm": say("other arm"),
    "leg": say("leg"),
}
_WOUND_TITLES = {
    "scrape": (say("Scrape"), say("Scrape on the {part}")),
    "minor": (say("Minor wound"), say("Minor wound to the {part}")),
    "serious": (say("Serious wound"), say("Serious wound to the {part}")),
    "mortal": (say("Mortal wound"), say("Mortal wound to the {part}")),
}


def as_severity(word: str) -> Severity:
    """A word from a table or a form. An unknown one is a minor wound."""
    for severity in SEVERITIES:
        if severity == word:
            return severity
    return "minor"


def as_part(word: str) -> BodyPart:
    """A word from a table or a form. An unknown one is nowhere special."""
    for part in PARTS:
        if part == word:
            return part
    return ""


class Wound(Stored, frozen=True):
    """One filled box of the harm track."""

    severity: Severity
    part: BodyPart = ""
    note: str = ""
    healed: Annotated[int, Meta(ge=0, le=999)] = 0
    """The Strength points that it has given back, in the percentile game."""

    @property
    def title(self) -> Text:
        """Such as "Minor wound to the leg"."""
        anywhere, placed = _WOUND_TITLES[self.severity]
        if not self.part:
            return anywhere
        return placed.but(arguments={"part": PARTS[self.part]})


class Gunfighter(Character, frozen=True, kw_only=True):
    """Both sets of scores are its ratings, and its weapons and gear are its picks."""

    when_fresh = {"status": "alive", "wounds": (), "bruises": 0}

    gun_hand: Hand = "right"
    dollars: Annotated[int, Meta(ge=-MOST_DOLLARS, le=MOST_DOLLARS)] = 0
    wounds: Annotated[tuple[Wound, ...], Meta(max_length=MOST_WOUNDS)] = ()
    bruises: Annotated[int, Meta(ge=0, le=MOST_BRUISES)] = 0
    """The Strength points lost in brawls, in the percentile game."""
    shot_table: str = ""
    """An enemy's own wound table, for weapons that name none."""
    brawl_table: str = ""
    """The same for fists and for blades in the hand."""

    @property
    def hand_as_target(self) -> Hand | None:
        """None for a creature, whose wounds are in legs where a person's are in arms."""
        return None if self.creature else self.gun_hand


Sheet = Scene[Gunfighter]
