"""Rolling the dice and the tables of a page. What a GM has prepared is rolled in private."""

from dataclasses import dataclass, field
from typing import NamedTuple

from frontier_desk.desk.campaign import journal, rolling
from frontier_desk.desk.campaign.links import Links
from frontier_desk.desk.desk import Desk
from frontier_desk.exchange.prose.dice import DieTable, die_table, split_at_dice
from frontier_desk.exchange.prose.tree import Span, Table, nodes_in
from frontier_desk.tabletop.campaign import LogEntry
from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.messages import Text, minus, say, tr
from frontier_desk.tabletop.rolls.free_dice import roll_expression

MOST_TABLES = 12
"""In one roll, so that tables which lead to each other come to an end."""


class TableResult(NamedTuple):
    """`row` is None if no row has the total."""

    row: int | None
    entry: LogEntry


def roll_dice(desk: Desk, campaign_id: str, expression: str) -> LogEntry:
    """Rolls an expression, and writes it in the log."""
    chance = rolling.dice(desk.random)
    outcome = roll_expression(expression, chance)
    entry = LogEntry(title=outcome.title, headline=outcome.headline, steps=tuple(outcome.steps))
    return _logged(desk, campaign_id, entry, chance)


def roll_table(desk: Desk, campaign_id: str, table: DieTable, chance: Rolling) -> TableResult:
    """Dice in the row are rolled too, and so is the table of any note that the row links to."""
    roll = _TableRoll(desk, journal.links_of(desk, campaign_id), chance)
    row, words = roll.on(table)
    entry = LogEntry(title=table.title or table.dice, headline=words, steps=tuple(roll.steps))
    return TableResult(row, _logged(desk, campaign_id, entry, chance))


def _logged(desk: Desk, campaign_id: str, entry: LogEntry, chance: Rolling) -> LogEntry:
    entry = entry.but(thrown=tuple(chance.thrown), private=True)
    with desk.step(say("Roll ({name})", name=entry.title)) as step:
        step.put(entry, campaign_id)
    return entry


@dataclass
class _TableRoll:
    desk: Desk
    links: Links
    chance: Rolling
    steps: list[Text] = field(default_factory=list)
    tables: int = 0

    def on(self, table: DieTable) -> tuple[int | None, str]:
        self.tables += 1
        total = self._throw(table.dice, table.title)
        row = table.row_at(total)
        if row is None:
            return None, tr("No row has {total}.", total=minus(total))
        cells = ["".join(map(self._words, cell)) for cell in table.table.rows[row][1:]]
        return row, " · ".join(filter(None, cells))

    def _throw(self, dice: str, title: str = "") -> int:
        total = self.chance.throw(Total(dice))
        self.steps.append(f"{title} {dice}: {minus(total)}".strip())
        return total

    def _words(self, span: Span) -> str:
        if self.tables < MOST_TABLES and (inner := self._table_behind(span)):
            return self.on(inner)[1]
        pieces = []
        for words, dice in split_at_dice(span):
            pieces.append(minus(self._throw(dice)) if dice else words)
        return "".join(pieces)

    def _table_behind(self, span: Span) -> DieTable | None:
        """A place that is merely named may have a table of its own, so only a note counts."""
        target = self.links.target(span.link) if span.link else None
        if target is None or not target.is_page:
            return None
        page = journal.page(self.desk, target.id)
        if page.kind != "note":
            return None
        tables = [
            node for node in nodes_in(self.links.for_gm(page.text)) if isinstance(node, Table)
        ]
        return next(filter(None, map(die_table, tables)), None)
