"""Where another program keeps each thing. The maps are in `resources/imports`.

A map's values are templates. In one, `{key}` is a value of the record, `{a|b}` the first that is
filled, `{a=1}` has a default, and `{a + b - c}` is a sum. If one is empty, so is the template.
"""

import re
from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

import msgspec
import tomli

from frontier_desk.paths import RESOURCES
from frontier_desk.tabletop.fields import Value
from frontier_desk.tabletop.importing.record import Container, Record, RecordRow, key_in
from frontier_desk.tabletop.stored import Stored

_SHARED = "shared.toml"
"""What all the maps in a game's folder have in common."""
_PART = re.compile(r"\{([^}=]*)(?:=([^}]*))?\}|<\w+>")
_NO_ROW: RecordRow = MappingProxyType({})


class ItemMap(Stored, frozen=True):
    """Something that becomes a pick, such as a merit."""

    kind: str
    name: str
    each: tuple[str, ...] = ()
    """Keys with wildcards. There is an item for each row that has one of them."""
    type: str = ""
    """Only Foundry's items of this type."""
    needs: str = ""
    """There is no item where this is empty or 0."""
    level: str = ""
    detail: str = ""
    summary: str = ""
    sort: str = ""
    """Words besides its name from which to guess what sort of thing it is."""
    fields: Mapping[str, str] = {}
    split: bool = False
    """The name lists several items."""


class Guess(Stored, frozen=True):
    """The fields that an unknown item starts with, if its name or its sort has one of the words."""

    kind: str
    words: str
    fields: Mapping[str, Value]


class FieldMap(Stored, frozen=True, kw_only=True):
    game: str
    program: str
    container: Container
    marks: tuple[str, ...]
    """Any one of these keys shows that the map fits."""
    system: str = ""
    """In a format that serves many games, the name of the one that the file is for."""
    systems: str = ""
    """A pattern for that name. A file that gives another is refused."""
    form: str = ""
    """The kind of sheet, for `Game.blank`."""
    name: str
    played: str = ""
    """If it is filled, the character is a player's."""
    dots: Mapping[str, tuple[str, int, int]] = {}
    """New keys for rows of tick boxes: the stem of their names, the first number and the last."""
    cells: Mapping[str, str | tuple[str, ...]] = {}
    """By the header of the spreadsheet column that reads each. Notes may come from several."""
    items: tuple[ItemMap, ...] = ()
    state: Mapping[str, str] = {}
    """Numbers that the game's own importer places, such as wounds."""
    derived: Mapping[str, str] = {}
    """By their label on the sheet. They are only compared with what is worked out."""
    ignored: tuple[str, ...] = ()
    """Patterns for the keys that are the other program's own business."""
    blanks: tuple[str, ...] = ()
    """What stands in an empty place."""
    spellings: Mapping[str, str] = {}
    """Our name for each of theirs, which is given in small letters without spaces."""
    kin: Mapping[str, tuple[str, ...]] = {}
    """For a kind of entry, the others that people list with it."""
    guesses: tuple[Guess, ...] = ()


@cache
def field_maps() -> list[FieldMap]:
    """Those of all the games. No game is loaded for them."""
    maps = []
    for shared_path in sorted((RESOURCES / "imports").glob(f"*/{_SHARED}")):
        shared = tomli.loads(shared_path.read_text("utf-8"))
        for path in sorted(set(shared_path.parent.glob("*.toml")) - {shared_path}):
            own = tomli.loads(path.read_text("utf-8"))
            maps.append(msgspec.convert(shared | own, FieldMap))
    return maps


def map_for(record: Record) -> FieldMap | None:
    for field_map in field_maps():
        if field_map.container == record.container and any(map(record.has, field_map.marks)):
            return field_map
    return None


def filled(template: str, record: Record, row: RecordRow = _NO_ROW) -> str:
    """A template's text for this record, in one of its rows."""
    values = []

    def value_of(part: re.Match[str]) -> str:
        if part[1] is None:
            return key_in(row, part[0])
        values.append(_value(part[1], record, row) or part[2] or "")
        return values[-1]

    text = _PART.sub(value_of, template)
    return text if all(values) else ""


def _value(keys: str, record: Record, row: RecordRow) -> str:
    if " + " in keys or " - " in keys:
        return _sum(keys, record, row)
    texts = (record.text(key_in(row, key)) for key in keys.split("|"))
    return next(filter(None, texts), "")


def _sum(keys: str, record: Record, row: RecordRow) -> str:
    """A term that is no number is given back as it is, for whoever reads it to refuse."""
    numbers = []
    for term in keys.replace(" - ", " + -").split(" + "):
        text = record.text(key_in(row, term.removeprefix("-")))
        number = whole(text)
        if number is not None:
            numbers.append(-number if term.startswith("-") else number)
        elif text:
            return text
    return str(sum(numbers)) if numbers else ""


def whole(text: str) -> int | None:
    """The number in `3`, `+3`, `$3.00` or `3"`."""
    found = re.fullmatch(r"\$? *([+-]?[0-9]{1,6})(?:\.0+)?[\"”+]?", text)
    return int(found[1]) if found else None
