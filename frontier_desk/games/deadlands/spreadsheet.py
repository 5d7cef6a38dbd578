"""The columns of a spreadsheet of heroes."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from frontier_desk.games.deadlands.arcane.dominion import read_spirit
from frontier_desk.games.deadlands.arcane.effects import is_from_a_power
from frontier_desk.games.deadlands.arcane.harrowed import harrow, with_manitou
from frontier_desk.games.deadlands.character import MOST_CENTS, Breed, Hero, Sheet, without_picks
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.dice import read_trait
from frontier_desk.games.deadlands.core.picks import Aptitude, is_harrowed, picks_of
from frontier_desk.games.deadlands.core.traits import (
    all_traits,
    concentrations,
    natural_dice,
    split_at_commas,
    with_aptitude,
    with_dice,
)
from frontier_desk.games.deadlands.rules.weapons import Weapon
from frontier_desk.tabletop.character.character import Adjustment, Held
from frontier_desk.tabletop.character.columns import (
    Column,
    pick_column,
    rating_column,
    read_level,
    read_pick,
    write_pick,
)
from frontier_desk.tabletop.character.creatures import ABILITY
from frontier_desk.tabletop.fields import Field, Value, flag, number, whole_number
from frontier_desk.tabletop.messages import Refusal, english, say, squeezed, tr
from frontier_desk.tabletop.money import in_dollars, read_cents
from frontier_desk.tabletop.rules.entries import Entry, Rating
from frontier_desk.tabletop.rules.rulebook import Rules

_MARKED = re.compile(r"(.*\S)\s*\[([^][]*)\]", re.DOTALL)
_PLAY_STATE = {
    "favor": [flag("unfavored", say("Unfavored"))],
    "gizmo": [number("blueprint", say("A blueprint"), None, least=0, most=99)],
    "armor": [flag("packed", say("Packed away"))],
}
_NAMED_BREEDS: tuple[Breed, ...] = ("minor", "legion", "greater")


def _trait_column(trait: Rating) -> Column[Hero]:
    def read(sheet: Sheet, typed: str) -> Sheet:
        return with_dice(sheet, trait.id, read_trait(typed, trait))

    def write(sheet: Sheet) -> list[str]:
        return [natural_dice(sheet, trait.id).code]

    return Column(english(trait.name), read, write)


def _read_aptitude(sheet: Sheet, item: str) -> Sheet:
    return with_aptitude(sheet, read_pick(sheet.rules, ["aptitude"], item))


def _write_aptitudes(sheet: Sheet) -> list[str]:
    """Further concentrations are written into their Aptitude."""
    items = []
    for held in sheet.held("aptitude"):
        whole = held.pick.but(detail=", ".join(concentrations(sheet, held)))
        items.append(write_pick(Held.of(whole, held.entry)))
    return items


def _marked_column(header: str, *kinds: str, aliases: Sequence[str] = ()) -> Column[Hero]:
    """A pick's own numbers follow it in square brackets: `Curse [unfavored, cost 3]`."""
    plain = pick_column(header, *kinds, aliases=aliases)

    def read(sheet: Sheet, item: str) -> Sheet:
        found = _MARKED.fullmatch(item)
        if found is None:
            return plain.read(sheet, item)
        name, marks = found.groups()
        entry = read_pick(sheet.rules, kinds, name).entry
        fields = dict(_read_mark(sheet.rules, entry, mark) for mark in split_at_commas(marks))
        sheet = plain.read(sheet, name)
        *_, newest = (held for held in sheet.held(*kinds) if held.entry.id == entry.id)
        return sheet.with_fields(newest.id, fields)

    def write(sheet: Sheet) -> list[str]:
        return [write_pick(held) + _write_marks(sheet.rules, held) for held in sheet.held(*kinds)]

    return replace(plain, read=read, write=write)


def _mark_fields(rules: Rules, entry: Entry) -> list[Field]:
    numbers = [field for field in rules.kinds[entry.kind].fields if field.kind == "number"]
    return [*_PLAY_STATE.get(entry.kind, ()), *numbers]


def _read_mark(rules: Rules, entry: Entry, mark: str) -> tuple[str, Value]:
    name, _, typed = mark.partition(" ")
    for field in _mark_fields(rules, entry):
        if squeezed(name) != field.id:
            continue
        if field.kind == "flag" and not typed:
            return field.id, True
        return field.id, field.read(typed)
    raise Refusal(say("{name} has no “{mark}”.", name=entry.name, mark=mark[:40]))


def _write_marks(rules: Rules, held: Held) -> str:
    marks = []
    for field in _mark_fields(rules, held.entry):
        own = held.pick.fields.get(field.id)
        if own is True:
            marks.append(field.id)
        elif type(own) is int and own != held.entry.fields.get(field.id):
            marks.append(f"{field.id} {own}")
    if not marks:
        return ""
    return f" [{', '.join(marks)}]"


_AFFLICTIONS = _marked_column("Afflictions", "affliction")
_WEAPONS = _marked_column("Weapons", "weapon")
_ABILITIES = pick_column("Abilities", ABILITY, aliases=["Special Abilities"])


def _harrowing(column: Column[Hero]) -> Column[Hero]:
    """Whoever has something in this column is Harrowed."""

    def read(sheet: Sheet, item: str) -> Sheet:
        return harrow(column.read(sheet, item))

    return replace(column, read=read)


