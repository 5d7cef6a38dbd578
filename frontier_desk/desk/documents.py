"""Values to rows and back."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, TypeVar

import msgspec

from frontier_desk.library.rows import Row, Snapshot, TableName
from frontier_desk.tabletop.campaign import Campaign, JournalPage, LogEntry, Relation
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.fight.state import AnyFight, Fight
from frontier_desk.tabletop.game import Game
from frontier_desk.tabletop.loading import Damaged, DocumentKind, Raw, load
from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.stored import LINEAGE_LENGTH, lineage_of, new_id
from frontier_desk.tabletop.upgrades import CAMPAIGN, LOG_ENTRY, PAGE, RELATION

Document = Campaign | Character | AnyFight | JournalPage | Relation | LogEntry
D = TypeVar("D", bound=Document)
T = TypeVar("T")

ID = re.compile(rb"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_HASH = re.compile(rb'[":]([0-9a-f]{64})(?![0-9a-f])')

_TABLE_NAMES: dict[type, TableName] = {
    Campaign: "campaigns",
    Character: "characters",
    Fight: "fights",
    JournalPage: "pages",
    Relation: "relations",
    LogEntry: "rolls",
}


def table_name_of(document: Document) -> TableName:
    return next(name for kind, name in _TABLE_NAMES.items() if isinstance(document, kind))


def kinds_of(game: Game[Any]) -> dict[TableName, DocumentKind[Any]]:
    """What each table holds, for a campaign of this game."""
    return {
        "campaigns": CAMPAIGN,
        "characters": game.character_kind,
        "fights": game.fight_kind,
        "pages": PAGE,
        "relations": RELATION,
        "rolls": LOG_ENTRY,
    }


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


# Values are immutable, so every step of a fight can share those that have not changed.
_load_again = lru_cache(maxsize=200)(load)
# A journal is read whole, again and again.
_load_page_again = lru_cache(maxsize=12_000)(load)


def decode(row: Row | Snapshot, kind: DocumentKind[T]) -> T:
    """The row's value, whichever version it was stored under."""
    if not isinstance(row.version, int):
        raise Damaged("its version is not a number")
    loading = _load_page_again if kind is PAGE else _load_again
    document: T = loading(row.document, kind, row.version)
    return document


def plain(document: Document) -> Raw:
    """The document as JSON values, in the present version."""
    raw: Raw = msgspec.to_builtins(document)
    return raw


def attachment_hashes(data: bytes) -> set[str]:
    """The attachments that a record may refer to, even if it cannot be read."""
    return {found.decode() for found in _HASH.findall(data)}


def id_for_copy(id: str) -> str:
    """A new id of the same lineage, by which a file for the original finds the copy too."""
    return new_id()[:-LINEAGE_LENGTH] + lineage_of(id)


def by_lineage(data: bytes) -> bytes:
    """With each id cut down to its lineage, so that a copy reads like its original."""
    return ID.sub(lambda found: found[0][-LINEAGE_LENGTH:], data)


def replace_ids(data: bytes, ids: Mapping[str, str]) -> bytes:
    """Replaces ids wherever they stand: in members, links, turn orders and hands of cards."""

    def replacement(found: re.Match[bytes]) -> bytes:
        old = found[0].decode()
        return ids.get(old, old).encode()

    return ID.sub(replacement, data)


def with_ids(document: D, ids: Mapping[str, str]) -> D:
    """A copy in which each of `ids`, its own among them, is replaced."""
    kind: Any = type(document)
    copy: D = _decoder(kind).decode(replace_ids(encode(document), ids))
    return copy
