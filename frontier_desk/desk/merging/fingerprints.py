"""A checksum for each value of a character: enough to tell what has changed, but not from what."""

from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from typing import Any

import msgspec

from frontier_desk.desk.merging.paths import Path, checksum, comparable, has_parts, parts_of
from frontier_desk.desk.players.copies import private_fields
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.rules.entries import Entry

Fingerprint = Mapping[str, str]
"""Checksums of values, by the checksums of their paths. A field at its default has none."""

UNKNOWN = "?"
"""In place of a checksum, where a file left the value out or nothing is known of it."""


@lru_cache(maxsize=4096)
def key_of(path: Path) -> str:
    return checksum(path)


def fingerprint_of(scene: Scene[Any]) -> dict[str, str]:
    """A member stands for all of its sheet, so that dismissing it clashes with editing it."""
    character = comparable(scene)
    found: dict[str, str] = {}
    _add(found, character, (), game_of(scene).whole_fields)
    for id in character.members:
        member = scene.member(id).changed(members=())
        found[key_of(("members", id))] = checksum(without_secrets(fingerprint_of(member), member))
    del found[key_of(())]
    found.pop(key_of(("members",)), None)
    return found


def _add(found: dict[str, str], value: Any, path: Path, whole_fields: Collection[str]) -> str:
    """Adds the checksums of a value and its parts, and gives the value's."""
    if isinstance(value, Entry) and value.origin != "yours":
        # House rules and new releases change a shipped entry without anyone editing the sheet.
        total = checksum(value.id)
    elif has_parts(value, path, whole_fields):
        kind: Any = type(value)
        defaults = _defaults_of(kind)
        checksums = {}
        for key, part in parts_of(value).items():
            if key not in defaults or part != defaults[key]:
                checksums[key_of((key,))] = _add(found, part, (*path, key), whole_fields)
        total = checksum(checksums)
    else:
        total = checksum(value)
    found[key_of(path)] = total
    return total


@cache
def _defaults_of(kind: type) -> Mapping[str, Any]:
    if not issubclass(kind, msgspec.Struct):
        return {}
    defaults = {}
    for field in msgspec.structs.fields(kind):
        has_factory = field.default_factory is not msgspec.NODEFAULT
        defaults[field.name] = field.default_factory() if has_factory else field.default
    return defaults


def secret_keys(scene: Scene[Any]) -> list[str]:
    """The keys of the fields that a file without secrets leaves out of this character."""
    return [key_of((name,)) for name in private_fields(game_of(scene), scene.character)]


def without_secrets(fingerprint: Fingerprint, scene: Scene[Any]) -> dict[str, str]:
    """It does not even say whether there are any."""
    return {**fingerprint, **dict.fromkeys(secret_keys(scene), UNKNOWN)}


def agree(one: Fingerprint, other: Fingerprint) -> bool:
    """Whether they are the same wherever both are known."""
    for key in one.keys() | other.keys():
        checksums = one.get(key), other.get(key)
        if checksums[0] != checksums[1] and UNKNOWN not in checksums:
            return False
    return True


def as_text(fingerprint: Fingerprint) -> str:
    """One line, since a file would otherwise be mostly checksums."""
    return " ".join(f"{key}:{fingerprint[key]}" for key in sorted(fingerprint))


def from_text(text: str) -> dict[str, str]:
    pairs = (word.partition(":") for word in text.split())
    return {key: value for key, _, value in pairs}
