from contextlib import suppress
from random import Random

import msgspec
import pytest

from frontier_desk.games.twtw import GAME
from frontier_desk.games.twtw.character import Hero
from frontier_desk.games.twtw.fight import actions
from frontier_desk.games.twtw.fight.state import Showdown, lay, order, place, whose_turn
from frontier_desk.tabletop.fields import filled
from frontier_desk.tabletop.layout.ammunition import loaded
from frontier_desk.tabletop.layout.blocks import Button, Name
from frontier_desk.tabletop.messages import Refusal, english
from tests.playing import (
    any_click,
    fight_between,
    given,
    inputs_for,
    odds,
    parts_of,
    perform,
    rated,
    roll,
    with_option,
)

BOARD = GAME.board


def fighter(name, die, role="pc"):
    sheet = GAME.blank_scene().changed(id=name, name=name, role=role)
    return given(given(rated(sheet, reflexes_die=die), "shooting", 1), "revolver")


def space(scene):
    return BOARD.next_step(scene).act.change(scene)


def answer(scene, ask, **answers):
    return ask.then(filled(ask.fields, answers)).change(scene)


def declare(scene, stack):
    menu = BOARD.next_step(scene).act
    return {english(name): edit for name, edit in menu.items}[stack].change(scene)


def buttons(scene):
    parts = parts_of(BOARD.screen(scene))
    return {english(part.text): part for part in parts if isinstance(part, Button)}


def throw(scene, faces, **inputs):
    """Takes the obvious next step, which must be a roll."""
    act = BOARD.next_step(scene).act
    return roll(scene, act.procedure, faces, **act.inputs | inputs).change(scene)


def draw(scene, id, faces):
    return roll(scene, "draw", faces, fighter=id).change(scene)


def on_the_board(scene):
    names = [cell for cell in parts_of(BOARD.screen(scene)) if isinstance(cell, Name)]
    return " | ".join(english(text) for name in names for text in (name.text, name.note, name.why))


@pytest.fixture
def started():
    villains = [fighter("Dutch", 8, "npc"), fighter("Slim", 8, "npc")]
    return space(fight_between([fighter("Opal", 12)], villains))


@pytest.fixture
def laid(started):
    for stack in ("Tactical Move · Full", "Attack · Partial", "Maneuver · Full"):
        started = declare(started, stack)
    return started


@pytest.fixture
def revealed(laid):
    """Opal and Dutch are in Phase II, and Slim is last."""
    scene = place(draw(laid, "Opal", "11"), "Opal", 2)
    return space(draw(space(draw(scene, "Dutch", "7")), "Slim", "1"))


def test_a_whole_round(revealed):
    assert english(BOARD.phase(revealed)) == "Phase II: Opal acts"
    scene = throw(revealed, "6 1")
    assert [english(wound.name) for wound in scene.members["Dutch"].wounds] == ["Revolver wound"]
    assert loaded(scene.member("Opal").get("revolver")) == 5
    scene = throw(scene, "6 6 1")
    assert scene.members["Opal"].down
    assert space(scene).fight.stage == "finished"
    assert inputs_for(scene, "attack", fighter="Slim")[1].text("target") == "Opal"
    scene = scene.on_member("Opal", lambda opal: opal.changed(down=False))
    assert english(BOARD.phase(scene)) == "Phase IV: Slim acts"
    scene = space(scene)
    assert not any(counters.misfit for counters in scene.fight.counters.values())
    scene = space(scene)
    assert (scene.fight.round, scene.fight.counters, whose_turn(scene)) == (2, {}, "Opal")


def test_counters_can_change_until_the_draw_locks_them(started, laid):
    with pytest.raises(Refusal, match="must lay counters"):
        draw(started, "Opal", "5")
    scene = draw(lay(laid, "Opal", "advance", "partial"), "Opal", "5")
    with pytest.raises(Refusal, match="locked"):
        lay(scene, "Opal", "attack", "full")
    with pytest.raises(Refusal, match="has drawn"):
        draw(scene, "Opal", "11")


def test_the_check_offers_the_phases_that_it_opens_and_placing_is_final(laid):
    outcome = roll(laid, "draw", "6", fighter="Dutch")
    assert [english(button.text) for button in outcome.then] == [
        "Phase II",
        "Phase III",
        "Phase IV",
    ]
    scene = outcome.change(laid)
    with pytest.raises(Refusal, match="does not open Phase I"):
        place(scene, "Dutch", 1)
    scene = outcome.then[1].act.change(scene)
    assert scene.fight.of("Dutch").phase == 3
    with pytest.raises(Refusal, match="they stay"):
        outcome.then[0].act.change(scene)


def test_counters_are_hidden_until_the_reveal(laid, revealed):
    assert "Tactical Move" in on_the_board(laid)
    shared = on_the_board(laid.but(table_view=True))
    assert not any(word in shared for word in ("Tactical", "Maneuver", "Partial", "1d8"))
    assert "Tactical Move" in on_the_board(revealed.but(table_view=True))


def test_within_a_phase_the_die_counts_and_then_the_result(laid):
    for id, faces in (("Opal", "5"), ("Dutch", "6"), ("Slim", "7")):
        laid = place(draw(laid, id, faces), id, 3)
    assert order(laid) == ["Opal", "Slim", "Dutch"]


