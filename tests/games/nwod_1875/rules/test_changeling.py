import pytest

from tests.games.nwod_1875.helpers import (
    dice,
    mack,
)
from tests.playing import (
    faults,
    given,
)


@pytest.fixture
def sheet():
    return mack()


def test_the_two_caps_on_pledges(sheet):
    sheet = sheet.changed(changeling=True)
    for _ in range(4):
        sheet = given(sheet, "adroitness")
    assert dice(sheet, "traits", first="dexterity", second="firearms") == 10
    assert faults(sheet) == ["Adroitness adds at most 3 to Firearms; the pledges give 4."]
    for pledge in sheet.held("pledge"):
        sheet = sheet.with_fields(pledge.id, {"poisoned": True})
    assert dice(sheet, "traits", first="dexterity", second="firearms") == 7
    assert faults(sheet) == ["4 boons are poisoned, and the most is 2."]
