import pytest

from frontier_desk.games.nwod_1875.rules import attacks
from frontier_desk.games.nwod_1875.rules.weapons import Weapon
from frontier_desk.tabletop.messages import Refusal
from tests.games.nwod_1875.helpers import (
    dice,
    mack,
)
from tests.playing import (
    faces,
    given,
    inputs_for,
    rated,
    roll,
)


@pytest.fixture
def sheet():
    return mack()


def attack(sheet, **inputs):
    return attacks.SheetAttack.read(inputs_for(sheet, "attack", **inputs)[1]).attempt(sheet)


def test_both_barrels_give_8_again_and_empty_the_gun(sheet):
    sheet = given(sheet, "shotgun")
    assert (attack(sheet).again, attack(sheet, both_barrels=True).again) == (9, 8)
    sheet = roll(sheet, "attack", faces(pool=[1] * 11), both_barrels=True).change(sheet)
    assert Weapon.of(sheet.get("shotgun")).loaded == 0
    with pytest.raises(Refusal, match="0 loaded"):
        roll(sheet, "attack")


def test_double_tap_is_for_the_lever_action_only(sheet):
    sheet = given(given(given(sheet, "rifle"), "pistol"), "combat-marksmanship", 2)
    outcome = roll(sheet, "attack", faces(pool=[1] * 11), weapon="rifle", double_tap=True)
    assert Weapon.of(outcome.change(sheet).get("rifle")).loaded == 8
    assert "double-tap" not in inputs_for(sheet, "attack", weapon="pistol")[1].given


def test_range_bands_and_the_second_pistol(sheet):
    sheet = given(given(sheet, "pistol"), "gunslinger")
    bands = ("short", "medium", "long", "beyond")
    assert [attack(sheet, range=band).dice.total for band in bands] == [10, 8, 6, 0]
    assert attack(sheet, second_pistol=True).dice.total == 7
    assert attack(given(sheet, "ambidextrous"), second_pistol=True).dice.total == 9


def test_fighting_finesse_and_the_choice_of_skill(sheet):
    sheet = given(given(rated(sheet, weaponry=2, athletics=1), "knife"), "bow")
    assert attack(sheet, weapon="knife").dice.total == 6
    assert attack(given(sheet, "fighting-finesse", detail="knife"), weapon="knife").dice.total == 7
    assert attack(sheet, weapon="bow").dice.total == 9
    assert attack(sheet, weapon="bow", skill="athletics").dice.total == 7


def test_the_specialty_that_fits_the_weapon_counts_unasked(sheet):
    sheet = given(given(sheet, "pistol"), "rifle")
    plain = dice(sheet, "attack", weapon="pistol")
    sheet = given(sheet, "firearms-specialty", detail="Revolver")
    assert dice(sheet, "attack", weapon="pistol") == plain + 1
    assert dice(sheet, "attack", weapon="pistol", specialty="none") == plain
    assert dice(sheet, "attack", weapon="rifle") == plain
    assert dice(sheet, "attack", weapon="rifle", specialty="firearms-specialty") == plain + 1
