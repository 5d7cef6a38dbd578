"""The versioned JSON file that carries characters, a campaign or its rules to another machine."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

import msgspec

from frontier_desk.exchange.files import MEGABYTE, too_large
from frontier_desk.exchange.json_stream import MOST_MEGABYTES_IN_A_VALUE
from frontier_desk.exchange.spool import Spool
from frontier_desk.tabletop.campaign import Campaign, JournalPage, LogEntry, Relation
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.loading import DOCUMENT_VERSION, Raw
from frontier_desk.tabletop.messages import tr
from frontier_desk.tabletop.stored import Stored

FORMAT = "frontier-desk"
BACKUP_SUFFIX = ".frontier"
ATTACHMENT = "frontier-desk.json"
"""The name under which a PDF carries the file."""

Contents = Literal["characters", "campaign", "rules"]
RecordTable = Literal["characters", "fights", "pages", "relations", "rolls"]


class Past(Stored, frozen=True):
    """A snapshot from a character's history."""

    taken: str
    character: Raw


class PastPage(Stored, frozen=True):
    """A snapshot from a page's history."""

    taken: str
    page: Raw


class UnreadRecord(Stored, frozen=True):
    """A record that is damaged or from a newer release, carried byte for byte."""

    table_name: RecordTable = msgspec.field(name="drawer")
    id: str
    data: bytes
    version: int = 1


class DeskFile(Stored, frozen=True, kw_only=True):
    """Characters and fights are raw, in the file's version, since only their game can load them.

    In a file that has been read, the lists and the portraits wait on disk until they are used.
    """

    format: str
    version: int
    contents: Contents
    campaign: Campaign
    characters: Sequence[Raw] = ()
    fights: Sequence[Raw] = ()
    pages: Sequence[JournalPage] = ()
    relations: Sequence[Relation] = ()
    log: Sequence[LogEntry] = ()
    history: Sequence[Past] = ()
    page_history: Sequence[PastPage] = ()
    trash: Sequence[str] = ()
    unreadable: Sequence[UnreadRecord] = ()
    portraits: Mapping[str, bytes] = {}
    """With the pictures of pages, by hash."""


def desk_file_of(contents: Contents, campaign: Campaign, **parts: Any) -> DeskFile:
    """A file of the present version."""
    return DeskFile(
        format=FORMAT, version=DOCUMENT_VERSION, contents=contents, campaign=campaign, **parts
    )


def packing(desk_file: DeskFile) -> Job[Spool]:
    """A file whose records fit in memory, indented. It has no log, history or trash."""
    writer = DeskFileWriter(desk_file_of(desk_file.contents, desk_file.campaign), indented=True)
    for part in ("characters", "fights", "pages", "relations"):
        for record in getattr(desk_file, part):
            writer.add(part, record)
            yield None
    for hash, jpeg in desk_file.portraits.items():
        writer.add_portrait(hash, jpeg)
        yield None
    return writer.finish()


class DeskFileWriter:
    """Writes a file of any size, one record a line unless it is indented.

    Each part's records must come together.
    """

    def __init__(self, head: DeskFile, *, indented: bool = False) -> None:
        self._indent = b"  " if indented else b""
        self._spool = Spool(self._encoded(head).removesuffix(b"}").rstrip())
        self._part = ""
        self._closing = b""

    def _encoded(self, value: object) -> bytes:
        data = msgspec.json.encode(value)
        return msgspec.json.format(data) if self._indent else data

    def add(self, part: str, record: object) -> None:
        """Adds to the list that `DeskFile` calls `part`."""
        self._write(part, self._encoded(record), b"[", b"]")

    def add_portrait(self, hash: str, jpeg: bytes) -> None:
        line = msgspec.json.encode(hash) + b":" + msgspec.json.encode(jpeg)
        self._write("portraits", line, b"{", b"}")

    def finish(self) -> Spool:
        self._spool.append(self._closing + b"\n}\n")
        return self._spool

    def _write(self, part: str, line: bytes, opening: bytes, closing: bytes) -> None:
        if len(line) > MOST_MEGABYTES_IN_A_VALUE * MEGABYTE:
            raise too_large(tr("One record"), MOST_MEGABYTES_IN_A_VALUE)
        line = (b"\n" + line).replace(b"\n", b"\n" + 2 * self._indent)
        if part == self._part:
            self._spool.append(b"," + line)
            return
        heading = b",\n" + self._indent + msgspec.json.encode(part) + b":" + opening
        self._spool.append(self._closing + heading + line)
        self._part = part
        self._closing = b"\n" + self._indent + closing
