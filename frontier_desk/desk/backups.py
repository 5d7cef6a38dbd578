"""A library's automatic backups, and putting one back."""

from collections.abc import Callable, Collection
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TypeVar

from frontier_desk.desk.summary import salvaged_name
from frontier_desk.library import backups
from frontier_desk.library.backups import Backup
from frontier_desk.library.copies import Progress
from frontier_desk.library.rows import Row
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.jobs import Job, no_collection
from frontier_desk.tabletop.messages import name_order

T = TypeVar("T")
_POLL_SECONDS = 0.003


@immutable
class BackupChoice:
    """A backup that can be read, with enough about it to tell it from the others."""

    path: Path
    taken: datetime
    campaign_names: tuple[str, ...]
    is_own: bool
    is_set_aside: bool = False


class BackupFolder:
    def __init__(self, library: Path, chosen_folder: str = "") -> None:
        """Until a folder is chosen, backups go beside the library."""
        self.library = library
        self.folder = Path(chosen_folder) if chosen_folder else library.parent / "backups"

    def backing_up(self, now: datetime) -> Job[None]:
        return _in_thread(partial(backups.back_up, self.library, self.folder, now))

    def backing_up_changes(self, now: datetime) -> Job[None]:
        """Does nothing if the newest backup has every edit, whoever made it and whenever."""

        def back_up(progress: Progress) -> None:
            if backups.needs_backup(self.library, self.folder):
                backups.back_up(self.library, self.folder, now, progress)

        return _in_thread(back_up)

    def choices(self, library_id: str, campaign_ids: Collection[str]) -> list[BackupChoice]:
        """Every library's backups, newest first, and then what was set aside from this one.

        A backup from the first release has no id, so it is known by the campaigns in it.
        """
        found = []
        for backup in backups.backups_in(self.folder):
            campaigns = backup.campaigns()
            if campaigns is None:
                continue
            if backup.short_id:
                is_own = backup.belongs_to(library_id)
            else:
                is_own = any(row.id in campaign_ids for row in campaigns)
            found.append(_choice(backup, campaigns, is_own=is_own))
        for backup in backups.set_aside_beside(self.library):
            if campaigns := backup.campaigns():
                found.append(_choice(backup, campaigns, is_own=True, is_set_aside=True))
        return found

    def preparing_restore(self, backup: Path) -> Job[Path]:
        """Does all that can fail for want of space or a sound backup, with the library open."""
        return _in_thread(partial(backups.prepare_restore, backup, self.library))

    def replace_library(self, prepared: Path | None, now: datetime) -> Path:
        """Sets the closed library aside and says where. With None, an empty one follows."""
        return backups.replace_library(self.library, prepared, now)


def _choice(
    backup: Backup, campaigns: list[Row], *, is_own: bool, is_set_aside: bool = False
) -> BackupChoice:
    names = sorted((salvaged_name(row) for row in campaigns if not row.deleted), key=name_order)
    return BackupChoice(backup.path, backup.taken, tuple(names), is_own, is_set_aside)


def _in_thread(work: Callable[[Progress], T]) -> Job[T]:
    """Copying waits on SQLite and the disk, not on Python, so a thread leaves the window free."""
    share_done = 0.0
    cancelled = False

    def progress(share: float) -> None:
        nonlocal share_done
        share_done = share
        if cancelled:
            raise CancelledError

    with no_collection(), ThreadPoolExecutor(max_workers=1) as executor:
        future = executor.submit(work, progress)
        try:
            while not wait([future], _POLL_SECONDS).done:
                yield share_done
        finally:
            cancelled = True
    return future.result()
