from collections import Counter
from random import Random

import pytest

from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.sources import RandomSource
from tests.games.boot_hill.helpers import (
    BLANK,
)
from tests.playing import (
    given,
    inputs_for,
    odds,
    remarks,
)


def test_the_odds_count_the_lucky_one():
    chances = odds(BLANK, "shot", accuracy=13, dv=5)
    lucky_minor = (4 + 5 + 6 + 7 + 8 + 7 + 6) / 64
    assert not chances.estimate
    assert chances.outcomes == pytest.approx(
        {
            "jam": 1 / 20,
            "miss": 9 / 20,
            "minor": (7 + lucky_minor) / 20,
            "serious": (2 + 20 / 64) / 20,
            "mortal": 1 / 64 / 20,
        }
    )


def test_the_odds_of_three_shots_are_exact(ike):
    one = odds(ike, "shoot", dv=4).outcomes["mortal"]
    goes_on = 1 - one - 1 / 20
    three = odds(ike, "shoot", shots="3")
    assert not three.estimate
    assert three.outcomes["mortal"] == pytest.approx(one * (1 + goes_on + goes_on**2))


def six_shots(ike):
    return given(ike, "revolver"), {"two_pistols": True, "shots": "6", "dv": -12}


def both_barrels(ike):
    inputs = {"weapon": "shotgun", "shots": "2", "range": "short", "cover_leg": True}
    return given(ike, "shotgun"), inputs


@pytest.mark.parametrize("table", ["wounds", "percentile"])
@pytest.mark.parametrize("armed", [six_shots, both_barrels])
def test_the_odds_of_a_hail_of_lead_are_exact_and_match_the_dice(ike, armed, table):
    sheet, inputs = armed(ike.changed(shot_table=table))
    procedure, values = inputs_for(sheet, "shoot", **inputs)
    dice = Rolling(RandomSource(Random(1)))
    rolled = Counter(procedure.run(sheet, values, dice).word for _ in range(4000))
    chances = odds(sheet, "shoot", **inputs)
    assert not chances.estimate
    shares = {word: rolled[word] / 4000 for word in chances.outcomes}
    assert chances.outcomes == pytest.approx(shares, abs=0.025)


def test_the_chance_of_a_jam_counts_the_turns_that_also_hit(ike):
    assert "The chance of a jam is 14.3%." in remarks(ike, "shoot", shots="3")[0]
