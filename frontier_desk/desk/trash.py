"""The trash. Deleting stamps a row; only emptying the trash removes it."""

from collections.abc import Sequence
from dataclasses import dataclass

from frontier_desk.desk import campaigns, cast, journal
from frontier_desk.desk.desk import Desk, Notice
from frontier_desk.desk.summary import salvaged_name
from frontier_desk.library.rows import DRAWERS, Batch, Drawer, Row, Swap
from frontier_desk.tabletop.messages import Text, say, say_count

KINDS: dict[Drawer, Text] = {
    "campaigns": say("Campaign"),
    "characters": say("Character"),
    "fights": say("Fight"),
    "pages": say("Journal page"),
}


@dataclass(frozen=True)
class Discarded:
    drawer: Drawer
    row: Row
    name: Text


def name_of(row: Row) -> Text:
    return salvaged_name(row) or say("Nameless")


def throw_away(desk: Desk, drawer: Drawer, ids: Sequence[str]) -> None:
    """What is in a campaign goes with it, unstamped, and so comes back with it."""
    name = say("Delete {name}", name=name_of(desk.row(drawer, ids[0])))
    if len(ids) > 1:
        name = say_count("Delete {count} character", "Delete {count} characters", len(ids))
    with desk.step(name) as step:
        if drawer in ("characters", "pages"):
            journal.bind_links(desk, step, desk.row(drawer, ids[0]).campaign_id)
        for id in cast.with_members(desk, ids) if drawer == "characters" else ids:
            step.mark(drawer, id, trashed=True)


def contents(desk: Desk) -> list[Discarded]:
    """Most recently deleted first."""
    found = [
        Discarded(drawer, row, name_of(row))
        for drawer in KINDS
        for row in desk.store.trashed(drawer)
    ]
    return sorted(found, key=lambda item: item.row.deleted or "", reverse=True)


def restore(desk: Desk, items: Sequence[Discarded]) -> None:
    """A posse brings back the figures that went with it, and anything brings back its campaign."""
    with desk.step(say("Restore from the trash")) as step:
        fellows = {row.id: row for row in desk.store.trashed("characters")}
        for item in items:
            step.mark("campaigns", item.row.campaign_id, trashed=False)
            step.mark(item.drawer, item.row.id, trashed=False)
            for id in campaigns.ids_in(item.row) if item.drawer == "characters" else ():
                if id in fellows and fellows[id].deleted == item.row.deleted:
                    step.mark("characters", id, trashed=False)


def empty(desk: Desk) -> None:
    """For good: it cannot be undone, and neither can anything before it."""
    desk.catch_up()
    doomed = {(drawer, row.id): row for drawer in DRAWERS for row in desk.store.trashed(drawer)}
    for (drawer, id), row in list(doomed.items()):
        if drawer == "campaigns":
            doomed |= {(d, each.id): each for d in DRAWERS for each in desk.store.rows(d, id)}
        elif drawer == "fights":
            cast_of_it = desk.roster.of(row.campaign_id)
            extras = [
                id for id in campaigns.ids_in(row) if id in cast_of_it and cast_of_it[id].extra
            ]
            doomed |= {("characters", id): desk.row("characters", id) for id in extras}
    swaps = [Swap(drawer, id, row, None) for (drawer, id), row in doomed.items()]
    desk.store.write(say("Empty the trash"), Batch(swaps))
    desk.store.undoable.clear()
    desk.store.redoable.clear()
    desk.roster.forget()
    desk.announce(Notice())
    desk.store.library.forget_unused_portraits()
