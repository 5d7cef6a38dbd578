"""What can be undone and redone."""

from collections.abc import Sequence
from dataclasses import dataclass

from frontier_desk.library.rows import RowChange, Snapshot
from frontier_desk.tabletop.messages import Text


@dataclass(frozen=True)
class UndoStep:
    """One gesture: each row that it touched, before and after."""

    name: Text
    row_changes: list[RowChange]
    gesture: str = ""
    history: Sequence[Snapshot] = ()
