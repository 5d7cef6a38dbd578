import pytest

from frontier_desk.games.nwod_1875.character import Wounds
from frontier_desk.games.nwod_1875.rules import weapons
from frontier_desk.tabletop.character.weapons import load
from frontier_desk.tabletop.messages import Refusal
from tests.games.nwod_1875.helpers import (
    RULES,
    dice,
    duel,
    next_round,
    spent,
)
from tests.playing import (
    button,
    click,
    faces,
    given,
    next_step,
    remarks,
    space_and_call,
    space_and_roll,
    with_option,
)


def test_reloading_fills_the_emptiest_gun():
    scene = duel("rifle", "pistol")
    scene = scene.on_member("Ann", lambda sheet: load(load(sheet, "rifle", 9), "pistol", 0))
    scene = click(scene, "Reload")
    assert [gun.loaded for gun in weapons.carried(scene.member("Ann"))] == [9, 6]
    assert spent(scene, "Ann") == {"instant", "defense"}


def test_a_track_full_of_bashing_takes_a_roll_to_stay_up():
    scene = space_and_call(duel(), successes=7)
    assert next_step(scene) == "Stay conscious"
    assert next_step(space_and_call(scene, successes=1)) == "Shoot Ann"
    assert RULES.whose_turn(space_and_call(scene, successes=0)) == "Cy"


def galloping(*entries):
    return duel("pistol", "horse", *entries).with_stance("Ann", gait="gallop")


def test_a_rider_passes_a_ride_check_each_round_before_acting():
    scene = galloping()
    assert next_step(scene) == "Ride check"
    assert remarks(scene, "fight-attack", weapon="fists") == [
        "Ann attacks Bo",
        "Takes a Ride check first.",
    ]
    assert RULES.whose_turn(space_and_call(scene, successes=0)) == "Bo"
    scene = space_and_call(scene, successes=1)
    assert (next_step(scene), dice(scene), remarks(scene, "fight-attack")[1:]) == (
        "Shoot Bo",
        9 - 4,
        [],
    )
    assert next_step(next_round(scene)) == "Ride check"


def test_stunt_riding_needs_no_check():
    scene = galloping("stunt-riding")
    assert (next_step(scene), dice(scene)) == ("Shoot Bo", 9 - 1)


def test_a_bolting_horse_throws_its_rider_at_its_own_gait():
    scene = galloping()
    scene = space_and_roll(scene, faces(chance_die=1), modifier=-5)
    assert scene.fight.fighter("Ann").has("bolting")
    assert next_step(scene) == "Ann tries to stay in the saddle"
    scene = space_and_call(scene, hold_on=0)
    assert next_step(scene) == "Ann takes the fall"
    scene = space_and_call(scene, bashing=1, tumble=0)
    assert not scene.fight.follow_ups
    assert scene.members["Ann"].wounds == Wounds(lethal=4, bashing=1)
    assert scene.fight.stance("Ann").gait == ""


def test_the_riding_style_on_the_board():
    scene = with_option(galloping(), "riding-style", True)
    scene = scene.on_member("Ann", lambda sheet: given(sheet, "riding-style", 4))
    assert next_step(scene) == "Shoot Bo"
    assert not button(scene, "Flying Turn").enabled
    assert button(scene.with_stance("Ann", gait="canter"), "Flying Turn").enabled
    hanging = scene.with_stance("Ann", seat="side-hang")
    with pytest.raises(Refusal, match="full cover"):
        dice(hanging, fighter="Bo")
    assert dice(hanging, fighter="Bo", weapon="fists") == 3
