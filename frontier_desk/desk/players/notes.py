"""Secret passages in the text that users type on a sheet, wherever a game keeps it."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import msgspec

from frontier_desk.exchange.prose.passages import may_have_passages, without_passages
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.emblems import emblem_of

S = TypeVar("S", bound=msgspec.Struct)


def without_secret_passages(stored: S) -> S:
    """A copy with no secret passage in its notes, in a pick's own text or in any other text."""
    if not may_have_passages(msgspec.json.encode(stored).decode()):
        return stored
    return with_texts(stored, without_passages)


def with_texts(stored: S, change: Callable[[str], str]) -> S:
    """A copy with every text in it changed, however deep."""

    def changed(value: Any) -> Any:
        if isinstance(value, str):
            return change(value)
        if isinstance(value, msgspec.Struct):
            fields = {name: changed(getattr(value, name)) for name in value.__struct_fields__}
            return msgspec.structs.replace(value, **fields)
        if isinstance(value, Mapping):
            return {key: changed(part) for key, part in value.items()}
        if isinstance(value, tuple):
            return tuple(map(changed, value))
        if isinstance(value, list):
            return list(map(changed, value))
        return value

    copy: S = changed(stored)
    return copy


def public_emblem(character: Character) -> str:
    """It follows only what players are told of the character's name and concept."""
    concept = "" if character.cover_name else without_passages(character.concept)
    return emblem_of(character.but(name=without_passages(character.public_name), concept=concept))
