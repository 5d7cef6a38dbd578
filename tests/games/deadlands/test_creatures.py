from random import Random

import pytest

from frontier_desk.games.deadlands import GAME
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.cash import cash
from frontier_desk.games.deadlands.core.creatures import Harm, has_one_track, is_immune
from frontier_desk.games.deadlands.rules.weapons import all_weapons, damage_code, weapon_check
from frontier_desk.tabletop.character import mounts
from frontier_desk.tabletop.character.mounts import mounts_of
from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.fight.autoplay import autoplay
from frontier_desk.tabletop.messages import english
from tests.games.deadlands.helpers import BOARD, RULES, fighter, hero, read, space, written
from tests.playing import after, faces, faults, fight_between, given, odds, sheet_values, told

SPECIES = ["walkin' dead", "wolf", "bear", "rattlesnake", "horse"]


def creature(name):
    blank = hero(edition="revised")
    made = GAME.new_creature(blank.rules, blank.rules.named("archetype", name))
    return blank.with_character(made.but(id="It"))


@pytest.mark.parametrize(
    ("name", "numbers", "attack"),
    [
        ("walkin' dead", (9, 6, 8, 12, "3d8", "2d10"), ("3d8", "STR")),
        ("wolf", (0, 6, 20, 18, "2d8", "2d8"), ("4d10", "STR+1d6")),
        ("bear", (0, 10, 8, 20, "1d12+2", "3d10"), ("4d8", "STR+1d4")),
        ("rattlesnake", (0, 2, 6, 8, "1d4", "4d12+2"), ("4d6", "STR")),
        ("horse", (0, 10, 20, 14, "2d10", "1d8"), ("1d12", "STR")),
    ],
)
def test_the_shipped_creatures(name, numbers, attack):
    sheet = creature(name)
    values = sheet_values(sheet)
    labels = ("Terror", "Size", "Pace", "Wind", "Strength", "Quickness")
    assert tuple(values[label] for label in labels) == numbers
    weapon = all_weapons(sheet)[0]
    assert (weapon_check(sheet, weapon).code, english(damage_code(sheet, weapon))) == attack
    assert "Cash" not in values and not sheet.taken("language") and faults(sheet) == []
    again = read(hero(edition="revised"), written(sheet))
    assert again.character.creature and sheet_values(again) == values


@pytest.mark.parametrize("name", SPECIES)
def test_a_creature_fights_to_the_end(name):
    scene = fight_between([fighter("Jo")], [creature(name)])
    scene = autoplay(RULES, scene, Rolling(RandomSource(Random(3))))
    assert scene.winner


def test_only_the_head_kills_the_undead_and_only_magic_takes_their_wind():
    _, dead = after(creature("walkin' dead"), "damage", damage="30", area="guts")
    assert (dead.injury, dead.character.wind_lost, derived.bleeding(dead)) == ("badly-hurt", 0, 0)
    assert after(dead, "damage", damage="30", area="head")[1].injury == "dead"
    scene = fight_between([fighter("Jo")], [creature("walkin' dead")])
    blast = {"fighter": "Jo", "power": "soul-blast", "damage": "6", "area": "guts"}
    _, scene = after(scene, "power-damage", faces(wind=4, stun=[7, 7]), **blast)
    assert scene.members["It"].wind_lost == 4


def test_terror_is_faced_once_on_the_first_card():
    scene = fight_between([fighter("Jo")], [creature("walkin' dead")])
    scene = space(scene, faces(jo=2, it=[1, 1]), "AS")
    assert english(BOARD.next_step(scene).text) == "Guts check"
    scene = space(scene, faces(guts=[6, 3]))
    assert english(BOARD.next_step(scene).text) == "Shoot Walkin’ dead"


def test_immunity_and_weakness():
    ghost = given(
        given(creature("wolf"), "immunity", detail="all but magic"), "weakness", 1, "silver"
    )
    harms = [Harm("bullets", "Colt"), Harm("bullets", "Colt (silver)"), Harm("magic"), Harm()]
    assert [is_immune(ghost, harm) for harm in harms] == [True, False, False, False]
    scene = fight_between([fighter("Jo")], [ghost])
    assert odds(scene, "attack", fighter="Jo").outcomes.get("down", 0) == 0
    outcome, scene = after(scene, "attack", faces(to_hit=9), fighter="Jo")
    assert english(outcome.steps[-1]) == "It does Wolf no harm."


def test_a_slain_creature_leaves_its_coup():
    outcome, _ = after(
        given(creature("wolf"), "coup", 1, "a howl"), "damage", damage="30", area="head"
    )
    assert english(outcome.steps[-1]) == "A Harrowed may count coup: a howl."


def test_venom_calls_for_vigor():
    scene = fight_between([fighter("Jo")], [creature("rattlesnake")])
    dice = faces(to_hit=[5, 2, 2, 2], location=5, damage=1, wind=1, stun=9, vigor=8)
    outcome, scene = after(scene, "attack", dice, fighter="It")
    assert scene.member("Jo").taken("poisoned"), told(outcome)


def test_an_extras_wounds_add_up_on_one_track():
    extra = fighter("Hale", "npc").changed(extra=True, wounds={"left-arm": 2, "right-leg": 2})
    assert derived.wound_penalty(extra) == -4
    assert after(extra, "damage", damage="6", area="left-leg")[1].status == "dead"
    assert not has_one_track(creature("walkin' dead").changed(extra=True))


def test_a_persons_size_in_a_spreadsheet_makes_no_creature():
    sheet = read(hero(), {"Size": ["7"], "Pace": ["6"], "Armor": ["-2"]})
    values = sheet_values(sheet)
    assert (values["Size"], values["Pace"], values["Armor"]) == (7, 6, -2)
    assert not sheet.character.creature and sheet.taken("language")


def test_horses_become_mounts_and_cost_what_they_did():
    rider = given(given(hero(), "horse", detail="Biscuit"), "mule", count=2, price=20)
    mounted = GAME.carry_over_horses(rider)
    assert [each.character.name for each in mounts_of(mounted)] == ["Biscuit", "Mule", "Mule"]
    assert (cash(mounted), cash(rider), mounted.held("gear")) == (6000, 6000, [])


def test_a_riders_horse_can_be_shot_and_keeps_its_own_wounds():
    rider = mounts.add(fighter("Hale", "npc"), creature("horse").character)
    scene = fight_between([fighter("Jo")], [rider]).but(stock={"marshal-white": 1})
    dice = faces(to_hit=5, location=16, damage=[4, 4, 4], wind=2, stun=[2, 2])
    _, scene = after(scene, "attack", dice, fighter="Jo", target="It")
    assert (scene.members["It"].wounds, scene.members["Hale"].wounds) == ({"guts": 1}, {})
    assert scene.fight.ids == ["Jo", "Hale"]
