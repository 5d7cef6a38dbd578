from collections import Counter
from itertools import combinations
from math import comb
from random import Random

import pytest

from frontier_desk.games.deadlands.arcane.poker import Draw, best_hand
from frontier_desk.tabletop.dice.cards import DECK
from tests.games.deadlands.helpers import hero
from tests.playing import odds, roll, told


def test_five_cards_of_the_fifty_four():
    chances = odds(hero(), "hand", draw=5).outcomes
    assert round(chances["flush"] * 3_162_510) == 11_388
    assert round(chances["full-house"] * 3_162_510) == 9_360


def test_the_counted_odds_match_every_hand_of_three_cards():
    hands = Counter(map(best_hand, combinations(DECK, 3)))
    chances = odds(hero(), "hand", draw=3).outcomes
    assert {hand: round(p * comb(54, 3)) for hand, p in chances.items() if p} == hands


@pytest.mark.parametrize("cards", [8, 12])
def test_the_counted_odds_match_dealt_hands(cards):
    random = Random(cards)
    hands = Counter(best_hand(random.sample(DECK, cards)) for _ in range(4000))
    found = odds(hero(), "hand", draw=cards)
    assert not found.estimate
    assert {hand: hands[hand] / 4000 for hand in found.outcomes} == pytest.approx(
        found.outcomes, abs=0.02
    )


@pytest.mark.parametrize("cards", [1, 5, 12, 53, 54])
@pytest.mark.parametrize("discard_red", [False, True])
def test_every_draw_is_counted_once(cards, discard_red):
    assert sum(Draw(cards, discard_red).chances().values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("cards", "hand"),
    [
        ("2C 5D 9H JS KC", "nothing"),
        ("2C 5D 9H JS AC", "ace"),
        ("10C 10D 9H JS AC", "pair"),
        ("2C 5D 9H JS RJ", "jacks"),
        ("AC 2D 3H 4S 5C", "straight"),
        ("QC KD AH 2S 3C", "ace"),
        ("9C 9D 4H 4S BJ", "full-house"),
        ("9C 9D 9H 9S RJ", "four-of-a-kind"),
        ("AH 2H 5H RJ BJ", "straight-flush"),
        ("10S JS AS RJ BJ", "royal-flush"),
    ],
)
def test_the_best_hand(cards, hand):
    assert roll(hero(), "hand", cards=cards, draw=5).word == hand


def test_the_dead_mans_hand_is_two_pairs_and_is_announced():
    outcome = roll(hero(), "hand", cards="AS AC 8S 8C JD", draw=5)
    assert outcome.word == "two-pairs"
    assert "Dead Man’s Hand" in told(outcome)
