"""Every cell of the pulp tables, as the sheets show it."""

import pytest

from frontier_desk.games.lotow import GAME
from frontier_desk.games.lotow.rules import movement, weapon_text, weapons
from frontier_desk.games.lotow.rules.weapons import Vehicle, Weapon
from frontier_desk.games.lotow.rules.wounds import Blow, needed_to_wound
from frontier_desk.tabletop.messages import english
from frontier_desk.tabletop.validation import entry_faults, table_faults
from tests.games.lotow.outfits import BLANK, ENTRIES, figure
from tests.playing import roll

RULES = BLANK.rules


def shown(texts):
    return "|".join(map(english, texts))


def test_the_data_is_sound():
    faults = [fault for entry in ENTRIES.values() for fault in entry_faults(GAME, RULES, entry)]
    faults += [fault for table in RULES.tables.values() for fault in table_faults(table)]
    assert list(map(english, faults)) == []
    assert len(ENTRIES) == len(RULES.book.entries)


@pytest.mark.parametrize(
    ("row", "cells"),
    [
        ("infantry", "6”|6”|3”"),
        ("cavalry", "10”|10”|2.5”"),
        ("wheeled", "12”|8”|—"),
        ("tank", "varies|varies|varies"),
        ("airplane", "18”|18”|18”"),
        ("zeppelin", "12”|12”|12”"),
        ("train", "special|—|—"),
    ],
)
def test_movement(row, cells):
    assert shown(movement.listed_pace(RULES, row)) == cells


def test_mounts_and_scouts_move_their_own_way():
    assert shown(movement.figure_pace(figure("A", "wrangler"))) == "10”|10”|2.5”"
    assert shown(movement.figure_pace(figure("A", "cowpoke", "mule"))) == "8”|8”|4”"
    assert shown(movement.figure_pace(figure("A", "cowpoke", "scout"))) == "6”|6”|6”"


def test_weapons_in_a_fight():
    rows = {row.id: tuple(row.fields.values()) for row in RULES.tables["fighting"].rows}
    assert rows == {
        "unarmed": (-1, -1),
        "improvised": (-1, 0),
        "hand": (0, 0),
        "two-handed": (-1, 1),
    }


@pytest.mark.parametrize(
    ("weapon", "cells"),
    [
        ("revolver", "12”|4|None|1|"),
        ("auto-pistol", "10”|3|None|3|"),
        ("bow", "18”|2|Half|1|never jams"),
        ("musket", "18”|3|Half|½|slow reload"),
        ("single-shot-rifle", "24”|4|Full|1|slow reload"),
        ("bolt-action-rifle", "24”|4|Half|1|"),
        ("elephant-gun", "24”|8|Full|1|Blown Away, anti-armour"),
        ("at-rifle", "24”|8|Full|1|Blown Away, anti-armour"),
        ("smg", "18”|3|Half|6|autofire"),
        ("shotgun", "12”|3/5|Half|1 or 2|two barrels, forceful"),
        ("lmg", "28”|4|Full|d4 hits|crew 3, Grit 6, Wounds 3"),
        ("bar", "28”|4|Full|d4 hits|crew 3, Grit 6, Wounds 3"),
        ("field-gun", "46”|10|Full|1|blast, slow reload, Blown Away, anti-armour, crew 4"),
        ("hmg", "36”|6|Full|d6 hits|anti-armour, Fearsome Reputation, crew 3, Grit 6, Wounds 3"),
        ("grenade", "Str×2”|3|Half|1|blast"),
        ("repeating-rifle", "18”|4|Half|1|"),
        ("sawn-off-shotgun", "Template|3|Half|1 or 2|spread, two barrels"),
        ("mortar", "22”|3|Full|1|scatters, crew 3"),
        ("knee-mortar", "16”|3|Full|1|scatters, crew 2"),
    ],
)
def test_weapons(weapon, cells):
    assert shown(weapon_text.weapon_cells(RULES, Weapon.of_entry(ENTRIES[weapon]))) == cells


@pytest.mark.parametrize(
    ("target", "needs"), [("car", (4, 4, 3)), ("armoured-car", (5, 5, 4)), ("tank", (6, 6, 5))]
)
def test_penetration(target, needs):
    for weapon, needed in zip(("at-rifle", "hmg", "field-gun"), needs, strict=True):
        made = roll(BLANK, "penetration", str(needed), weapon=weapon, target=target)
        short = roll(BLANK, "penetration", str(needed - 1), weapon=weapon, target=target)
        assert (made.word, short.word) == ("knocked-out", "no-effect")
        assert made.values == {"needed": needed}


@pytest.mark.parametrize(
    ("id", "cells", "guns"),
    [
        ("armoured-car", "1×MG (T)|12”|8”|—|6", 1),
        ("mark-iv-female", "4×MG (S), 1×MG (F)|5”|5”|5”|8", 5),
        ("mark-iv-male", "2×FG (S), 2×MG (S), 1×MG (F)|5”|5”|5”|8", 5),
        ("whippet", "1×MG (T) or 1×FG (T)|8”|8”|8”|8", 1),
        ("renault-ft-17", "1×FG (T) or 1×MG (T)|6”|6”|6”|8", 1),
        ("truck", "May carry 1×MG|12”|8”|—|Nil", 0),
    ],
)
def test_vehicles(id, cells, guns):
    vehicle = Vehicle.of_entry(ENTRIES[id])
    pace = movement.vehicle_pace(RULES, vehicle)
    assert shown([vehicle.armament, *pace, weapon_text.armour(vehicle)]) == cells
    assert len(weapons.mounted_guns(RULES, vehicle)) == guns
    assert vehicle.entry.origin_of("price") == "default"


@pytest.mark.parametrize(
    ("blow", "grit", "needs"),
    [
        (Blow(3), 3, "4+"),
        (Blow(3), 4, "5+"),
        (Blow(5), 3, "3+"),
        (Blow(3), 8, "6+ then 4+"),
        (Blow(1), 9, "cannot wound"),
        (Blow(1, modifier=1), 9, "cannot wound"),
        (Blow(3, modifier=-1), 3, "5+"),
        (Blow(4, never_worse_than_even=True), 9, "4+"),
        (Blow(8, never_worse_than_even=True), 3, "3+"),
    ],
)
def test_the_wound_chart(blow, grit, needs):
    assert english(needed_to_wound(RULES, blow, grit).caption) == needs
