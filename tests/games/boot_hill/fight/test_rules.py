import pytest

from frontier_desk.games.boot_hill import GAME
from frontier_desk.games.boot_hill.character import Wound
from frontier_desk.games.boot_hill.fight import rulings
from frontier_desk.games.boot_hill.fight.actions import Shoot
from frontier_desk.games.boot_hill.fight.moves import CloseIn, Pass
from frontier_desk.games.boot_hill.fight.turns import first_shot, order, whose_turn
from frontier_desk.games.boot_hill.rules import scores, wounds
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.boot_hill.helpers import BOARD, chosen, duel, fighter, started
from tests.playing import (
    answered,
    click,
    faces,
    fight_between,
    given,
    next_step,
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
    assert english(BOARD.next_step(scene).text) == "Shoot Morgan"
    scene = space_and_roll(scene, faces(to_hit=2))
    assert (scene.members["Morgan"].status, whose_turn(space(scene))) == ("dead", None)


def test_stances_and_the_gm_change_the_order():
    scene = standing(duel(), "Morgan", **{"situation-wholly-surprised": True})
    assert order(scene) == ["Ike", "Morgan"]
    scene = rulings.reorder("Morgan").then(Values({"score": 30})).change(scene)
    assert order(scene) == ["Morgan", "Ike"]


def test_staying_on_a_target_speeds_the_next_round():
    scene = space(space_and_roll(space_and_roll(duel(), faces(to_hit=19)), faces(to_hit=19)))
    assert first_shot(scene, "Morgan").total == 12 + (8 + 10) // 2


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
    assert first_shot(scene, "Morgan").total == 12 + 8
    lame = wounds.hurt(scene.member("Morgan"), [Wound("minor", "leg")])
    assert scores.spaces(lame, "running").total == 24 // 4


def test_a_shot_at_another_range_moves_the_shooter_there():
    scene = space_and_roll(duel(), faces(to_hit=19), range="long")
    assert scene.fight.fighter("Morgan").distance == 20
    assert BOARD.next_step(scene).act.inputs["range"] == "long"


def test_a_dead_fighter_neither_acts_nor_rolls():
    scene = duel().on_member("Morgan", lambda own: own.changed(status="dead"))
    assert BOARD.rules.legal_actions(scene, "Morgan") == []
    with pytest.raises(Refusal, match="Morgan is out of the fight"):
        roll(scene, "shoot", faces(to_hit=2), fighter="Morgan")


def test_a_jammed_gun_gives_way_to_a_ready_one():
    morgan = given(fighter("Morgan", 12), "derringer").with_fields("revolver", {"jammed": 2})
    scene = started([morgan], [fighter("Ike", 3)])
    assert BOARD.rules.next_action(scene) == Shoot(
        fighter="Morgan", target="Ike", weapon="derringer", range="extreme"
    )


def test_someone_alone_in_a_fight_can_only_pass():
    scene = space(fight_between([fighter("Morgan", 12)], []))
    assert BOARD.rules.legal_actions(scene, "Morgan") == [Pass("Morgan")]
    assert BOARD.rules.next_action(scene) == Pass("Morgan")


def apart(scene, spaces):
    return scene.but(fight=scene.fight.with_distance(spaces))


def test_as_many_shots_are_fired_as_pay():
    scene = space(fight_between([fighter("Morgan", 12)], [fighter("Ike", 3)]))
    assert next_step(scene) == "Shoot Ike ×3"
    assert next_step(apart(scene, 40)) == "Shoot Ike ×2"
    dodging = chosen(apart(scene, 40), "Ike", "Movement", "Dodging")
    assert next_step(dodging) == "Shoot Ike"


def test_the_weapon_suits_the_distance_and_one_out_of_range_closes_in():
    morgan = given(fighter("Morgan", 18), "buffalo-rifle")
    scene = started([morgan], [fighter("Ike", 3)])
    assert BOARD.rules.next_action(scene).weapon == "revolver"
    scene = apart(scene, 60)
    assert BOARD.rules.next_action(scene).weapon == "buffalo-rifle"
    scene = click(scene, "Pass")
    assert BOARD.rules.next_action(scene) == CloseIn("Ike", "Morgan")
    assert space(scene).fight.fighter("Ike").distance == 60 - 24


def test_aiming_speeds_the_next_round():
    scene = space(click(click(duel(), "Aim"), "Pass"))
    assert first_shot(scene, "Morgan").total == 12 + (8 + 5) // 2


def test_a_group_has_one_place_and_fires_one_volley():
    gang = [fighter("Ike", 15, role="npc"), fighter("Frank", 3, role="npc")]
    scene = BOARD.rules.join_group(started([fighter("Morgan", 9)], gang), "Frank", "Ike")
    assert (order(scene), next_step(scene)) == (["Ike", "Frank", "Morgan"], "All attack")
    scene = space_and_roll(scene, faces(ike=5, frank=6))
    assert (len(scene.members["Morgan"].wounds), whose_turn(scene)) == (2, "Morgan")
