"""A character as the game master's roster and spreadsheets see it."""

from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.games.nwod_1875.changeling import columns as changeling_columns
from frontier_desk.games.nwod_1875.changeling import contracts, nature, wyrd
from frontier_desk.games.nwod_1875.character import (
    Mortal,
    Sheet,
    attributes,
    conscience,
    skills,
    traits,
)
from frontier_desk.games.nwod_1875.rules import attacks, derived, weapons
from frontier_desk.tabletop.character.columns import Column, pick_column, rating_column, read_entry
from frontier_desk.tabletop.character.creatures import ABILITY
from frontier_desk.tabletop.layout import creature_blocks
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Text, english, joined, say
from frontier_desk.tabletop.rules.entries import Rating
from frontier_desk.tabletop.rules.rulebook import Rules


def _nature_name(sheet: Sheet, id: str) -> Text:
    """Of a Virtue or a Vice, even one that the rules no longer have."""
    if entry := sheet.rules.entries.get(id):
        return entry.name
    return id


def tagline(sheet: Sheet) -> Text:
    """Any Seeming, then Virtue, Vice, and Morality or Clarity."""
    if sheet.character.creature:
        return ""
    seeming = [held.entry.name for held in sheet.held("seeming")]
    virtue = _nature_name(sheet, sheet.character.virtue)
    vice = _nature_name(sheet, sheet.character.vice)
    rating = conscience(sheet)
    level = say("{name} {level}", name=rating.name, level=sheet.rating(rating.id))
    return joined([*seeming, joined([virtue, vice], " / "), level])


def values(sheet: Sheet) -> list[tuple[Text, int | str]]:
    """Every rating, derived value and merit under its sheet label."""
    character = sheet.character
    found: list[tuple[Text, int | str]] = []
    for rating in traits(sheet):
        found.append((rating.name, sheet.rating(rating.id)))
    for value in derived.everything(sheet):
        found.append((value.name, value.total))
    for merit in sheet.held("merit"):
        found.append((merit.title, merit.level))
    if character.changeling:
        found += _changeling_values(sheet)
    if not character.creature:
        found.append((say("Virtue"), english(_nature_name(sheet, character.virtue))))
        found.append((say("Vice"), english(_nature_name(sheet, character.vice))))
        found.append((say("XP"), character.balance))
    return [
        *found,
        (say("Bashing"), character.wounds.bashing),
        (say("Lethal"), character.wounds.lethal),
        (say("Aggravated"), character.wounds.aggravated),
    ]


def _changeling_values(sheet: Sheet) -> list[tuple[Text, int | str]]:
    found: list[tuple[Text, int | str]] = [
        (say("Glamour"), wyrd.most_glamour(sheet).total),
        (say("Glamour left"), wyrd.glamour(sheet)),
        (say("Mantle"), nature.mantle(sheet)),
    ]
    for held in sheet.held(*nature.KINDS):
        found.append((sheet.rules.kinds[held.entry.kind].name, english(held.entry.name)))
    for contract in sheet.held("contract"):
        found.append((contract.title, contract.level))
    return found


def key_numbers(sheet: Sheet) -> list[tuple[Text, int | str]]:
    """The five derived values that a fight needs most."""
    numbers = [
        derived.health(sheet),
        derived.willpower(sheet),
        derived.defense(sheet),
        derived.initiative(sheet),
        derived.speed(sheet),
    ]
    return [(number.name, number.total) for number in numbers]


