from frontier_desk.games.deadlands import GAME
from frontier_desk.tabletop.character.character import Pick
from tests.paper import sheet_texts


def hero(**levels):
    sheet = GAME.blank_scene().changed(chips={"red": 2})
    for name, level in levels.items():
        kind, name = name.split("_", 1)
        sheet = sheet.with_pick(Pick(sheet.rules.named(kind, name), level))
    return sheet


def test_the_first_side_has_the_rate_of_fire_the_chips_and_the_names_of_wounds():
    front, _ = sheet_texts(hero(weapon_Derringer=1))
    assert "Increment ROF Speed Shots" in front and "3d6 5 2 1" in front
    assert "White 2 Red Blue Legend" in front
    assert "−1 Light −2 Heavy −3 Serious −4 Critical −5 Maimed" in front


def test_the_second_side_gives_only_the_level_that_is_held():
    _, back = sheet_texts(hero(hindrance_Tuckered=3))
    assert "−3 Wind" in back and "−2 Wind" not in back
