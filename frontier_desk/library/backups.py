"""Whole copies of the library, made through SQLite's backup API and rotated."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from glob import escape
from pathlib import Path

from frontier_desk.tabletop.messages import Refusal, say

NEWEST_KEPT = 10
DAYS_KEPT = 14
_STAMP = "%Y-%m-%d-%H%M%S"


@dataclass(frozen=True)
class Backup:
    path: Path
    taken: datetime


def _read_only(path: Path) -> "closing[sqlite3.Connection]":
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def is_sound(path: Path) -> bool:
    try:
        with _read_only(path) as copy:
            copy.execute("SELECT count(*) FROM campaigns")
            return bool(copy.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
    except sqlite3.Error:
        return False


def copy_library(source: Path, target: Path) -> None:
    """The target appears only once it is whole and sound."""
    partial = target.with_name(target.name + ".partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with _read_only(source) as original, closing(sqlite3.connect(partial)) as copy:
                original.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")
            if not is_sound(partial):
                raise sqlite3.DatabaseError("database disk image is malformed")
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        where = {"source": str(source), "target": str(target), "reason": str(error)}
        raise Refusal(
            say("{source} could not be copied to {target}: {reason}.", **where)
        ) from error


def backups_in(folder: Path, library: Path) -> list[Backup]:
    """Newest first."""
    pattern = f"{escape(library.stem)}-????-??-??-??????.sqlite"
    found = []
    for path in folder.glob(pattern.replace("?", "[0-9]")):
        found.append(Backup(path, datetime.strptime(path.stem[len(library.stem) + 1 :], _STAMP)))
    return sorted(found, key=lambda backup: backup.taken, reverse=True)


def back_up(library: Path, folder: Path, now: datetime) -> None:
    """Keeps the newest few, and the last of each of the latest days that have one."""
    copy_library(library, folder / f"{library.stem}-{now:{_STAMP}}.sqlite")
    backups = backups_in(folder, library)
    last_of_day = {backup.taken.date(): backup for backup in reversed(backups)}
    kept = backups[:NEWEST_KEPT] + list(last_of_day.values())[-DAYS_KEPT:]
    for backup in backups:
        if backup not in kept:
            backup.path.unlink(missing_ok=True)


def set_aside(library: Path, now: datetime) -> Path:
    """Renames a closed library, with its write-ahead log, and says to what."""
    aside = library.with_name(f"{library.stem}.set-aside-{now:{_STAMP}-%f}{library.suffix}")
    for ending in ("", "-wal", "-shm"):
        part = library.with_name(library.name + ending)
        if part.exists():
            part.rename(aside.with_name(aside.name + ending))
    return aside


def restore(backup: Path, library: Path, now: datetime) -> Path:
    """Puts a backup in the place of a closed library, which is set aside."""
    incoming = library.with_name(library.name + ".restoring")
    copy_library(backup, incoming)
    aside = set_aside(library, now)
    incoming.replace(library)
    return aside
