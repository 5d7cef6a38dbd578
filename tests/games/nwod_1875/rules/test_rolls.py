import pytest

from frontier_desk.games.nwod_1875.character import Wounds
from frontier_desk.tabletop.messages import Refusal
from tests.games.nwod_1875.helpers import (
    dice,
    mack,
)
from tests.playing import (
    faces,
    given,
    roll,
)


@pytest.fixture
def sheet():
    return mack()


def test_a_pool_gathers_specialty_merit_wounds_and_willpower(sheet):
    sheet = given(given(sheet, "ride-specialty", detail="jumping"), "striking-looks", 4)
    sheet = sheet.changed(wounds=Wounds(bashing=4))
    inputs = {"first": "presence", "second": "ride", "specialty": "ride-specialty"}
    inputs |= {"willpower": True, "striking-looks-wherelooksmatter": True}
    assert dice(sheet, "traits", **inputs) == 4 + 1 + 2 - 1 + 3
    spent = roll(sheet, "traits", faces(pool=[1] * 9), **inputs).change(sheet)
    assert spent.character.willpower_spent == 1
    with pytest.raises(Refusal, match="no Willpower"):
        roll(sheet.changed(willpower_spent=2), "traits", **inputs)


def test_untrained_skills(sheet):
    assert dice(sheet, "traits", first="dexterity", second="medicine") == 1
    assert dice(sheet, "traits", first="dexterity", second="stealth") == 3


def test_shoot_first_adds_firearms(sheet):
    sheet = given(sheet, "combat-marksmanship")
    assert (
        roll(sheet, "initiative", faces(initiative=4), gun_in_hand=True).values["initiative"] == 12
    )


def test_contests_and_limited_extended_rolls(sheet):
    assert (
        roll(
            sheet, "contested", faces(own=[8, 1], opponent=[9, 2]), first="presence", opponent=2
        ).word
        == "tie"
    )
    assert (
        roll(sheet, "extended", faces(pool=[8, 1]), first="presence", limit=1).word
        == "out-of-rolls"
    )


def test_degeneration(sheet):
    assert roll(sheet, "degeneration", sin="8").word == "holds"
    assert roll(sheet, "degeneration", faces(sin=[8, 1, 1]), sin="4").word == "holds"
    outcome = roll(sheet, "degeneration", faces(sin=[1, 2, 3], new_morality=[1] * 6), sin="4")
    assert (outcome.word, outcome.change(sheet).rating("morality")) == ("deranged", 6)
