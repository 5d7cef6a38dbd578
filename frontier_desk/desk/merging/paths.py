"""Walks any stored character, so that a new field is compared without being named here."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from hashlib import blake2b
from typing import Any, NamedTuple

import msgspec

from frontier_desk.desk.documents import by_lineage
from frontier_desk.tabletop.character.character import Character, Held, LedgerLine, Pick
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.messages import Message
from frontier_desk.tabletop.rules.entries import Entry

Path = tuple[str, ...]
"""Field names, mapping keys and keys of list items, from the character down to one value."""

ABSENT: Any = msgspec.UNSET
"""The value at a path that a character does not have."""

_BOOKKEEPING = ("id", "refunded", "exchanges", "mending", "note_checksum")
_INDIVISIBLE = (Entry, LedgerLine, Message)


class Change(NamedTuple):
    """One value that differs between two copies."""

    path: Path
    mine: Any
    theirs: Any

    @property
    def their_path(self) -> Path:
        """Differs from `path` where one pick stands in place of another."""
        return ("picks", self.theirs.id) if isinstance(self.theirs, Pick) else self.path


def comparable(scene: Scene[Any]) -> Character:
    """The character without what can differ between two copies whose sheets are the same."""
    character: Character = scene.character
    fields: dict[str, Any] = {}
    for name, value in parts_of(character).items():
        if isinstance(value, Mapping):
            fields[name] = {key: count for key, count in value.items() if count != 0}
    blanks = {id: rating.blank for id, rating in scene.rules.ratings.items()}
    fields["ratings"] = {id: n for id, n in character.ratings.items() if n != blanks.get(id)}
    fields["picks"] = tuple(_comparable_pick(scene, held) for held in scene.everything_held)
    present = scene.members.keys() - scene.trashed
    fields["members"] = tuple(id for id in character.members if id in present)
    return character.but(**fields, extra=False, visibility=character.own_visibility)


def _comparable_pick(scene: Scene[Any], held: Held) -> Pick:
    """A gun that has been reloaded is the same as one that was never fired."""
    usual: dict[str, Any] = dict.fromkeys(game_of(scene).used_up_fields, 0)
    kind = scene.rules.kinds.get(held.entry.kind)
    for field in kind.fields if kind else ():
        is_words = field.kind in ("text", "choice")
        usual[field.id] = "" if is_words and field.default is None else field.default
    usual |= held.entry.fields
    own = {id: value for id, value in held.pick.fields.items() if value != usual.get(id)}
    return held.pick.but(entry=held.entry, fields=own)


def parts_of(value: Any) -> dict[str, Any]:
    """The fields of a struct, or the items of a mapping or a list, each under its key."""
    if isinstance(value, msgspec.Struct):
        names = value.__struct_fields__
        return {name: getattr(value, name) for name in names if name not in _BOOKKEEPING}
    if isinstance(value, Mapping):
        return dict(value)
    parts = {}
    repeats = Counter[str]()
    for item in value:
        key = _key_of(item)
        repeats[key] += 1
        parts[key if repeats[key] == 1 else f"{key}#{repeats[key]}"] = item
    return parts


def _key_of(item: Any) -> str:
    """An item without an id is known by what it says."""
    if isinstance(item, str):
        return item
    return getattr(item, "id", None) or checksum(item)


def has_parts(value: Any, path: Path, whole_fields: Collection[str]) -> bool:
    """Whether a value is merged part by part. In a list of numbers, the places matter."""
    if isinstance(value, _INDIVISIBLE) or (len(path) == 1 and path[0] in whole_fields):
        return False
    if isinstance(value, tuple):
        return not any(isinstance(item, int | float) for item in value)
    return isinstance(value, msgspec.Struct | Mapping)


def checksum(value: Any) -> str:
    """Eight letters and digits, which are the same for a copy of the value under other ids."""
    data = msgspec.json.encode(value, order="deterministic")
    return blake2b(by_lineage(data), digest_size=4).hexdigest()


def changes_between(mine: Scene[Any], theirs: Scene[Any]) -> list[Change]:
    """The smallest values that differ. What only one side has is a single change."""
    game = game_of(mine)
    found = list(_changes(comparable(mine), comparable(theirs), game.whole_fields, ()))
    for kind in game.single_kinds:
        only_mine = [each for each in found if _is_pick_of(kind, each.mine)]
        only_theirs = [each for each in found if _is_pick_of(kind, each.theirs)]
        if len(only_mine) == len(only_theirs) == 1:
            found.remove(only_theirs[0])
            found[found.index(only_mine[0])] = only_mine[0]._replace(theirs=only_theirs[0].theirs)
    return found


def _is_pick_of(kind: str, value: Any) -> bool:
    return isinstance(value, Pick) and value.entry.kind == kind


def _changes(mine: Any, theirs: Any, whole_fields: Collection[str], path: Path) -> Iterator[Change]:
    if mine == theirs:
        return
    divisible = has_parts(mine, path, whole_fields) and has_parts(theirs, path, whole_fields)
    if not divisible or type(mine) is not type(theirs):
        yield Change(path, mine, theirs)
        return
    my_parts = parts_of(mine)
    their_parts = parts_of(theirs)
    for key in my_parts | their_parts:
        my_part = my_parts.get(key, ABSENT)
        their_part = their_parts.get(key, ABSENT)
        yield from _changes(my_part, their_part, whole_fields, (*path, key))


def replaced(value: Any, replacements: Mapping[Path, Any]) -> Any:
    """A copy with new values at some paths. `ABSENT` removes an item."""
    if () in replacements:
        return replacements[()]
    by_key: dict[str, dict[Path, Any]] = {}
    for path, new in replacements.items():
        by_key.setdefault(path[0], {})[path[1:]] = new
    parts = parts_of(value)
    for key, below in by_key.items():
        parts[key] = replaced(parts.get(key), below)
    parts = {key: part for key, part in parts.items() if part is not ABSENT}
    if isinstance(value, msgspec.Struct):
        return msgspec.structs.replace(value, **parts)
    return parts if isinstance(value, Mapping) else tuple(parts.values())
