from collections import Counter
from itertools import product
from random import Random

import pytest
from pytest import approx

from frontier_desk.games.lotow.rules.throws import Best, Burst, Pool, Reach
from frontier_desk.tabletop.dice.chance import Answer
from frontier_desk.tabletop.dice.prompts import answer_to
from frontier_desk.tabletop.dice.sources import RandomSource, TypedSource
from frontier_desk.tabletop.messages import Refusal


@pytest.mark.parametrize(
    ("throw", "dice"),
    [
        (Reach(4), 1),
        (Reach(7, 2), 2),
        (Pool(3, 4, watch_sixes=True), 3),
        (Pool(2, 7), 2),
        (Burst(4), 4),
        (Best(3), 3),
        (Best(2, ones_again=True), 4),
    ],
)
def test_a_throws_chances_match_counting_its_faces(throw, dice):
    readings = Counter(
        throw.roll(TypedSource(" ".join(faces), None, RandomSource(Random(0)))).reading
        for faces in product("123456", repeat=dice)
    )
    assert throw.chances() == approx({key: count / 6**dice for key, count in readings.items()})


def test_a_burst_can_be_called_as_sixes_and_ones():
    assert [Burst(6).announced(typed) for typed in ("1/2", "2 / 2", "3")] == [
        (1, True),
        (2, False),
        (3, False),
    ]
    with pytest.raises(Refusal, match="number of ones"):
        Burst(6).announced("4/3")


def test_the_one_box_tells_counts_from_faces():
    assert answer_to(Burst(2), "1/1") == Answer(result="1/1")
    assert answer_to(Pool(3, 4), "1") == Answer(result="1")
    assert answer_to(Pool(1, 4), "1") == Answer(faces="1")


def test_a_called_count_can_tell_its_sixes():
    called = Pool(3, 4, watch_sixes=True).announced("2/1")
    assert (called.dice, called.sixes) == (2, 1)
