"""The one way in for stored data: upgrade it to the present version, then decode it."""

from collections.abc import Callable
from functools import cache
from typing import Any, Generic, TypeVar

import msgspec

from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, say

DOCUMENT_VERSION = 2
"""Of everything that this release writes, in the library and in files alike."""

T = TypeVar("T")

Raw = dict[str, Any]
"""A document as plain JSON values. A field that had its default is absent."""

Upgrade = Callable[[Raw, int], None]
"""Changes a raw document in place, from the version given to the next one."""


class Unreadable(Refusal):
    """Stored data that did not load whole. It is never saved over."""


class Newer(Unreadable):
    """Stored data that only a later release can load."""

    def __init__(self) -> None:
        super().__init__(say("This was saved by a newer Frontier Desk."))


class Damaged(Unreadable):
    """Stored data that is not what its version promises."""

    def __init__(self, reason: str) -> None:
        super().__init__(say("This record is damaged: {reason}", reason=reason))
        self.reason = reason


@immutable
class DocumentKind(Generic[T]):
    """A stored type, with the upgrades that its older documents need."""

    type: type[T]
    upgrades: tuple[Upgrade, ...]


def load(raw: bytes | Raw, kind: DocumentKind[T], version: int) -> T:
    """The value of a document that was stored under `version`. `raw` is left as it is."""
    try:
        if version > DOCUMENT_VERSION:
            raise Newer
        if isinstance(raw, dict):
            raw = msgspec.json.encode(raw)
        if version < DOCUMENT_VERSION:
            raw = _upgraded(raw, kind, version)
        document: T = _decoder(kind).decode(raw)
    except (msgspec.MsgspecError, UnicodeError, TypeError, RecursionError) as error:
        raise Damaged(str(error)) from error
    return document


def _upgraded(data: bytes, kind: DocumentKind[Any], version: int) -> bytes:
    if version < 1:
        raise Damaged(f"there is no version {version}")
    raw = msgspec.json.decode(data, type=Raw)
    try:
        for older in range(version, DOCUMENT_VERSION):
            for upgrade in kind.upgrades:
                upgrade(raw, older)
    except (AttributeError, LookupError, ValueError) as error:
        # An upgrade may take the old shape for granted; a document without it is damaged.
        raise Damaged(repr(error)) from error
    return msgspec.json.encode(raw)


@cache
def _decoder(kind: DocumentKind[Any]) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(kind.type)
