"""Reading a file within limits, and replacing one only when its successor is whole."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path

from frontier_desk.tabletop.jobs import Job, finish
from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.stored import new_id

MEGABYTE = 1_000_000
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_PIECES_BETWEEN_SYNCS = 4


def too_large(name: str, megabytes: int) -> Refusal:
    return Refusal(say("{name} is larger than the limit of {most} MB.", name=name, most=megabytes))


def damaged(name: str, reason: object) -> Refusal:
    return Refusal(say("{name} is damaged: {reason}", name=name, reason=str(reason)[:200]))


@contextmanager
def opened(path: Path) -> Iterator[BufferedReader]:
    """The file, for reading. Whatever the system refuses meanwhile becomes a `Refusal`."""
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        reason = error.strerror or ""
        message = say("{name} cannot be read: {reason}.", name=str(path), reason=reason)
        raise Refusal(message) from error


def read_file(path: Path, megabytes: int) -> bytes:
    """All of a file, unless it is larger than `megabytes`."""
    with opened(path) as file:
        size = path.stat().st_size
        if size > megabytes * MEGABYTE:
            raise too_large(path.name, megabytes)
        # A pipe or a device has no size, and may have no end.
        return file.read(size or MEGABYTE)


def decoded(name: str, data: bytes) -> str:
    """The text of the file called `name`."""
    from ftfy import guess_bytes

    try:
        text, _ = guess_bytes(data)
    except UnicodeError as error:
        message = say("{name} is not text in UTF-8, UTF-16 or Windows-1252.", name=name)
        raise Refusal(message) from error
    return text.removeprefix("\ufeff")


def write_file(path: Path, data: bytes) -> None:
    finish(writing_file(path, [data], len(data)))


def writing_file(path: Path, pieces: Iterable[bytes], size: int) -> Job[None]:
    """If it fails or is cancelled, whatever was at `path` stays. `size` is for the progress."""
    partial = path.with_name(f".{new_id()}.partial")
    try:
        try:
            yield from _writing(partial, pieces, size)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        reason = error.strerror or ""
        message = say("{name} cannot be written: {reason}.", name=str(path), reason=reason)
        raise Refusal(message) from error


def _writing(path: Path, pieces: Iterable[bytes], size: int) -> Job[None]:
    with path.open("wb") as file:
        for count, piece in enumerate(pieces, 1):
            file.write(piece)
            if count % _PIECES_BETWEEN_SYNCS == 0:
                # Otherwise the last sync would wait for all of a large file at once.
                os.fsync(file.fileno())
            yield file.tell() / max(size, 1)
        file.flush()
        os.fsync(file.fileno())


def file_name(title: str, suffix: str) -> str:
    """A name that every system accepts, and that stays in its folder."""
    stem = re.sub(r'[\x00-\x1f<>:"/\\|?*]+', " ", title)
    stem = stem[:60].strip(" .") or "Frontier Desk"
    if _RESERVED.fullmatch(stem):
        stem = f"_{stem}"
    return stem + suffix
