import pytest

from frontier_desk.games.deadlands.arcane.favors import Favor
from frontier_desk.games.deadlands.arcane.mad_science import Gizmo
from frontier_desk.games.deadlands.arcane.rituals import Ritual
from frontier_desk.games.deadlands.core.picks import picks_of
from frontier_desk.tabletop.messages import Refusal
from tests.games.deadlands.helpers import hero, read, written
from tests.playing import chores, faults, given, sheet_values


def test_a_row_as_people_type_it():
    cells = {
        "Nimbleness": ["2D10"],
        "Vigor": ["3 d8"],
        "Spirit": ["2d10"],
        "Aptitudes": ["Shootin’: pistol 3", "guts 2", "sneak 3"],
        "Harrowed Powers": ["Claws 3"],
        "Manitou": ["minor"],
    }
    sheet = read(hero(mode="free", role="npc"), cells)
    expected = {
        "Pace": 10,
        "Wind": 18,
        "Shootin’: pistol": 3,
        "Sneak": 3,
        "Claws": 3,
        "Manitou": "minor",
    }
    assert expected.items() <= sheet_values(sheet).items()
    assert faults(sheet) == chores(sheet) == []


@pytest.mark.parametrize("dice", ["3d7", "2d8+2", "2d12+1", "0d6", "d20"])
def test_impossible_traits_are_refused(dice):
    with pytest.raises(Refusal):
        read(hero(), {"Vigor": [dice]})


def test_a_picks_own_numbers_survive_a_spreadsheet():
    sheet = given(given(hero(), "pact", unfavored=True, cost=4), "paint", 3, tn=7)
    sheet = given(given(sheet, "spring-heeled-boots", reliability=14), "spring-heeled-boots")
    assert written(sheet)["Favors"] == ["Pact [unfavored, cost 4]"]
    copy = read(hero(), written(sheet))
    assert Favor.of(copy.taken("pact")).unfavored and Ritual.of(copy.taken("paint")).tn == 7
    assert [each.reliability for each in picks_of(copy, Gizmo)] == [14, None]


@pytest.mark.parametrize("item", ["Pact [lucky]", "Pact [cost]", "Pact [cost 500]"])
def test_a_number_that_does_not_fit_is_refused(item):
    with pytest.raises(Refusal):
        read(hero(), {"Favors": [item]})
