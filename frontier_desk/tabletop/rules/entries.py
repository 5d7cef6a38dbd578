"""What the rules are made of: ratings, options, entries and tables."""

from collections.abc import Mapping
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
    origin: Origin = "base"
    heading: Text = ""
    ask: bool = False
    """Asked when a campaign is made."""
    base: Value = None
    """What the base game has, where a house rule changes the default."""


class Need(Stored, frozen=True, tag_field="need", kw_only=True):
    origin: Origin = "base"


class AtLeast(Need, frozen=True, tag="rating"):
    of: str
    level: Level


class Has(Need, frozen=True, tag="entry"):
    of: str
    level: Level = 0
    detail: str = ""


class OptionOn(Need, frozen=True, tag="option"):
    of: str


class Waiver(Need, frozen=True, tag="waiver"):
    """Met only by the GM's word."""


class AllOf(Need, frozen=True, tag="all"):
    of: "tuple[Requirement, ...]"


class AnyOf(Need, frozen=True, tag="any"):
    of: "tuple[Requirement, ...]"


class NoneOf(Need, frozen=True, tag="not"):
    of: "tuple[Requirement, ...]"


Requirement = AtLeast | Has | OptionOn | Waiver | AllOf | AnyOf | NoneOf


class Bonus(Stored, frozen=True):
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

    @property
    def values(self) -> Values:
        return Values(self.fields)

    def stored_detail(self, typed: str) -> str:
        """In English if it is one of the suggestions."""
        fitting = (
            each for each in self.suggestions if folded(render(each)) == folded(typed.strip())
        )
        return english(next(fitting, typed.strip()))

    def origin_of(self, field: str) -> Origin:
        return "default" if field in self.unconfirmed else self.origin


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
    id: str
    name: Text
    low: Level = 0
    high: Level = 0
    summary: Text = ""
    fields: Mapping[str, Value] = {}

    @property
    def values(self) -> Values:
        return Values(self.fields)

    @property
    def span(self) -> str:
        """The rolls that land on it, as a table prints them."""
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


class Table(Stored, frozen=True):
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
        return min(self.rows, key=lambda row: max(row.low - total, total - row.high, 0))

    def row(self, id: str) -> Row:
        return next((row for row in self.rows if row.id == id), self.rows[0])

    @property
    def choices(self) -> dict[str, Text]:
        return {row.id: row.name for row in self.rows}
