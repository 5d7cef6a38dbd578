"""Telling one state of a library from another."""

import sqlite3
from collections.abc import Mapping
from pathlib import Path

from frontier_desk.tabletop.immutable import immutable


@immutable
class Version:
    """Which library a file is, and how many writes of each run of the program it holds."""

    library_id: str
    writes: Mapping[str, int]

    @classmethod
    def read(cls, connection: sqlite3.Connection) -> "Version":
        (library_id,) = connection.execute("SELECT max(id) FROM identity").fetchone()
        return cls(library_id, dict(connection.execute("SELECT id, writes FROM writers")))

    def includes(self, other: "Version") -> bool:
        """Whether this holds every edit that the other does."""
        return self.library_id == other.library_id and all(
            self.writes.get(writer, 0) >= count for writer, count in other.writes.items()
        )

    def with_writes(self, writer: str, count: int) -> "Version":
        return Version(self.library_id, {**self.writes, writer: count})


@immutable
class FileState:
    """What the system knows of a file. SQLite alone misses one that is swapped or overwritten."""

    inode: tuple[int, int]
    contents: tuple[int, int, int]

    @classmethod
    def of(cls, path: Path) -> "FileState | None":
        """None if there is no such file."""
        try:
            status = path.stat()
        except FileNotFoundError:
            return None
        inode = (status.st_dev, status.st_ino)
        return cls(inode, (status.st_size, status.st_mtime_ns, status.st_ctime_ns))
