from contextlib import suppress
from random import Random

import msgspec
import pytest

from frontier_desk.games.lotow.fight import forces, machine_cards, turns
from frontier_desk.games.lotow.fight.state import Skirmish
from frontier_desk.games.lotow.posse import muster
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.fight.sections import side_summary
from frontier_desk.tabletop.layout.blocks import Boxes
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.lotow.fight.table import (
    BOARD,
    MACHINES,
    at,
    deal,
    hurt,
    lawmen,
    outlaws,
    prepared,
    rolled,
    started,
    why_not,
)
from tests.games.lotow.outfits import figure, posse, words_in
from tests.playing import (
    answered,
    any_click,
    button,
    click,
    fight_between,
    next_step,
    parts_of,
    perform,
    space,
)


def phase(scene):
    return english(BOARD.phase(scene))


def test_a_full_turn():
    scene = space(started())
    assert phase(scene) == "Movement · Vane"
    scene = space(space(scene))
    scene = click(rolled(scene, "charge", fighter="Man 0", target="Orpha"), "Full move")
    scene = space(click(scene, "Half move"))

    assert phase(scene) == "Shooting · Vane"
    scene = rolled(scene, "shoot", {"hit": 4, "wound": 5}, target="Etta")
    assert (scene.members["Etta"].wounds_taken, next_step(scene)) == (1, "Etta: Fortune")
    scene = rolled(scene, "fortune", {"fails": 3}, fighter="Etta")
    scene = rolled(scene, "fortune", {"saves": 4}, fighter="Etta")
    assert (scene.members["Etta"].wounds_taken, scene.members["Etta"].fortune_spent) == (0, 2)
    scene = rolled(scene, "shoot", {"hit": 6, "wound": 2}, target="Man 1")
    assert next_step(scene) == "Man 1: Dive for Cover"
    scene = rolled(scene, "pluck", {"pluck": [2, 2]}, fighter="Man 1", reason="dive")
    assert scene.fight.fighter("Man 1").has("diving")
    scene = click(scene, "Hold fire")
    assert (turns.acting(scene), next_step(scene)) == (["Lige"], "Hold fire")

    scene = space(space(scene))
    assert phase(scene) == "Fighting · Man 0"
    scene = rolled(scene, "fight", {"rowdy": 2, "orpha": 5, "wound": 4})
    assert forces.casualties(scene) == ["Man 0"]
    scene = space(scene)
    assert (scene.fight.step, next_step(scene)) == ("end", "Deal the cards")
    assert not deal(deal(scene)).fight.fighter("Man 1").has("diving")


def test_fame_breaks_the_order():
    scene = at(started(), "shoot")
    scene = answered(scene, button(scene, "Etta: Quickdraw").act, Lige=True)
    assert (turns.acting(scene), scene.members["Etta"].fame_spent) == (["Etta", "Lige"], 1)
    assert turns.acting(click(scene, "All hold fire")) == ["Vane"]


def test_a_crowd_of_heroes_shares_one_menu():
    kids = [figure(f"Kid {place}", "kid") for place in range(5)]
    scene = at(deal(fight_between(kids, [lawmen()]), "2C 3C 4C 5C 6C 7C 8C"), "move")
    call = button(scene, "Break the order: Yeehaw!").act.then(Values({"hero": "Kid 3"}))
    assert turns.acting(answered(scene, call)) == ["Kid 3"]


def test_a_side_counts_its_figures_and_not_its_posse():
    summary = side_summary(hurt(started(), "Lige"), "posse")
    assert english(summary) == "The posse, 2 of 3 standing"


def test_an_empty_posse_cannot_be_dealt_to():
    step = BOARD.next_step(fight_between([posse("Law", "lawmen")], []))
    assert (english(step.text), step.enabled) == ("Deal the cards", False)


def test_a_guns_card_says_what_it_lacks_and_takes_wounds():
    scene = started("hmg", crew=2)
    assert "no spotter" in words_in(BOARD.screen(scene))
    boxes = next(part for part in parts_of(machine_cards.section(scene)) if isinstance(part, Boxes))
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
            layout = BOARD.aftermath(scene) if finished else BOARD.screen(scene)
            with suppress(Refusal):  # A menu offers anything, such as a shot without a gun.
                scene = perform(scene, any_click(layout, random), random)
        fight = scene.fight
        cards = [place.card for place in fight.order if place.card]
        placed = [id for place in fight.order for id in place.ids]
        assert len(cards) == len(set(cards))
        assert len(placed) == len(set(placed))
        assert set(placed) <= set(fight.ids)
        assert msgspec.json.decode(msgspec.json.encode(fight), type=Skirmish) == fight
