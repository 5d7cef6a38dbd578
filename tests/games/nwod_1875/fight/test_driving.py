from contextlib import suppress
from random import Random

import msgspec
import pytest

from frontier_desk.games.nwod_1875.character import Wounds
from frontier_desk.games.nwod_1875.fight.state import Gunfight
from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.fight.actions import play
from frontier_desk.tabletop.fight.autoplay import autoplay
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.nwod_1875.helpers import RULES, fighter, spent, started
from tests.playing import (
    answered,
    any_click,
    board_of,
    button,
    called,
    click,
    menu_item,
    next_step,
    perform,
    row_of,
    space,
    space_and_call,
)


def hold_up(gait="Gallop"):
    """Ann is about to shoot at a stage that Bo drives, with Cy aboard."""
    crew = [fighter("Bo", "pistol", "horse"), fighter("Cy", "shotgun")]
    scene = started([fighter("Ann", "rifle")], crew)
    form = menu_item(scene, row_of(scene, "Bo").more, "Add a wagon").build(scene)
    scene = answered(scene, form, name="Stage", team=4, Cy=True)
    return menu_item(scene, row_of(scene, "Cy").more, "Gait", gait).change(scene)


def shoot(scene, target, successes):
    shot = menu_item(scene, button(scene, "Other target ▾").act, target)
    return called(scene, shot.procedure, {"successes": successes}, **shot.inputs)


def gaits(scene):
    return [scene.fight.stance(id).gait for id in ("Bo", "Cy")]


def test_the_drivers_horses_are_made_up_to_a_team_and_all_aboard_share_its_gait():
    scene = hold_up()
    (wagon,) = scene.fight.wagons.values()
    assert wagon.team == scene.members["Bo"].mounts
    assert len(wagon.team) == 4
    chips = [english(chip.text) for chip in row_of(scene, "Bo").chips]
    assert chips[1:] == ["Gallop", "No cover", "driving"]


def test_only_the_driver_makes_a_ride_check():
    scene = click(hold_up(), "End the turn")
    assert next_step(scene) == "Ride check"
    assert next_step(space_and_call(scene, ride=0)) == "Shoot Ann"


def test_a_hit_on_the_team_leaves_the_driver_a_ride_check():
    scene = shoot(hold_up(), "Stage: Horse 3", 2)
    assert next_step(scene) == "Bo tries to hold the team"
    scene = space_and_call(scene, ride=0)
    assert scene.fight.turn("Bo").is_over
    assert gaits(scene) == ["gallop", "gallop"]


def test_a_horse_that_drops_stops_the_wagon_and_may_throw_those_aboard():
    scene = shoot(hold_up(), "Stage: Horse 3", 12)
    assert next_step(scene) == "Bo tries to hold on"
    scene = space_and_call(space_and_call(scene, bo_holds_on=1), cy_holds_on=0)
    scene = space_and_call(scene, fall=0, tumble=0)
    assert gaits(scene) == ["stationary", ""]
    assert scene.members["Cy"].wounds == Wounds(lethal=4)


def test_a_passenger_takes_the_reins_from_a_driver_who_drops():
    scene = shoot(hold_up(), "Bo", 7)
    assert next_step(scene) == "Take the reins"
    scene = space(scene)
    assert (spent(scene, "Cy"), next_step(scene)) == ({"move"}, "Ride check")
    assert scene.members["Bo"].wounds == Wounds(lethal=7)


def test_only_a_wagon_that_stands_still_can_be_boarded():
    assert not button(hold_up(), "Climb aboard: Stage").enabled
    scene = click(hold_up("Stationary"), "Climb aboard: Stage")
    assert spent(scene, "Ann") == {"move"}
    assert click(scene, "Get down").fight.wagon_of("Ann") is None


def test_the_wagon_leaves_with_the_owner_of_its_team():
    scene = RULES.leave(hold_up(), "Bo")
    assert (scene.fight.wagons, scene.fight.stance("Cy").gait) == ({}, "")


@pytest.mark.parametrize("seed", range(6))
def test_random_fights_around_a_wagon_stay_sound_and_come_to_an_end(seed):
    random = Random(seed)
    dice = Rolling(RandomSource(random))
    scene = hold_up(random.choice(["Stationary", "Gallop"]))
    for _ in range(40):
        acting = RULES.whose_turn(scene)
        if acting and (actions := RULES.legal_actions(scene, acting)):
            scene = play(scene, random.choice(actions), dice)
        with suppress(Refusal):
            scene = perform(scene, any_click(board_of(scene), random), random)
        assert msgspec.json.decode(msgspec.json.encode(scene.fight), type=Gunfight) == scene.fight
        for id, stance in scene.fight.stances.items():
            assert not stance.wagon or stance.gait == scene.fight.wagon_of(id).gait
    assert autoplay(RULES, scene, dice).fight.stage == "finished"
