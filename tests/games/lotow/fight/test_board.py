from contextlib import suppress
from random import Random

import msgspec
import pytest

from frontier_desk.games.lotow.fight import forces, machine_lines, turns
from frontier_desk.games.lotow.fight.state import Skirmish
from frontier_desk.games.lotow.posse import muster
from frontier_desk.games.lotow.rules import riding
from frontier_desk.tabletop.fight import endings
from frontier_desk.tabletop.fight.actions import EndFight
from frontier_desk.tabletop.fight.order_rows import order
from frontier_desk.tabletop.fight.sections import side_chip, side_summary
from frontier_desk.tabletop.layout.blocks import Boxes
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.lotow.fight.table import (
    BOARD,
    MACHINES,
    at,
    deal,
    hurt,
    outlaws,
    prepared,
    rolled,
    started,
    why_not,
)
from tests.games.lotow.outfits import ENTRIES, posse, words_in
from tests.playing import (
    answered,
    any_click,
    board_of,
    button,
    click,
    faces,
    fight_between,
    menu_item,
    next_step,
    parts_of,
    perform,
    roll,
    row_of,
    space,
    told,
)


def phase(scene):
    return english(BOARD.phase(scene))


def heroes_call(scene, call, hero):
    return menu_item(scene, button(scene, call).act, hero).build(scene)


def test_a_full_turn():
    scene = started()
    assert phase(scene) == "Movement · Vane"
    scene = space(space(scene))
    scene = click(rolled(scene, "charge", fighter="Man 0", target="Orpha"), "Full move")
    scene = click(scene, "Half move")

    assert phase(scene) == "Shooting · Vane"
    scene = rolled(scene, "shoot", {"hit": 4, "wound": 5}, target="Etta")
    assert (scene.members["Etta"].wounds_taken, next_step(scene)) == (1, "Etta: Fortune")
    scene = rolled(scene, "fortune", {"fails": 3}, fighter="Etta")
    scene = rolled(scene, "fortune", {"saves": 4}, fighter="Etta")
    assert (scene.members["Etta"].wounds_taken, scene.members["Etta"].fortune_spent) == (0, 2)
    scene = rolled(scene, "shoot", {"hit": 6, "wound": 2}, target="Man 1")
    assert next_step(scene) == "Man 1: Dive for Cover"
    scene = rolled(scene, "dive", {"pluck": [2, 2]}, fighter="Man 1")
    assert scene.fight.fighter("Man 1").has("diving")
    scene = click(scene, "Hold fire")

    # Lige has moved too far to fire a rifle, and is passed over.
    assert phase(scene) == "Fighting · Man 0"
    scene = rolled(scene, "fight", {"rowdy": 2, "orpha": 5, "wound": 4})
    assert forces.casualties(scene) == ["Man 0"]
    assert (scene.fight.step, next_step(scene)) == ("end", "Deal the cards")
    assert not deal(deal(scene)).fight.fighter("Man 1").has("diving")


def test_fame_breaks_the_order():
    scene = at(started(), "shoot")
    scene = answered(scene, heroes_call(scene, "Quickdraw ▾", "Etta"), Lige=True)
    assert (turns.acting(scene), scene.members["Etta"].fame_spent) == (["Etta"], 1)
    scene = click(scene, "Hold fire")
    assert turns.acting(scene) == ["Lige"]
    assert turns.acting(click(scene, "Hold fire")) == ["Vane"]


def chips(scene, id):
    return [english(chip.text) for chip in row_of(scene, id).chips]


def test_a_unit_and_a_crew_are_one_row_each_and_a_posse_has_none():
    scene = started("hmg")
    rows = [make() for make in order(BOARD, scene).makers.values()]
    shown = [(english(row.badge.text), english(row.name.text)) for row in rows]
    assert shown == [("K♠", "Vane"), ("K♥", "Etta"), ("9♦", "Crew"), ("3♣", "Tatums")]
    assert english(rows[1].numbers) == "Grit 4 · Fortune 2 · Fame 1"
    assert chips(scene, "Man 0") == ["HMG", "No cover"]
    assert [english(chip.text) for chip in row_of(hurt(scene, "Man 1"), "Man 0").members] == [
        "1",
        "2 · out",
    ]


def test_cover_is_set_for_a_row_and_counts_against_shots_at_it():
    scene = at(started(), "shoot")
    scene = menu_item(scene, row_of(scene, "Lige").chips[1].act, "Wall").change(scene)
    shot = {"fighter": "Vane", "target": "Orpha"}
    assert told(roll(scene, "shoot", faces(hit=6, wall=3), **shot)).startswith("Stopped by cover")
    assert roll(scene, "shoot", faces(hit=6, wound=6), cover="open", **shot).word == "down"


