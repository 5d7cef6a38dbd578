"""The trash. Deleting stamps a row; only emptying the trash removes it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from frontier_desk.desk.campaign import campaigns, cast, journal
from frontier_desk.desk.desk import Desk, Notice
from frontier_desk.desk.summary import salvaged_name
from frontier_desk.library.rows import (
    TABLE_NAMES,
    UNFINISHED,
    Batch,
    Row,
    RowChange,
    RowKey,
    TableName,
)
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.jobs import Job, finish, for_each, stage
from frontier_desk.tabletop.messages import Text, say, say_count

KINDS: dict[TableName, Text] = {
    "campaigns": say("Campaign"),
    "characters": say("Character"),
    "fights": say("Fight"),
    "pages": say("Journal page"),
}


@immutable
class Discarded:
    """Something in the trash."""

    table_name: TableName
    row: Row
    name: Text


def name_of(row: Row) -> Text:
    """What to call a row, even a damaged one."""
    return salvaged_name(row) or say("Nameless")


def throw_away(desk: Desk, table_name: TableName, ids: Sequence[str]) -> None:
    """`throwing_away`, at one go."""
    finish(throwing_away(desk, table_name, ids))


def throwing_away(desk: Desk, table_name: TableName, ids: Sequence[str]) -> Job[None]:
    """What is in a campaign goes with it, unstamped, and so comes back with it."""
    first = desk.row(table_name, ids[0])
    name = say("Delete {name}", name=name_of(first))
    if len(ids) > 1 and table_name == "pages":
        name = say_count("Delete {count} page", "Delete {count} pages", len(ids))
    elif len(ids) > 1:
        name = say_count("Delete {count} character", "Delete {count} characters", len(ids))
    step = desk.step(name)
    if table_name in ("characters", "pages"):
        yield from stage(journal.binding_links(desk, step, first.campaign_id), 0.0, 0.0)
    if table_name == "characters":
        ids = cast.with_members(desk, first.campaign_id, ids)
    marking = for_each(ids, partial(step.mark, table_name, trashed=True))
    yield from desk.completing(step, marking)


def listing(desk: Desk) -> Job[list[Discarded]]:
    """Most recently deleted first."""
    campaign_rows = desk.store.trashed("campaigns")
    unfinished = {row.id for row in campaign_rows if row.deleted == UNFINISHED}
    found = []

    def add(key: RowKey) -> None:
        table_name, _ = key
        row = desk.store.peek(*key)
        if row and row.campaign_id not in unfinished:
            found.append(Discarded(table_name, row, name_of(row)))

    yield from for_each(_trashed(desk, KINDS), add)
    return sorted(found, key=lambda item: item.row.deleted or "", reverse=True)


def _trashed(desk: Desk, table_names: Iterable[TableName]) -> list[RowKey]:
    return [(name, id) for name in table_names for id in desk.store.trashed_ids(name)]


def restoring(desk: Desk, items: Sequence[Discarded]) -> Job[None]:
    """A posse brings back the figures that went with it, and anything brings back its campaign."""
    step = desk.step(say("Restore from the trash"))
    fellows = set(desk.store.trashed_ids("characters"))

    def restore(item: Discarded) -> None:
        step.mark("campaigns", item.row.campaign_id, trashed=False)
        step.mark(item.table_name, item.row.id, trashed=False)
        if item.table_name != "characters":
            return
        for id in fellows.intersection(campaigns.ids_in(item.row)):
            if desk.row("characters", id).deleted == item.row.deleted:
                step.mark("characters", id, trashed=False)

    return desk.completing(step, for_each(items, restore))


def emptying(desk: Desk) -> Job[None]:
    """For good: it cannot be undone, and neither can anything before it."""
    desk.catch_up()
    changes = {}
    trashed = _trashed(desk, TABLE_NAMES)
    for place, (table_name, id) in enumerate(trashed):
        row = desk.row(table_name, id)
        if not row.deleted:
            continue  # Another program has just restored it.
        if table_name == "fights":
            yield from stage(desk.roster.warming(row.campaign_id), 0.0, 0.0)
        for key in [(table_name, id), *_dependents(desk, table_name, row)]:
            changes[key] = RowChange(*key, desk.row(*key), None)
            hash(changes[key])  # Bytes keep their hashes, which the log of edits will want.
            yield 0.4 * place / len(trashed)

    def forget() -> None:
        desk.store.undoable.clear()
        desk.store.redoable.clear()
        finish(desk.roster.following(changes.values(), (), {}))

    batch = Batch(list(changes.values()))
    try:
        yield from stage(desk.store.writing(say("Empty the trash"), batch, forget), 0.4, 1.0)
        yield 1.0
    finally:
        desk.announce(Notice())
    yield from stage(desk.store.library.deleting_unused_attachments(), 1.0, 1.0)


def _dependents(desk: Desk, table_name: TableName, row: Row) -> Iterator[RowKey]:
    """What cannot outlive a row: all that a campaign holds, or a fight's extras."""
    if table_name == "campaigns":
        for held_in in TABLE_NAMES:
            for id in desk.store.ids(held_in, row.id):
                yield held_in, id
    elif table_name == "fights":
        summaries = desk.roster.of(row.campaign_id)
        for id in campaigns.ids_in(row):
            if id in summaries and summaries[id].extra:
                yield "characters", id
