from collections import Counter
from itertools import combinations
from math import comb
from random import Random

import pytest

from frontier_desk.games.deadlands.arcane.poker import Draw, best_hand
from frontier_desk.games.deadlands.core import chips
from frontier_desk.games.deadlands.core.checks import aptitude_check
from frontier_desk.tabletop.dice.cards import DECK
from frontier_desk.tabletop.messages import Refusal
from tests.games.deadlands.posse import after, hero, offers, press, told
from tests.playing import given, odds, roll


def test_three_d8_against_five():
    chances = odds(hero(), "trait", dice="3d8", tn=5).outcomes
    assert chances["success"] == pytest.approx(0.85156, abs=5e-6)
    assert chances["bust"] == pytest.approx(0.04297, abs=5e-6)


@pytest.mark.parametrize(
    ("dice", "faces", "word", "result", "raises"),
    [
        ("3d6", "6 5 2 3", "success", 9, 0),
        ("3d6", "6 6 2 1 6 4", "success", 16, 2),
        ("3d8", "1 1 8 7", "bust", 15, 0),
        ("4d8", "1 1 5 2", "success", 5, 0),
        ("2d12+2", "12 3 12 1", "success", 27, 4),
        ("2d6", "4 2", "failure", 4, 0),
    ],
)
def test_aces_busts_and_raises(dice, faces, word, result, raises):
    outcome = roll(hero(), "trait", faces, dice=dice)
    assert (outcome.word, dict(outcome.values)) == (word, {"result": result, "raises": raises})


def test_unskilled_rolls_follow_the_edition():
    original = roll(hero(mien="3d10"), "check", "9 3 2", what="untrained-overawe")
    revised = roll(hero(edition="revised", mien="3d10"), "check", "9", what="untrained-overawe")
    assert (original.values["result"], revised.values["result"]) == (4, 5)
    chances = odds(hero(mien="1d10"), "check", what="untrained-overawe").outcomes
    assert chances["success"] == pytest.approx(0.1)


@pytest.mark.parametrize(("edition", "penalty"), [("original", -2), ("revised", -4)])
def test_a_related_concentration_keeps_the_dice(edition, penalty):
    sheet = given(given(hero(edition=edition), "shootin", 3, "pistol"), "academia", 3, "history")
    rifle = aptitude_check(sheet, "shootin", "rifle")
    assert (rifle.dice.dice, rifle.modifier) == (3, penalty)
    assert aptitude_check(sheet, "academia", "occult").dice.dice < 3
    sheet = given(sheet, "concentration", 1, "rifle", aptitude="shootin")
    assert aptitude_check(sheet, "shootin", "rifle").modifier == 0


@pytest.mark.parametrize(
    ("faces", "word", "raises"),
    [("6 2 5 5 2", "success", 1), ("5 2 5 3", "failure", 0), ("4 2 3 2", "failure", 0)],
)
def test_an_opposed_roll_counts_raises_from_the_loser(faces, word, raises):
    outcome = roll(hero(), "check", faces, what="vigor", opposed=True, rival="2d8")
    assert (outcome.word, outcome.values["raises"]) == (word, raises)


def test_opposed_odds_are_fair_to_equal_sides():
    def chance(face):
        aces, rest = divmod(face, 6)
        return 6.0 ** -(aces + 1) if rest else 0

    wins = sum(chance(a) * chance(b) for a in range(5, 90) for b in range(1, a))
    found = odds(hero(vigor="1d6"), "check", what="vigor", opposed=True, rival="1d6")
    assert found.outcomes["success"] == pytest.approx(wins) and not found.estimate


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


def test_chips_are_spent_after_seeing_the_dice():
    sheet = hero().changed(chips={"white": 2, "red": 1})
    first, sheet = after(sheet, "check", "3 2", what="vigor", tn=9)
    second, sheet = press(sheet, first.then, "White", "5")
    assert (second.word, second.values["result"]) == ("failure", 5)
    third, sheet = press(sheet, second.then, "Red", "6 4 1")
    assert (third.values["result"], third.values["raises"]) == (15, 1)
    assert (sheet.character.chips, sheet.stock) == ({"white": 1}, {"marshal-white": 1})
    assert offers(third) == []


def test_only_a_legend_chip_undoes_a_bust_and_it_leaves_play():
    sheet = chips.add_own(hero().changed(chips={"blue": 1}), "legend", 1)
    bust, sheet = after(sheet, "check", "1 1", what="vigor")
    assert offers(bust) == ["Let it stand", "Legend chip: roll again"]
    again, sheet = press(sheet, bust.then, "Legend", "5 1")
    assert again.word == "success"
    assert (chips.in_pot(sheet, "legend"), sheet.character.chips) == (0, {"blue": 1})


def test_a_chip_does_not_make_the_other_side_roll_again():
    sheet = hero().changed(chips={"blue": 1})
    lost, sheet = after(sheet, "check", "5 2 7 2", what="vigor", opposed=True)
    won, _ = press(sheet, lost.then, "Blue", "3")
    assert (lost.word, won.word) == ("failure", "success")


def test_the_pot_and_the_hands_always_add_up():
    sheet = given(hero(), "luck-o-the-irish").but(held_elsewhere={"blue": 9})
    _, sheet = after(sheet, "draw-chips", "76 1 74 1")
    assert sheet.character.chips == {"blue": 1, "white": 2, "red": 1}
    assert [chips.in_pot(sheet, color) for color in ("white", "red", "blue")] == [48, 24, 0]
    with pytest.raises(Refusal, match="too few"):
        chips.add_own(sheet, "blue", 1)
    sheet = chips.cash_in(sheet, "blue")
    assert (sheet.character.balance, chips.in_pot(sheet, "blue")) == (3, 1)


def test_an_eleventh_chip_turns_the_cheapest_into_bounty():
    sheet = chips.receive(hero().changed(chips={"white": 1, "red": 9}), "blue")
    assert (sheet.character.chips, sheet.character.balance) == ({"red": 9, "blue": 1}, 1)


def test_a_failed_guts_check_rolls_on_the_scart_table_and_a_passed_one_ends_the_willies():
    sheet = given(hero(spirit="1d12"), "guts")
    outcome, sheet = after(sheet, "guts", "8  2 3 3  4", terror=7, fear=2)
    assert "The Willies" in told(outcome) and sheet.character.wind_lost == 4
    assert roll(sheet, "check", "5 2", what="vigor").values["result"] == 3
    assert not after(sheet, "guts", "9")[1].taken("willies")


def test_a_player_with_chips_is_asked_before_a_failure_hurts():
    sheet = given(hero(spirit="1d12"), "guts").changed(chips={"white": 1})
    waiting, sheet = after(sheet, "guts", "3")
    assert not sheet.held("affliction")
    assert press(sheet, waiting.then, "White", "7")[0].word == "success"
    assert press(sheet, waiting.then, "Let it stand", "1 2 2")[1].taken("queasy")