def _read_manitou(sheet: Sheet, typed: str) -> Sheet:
    name, _, dice = typed.partition(":")
    for breed in _NAMED_BREEDS:
        if squeezed(name) == breed:
            spirit = read_spirit(dice.strip()) if dice.strip() else ""
            return with_manitou(sheet, breed, spirit)
    return with_manitou(sheet, "common", read_spirit(typed))


def write_manitou(sheet: Sheet) -> list[str]:
    """Such as `minor`, `3d8` or `legion: 2d10`."""
    hero = sheet.character
    if not is_harrowed(sheet) or hero.manitou == "unknown":
        return []
    if hero.manitou == "common":
        return [hero.manitou_spirit]
    return [": ".join(filter(None, [hero.manitou, hero.manitou_spirit]))]


def _written_number(value: int | None) -> list[str]:
    return [] if value is None else [str(value)]


def _read_dominion(sheet: Sheet, typed: str) -> Sheet:
    return sheet.changed(dominion=read_level(typed, "Dominion", 0, 99))


def _write_dominion(sheet: Sheet) -> list[str]:
    return _written_number(sheet.character.dominion)


def _read_cash(sheet: Sheet, typed: str) -> Sheet:
    return sheet.changed(cents=read_cents(typed, "Cash", MOST_CENTS))


def _write_cash(sheet: Sheet) -> list[str]:
    cents = sheet.character.cents
    return [] if cents is None else [in_dollars(cents)]


def _write_afflictions(sheet: Sheet) -> Sequence[str]:
    """A power's passing modifier has no entry that a row could name."""
    passing = [held.id for held in sheet.held("affliction") if is_from_a_power(held)]
    return _AFFLICTIONS.write(without_picks(sheet, passing))


def _as_creature(sheet: Sheet) -> Sheet:
    """Without the Aptitudes that only a person gets free."""
    free = [each.id for each in picks_of(sheet, Aptitude) if each.untouched]
    return without_picks(sheet, free).changed(creature=True, mode="free")


def _read_ability(sheet: Sheet, item: str) -> Sheet:
    """Anything but a Harrowed's coup makes a creature."""
    sheet = _ABILITIES.read(sheet, item)
    if is_harrowed(sheet):
        return sheet
    return _as_creature(sheet)


def _read_weapon(sheet: Sheet, item: str) -> Sheet:
    """A natural weapon makes a creature."""
    sheet = _WEAPONS.read(sheet, item)
    if any(weapon.natural for weapon in picks_of(sheet, Weapon)):
        return _as_creature(sheet)
    return sheet


def _body_column(rating: Rating, total: Callable[[Sheet], int]) -> Column[Hero]:
    """A creature's own number. For a person, what differs from the usual is an adjustment."""
    header = english(rating.name)

    def read(sheet: Sheet, typed: str) -> Sheet:
        level = whole_number(typed.removesuffix(".0"), header, rating.least, rating.most)
        if rating.id == "terror" and level:
            sheet = _as_creature(sheet)
        if sheet.character.creature:
            return sheet.with_character(sheet.character.rated(rating.id, level))
        more = level - total(sheet)
        if not more:
            return sheet
        adjustment = Adjustment(rating.id, tr("From a spreadsheet"), more)
        if level < 0:
            adjustment = adjustment.but(target="light-armor", amount=-more)
        return sheet.changed(adjustments=(*sheet.character.adjustments, adjustment))

    def write(sheet: Sheet) -> list[str]:
        if not sheet.character.creature:
            return []
        return [str(sheet.rating(rating.id))]

    return Column(header, read, write)


def hero_columns(rules: Rules) -> list[Column[Hero]]:
    """In the order in which they are read."""
    return [
        *map(_trait_column, all_traits(rules)),
        replace(rating_column(rules.ratings["grit"]), header="Grit Earned", aliases=["Grit"]),
        Column("Aptitudes", _read_aptitude, _write_aptitudes, is_list=True, aliases=["Skills"]),
        pick_column("Edges", "edge"),
        pick_column("Hindrances", "hindrance", "harrowed-hindrance", aliases=["Hinderances"]),
        pick_column("Hexes", "hex"),
        _marked_column("Gizmos", "gizmo"),
        _marked_column("Miracles", "miracle"),
        _marked_column("Rituals", "ritual"),
        _marked_column("Favors", "favor"),
        _harrowing(pick_column("Harrowed Powers", "harrowed-power")),
        _harrowing(Column("Manitou", _read_manitou, write_manitou)),
        Column("Dominion", _read_dominion, _write_dominion),
        replace(_AFFLICTIONS, write=_write_afflictions),
        replace(_WEAPONS, read=_read_weapon),
        replace(_ABILITIES, read=_read_ability),
        _marked_column("Gear", "gear", "armor", "book", aliases=["Equipment"]),
        Column("Cash", _read_cash, _write_cash),
        _body_column(rules.ratings["terror"], lambda sheet: sheet.rating("terror")),
        _body_column(rules.ratings["size"], lambda sheet: derived.size(sheet).total),
        _body_column(rules.ratings["pace"], lambda sheet: derived.pace(sheet).total),
        _body_column(rules.ratings["armor"], derived.armor),
    ]
