from pytest import approx

from frontier_desk.tabletop.messages import english
from tests.games.lotow.outfits import BLANK
from tests.playing import faces, odds, roll, with_option

HMG_AT_A_TANK = {"weapon": "hmg", "target": "tank"}


def test_breakdowns():
    assert odds(BLANK, "breakdown").outcomes["breaks-down"] == approx(2 / 36)
    assert roll(BLANK, "breakdown", faces(two=[1, 1]), horse_drawn=True).word == "rolls-on"
    assert roll(BLANK, "breakdown", faces(twelve=[6, 6]), horse_drawn=True).word == "breaks-down"
    assert odds(BLANK, "free-cart").outcomes["freed"] == approx(1 / 6)


def test_a_penetration_rolls_for_damage_only_by_option():
    assert roll(BLANK, "penetration", faces(penetration=6), **HMG_AT_A_TANK).word == "knocked-out"
    rolling = with_option(BLANK, "vehicle-damage", True)
    motor = roll(rolling, "penetration", faces(penetration=6, damage=3), **HMG_AT_A_TANK)
    assert (motor.word, english(motor.headline)) == ("damaged", "Motor knocked out")
    assert roll(rolling, "penetration", faces(penetration=5), **HMG_AT_A_TANK).word == "no-effect"
