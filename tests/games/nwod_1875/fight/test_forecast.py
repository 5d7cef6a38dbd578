"""The forecast of a duel, against chances that are worked out here from the rules."""

from collections import Counter
from functools import cache
from itertools import product

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.forecasting.workers import StoredFight, play_fights
from frontier_desk.tabletop.fight.forecast import Forecast
from frontier_desk.tabletop.fight.state import Tactics
from tests.games.nwod_1875.helpers import fighter
from tests.playing import fight_between

ONE_DIE = [0.7] + [0.3 * 0.1**more * 0.9 for more in range(11)]
"""Of each number of successes: 0.3 for the first, and 0.1 for each further one."""
POOLS = {"Ann": 3 + 3 + 3, "Bo": 3 + 1 + 3}


@cache
def successes(dice):
    if not dice:
        return {0: 1.0}
    chances = Counter()
    for (before, chance), (more, own) in product(successes(dice - 1).items(), enumerate(ONE_DIE)):
        chances[before + more] += chance * own
    return chances


def shot(name, boxes_left):
    """The last three boxes cost one, two and three dice."""
    return successes(POOLS[name] - max(0, 3 - boxes_left))


@cache
def ann_wins(ann, bo, anns_turn, shots_left=16):
    if bo <= 0 or ann <= 0 or not shots_left:
        return bo <= 0
    if anns_turn:
        hits = shot("Ann", ann).items()
        return sum(chance * ann_wins(ann, bo - hit, False, shots_left - 1) for hit, chance in hits)
    hits = shot("Bo", bo).items()
    return sum(chance * ann_wins(ann - hit, bo, True, shots_left - 1) for hit, chance in hits)


def test_a_duel_with_rifles_is_forecast_within_its_margin():
    # Ann adds 5 to the d10 and Bo 6, and so Bo also takes a tie.
    leads = sum(ann + 5 > bo + 6 for ann, bo in product(range(10), repeat=2)) / 100
    exact = leads * ann_wins(7, 9, True) + (1 - leads) * ann_wins(7, 9, False)
    assert 0.3 < exact < 0.7

    bo = fighter("Bo", "rifle", firearms=1, stamina=4, composure=3)
    scene = fight_between([fighter("Ann", "rifle")], [bo])
    thrifty = Tactics(spends=False)
    scene = scene.but(fight=scene.fight.but(tactics={"posse": thrifty, "opposition": thrifty}))
    forecast = Forecast(play_fights(GAMES, StoredFight.of(scene), 1, range(800)))
    assert abs(forecast.wins("posse") - exact) <= forecast.margin(exact) < 0.04
