import pytest

from frontier_desk.games.twtw.fight import rulings
from frontier_desk.games.twtw.fight.turns import whose_turn
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.twtw.helpers import BOARD, draw, lay, on_the_board, place, revolver
from tests.playing import answered, faces, odds, preview, roll, space, space_and_roll, with_option


def test_counters_can_change_until_the_draw_locks_them(started, laid):
    with pytest.raises(Refusal, match="must lay counters"):
        draw(started, "Opal", 5)
    scene = draw(lay(laid, "Opal", "advance", "partial"), "Opal", 5)
    with pytest.raises(Refusal, match="locked"):
        lay(scene, "Opal", "attack", "full")
    with pytest.raises(Refusal, match="has drawn"):
        draw(scene, "Opal", 11)


def test_the_check_offers_the_phases_that_it_opens_and_placing_is_final(laid):
    outcome = roll(laid, "draw", faces(reflexes=6), fighter="Dutch")
    assert [english(button.text) for button in outcome.then] == [
        "Phase II",
        "Phase III",
        "Phase IV",
    ]
    scene = outcome.change(laid)
    with pytest.raises(Refusal, match="does not open Phase I"):
        place(scene, "Dutch", 1)
    scene = outcome.then[1].act.change(scene)
    assert scene.fight.stance("Dutch").phase == 3
    with pytest.raises(Refusal, match="they stay"):
        outcome.then[0].act.change(scene)


def test_a_deed_of_another_class_is_flagged_and_still_done(revealed):
    scene = space_and_roll(revealed, faces(shooting=5), movement="ducks")
    assert scene.fight.stance("Opal").misfit == "attack"
    assert english(scene.fight.story[-1]) == (
        "Opal declared Tactical Move, but this is classed as Attack."
    )
    assert scene.members["Dutch"].wounds
    scene = answered(
        scene, rulings.describe_deed(scene, "Dutch"), what="Runs", moves=True, attack="none"
    )
    assert on_the_board(scene).count("not as declared") == 2


def test_the_roller_and_the_board_before_the_draw_are_the_same_for_both_allotments(laid):
    seen = []
    for allotment in ("full", "partial"):
        scene = lay(laid, "Opal", "attack", allotment)
        seen.append((preview(scene, "draw", fighter="Opal"), on_the_board(scene)))
    assert seen[0] == seen[1]


def test_an_attack_shows_the_chance_to_hit_and_to_put_down(revealed):
    chances = odds(revealed, "attack", fighter="Dutch").outcomes
    assert (chances["miss"], chances["down"]) == pytest.approx((4 / 6, 1 / 36))


def test_an_empty_gun_is_reloaded(revealed):
    scene = space(revealed.on_member("Opal", lambda own: own.with_fields("revolver", {"fired": 6})))
    assert (revolver(scene.member("Opal")).loaded, whose_turn(scene)) == (6, "Dutch")


def test_the_npcs_can_draw_together(laid):
    scene = roll(laid, "draw-for-npcs", faces(dutch=8, again=1, slim=1)).change(laid)
    assert [scene.fight.stance(id).phase for id in scene.fight.ids] == [None, 1, 4]


def test_the_tn_for_range_is_an_option(revealed):
    far = {"fighter": "Dutch", "paces": 200}
    assert roll(revealed, "attack", faces(shooting=5), **far).word == "miss"
    assert (
        roll(with_option(revealed, "range-step", 0), "attack", faces(shooting=5), **far).word
        == "hit"
    )


@pytest.mark.parametrize("state", [{"down": True}, {"status": "dead"}])
def test_one_who_is_out_neither_draws_nor_attacks(laid, state):
    scene = laid.on_member("Dutch", lambda own: own.changed(**state))
    assert BOARD.rules.legal_actions(scene, "Dutch") == []
    for procedure in ("draw", "attack"):
        with pytest.raises(Refusal, match="Dutch is out of the fight"):
            roll(scene, procedure, faces(check=5), fighter="Dutch")
