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


def snapshot_of(change: RowChange, stamp: str) -> Snapshot | None:
    """Of a character or a page whose document has changed."""
    table_name, id, before, after = change
    if table_name not in ("characters", "pages") or after is None:
        return None
    if before and before.document == after.document:
        return None
    return Snapshot(id, ten_minutes_of(stamp), after.version, after.document, table_name)
