"""What is written to the library. A row's document is JSON that only the desk understands."""

from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, NamedTuple

TableName = Literal["campaigns", "characters", "fights", "pages", "relations", "rolls"]
TABLE_NAMES: tuple[TableName, ...] = (
    "campaigns",
    "characters",
    "fights",
    "pages",
    "relations",
    "rolls",
)
UNFINISHED = "unfinished"
"""In `deleted`, marks a campaign that an import has not completed. It is listed nowhere."""
_QUICK_TO_WRITE = 50
RowKey = tuple[TableName, str]


class Row(NamedTuple):
    """One row of a table of documents."""

    id: str
    campaign_id: str
    """A campaign's row holds its own id here."""
    created: str
    deleted: str | None
    version: int
    document: bytes

    @property
    def raw_bytes(self) -> bytes:
        """The document, even of a damaged row, in which SQLite allows a value of any type."""
        return self.document if isinstance(self.document, bytes) else str(self.document).encode()


class RowChange(NamedTuple):
    """A row before and after; None where it does not exist."""

    table_name: TableName
    id: str
    before: Row | None
    after: Row | None

    @property
    def key(self) -> RowKey:
        return self.table_name, self.id

    def reversed(self) -> "RowChange":
        return self._replace(before=self.after, after=self.before)


class Snapshot(NamedTuple):
    """An earlier state of a character or a page."""

    id: str
    taken: str
    version: int
    document: bytes
    table_name: TableName = "characters"


def ten_minutes_of(stamp: str) -> str:
    """A history keeps the last state of every ten minutes in which there was a change."""
    return stamp[: len("2000-01-01T00:0")] + "0"


def in_order_of_time(newest_first: list[Snapshot]) -> list[Snapshot]:
    """For showing. The last state of ten minutes bears their start, but came after the others."""
    ordered = []
    for start, group in groupby(newest_first, lambda each: ten_minutes_of(each.taken)):
        *exact, last = group
        if exact and last.taken == start:
            ordered += [last._replace(taken=exact[0].taken), *exact]
        else:
            ordered += [*exact, last]
    return ordered


class CachedSummary(NamedTuple):
    character_id: str
    key: str
    document: bytes


@dataclass
class Batch:
    """One transaction."""

    row_changes: list[RowChange] = field(default_factory=list)
    snapshots: list[Snapshot] = field(default_factory=list)
    attachments: dict[str, bytes] = field(default_factory=dict)
    outdated: set[str] = field(default_factory=set)
    """Characters whose cached summaries no longer hold, besides those changed."""
    summaries: list[CachedSummary] = field(default_factory=list)

    @property
    def is_large(self) -> bool:
        """Whether writing it at one go could hold up the window."""
        return len(self.row_changes) + len(self.attachments) > _QUICK_TO_WRITE

    def rows_after(self) -> dict[RowKey, Row | None]:
        return {change.key: change.after for change in self.row_changes}
