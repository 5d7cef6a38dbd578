"""Reading and writing an open library."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any

from sqlalchemy import (
    Connection,
    Executable,
    Integer,
    Table,
    Text,
    bindparam,
    column,
    func,
    select,
    tuple_,
)
from sqlalchemy.dialects.sqlite import insert

from frontier_desk.library.errors import CHANGED_ELSEWHERE, Conflict
from frontier_desk.library.file import LibraryFile
from frontier_desk.library.rows import (
    Batch,
    CachedSummary,
    Row,
    RowChange,
    Snapshot,
    TableName,
    ten_minutes_of,
)
from frontier_desk.library.schema import (
    attachments,
    document_tables,
    is_of_version_1,
    snapshot_tables,
    summaries,
)
from frontier_desk.tabletop.jobs import Job, finish, for_each, stage

SNAPSHOTS_KEPT = 100
_DOCUMENTS_AT_ONCE = 200
_ATTACHMENTS_AT_ONCE = 20
_SUMMARIES_AT_ONCE = 2000
_Statements = Iterator[tuple[Executable, list[dict[str, Any]]]]
"""Each with the parameters for every time that it is run."""


def _upsert(table: Table) -> Executable:
    statement = insert(table)
    rest = {c.name: statement.excluded[c.name] for c in table.columns if not c.primary_key}
    return statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=rest)


_ID = bindparam("wanted", type_=Text)
_BY_ID = {name: table.select().where(table.c.id == _ID) for name, table in document_tables.items()}
_INSERT = {name: table.insert() for name, table in document_tables.items()}
_UPDATE = {name: table.update().where(table.c.id == _ID) for name, table in document_tables.items()}
_DELETE = {name: table.delete().where(table.c.id == _ID) for name, table in document_tables.items()}
_KEEP_SNAPSHOT = {name: _upsert(table) for name, table in snapshot_tables.items()}
_BEGIN_HISTORY = insert(snapshot_tables["pages"]).on_conflict_do_nothing()
_KEEP_SUMMARY = _upsert(summaries)
_KEEP_ATTACHMENT = insert(attachments).on_conflict_do_nothing()
_FORGET_SUMMARY = summaries.delete().where(summaries.c.character_id == _ID)
_DELETE_ATTACHMENT = attachments.delete().where(attachments.c.hash == _ID)
_HASH = re.compile(rb"[0-9a-f]{64}(?![0-9a-f])")


def _pruning(table: Table) -> Executable:
    is_wanted = table.c[0] == _ID
    newest_first = select(table.c.taken).where(is_wanted).order_by(table.c.taken.desc())
    oldest_kept = newest_first.limit(1).offset(SNAPSHOTS_KEPT - 1).correlate(None)
    return table.delete().where(is_wanted, table.c.taken < oldest_kept.scalar_subquery())


_PRUNE = {name: _pruning(table) for name, table in snapshot_tables.items()}


@lru_cache(maxsize=64)
def _listing(table_name: TableName, *, of_a_campaign: bool, newest: int | None) -> Executable:
    """Newest first. Building a query takes longer than running it."""
    table = document_tables[table_name]
    query = table.select().order_by(table.c.created.desc()).limit(newest)
    if of_a_campaign:
        query = query.where(table.c.campaign_id == _ID)
    if newest:
        query = query.where(table.c.deleted.is_(None))
    return query


class Library:
    def __init__(self, file: LibraryFile) -> None:
        self.file = file

    @property
    def _connection(self) -> Connection:
        return self.file.connection

    def _read(self, statement: Executable, **parameters: str) -> Sequence[Any]:
        with self.file.using():
            return self._connection.execute(statement, parameters).all()

    def row(self, table_name: TableName, id: str) -> Row | None:
        return next((Row(*row) for row in self._read(_BY_ID[table_name], wanted=id)), None)

    def rows(
        self, table_name: TableName, campaign_id: str = "", newest: int | None = None
    ) -> list[Row]:
        """Oldest first, those in the trash too."""
        query = _listing(table_name, of_a_campaign=bool(campaign_id), newest=newest)
        return [Row(*row) for row in reversed(self._read(query, wanted=campaign_id))]

    def ids(self, table_name: TableName, campaign_id: str) -> list[str]:
        """Of the same rows as `rows`, without reading their documents."""
        table = document_tables[table_name]
        query = select(table.c.id).where(table.c.campaign_id == campaign_id)
        return [id for (id,) in self._read(query.order_by(table.c.created))]

    def count(self, table_name: TableName, campaign_id: str) -> int:
        """Of the same rows as `rows`."""
        table = document_tables[table_name]
        query = select(func.count()).where(table.c.campaign_id == campaign_id)
        return int(self._read(query)[0][0])

    def characters_of_version_1(self) -> list[Row]:
        """In any campaign."""
        query = document_tables["characters"].select().where(is_of_version_1)
        return [Row(*row) for row in self._read(query)]

    def trashed(self, table_name: TableName) -> list[Row]:
        table = document_tables[table_name]
        return [Row(*row) for row in self._read(table.select().where(table.c.deleted.is_not(None)))]

    def trashed_ids(self, table_name: TableName) -> list[str]:
        """Of the same rows as `trashed`, without reading their documents."""
        table = document_tables[table_name]
        query = select(table.c.id).where(table.c.deleted.is_not(None))
        return [id for (id,) in self._read(query.order_by(column("rowid")))]

    def summaries(self, campaign_id: str, key: str) -> Iterator[tuple[str, bytes | None]]:
        """Each character outside the trash, with its summary if one is cached under `key`.

        It reads some at a time, and holds no lock between them.
        """
        characters = document_tables["characters"]
        cached = (summaries.c.character_id == characters.c.id) & (summaries.c.key == key)
        place = characters.c.created, characters.c.id
        query = (
            select(*place, summaries.c.document)
            .select_from(characters.outerjoin(summaries, cached))
            .where(characters.c.campaign_id == campaign_id, characters.c.deleted.is_(None))
            .where(tuple_(*place) > tuple_(bindparam("created"), _ID))
            .order_by(*place)
            .limit(_SUMMARIES_AT_ONCE)
        )
        created = id = ""
        while rows := self._read(query, created=created, wanted=id):
            created, id, _ = rows[-1]
            yield from ((each, document) for _, each, document in rows)

    def snapshots(self, id: str, table_name: TableName) -> list[Snapshot]:
        """Newest first."""
        table = snapshot_tables[table_name]
        query = table.select().where(table.c[0] == id).order_by(table.c.taken.desc())
        return [Snapshot._make((*row, table_name)) for row in self._read(query)]

    def attachment(self, hash: str) -> bytes | None:
        found = self._read(select(attachments.c.data).where(attachments.c.hash == hash))
        return found[0][0] if found else None

    def write(self, batch: Batch) -> None:
        """All of it or nothing. A row that is not as the batch expects is a `Conflict`."""
        finish(self.writing(batch))

    def writing(self, batch: Batch) -> Job[None]:
        """`write`, which is rolled back if it is closed. It holds a lock while it pauses."""
        with self.file.writing(is_edit=True):
            yield from stage(for_each(batch.row_changes, self._check), 0.0, 0.4)
            self._connection.exec_driver_sql("PRAGMA defer_foreign_keys=ON")
            parts = []
            for statement, rows in _statements_for(batch):
                for start in range(0, len(rows), _DOCUMENTS_AT_ONCE):
                    parts.append((statement, rows[start : start + _DOCUMENTS_AT_ONCE]))
            yield from stage(for_each(parts, lambda part: self._each(*part)), 0.4, 1.0)
            yield 1.0

    def _check(self, change: RowChange) -> None:
        if self.row(change.table_name, change.id) != change.before:
            raise Conflict(CHANGED_ELSEWHERE)

    def _each(self, statement: Executable, rows: Sequence[dict[str, Any]]) -> None:
        if rows:
            self._connection.execute(statement, rows)

    def cache(self, found: Sequence[CachedSummary]) -> None:
        """Keeps summaries, unless another process may have outdated them already."""
        with self.file.writing(is_edit=False):
            if not self.file.changed_outside():
                self._each(_KEEP_SUMMARY, [summary._asdict() for summary in found])

    def deleting_unused_attachments(self) -> Job[None]:
        """Keeps each one whose hash is anywhere in a document or a snapshot, even a damaged one.

        It stops if anything is edited meanwhile, since that may have put one to use.
        """
        version = self.file.version
        unused = {hash for (hash,) in self._read(select(attachments.c.hash))}
        for document in self._every_document():
            unused -= {found.decode() for found in _HASH.findall(document)}
            yield 0.0
        hashes = [{"wanted": hash} for hash in unused]
        for start in range(0, len(hashes), _ATTACHMENTS_AT_ONCE):
            with self.file.writing(is_edit=False):
                if self.file.version != version or self.file.changed_outside():
                    return
                self._each(_DELETE_ATTACHMENT, hashes[start : start + _ATTACHMENTS_AT_ONCE])
            yield start / len(hashes)

    def _every_document(self) -> Iterator[bytes]:
        """Snapshots too. It reads a few at a time, and holds no lock between them."""
        rowid = column("rowid", Integer)
        for table in (*document_tables.values(), *snapshot_tables.values()):
            query = select(rowid, table.c.document).order_by(rowid).limit(_DOCUMENTS_AT_ONCE)
            last = 0
            while rows := self._read(query.where(rowid > last)):
                last = rows[-1][0]
                yield from (document for _, document in rows)


def _statements_for(batch: Batch) -> _Statements:
    for statement, changes in groupby(batch.row_changes, _statement_for):
        yield statement, [_parameters_for(change) for change in changes]
    outdated = set(batch.outdated)
    for change in batch.row_changes:
        if change.table_name == "characters" and change.before:
            outdated.add(change.id)
    yield _FORGET_SUMMARY, [{"wanted": id} for id in outdated]
    yield _KEEP_SUMMARY, [summary._asdict() for summary in batch.summaries]
    yield from _keeping_history(batch)
    for hash, data in batch.attachments.items():
        yield _KEEP_ATTACHMENT, [{"hash": hash, "data": data}]


def _keeping_history(batch: Batch) -> _Statements:
    """A page that came without a history first gets a snapshot of what it came as."""
    changed = [change for change in batch.row_changes if change.before and change.after]
    firsts = []
    for table_name, id, before, _ in changed:
        if table_name == "pages" and before:
            taken = ten_minutes_of(before.created)
            firsts.append(Snapshot(id, taken, before.version, before.document, table_name))
    yield _BEGIN_HISTORY, list(map(_columns_of, firsts))
    for table_name in snapshot_tables:
        snapshots = [each for each in batch.snapshots if each.table_name == table_name]
        yield _KEEP_SNAPSHOT[table_name], list(map(_columns_of, snapshots))
        ids = [each.id for each in changed if each.table_name == table_name]
        yield _PRUNE[table_name], [{"wanted": id} for id in ids]


def _columns_of(snapshot: Snapshot) -> dict[str, Any]:
    names = snapshot_tables[snapshot.table_name].c.keys()
    return dict(zip(names, snapshot, strict=False))


def _statement_for(change: RowChange) -> Executable:
    if change.after is None:
        return _DELETE[change.table_name]
    if change.before is None:
        return _INSERT[change.table_name]
    return _UPDATE[change.table_name]


def _parameters_for(change: RowChange) -> dict[str, Any]:
    if change.after is None:
        return {"wanted": change.id}
    columns = change.after._asdict()
    if change.before:
        columns["wanted"] = columns.pop("id")
    return columns
