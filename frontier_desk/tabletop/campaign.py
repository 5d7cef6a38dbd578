"""A campaign and what it keeps besides characters and fights."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, field

from frontier_desk.tabletop.character.character import Amount
from frontier_desk.tabletop.clock import DAY, NOON, time_of_day
from frontier_desk.tabletop.dates import long_date
from frontier_desk.tabletop.dice.chance import Thrown
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.night import Night
from frontier_desk.tabletop.props.kinds import AnyProp
from frontier_desk.tabletop.props.newspaper import Press
from frontier_desk.tabletop.rules.rulebook import Amendments
from frontier_desk.tabletop.stored import Stored, new_id
from frontier_desk.tabletop.visibility import Visibility

T = TypeVar("T")
MOST_IN_PURSE = 100 * 99_999_999
PageKind = Literal["night", "place", "faction", "handout", "note", "event"]
_Coordinate = Annotated[float, Meta(ge=-1e7, le=1e7)]
Point = tuple[_Coordinate, _Coordinate]
"""Across and down."""
RealDice = Literal["nobody", "players", "everyone"]
REAL_DICE: dict[RealDice, Text] = {
    "nobody": say("No real dice"),
    "players": say("Players throw real dice"),
    "everyone": say("Everyone throws real dice"),
}

PAGE_KINDS: dict[str, Text] = {
    "night": say("Game night"),
    "place": say("Place"),
    "faction": say("Faction"),
    "handout": say("Handout"),
    "note": say("Note"),
    "event": say("Event"),
}
WRITTEN_KINDS = {kind: name for kind, name in PAGE_KINDS.items() if kind != "event"}
"""Those that the journal lists. An event is only a line, and is found in the calendar."""


class Draft(Stored, frozen=True):
    """Changes to the rules that the GM has not applied yet."""

    base: Amendments
    """The amendments that were in force when the draft began."""
    wanted: Amendments

    def over(self, present: Amendments) -> Amendments:
        """The amendments once it is applied. Whatever else has changed since it began is kept."""
        return Amendments(
            options=_applied(self.base.options, self.wanted.options, present.options),
            entries=_applied(self.base.entries, self.wanted.entries, present.entries),
            tables=_applied(self.base.tables, self.wanted.tables, present.tables),
        )


def _applied(
    base: Mapping[str, T], wanted: Mapping[str, T], present: Mapping[str, T]
) -> dict[str, T]:
    """`present`, with the removals and changes that lead from `base` to `wanted`."""
    result = dict(present)
    for id in base.keys() - wanted.keys():
        result.pop(id, None)
    for id, value in wanted.items():
        if id not in base or base[id] != value:
            result[id] = value
    return result


class Campaign(Stored, frozen=True, kw_only=True):
    """One table's game, with its own changes to the rules."""

    id: str = field(default_factory=new_id)
    name: str
    game: str
    date: str = ""
    """The day in the story, as ISO 8601."""
    minute: Annotated[int, Meta(ge=0, lt=DAY)] = NOON
    """The time of day, from midnight."""
    amendments: Amendments = Amendments()
    draft: Draft | None = None
    stock: Mapping[str, Amount] = {}
    purse: Annotated[int, Meta(ge=0, le=MOST_IN_PURSE)] = 0
    """The cents that the party holds in common."""
    real_dice: RealDice = "nobody"
    """Who throws dice at the table. The program rolls the rest."""
    real_cards: bool = False
    """Whether those people also draw from a real deck."""
    arrangements: Mapping[str, Mapping[str, Point]] = {}
    """Where everything stands in Who knows whom, by the id at its centre, or "" for the whole."""
    column_meanings: Mapping[str, str] = {}
    """What the GM chose to read a spreadsheet's column as, by its squeezed title."""
    press: Press = Press()

    @property
    def moment(self) -> Text:
        """Such as "14 June 1875, 18:05"."""
        return joined([long_date(self.date), time_of_day(self.minute)], ", ")

    def throws_real_dice_for(self, role: str) -> bool:
        """Whether someone at the table throws for a character in this role."""
        if self.real_dice == "players":
            return role == "pc"
        return self.real_dice == "everyone"


class JournalPage(Stored, frozen=True, kw_only=True):
    """A game night, place, faction, handout or note in a campaign's journal."""

    id: str = field(default_factory=new_id)
    title: str = ""
    kind: PageKind = "note"
    date: str = ""
    text: str = ""
    """Markdown. A link is stored as `[[id|name]]`, so that it survives a rename, and a picture
    as `![caption](picture:hash)`."""
    visibility: Visibility = "hidden"
    folder: str = ""
    """Folders within folders are divided by `/`."""
    tags: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    """Other names by which links and searches find it."""
    properties: Mapping[str, str] = {}
    """Facts under names of the GM's choosing, such as a town's population."""
    file_name: str = ""
    """Of the note that it was imported from, which other notes may link to. For the GM alone."""
    note_checksum: str = ""
    """Of that note as it was, so that importing it again unchanged undoes no later edit."""
    inside: str = ""
    """The id of the place that holds this one."""
    map: str = ""
    """The hash of a picture."""
    pins: Mapping[str, Point] = {}
    """Where pages and characters are on the map, by id, in shares of its width and height."""
    pinned: tuple[str, ...] = ()
    closed: bool = False
    """A game night that is over, or a deadline that has been dealt with."""
    until: str = ""
    """The last day in the story, of a game night or an event that takes several."""
    played: str = ""
    """A game night's real date."""
    deadline: bool = False
    """An event that warns as it nears."""
    night: Night = Night()
    prop: AnyProp | None = None
    """What is on a handout that is drawn from fields. Its `text` is then the GM's own notes."""

    def as_kind(self, kind: PageKind) -> "JournalPage":
        """A prop stays a handout, or its private title and notes would pass for a place's."""
        return self if self.prop else self.but(kind=kind)

    @property
    def is_only_a_line(self) -> bool:
        """Whether it is an event about which nothing more has been written."""
        return self.kind == "event" and bool(self.date) and not self.text

    @property
    def is_under_way(self) -> bool:
        """Whether it is a game night that has begun and is not closed."""
        return self.kind == "night" and self.night.outset is not None


class Relation(Stored, frozen=True, kw_only=True):
    """What one character, faction or place is to another: `word` leads from `of` to `to`."""

    id: str = field(default_factory=new_id)
    of: str
    word: str
    to: str
    secret: bool = False


class LogEntry(Stored, frozen=True, kw_only=True):
    """A roll as the campaign's log keeps it."""

    id: str = field(default_factory=new_id)
    who: Text = ""
    about: tuple[str, ...] = ()
    """The characters whose numbers it shows."""
    by: str = ""
    """Which of them threw the dice, if one did."""
    title: Text
    headline: Text
    steps: tuple[Text, ...] = ()
    thrown: tuple[Thrown, ...] = ()
    private: bool = False
    """Rolled for the GM's eyes alone."""
