from random import Random

from frontier_desk.games.twtw import GAME
from frontier_desk.games.twtw.fight.opening import LayCounters
from frontier_desk.games.twtw.fight.state import Stack
from frontier_desk.games.twtw.fight.turns import whose_turn
from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.fight.autoplay import autoplay
from frontier_desk.tabletop.messages import english
from tests.games.twtw.helpers import (
    BOARD,
    acting_order,
    declare,
    draw,
    fighter,
    place,
    reveal,
    revolver,
)
from tests.playing import (
    faces,
    fight_between,
    inputs_for,
    next_step,
    space,
    space_and_roll,
    with_option,
)


def test_a_whole_round(revealed):
    assert english(BOARD.phase(revealed)) == "Phase II: Opal acts"
    scene = space_and_roll(revealed, faces(shooting=6, again=1))
    assert [english(wound.name) for wound in scene.members["Dutch"].wounds] == ["Revolver wound"]
    assert revolver(scene.member("Opal")).loaded == 5
    scene = space_and_roll(scene, faces(shooting=6, again=6, and_again=2))
    assert scene.members["Opal"].down
    assert space(scene).fight.stage == "finished"
    assert inputs_for(scene, "attack", fighter="Slim")[1].text("target") == "Opal"
    scene = scene.on_member("Opal", lambda opal: opal.changed(down=False))
    assert english(BOARD.phase(scene)) == "Phase IV: Slim acts"
    scene = space(scene)
    assert not any(counters.misfit for counters in scene.fight.stances.values())
    scene = space(scene)
    assert (scene.fight.round, scene.fight.stances, whose_turn(scene)) == (2, {}, "Opal")


def test_within_a_phase_the_die_counts_and_then_the_result(laid):
    for id, face in (("Opal", 5), ("Dutch", 6), ("Slim", 7)):
        laid = place(draw(laid, id, face), id, 3)
    assert acting_order(laid) == ["Opal", "Slim", "Dutch"]


def test_one_who_meets_no_tn_goes_last_whatever_the_die(laid):
    scene = draw(draw(draw(laid, "Opal", 1), "Dutch", 1), "Slim", 2)
    assert acting_order(scene) == ["Slim", "Dutch", "Opal"]


def test_a_latecomer_declares_and_draws_before_the_round_goes_on(revealed):
    scene = revealed.game.fight_rules.join(
        revealed, GAME.blank_scene().changed(id="Cook", name="Cook"), "posse"
    )
    scene = space(
        space_and_roll(declare(scene, "Cook", "Attack · Full"), faces(reflexes=6, again=5))
    )
    assert english(BOARD.phase(scene)) == "Phase I: Cook acts"
    assert acting_order(scene.game.fight_rules.leave(scene, "Cook")) == ["Opal", "Dutch", "Slim"]


def test_the_order_within_a_phase_is_an_option(laid):
    for id, face in (("Opal", 5), ("Dutch", 6), ("Slim", 7)):
        laid = place(draw(laid, id, face), id, 3)
    assert acting_order(with_option(laid, "phase-order", "result")) == ["Slim", "Dutch", "Opal"]


def test_space_lays_an_attack_that_can_still_be_changed(started):
    assert english(BOARD.next_step(started).text) == "Lay the usual counters"
    scene = space(started)
    assert scene.fight.stance("Opal").stack == Stack("attack", "full")
    assert LayCounters("Opal", Stack("maneuver", "partial")) in BOARD.rules.legal_actions(
        scene, "Opal"
    )


def test_space_never_attacks_a_friend():
    scene = fight_between([fighter("Opal", 12), fighter("Tobias", 8)], [])
    scene = autoplay(BOARD.rules, scene, Rolling(RandomSource(Random(0))))
    assert [member.wounds for member in scene.members.values()] == [(), ()]


def test_one_step_lays_draws_and_places_for_all_the_npcs(started):
    scene = space(started)
    assert next_step(scene) == "Draw for the NPCs"
    scene = space_and_roll(scene, faces(dutch=7, slim=2))
    assert [scene.fight.stance(id).phase for id in ("Dutch", "Slim")] == [3, 4]
    scene = space_and_roll(scene, faces(opal=11))
    assert next_step(scene) == "Reveal"
    assert reveal(scene).fight.stance("Opal").phase == 1


def test_a_group_draws_once_and_attacks_in_one_step(started):
    scene = space(BOARD.rules.join_group(started, "Slim", "Dutch"))
    scene = reveal(space_and_roll(space_and_roll(scene, faces(both=7)), faces(opal=2)))
    assert next_step(scene) == "All attack"
    scene = space_and_roll(scene, faces(dutch=(5, 1), slim=(2, 5)))
    assert (len(scene.members["Opal"].wounds), whose_turn(scene)) == (2, "Opal")


def test_a_coin_settles_a_tie_between_foes():
    scene = space(space(fight_between([fighter("Opal", 8)], [fighter("Dutch", 8)])))
    scene = draw(draw(scene, "Opal", 5), "Dutch", 5)
    assert [whose_turn(reveal(scene, toss)) for toss in "12"] == ["Opal", "Dutch"]


def test_one_without_a_gun_closes_in_and_then_advances():
    brawler = GAME.blank_scene().changed(id="Cook", name="Cook")
    scene = space(fight_between([brawler], [fighter("Dutch", 8)]))
    scene = space(scene.but(fight=scene.fight.with_distance(35)))
    scene = space(reveal(draw(draw(scene, "Cook", 5), "Dutch", 1)))
    assert scene.fight.fighter("Cook").distance == 15
    scene = space(scene.but(fight=scene.fight.next_round()))
    assert scene.fight.stance("Cook").declared == "advance"
