import pytest

from frontier_desk.games.boot_hill.character import Wound
from frontier_desk.games.boot_hill.rules import scores, wounds
from frontier_desk.tabletop.character.character import Adjustment
from tests.playing import given, rated, sheet_values


def test_a_leg_wound_halves_movement_on_foot(sheet):
    sheet = wounds.hurt(sheet, [Wound("minor", "leg"), Wound("serious", "leg")])
    values = sheet_values(sheet)
    assert (values["Walking"], values["Running"]) == (3, 12)
    assert scores.spaces(sheet, "galloping").total == 32


@pytest.mark.parametrize(
    ("weapon", "movement", "situations", "score"),
    [
        ("revolver", "still", [], 16),
        ("double-action-revolver", "still", [], 14),
        ("rifle", "still", [], 10),
        ("double-action-revolver", "running", [], 5),
        ("derringer", "still", ["aimed"], 17),
    ],
)
def test_the_first_shot_takes_half_of_its_modifiers(sheet, weapon, movement, situations, score):
    sheet = given(rated(sheet, speed=12), weapon)
    assert scores.first_shot(sheet, weapon, movement, tuple(situations)).total == score


def test_adjustments_reach_scores_and_what_follows_from_them(sheet):
    sheet = sheet.changed(adjustments=(Adjustment("speed", "Drunk", -2),))
    values = sheet_values(sheet)
    assert (values["Speed"], values["First shot"]) == (8, 8)
