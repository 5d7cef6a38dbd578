"""Reading a file within limits, and replacing one only when its successor is whole."""

import os
import re
from pathlib import Path

from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.stored import new_id

MEGABYTE = 1_000_000
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def too_large(name: str, megabytes: int) -> Refusal:
    return Refusal(say("{name} is larger than the limit of {most} MB.", name=name, most=megabytes))


def read_file(path: Path, megabytes: int) -> bytes:
    try:
        if path.stat().st_size > megabytes * MEGABYTE:
            raise too_large(path.name, megabytes)
        with path.open("rb") as file:
            return file.read(path.stat().st_size or MEGABYTE)
    except OSError as error:
        reason = error.strerror or ""
        raise Refusal(
            say("{name} cannot be read: {reason}.", name=str(path), reason=reason)
        ) from error


def decoded(name: str, data: bytes) -> str:
    from ftfy import guess_bytes

    try:
        return guess_bytes(data)[0].removeprefix("\ufeff")
    except UnicodeError as error:
        message = say("{name} is not text in UTF-8, UTF-16 or Windows-1252.", name=name)
        raise Refusal(message) from error


def write_file(path: Path, data: bytes) -> None:
    partial = path.with_name(f".{new_id()}.partial")
    try:
        try:
            with partial.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        reason = error.strerror or ""
        message = say("{name} cannot be written: {reason}.", name=str(path), reason=reason)
        raise Refusal(message) from error


def file_name(title: str, suffix: str) -> str:
    """A name that every system accepts, and that stays in its folder."""
    stem = re.sub(r'[\x00-\x1f<>:"/\\|?*]+', " ", title)[:60].strip(" .") or "Frontier Desk"
    return f"_{stem}{suffix}" if _RESERVED.fullmatch(stem) else stem + suffix
