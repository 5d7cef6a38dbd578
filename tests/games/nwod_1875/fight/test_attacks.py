import pytest

from frontier_desk.games.nwod_1875.character import Wounds
from frontier_desk.tabletop.messages import Refusal
from tests.games.nwod_1875.helpers import (
    dice,
    duel,
    fighter,
    next_round,
    pointing,
    spent,
    started,
)
from tests.playing import (
    called,
    click,
    inputs_for,
    next_step,
    odds,
    space_and_call,
)


def test_defense_meets_blows_and_throws_but_shots_only_at_arms_length():
    scene = duel("pistol", "bow", "throwing-knife")
    assert dice(scene, weapon="fists") == 5 - 2
    assert dice(scene, weapon="throwing-knife") == 6 - 2 - 2  # And medium range.
    assert (dice(scene, weapon="pistol"), dice(scene, weapon="bow")) == (9, 8)
    assert dice(scene, weapon="pistol", point_blank=True) == 9 - 2


def test_defense_wears_down_within_a_round():
    scene = called(duel(), "fight-attack", {"successes": 2})
    assert scene.members["Bo"].wounds == Wounds(bashing=2)
    assert dice(scene, fighter="Cy", target="Bo") == 4
    assert dice(next_round(scene), fighter="Cy", target="Bo") == 3


def test_a_dodge_doubles_defense_and_an_all_out_attack_drops_it():
    assert dice(click(duel(), "Dodge"), fighter="Cy") == 1
    assert dice(duel(), all_out=True) == 5
    assert dice(called(duel(), "fight-attack", {"successes": 0}, all_out=True), fighter="Cy") == 5


def test_armor_counts_against_blades_but_not_bullets():
    scene = started([fighter("Ann", "knife", "pistol")], [fighter("Bo", "thick-clothing")])
    assert (dice(scene, weapon="knife"), dice(scene, weapon="pistol")) == (6 - 2 - 1, 9)


def test_a_target_spends_one_willpower_a_turn():
    assert dice(duel(), resists=True) == 1
    scene = called(duel(), "fight-attack", {"successes": 0}, resists=True)
    assert scene.members["Bo"].willpower_spent == 1
    with pytest.raises(Refusal, match="Only one point"):
        dice(scene, fighter="Bo", willpower=True)
    assert "resists" not in inputs_for(duel("pistol"), "fight-attack")[1].given


def test_cover_hinders_shots_into_it_and_out_of_it_but_not_blows():
    scene = duel("pistol").with_stance("Bo", cover="mostly")
    assert (dice(scene), dice(scene, fighter="Bo")) == (9 - 3, 9 - 2)
    assert dice(scene, weapon="fists") == 3


def test_aim_builds_to_three_costs_defense_and_goes_with_the_shot():
    scene = pointing(duel("pistol"), "Ann")
    pools = []
    for _ in range(4):
        scene = next_round(click(scene, "Aim"))
        pools.append(dice(scene))
    assert pools == [10, 11, 12, 12]
    assert dice(scene, fighter="Cy") == 5
    assert dice(next_round(space_and_call(scene, successes=0))) == 9


def test_a_gunslinger_gives_up_defense_only_for_a_second_target():
    scene = space_and_call(pointing(duel("pistol", "pistol", "gunslinger"), "Ann"), successes=0)
    second = scene.game.board.next_step(scene).act.inputs
    assert next_step(scene) == "Second pistol at Bo"
    assert spent(called(scene, "fight-attack", {"successes": 0}, **second), "Ann") == {"instant"}
    split = called(scene, "fight-attack", {"successes": 0}, **second | {"target": "Cy"})
    assert spent(split, "Ann") == {"instant", "defense"}


def test_no_second_pistol_follows_an_aimed_shot():
    scene = next_round(click(duel("pistol", "pistol", "gunslinger"), "Aim"))
    assert not space_and_call(scene, successes=0).fight.stance("Ann").turn.second_pistol


def test_the_odds_of_putting_a_target_down():
    scene = duel("pistol")
    scene = scene.with_member(scene.members["Bo"].but(wounds=Wounds(lethal=6)))
    assert odds(scene, "fight-attack").outcomes["down"] == pytest.approx(1 - 0.7**9)
