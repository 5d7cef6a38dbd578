"""Reading and writing an open library."""

import re
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from sqlalchemy import Executable, Table, Text, bindparam, select
from sqlalchemy.dialects.sqlite import insert

from frontier_desk.library.errors import Conflict
from frontier_desk.library.opening import CHANGED_ELSEWHERE, connect, explained, transaction
from frontier_desk.library.rows import (
    UNFINISHED,
    Batch,
    CachedSummary,
    Row,
    RowChange,
    Snapshot,
    TableName,
)
from frontier_desk.library.schema import attachments, document_tables, snapshots, summaries

SNAPSHOTS_KEPT = 100


def _upsert(table: Table) -> Executable:
    statement = insert(table)
    rest = {c.name: statement.excluded[c.name] for c in table.columns if not c.primary_key}
    return statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=rest)


_ID = bindparam("wanted", type_=Text)
_BY_ID = {name: table.select().where(table.c.id == _ID) for name, table in document_tables.items()}
_UPDATE = {name: table.update().where(table.c.id == _ID) for name, table in document_tables.items()}
_DELETE = {name: table.delete().where(table.c.id == _ID) for name, table in document_tables.items()}
_KEEP_SNAPSHOT, _KEEP_SUMMARY = _upsert(snapshots), _upsert(summaries)
_FORGET_SUMMARY = summaries.delete().where(summaries.c.character_id == _ID)
_DELETE_ATTACHMENT = attachments.delete().where(attachments.c.hash == _ID)
_HASH = re.compile(rb"\b[0-9a-f]{64}\b")
_OLDEST_KEPT = (
    select(snapshots.c.taken)
    .where(snapshots.c.character_id == _ID)
    .order_by(snapshots.c.taken.desc())
    .limit(1)
    .offset(SNAPSHOTS_KEPT - 1)
    .correlate(None)
    .scalar_subquery()
)
_PRUNE = snapshots.delete().where(snapshots.c.character_id == _ID, snapshots.c.taken < _OLDEST_KEPT)