def test_a_click_on_a_row_aims_a_whole_unit_at_it():
    scene = click(click(at(started(), "shoot"), "Hold fire"), "Hold fire")
    assert (phase(scene), next_step(scene)) == ("Shooting · Crew", "All shoot")
    scene = row_of(scene, "Lige").act.change(scene)
    assert (next_step(scene), row_of(scene, "Lige").is_target) == ("All shoot Tatums", True)
    dice = {"hit": 6, "wound": 6, "second_hit": 6, "second_wound": 6}
    assert forces.casualties(rolled(scene, "group-turn", dice)) == ["Lige", "Orpha"]


def test_a_unit_can_wait_until_last():
    scene = click(started(), "Wait until last")
    assert list(turns.waiting(scene)) == ["Etta", "Man 0", "Man 1", "Lige", "Orpha", "Vane"]


def test_a_surprised_side_loses_the_first_turn():
    scene = prepared()
    (chip,) = side_chip(BOARD, scene, "opposition")
    scene = deal(menu_item(scene, chip.act, "Surprised").change(scene))
    assert list(turns.waiting(scene)) == ["Etta", "Lige", "Orpha"]
    assert "Surprised" in chips(scene, "Man 0")
    assert turns.acting(deal(scene)) == ["Vane"]


def test_a_horse_can_be_shot_and_throws_its_rider():
    scene = started().on_member("Etta", lambda own: riding.with_mount(own, ENTRIES["horse"]))
    (horse,) = scene.members["Etta"].members
    shot = {"fighter": "Vane", "target": horse}
    after = rolled(scene, "shoot", {"hit": 6, "wound": 6}, **shot)
    assert after.fight.fighter("Etta").has("knocked-down")
    assert (after.fight.ids, after.member(horse).injury) == (scene.fight.ids, "down")
    assert not rolled(scene, "shoot", {"hit": 6, "wound": 1}, **shot).fight.follow_ups

    scene = space(scene)
    assert "Moves 10”" in words_in(BOARD.above(scene))
    afoot = menu_item(scene, row_of(scene, "Etta").more, "Saddle", "On foot").change(scene)
    assert "Moves 6”" in words_in(BOARD.above(afoot))
    after = rolled(afoot, "shoot", {"hit": 6, "wound": 6}, **shot)
    assert not after.fight.fighter("Etta").conditions


def test_a_finished_game_has_its_own_aftermath_and_nobody_robs_a_posse():
    scene = EndFight().apply(hurt(started(), "Man 0", "Man 1", "Vane", "Vane"))
    shown = words_in(endings.aftermath(BOARD, scene))
    assert "The game goes to Law" in shown
    assert "Search the fallen" not in shown


def test_a_side_counts_its_figures_and_not_its_posse():
    summary = side_summary(hurt(started(), "Lige"), "posse")
    assert english(summary) == "The posse, 2 of 3 standing"


def test_an_empty_posse_cannot_be_dealt_to():
    step = BOARD.next_step(fight_between([posse("Law", "lawmen")], []))
    assert (english(step.text), step.enabled) == ("Deal the cards", False)


def test_a_guns_card_says_what_it_lacks_and_takes_wounds():
    scene = started("hmg", crew=2)
    assert "no spotter" in words_in(BOARD.below(scene))
    boxes = next(part for part in parts_of(machine_lines.section(scene)) if isinstance(part, Boxes))
    assert why_not(boxes.mark(2).change(scene), "Man 0") == "Knocked out"


def test_the_table_sees_cards_wounds_and_who_is_next():
    scene = at(hurt(started(), "Etta", "Lige"), "move")
    shown = {id: BOARD.public_fighter(scene, id) for id in BOARD.public_order(scene)}
    looks = [english(shown[id].looks) for id in ("Vane", "Etta", "Lige")]
    assert looks == ["unhurt", "hurt", "down"]
    assert (shown["Man 1"].cards, english(shown["Etta"].wounds)) == (["9D"], "1 wound")
    crews_move = space(space(scene))
    assert (BOARD.acting(crews_move), BOARD.acts_next(crews_move)) == ("Man 0", "Orpha")
    assert english(BOARD.public_fighter(hurt(prepared(), "Lige"), "Lige").looks) == "unhurt"


@pytest.mark.parametrize("seed", range(6))
def test_random_clicks_keep_the_fights_invariants(seed):
    random = Random(seed)
    law = muster.fill(posse("Law", "lawmen"), random)
    scene = fight_between([law], [outlaws(*random.sample(MACHINES, 3), crew=3)])
    for _ in range(120):
        finished = scene.fight.stage == "finished"
        if not finished and random.random() < 0.6:
            scene = perform(scene, BOARD.next_step(scene).act, random)
        else:
            layout = board_of(scene)
            with suppress(Refusal):  # A menu offers anything, such as a shot without a gun.
                scene = perform(scene, any_click(layout, random), random)
        fight = scene.fight
        cards = [place.card for place in fight.order if place.card]
        placed = [id for place in fight.order for id in place.ids]
        assert len(cards) == len(set(cards))
        assert len(placed) == len(set(placed))
        assert set(placed) <= set(fight.ids)
        assert msgspec.json.decode(msgspec.json.encode(fight), type=Skirmish) == fight
