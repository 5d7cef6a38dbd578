"""The base of each game's typed views of its tables' rows."""

from dataclasses import field
from functools import lru_cache
from typing import Any, ClassVar, Self

from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, joined
from frontier_desk.tabletop.rules.breakdown import Origin, Part
from frontier_desk.tabletop.rules.entries import Row, Table
from frontier_desk.tabletop.rules.rulebook import Rules
from frontier_desk.tabletop.views import read_view


@immutable(kw_only=True)
class RowView:
    """A row, with an attribute for each column that the rules read."""

    table_id: ClassVar[str]
    """The table that `all`, `find` and `at` look in."""

    row: Row = field(hash=False)
    origin: Origin

    @classmethod
    def of(cls, table: Table, row: Row) -> Self:
        """A row of any table that has these columns."""
        return read_view(cls, row.values, row=row, origin=table.origin)

    @classmethod
    def all(cls, rules: Rules) -> tuple[Self, ...]:
        """The campaign's rows, in order."""
        view: Any = cls
        return _rows(view, rules)

    @classmethod
    def find(cls, rules: Rules, id: str) -> Self:
        """The row with this id, or else the first."""
        view: Any = cls
        found: Self = _row(view, rules, id)
        return found

    @classmethod
    def at(cls, rules: Rules, number: int) -> Self:
        """The row for this number, or else the nearest."""
        row = rules.tables[cls.table_id].at(number)
        return next(each for each in cls.all(rules) if each.row is row)

    @property
    def id(self) -> str:
        return self.row.id

    @property
    def name(self) -> Text:
        return self.row.name

    @property
    def summary(self) -> Text:
        return self.row.summary

    @property
    def in_full(self) -> Text:
        """Its name and what it does, for the log."""
        return joined([self.name, self.summary], ": ")

    def as_part(self, amount: int) -> Part:
        """One of its numbers as a part of a sum, under its name."""
        return Part(self.name, amount, self.origin)


@lru_cache(maxsize=128)
def _rows(view: Any, rules: Rules) -> tuple[Any, ...]:
    table = rules.tables[view.table_id]
    return tuple(view.of(table, row) for row in table.rows)


@lru_cache(maxsize=1024)
def _row(view: Any, rules: Rules, id: str) -> Any:
    rows = _rows(view, rules)
    return next((row for row in rows if row.id == id), rows[0])
