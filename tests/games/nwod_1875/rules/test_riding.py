import pytest

from frontier_desk.games.nwod_1875.character import Wounds
from frontier_desk.tabletop.messages import english
from tests.games.nwod_1875.helpers import (
    dice,
    mack,
    mounted,
)
from tests.playing import (
    faces,
    given,
    inputs_for,
    roll,
    with_option,
)


@pytest.fixture
def sheet():
    return mack()


@pytest.mark.parametrize(
    ("inputs", "left"),
    [
        ({"gait": "gallop"}, 3),
        ({"gait": "gallop", "stunt_riding": True}, 6),
        ({"gait": "walk", "stunt_riding": True}, 7),
        ({"gait": "trot", "terrain": -2, "stunt_riding": True}, 6),
        ({"gait": "stationary", "weapon": "shotgun"}, 8),
        ({"gait": "walk", "weapon": "lasso", "stunt_riding": True}, 9),
    ],
)
def test_seven_dice_from_the_saddle(sheet, inputs, left):
    assert dice(sheet, "mounted-shot", dice=7, **inputs) == left


def test_a_bolting_horse_is_calmed_with_four_successes(sheet):
    bolted = roll(sheet, "ride", faces(chance_die=1), modifier=-5)
    assert english(bolted.then[0].text) == "Calm the horse"
    first = roll(sheet, "calm-horse", faces(calming=[8, 8, 1]))
    assert first.word == "under-way"
    assert roll(sheet, "calm-horse", faces(calming=[8, 9, 1]), **first.onward).word == "done"


def test_an_exceptional_ride_gives_the_horse_two_dice(sheet):
    sheet = mounted(sheet, temperament=1)
    (follow_up,) = roll(sheet, "ride", faces(ride=[8] * 5)).then
    assert dice(sheet, "horse", **follow_up.act.inputs) == 10


def test_focus_and_control_cancels_distraction(sheet):
    sheet = mounted(given(with_option(sheet, "riding-style", True), "riding-style", 4))
    assert dice(sheet, "ride", distraction=-5) == 3
    assert dice(sheet, "ride", seat="side-hang") == 0
    assert "seat" not in inputs_for(given(sheet, "hard-leather"), "ride")[1].given


def test_a_fall_is_softened_by_two_at_most_bashing_first(sheet):
    assert (
        roll(sheet, "thrown", faces(bashing=[10, 8, 1, 1], again=2), gait="gallop").values[
            "bashing"
        ]
        == 2
    )
    sheet = given(sheet, "thick-clothing")
    outcome = roll(
        sheet, "thrown", faces(bashing=[8, 1], tumble=[8, 8, 8]), gait="canter", tumble=True
    )
    assert outcome.change(sheet).character.wounds == Wounds(lethal=1)
