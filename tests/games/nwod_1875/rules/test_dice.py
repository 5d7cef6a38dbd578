import pytest

from frontier_desk.games.nwod_1875.rules.dice import Pool, average_successes
from tests.games.nwod_1875.helpers import (
    mack,
)
from tests.playing import (
    faces,
    odds,
    roll,
)


@pytest.fixture
def sheet():
    return mack()


def test_the_odds_of_five_dice(sheet):
    chances = odds(sheet, "pool", dice=5).outcomes
    assert round(100 * (chances["success"] + chances["exceptional-success"]), 2) == 83.19
    assert round(100 * chances["exceptional-success"], 2) == 2.03


@pytest.mark.parametrize(
    ("inputs", "thrown", "word", "successes"),
    [
        ({"dice": 3}, faces(pool=[10, 8, 3], again=[10, 9]), "success", 4),
        ({"dice": 3, "again": "9"}, faces(pool=[9, 8, 7], again=2), "success", 2),
        (
            {"dice": 2, "again": "8"},
            faces(pool=[8, 8], again=[9, 10, 8, 1, 1]),
            "exceptional-success",
            5,
        ),
        ({"dice": 2, "again": "none"}, faces(pool=[10, 10]), "success", 2),
        ({"dice": 3, "rote": True}, faces(pool=[1, 10, 7], again=[8, 2, 3]), "success", 2),
        ({"dice": 2}, faces(pool=[1, 1]), "failure", 0),
        ({"dice": 0}, faces(chance_die=9), "failure", 0),
        ({"dice": -2, "again": "8"}, faces(chance_die=10, again=9), "success", 1),
        ({"dice": 0, "rote": True}, faces(chance_die=1), "dramatic-failure", 0),
        ({"dice": 0, "rote": True}, faces(chance_die=5, rote=1), "failure", 0),
    ],
)
def test_reading_a_pool(sheet, inputs, thrown, word, successes):
    outcome = roll(sheet, "pool", thrown, **inputs)
    assert (outcome.word, outcome.values["successes"]) == (word, successes)


def test_the_odds_of_a_chance_die(sheet):
    plain, rote = (odds(sheet, "pool", dice=0, rote=rote).outcomes for rote in (False, True))
    assert (plain["dramatic-failure"], plain["failure"]) == pytest.approx((0.1, 0.8))
    assert (rote["dramatic-failure"], rote["failure"]) == pytest.approx((0.1, 0.72))


@pytest.mark.parametrize("again", [8, 9, 10, 11])
@pytest.mark.parametrize("size", [1, 6])
def test_the_average_agrees_with_the_spread(size, again):
    spread = Pool(size, again).spread()
    average = sum(count * chance for count, chance in spread.items())
    assert average_successes(size, again) == pytest.approx(average)
