"""Whole copies of a library. They go through SQLite, so other writers may carry on meanwhile."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path, PurePath
from urllib.parse import quote

from frontier_desk.library.errors import CannotWrite, reason_for
from frontier_desk.tabletop.messages import say

Progress = Callable[[float], None]
"""Is told the share that is done. It may raise to stop the work."""

_PAGES_PER_LOCK = 64


def sqlite_uri(path: PurePath, options: str) -> str:
    """Every slash is escaped, since SQLite refuses the `file://server/` of a network share."""
    return f"file:{quote(os.fsencode(path), safe='')}?{options}"


def open_existing(path: Path) -> "closing[sqlite3.Connection]":
    """A plain connection to a library that others may be using."""
    return closing(sqlite3.connect(sqlite_uri(path, "mode=rw"), uri=True))


def open_copy(path: Path) -> "closing[sqlite3.Connection]":
    """Reads a file that nobody is writing, without the locks that network shares may lack."""
    return closing(sqlite3.connect(sqlite_uri(path, "mode=ro&immutable=1"), uri=True))


def is_sound(path: Path) -> bool:
    """Reads the whole of a copy."""
    try:
        with open_copy(path) as copy:
            copy.execute("SELECT count(*) FROM campaigns")
            return bool(copy.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
    except sqlite3.Error:
        return False


def copy_library(source: Path, target: Path, progress: Progress | None = None) -> None:
    """The target appears only once it is whole and sound."""
    try:
        with open_existing(source) as original:
            write_copy(original, target, progress)
    except (OSError, sqlite3.Error) as error:
        raise copy_failed(source, target, error) from error


def copy_failed(source: Path, target: Path, error: Exception) -> CannotWrite:
    details = {"source": str(source), "target": str(target), "reason": reason_for(error)}
    return CannotWrite(say("{source} could not be copied to {target}: {reason}.", **details))


def write_copy(source: sqlite3.Connection, target: Path, progress: Progress | None = None) -> None:
    """Copies whatever a connection reads, even a file that has been deleted since it was opened."""

    def report(status: int, pages_left: int, pages: int) -> None:
        if status == sqlite3.SQLITE_BUSY:
            raise sqlite3.OperationalError("database is locked")
        if progress and pages:
            progress(1 - pages_left / pages)

    partial = target.with_name(f"{target.name}.{os.getpid()}.partial")
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(sqlite_uri(partial, "nolock=1"), uri=True)) as copy:
            # Waiting for the target's disk must not happen while the source is locked.
            copy.execute("PRAGMA synchronous=OFF")
            copy.execute("PRAGMA journal_mode=OFF")
            source.backup(copy, pages=_PAGES_PER_LOCK, progress=report)
        with partial.open("r+b") as file:
            os.fsync(file.fileno())
        if not is_sound(partial):
            raise sqlite3.DatabaseError("database disk image is malformed")
        partial.replace(target)
    finally:
        with suppress(OSError):
            partial.unlink()


def set_aside_path(library: Path, now: datetime) -> Path:
    """Where to keep a version of the library that another has displaced."""
    return library.with_name(f"{library.stem}.set-aside-{now:%Y-%m-%d-%H%M%S-%f}{library.suffix}")
