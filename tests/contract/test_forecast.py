"""What must hold of a forecast in every game."""

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.forecasting.workers import StoredFight, play_fights
from frontier_desk.tabletop.fight.forecast import Forecast
from frontier_desk.tabletop.fight.state import Tactics
from tests.playing import fight_between

FIGHTS = 100


def forecast(scene, fights=FIGHTS):
    return Forecast(play_fights(GAMES, StoredFight.of(scene), 1, range(fights)))


def twins(sheet, side, count):
    return [sheet.changed(id=f"{side} {n}", name=f"{side} {n}") for n in range(count)]


def against(sheet, ours, theirs):
    return fight_between(twins(sheet, "Friend", ours), twins(sheet, "Foe", theirs))


def test_mirror_image_sides_win_equally_often_and_another_foe_does_not_help(generated):
    (sheet,) = generated(1)
    even = forecast(against(sheet, 2, 2))
    decided = even.wins("posse") + even.wins("opposition")
    assert decided > 0.5
    assert abs(even.wins("posse") - decided / 2) <= 1.3 * even.margin(decided / 2)
    assert forecast(against(sheet, 2, 3), 40).wins("posse") < even.wins("posse")


def test_the_dead_are_down_and_the_down_are_hurt(generated):
    one, other = generated(2)
    result = forecast(fight_between([one], [other]), 30)
    for sheet in (one, other):
        risks = result.risks(sheet.character.id)
        assert risks.dead <= risks.down <= risks.hurt
    losers_down = result.risks(one.character.id).down + result.risks(other.character.id).down
    assert losers_down > 0.5


def test_a_side_that_runs_loses_fewer(generated):
    (sheet,) = generated(1)
    scene = against(sheet, 4, 3)
    timid = scene.but(fight=scene.fight.but(tactics={"opposition": Tactics(runs="first-loss")}))

    def losses(scene):
        result = forecast(scene, 15)
        return sum(result.risks(f"Foe {n}").down for n in range(3))

    assert losses(timid) < losses(scene)
