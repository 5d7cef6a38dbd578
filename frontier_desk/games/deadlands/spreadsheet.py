"""The columns of a spreadsheet of heroes."""

import re
from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.games.deadlands.arcane import dominion, harrowed
from frontier_desk.games.deadlands.character import Hero, Sheet, is_harrowed, traits
from frontier_desk.games.deadlands.core.dice import at_step, size_of, step_of
from frontier_desk.games.deadlands.core.traits import (
    concentrations,
    meanings,
    natural_dice,
    split,
    stored_concentrations,
    with_dice,
)
from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.character.columns import (
    Column,
    pick_column,
    rating_column,
    read_level,
    read_pick,
    write_pick,
)
from frontier_desk.tabletop.dice.die_traits import read_die_trait
from frontier_desk.tabletop.fields import Field, Value, flag, number
from frontier_desk.tabletop.messages import Refusal, english, say, squeezed
from frontier_desk.tabletop.rules.entries import Entry, Rating
from frontier_desk.tabletop.rules.rulebook import Rules

_MARKED = re.compile(r"(.*\S)\s*\[([^][]*)\]", re.DOTALL)
_PLAY_STATE = {
    "favor": [flag("unfavored", say("Unfavored"))],
    "gizmo": [number("blueprint", say("A blueprint"), None, 0, 99)],
    "armor": [flag("packed", say("Packed away"))],
}


def _trait_column(trait: Rating) -> Column[Hero]:
    def read(sheet: Sheet, typed: str) -> Sheet:
        dice = read_die_trait(typed, trait.name, trait.most)
        step = step_of(size_of(dice))
        if step > trait.most or at_step(dice.dice, step) != dice:
            raise Refusal(
                say("Only a d12 takes a bonus, in steps of 2: not “{typed}”.", typed=typed[:40])
            )
        return with_dice(sheet, trait.id, dice)

    return Column(english(trait.name), read, lambda sheet: [natural_dice(sheet, trait.id).code])


def with_aptitude(sheet: Sheet, pick: Pick) -> Sheet:
    """Sets the level of an Aptitude that is there, or adds it."""
    pick = pick.but(detail=stored_concentrations(pick.entry, pick.detail))
    wanted = meanings(pick.entry, split(pick.detail))
    for held in sheet.held("aptitude"):
        if held.entry.id != pick.entry.id:
            continue
        same = wanted == meanings(held.entry, concentrations(sheet, held))
        if same or held.flag("untouched"):
            detail = held.pick.detail if same else pick.detail
            fields = {id: value for id, value in held.pick.fields.items() if id != "untouched"}
            return sheet.with_pick(held.pick.but(level=pick.level, detail=detail, fields=fields))
    return sheet.with_pick(pick)


def _write_aptitudes(sheet: Sheet) -> list[str]:
    whole = (
        Held.of(held.pick.but(detail=", ".join(concentrations(sheet, held))), held.entry)
        for held in sheet.held("aptitude")
    )
    return list(map(write_pick, whole))


def _read_aptitude(sheet: Sheet, item: str) -> Sheet:
    return with_aptitude(sheet, read_pick(sheet.rules, ["aptitude"], item))


def _marked_column(header: str, *kinds: str, aliases: Sequence[str] = ()) -> Column[Hero]:
    """A pick's own numbers follow it in square brackets: `Curse [unfavored, cost 3]`."""
    plain = pick_column(header, *kinds, aliases=aliases)

    def read(sheet: Sheet, item: str) -> Sheet:
        found = _MARKED.fullmatch(item)
        if found is None:
            return plain.read(sheet, item)
        entry = read_pick(sheet.rules, kinds, found[1]).entry
        marks = dict(_read_mark(sheet.rules, entry, mark) for mark in split(found[2]))
        sheet = plain.read(sheet, found[1])
        newest = next(held for held in reversed(sheet.held(*kinds)) if held.entry.id == entry.id)
        return sheet.with_fields(newest.id, marks)

    def write(sheet: Sheet) -> list[str]:
        return [write_pick(held) + _write_marks(sheet.rules, held) for held in sheet.held(*kinds)]

    return replace(plain, read=read, write=write)


