"""Every row of a campaign, with its trash and histories, as the parts of a parcel."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import Unreadable, decode, plain
from frontier_desk.exchange.parcel import Damaged, Past
from frontier_desk.library.rows import Drawer
from frontier_desk.tabletop.campaign import JournalPage, LogEntry, Relation
from frontier_desk.tabletop.jobs import Job


def everything_in(desk: Desk, campaign_id: str) -> Job[dict[str, Any]]:
    game = desk.game(campaign_id)
    kinds: dict[Drawer, tuple[str, Any]] = {
        "characters": ("characters", game.character_type),
        "fights": ("fights", game.board.fight_type),
        "pages": ("pages", JournalPage),
        "relations": ("relations", Relation),
        "rolls": ("log", LogEntry),
    }
    parts: dict[str, Any] = {"trash": [], "history": [], "unreadable": []}
    for drawer, (part, kind) in kinds.items():
        parts[part] = []
        rows = desk.store.rows(drawer, campaign_id)
        for place, row in enumerate(rows):
            try:
                parts[part].append(plain(decode(row, kind)))
            except Unreadable:
                parts["unreadable"].append(Damaged(drawer, row.id, row.document))
            if row.deleted:
                parts["trash"].append(row.id)
            if drawer == "characters":
                parts["history"] += _history(desk, row.id, kind)
            yield place / len(rows)
    return parts


def _history(desk: Desk, id: str, kind: Any) -> Iterator[Past]:
    for snapshot in desk.store.snapshots(id):
        with suppress(Unreadable):
            yield Past(snapshot.taken, plain(decode(snapshot, kind)))
