from contextlib import suppress
from dataclasses import replace
from random import Random

import msgspec
import pytest

from frontier_desk.games.boot_hill import GAME
from frontier_desk.games.boot_hill.character import Gunfighter
from frontier_desk.games.boot_hill.fight.state import Shootout
from frontier_desk.games.boot_hill.rules import weapons, wounds
from frontier_desk.tabletop.fight import sections
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.boot_hill.helpers import BOARD, chosen, duel, fighter, started
from tests.playing import (
    answered,
    any_click,
    board_of,
    button,
    click,
    faces,
    fight_between,
    given,
    menu_item,
    next_step,
    perform,
    press,
    remarks,
    roll,
    row_of,
    space,
    space_and_roll,
)


@pytest.mark.parametrize("seed", range(8))
def test_random_fights_keep_the_track_the_guns_and_the_saved_state_sound(seed):
    random = Random(seed)
    arms = list(GAME.blank_scene().rules.choices("weapon"))
    sheets = [fighter(name, random.randint(9, 11), random.choice(arms)) for name in "ABCDEF"]
    scene = fight_between(sheets[:3], sheets[3:])
    for _ in range(120):
        clicked = any_click(board_of(scene), random)
        with suppress(Refusal):
            scene = perform(scene, random.choice([clicked, BOARD.next_step(scene).act]), random)
        assert msgspec.json.decode(msgspec.json.encode(scene.fight), type=Shootout) == scene.fight
        for id, member in scene.members.items():
            assert msgspec.json.decode(msgspec.json.encode(member), type=Gunfighter) == member
            assert (member.status == "dead") == wounds.is_mortal(member.wounds)
            severities = [wound.severity for wound in member.wounds]
            assert all(severities.count(s) <= wounds.boxes(scene.rules, s) for s in severities)
            for gun in weapons.carried(scene.member(id)):
                assert 0 <= gun.fired <= gun.capacity
    assert scene.fight.round > 1 or scene.fight.stage == "finished"


def chips(scene, id):
    return [english(chip.text) for chip in row_of(scene, id).chips]


def side_item(scene, text):
    (chip,) = sections.side_chip(BOARD, scene, "opposition")
    return menu_item(scene, chip.act, text)


def test_a_row_tells_the_numbers_the_gun_and_the_cover():
    scene = chosen(space_and_roll(duel(), faces(to_hit=5)), "Ike", "Cover", "Obscured")
    assert english(row_of(scene, "Ike").numbers) == "Accuracy 13 · DV +1"
    assert chips(scene, "Ike") == ["Pistol · 6", "Obscured", "1 shot"]
    assert chips(scene, "Morgan") == ["Pistol · 5", "No cover", "1 shot", "has acted"]
    assert "Accuracy 13: hits on 2 to 13." in remarks(scene, "shoot", fighter="Morgan")


def test_one_who_is_not_up_acts_from_the_menu():
    assert chosen(duel(), "Ike", "Pass").fight.stance("Ike").done


def test_a_held_turn_comes_last_or_when_it_is_taken():
    scene = started([fighter("Morgan", 15)], [fighter("Ike", 12), fighter("Frank", 9)])
    scene = click(click(scene, "Hold"), "Pass")
    assert BOARD.rules.order(scene) == ["Ike", "Frank", "Morgan"]
    scene = row_of(scene, "Morgan").chips[-1].act.change(scene)
    assert BOARD.acting(scene) == "Morgan"


def test_a_surprised_side_is_slower_for_one_round():
    scene = duel(10, 12)
    scene = side_item(scene, "Wholly surprised").change(scene)
    assert BOARD.rules.order(scene) == ["Morgan", "Ike"]
    scene = space(click(click(scene, "Pass"), "Pass"))
    assert BOARD.rules.order(scene) == ["Ike", "Morgan"]


def test_a_scare_waits_on_the_board_and_an_npc_who_fails_runs():
    scene = duel()
    scene = answered(scene, side_item(scene, "Test their nerve").build(scene))
    assert next_step(scene) == "Check Ike’s nerve"
    assert space_and_roll(scene, faces(bravery=11)).fight.fighter("Ike").fled
    assert roll(scene, "nerve", faces(bravery=10), fighter="Ike").change is None


def test_a_rider_mounts_and_the_horse_is_a_target():
    rider = GAME.carry_over_horses(given(fighter("Ike", 18), "horse"))
    scene = click(started([fighter("Morgan", 3)], [rider]), "Mount")
    assert "Sitting a horse" in chips(scene, "Ike")
    shot = menu_item(scene, button(scene, "Other target ▾").act, "Horse of Ike")
    assert (shot.inputs["target"],) == rider.character.mounts


def into_the_crowd(dice):
    """Morgan fires one barrel at Ike, and ticks Tom but not Billy."""
    gang = [fighter(name, 8, role="npc") for name in ("Ike", "Tom", "Billy")]
    scene = started([fighter("Morgan", 18, "shotgun")], gang)
    _, after = press(scene, [tick_list(scene)], "Catch several", dice, Tom=True)
    return after


def tick_list(scene):
    found = button(scene, "Catch several…")
    return replace(found, act=found.act.build(scene))


def test_a_spread_gun_rolls_for_each_one_ticked_and_spends_one_shell():
    scene = into_the_crowd(faces(misses_ike=19, hits_tom=6, wounds=1))
    assert [len(scene.members[id].wounds) for id in ("Ike", "Tom", "Billy")] == [0, 1, 0]
    assert weapons.carried(scene.member("Morgan"))[0].loaded == 1
    assert scene.fight.fighter("Morgan").target == "Ike"


@pytest.mark.parametrize(
    ("dice", "jams"), [(faces(at_ike=20), True), (faces(at_ike=19, at_tom=20), False)]
)
def test_only_the_targets_die_jams_a_spread_gun_and_then_nobody_is_caught(dice, jams):
    assert weapons.carried(into_the_crowd(dice).member("Morgan"))[0].is_jammed == jams