def _mark_fields(rules: Rules, entry: Entry) -> list[Field]:
    numbers = [field for field in rules.kinds[entry.kind].fields if field.kind == "number"]
    return [*_PLAY_STATE.get(entry.kind, ()), *numbers]


def _read_mark(rules: Rules, entry: Entry, mark: str) -> tuple[str, Value]:
    name, _, typed = mark.partition(" ")
    for field in _mark_fields(rules, entry):
        if squeezed(name) == field.id:
            return field.id, field.read(typed or ("yes" if field.kind == "flag" else ""))
    raise Refusal(say("{name} has no “{mark}”.", name=entry.name, mark=mark[:40]))


def _write_marks(rules: Rules, held: Held) -> str:
    marks = []
    for field in _mark_fields(rules, held.entry):
        own = held.pick.fields.get(field.id)
        if own is True:
            marks.append(field.id)
        elif type(own) is int and own != held.entry.fields.get(field.id):
            marks.append(f"{field.id} {own}")
    return f" [{', '.join(marks)}]" if marks else ""


def _harrowing(column: Column[Hero]) -> Column[Hero]:
    """Whoever has something in this column is Harrowed."""
    return replace(column, read=lambda sheet, item: harrowed.harrow(column.read(sheet, item)))


def _read_manitou(sheet: Sheet, typed: str) -> Sheet:
    breed, _, dice = (part.strip() for part in typed.partition(":"))
    if squeezed(breed) in ("minor", "legion", "greater"):
        return sheet.changed(
            manitou=squeezed(breed), manitou_spirit=dice and dominion.read_spirit(dice)
        )
    return sheet.changed(manitou="common", manitou_spirit=dominion.read_spirit(typed))


def write_manitou(sheet: Sheet) -> list[str]:
    hero = sheet.character
    if not is_harrowed(sheet) or hero.manitou == "unknown":
        return []
    breed = "" if hero.manitou == "common" else hero.manitou
    return [": ".join(filter(None, [breed, hero.manitou_spirit]))]


def _number_column(header: str, field: str, most: int) -> Column[Hero]:
    def read(sheet: Sheet, typed: str) -> Sheet:
        return sheet.changed(**{field: read_level(typed.lstrip("$"), header, 0, most)})

    def write(sheet: Sheet) -> list[str]:
        value = getattr(sheet.character, field)
        return [] if value is None else [str(value)]

    return Column(header, read, write)


def _grit_column(rules: Rules) -> Column[Hero]:
    return replace(rating_column(rules.ratings["grit"]), header="Grit Earned", aliases=["Grit"])


def columns(rules: Rules) -> list[Column[Hero]]:
    return [
        *map(_trait_column, traits(rules)),
        _grit_column(rules),
        Column("Aptitudes", _read_aptitude, _write_aptitudes, True, ["Skills"]),
        pick_column("Edges", "edge"),
        pick_column("Hindrances", "hindrance", "harrowed-hindrance", aliases=["Hinderances"]),
        pick_column("Hexes", "hex"),
        _marked_column("Gizmos", "gizmo"),
        _marked_column("Miracles", "miracle"),
        _marked_column("Rituals", "ritual"),
        _marked_column("Favors", "favor"),
        _harrowing(pick_column("Harrowed Powers", "harrowed-power")),
        _harrowing(Column("Manitou", _read_manitou, write_manitou)),
        _number_column("Dominion", "dominion", 99),
        _marked_column("Afflictions", "affliction"),
        _marked_column("Weapons", "weapon"),
        _marked_column("Gear", "gear", "armor", "book", aliases=["Equipment"]),
        _number_column("Cash", "cash", 999_999),
    ]
