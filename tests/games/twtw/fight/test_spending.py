import pytest

from frontier_desk.games.twtw import GAME
from frontier_desk.games.twtw.character import Wound
from frontier_desk.games.twtw.fight.actions import OtherDeed
from frontier_desk.games.twtw.rules import attacks, wounds
from frontier_desk.games.twtw.rules.allotments import FULL, QUICK, Actions
from frontier_desk.tabletop.character.weapons import load
from frontier_desk.tabletop.messages import english
from tests.games.twtw.helpers import BLANK, fighter, on_the_board, reveal, revolver
from tests.playing import (
    called,
    click,
    fight_between,
    given,
    next_step,
    odds,
    remarks,
    roll,
    space,
    space_and_call,
)

TOO_MUCH = "That is more than Ada’s allotment holds."


def ada_is_up(declared, allotment, ada=None, bo=None):
    scene = space(fight_between([ada or fighter("Ada", 8)], [bo or fighter("Bo", 6)]))
    scene = scene.with_stance("Ada", declared=declared, allotment=allotment, phase=1)
    return reveal(scene.with_stance("Bo", declared="attack", phase=4))


def is_done(scene):
    return scene.fight.stance("Ada").done


@pytest.mark.parametrize(
    ("halves", "quicks", "full", "partial"),
    [(2, 1, True, False), (0, 3, True, False), (2, 0, True, True), (3, 0, False, False)],
)
def test_what_an_allotment_holds(halves, quicks, full, partial):
    actions = Actions(halves, quicks)
    assert (actions.fit("full"), actions.fit("partial")) == (full, partial)


def test_a_full_allotment_buys_a_second_attack():
    scene = space_and_call(ada_is_up("attack", "full"), first=5)
    assert next_step(scene) == "Shoot Bo again"
    assert "It takes 1 Half action, 1 Quick action." in remarks(scene, "attack")
    assert is_done(click(scene, "End the turn"))
    scene = space_and_call(scene, second=5)
    assert (is_done(scene), len(scene.members["Bo"].wounds)) == (True, 2)


def test_a_second_attack_is_flagged_after_a_partial_allotment_or_a_move():
    for declared, allotment in (("attack", "partial"), ("tactical-move", "full")):
        scene = space_and_call(ada_is_up(declared, allotment), shot=2)
        assert is_done(scene)
        assert "over the allotment" not in on_the_board(scene)
        assert TOO_MUCH in remarks(scene, "attack", fighter="Ada")
        again = roll(scene, "attack", "1", fighter="Ada").change(scene)
        assert "over the allotment" in on_the_board(again)


def test_only_a_full_allotment_holds_a_third_action_or_a_full_one():
    for allotment, fits in (("full", True), ("partial", False)):
        scene = OtherDeed("Ada", "freestyle", "Shouts", QUICK).apply(
            ada_is_up("tactical-move", allotment)
        )
        assert is_done(scene) != fits
        scene = OtherDeed("Ada", "freestyle", "Picks the lock", FULL).apply(
            ada_is_up("freestyle", allotment)
        )
        assert ("over the allotment" not in on_the_board(scene)) == fits


def test_reloading_is_a_half_action_that_leaves_time_to_fire():
    empty = load(fighter("Ada", 8), "revolver", 0)
    scene = space_and_call(space(ada_is_up("attack", "partial", empty)), shot=2)
    assert (is_done(scene), revolver(scene.member("Ada")).loaded) == (True, 5)
    assert scene.fight.stance("Ada").misfit is None


def test_changing_weapons_is_a_half_action():
    ada = given(load(fighter("Ada", 8), "revolver", 1), "rifle")
    scene = space_and_call(ada_is_up("attack", "full", ada), last_round=2)
    assert next_step(scene) == "Reload"
    assert is_done(click(scene, "Ready Rifle"))


def test_each_wound_takes_one_off_and_the_fourth_puts_down():
    bo = fighter("Bo", 6)
    for _ in range(3):
        bo = wounds.hurt(bo, Wound(penalty=bo.options.number("wound-penalty")))
    assert (attacks.code(bo, "revolver"), bo.character.down) == ("1d6−3", False)
    scene = ada_is_up("attack", "partial", bo=bo)
    assert odds(scene, "attack").outcomes["hit"] == 0
    scene = space_and_call(scene, shot=5)
    assert next_step(scene) == "End the fight"
    assert not wounds.heal(scene.member("Bo"), 0).character.down


def test_a_horse_is_carried_over_and_takes_its_own_wounds():
    bo = GAME.carry_over_horses(given(fighter("Bo", 6), "horse"))
    (horse,) = bo.character.mounts
    assert wounds.felling_wounds(bo.member(horse)).total == 6
    scene = ada_is_up("attack", "partial", bo=bo)
    scene = roll(scene, "attack", "5", target=horse).change(scene)
    assert [len(scene.members[id].wounds) for id in (horse, "Bo")] == [1, 0]


def test_a_wolf_bites_with_its_own_dice():
    wolf = GAME.new_creature(BLANK.rules, BLANK.rules.entries["wolf"]).but(id="Ada")
    scene = ada_is_up("attack", "partial", BLANK.with_character(wolf))
    assert remarks(scene, "attack")[1].startswith("3d6")
    bitten = called(scene, "attack", {"bite": 5})
    assert english(bitten.members["Bo"].wounds[0].title) == "Bite wound"


def test_mounting_is_a_half_action_and_a_fallen_horse_leaves_its_rider_on_foot():
    ada = GAME.carry_over_horses(given(fighter("Ada", 8), "horse"))
    (horse,) = ada.character.mounts
    scene = click(ada_is_up("attack", "partial", ada), "Mount")
    assert GAME.fight_rules.next_action(scene).movement == "sits"
    scene = called(scene, "attack", {"two bumps": 13}, fighter="Bo", target=horse)
    assert not scene.fight.footing("Ada").mounted
