import pytest
from pytest import approx

from frontier_desk.tabletop.messages import Refusal
from tests.games.lotow.outfits import BLANK, figure
from tests.playing import faces, given, odds, rated, roll


def test_archaeology_must_beat_its_target():
    seven = faces(total=[3, 4])
    equal = roll(BLANK, "archaeology", seven, skill=2, tn=9)
    assert (equal.word, equal.values) == ("failure", {"total": 9})
    assert roll(rated(BLANK, archaeology=3), "archaeology", seven, tn=9).word == "success"


def test_fame_makes_up_a_near_miss():
    sheriff = figure("Etta", "sheriff")
    (offer,) = roll(sheriff, "archaeology", faces(one_short=[4, 5]), tn=9).then
    assert offer.act.change(sheriff).character.fame_spent == 1
    assert not roll(sheriff, "archaeology", faces(two_short=[4, 4]), tn=9).then


def test_pluck_and_two_dice_must_reach_ten():
    assert roll(BLANK, "pluck", faces(pluck=[3, 3])).word == "failure"
    assert roll(BLANK, "pluck", faces(pluck=[3, 4])).word == "success"


def test_what_helps_pluck():
    assert roll(BLANK, "fearsome-reputation", faces(pluck=[3, 3]), leader=4).word == "success"
    citizen = figure("Al", "upstanding-citizen")
    assert odds(citizen, "pluck", crowd=9).outcomes["failure"] == approx(1 / 36)
    gritty = given(BLANK, "true-grit")
    assert roll(gritty, "pluck", faces(pluck=[1, 1], again=[6, 6])).word == "success"


def test_a_loyal_figure_passes_while_led_but_still_dives_for_cover():
    deputy = figure("Di", "deputy")
    assert roll(deputy, "pluck", led=True).word == "success"
    assert roll(deputy, "pluck", faces(pluck=[1, 1]), led=True, reason="dive").word == "failure"


@pytest.mark.parametrize(("save", "wounds"), [(3, 1), (4, 0)])
def test_fortune_is_spent_whether_or_not_it_saves(save, wounds):
    hurt = figure("Etta", "sheriff").changed(wounds_taken=1)
    after = roll(hurt, "fortune", faces(save=save)).change(hurt).character
    assert (after.wounds_taken, after.fortune_spent) == (wounds, 1)


def test_fortune_needs_a_point_to_spend():
    with pytest.raises(Refusal, match="no Fortune"):
        roll(BLANK, "fortune")


def test_skills_help_a_jump():
    slip = faces(jump=1)
    assert roll(BLANK, "jump", slip).word == "failure"
    nimble = figure("Ida", "cowpoke", "nimble")
    assert roll(nimble, "jump", faces(jump=1, again=6)).values["row"] == "goes-on"
    rider = figure("Sol", "cowpoke", "born-in-the-saddle")
    assert roll(rider, "jump", slip, mounted=True).word == "success"
    assert roll(rider, "jump", slip, mounted=False).word == "failure"
