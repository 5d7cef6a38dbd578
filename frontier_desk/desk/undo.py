"""What can be undone and redone."""

from collections.abc import Sequence

from frontier_desk.library.rows import RowChange, Snapshot
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text


@immutable(eq=False)
class UndoStep:
    """One gesture: each row that it touched, before and after."""

    name: Text
    row_changes: list[RowChange]
    gesture: str = ""
    history: Sequence[Snapshot] = ()

    def continues(self, earlier: "UndoStep") -> bool:
        return bool(self.gesture) and self.gesture == earlier.gesture

    def followed_by(self, later: "UndoStep") -> "UndoStep":
        """Both as one step."""
        changes = {change.key: change for change in self.row_changes}
        for change in later.row_changes:
            first = changes.get(change.key, change)
            changes[change.key] = first._replace(after=change.after)
        return UndoStep(later.name, list(changes.values()), self.gesture)
