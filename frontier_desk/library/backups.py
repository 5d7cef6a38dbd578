"""A folder of backups, which several libraries may share, and putting one back."""

import re
import sqlite3
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from time import time

from frontier_desk.library.copies import (
    Progress,
    copy_failed,
    copy_library,
    open_copy,
    open_existing,
    set_aside_path,
    write_copy,
)
from frontier_desk.library.errors import as_refusals
from frontier_desk.library.opening import connect
from frontier_desk.library.rows import Row
from frontier_desk.library.versions import Version
from frontier_desk.tabletop.immutable import immutable

NEWEST_KEPT = 10
DAYS_KEPT = 14
_ID_LENGTH = 12
_ABANDONED_AFTER_SECONDS = 3600
_STAMP = "%Y-%m-%d-%H%M%S"
_TAKEN = r"(?P<taken>\d{4}-\d\d-\d\d-\d{6})"
_BACKUP_NAME = re.compile(rf".*-{_TAKEN}(-(?P<id>[0-9a-f]{{{_ID_LENGTH}}}))?\.sqlite")
_CAMPAIGNS = "SELECT id, campaign_id, created, deleted, version, document FROM campaigns"


@immutable
class Backup:
    path: Path
    taken: datetime
    short_id: str
    """The start of its library's id. The first release's backups have none."""

    def belongs_to(self, library_id: str) -> bool:
        return bool(self.short_id) and library_id.startswith(self.short_id)

    def campaigns(self) -> list[Row] | None:
        """None if the file cannot be read."""
        try:
            with open_copy(self.path) as copy:
                return [Row(*row) for row in copy.execute(_CAMPAIGNS)]
        except sqlite3.Error:
            return None


def backups_in(folder: Path) -> list[Backup]:
    """Those of every library, newest first."""
    return _listed(folder, _BACKUP_NAME)


def set_aside_beside(library: Path) -> list[Backup]:
    """The versions of a library that a restore or another program displaced, newest first."""
    name = rf"{re.escape(library.stem)}\.set-aside-{_TAKEN}-\d+{re.escape(library.suffix)}"
    return _listed(library.parent, re.compile(name))


def _listed(folder: Path, name: re.Pattern[str]) -> list[Backup]:
    found = []
    with suppress(OSError):
        for path in folder.iterdir():
            if match := name.fullmatch(path.name):
                with suppress(ValueError):
                    taken = datetime.strptime(match["taken"], _STAMP)
                    found.append(Backup(path, taken, match.groupdict().get("id") or ""))
    return sorted(found, key=lambda backup: backup.taken, reverse=True)


def _backups_of(library_id: str, folder: Path) -> list[Backup]:
    return [backup for backup in backups_in(folder) if backup.belongs_to(library_id)]


def needs_backup(library: Path, folder: Path) -> bool:
    """Whether the library holds anything, and differs from its newest backup."""
    with as_refusals(library), open_existing(library) as connection:
        if not connection.execute("SELECT count(*) FROM campaigns").fetchone()[0]:
            return False
        version = Version.read(connection)
    for newest in _backups_of(version.library_id, folder)[:1]:
        with suppress(sqlite3.Error), open_copy(newest.path) as copy:
            return Version.read(copy) != version
    return True


def back_up(library: Path, folder: Path, now: datetime, progress: Progress | None = None) -> None:
    """Adds a backup, and deletes this library's older ones that are no longer needed."""
    with as_refusals(library), open_existing(library) as connection:
        library_id = Version.read(connection).library_id
    target = folder / f"{library.stem}-{now:{_STAMP}}-{library_id[:_ID_LENGTH]}.sqlite"
    copy_library(library, target, progress)
    for backup in _outdated(_backups_of(library_id, folder)):
        if backup.path != target:
            with suppress(OSError):  # One that is open or read-only is tried again next time.
                backup.path.unlink()
    _delete_abandoned_copies(library_id, folder)


def _delete_abandoned_copies(library_id: str, folder: Path) -> None:
    """A crash leaves an unfinished copy behind. A recent one may be another process's."""
    for path in folder.glob(f"*-{library_id[:_ID_LENGTH]}.sqlite.*.partial"):
        with suppress(OSError):
            if time() - path.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                path.unlink()


def _outdated(backups: list[Backup]) -> list[Backup]:
    """All but the newest few, and the last of each of the latest days that have one."""
    last_of_day = {backup.taken.date(): backup for backup in reversed(backups)}
    kept = backups[:NEWEST_KEPT] + list(last_of_day.values())[-DAYS_KEPT:]
    return [backup for backup in backups if backup not in kept]


def prepare_restore(backup: Path, library: Path, progress: Progress | None = None) -> Path:
    """Puts a checked and migrated copy beside the library, so that only renaming is left."""
    prepared = library.with_name(library.name + ".restoring")
    try:
        with open_copy(backup) as source:
            write_copy(source, prepared, progress)
    except (OSError, sqlite3.Error) as error:
        raise copy_failed(backup, library, error) from error
    try:
        connect(prepared, keep_original=False).close()
    except BaseException:
        prepared.unlink()
        raise
    return prepared


def replace_library(library: Path, prepared: Path | None, now: datetime) -> Path:
    """Renames a closed library and says to what. Without `prepared`, nothing takes its place."""
    aside = set_aside_path(library, now)
    with as_refusals(library):
        # A journal left behind would be played into the wrong file.
        for ending in ("", "-journal", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                library.with_name(library.name + ending).rename(f"{aside}{ending}")
        if prepared:
            prepared.replace(library)
    return aside