class Library:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection = connect(path)
        self._seen = self._data_version()

    def be_impatient(self) -> None:
        """A window queues its edits, so it need not freeze while another writer is at work."""
        self._connection.exec_driver_sql("PRAGMA busy_timeout=100")

    def close(self) -> None:
        self._connection.close()

    def _data_version(self) -> int:
        with explained(self.path):
            return int(self._connection.exec_driver_sql("PRAGMA data_version").scalar_one())

    def changed_outside(self) -> bool:
        """Whether another process has written since this was last asked."""
        seen, self._seen = self._seen, self._data_version()
        return seen != self._seen

    def _read(self, statement: Executable, **parameters: str) -> Sequence[Any]:
        with explained(self.path):
            return self._connection.execute(statement, parameters).all()

    def row(self, table_name: TableName, id: str) -> Row | None:
        return next((Row(*row) for row in self._read(_BY_ID[table_name], wanted=id)), None)

    def rows(
        self, table_name: TableName, campaign_id: str = "", newest: int | None = None
    ) -> list[Row]:
        """Oldest first, those in the trash too."""
        table = document_tables[table_name]
        query = table.select().order_by(table.c.created.desc()).limit(newest)
        if campaign_id:
            query = query.where(table.c.campaign_id == campaign_id)
        if newest:
            query = query.where(table.c.deleted.is_(None))
        return [Row(*row) for row in reversed(self._read(query))]

    def ids(self, table_name: TableName, campaign_id: str) -> list[str]:
        """Of the same rows as `rows`, without reading their documents."""
        table = document_tables[table_name]
        query = select(table.c.id).where(table.c.campaign_id == campaign_id)
        return [id for (id,) in self._read(query.order_by(table.c.created))]

    def trashed(self, table_name: TableName) -> list[Row]:
        table = document_tables[table_name]
        return [Row(*row) for row in self._read(table.select().where(table.c.deleted.is_not(None)))]

    def summaries(self, campaign_id: str, key: str) -> Sequence[tuple[str, bytes | None]]:
        """Each character outside the trash, with its summary if one is cached under `key`."""
        characters = document_tables["characters"]
        cached = (summaries.c.character_id == characters.c.id) & (summaries.c.key == key)
        return self._read(
            select(characters.c.id, summaries.c.document)
            .select_from(characters.outerjoin(summaries, cached))
            .where(characters.c.campaign_id == campaign_id, characters.c.deleted.is_(None))
        )

    def snapshots(self, character_id: str) -> list[Snapshot]:
        query = snapshots.select().where(snapshots.c.character_id == character_id)
        return [Snapshot(*row) for row in self._read(query.order_by(snapshots.c.taken.desc()))]

    def attachment(self, hash: str) -> bytes | None:
        found = self._read(select(attachments.c.data).where(attachments.c.hash == hash))
        return found[0][0] if found else None

    def write(self, batch: Batch) -> None:
        """All of it or nothing. A row that is not as the batch expects is a `Conflict`."""
        with explained(self.path), transaction(self._connection):
            if any(
                self.row(row_change.table_name, row_change.id) != row_change.before
                for row_change in batch.row_changes
            ):
                raise Conflict(CHANGED_ELSEWHERE)
            self._connection.exec_driver_sql("PRAGMA defer_foreign_keys=ON")
            for (table_name, was, stays), row_changes in groupby(batch.row_changes, _shape):
                self._swap(table_name, was, stays, list(row_changes))
            changed = {
                row_change.id
                for row_change in batch.row_changes
                if row_change.table_name == "characters" and row_change.before
            }
            for campaign_id in batch.unfinished_to_delete:
                self._delete_unfinished(campaign_id)
            self._each(_FORGET_SUMMARY, [{"wanted": id} for id in changed | batch.outdated])
            self._each(_KEEP_SUMMARY, [summary._asdict() for summary in batch.summaries])
            self._each(_KEEP_SNAPSHOT, [snapshot._asdict() for snapshot in batch.snapshots])
            self._each(_PRUNE, [{"wanted": id} for id in changed])
            pictures = [{"hash": hash, "data": data} for hash, data in batch.attachments.items()]
            self._each(insert(attachments).on_conflict_do_nothing(), pictures)

    def _swap(
        self, table_name: TableName, was: bool, stays: bool, row_changes: list[RowChange]
    ) -> None:
        rows = [row_change.after._asdict() for row_change in row_changes if row_change.after]
        if not stays:
            self._each(
                _DELETE[table_name], [{"wanted": row_change.id} for row_change in row_changes]
            )
        elif was:
            self._each(_UPDATE[table_name], [{"wanted": row.pop("id"), **row} for row in rows])
        else:
            self._each(document_tables[table_name].insert(), rows)

    def _delete_unfinished(self, campaign_id: str) -> None:
        campaign = self.row("campaigns", campaign_id)
        if campaign and campaign.deleted == UNFINISHED:
            for table in reversed(document_tables.values()):
                self._connection.execute(table.delete().where(table.c.campaign_id == campaign_id))

    def _each(self, statement: Executable, rows: Sequence[dict[str, Any]]) -> None:
        if rows:
            self._connection.execute(statement, rows)

    def cache(self, found: Sequence[CachedSummary]) -> None:
        """Keeps summaries, unless another process may have outdated them already."""
        with explained(self.path), transaction(self._connection):
            if self._data_version() == self._seen:
                self._each(_KEEP_SUMMARY, [summary._asdict() for summary in found])

    def delete_unused_attachments(self) -> None:
        """Keeps each one whose hash is anywhere in a document or a snapshot, even a damaged one."""
        with explained(self.path), transaction(self._connection):
            unused = set(self._connection.scalars(select(attachments.c.hash)))
            for table in (*document_tables.values(), snapshots):
                for document in self._connection.scalars(select(table.c.document)):
                    unused -= {found.decode() for found in _HASH.findall(document)}
            self._each(_DELETE_ATTACHMENT, [{"wanted": hash} for hash in unused])


def _shape(row_change: RowChange) -> tuple[TableName, bool, bool]:
    return row_change.table_name, row_change.before is not None, row_change.after is not None
