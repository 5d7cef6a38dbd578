from frontier_desk.games.boot_hill import GAME
from frontier_desk.games.boot_hill.character import Wound
from frontier_desk.tabletop.character import mounts
from frontier_desk.tabletop.fight import endings
from frontier_desk.tabletop.layout.blocks import Name
from frontier_desk.tabletop.messages import english
from tests.games.boot_hill.helpers import BLANK, PERCENTILE, creature, fighter, started
from tests.playing import (
    faces,
    fight_between,
    given,
    parts_of,
    sheet_values,
    space,
    space_and_roll,
)


def test_a_creature_has_a_short_sheet_without_money():
    for rules in (BLANK.rules, PERCENTILE.rules):
        wolf = creature("wolf", rules)
        names = [
            english(each.text) for each in parts_of(GAME.screen(wolf)) if isinstance(each, Name)
        ]
        assert {"Bite", "Keen nose"} <= set(names)
        assert not {"Dollars", "Gun hand", "Gun Accuracy"} & set(names)
    assert sheet_values(creature("bear", PERCENTILE.rules))["Strength points"] == 30


def test_a_wolf_bites_by_itself():
    scene = space(fight_between([creature("wolf")], [fighter("Ike", 3)]))
    assert space_and_roll(scene, faces(bite=4)).members["Ike"].wounds == (Wound("serious", "leg"),)


def test_horses_among_the_gear_become_mounts_but_a_herd_stays():
    rider = GAME.carry_over_horses(given(BLANK, "horse", count=2))
    assert [mount.character.name for mount in mounts.mounts_of(rider)] == ["Horse", "Horse"]
    assert not rider.held("gear")
    assert GAME.carry_over_horses(given(BLANK, "horse", count=40)).held("gear")


def test_a_horse_takes_its_own_wounds_and_its_death_leaves_the_rider_on_foot():
    rider = GAME.carry_over_horses(given(fighter("Ike", 3), "horse"))
    (horse,) = rider.character.mounts
    scene = started([fighter("Morgan", 18)], [rider])
    scene = scene.with_stance("Ike", movement="horse-still")
    grazed = space_and_roll(scene, faces(gun_arm=7), target=horse)
    assert grazed.members[horse].wounds == (Wound("minor", "leg"),)
    assert not grazed.members["Ike"].wounds
    killed = space_and_roll(scene, faces(mortal=2), target=horse)
    assert (killed.member(horse).status, killed.fight.stance("Ike").movement) == ("dead", "still")
    assert killed.members[horse].status == "dead"
    casualties = [
        each for each in parts_of(endings.aftermath(GAME.board, killed)) if isinstance(each, Name)
    ]
    assert [(english(each.text), english(each.note)) for each in casualties] == [
        ("Horse of Ike", "Dead · Mortal wound to the torso")
    ]
