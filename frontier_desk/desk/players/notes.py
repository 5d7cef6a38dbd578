"""Secret passages in the text that users type on a sheet, wherever a game keeps it."""

from collections.abc import Mapping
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
    cleaned: S = _cleaned(stored)
    return cleaned


def _cleaned(value: Any) -> Any:
    if isinstance(value, str):
        return without_passages(value)
    if isinstance(value, msgspec.Struct):
        fields = {name: _cleaned(getattr(value, name)) for name in value.__struct_fields__}
        return msgspec.structs.replace(value, **fields)
    if isinstance(value, Mapping):
        return {key: _cleaned(part) for key, part in value.items()}
    if isinstance(value, tuple):
        return tuple(map(_cleaned, value))
    if isinstance(value, list):
        return list(map(_cleaned, value))
    return value


def public_emblem(character: Character) -> str:
    """It follows only what players are told of the character's name and concept."""
    concept = "" if character.cover_name else without_passages(character.concept)
    return emblem_of(character.but(name=without_passages(character.public_name), concept=concept))
