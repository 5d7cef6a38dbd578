import pytest

from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.fight.state import ActionCard
from frontier_desk.tabletop.dice.cards import PLAIN_DECK
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.deadlands.helpers import BOARD, chips_of, fighter, loaded, order, space, standoff
from tests.playing import after, buttons, faces, given, press


def test_a_full_round():
    scene = space(standoff(), faces(jo=5, hale=10), "KH 3C  KS 9D 2C")
    assert order(scene) == [
        ("Hale", "KS"),
        ("Jo", "KH"),
        ("Hale", "9D"),
        ("Jo", "3C"),
        ("Hale", "2C"),
    ]
    assert english(BOARD.phase(scene)) == "Hale’s turn"
    scene = space(scene, faces(to_hit=3))
    scene = space(scene, faces(to_hit=7, location=16, damage=[6, 5, 4, 4], wind=[1, 2, 3], stun=8))
    hale = scene.member("Hale")
    assert (hale.character.wounds, derived.wind_left(hale)) == ({"guts": 3}, 12)
    assert english(BOARD.next_step(scene).text) == "Recover from stun"
    scene = space(scene, faces(vigor=[12, 1]))
    _, scene = press(scene, buttons(scene), "Load a round")
    scene = space(scene, faces(to_hit=7))
    assert [loaded(scene.member(id).get("colt-army")) for id in ("Jo", "Hale")] == [6, 4]
    scene = space(scene, faces(jo=1, hale=4), "4D")
    assert (scene.fight.round, order(scene)) == (2, [("Hale", "4D")])
    assert derived.wind_left(scene.member("Hale")) == 11


@pytest.mark.parametrize(
    ("dice", "count"),
    [
        (faces(jo=1), 0),
        (faces(jo=4), 1),
        (faces(jo=9), 2),
        (faces(jo=10), 3),
        (faces(jo=[12, 3]), 4),
        (faces(jo=[12, 12, 9]), 5),
    ],
)
def test_quickness_deals_the_cards(dice, count):
    scene = space(standoff(), f"{dice} {faces(hale=1)}", " ".join(PLAIN_DECK[:count]))
    assert len(order(scene)) == count


def test_each_side_has_its_own_deck_and_no_card_is_dealt_twice():
    scene = space(standoff(), faces(jo=2, hale=2), "AS AS")
    with pytest.raises(Refusal, match="not in the deck"):
        after(scene, "round", faces(jo=2, hale=2), "AS KS")


def test_the_red_joker_goes_first_and_draws_a_chip_only_for_the_posse():
    scene = space(standoff(), faces(jo=5, chip=51, hale=2), "AS RJ RJ")
    assert [card for _, card in order(scene)] == ["RJ", "RJ", "AS"]
    assert (scene.members["Jo"].chips, scene.stock) == ({"red": 1}, {})
    first = order(scene)[0]
    _, scene = press(scene, buttons(scene), "Hold the Joker")
    assert order(scene)[-1] == first


def test_the_black_joker_costs_the_sleeve_and_brings_a_reshuffle():
    scene = space(standoff(), faces(jo=2, hale=1), "AS")
    _, scene = press(scene, buttons(scene), "Sleeve")
    scene = space(scene, faces(jo=1, hale=1))
    assert scene.fight.sleeve("Jo").card == "AS"
    scene = space(scene, faces(jo=2, marshals_chip=1, hale=1), "BJ")
    assert (scene.fight.sleeve("Jo"), order(scene), scene.stock) == (None, [], {"marshal-white": 1})
    assert len(space(scene, faces(jo=1, hale=1)).fight.deck("posse")) == 54


def test_an_empty_deck_takes_back_its_discards():
    scene = standoff()
    spent = tuple(ActionCard(card, "posse", place="discards") for card in [*PLAIN_DECK[1:], "RJ"])
    scene = scene.but(
        fight=scene.fight.but(cards=(*spent, ActionCard("BJ", "opposition", place="discards")))
    )
    scene = space(scene, faces(jo=10, marshals_chip=1, hale=1), "2C BJ AS")
    assert order(scene) == [("Jo", "AS"), ("Jo", "2C")]


def test_the_surprised_lose_the_round_and_then_need_guts():
    _, scene = after(standoff(), "surprise", faces(cognition=[5, 5]), fighter="Jo", wary=False)
    scene = space(space(scene, faces(hale=1)), faces(jos_guts=4, hale=1))
    assert order(scene) == []
    assert order(space(scene, faces(jos_guts=5, jo=2, hale=1), "9C")) == [("Jo", "9C")]


def test_level_headed_swaps_the_lowest_card_once():
    scene = space(standoff(given(fighter("Jo"), "level-headed")), faces(jo=5, hale=1), "9C 2C")
    _, scene = press(scene, chips_of(scene, "Jo"), "Level-Headed", cards="AS")
    assert order(scene) == [("Jo", "AS"), ("Jo", "9C")]
    assert "Level-Headed" not in [english(button.text) for button in chips_of(scene, "Jo")]
