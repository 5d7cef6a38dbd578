"""What the rules are made of: ratings, options, entries and tables."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from msgspec import Meta

from frontier_desk.tabletop.fields import Field, Value, Values
from frontier_desk.tabletop.messages import Text, english, folded, render
from frontier_desk.tabletop.rules.breakdown import Origin
from frontier_desk.tabletop.stored import Stored

Level = Annotated[int, Meta(ge=-999, le=999)]


class Rating(Stored, frozen=True):
    """A number that every character of a game has, such as Dexterity."""

    id: str
    name: Text
    group: str = ""
    blank: int = 0
    least: int = 0
    most: int = 5
    summary: Text = ""
    aliases: tuple[str, ...] = ()


class Option(Field, frozen=True):
    """A setting of the rules that each campaign chooses for itself."""

    origin: Origin = "base"
    heading: Text = ""
    ask: bool = False
    """Asked when a campaign is made."""
    base: Value = None
    """What the base game has, where a house rule changes the default."""


class Need(Stored, frozen=True, tag_field="need", kw_only=True):
    """The base of all prerequisites."""

    origin: Origin = "base"


class AtLeast(Need, frozen=True, tag="rating"):
    """Needs the rating `of` at this level or higher."""

    of: str
    level: Level


class Has(Need, frozen=True, tag="entry"):
    """Needs a pick of the entry `of`, at this level or higher and with any detail given."""

    of: str
    level: Level = 0
    detail: str = ""


class OptionOn(Need, frozen=True, tag="option"):
    """Needs the campaign to have the option `of` switched on."""

    of: str


class Waiver(Need, frozen=True, tag="waiver"):
    """Met only by the GM's word."""


class AllOf(Need, frozen=True, tag="all"):
    """Needs every one of its parts."""

    of: "tuple[Requirement, ...]"


class AnyOf(Need, frozen=True, tag="any"):
    """Needs at least one of its parts."""

    of: "tuple[Requirement, ...]"


class NoneOf(Need, frozen=True, tag="not"):
    """Is met only while none of its parts is."""

    of: "tuple[Requirement, ...]"


Requirement = AtLeast | Has | OptionOn | Waiver | AllOf | AnyOf | NoneOf


class Bonus(Stored, frozen=True):
    """What an entry adds to a derived number, which `target` names."""

    target: str
    amount: Level = 1
    per_level: bool = False
    from_level: Level = 0
    when: Text = ""
    """A circumstance. Such a bonus is offered in the roller instead of being added."""


class Pattern(Stored, frozen=True):
    """The character that an archetype was saved from. Only its game can load it."""

    version: int
    character: dict[str, Any]
    mounts: tuple[dict[str, Any], ...] = ()


class LevelSummary(Stored, frozen=True):
    """What one level of an entry does."""

    level: Level
    summary: Text


class Entry(Stored, frozen=True):
    """Something a character can take: a merit, a hex, a gun."""

    id: str
    kind: str
    name: Text
    origin: Origin
    summary: Text = ""
    heading: Text = ""
    levels: Annotated[tuple[Level, ...], Meta(min_length=1, max_length=100)] = (1,)
    prompt: Text = ""
    """If set, the entry can be taken many times, each with a detail that this asks for."""
    suggestions: tuple[Text, ...] = ()
    requires: tuple[Requirement, ...] = ()
    bonuses: tuple[Bonus, ...] = ()
    fields: Mapping[str, Value] = {}
    unconfirmed: tuple[str, ...] = ()
    """Fields that hold a Frontier Desk default, whatever the origin of the rest."""
    banned: bool = False
    offered: bool = True
    pattern: Pattern | None = None
    secret: bool = False
    level_summaries: tuple[LevelSummary, ...] = ()

    @property
    def values(self) -> Values:
        """Its fields, to be read by type."""
        return Values(self.fields)

    def stored_detail(self, typed: str) -> str:
        """A typed detail as a pick keeps it: in English, if it is one of the suggestions."""
        detail = typed.strip()
        for suggestion in self.suggestions:
            if folded(render(suggestion)) == folded(detail):
                return english(suggestion)
        return detail

    def origin_of(self, field: str) -> Origin:
        """Whose rule one of its fields is."""
        if field in self.unconfirmed:
            return "default"
        return self.origin


def level_towards(levels: Sequence[int], present: int, asked: int) -> int:
    """The level that was asked for, or the next one on from it among an entry's `levels`."""
    if asked > present:
        at_or_above = [level for level in levels if level >= asked]
        return min(at_or_above, default=max(levels))
    at_or_below = [level for level in levels if level <= asked]
    return max(at_or_below, default=min(levels))


class Kind(Stored, frozen=True):
    """A family of entries, and the fields that they have."""

    id: str
    name: Text
    heading: Text
    fields: tuple[Field, ...] = ()
    stacks: bool = False
    """A character may own several of the same entry."""
    ratings: tuple[Rating, ...] = ()
    """Each entry gives every character these. The entry's id goes before theirs, and its name
    stands for `{trait}`."""


class Row(Stored, frozen=True):
    """A row of a table. The totals from `low` to `high` land on it."""

    id: str
    name: Text
    low: Level = 0
    high: Level = 0
    summary: Text = ""
    fields: Mapping[str, Value] = {}

    @property
    def values(self) -> Values:
        """Its fields, to be read by type."""
        return Values(self.fields)

    @property
    def span(self) -> str:
        """The rolls that land on it, as a table prints them."""
        if self.low == self.high:
            return str(self.low)
        return f"{self.low}–{self.high}"


class Table(Stored, frozen=True):
    """A table of the rules, to roll on or to look things up in."""

    id: str
    name: Text
    origin: Origin
    rows: Annotated[tuple[Row, ...], Meta(min_length=1, max_length=500)]
    summary: Text = ""
    dice: str = ""
    """What is rolled on it. A table without dice is looked up by row."""
    columns: tuple[Field, ...] = ()
    family: str = ""
    """Tables of one family have the same columns and can stand in for each other."""
    secret: bool = False

    def at(self, total: int) -> Row:
        """The row for a roll. Totals beyond either end read the nearest row."""
        for row in self.rows:
            if row.low <= total <= row.high:
                return row
        return min(self.rows, key=lambda row: max(row.low - total, total - row.high))

    def row(self, id: str) -> Row:
        """The row with this id, or else the first."""
        for row in self.rows:
            if row.id == id:
                return row
        return self.rows[0]

    @property
    def choices(self) -> dict[str, Text]:
        """The rows' names by id, for a `choice` field."""
        return {row.id: row.name for row in self.rows}
