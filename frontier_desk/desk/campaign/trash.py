"""The trash. Deleting stamps a row; only emptying the trash removes it."""

from collections.abc import Sequence
from dataclasses import dataclass

from frontier_desk.desk.campaign import campaigns, cast, journal
from frontier_desk.desk.desk import Desk, Notice
from frontier_desk.desk.summary import salvaged_name
from frontier_desk.library.rows import TABLE_NAMES, UNFINISHED, Batch, Row, RowChange, TableName
from frontier_desk.tabletop.messages import Text, say, say_count

KINDS: dict[TableName, Text] = {
    "campaigns": say("Campaign"),
    "characters": say("Character"),
    "fights": say("Fight"),
    "pages": say("Journal page"),
}


@dataclass(frozen=True)
class Discarded:
    table_name: TableName
    row: Row
    name: Text


def name_of(row: Row) -> Text:
    return salvaged_name(row) or say("Nameless")


def throw_away(desk: Desk, table_name: TableName, ids: Sequence[str]) -> None:
    """What is in a campaign goes with it, unstamped, and so comes back with it."""
    name = say("Delete {name}", name=name_of(desk.row(table_name, ids[0])))
    if len(ids) > 1:
        name = say_count("Delete {count} character", "Delete {count} characters", len(ids))
    with desk.step(name) as step:
        if table_name in ("characters", "pages"):
            journal.bind_links(desk, step, desk.row(table_name, ids[0]).campaign_id)
        for id in cast.with_members(desk, ids) if table_name == "characters" else ids:
            step.mark(table_name, id, trashed=True)


def contents(desk: Desk) -> list[Discarded]:
    """Most recently deleted first."""
    campaign_rows = desk.store.trashed("campaigns")
    unfinished = {row.id for row in campaign_rows if row.deleted == UNFINISHED}
    found = [
        Discarded(table_name, row, name_of(row))
        for table_name in KINDS
        for row in desk.store.trashed(table_name)
        if row.campaign_id not in unfinished
    ]
    return sorted(found, key=lambda item: item.row.deleted or "", reverse=True)


def restore(desk: Desk, items: Sequence[Discarded]) -> None:
    """A posse brings back the figures that went with it, and anything brings back its campaign."""
    with desk.step(say("Restore from the trash")) as step:
        fellows = {row.id: row for row in desk.store.trashed("characters")}
        for item in items:
            step.mark("campaigns", item.row.campaign_id, trashed=False)
            step.mark(item.table_name, item.row.id, trashed=False)
            for id in campaigns.ids_in(item.row) if item.table_name == "characters" else ():
                if id in fellows and fellows[id].deleted == item.row.deleted:
                    step.mark("characters", id, trashed=False)


def empty(desk: Desk) -> None:
    """For good: it cannot be undone, and neither can anything before it."""
    desk.catch_up()
    doomed = {
        (table_name, row.id): row
        for table_name in TABLE_NAMES
        for row in desk.store.trashed(table_name)
    }
    for (table_name, id), row in list(doomed.items()):
        if table_name == "campaigns":
            doomed |= {(d, each.id): each for d in TABLE_NAMES for each in desk.store.rows(d, id)}
        elif table_name == "fights":
            cast_of_it = desk.roster.of(row.campaign_id)
            extras = [
                id for id in campaigns.ids_in(row) if id in cast_of_it and cast_of_it[id].extra
            ]
            doomed |= {("characters", id): desk.row("characters", id) for id in extras}
    row_changes = [RowChange(table_name, id, row, None) for (table_name, id), row in doomed.items()]
    desk.store.write(say("Empty the trash"), Batch(row_changes))
    desk.store.undoable.clear()
    desk.store.redoable.clear()
    desk.roster.forget()
    desk.announce(Notice())
    desk.store.library.delete_unused_attachments()
