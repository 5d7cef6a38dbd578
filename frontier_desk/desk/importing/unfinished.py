"""Deleting what large imports have left, whether they were cancelled, cut off or undone."""

from collections.abc import Collection

from frontier_desk.desk.desk import Desk
from frontier_desk.library.rows import TABLE_NAMES, UNFINISHED, Batch, Row, RowChange, TableName
from frontier_desk.tabletop.jobs import Job, stage

_ROWS_AT_ONCE = 100


def deleting_unfinished(desk: Desk, spared: Collection[tuple[TableName, str]] = ()) -> Job[None]:
    """Deletes each campaign that is marked unfinished, a little at a time."""
    for row in desk.store.trashed("campaigns"):
        if row.deleted == UNFINISHED and ("campaigns", row.id) not in spared:
            yield from stage(_deleting_campaign(desk, row), 0.0, 0.5)
            yield from stage(desk.store.library.deleting_unused_attachments(), 0.5, 1.0)


def _deleting_campaign(desk: Desk, campaign: Row) -> Job[None]:
    store = desk.store
    # Once its row differs, neither redo nor an import still running elsewhere can bring it back.
    given_up = campaign._replace(created="")
    store.write_now(Batch([RowChange("campaigns", campaign.id, campaign, given_up)]))
    desk.roster.forget()
    # The campaign's own row must outlast those that belong to it.
    for table_name in reversed(TABLE_NAMES):
        ids = store.ids(table_name, campaign.id)
        for start in range(0, len(ids), _ROWS_AT_ONCE):
            batch = Batch()
            for id in ids[start : start + _ROWS_AT_ONCE]:
                if row := store.peek(table_name, id):
                    batch.row_changes.append(RowChange(table_name, id, row, None))
            store.write_now(batch)
            yield start / len(ids)
