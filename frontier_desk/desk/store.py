"""The library as the desk sees it: with edits that the disk has not taken yet, and undo."""

from collections import deque

from frontier_desk.desk.undo import UndoStep
from frontier_desk.library.errors import CannotWrite, Conflict
from frontier_desk.library.library import Library
from frontier_desk.library.opening import CHANGED_ELSEWHERE
from frontier_desk.library.rows import Batch, Row, Snapshot, TableName
from frontier_desk.tabletop.messages import Message, Text, say

UNDO_STEPS = 2000
_ROWS_REMEMBERED = 2000


class Store:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.undoable: deque[UndoStep] = deque(maxlen=UNDO_STEPS)
        self.redoable: deque[UndoStep] = deque()
        self.save_error: Message | None = None
        """Why the edits in memory are not on disk yet."""
        self.written = False
        self._waiting: deque[tuple[Text, Batch]] = deque()
        self._unsaved: dict[tuple[TableName, str], Row | None] = {}
        self._read: dict[tuple[TableName, str], Row | None] = {}

    def catch_up(self) -> bool:
        """Forgets what it has read if another process has written, and says whether one has."""
        changed = self.library.changed_outside()
        if changed or len(self._read) > _ROWS_REMEMBERED:
            self._read.clear()
        return changed

    def row(self, table_name: TableName, id: str) -> Row | None:
        """Remembered as read, so that a write can tell whether its row has changed since."""
        key = table_name, id
        if key in self._unsaved:
            return self._unsaved[key]
        if key not in self._read:
            self._read[key] = self.library.row(table_name, id)
        return self._read[key]

    def peek(self, table_name: TableName, id: str) -> Row | None:
        """A row that is only looked at, and so need not be remembered."""
        key = table_name, id
        if key in self._unsaved:
            return self._unsaved[key]
        return self._read.get(key) or self.library.row(table_name, id)

    def rows(
        self, table_name: TableName, campaign_id: str = "", newest: int | None = None
    ) -> list[Row]:
        rows = self._with_unsaved(table_name, self.library.rows(table_name, campaign_id, newest))
        return [row for row in rows if campaign_id in ("", row.campaign_id)]

    def ids(self, table_name: TableName, campaign_id: str) -> list[str]:
        """Of the same rows as `rows`, without reading their documents."""
        ids = dict.fromkeys(self.library.ids(table_name, campaign_id))
        for id, row in self.unsaved(table_name).items():
            if row and row.campaign_id == campaign_id:
                ids[id] = None
            else:
                ids.pop(id, None)
        return list(ids)

    def trashed(self, table_name: TableName) -> list[Row]:
        return [
            row
            for row in self._with_unsaved(table_name, self.library.trashed(table_name))
            if row.deleted
        ]

    def _with_unsaved(self, table_name: TableName, rows: list[Row]) -> list[Row]:
        merged = {row.id: row for row in rows} | self.unsaved(table_name)
        return [row for row in merged.values() if row]

    def unsaved(self, table_name: TableName) -> dict[str, Row | None]:
        return {id: row for (place, id), row in self._unsaved.items() if place == table_name}

    def attachment(self, hash: str) -> bytes | None:
        waiting = (
            batch.attachments[hash] for _, batch in self._waiting if hash in batch.attachments
        )
        return next(waiting, None) or self.library.attachment(hash)

    def snapshots(self, character_id: str) -> list[Snapshot]:
        return self.library.snapshots(character_id)

    def write(self, name: Text, batch: Batch) -> None:
        """If the disk will not take it, it waits in memory for `retry`."""
        if any(
            self.row(row_change.table_name, row_change.id) != row_change.before
            for row_change in batch.row_changes
        ):
            raise Conflict(CHANGED_ELSEWHERE)
        after = {
            (row_change.table_name, row_change.id): row_change.after
            for row_change in batch.row_changes
        }
        if not self._waiting:
            try:
                self._save(batch)
                return
            except CannotWrite as refusal:
                self.save_error = refusal.message
        self._waiting.append((name, batch))
        self._unsaved.update(after)

    def write_now(self, batch: Batch) -> None:
        """For work that can be done again: if the disk will not take it, it is refused."""
        self._save(batch)

    def _save(self, batch: Batch) -> None:
        try:
            self.library.write(batch)
            self.written = True
        finally:
            self._read.clear()

    def retry(self) -> None:
        """Saves what is waiting. A `Conflict` names edits that another writer has overtaken."""
        lost = []
        while self._waiting:
            name, batch = self._waiting[0]
            try:
                self._save(batch)
            except CannotWrite as refusal:
                self.save_error = refusal.message
                break
            except Conflict:
                lost.append(name)
            self._waiting.popleft()
        self._unsaved = {
            (row_change.table_name, row_change.id): row_change.after
            for _, batch in self._waiting
            for row_change in batch.row_changes
        }
        if not self._waiting:
            self.save_error = None
        if lost:
            message = say(
                "Changed elsewhere meanwhile, and so not saved: {edits}.", edits=tuple(lost)
            )
            raise Conflict(message)

    def remember(self, done: UndoStep) -> None:
        """Typing on in one field extends the last step instead of adding another."""
        last = self.undoable[-1] if self.undoable and not self.redoable else None
        self.redoable.clear()
        if last and done.gesture and done.gesture == last.gesture:
            row_changes = {row_change.id: row_change for row_change in last.row_changes}
            for row_change in done.row_changes:
                row_changes[row_change.id] = row_changes.get(row_change.id, row_change)._replace(
                    after=row_change.after
                )
            done = UndoStep(done.name, list(row_changes.values()), self.undoable.pop().gesture)
        self.undoable.append(done)
