import pytest

from frontier_desk.games.nwod_1875.fight.actions import common
from frontier_desk.tabletop.fields import Values
from tests.games.nwod_1875.helpers import (
    RULES,
    fighter,
    marked_dead,
    next_round,
    pointing,
    spent,
    started,
)
from tests.playing import (
    button,
    click,
    faces,
    fight_between,
    space_and_call,
    space_and_roll,
)


def test_a_tie_goes_to_dexterity_and_composure_without_a_roll():
    scene = space_and_call(
        fight_between([fighter("Slow")], [fighter("Cool", composure=3)]), Slow=5, Cool=4
    )
    assert RULES.order(scene) == ["Cool", "Slow"]


def test_equals_roll_off_until_they_differ():
    scene = fight_between([fighter("Ann"), fighter("Bo")], [fighter("Cy")])
    thrown = faces(initiative=[5, 5, 5], roll_off=[7, 7, 9], ann_and_bo=[2, 10])
    assert RULES.order(space_and_roll(scene, thrown)) == ["Cy", "Bo", "Ann"]


def test_a_newcomer_rolls_off_against_the_dice_already_thrown():
    scene = fight_between([fighter("Ann")], [fighter("Bo")])
    scene = space_and_roll(scene, faces(initiative=[5, 5], roll_off=[3, 8]))
    scene = RULES.join(scene, fighter("Cy"), "posse")
    assert RULES.order(space_and_roll(scene, faces(initiative=5, roll_off=6))) == [
        "Bo",
        "Cy",
        "Ann",
    ]


@pytest.fixture
def prepared():
    marksman = fighter("Ann", "pistol", "combat-marksmanship", "quick-draw")
    return fight_between([marksman], [fighter("Bo")])


def initiative_next_round(scene):
    return next_round(scene).fight.stance("Ann").initiative


def test_shoot_first_counts_at_once_with_a_gun_in_hand_and_only_once(prepared):
    scene = space_and_call(pointing(prepared, "Ann"), Ann=4, Bo=1)
    assert scene.fight.stance("Ann").initiative == 12
    redrawn = common.PointGun("Ann").apply(scene.with_stance("Ann", gun="holstered"))
    assert initiative_next_round(redrawn) == 12


def test_a_quick_draw_brings_shoot_first_from_the_second_round(prepared):
    scene = space_and_call(space_and_call(prepared, Ann=4, Bo=5), successes=0)
    scene = space_and_call(scene, successes=0)
    assert RULES.order(scene) == ["Bo", "Ann"]
    scene = next_round(scene)
    assert RULES.order(scene) == ["Ann", "Bo"]
    assert initiative_next_round(scene) == 12


def test_a_draw_after_the_first_round_brings_no_bonus(prepared):
    scene = next_round(space_and_call(prepared, Ann=4, Bo=1))
    assert initiative_next_round(click(scene, "Point the gun")) == 9


def test_a_slow_draw_costs_a_move_and_brings_no_bonus():
    scene = started([fighter("Ann", "pistol", "combat-marksmanship")], [fighter("Bo")], Ann=19)
    scene = click(scene, "Point the gun")
    assert spent(scene, "Ann") == {"move"}
    assert initiative_next_round(scene) == 19


def test_fresh_start_buys_a_new_initiative_with_the_instant():
    scene = started([fighter("Ann", "fresh-start")], [fighter("Bo")])
    scene = button(scene, "Fresh Start").act.then(Values({"initiative": 3})).change(scene)
    assert (RULES.order(scene), spent(scene, "Ann")) == (["Bo", "Ann"], {"instant"})


def test_the_dead_roll_no_initiative():
    scene = fight_between([fighter("Ann"), fighter("Bo")], [fighter("Cy")])
    scene = space_and_call(marked_dead(scene, "Ann"), Bo=1, Cy=2)
    assert scene.fight.stance("Ann").initiative is None
    assert RULES.order(scene) == ["Cy", "Bo", "Ann"]
