import pytest

from frontier_desk.games.deadlands.core.checks import aptitude_check
from tests.games.deadlands.helpers import hero
from tests.playing import faces, given, odds, roll


def test_three_d8_against_five():
    chances = odds(hero(), "trait", dice="3d8", tn=5).outcomes
    assert chances["success"] == pytest.approx(0.85156, abs=5e-6)
    assert chances["bust"] == pytest.approx(0.04297, abs=5e-6)


@pytest.mark.parametrize(
    ("dice", "thrown", "word", "result", "raises"),
    [
        ("3d6", faces(dice=[6, 5, 2, 3]), "success", 9, 0),
        ("3d6", faces(dice=[6, 6, 2, 1, 6, 4]), "success", 16, 2),
        ("3d8", faces(dice=[1, 1, 8, 7]), "bust", 15, 0),
        ("4d8", faces(dice=[1, 1, 5, 2]), "success", 5, 0),
        ("2d12+2", faces(dice=[12, 3, 12, 1]), "success", 27, 4),
        ("2d6", faces(dice=[4, 2]), "failure", 4, 0),
    ],
)
def test_aces_busts_and_raises(dice, thrown, word, result, raises):
    outcome = roll(hero(), "trait", thrown, dice=dice)
    assert (outcome.word, dict(outcome.values)) == (word, {"result": result, "raises": raises})


def test_unskilled_rolls_follow_the_edition():
    original = roll(hero(mien="3d10"), "check", faces(mien=[9, 3, 2]), what="untrained-overawe")
    revised = roll(
        hero(edition="revised", mien="3d10"), "check", faces(mien=9), what="untrained-overawe"
    )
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
    ("dice", "word", "raises"),
    [
        (faces(vigor=[6, 2, 5], rival=[5, 2]), "success", 1),
        (faces(vigor=[5, 2], rival=[5, 3]), "failure", 0),
        (faces(vigor=[4, 2], rival=[3, 2]), "failure", 0),
    ],
)
def test_an_opposed_roll_counts_raises_from_the_loser(dice, word, raises):
    outcome = roll(hero(), "check", dice, what="vigor", opposed=True, rival="2d8")
    assert (outcome.word, outcome.values["raises"]) == (word, raises)


def test_opposed_odds_are_fair_to_equal_sides():
    def chance(face):
        aces, rest = divmod(face, 6)
        return 6.0 ** -(aces + 1) if rest else 0

    wins = sum(chance(a) * chance(b) for a in range(5, 90) for b in range(1, a))
    found = odds(hero(vigor="1d6"), "check", what="vigor", opposed=True, rival="1d6")
    assert found.outcomes["success"] == pytest.approx(wins) and not found.estimate