def stat_block(sheet: Sheet) -> list[tuple[Text, Text]]:
    """Labelled lines that, with the key numbers, are enough to run an NPC."""
    lines: list[tuple[Text, Text]] = [
        (say("Attributes"), _rating_list(sheet, attributes(sheet.rules))),
        (say("Skills"), _rating_list(sheet, skills(sheet.rules))),
    ]
    armed = say("Weapons"), _weapon_list(sheet)
    if sheet.character.creature:
        armor = say("Armor"), _title_list(sheet, "armor")
        return [*lines, armed, armor, creature_blocks.abilities_line(sheet)]
    merits = [joined([merit.title, str(merit.level)], " ") for merit in sheet.held("merit")]
    lines.append((say("Specialties"), _title_list(sheet, "specialty")))
    lines.append((say("Merits"), listing(merits)))
    if sheet.character.changeling:
        lines += _changeling_lines(sheet)
    gear = say("Gear"), _title_list(sheet, "armor", "gear", "horse")
    return [*lines, armed, gear, creature_blocks.mounts_line(sheet)]


def _changeling_lines(sheet: Sheet) -> list[tuple[Text, Text]]:
    powers = [held.entry.name for held in sheet.held(*nature.KINDS)]
    powers.append(_rating_list(sheet, [sheet.rules.ratings["wyrd"], conscience(sheet)]))
    powers.append(say("{points} Glamour", points=wyrd.glamour(sheet)))
    clauses = []
    for clause in contracts.known_clauses(sheet):
        use = joined([clause.cost, clause.pool_name(sheet)], ", ")
        clauses.append(say("{name} ({detail})", name=clause.title, detail=use))
    return [(say("Changeling"), listing(powers)), (say("Contracts"), joined(clauses, "; "))]


def _rating_list(sheet: Sheet, ratings: Sequence[Rating]) -> Text:
    items = []
    for rating in ratings:
        if dots := sheet.rating(rating.id):
            items.append(joined([rating.name, str(dots)], " "))
    return listing(items)


def _title_list(sheet: Sheet, *kinds: str) -> Text:
    return listing(held.title for held in sheet.held(*kinds))


def _weapon_list(sheet: Sheet) -> Text:
    items = []
    for weapon in weapons.usable(sheet):
        code = weapon.damage_code
        dice = attacks.usual_dice(sheet, weapon)
        items.append(say("{weapon} {code}, {dice}", weapon=weapon.title, code=code, dice=dice))
    return joined(items, "; ")


def _nature_column(header: str, kind: str) -> Column[Mortal]:
    """`kind` names both the kind of entry and the character's attribute."""

    def read(sheet: Sheet, typed: str) -> Sheet:
        entry = read_entry(sheet.rules, kind, typed)
        if kind == "virtue":
            return sheet.changed(virtue=entry.id)
        return sheet.changed(vice=entry.id)

    def write(sheet: Sheet) -> list[str]:
        return [english(_nature_name(sheet, getattr(sheet.character, kind)))]

    return Column(header, read, write)


def _body_column(rating: Rating, header: str) -> Column[Mortal]:
    """A rating that only a creature has."""
    column: Column[Mortal] = rating_column(rating)

    def write(sheet: Sheet) -> Sequence[str]:
        return column.write(sheet) if sheet.character.creature else []

    return replace(column, header=header, write=write)


def columns(rules: Rules) -> list[Column[Mortal]]:
    """The spreadsheet's columns, in the order in which they are read."""
    ratings = [*attributes(rules), *skills(rules), rules.ratings["morality"]]
    return [
        *changeling_columns.leading_columns(rules),
        *map(rating_column, ratings),
        _nature_column("Virtue", "virtue"),
        _nature_column("Vice", "vice"),
        pick_column("Specialties", "specialty"),
        changeling_columns.with_mantle(pick_column("Merits", "merit")),
        pick_column("Flaws", "flaw"),
        pick_column("Derangements", "derangement"),
        pick_column("Weapons", "weapon"),
        pick_column("Gear", "gear", "armor", "horse", aliases=["Equipment"]),
        *changeling_columns.trailing_columns(rules),
        _body_column(rules.ratings["size"], "Body Size"),
        _body_column(rules.ratings["species"], "Species factor"),
        _body_column(rules.ratings["temperament"], "Temperament"),
        _body_column(rules.ratings["cost"], "Cost untrained"),
        pick_column("Abilities", ABILITY),
    ]
