import pytest

from frontier_desk.games.twtw.character import Wound
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.twtw.helpers import BLANK, with_card
from tests.playing import faces, odds, roll


@pytest.mark.parametrize(
    ("dice", "word", "bumps"),
    [
        (faces(check=[4, 2]), "failure", None),
        (faces(check=[5, 1]), "success", 0),
        (faces(check=[6, 1], again=2), "success", 0),
        (faces(check=[6, 6], again=[3, 1]), "bump", 1),
        (faces(check=[6, 2], again=6, and_again=1), "bumps", 2),
    ],
)
def test_each_four_over_the_tn_is_a_bump(dice, word, bumps):
    outcome = roll(BLANK, "check", dice, dice="2d6")
    assert (outcome.word, outcome.values["bumps"]) == (word, bumps)


def test_a_real_card_is_typed_in(opal):
    assert with_card(opal, "trait", "17").values == {"result": 17, "bumps": 3}
    assert english(with_card(opal, "trait", "cf", modifier=20).headline) == "Critical failure"
    assert with_card(opal, "initiative", "CF").word == "last"
    with pytest.raises(Refusal, match="whole number"):
        with_card(opal, "trait", "ace")


@pytest.mark.parametrize(
    ("skill", "failing"), [("", 0.4**2), ("shooting", 0.4**3), ("untrained", 0.75**2)]
)
def test_the_dice_of_a_trait_a_skill_and_the_untrained(opal, skill, failing):
    chances = odds(opal, "trait", trait="dexterity", skill=skill).outcomes
    assert chances["failure"] == pytest.approx(failing)


def test_wounds_come_off_every_check(opal):
    opal = opal.changed(wounds=(Wound("Arm", 1), Wound("Leg", 2)))
    assert with_card(opal, "trait", "7").values["result"] == 4
    assert with_card(opal, "initiative", "10").word == "phase-3"
