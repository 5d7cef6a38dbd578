"""The base of typed views of table rows, and the views that several rules share."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Self

from frontier_desk.games.deadlands.character import MAIMED, Sheet
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.messages import Text, joined
from frontier_desk.tabletop.rules.entries import Row, Table
from frontier_desk.tabletop.rules.rulebook import Rules
from frontier_desk.tabletop.views import read_view


@dataclass(frozen=True, kw_only=True)
class RowView:
    """A row, with an attribute for each column that the rules read."""

    row: Row = field(compare=False)

    @classmethod
    def of(cls, row: Row) -> Self:
        """A column that the row leaves out takes the attribute's default."""
        return read_view(cls, row.values, row=row)

    @property
    def name(self) -> Text:
        """What the table calls it."""
        return self.row.name

    @property
    def in_full(self) -> Text:
        """Its name and what it does, for the log."""
        return joined([self.row.name, self.row.summary], ": ")


@dataclass(frozen=True, kw_only=True)
class TargetNumberRow(RowView):
    """A row that sets the TN of a roll, such as a sin's."""

    tn: int


@dataclass(frozen=True, kw_only=True)
class WoundLevel(TargetNumberRow):
    """Light, heavy and so on. Its TN is for stun and for healing."""

    penalty: int
    bleeding: int


def wound_level(sheet: Sheet, wounds: int) -> WoundLevel:
    """The level that so many wounds in one area make."""
    return _wound_level(sheet.rules, min(wounds, MAIMED))


@lru_cache(maxsize=64)
def _wound_level(rules: Rules, wounds: int) -> WoundLevel:
    return WoundLevel.of(rules.tables["wounds"].rows[wounds])


def roll_on(table: Table, chance: Chance) -> Row:
    """For a table whose result does not change the odds of the roll that led to it."""
    return table.at(chance.throw(Total(table.dice), table.name, aside=True))
