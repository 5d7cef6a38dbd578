"""A whole campaign as a Frontier Desk file, written a record at a time."""

from contextlib import suppress

from frontier_desk.desk.campaign import cast
from frontier_desk.desk.documents import (
    Document,
    attachment_hashes,
    decode,
    encode,
    kinds_of,
    plain,
)
from frontier_desk.desk.exporting.export import Export
from frontier_desk.exchange.desk_file import (
    DeskFileWriter,
    Past,
    PastPage,
    RecordTable,
    UnreadRecord,
    desk_file_of,
)
from frontier_desk.exchange.spool import Spool
from frontier_desk.library.rows import Row
from frontier_desk.tabletop.jobs import Job, stage
from frontier_desk.tabletop.loading import Unreadable
from frontier_desk.tabletop.messages import say

_PARTS: dict[RecordTable, str] = {
    "characters": "characters",
    "fights": "fights",
    "pages": "pages",
    "relations": "relations",
    "rolls": "log",
}


def writing_campaign(export: Export) -> Job[Spool]:
    """With secrets it is a backup. Without, it has only the cast, the journal and relations."""
    yield from stage(export.desk.roster.refreshing(export.request.campaign), 0.0, 0.0)
    file = _CampaignFile(export)
    if export.request.with_secrets:
        yield from stage(file.adding_every_record(), 0.0, 0.3)
        yield from stage(file.adding_histories(), 0.3, 0.6)
        yield from stage(file.adding_page_histories(), 0.6, 0.7)
    else:
        yield from stage(file.adding_allowed_copies(), 0.0, 0.7)
        export.notes.append(say("Fights, the log, histories and the trash go only with secrets."))
    yield from stage(file.adding_portraits(), 0.7, 1.0)
    return file.writer.finish()


class _CampaignFile:
    def __init__(self, export: Export) -> None:
        self.writer = DeskFileWriter(desk_file_of("campaign", export.source().campaign()))
        self._export = export
        self._store = export.desk.store
        self._campaign_id = export.request.campaign
        self._kinds = kinds_of(export.desk.game(self._campaign_id))
        self._summaries = export.desk.roster.of(self._campaign_id)
        self._portraits: set[str] = set()

    def adding_allowed_copies(self) -> Job[None]:
        """The cast, the journal, and the relations between those who are in the file."""
        added = set()
        ids = cast.with_members(
            self._export.desk, self._campaign_id, self._export.request.characters
        )
        for done, scene in self._export.scenes(ids):
            self.writer.add("characters", self._export.for_sending(scene))
            self._portraits.add(scene.character.portrait)
            added.add(scene.character.id)
            yield done
        source = self._export.source()
        for page in self._export.pages:
            self.writer.add("pages", page)
            self._portraits |= attachment_hashes(encode(page))
            added.add(page.id)
        for relation in source.relations():
            if {relation.of, relation.to} <= added:
                self.writer.add("relations", relation)

    def adding_every_record(self) -> Job[None]:
        """Those in the trash too, and those that this release cannot read."""
        keys: list[tuple[RecordTable, str]] = []
        for table_name in _PARTS:
            keys += [(table_name, id) for id in self._store.ids(table_name, self._campaign_id)]
            yield 0.0
        trash = []
        unreadable = []
        for place, (table_name, id) in enumerate(keys):
            row = self._store.peek(table_name, id)
            if row is None:
                continue
            if document := self._opened(table_name, row):
                self.writer.add(_PARTS[table_name], document)
            else:
                unreadable.append((table_name, id))
            self._portraits |= attachment_hashes(row.raw_bytes)
            if row.deleted:
                trash.append(id)
            yield place / len(keys)
        for id in trash:
            self.writer.add("trash", id)
        for table_name, id in unreadable:
            if row := self._store.peek(table_name, id):
                version = row.version if isinstance(row.version, int) else 0
                self.writer.add("unreadable", UnreadRecord(table_name, id, row.raw_bytes, version))
            yield 1.0

    def _opened(self, table_name: RecordTable, row: Row) -> Document | None:
        """None also for a character who loads but makes no sense to the rules, since importing
        would refuse the whole backup on that one's account."""
        summary = self._summaries.get(row.id)
        if summary and summary.unreadable:
            return None
        try:
            document: Document = decode(row, self._kinds[table_name])
        except Unreadable:
            return None
        return document

    def adding_histories(self) -> Job[None]:
        """A snapshot that cannot be read is left out, as it is from the history itself."""
        ids = self._store.ids("characters", self._campaign_id)
        for place, id in enumerate(ids):
            for snapshot in self._store.snapshots(id):
                with suppress(Unreadable):
                    character = decode(snapshot, self._kinds["characters"])
                    self.writer.add("history", Past(snapshot.taken, plain(character)))
                    self._portraits.add(character.portrait)
            yield place / len(ids)

    def adding_page_histories(self) -> Job[None]:
        """Like a character's."""
        ids = self._store.ids("pages", self._campaign_id)
        for place, id in enumerate(ids):
            for snapshot in self._store.snapshots(id, "pages"):
                with suppress(Unreadable):
                    page = decode(snapshot, self._kinds["pages"])
                    self.writer.add("page_history", PastPage(snapshot.taken, plain(page)))
                    self._portraits |= attachment_hashes(snapshot.document)
            yield place / len(ids)

    def adding_portraits(self) -> Job[None]:
        """The portraits and pictures of everything that has been added."""
        for place, hash in enumerate(sorted(self._portraits)):
            if jpeg := self._export.picture(hash):
                self.writer.add_portrait(hash, jpeg)
            yield place / len(self._portraits)
