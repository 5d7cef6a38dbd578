import pytest

from frontier_desk.tabletop.messages import Refusal
from tests.games.deadlands.helpers import hero, preacher
from tests.playing import after, faces, given, press, roll


def test_unknown_miracles_are_off_by_default():
    with pytest.raises(Refusal, match="house rule"):
        roll(given(hero(), "blessed"), "recall-miracle")


@pytest.mark.parametrize(
    ("chip", "dice", "word", "learned"),
    [
        ("white", faces(theology=[7, 2]), "success", False),
        ("blue", faces(theology=[8, 2]), "failure", False),
        ("blue", faces(theology=[9, 2]), "success", True),
    ],
)
def test_trying_and_learning_an_unknown_miracle(chip, dice, word, learned):
    sheet = preacher().changed(chips={chip: 1})
    outcome, sheet = after(sheet, "unknown-miracle", dice, miracle="smite", learn=chip == "blue")
    assert (outcome.word, bool(sheet.taken("smite")), sheet.character.chips) == (word, learned, {})


def test_a_bust_on_an_unknown_miracle_shakes_faith():
    outcome, sheet = after(
        preacher().changed(chips={"white": 1}),
        "unknown-miracle",
        faces(theology=[1, 1]),
        miracle="smite",
    )
    assert press(sheet, outcome.then, "Lose a level")[1].level("faith") == 2
    _, shaken = press(given(sheet, "smite"), outcome.then, "−2")
    assert roll(shaken, "miracle", faces(faith=[6, 2, 2])).word == "failure"


def test_holy_roller_wins_a_chip_by_its_raises_and_sin_costs_faith():
    _, sheet = after(given(preacher(), "holy-roller"), "miracle", faces(faith=[10, 2, 2]))
    assert sheet.character.chips == {"red": 1}
    _, sheet = after(preacher(), "sin", faces(spirit=[8, 3]), sin="major")
    assert sheet.level("faith") == 2 and sheet.taken("forsaken", "a day")
