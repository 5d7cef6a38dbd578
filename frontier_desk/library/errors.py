"""What can go wrong with a library, in words that a person can act on."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from frontier_desk.tabletop.messages import Refusal, say

CHANGED_ELSEWHERE = say("Something else has changed this since; nothing was changed here.")
_BYTES_NEEDED = 100_000


class CannotWrite(Refusal):
    """The disk is full or read-only, or the file is busy. Trying again later may work."""


class Busy(CannotWrite):
    """Another program is using the file at this moment."""

    def __init__(self, path: Path) -> None:
        super().__init__(say("Another program is using the library {path}.", path=str(path)))


class Conflict(Refusal):
    """Another writer changed a row first."""


class DamagedLibrary(Refusal):
    """The file is not a whole SQLite database."""


@contextmanager
def as_refusals(path: Path) -> Iterator[None]:
    """Turns the errors of SQLite and of the system into refusals that name the library."""
    try:
        yield
    except DBAPIError as error:
        raise _refusal_for(error.orig or error, path) from error
    except (sqlite3.Error, OSError) as error:
        raise _refusal_for(error, path) from error


def _refusal_for(error: BaseException, path: Path) -> Refusal:
    if isinstance(error, sqlite3.IntegrityError):
        return Conflict(CHANGED_ELSEWHERE)
    details = {"path": str(path), "reason": reason_for(error)}
    if not isinstance(error, sqlite3.OperationalError | OSError):
        return DamagedLibrary(say("The library {path} is damaged: {reason}.", **details))
    if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
        return Busy(path)
    if _disk_is_full(path):
        return CannotWrite(say("The disk that holds the library {path} is full.", path=str(path)))
    return CannotWrite(say("The library {path} cannot be used: {reason}.", **details))


def reason_for(error: BaseException) -> str:
    """The error's own words, without the number and the path that the system adds."""
    return getattr(error, "strerror", None) or str(error)


def _disk_is_full(path: Path) -> bool:
    """SQLite reports some failures on a full disk as mere I/O errors."""
    with suppress(OSError):
        return shutil.disk_usage(path.parent).free < _BYTES_NEEDED
    return False
