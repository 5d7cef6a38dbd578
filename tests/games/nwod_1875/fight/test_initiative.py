import pytest

from frontier_desk.games.nwod_1875.fight import actions as rounds
from frontier_desk.games.nwod_1875.fight import initiative
from frontier_desk.games.nwod_1875.fight.state import order, with_stance
from frontier_desk.tabletop.fields import Values
from tests.games.nwod_1875.helpers import (
    button,
    click,
    fighter,
    next_step,
    pointing,
    space,
    spent,
    started,
)
from tests.playing import fight_between


def test_a_tie_goes_to_dexterity_and_composure_without_a_roll():
    scene = space(fight_between([fighter("Slow")], [fighter("Cool", composure=3)]), 5, 4)
    assert order(scene) == ["Cool", "Slow"]
    assert next_step(scene) == "Attack"


def test_equals_roll_off_until_they_differ():
    scene = space(fight_between([fighter("Ann"), fighter("Bo")], [fighter("Cy")]), 5, 5, 5)
    assert next_step(scene) == "Break the tie"
    scene = space(scene, 7, 7, 9)
    assert initiative.tied(scene) == ["Ann", "Bo"]
    scene = space(scene, 2, 10)
    assert order(scene) == ["Cy", "Bo", "Ann"]
    assert next_step(rounds.next_round(scene)) == "Attack"


def test_a_newcomer_rolls_off_against_the_dice_already_thrown():
    scene = space(space(fight_between([fighter("Ann")], [fighter("Bo")]), 5, 5), 3, 8)
    scene = space(scene.game.fight_rules.join(scene, fighter("Cy"), "posse"), 5)
    assert initiative.tied(scene) == ["Cy"]
    assert order(space(scene, 6)) == ["Bo", "Cy", "Ann"]


@pytest.fixture
def prepared():
    marksman = fighter("Ann", "pistol", "combat-marksmanship", "quick-draw")
    return fight_between([marksman], [fighter("Bo")])


def initiative_next_round(scene):
    return rounds.next_round(scene).fight.stance("Ann").initiative


def test_shoot_first_counts_at_once_with_a_gun_in_hand_and_only_once(prepared):
    scene = space(pointing(prepared, "Ann"), 4, 1)
    assert scene.fight.stance("Ann").initiative == 12
    redrawn = rounds.point_gun(with_stance(scene, "Ann", gun="holstered"), "Ann")
    assert initiative_next_round(redrawn) == 12


def test_a_quick_draw_brings_shoot_first_from_the_second_round(prepared):
    scene = space(space(prepared, 4, 5), 0)
    scene = space(space(scene), 0)
    assert order(scene) == ["Bo", "Ann"]
    scene = rounds.next_round(scene)
    assert order(scene) == ["Ann", "Bo"]
    assert initiative_next_round(scene) == 12


def test_a_draw_after_the_first_round_brings_no_bonus(prepared):
    scene = rounds.next_round(space(prepared, 4, 1))
    assert initiative_next_round(click(scene, "Point the gun")) == 9


def test_a_slow_draw_costs_a_move_and_brings_no_bonus():
    scene = started([fighter("Ann", "pistol", "combat-marksmanship")], [fighter("Bo")], Ann=19)
    scene = click(scene, "Point the gun")
    assert spent(scene, "Ann") == {"move"}
    assert initiative_next_round(scene) == 19


def test_fresh_start_buys_a_new_initiative_with_the_instant():
    scene = started([fighter("Ann", "fresh-start")], [fighter("Bo")])
    scene = button(scene, "Fresh Start").act.then(Values({"initiative": 3})).change(scene)
    assert (order(scene), spent(scene, "Ann")) == (["Bo", "Ann"], {"instant"})
