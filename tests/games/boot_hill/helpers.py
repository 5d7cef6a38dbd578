"""Gunfighters and duels for the tests."""

from random import Random

from frontier_desk.games.boot_hill import GAME
from frontier_desk.games.boot_hill.rules.weapons import Weapon
from frontier_desk.tabletop.fields import filled
from frontier_desk.tabletop.layout.blocks import Sum
from tests.playing import (
    fight_between,
    given,
    inputs_for,
    menu_item,
    parts_of,
    rated,
    row_of,
    space,
    with_option,
)

BLANK = GAME.blank_scene()
BOARD = GAME.board


def revolver(sheet):
    return Weapon.of(sheet.get("revolver"))


def shown(sheet, block_type, **inputs):
    procedure, values = inputs_for(sheet, "shoot", **inputs)
    blocks = parts_of(procedure.preview(sheet, values))
    return next(block for block in blocks if isinstance(block, block_type))


def dv(sheet, **inputs):
    return shown(sheet, Sum, **inputs).breakdown.total


def generated(archetype, competence, seed):
    sheet = GAME.blank_scene().changed(role="npc", mode="free")
    values = filled(sheet.rules.kinds["archetype"].fields, archetype.fields)
    return GAME.generate(sheet, values, competence, Random(seed))


def fighter(name, speed, weapon="revolver", **fields):
    sheet = GAME.blank_scene().changed(id=name, name=name, **fields)
    return given(rated(sheet, speed=speed, accuracy=13), weapon)


def one_shot_each(scene):
    for id in scene.fight.ids:
        scene = scene.with_stance(id, shots=1)
    return scene


def started(posse, opposition):
    """Everyone fires one shot a turn, so that a test throws few dice."""
    return space(one_shot_each(fight_between(posse, opposition)))


def duel(first=12, second=10):
    return started([fighter("Morgan", first)], [fighter("Ike", second, role="npc")])


def chosen(scene, id, *path):
    """The fight after a choice from a fighter's menu."""
    return menu_item(scene, row_of(scene, id).more, *path).change(scene)


PERCENTILE = with_option(BLANK, "system", "percentile")


def old_hand(name="Kid", speed=90, weapon="double-action-revolver", **fields):
    """First shot 18 and base hit 48, with 14 Strength points."""
    sheet = rated(
        PERCENTILE.changed(id=name, name=name, **fields),
        percentile_speed=speed,
        percentile_gun=64,
        percentile_throwing=10,
        percentile_strength=50,
        percentile_bravery=55,
    )
    return given(sheet, weapon) if weapon else sheet


def creature(archetype, rules=BLANK.rules):
    made = GAME.new_creature(rules, rules.entries[archetype])
    return GAME.blank_scene(rules).with_character(made)
