"""The library as the desk sees it: with edits that the disk has not taken yet, and undo."""

from collections import deque
from collections.abc import Callable
from datetime import datetime
from operator import attrgetter

from frontier_desk.desk.recovery import EditLog, describe_displaced, describe_event
from frontier_desk.desk.undo import UndoStep
from frontier_desk.library.errors import CHANGED_ELSEWHERE, Busy, CannotWrite, Conflict
from frontier_desk.library.file import Replacement
from frontier_desk.library.library import Library
from frontier_desk.library.rows import Batch, Row, RowKey, Snapshot, TableName
from frontier_desk.tabletop.jobs import Job, stepped_in_thread
from frontier_desk.tabletop.messages import Message, Refusal, Text, say

UNDO_STEPS = 2000
_ROWS_CACHED = 2000
READ_WHOLE: tuple[TableName, ...] = ("pages", "relations")


class Store:
    def __init__(self, library: Library, clock: Callable[[], datetime]) -> None:
        self.library = library
        self.undoable: deque[UndoStep] = deque(maxlen=UNDO_STEPS)
        self.redoable: deque[UndoStep] = deque()
        self.edit_log = EditLog(library.file.writer_id)
        self.file_error: Message | None = None
        """Why the file that is now at the library's path cannot be used."""
        self.reports: list[Text] = []
        """What the user has yet to be told about the file."""
        self.is_writing = False
        """Whether a worker thread has the file. Whatever else needs the file waits for it."""
        self._clock = clock
        self._write_error: Message | None = None
        self._waiting: deque[tuple[Text, Batch]] = deque()
        self._unsaved: dict[RowKey, Row | None] = {}
        self._cache: dict[RowKey, Row | None] = {}
        self._lists: dict[tuple[TableName, str], dict[str, Row]] = {}
        """The saved rows of what is `READ_WHOLE`, for each campaign that has been listed."""
        self._changed_outside = False
        self._edits_to_recover: EditLog | None = None

    @property
    def save_error(self) -> Message | None:
        """Why the edits in memory are not on disk yet."""
        return self.file_error or self._write_error

    # Reading

    def row(self, table_name: TableName, id: str) -> Row | None:
        """Remembered as read, so that a write can tell whether its row has changed since."""
        key = (table_name, id)
        if key in self._unsaved:
            return self._unsaved[key]
        if key not in self._cache:
            self._cache[key] = self.library.row(table_name, id)
        return self._cache[key]

    def peek(self, table_name: TableName, id: str) -> Row | None:
        """A row that is only looked at, and so need not be remembered."""
        key = (table_name, id)
        if key in self._unsaved:
            return self._unsaved[key]
        return self._cache.get(key) or self.library.row(table_name, id)

    def rows(
        self, table_name: TableName, campaign_id: str = "", newest: int | None = None
    ) -> list[Row]:
        if table_name in READ_WHOLE and campaign_id and not newest:
            saved = self._saved_list(table_name, campaign_id)
        else:
            saved = self.library.rows(table_name, campaign_id, newest)
        if not self._unsaved:
            return saved
        rows = self._with_unsaved(table_name, saved)
        return [row for row in rows if campaign_id in ("", row.campaign_id)]

    def _saved_list(self, table_name: TableName, campaign_id: str) -> list[Row]:
        key = table_name, campaign_id
        if key not in self._lists:
            self._lists[key] = {row.id: row for row in self.library.rows(*key)}
        return sorted(self._lists[key].values(), key=attrgetter("created"))

    def _forget_rows(self) -> None:
        self._cache.clear()
        self._lists.clear()

    def _follow_lists(self, batch: Batch) -> None:
        for table_name, id, before, after in batch.row_changes:
            if before and (table_name, before.campaign_id) in self._lists:
                self._lists[table_name, before.campaign_id].pop(id, None)
            if after and (table_name, after.campaign_id) in self._lists:
                self._lists[table_name, after.campaign_id][id] = after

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
        rows = self._with_unsaved(table_name, self.library.trashed(table_name))
        return [row for row in rows if row.deleted]

    def trashed_ids(self, table_name: TableName) -> list[str]:
        """Of the same rows as `trashed`, without reading their documents."""
        unsaved = self.unsaved(table_name)
        saved = [id for id in self.library.trashed_ids(table_name) if id not in unsaved]
        return saved + [id for id, row in unsaved.items() if row and row.deleted]

    def _with_unsaved(self, table_name: TableName, rows: list[Row]) -> list[Row]:
        merged = {row.id: row for row in rows} | self.unsaved(table_name)
        return [row for row in merged.values() if row]

    def unsaved(self, table_name: TableName) -> dict[str, Row | None]:
        return {id: row for (table, id), row in self._unsaved.items() if table == table_name}

    def attachment(self, hash: str) -> bytes | None:
        for _, batch in self._waiting:
            if hash in batch.attachments:
                return batch.attachments[hash]
        return self.library.attachment(hash)

    def snapshots(self, id: str, table_name: TableName = "characters") -> list[Snapshot]:
        return self.library.snapshots(id, table_name)

    # Writing

    def write(self, name: Text, batch: Batch) -> None:
        """If the disk will not take it, it waits in memory for `retry`."""
        self._follow_file()
        for change in batch.row_changes:
            if self.row(change.table_name, change.id) != change.before:
                raise Conflict(CHANGED_ELSEWHERE)
        self._note_campaigns(batch)
        if self.save_error or not self._try_to_save(batch):
            self._waiting.append((name, batch))
            self._unsaved.update(batch.rows_after())

    def writing(self, name: Text, batch: Batch, then: Callable[[], object]) -> Job[None]:
        """`write`, which leaves a large batch to a worker thread.

        `then` is called once the batch is taken, even if the job is closed too late to stop that.
        """
        if batch.is_large:
            self._follow_file()
        if batch.is_large and not self.save_error:
            try:
                return (yield from self._saving(batch, then))
            except CannotWrite as refusal:
                self._write_error = refusal.message
        self.write(name, batch)
        then()

    def _saving(self, batch: Batch, then: Callable[[], object]) -> Job[None]:
        def note_saved() -> None:
            self._cache.clear()
            self._follow_lists(batch)
            self.edit_log.record(batch, self.library.file.writes)
            then()

        self._note_campaigns(batch)
        self.is_writing = True
        try:
            yield from stepped_in_thread(self.library.writing(batch), note_saved)
        except Conflict:
            self._forget_rows()
            raise
        finally:
            self.is_writing = False

    def write_now(self, batch: Batch) -> None:
        """For work that can be done again: if the disk will not take it, it is refused."""
        self._follow_file()
        if self.file_error:
            raise CannotWrite(self.file_error)
        self._note_campaigns(batch)
        self._save(batch)
        # Its pictures and histories could fill the memory, and are still in the imported file.
        self.edit_log.record(Batch(batch.row_changes), self.library.file.writes)
        self._cache.clear()

    def _note_campaigns(self, batch: Batch) -> None:
        for id in {change.after.campaign_id for change in batch.row_changes if change.after}:
            if campaign := self.row("campaigns", id):
                self.edit_log.note_campaign(campaign)

    def _try_to_save(self, batch: Batch) -> bool:
        """Says whether the disk took it."""
        try:
            self._save(batch)
        except CannotWrite as refusal:
            self._write_error = refusal.message
            return False
        self.edit_log.record(batch, self.library.file.writes)
        return True

    def _save(self, batch: Batch) -> None:
        try:
            self.library.write(batch)
        except Conflict:
            self._forget_rows()
            raise
        self._cache.update(batch.rows_after())
        self._follow_lists(batch)

    def retry(self) -> None:
        """Saves what is waiting. A `Conflict` names edits that another writer has overtaken."""
        self._follow_file()
        if not self.file_error and (overtaken := self._save_waiting()):
            message = say(
                "Changed elsewhere meanwhile, and so not saved: {edits}.", edits=tuple(overtaken)
            )
            raise Conflict(message)

    def _save_waiting(self) -> list[Text]:
        """Gives the names of the edits that could not apply."""
        overtaken = []
        self._write_error = None
        while self._waiting:
            name, batch = self._waiting[0]
            try:
                if not self._try_to_save(batch):
                    break
            except Conflict:
                overtaken.append(name)
            self._waiting.popleft()
        self._unsaved.clear()
        for _, batch in self._waiting:
            self._unsaved.update(batch.rows_after())
        return overtaken

    def remember(self, step: UndoStep) -> None:
        """Typing on in one field extends the last step instead of adding another."""
        if self.undoable and not self.redoable and step.continues(self.undoable[-1]):
            step = self.undoable.pop().followed_by(step)
        self.redoable.clear()
        self.undoable.append(step)

    # Other programs

    def catch_up(self) -> bool:
        """Takes in what other programs have done to the file, and says whether any has."""
        if self.is_writing:
            return False
        self._follow_file()
        if len(self._cache) > _ROWS_CACHED:
            self._cache.clear()
        changed = self._changed_outside
        self._changed_outside = False
        return changed

    def _follow_file(self) -> None:
        was_usable = self.file_error is None
        try:
            if not was_usable or self.library.file.changed_outside():
                self._reopen()
            self.file_error = None
            if self._edits_to_recover:
                self._recover(self._edits_to_recover)
        except Refusal as refusal:
            if self._edits_to_recover or not isinstance(refusal, Busy):
                self.file_error = refusal.message
        if was_usable != (self.file_error is None):
            self._changed_outside = True

    def _reopen(self) -> None:
        event = self.library.file.reopen()
        self._forget_rows()
        self._changed_outside = True
        if event:
            self.reports += describe_event(event, self.library.file.path)
        if isinstance(event, Replacement):
            self._edits_to_recover = self._edits_to_recover or self.edit_log

    def all_edits(self) -> EditLog:
        """What this run has written, and what it has yet to."""
        self._log_waiting()
        return self.edit_log

    def _log_waiting(self) -> None:
        for _, batch in self._waiting:
            self.edit_log.record(batch, self.library.file.writes + 1)

    def take_over(self, edits: EditLog) -> None:
        """Adds the edits that were made to a library which this one has replaced."""
        self._edits_to_recover = edits
        self._follow_file()

    def _recover(self, edits: EditLog) -> None:
        """Writes again whatever the file lacks. Where both sides changed a row, both are kept."""
        file = self.library.file
        self._log_waiting()
        writes_present = file.version.writes.get(edits.writer_id, 0)
        stamp = self._clock().isoformat(timespec="microseconds")
        recovery = edits.recovery(writes_present, self.library.row, stamp)
        if recovery.displaced:
            self.reports.append(describe_displaced(recovery.displaced, file.set_copy_aside()))
        self._waiting.clear()
        if recovery.batch.row_changes:
            self._waiting.append((say("Your edits since the window opened"), recovery.batch))
        self._changed_outside = True
        if self._save_waiting():
            raise Conflict(CHANGED_ELSEWHERE)
        self._edits_to_recover = None
