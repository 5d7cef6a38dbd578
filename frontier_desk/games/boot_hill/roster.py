"""A gunfighter as the roster, a stat block and a spreadsheet show it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from frontier_desk.games.boot_hill.character import (
    ABILITIES,
    HANDS,
    MOST_DOLLARS,
    Gunfighter,
    Sheet,
)
from frontier_desk.games.boot_hill.rules import scores, systems, tables, weapons, wounds
from frontier_desk.games.boot_hill.rules.percentile import abilities, numbers
from frontier_desk.games.boot_hill.rules.percentile.abilities import (
    BRAVERY,
    GUN,
    GUNFIGHTS,
    SPEED,
    STRENGTH,
)
from frontier_desk.games.boot_hill.rules.weapons import Weapon
from frontier_desk.tabletop.character.columns import Column, pick_column, rating_column
from frontier_desk.tabletop.fields import Field, choice, number
from frontier_desk.tabletop.layout import creature_blocks
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Text, english, joined, say
from frontier_desk.tabletop.rules.entries import Rating
from frontier_desk.tabletop.rules.rulebook import Rules


def key_numbers(sheet: Sheet) -> list[tuple[Text, int | str]]:
    """Four abilities, the first shot with the usual weapon, and a percentile base hit."""
    found: list[tuple[Text, int | str]] = []
    first_shot = systems.first_shot(sheet)
    if not tables.plays_percentile(sheet.rules):
        for each in (*(scores.ability(sheet, id) for id in ABILITIES), first_shot):
            found.append((each.name, each.total))
        return found
    for ability in (SPEED, GUN, STRENGTH, BRAVERY):
        found.append((ability.name, abilities.score(sheet, ability)))
    for each in (first_shot, numbers.base_hit(sheet)):
        found.append((each.name, each.total))
    return found


def values(sheet: Sheet) -> list[tuple[Text, int | str]]:
    """The key numbers, and the rest of what the sheet shows."""
    found = key_numbers(sheet)
    derived = systems.paces(sheet)
    if tables.plays_percentile(sheet.rules):
        found.append((abilities.THROWING.name, abilities.score(sheet, abilities.THROWING)))
        found.append((say("Gunfights"), sheet.rating(GUNFIGHTS)))
        derived.append(numbers.base_hit(sheet, thrown=True))
        derived.append(abilities.strength_points(sheet))
    for each in derived:
        found.append((each.name, each.total))
    if not sheet.character.creature:
        found.append((say("Gun hand"), english(HANDS[sheet.character.gun_hand])))
        found.append((say("Dollars"), sheet.character.dollars))
    return found


def stat_block(sheet: Sheet) -> list[tuple[Text, Text]]:
    """What the GM needs beside the key numbers to run an NPC."""
    character = sheet.character
    armed_with = [_weapon_in_words(sheet, weapon) for weapon in weapons.carried(sheet)]
    own_tables = []
    for id in (character.shot_table, character.brawl_table):
        if id in sheet.rules.tables:
            own_tables.append(sheet.rules.tables[id].name)
    lines: list[tuple[Text, Text]] = [(say("Weapons"), joined(armed_with, "; "))]
    if tables.plays_percentile(sheet.rules):
        points = abilities.strength_points(sheet)
        lines.append((points.name, str(points.total)))
    if character.creature:
        lines.append(creature_blocks.abilities_line(sheet))
    else:
        lines.append((say("Gun hand"), HANDS[character.gun_hand]))
    return [
        *lines,
        (say("Wounds"), wounds.in_words(sheet)),
        (say("Wound tables"), listing(own_tables)),
        (say("Gear"), listing(held.title for held in sheet.held("gear"))),
        creature_blocks.mounts_line(sheet),
    ]


def _weapon_in_words(sheet: Sheet, weapon: Weapon) -> Text:
    if not weapon.is_ranged:
        return weapon.title
    return say(
        "{weapon} {ranges}, {rate} a round, first shot {first}",
        weapon=weapon.title,
        ranges=weapon.range_code,
        rate=weapon.shots_a_round,
        first=systems.first_shot(sheet, weapon.id).total,
    )


def columns(rules: Rules) -> list[Column[Gunfighter]]:
    """The spreadsheet's columns, in the order in which they are read."""
    wound_tables = tables.wound_table_choices(rules)
    return [
        *_score_columns(rules),
        _attribute_column(choice("gun_hand", "Gun hand", HANDS)),
        _attribute_column(number("dollars", "Dollars", least=-MOST_DOLLARS, most=MOST_DOLLARS)),
        pick_column("Weapons", "weapon"),
        pick_column("Gear", "gear", aliases=["Equipment"]),
        pick_column("Abilities", "ability", aliases=["Special abilities"]),
        _attribute_column(choice("shot_table", "Shot table", wound_tables)),
        _attribute_column(choice("brawl_table", "Brawl table", wound_tables)),
    ]


def _score_columns(rules: Rules) -> list[Column[Gunfighter]]:
    """A plain header such as `Speed` means the score of the system that the campaign plays."""
    is_percentile = tables.plays_percentile(rules)
    found = []
    for id in ABILITIES:
        column = _score_column(rules.ratings[id])
        marked = f"d20 {column.header}"
        if is_percentile:
            found.append(replace(column, header=marked))
        elif id == "accuracy":
            found.append(replace(column, aliases=[marked, "Gun Accuracy"]))
        else:
            found.append(replace(column, aliases=[marked]))
    for ability in abilities.ABILITIES.values():
        column = _score_column(rules.ratings[ability.id])
        if is_percentile:
            column = replace(column, aliases=[english(ability.name)])
        found.append(column)
    return [*found, _score_column(rules.ratings[GUNFIGHTS])]


def _score_column(rating: Rating) -> Column[Gunfighter]:
    """A score that has not been rolled is written as an empty cell."""
    column = rating_column(rating)

    def write(sheet: Sheet) -> Sequence[str]:
        return column.write(sheet) if rating.id in sheet.character.ratings else []

    return replace(column, write=write)


def _attribute_column(field: Field) -> Column[Gunfighter]:
    """For the attribute of the gunfighter that has the field's id."""

    def read(sheet: Sheet, typed: str) -> Sheet:
        change: dict[str, Any] = {field.id: field.read(typed)}
        return sheet.changed(**change)

    def write(sheet: Sheet) -> list[str]:
        value = getattr(sheet.character, field.id)
        if value == "" or not field.accepts(value):
            return []
        return [english(field.show(value))]

    return Column(english(field.name), read, write)
