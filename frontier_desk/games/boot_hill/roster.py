"""A gunfighter as the roster, a stat block and a spreadsheet show it."""

from typing import Any

from frontier_desk.games.boot_hill.character import (
    ABILITIES,
    HANDS,
    MOST_DOLLARS,
    Gunfighter,
    Sheet,
)
from frontier_desk.games.boot_hill.rules import scores, tables, weapons, wounds
from frontier_desk.games.boot_hill.rules.weapons import Weapon
from frontier_desk.tabletop.character.columns import Column, pick_column, rating_column
from frontier_desk.tabletop.fields import Field, choice, number
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Text, english, joined, say
from frontier_desk.tabletop.rules.rulebook import Rules


def key_numbers(sheet: Sheet) -> list[tuple[Text, int | str]]:
    """The four abilities, and the first shot with the usual weapon."""
    numbers = [scores.ability(sheet, id) for id in ABILITIES]
    weapon = weapons.to_hand(sheet)
    numbers.append(scores.first_shot(sheet, weapon.id if weapon else ""))
    return [(each.name, each.total) for each in numbers]


def values(sheet: Sheet) -> list[tuple[Text, int | str]]:
    """The key numbers, and the rest of what the sheet shows."""
    found = key_numbers(sheet)
    for pace in scores.paces(sheet):
        found.append((pace.name, pace.total))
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
    return [
        (say("Weapons"), joined(armed_with, "; ")),
        (say("Gun hand"), HANDS[character.gun_hand]),
        (say("Wounds"), wounds.in_words(sheet)),
        (say("Wound tables"), listing(own_tables)),
        (say("Gear"), listing(held.title for held in sheet.held("gear"))),
    ]


def _weapon_in_words(sheet: Sheet, weapon: Weapon) -> Text:
    return say(
        "{weapon} {ranges}, {rate} a round, first shot {first}",
        weapon=weapon.title,
        ranges=weapon.range_code,
        rate=weapon.shots_a_round,
        first=scores.first_shot(sheet, weapon.id).total,
    )


def columns(rules: Rules) -> list[Column[Gunfighter]]:
    """The spreadsheet's columns, in the order in which they are read."""
    wound_tables = tables.wound_table_choices(rules)
    return [
        *(rating_column(rules.ratings[id]) for id in ABILITIES),
        _attribute_column(choice("gun_hand", "Gun hand", HANDS)),
        _attribute_column(number("dollars", "Dollars", least=0, most=MOST_DOLLARS)),
        pick_column("Weapons", "weapon"),
        pick_column("Gear", "gear", aliases=["Equipment"]),
        _attribute_column(choice("shot_table", "Shot table", wound_tables)),
        _attribute_column(choice("brawl_table", "Brawl table", wound_tables)),
    ]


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
