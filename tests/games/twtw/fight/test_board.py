from contextlib import suppress
from random import Random

import msgspec
import pytest

from frontier_desk.games.twtw.character import Hero
from frontier_desk.games.twtw.fight import rulings
from frontier_desk.games.twtw.fight.state import Showdown
from frontier_desk.games.twtw.rules import weapons
from frontier_desk.tabletop.fight import sections
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.twtw.helpers import (
    BOARD,
    acting_order,
    fighter,
    on_the_board,
)
from tests.playing import (
    answered,
    any_click,
    board_of,
    button,
    faces,
    fight_between,
    menu_item,
    next_step,
    parts_of,
    perform,
    roll,
    row_of,
    space,
    space_and_roll,
)


def buttons(scene):
    parts = parts_of(board_of(scene))
    return {english(part.text): part for part in parts if isinstance(part, Button)}


def test_counters_are_hidden_until_the_reveal(laid, revealed):
    shared = on_the_board(laid)
    assert not any(word in shared for word in ("Tactical", "Maneuver", "Partial", "1d8"))
    assert "Tactical Move" in on_the_board(revealed)


def test_the_judge_can_move_anyone(revealed):
    assert (
        acting_order(answered(revealed, rulings.overrule(revealed, "Dutch"), rank=1))[0] == "Dutch"
    )
    assert (
        acting_order(answered(revealed, rulings.overrule(revealed, "Slim"), phase="1"))[0] == "Slim"
    )


@pytest.mark.parametrize("seed", range(8))
def test_random_fights_keep_the_order_the_guns_and_the_saved_state_sound(seed):
    random = Random(seed)
    villains = [fighter("C", 8, "npc"), fighter("D", 4, "npc")]
    scene = fight_between([fighter("A", 12), fighter("B", 8)], villains)
    for _ in range(120):
        clicked = any_click(board_of(scene), random)
        with suppress(Refusal):
            scene = perform(scene, random.choice([clicked, BOARD.next_step(scene).act]), random)
        assert msgspec.json.decode(msgspec.json.encode(scene.fight), type=Showdown) == scene.fight
        assert sorted(acting_order(scene)) == [id for id in "ABCD" if scene.fight.stance(id).phase]
        assert BOARD.phase(scene) or scene.fight.stage != "running"
        for id, member in scene.members.items():
            assert msgspec.json.decode(msgspec.json.encode(member), type=Hero) == member
            assert all(0 <= gun.fired <= 6 for gun in weapons.carried(scene.member(id)))
    assert scene.fight.round > 1 or scene.fight.stage == "finished"


def test_one_who_is_not_acting_is_healed_from_a_menu(revealed):
    scene = space_and_roll(space_and_roll(revealed, faces(shooting=6, again=1)), faces(shooting=1))
    healed = menu_item(scene, row_of(scene, "Dutch").more, "Heal: Revolver wound").change(scene)
    assert healed.members["Dutch"].wounds == ()


def test_laying_counters_explains_the_classes(started):
    assert "Tactical Move: Move and attack at range" in english(
        button(started, "Lay for Opal ▾").why
    )


def test_one_form_lays_everyones_counters_as_in_the_last_round(laid):
    scene = laid.but(fight=laid.fight.next_round())
    form = buttons(scene)["Everyone’s…"].act
    fight = answered(scene, form, Opal="", Slim="advance partial").fight
    assert [(fight.stance(id).declared, fight.stance(id).allotment) for id in fight.ids] == [
        (None, "full"),
        ("attack", "partial"),
        ("advance", "partial"),
    ]


def test_one_menu_lays_the_same_for_all_npcs(started):
    offered = buttons(started)
    fight = offered["Lay for all NPCs ▾"].act.items[1][1].change(started).fight
    assert [fight.stance(id).declared for id in fight.ids] == [None, "attack", "attack"]


def test_the_undo_step_of_a_menu_does_not_tell_the_counters(started):
    assert {english(edit.name) for _, edit in button(started, "Lay for Opal ▾").act.items} == {
        "Lay counters"
    }


def side_item(scene, *path):
    (chip,) = sections.side_chip(BOARD, scene, "opposition")
    return menu_item(scene, chip.act, *path)


def test_cover_and_distance_raise_the_tn(revealed):
    scene = side_item(revealed, "Cover", "Light").change(revealed)
    scene = scene.but(fight=scene.fight.with_distance(11))
    outcome = roll(scene, "attack", faces(shooting=5), fighter="Opal")
    assert english(outcome.steps[0]) == "5 against TN 8."


def test_a_surprised_side_acts_last_whatever_it_draws(started):
    scene = space(side_item(started, "Surprised").change(started))
    scene = space_and_roll(scene, faces(dutch=7, slim=6))
    assert [scene.fight.stance(id).late for id in ("Dutch", "Slim")] == [True, True]


def test_a_scare_waits_on_the_board_and_an_npc_who_fails_runs(started):
    scene = answered(started, side_item(started, "Test their nerve").build(started), Slim=False)
    assert next_step(scene) == "Check Dutch’s nerve"
    assert list(space_and_roll(scene, faces(essence=4)).standing) == ["Opal", "Slim"]


def test_doctoring_heals_one_wound_and_is_tried_once(revealed):
    scene = space_and_roll(revealed, faces(shooting=6, again=1))
    (doctoring,) = BOARD.care(scene, "Dutch")
    for knowledge, wounds_left in ((5, 0), (4, 1)):
        outcome = roll(scene, "doctor", faces(knowledge=knowledge), **doctoring.act.inputs)
        after = outcome.change(scene)
        assert english(outcome.title) == "Slim treats Dutch"
        assert (len(after.members["Dutch"].wounds), BOARD.care(after, "Dutch")) == (wounds_left, [])
