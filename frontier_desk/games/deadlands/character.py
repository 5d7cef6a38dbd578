"""The character: what it has chosen, and the state that it is in."""

from collections.abc import Collection, Mapping
from typing import Annotated, Literal

from msgspec import Meta, field

from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import Value
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.stored import Stored, new_id

Count = Annotated[int, Meta(ge=0, le=9999)]
StoredCard = Annotated[str, Meta(pattern=r"\A(([2-9JQKA]|10)[CDHS]|[RB]J)\Z")]
Area = Literal["head", "guts", "right-arm", "left-arm", "right-leg", "left-leg"]
Color = Literal["white", "red", "blue", "legend"]
Breed = Literal["unknown", "common", "minor", "legion", "greater"]
DecidingProcedure = Literal[
    "chip",
    "hex-hand",
    "backlash",
    "keep-level",
    "manitou-attack",
    "penance",
    "power-damage",
    "power-effect",
]

AREAS: dict[Area, Text] = {
    "head": say("Head"),
    "guts": say("Guts ‹body›"),
    "right-arm": say("Right arm"),
    "left-arm": say("Left arm"),
    "right-leg": say("Right leg"),
    "left-leg": say("Left leg"),
}
COLORS: tuple[Color, ...] = ("white", "red", "blue", "legend")
MAIMED = 5
MOST_CENTS = 99_999_999


class TraitDraw(Stored, frozen=True):
    """One of the twelve cards of creation."""

    card: StoredCard
    suit_card: StoredCard | None = None
    """The extra card that gives a Joker its suit."""
    dropped: bool = False
    trait: str = ""


class Blow(Stored, frozen=True):
    """The wounds that one hit deals to one area. A graze deals none."""

    area: Area
    wounds: Count


class Study(Stored, frozen=True):
    """A hex researched for casting off the cuff."""

    hex: str
    hours: Count
    barred: bool = False
    proven: bool = False
    """Revised: it has been cast, so a blue chip will teach it."""


class FavorRequest(Stored, frozen=True):
    """A favor whose Appeasement is not yet met."""

    favor: str
    gathered: Count


class DecisionOption(Stored, frozen=True):
    """One way to settle a decision: a procedure, and its inputs."""

    name: Text
    procedure: DecidingProcedure
    inputs: Mapping[str, Value] = {}
    at_once: bool = True
    """If not, the roller asks for more before it throws."""


class Decision(Stored, frozen=True):
    """What a roll has left for the player or the Marshal to choose. The first option is usual."""

    name: Text
    options: Annotated[tuple[DecisionOption, ...], Meta(min_length=1)] = field(name="courses")
    id: str = field(default_factory=new_id)


class Hero(Character, frozen=True, kw_only=True):
    """A player character, an NPC or a creature."""

    when_fresh = {
        "status": "alive",
        "wounds": {},
        "blows": (),
        "decisions": (),
        "wind_lost": 0,
        "bandaged": False,
        "healing_rolls": 0,
        "chips": {},
    }

    deal: Annotated[tuple[TraitDraw, ...], Meta(max_length=12)] = ()
    wounds: Mapping[Area, Annotated[int, Meta(ge=0, le=MAIMED)]] = {}
    one_track: bool | None = None
    """All wounds add up on one track of hits. Until it is set, that goes for extras."""
    left_handed: bool = False
    blows: tuple[Blow, ...] = ()
    """Hits that Fate Chips may still cancel."""
    decisions: tuple[Decision, ...] = ()
    wind_lost: Count = 0
    bandaged: bool = False
    """The wounds do not bleed, until there is a new one."""
    healing_rolls: Count = 0
    """Those that time has earned, and that wait to be thrown with real dice."""
    chips: Mapping[Color, Count] = {}
    cents: Annotated[int, Meta(ge=0, le=MOST_CENTS)] | None = None
    """The cash. Until it is typed, it is the starting cash less the price of what is owned."""
    price: Annotated[int, Meta(ge=0, le=MOST_CENTS)] = 0
    """What a mount costs its rider, in cents."""
    past: str = ""
    """The truth of a Mysterious Past, which only the Marshal knows."""
    studies: tuple[Study, ...] = ()
    appeasement: Count = 0
    """Kept by the guardian spirit."""
    request: FavorRequest | None = None
    manitou: Breed = "unknown"
    manitou_spirit: Annotated[
        str, Meta(pattern=r"\A([1-9][0-9]?d(4|6|8|10|12)(\+[0-9]{1,2})?)?\Z")
    ] = ""
    dominion: Count | None = None
    """The hero's share. Until it is fought over, it is half."""


Sheet = Scene[Hero]


def is_revised(sheet: Sheet) -> bool:
    """Whether the campaign plays the Revised edition, and not the Original."""
    return sheet.options.text("edition") == "revised"


def without_picks(sheet: Sheet, pick_ids: Collection[str]) -> Sheet:
    """Takes picks off the sheet, with no refund."""
    if not pick_ids:
        return sheet
    kept = tuple(pick for pick in sheet.character.picks if pick.id not in pick_ids)
    return sheet.changed(picks=kept)
