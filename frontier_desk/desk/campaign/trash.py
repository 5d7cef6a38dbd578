"""The trash. Deleting stamps a row; only emptying the trash removes it."""

from collections.abc import Iterator, Sequence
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
    """Something in the trash."""

    table_name: TableName
    row: Row
    name: Text


def name_of(row: Row) -> Text:
    """What to call a row, even a damaged one."""
    return salvaged_name(row) or say("Nameless")


def throw_away(desk: Desk, table_name: TableName, ids: Sequence[str]) -> None:
    """What is in a campaign goes with it, unstamped, and so comes back with it."""
    name = say("Delete {name}", name=name_of(desk.row(table_name, ids[0])))
    if len(ids) > 1 and table_name == "pages":
        name = say_count("Delete {count} page", "Delete {count} pages", len(ids))
    elif len(ids) > 1:
        name = say_count("Delete {count} character", "Delete {count} characters", len(ids))
    with desk.step(name) as step:
        if table_name in ("characters", "pages"):
            journal.bind_links(desk, step, desk.row(table_name, ids[0]).campaign_id)
        if table_name == "characters":
            ids = cast.with_members(desk, ids)
        for id in ids:
            step.mark(table_name, id, trashed=True)


def contents(desk: Desk) -> list[Discarded]:
    """Most recently deleted first."""
    campaign_rows = desk.store.trashed("campaigns")
    unfinished = {row.id for row in campaign_rows if row.deleted == UNFINISHED}
    found = []
    for table_name in KINDS:
        for row in desk.store.trashed(table_name):
            if row.campaign_id not in unfinished:
                found.append(Discarded(table_name, row, name_of(row)))
    return sorted(found, key=lambda item: item.row.deleted or "", reverse=True)


def restore(desk: Desk, items: Sequence[Discarded]) -> None:
    """A posse brings back the figures that went with it, and anything brings back its campaign."""
    with desk.step(say("Restore from the trash")) as step:
        fellows = {row.id: row for row in desk.store.trashed("characters")}
        for item in items:
            step.mark("campaigns", item.row.campaign_id, trashed=False)
            step.mark(item.table_name, item.row.id, trashed=False)
            if item.table_name != "characters":
                continue
            for id in campaigns.ids_in(item.row):
                if id in fellows and fellows[id].deleted == item.row.deleted:
                    step.mark("characters", id, trashed=False)


def empty(desk: Desk) -> None:
    """For good: it cannot be undone, and neither can anything before it."""
    desk.catch_up()
    changes = {}
    for table_name in TABLE_NAMES:
        for row in desk.store.trashed(table_name):
            for its_table, doomed in [(table_name, row), *_dependents(desk, table_name, row)]:
                changes[its_table, doomed.id] = RowChange(its_table, doomed.id, doomed, None)
    desk.store.write(say("Empty the trash"), Batch(list(changes.values())))
    desk.store.undoable.clear()
    desk.store.redoable.clear()
    desk.roster.forget()
    desk.announce(Notice())
    desk.store.library.delete_unused_attachments()


def _dependents(desk: Desk, table_name: TableName, row: Row) -> Iterator[tuple[TableName, Row]]:
    """What cannot outlive a row: all that a campaign holds, or a fight's extras."""
    if table_name == "campaigns":
        for held_in in TABLE_NAMES:
            for held in desk.store.rows(held_in, row.id):
                yield held_in, held
    elif table_name == "fights":
        summaries = desk.roster.of(row.campaign_id)
        for id in campaigns.ids_in(row):
            if id in summaries and summaries[id].extra:
                yield "characters", desk.row("characters", id)
