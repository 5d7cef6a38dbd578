"""The typed views of table rows that several rules share."""

from frontier_desk.games.deadlands.character import MAIMED, Sheet
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.rules.entries import Row, Table
from frontier_desk.tabletop.rules.row_views import RowView


@immutable(kw_only=True)
class TargetNumberRow(RowView):
    """A row that sets the TN of a roll, such as a sin's."""

    tn: int


@immutable(kw_only=True)
class WoundLevel(TargetNumberRow):
    """Light, heavy and so on. Its TN is for stun and for healing."""

    table_id = "wounds"

    penalty: int
    bleeding: int


def wound_level(sheet: Sheet, wounds: int) -> WoundLevel:
    """The level that so many wounds in one area make."""
    return WoundLevel.all(sheet.rules)[min(wounds, MAIMED)]


def roll_on(table: Table, chance: Chance) -> Row:
    """For a table whose result does not change the odds of the roll that led to it."""
    return table.at(chance.throw(Total(table.dice), table.name, aside=True))
