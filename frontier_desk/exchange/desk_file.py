"""The versioned JSON file that carries characters, a campaign or its rules to another machine."""

import io
import logging
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

import msgspec

from frontier_desk.exchange.files import decoded, read_file
from frontier_desk.tabletop.campaign import Campaign, JournalPage, LogEntry, Relation
from frontier_desk.tabletop.loading import DOCUMENT_VERSION, Damaged, load
from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.rules.entries import Entry, Table
from frontier_desk.tabletop.stored import Stored
from frontier_desk.tabletop.upgrades import CAMPAIGN, LOG_ENTRY, PAGE, RELATION

FORMAT = "frontier-desk"
ATTACHMENT = "frontier-desk.json"
MOST_MEGABYTES = 500

Document = dict[str, Any]
Contents = Literal["characters", "campaign", "rules"]


class Past(Stored, frozen=True):
    """A snapshot from a character's history."""

    taken: str
    character: Document


class UnreadRecord(Stored, frozen=True):
    """A record that did not load, carried byte for byte."""

    drawer: Literal["campaigns", "characters", "fights", "pages", "relations", "rolls"]
    id: str
    data: bytes
    version: int = 1


class DeskFile(Stored, frozen=True, kw_only=True):
    format: str
    version: int
    contents: Contents
    campaign: Campaign
    characters: tuple[Document, ...] = ()
    fights: tuple[Document, ...] = ()
    pages: tuple[JournalPage, ...] = ()
    relations: tuple[Relation, ...] = ()
    log: tuple[LogEntry, ...] = ()
    history: tuple[Past, ...] = ()
    trash: tuple[str, ...] = ()
    unreadable: tuple[UnreadRecord, ...] = ()
    portraits: Mapping[str, bytes] = {}


def desk_file_of(contents: Contents, campaign: Campaign, **parts: Any) -> DeskFile:
    return DeskFile(
        format=FORMAT, version=DOCUMENT_VERSION, contents=contents, campaign=campaign, **parts
    )


def pack(desk_file: DeskFile) -> bytes:
    return msgspec.json.format(msgspec.json.encode(desk_file)) + b"\n"


def read_desk_file(path: Path) -> DeskFile:
    """From a JSON file, or from the attachment of a printed sheet."""
    data = read_file(path, MOST_MEGABYTES)
    if path.suffix.lower() == ".pdf":
        data = _attachment(path.name, data)
    return unpack(path.name, data)


def unpack(name: str, data: bytes) -> DeskFile:
    try:
        plain = msgspec.json.decode(decoded(name, data))
        if not isinstance(plain, dict) or plain.get("format") != FORMAT:
            raise Refusal(say("{name} is not a Frontier Desk file.", name=name))
        if isinstance(plain.get("version"), int) and plain["version"] > DOCUMENT_VERSION:
            raise Refusal(
                say("{name} is from a newer Frontier Desk. Update to open it.", name=name)
            )
        _blame_amendments(name, plain)
        return msgspec.convert(plain | _shared_documents(plain), DeskFile)
    except Damaged as error:
        raise damaged(name, error.reason) from error
    except (msgspec.MsgspecError, RecursionError) as error:
        raise damaged(name, error) from error


def _shared_documents(plain: Document) -> Document:
    """Loads all but the characters and fights, which wait for their game."""
    version = msgspec.convert(plain.get("version"), int)
    loaded: Document = {"campaign": load(plain.get("campaign", {}), CAMPAIGN, version)}
    kinds: dict[str, Any] = {"pages": PAGE, "relations": RELATION, "log": LOG_ENTRY}
    for part, kind in kinds.items():
        records = msgspec.convert(plain.get(part, []), list[Document])
        loaded[part] = [load(record, kind, version) for record in records]
    return loaded


def damaged(name: str, reason: object) -> Refusal:
    return Refusal(say("{name} is damaged: {reason}", name=name, reason=str(reason)[:200]))


def _blame_amendments(name: str, plain: Document) -> None:
    """Checks entries and tables one by one, since msgspec's path leaves their ids out."""
    match plain:
        case {"campaign": {"amendments": dict(amendments)}}:
            for key, kind in (("entries", Entry), ("tables", Table)):
                for id, item in msgspec.convert(amendments.get(key, {}), Document).items():
                    try:
                        msgspec.convert(item, kind)
                    except msgspec.ValidationError as error:
                        raise damaged(name, f"“{id}”: {error}") from error


def _attachment(name: str, data: bytes) -> bytes:
    import pypdf

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        attached = pypdf.PdfReader(io.BytesIO(data)).attachments.get(ATTACHMENT)
    except Exception as error:  # A broken PDF raises nearly anything.
        raise damaged(name, error) from error
    if not attached:
        raise Refusal(
            say(
                "{name} carries no character. Ask for the PDF as Frontier Desk saved it.", name=name
            )
        )
    return attached[0]
