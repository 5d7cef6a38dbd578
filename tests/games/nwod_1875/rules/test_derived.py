import pytest

from frontier_desk.games.nwod_1875 import GAME
from frontier_desk.games.nwod_1875.character import Wounds
from frontier_desk.games.nwod_1875.rules import derived
from frontier_desk.tabletop.character.character import Adjustment
from tests.playing import (
    given,
    rated,
    sheet_values,
)


@pytest.fixture
def sheet():
    return GAME.blank_scene().changed(name="Mack", mode="free")


def test_a_blank_character_has_the_least_of_everything(sheet):
    values = sheet_values(sheet)
    names = ("Health", "Willpower", "Speed", "Defense", "Initiative")
    assert [values[name] for name in names] == [6, 2, 7, 1, 2]
    assert "Ride" in values
    assert "Computer" not in values
    assert sum(rating.group.endswith("skill") for rating in GAME.rulebook.ratings) == 23


def test_merits_armor_and_adjustments_reach_the_derived_values(sheet):
    sheet = rated(sheet, strength=3, dexterity=3, wits=4, brawl=4)
    for entry, level in (("giant", 4), ("fast-reflexes", 2), ("fleet-of-foot", 3)):
        sheet = given(sheet, entry, level)
    sheet = given(given(sheet, "chainmail"), "brawling-dodge")
    sheet = sheet.changed(adjustments=(Adjustment("initiative", "Lucky hat", 1),))
    values = sheet_values(sheet)
    names = ("Size", "Health", "Initiative", "Speed", "Defense", "Dodge", "Armor")
    assert [values[name] for name in names] == [6, 7, 7, 12, 1, 5, 2]
    assert sheet_values(sheet.with_fields("chainmail", {"packed": True}))["Defense"] == 3


def test_iron_stamina_cancels_wounds_but_gives_no_bonus(sheet):
    sheet = given(sheet, "iron-stamina", 2)
    for lethal, speed in ((0, 7), (4, 7), (6, 6)):
        assert derived.speed(sheet.changed(wounds=Wounds(lethal=lethal))).total == speed
