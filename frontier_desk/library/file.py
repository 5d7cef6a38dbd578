"""The connection to a library's file, which other programs may write to, replace or delete."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from threading import RLock
from uuid import uuid4

from sqlalchemy import Connection

from frontier_desk.library.copies import set_aside_path, write_copy
from frontier_desk.library.errors import Busy, as_refusals
from frontier_desk.library.opening import connect, transaction
from frontier_desk.library.versions import FileState, Version
from frontier_desk.tabletop.immutable import immutable

_COUNT_WRITE = "INSERT OR REPLACE INTO writers (id, writes) VALUES (?, ?)"


@immutable
class Deletion:
    """The file was gone, and has been put back as it was."""


@immutable
class Replacement:
    """Another file has taken the library's place, or has been copied over it."""

    lacks_edits: bool
    earlier_file: Path | None
    """A copy of the library as it was, if it had edits to keep and could still be read."""


class LibraryFile:
    def __init__(self, path: Path, wait_ms: int, clock: Callable[[], datetime]) -> None:
        """`wait_ms` is how long a write waits for another program. A read always waits long."""
        self.path = path
        self.writer_id = uuid4().hex
        self.writes = 0
        """How many edits have been committed through this object."""
        self.wait_ms = wait_ms
        self._clock = clock
        self._turn = RLock()
        """A large write runs in a worker thread, and any other use waits for it."""
        self.connection = connect(path)
        """For use within `using` or `writing`."""
        with as_refusals(path):
            self._state = FileState.of(path)
            self._data_version = _data_version(self.connection)
            self.version = Version.read(_driver(self.connection))

    @contextmanager
    def using(self) -> Iterator[None]:
        """Has the connection to itself, and turns errors into refusals."""
        with self._turn, as_refusals(self.path):
            yield

    def close(self) -> None:
        with self._turn:
            self.connection.close()

    @contextmanager
    def _limited_wait(self) -> Iterator[None]:
        driver = _driver(self.connection)
        (usual,) = driver.execute("PRAGMA busy_timeout").fetchone()
        driver.execute(f"PRAGMA busy_timeout={self.wait_ms}")
        try:
            yield
        finally:
            driver.execute(f"PRAGMA busy_timeout={usual}")

    def changed_outside(self) -> bool:
        """Whether anything else has touched the file since it was opened."""
        with self.using():
            if FileState.of(self.path) != self._state:
                return True
            with self._limited_wait():
                return _data_version(self.connection) != self._data_version

    @contextmanager
    def writing(self, *, is_edit: bool) -> Iterator[None]:
        """One transaction. What is not an edit, such as a cache, does not call for a backup."""
        with self.using():
            with self._limited_wait(), transaction(self.connection):
                undisturbed = FileState.of(self.path) == self._state
                if not undisturbed and not self._holds_known_edits():
                    raise Busy(self.path)
                yield
                if is_edit:
                    self.connection.exec_driver_sql(_COUNT_WRITE, (self.writer_id, self.writes + 1))
            if is_edit:
                self.writes += 1
                self.version = self.version.with_writes(self.writer_id, self.writes)
            state = FileState.of(self.path)
            if undisturbed and self._is_open(state):
                self._state = state

    def _is_open(self, state: FileState | None) -> bool:
        """Whether that is the very file that the connection reads."""
        return state is not None and self._state is not None and state.inode == self._state.inode

    def _holds_known_edits(self) -> bool:
        if not self._is_open(FileState.of(self.path)):
            return False
        return Version.read(_driver(self.connection)).includes(self.version)

    def reopen(self) -> Deletion | Replacement | None:
        """Turns to what is at the path now, and says what has happened besides ordinary writes.

        If that cannot be used, it refuses and goes on reading the file that it had.
        """
        with self.using():
            deleted = FileState.of(self.path) is None
            if deleted:
                write_copy(_driver(self.connection), self.path)
            state = FileState.of(self.path)
            swapped = not self._is_open(state)
            connection = connect(self.path, wait_ms=self.wait_ms, create=False)
            try:
                data_version = _data_version(connection)
                version = Version.read(_driver(connection))
                lacks_edits = not version.includes(self.version)
                earlier_file = self.set_copy_aside() if swapped and lacks_edits else None
            except BaseException:
                connection.close()
                raise
            self.connection.close()
            self.connection = connection
            self.version = version
            self._state = state
            self._data_version = data_version
        if deleted:
            return Deletion()
        if swapped or lacks_edits:
            return Replacement(lacks_edits, earlier_file)
        return None

    def set_copy_aside(self) -> Path:
        """Copies the open file to one beside it, and says to which."""
        target = set_aside_path(self.path, self._clock())
        with self.using():
            write_copy(_driver(self.connection), target)
        return target


def _driver(connection: Connection) -> sqlite3.Connection:
    driver = connection.connection.driver_connection
    assert isinstance(driver, sqlite3.Connection)
    return driver


def _data_version(connection: Connection) -> int:
    """A number that changes when another connection commits."""
    return int(_driver(connection).execute("PRAGMA data_version").fetchone()[0])
