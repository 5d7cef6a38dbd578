import pytest

from frontier_desk.games.boot_hill import GAME
from frontier_desk.games.boot_hill.character import Wound
from frontier_desk.games.boot_hill.fight import rulings
from frontier_desk.games.boot_hill.fight.actions import Pass, Shoot, Strike
from frontier_desk.games.boot_hill.fight.turns import order, whose_turn
from frontier_desk.games.boot_hill.rules import scores, wounds
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.boot_hill.helpers import BOARD, duel, fighter
from tests.playing import (
    answered,
    faces,
    fight_between,
    given,
    roll,
    space,
    space_and_roll,
    with_option,
)


def standing(scene, id, **answers):
    return answered(scene, rulings.choose_stance(scene, id), **answers)


def test_the_slower_fighter_who_is_killed_never_fires():
    assert whose_turn(space_and_roll(duel(), faces(to_hit=2))) is None


def test_tied_fighters_can_kill_each_other():
    scene = space_and_roll(duel(12, 12), faces(to_hit=2))
    assert (scene.members["Ike"].status, whose_turn(scene)) == ("dead", "Ike")
    assert english(BOARD.next_step(scene).text) == "Shoot"
    scene = space_and_roll(scene, faces(to_hit=2))
    assert (scene.members["Morgan"].status, whose_turn(space(scene))) == ("dead", None)


def test_stances_and_the_gm_change_the_order():
    scene = standing(duel(), "Morgan", **{"situation-wholly-surprised": True})
    assert list(order(scene)) == ["Ike", "Morgan"]
    scene = rulings.reorder("Morgan").then(Values({"score": 30})).change(scene)
    assert list(order(scene)) == ["Morgan", "Ike"]


def test_staying_on_a_target_speeds_the_next_round():
    scene = space(space_and_roll(space_and_roll(duel(), faces(to_hit=19)), faces(to_hit=19)))
    assert order(scene)["Morgan"] == 12 + (8 + 10) // 2


def test_a_stranger_joins_with_bare_fists_and_leaves_again():
    scene = GAME.fight_rules.join(
        space_and_roll(space_and_roll(duel(), faces(to_hit=19)), faces(to_hit=19)),
        GAME.blank_scene().changed(id="Drunk"),
        "posse",
    )
    scene = space_and_roll(scene, faces(to_hit=4))
    assert scene.members["Ike"].wounds == (Wound("scrape"),)
    assert set(scene.game.fight_rules.leave(scene, "Drunk").fight.stances) == {"Morgan", "Ike"}


def test_the_share_of_the_first_shot_modifiers_and_the_limp_are_options():
    scene = with_option(with_option(duel(), "first-shot-share", 100), "leg-wound-pace", 25)
    assert order(scene)["Morgan"] == 12 + 8
    lame = wounds.hurt(scene.member("Morgan"), [Wound("minor", "leg")])
    assert scores.spaces(lame, "running").total == 24 // 4


def test_a_fighters_next_shot_starts_from_the_last_range():
    scene = space_and_roll(duel(), faces(to_hit=19), range="long")
    assert BOARD.next_step(scene).act.inputs["range"] == "medium"
    scene = space(space_and_roll(scene, faces(to_hit=19)))
    assert BOARD.next_step(scene).act.inputs["range"] == "long"


def test_a_dead_fighter_neither_acts_nor_rolls():
    scene = duel().on_member("Morgan", lambda own: own.changed(status="dead"))
    assert BOARD.rules.legal_actions(scene, "Morgan") == []
    with pytest.raises(Refusal, match="Morgan is out of the fight"):
        roll(scene, "shoot", faces(to_hit=2), fighter="Morgan")


def test_a_jammed_gun_gives_way_to_a_ready_one():
    morgan = given(fighter("Morgan", 12), "derringer").with_fields("revolver", {"jammed": 2})
    scene = space(fight_between([morgan], [fighter("Ike", 3)]))
    assert BOARD.rules.legal_actions(scene, "Morgan") == [
        Shoot(fighter="Morgan", target="Ike", weapon="derringer"),
        Strike(fighter="Morgan", target="Ike"),
        Pass("Morgan"),
    ]


def test_someone_alone_in_a_fight_can_only_pass():
    scene = space(fight_between([fighter("Morgan", 12)], []))
    assert BOARD.rules.legal_actions(scene, "Morgan") == [Pass("Morgan")]
    assert BOARD.rules.next_action(scene) == Pass("Morgan")
