"""Values to rows and back."""

from functools import cache, lru_cache
from typing import Any

import msgspec

from frontier_desk.library.rows import DOCUMENT_VERSION, Row, Snapshot, TableName
from frontier_desk.tabletop.campaign import Campaign, JournalPage, LogEntry, Relation
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.fight.state import Fight
from frontier_desk.tabletop.messages import Refusal, say

Document = Campaign | Character | Fight | JournalPage | Relation | LogEntry

_TABLE_NAMES: dict[type, TableName] = {
    Campaign: "campaigns",
    Character: "characters",
    Fight: "fights",
    JournalPage: "pages",
    Relation: "relations",
    LogEntry: "rolls",
}


class Unreadable(Refusal):
    """A row that did not load whole. It is never saved over."""


def table_name_of(document: Document) -> TableName:
    return next(
        table_name for kind, table_name in _TABLE_NAMES.items() if isinstance(document, kind)
    )


def encode(document: Document) -> bytes:
    """Refuses a value that would not load again, such as a number past its bounds."""
    try:
        data = msgspec.json.encode(document)
        _decoder(type(document)).decode(data)
    except UnicodeError as error:
        raise Refusal(say("A name there is not valid Unicode text.")) from error
    except msgspec.ValidationError as error:
        raise Refusal(say("That is past a limit: {reason}", reason=str(error))) from error
    return data


@cache
def _decoder(kind: Any) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(kind)


@lru_cache(maxsize=200)
def _decoded(kind: Any, document: bytes) -> Any:
    """Values are immutable, so every step of a fight can share those that have not changed."""
    return _decoder(kind).decode(document)


def decode(row: Row | Snapshot, kind: Any) -> Any:
    if row.version > DOCUMENT_VERSION:
        raise Unreadable(say("This was saved by a newer Frontier Desk."))
    try:
        return _decoded(kind, row.document)
    except (msgspec.MsgspecError, UnicodeError, TypeError) as error:
        raise Unreadable(say("This record is damaged: {reason}", reason=str(error))) from error


def plain(document: Document) -> dict[str, Any]:
    result: dict[str, Any] = msgspec.to_builtins(document)
    return result
