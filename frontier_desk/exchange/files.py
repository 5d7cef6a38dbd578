"""Reading a file within limits, and replacing one only when its successor is whole."""

import codecs
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path
from typing import NamedTuple

from frontier_desk.tabletop.jobs import Job, finish
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.stored import new_id

MEGABYTE = 1_000_000
ENCODINGS = {
    "cp1252": say("Windows-1252 (Western European)"),
    "mac-roman": say("Mac Roman (Western European)"),
    "cp850": say("DOS 850 (Western European)"),
    "cp1250": say("Windows-1250 (Central European)"),
    "cp1251": say("Windows-1251 (Cyrillic)"),
    "cp1253": say("Windows-1253 (Greek)"),
    "cp1254": say("Windows-1254 (Turkish)"),
    "cp1257": say("Windows-1257 (Baltic)"),
    "cp932": say("Shift JIS (Japanese)"),
    "gb18030": say("GB 18030 (Chinese)"),
}
"""Those that are offered for text that is not Unicode."""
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


class Decoded(NamedTuple):
    """`encoding` is empty for Unicode, which leaves nothing to doubt."""

    text: str
    encoding: str


def decode(name: str, data: bytes, encoding: str = "") -> Decoded:
    """The text of the file called `name`. `encoding` is used only if it is not Unicode."""
    from ftfy import guess_bytes

    try:
        text, guess = guess_bytes(data)
        if guess.startswith("utf") and "\0" not in text:
            encoding = ""
        elif encoding:
            text = data.decode(encoding)
        elif not guess.startswith("utf"):
            encoding = codecs.lookup(guess.removeprefix("sloppy-")).name
    except UnicodeError as error:
        expected = encoding_name(encoding or "Unicode")
        message = say("{name} is not text in {encoding}.", name=name, encoding=expected)
        raise Refusal(message) from error
    return Decoded(text.removeprefix("\ufeff"), encoding)


def encoding_name(encoding: str) -> Text:
    """As people know it."""
    return ENCODINGS.get(encoding, encoding)


def known_encoding(typed: str) -> str:
    """Python's name for the encoding that a person means."""
    try:
        "a".encode(typed)
    except (LookupError, ValueError) as error:
        message = say(
            "There is no encoding “{typed}”. Try one of {known}.",
            typed=typed[:40],
            known=tuple(ENCODINGS),
        )
        raise Refusal(message) from error
    return codecs.lookup(typed).name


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