def test_one_who_meets_no_tn_goes_last_whatever_the_die(laid):
    scene = draw(draw(draw(laid, "Opal", "1"), "Dutch", "1"), "Slim", "2")
    assert order(scene) == ["Slim", "Dutch", "Opal"]


def test_a_deed_of_another_class_is_flagged_and_still_done(revealed):
    scene = throw(revealed, "5", movement="ducks")
    assert scene.fight.of("Opal").misfit == "attack"
    assert english(scene.fight.story[-1]) == (
        "Opal declared Tactical Move, but this is classed as Attack."
    )
    assert scene.members["Dutch"].wounds
    scene = answer(
        scene, actions.describe(scene, "Dutch").act, what="Runs", moves=True, attack="none"
    )
    assert "Runs (classed as Maneuver, not as declared)" in on_the_board(scene)


def test_an_attack_shows_the_chance_to_hit_and_to_put_down(revealed):
    chances = odds(revealed, "attack", fighter="Dutch").outcomes
    assert (chances["miss"], chances["down"]) == pytest.approx((4 / 6, 1 / 36))


def test_an_empty_gun_is_reloaded(revealed):
    scene = space(revealed.on_member("Opal", lambda own: own.with_fields("revolver", {"fired": 6})))
    assert (loaded(scene.member("Opal").get("revolver")), whose_turn(scene)) == (6, "Dutch")


def test_the_judge_can_move_anyone(revealed):
    assert order(answer(revealed, actions.overrule(revealed, "Dutch").act, rank=1))[0] == "Dutch"
    assert order(answer(revealed, actions.overrule(revealed, "Slim").act, phase="1"))[0] == "Slim"


def test_the_npcs_can_draw_together(laid):
    scene = roll(laid, "draw-for-npcs", "8 1 1").change(laid)
    assert [scene.fight.of(id).phase for id in scene.fight.ids] == [None, 1, 4]


def test_a_latecomer_declares_and_draws_before_the_round_goes_on(revealed):
    scene = revealed.game.fight_rules.join(
        revealed, GAME.blank_scene().changed(id="Cook", name="Cook"), "posse"
    )
    scene = space(throw(declare(scene, "Attack · Full"), "6 5"))
    assert english(BOARD.phase(scene)) == "Phase I: Cook acts"
    assert order(scene.game.fight_rules.leave(scene, "Cook")) == ["Opal", "Dutch", "Slim"]


@pytest.mark.parametrize("seed", range(8))
def test_random_fights_keep_the_order_the_guns_and_the_saved_state_sound(seed):
    random = Random(seed)
    villains = [fighter("C", 8, "npc"), fighter("D", 4, "npc")]
    scene = fight_between([fighter("A", 12), fighter("B", 8)], villains)
    for _ in range(120):
        clicked = any_click(BOARD.screen(scene), random)
        with suppress(Refusal):
            scene = perform(scene, random.choice([clicked, BOARD.next_step(scene).act]), random)
        assert msgspec.json.decode(msgspec.json.encode(scene.fight), type=Showdown) == scene.fight
        assert sorted(order(scene)) == [id for id in "ABCD" if scene.fight.of(id).phase]
        assert BOARD.phase(scene) or scene.fight.stage != "running"
        for id, member in scene.members.items():
            assert msgspec.json.decode(msgspec.json.encode(member), type=Hero) == member
            assert 0 <= scene.member(id).get("revolver").number("fired") <= 6
    assert scene.fight.round > 1 or scene.fight.stage == "finished"


def test_the_order_within_a_phase_is_an_option(laid):
    for id, faces in (("Opal", "5"), ("Dutch", "6"), ("Slim", "7")):
        laid = place(draw(laid, id, faces), id, 3)
    assert order(with_option(laid, "phase-order", "result")) == ["Slim", "Dutch", "Opal"]


def test_the_tn_for_range_is_an_option(revealed):
    far = {"fighter": "Dutch", "paces": 200}
    assert roll(revealed, "attack", "5", **far).word == "miss"
    assert roll(with_option(revealed, "range-step", 0), "attack", "5", **far).word == "hit"


def test_one_who_is_not_acting_is_healed_from_a_menu(revealed):
    scene = throw(throw(revealed, "6 1"), "1")
    links = [part for part in parts_of(BOARD.screen(scene)) if isinstance(part, Button)]
    menu = [link.act for link in links if english(link.text) == "More…"][1]
    healed = {english(name): act for name, act in menu.items}["Heal: Revolver wound"].change(scene)
    assert healed.members["Dutch"].wounds == ()


def test_laying_counters_explains_the_classes(started):
    assert "Tactical Move: Move and attack at range" in english(BOARD.next_step(started).why)


def test_one_form_lays_everyones_counters_as_in_the_last_round(laid):
    scene = laid.but(fight=laid.fight.next_round())
    form = buttons(scene)["Lay everyone’s counters…"].act
    fight = answer(scene, form, Opal="", Slim="advance partial").fight
    assert [(fight.of(id).declared, fight.of(id).allotment) for id in fight.ids] == [
        (None, "full"),
        ("attack", "partial"),
        ("advance", "partial"),
    ]


def test_table_view_offers_only_the_menus(started):
    offered = buttons(started.but(table_view=True))
    assert "Lay everyone’s counters…" not in offered
    fight = offered["Lay the same for all NPCs"].act.items[1][1].change(started).fight
    assert [fight.of(id).declared for id in fight.ids] == [None, "attack", "attack"]
