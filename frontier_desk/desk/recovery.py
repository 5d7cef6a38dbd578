"""What this run has written, kept so that it can be put into a file that replaces the library."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from frontier_desk.desk.summary import salvaged_name
from frontier_desk.library.file import Deletion, Replacement
from frontier_desk.library.rows import Batch, Row, RowChange, RowKey, Snapshot, TableName
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, say

RowReader = Callable[[TableName, str], Row | None]
_MOST_NAMES = 10


@dataclass(slots=True)
class _EditedRow:
    latest: Row | None = None
    write_number: int = 0
    known_states: set[int] = field(default_factory=set)
    """A hash of each state that it has had here. Any other was made elsewhere."""


@immutable
class Recovery:
    batch: Batch
    """Writes the edits that a file lacks."""
    displaced: list[Row]
    """The file's own versions of what was changed on both sides."""


class EditLog:
    def __init__(self, writer_id: str) -> None:
        self.writer_id = writer_id
        self._rows: dict[RowKey, _EditedRow] = defaultdict(_EditedRow)
        self._campaigns: dict[str, Row] = {}
        self._snapshots: dict[tuple[str, str], Snapshot] = {}
        self._attachments: dict[str, bytes] = {}
        self._outdated: set[str] = set()

    def record(self, batch: Batch, write_number: int) -> None:
        for change in batch.row_changes:
            edited = self._rows[change.key]
            edited.latest = change.after
            edited.write_number = write_number
            edited.known_states.update((hash(change.before), hash(change.after)))
        for snapshot in batch.snapshots:
            self._snapshots[snapshot.id, snapshot.taken] = snapshot
        self._attachments.update(batch.attachments)
        self._outdated.update(batch.outdated)

    def note_campaign(self, row: Row) -> None:
        """An edit cannot be put into a file without its campaign."""
        self._campaigns[row.id] = row

    def recovery(self, writes_present: int, read: RowReader, stamp: str) -> Recovery:
        """For a file that holds only the first `writes_present` of this run's writes."""
        changes: dict[RowKey, RowChange] = {}
        displaced = []
        history = []
        for (table_name, id), edited in self._rows.items():
            if edited.write_number <= writes_present:
                continue
            theirs = read(table_name, id)
            if theirs == edited.latest:
                continue
            changed_there = hash(theirs) not in edited.known_states
            if edited.latest is None and (changed_there or table_name == "campaigns"):
                continue  # Deleting it would take along work that was done elsewhere.
            if theirs and changed_there:
                displaced.append(theirs)
                if table_name in ("characters", "pages"):
                    history.append(Snapshot(id, stamp, theirs.version, theirs.document, table_name))
            changes[table_name, id] = RowChange(table_name, id, theirs, edited.latest)
        written = [change.after for change in changes.values() if change.after]
        for id in {row.campaign_id for row in written}:
            if ("campaigns", id) not in changes and not read("campaigns", id):
                changes["campaigns", id] = RowChange("campaigns", id, None, self._campaigns[id])
        ids = {row.id for row in written}
        history += [each for each in self._snapshots.values() if each.id in ids]
        batch = Batch(list(changes.values()), history, dict(self._attachments), set(self._outdated))
        return Recovery(batch, displaced)


def describe_event(event: Deletion | Replacement, library: Path) -> list[Text]:
    """Tells the user what another program has done to the file, and where everything is now."""
    path = str(library)
    if isinstance(event, Deletion):
        deleted = say(
            "The library {path} was deleted or moved while it was open. It has been put back, "
            "with all your edits.",
            path=path,
        )
        return [deleted]
    replaced = say(
        "Another program, perhaps one that syncs files, has replaced the library {path}. You now "
        "see the new file, with every edit that you have made since you opened this window.",
        path=path,
    )
    if event.earlier_file:
        earlier = say(
            "The library as it was just before is kept as {name}, under File › Backups.",
            name=event.earlier_file.name,
        )
        return [replaced, earlier]
    if event.lacks_edits:
        return [replaced, say("If older work is missing, look under File › Backups.")]
    return [replaced]


def describe_displaced(displaced: list[Row], kept_in: Path) -> Text:
    names = [salvaged_name(row) or "?" for row in displaced[:_MOST_NAMES]]
    if len(displaced) > _MOST_NAMES:
        names.append("…")
    return say(
        "These were changed on both sides, and show your version: {names}. The other version is "
        "kept in {file}, under File › Backups; a character’s is in its History too.",
        names=tuple(names),
        file=kept_in.name,
    )
