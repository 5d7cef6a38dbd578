"""The merits, weapons and the like that a record lists, and the picks that they become."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import field, replace

from frontier_desk.tabletop.character.columns import find_entry, split_item
from frontier_desk.tabletop.fields import Field, Value
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.importing.field_maps import FieldMap, ItemMap, filled, whole
from frontier_desk.tabletop.importing.record import Record, RecordRow, key_in
from frontier_desk.tabletop.messages import Refusal, folded, say, squeezed
from frontier_desk.tabletop.rules.entries import Entry
from frontier_desk.tabletop.rules.rulebook import Rules

MOST_ITEMS = 500
LONGEST_NAME = 80
_LISTED = re.compile(r"(?:[^,;\n(]|\([^()\n]*\)|\()+")


@immutable
class Item:
    """All of it is text as the file has it."""

    kind: str
    name: str
    level: str = ""
    detail: str = ""
    summary: str = ""
    sort: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)

    @property
    def in_full(self) -> str:
        """All that is known of it but its name."""
        fields = [f"{id} {text}" for id, text in self.fields.items()]
        return ", ".join(filter(None, [self.detail, self.level, *fields, self.summary]))


def too_many_items() -> Refusal:
    return Refusal(say("It lists over {most} things.", most=MOST_ITEMS))


def listed(text: str) -> list[str]:
    """What stands between commas, semicolons and line ends, outside brackets."""
    if sum(map(text.count, ",;\n")) > MOST_ITEMS:
        raise too_many_items()
    parts = (part.strip(" \t\r*•-") for part in _LISTED.findall(text))
    return [part for part in parts if part]


def items_in(record: Record, field_map: FieldMap) -> Iterator[Item]:
    for item_map in field_map.items:
        for row, start in _rows(record, item_map):
            name = filled(item_map.name, record, row)
            is_absent = item_map.needs and filled(item_map.needs, record, row) in ("", "0")
            if is_absent or not name:
                continue
            record.give_title(start, name)
            item = _item(record, item_map, row, name)
            for each in listed(name) if item_map.split else [name]:
                if each.lower() not in field_map.blanks:
                    yield replace(item, name=each)


def _rows(record: Record, item_map: ItemMap) -> list[tuple[RecordRow, str]]:
    """Each with what its keys begin with. A row that an earlier map has read is passed over."""
    if item_map.type:
        rows = record.rows("items.<n>.type")
        typed = [row for row in rows if _is_of_type(record, row, item_map.type)]
        return [(row, key_in(row, "items.<n>")) for row in typed]
    if not item_map.each:
        return [({}, "")]
    found = {}
    for pattern in item_map.each:
        start = pattern[: pattern.rindex(">") + 1]
        for row in record.rows(pattern):
            if not record.was_read(key_in(row, pattern)):
                found[tuple(row.values())] = row, key_in(row, start)
    return list(found.values())


def _is_of_type(record: Record, row: RecordRow, type: str) -> bool:
    return record.text(key_in(row, "items.<n>.type")).lower() in type.lower().split("|")


def _item(record: Record, item_map: ItemMap, row: RecordRow, name: str) -> Item:
    fields = {id: filled(template, record, row) for id, template in item_map.fields.items()}
    return Item(
        kind=item_map.kind,
        name=name,
        level=filled(item_map.level, record, row),
        detail=filled(item_map.detail, record, row),
        summary=filled(item_map.summary, record, row),
        sort=filled(item_map.sort, record, row),
        fields={id: text for id, text in fields.items() if text},
    )


def known_entry(rules: Rules, field_map: FieldMap, item: Item) -> tuple[Entry, Item] | None:
    """The entry that it names, and the item with any detail and level moved out of its name."""
    kinds = [item.kind, *field_map.kin.get(item.kind, ())]
    name, level = split_item(item.name)
    readings = [(item.name, item.level)]
    if level is not None:
        # A name may end in a number, as Winchester '73 does, but a detail may not.
        readings.insert(0 if ":" in name else 1, (name, item.level or str(level)))
    for typed, typed_level in readings:
        if found := find_entry(rules, kinds, field_map.spellings.get(squeezed(typed), typed)):
            entry, detail = found
            return entry, replace(item, level=typed_level, detail=item.detail or detail)
    return None


def own_entry(rules: Rules, field_map: FieldMap, item: Item) -> Entry:
    """An entry for what the rules lack. It lives in the character's pick, not in the campaign."""
    levels = [max(entry.levels) for entry in rules.offered(item.kind)]
    return Entry(
        id=f"own-{item.kind}-{squeezed(item.name)}",
        kind=item.kind,
        name=item.name,
        origin="yours",
        summary=item.summary,
        levels=tuple(range(1, max([1, *levels]) + 1)),
        fields=_guessed_fields(field_map, item),
    )


def _guessed_fields(field_map: FieldMap, item: Item) -> Mapping[str, Value]:
    words = folded(f"{item.name} {item.sort}")
    for guess in field_map.guesses:
        if guess.kind == item.kind and re.search(guess.words, words):
            return guess.fields
    return {}


def field_value(field: Field, text: str, spellings: Mapping[str, str]) -> Value | None:
    """None if the field cannot take it."""
    if field.kind == "choice":
        text = spellings.get(squeezed(text), text)
    elif field.kind == "number" and whole(text) is not None:
        text = str(whole(text))
    try:
        return field.read(text)
    except Refusal:
        return None
