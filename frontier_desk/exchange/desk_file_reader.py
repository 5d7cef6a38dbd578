"""Reading a Frontier Desk file of any size, or the one that a printed sheet carries."""

import io
import json
import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TextIO

import msgspec

from frontier_desk.exchange.desk_file import (
    ATTACHMENT,
    BACKUP_SUFFIX,
    FORMAT,
    DeskFile,
    Past,
    PastPage,
    UnreadRecord,
)
from frontier_desk.exchange.files import MEGABYTE, damaged, decode, opened, read_file
from frontier_desk.exchange.json_stream import BadJson, CutShort, JsonStream
from frontier_desk.exchange.sources import Source
from frontier_desk.exchange.spool import SpooledDict, SpooledList
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.loading import DOCUMENT_VERSION, Damaged, DocumentKind, Raw, load
from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.rules.entries import Entry, Table
from frontier_desk.tabletop.upgrades import CAMPAIGN, LOG_ENTRY, PAGE, RELATION

SUFFIXES = (BACKUP_SUFFIX, ".json", ".pdf")
MOST_PDF_MEGABYTES = 500

_PDF_MARK = b"%PDF-"
_START = 4096
_MOST_MEGABYTES_READ_WHOLE = 5
_LISTS: dict[str, Any] = {
    "characters": Raw,
    "fights": Raw,
    "pages": PAGE,
    "relations": RELATION,
    "log": LOG_ENTRY,
    "history": Past,
    "page_history": PastPage,
    "unreadable": UnreadRecord,
}
"""The parts that can be long, and what each holds."""


def is_desk_file(source: Source) -> bool:
    """Any PDF may be one, since what it carries is not at its start."""
    is_our_json = source.first_words.startswith("{") and f'"{FORMAT}"' in source.first_words
    return is_our_json or source.start.startswith(_PDF_MARK)


def reading_pasted(source: Source) -> Job[DeskFile]:
    return _Reader(source.name).reading(io.StringIO(source.pasted), len(source.pasted))


def reading_desk_file(path: Path) -> Job[DeskFile]:
    """Reads to the last bracket. A record in a list is only checked when it is used."""
    name = path.name
    with opened(path) as file:
        start = file.read(_START)
        size = path.stat().st_size
        if start.startswith(_PDF_MARK):
            data = _attachment(name, read_file(path, MOST_PDF_MEGABYTES))
        elif size <= _MOST_MEGABYTES_READ_WHOLE * MEGABYTE:
            data = start + file.read(size)
        else:
            file.seek(0)
            with io.TextIOWrapper(file, json.detect_encoding(start)) as text:
                return (yield from _Reader(name).reading(text, size))
    return (yield from _Reader(name).reading(io.StringIO(decode(name, data).text), len(data)))


class _Reader:
    """Sets the long parts aside, since a file saved again may give its version after them."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._head: Raw = {}
        self._parts: dict[str, Any] = {}
        self._version = 0

    def reading(self, text: TextIO, size: int) -> Job[DeskFile]:
        stream = JsonStream(text)
        try:
            if not stream.peek():
                raise Refusal(say("{name} is empty.", name=self._name))
            if stream.peek() != "{":
                raise self._not_ours()
            for key in stream.walk_object():
                for _ in self._reading_part(stream, key):
                    yield stream.characters_read / size
            stream.end()
            return self._desk_file()
        except CutShort as error:
            message = say(
                "{name} is damaged: it was cut short. Copy it again from where it came.",
                name=self._name,
            )
            raise Refusal(message) from error
        except (BadJson, msgspec.MsgspecError, UnicodeError, RecursionError) as error:
            raise damaged(self._name, error) from error

    def _reading_part(self, stream: JsonStream, key: str) -> Job[None]:
        if key in _LISTS and stream.peek() == "[":
            records = SpooledList(self._decoder(key, _LISTS[key]))
            self._parts[key] = records
            for record in stream.walk_array():
                records.add(record)
                yield None
        elif key == "portraits" and stream.peek() == "{":
            portraits = SpooledDict(self._decoder(key, bytes))
            self._parts[key] = portraits
            for hash in stream.walk_object():
                portraits.add(hash, stream.value())
                yield None
        else:
            self._head[key] = msgspec.json.decode(stream.value())
            yield None

    def _decoder(self, part: str, kind: Any) -> Callable[[bytes], Any]:
        return partial(self._decode, part, kind)

    def _decode(self, part: str, kind: Any, data: bytes) -> Any:
        try:
            if isinstance(kind, DocumentKind):
                return load(data, kind, self._version)
            return msgspec.json.decode(data, type=kind)
        except Damaged as error:
            raise damaged(self._name, f"{part}: {error.reason}") from error
        except (msgspec.MsgspecError, RecursionError) as error:
            raise damaged(self._name, f"{part}: {error}") from error

    def _desk_file(self) -> DeskFile:
        if self._head.get("format") != FORMAT:
            raise self._not_ours()
        version = self._head.get("version")
        if type(version) is not int:
            raise damaged(self._name, "its version is not a whole number")
        if version > DOCUMENT_VERSION:
            raise Refusal(
                say("{name} is from a newer Frontier Desk. Update to open it.", name=self._name)
            )
        self._version = version
        raw = msgspec.convert(self._head.get("campaign", {}), Raw)
        try:
            campaign = load(raw, CAMPAIGN, version)
        except Damaged as error:
            raise damaged(self._name, _faulty_rule(raw) or f"campaign: {error.reason}") from error
        head = msgspec.convert(self._head | {"campaign": campaign}, DeskFile)
        return head.but(**self._parts)

    def _not_ours(self) -> Refusal:
        return Refusal(say("{name} is not a Frontier Desk file.", name=self._name))


def _faulty_rule(campaign: Raw) -> str:
    """Names the entry or table at fault, if one is, since msgspec's path leaves its id out."""
    amendments = msgspec.convert(campaign.get("amendments", {}), Raw)
    for key, kind in (("entries", Entry), ("tables", Table)):
        for id, rule in msgspec.convert(amendments.get(key, {}), Raw).items():
            try:
                msgspec.convert(rule, kind)
            except msgspec.ValidationError as error:
                return f"“{id}”: {error}"
    return ""


def _attachment(name: str, pdf: bytes) -> bytes:
    import pypdf

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        attached = pypdf.PdfReader(io.BytesIO(pdf)).attachments.get(ATTACHMENT)
    except (pypdf.errors.FileNotDecryptedError, pypdf.errors.DependencyError) as error:
        message = say(
            "{name} is locked with a password. Ask for the PDF as Frontier Desk saved it.",
            name=name,
        )
        raise Refusal(message) from error
    except Exception as error:  # A broken PDF raises nearly anything.
        raise damaged(name, error) from error
    if not attached:
        message = say(
            "{name} carries no character. Ask for the PDF as Frontier Desk saved it.", name=name
        )
        raise Refusal(message)
    return attached[0]
