"""All that players are ever given: plain values, in the user's language.

Nothing here leads back to the desk or to a stored document. A picture is the hash of an
attachment, or empty.
"""

from collections.abc import Sequence
from typing import Literal

from frontier_desk.tabletop.dice.cards import Card
from frontier_desk.tabletop.dice.throws import Die
from frontier_desk.tabletop.emblems import STRANGER
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import Block, Mark
from frontier_desk.tabletop.props.prop import Prop


@immutable(kw_only=True)
class PlayersPerson:
    """Someone whom the players know. Under a cover name, only the face and the status show."""

    id: str
    name: str
    portrait: str = ""
    emblem: str = STRANGER
    is_hero: bool = False
    """A player character, who has a `PlayersSheet`."""
    status: str = "alive"
    concept: str = ""
    faction: str = ""
    whereabouts: str = ""
    members: tuple[str, ...] = ()
    bounty: int = 0
    """In dollars, as a known poster has it."""

    @property
    def face(self) -> str:
        """The hash of the portrait, or else the id of the emblem."""
        return self.portrait or self.emblem


@immutable(kw_only=True)
class PlayersSheet:
    """A hero's sheet to look at. Its blocks were laid out from the allowed fields alone."""

    person: PlayersPerson
    tagline: str
    blocks: Sequence[Block]


@immutable(kw_only=True)
class PlayersPage:
    """A known page of the journal."""

    id: str
    title: str
    kind: str
    date: str
    text: str
    """Markdown without secret passages, whose links lead only to what is known."""
    has_map: bool = False
    until: str = ""
    is_only_a_line: bool = False
    prop: Prop | None = None


@immutable(kw_only=True)
class PlayersPin:
    """Something known, at shares of a map's width and height."""

    name: str
    across: float
    down: float
    is_person: bool


@immutable(kw_only=True)
class PlayersMap:
    """The map of a known page."""

    title: str
    picture: str
    pins: tuple[PlayersPin, ...]


@immutable(kw_only=True)
class PlayersRelation:
    """`word` leads from the person or page whose id is `of` to the one whose id is `to`."""

    of: str
    word: str
    to: str


@immutable(kw_only=True)
class PlayersRule:
    """An option, entry or table that is in force and is not secret."""

    heading: str
    name: str
    is_house_rule: bool
    blocks: Sequence[Block]
    """As it is printed: a `Passage`, and a `Grid` if it is a table."""


@immutable(kw_only=True)
class PlayersCampaign:
    """What stands on a title page."""

    name: str
    game: str
    """The game's name."""
    date: str
    """The day in the story, as ISO 8601."""


@immutable(kw_only=True)
class PlayersFighter:
    """One place in a fight's order. Whoever is not known is "Someone", or has a cover name."""

    id: str
    name: str
    side: Literal["posse", "opposition"]
    face: str = STRANGER
    """The hash of a portrait, or the id of an emblem."""
    is_hero: bool = False
    is_acting: bool = False
    is_next: bool = False
    is_down: bool = False
    badge: str = ""
    """What stands beside the name, such as an Initiative or a phase."""
    cards: tuple[Card, ...] = ()
    """Those that lie face up."""
    looks: str = ""
    """A word such as "hurt"."""
    state: str = ""
    """A hero's wounds, or `looks` for anyone else."""
    track: tuple[Mark, ...] = ()
    """A hero's wound boxes, in a game that has them."""
    notes: tuple[str, ...] = ()
    """What anyone at the table can see, such as "Stunned"."""


@immutable(kw_only=True)
class PlayersFight:
    """A fight that has been shown or has begun."""

    id: str
    title: str
    stage: Literal["prepared", "running", "finished"]
    round: int
    phase: str
    fighters: tuple[PlayersFighter, ...]
    """In the order of the board."""


@immutable(kw_only=True)
class PlayersThrow:
    """Dice or cards as they fell, or a result that was called out."""

    purpose: str = ""
    dice: tuple[Die, ...] = ()
    cards: tuple[Card, ...] = ()
    announced: str = ""


@immutable(kw_only=True)
class PlayersRoll:
    """A roll that was made in the open."""

    id: str
    title: str
    """Who rolled, and for what."""
    headline: str
    throws: tuple[PlayersThrow, ...] = ()
    steps: tuple[str, ...] = ()
    """The working, unless it would show an NPC's numbers."""
