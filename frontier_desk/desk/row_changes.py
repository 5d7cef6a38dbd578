"""What the desk needs to know about the rows that a step changes."""

from frontier_desk.desk.documents import decode
from frontier_desk.library.rows import RowChange, Snapshot, ten_minutes_of
from frontier_desk.tabletop.loading import Unreadable
from frontier_desk.tabletop.upgrades import CAMPAIGN


def amends_rules(change: RowChange) -> bool:
    """Whether a campaign may now have other rules than it had."""
    if change.table_name != "campaigns" or change.before is None:
        return False
    if change.after is None:
        return True
    try:
        before = decode(change.before, CAMPAIGN)
        return before.amendments != decode(change.after, CAMPAIGN).amendments
    except Unreadable:
        return True


def snapshots_of(changes: list[RowChange], stamp: str) -> list[Snapshot]:
    """Of each character and page that has changed."""
    taken = ten_minutes_of(stamp)
    snapshots = []
    for table_name, id, before, after in changes:
        if table_name not in ("characters", "pages"):
            continue
        if after and (before is None or before.document != after.document):
            snapshots.append(Snapshot(id, taken, after.version, after.document, table_name))
    return snapshots
