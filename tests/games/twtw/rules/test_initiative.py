import pytest

from frontier_desk.games.twtw import GAME
from frontier_desk.tabletop.layout.blocks import Name
from frontier_desk.tabletop.messages import english
from tests.games.twtw.helpers import BLANK
from tests.playing import faces, odds, parts_of, roll


def grid_chances(sheet):
    texts = [english(cell.text) for cell in parts_of(GAME.screen(sheet)) if isinstance(cell, Name)]
    return [text for text in texts if text.endswith("%")]


@pytest.mark.parametrize(
    ("result", "allotment", "phases"),
    [
        (10, "full", [1, 2, 3, 4]),
        (9, "full", [2, 3, 4]),
        (7, "full", [3, 4]),
        (4, "full", [4]),
        (1, "full", [4]),
        (8, "partial", [1, 2, 3, 4]),
        (6, "partial", [2, 3, 4]),
        (3, "partial", [3, 4]),
        (-2, "partial", [4]),
    ],
)
def test_a_result_opens_every_phase_whose_tn_it_meets(result, allotment, phases):
    assert roll(BLANK, "phases", result=result, allotment=allotment).values == {"phases": phases}


def test_meeting_no_tn_is_not_the_same_as_phase_four():
    assert [roll(BLANK, "phases", result=result).word for result in (1, 2)] == ["last", "phase-4"]


def test_the_grid_shows_the_chance_of_each_phase(opal):
    assert grid_chances(opal) == ["29%", "33%", "33%", "76%", "88%", "98%", "99%", "100%"]
    assert odds(opal, "initiative").outcomes["phase-1"] == pytest.approx(1 - (57 / 64) ** 3)


def test_edited_phase_tns_change_results_and_odds(opal):
    table = opal.rules.tables["phases"]
    first = table.rows[0].but(fields={"full": 7, "partial": 5})
    edited = opal.but(rules=opal.rules.with_table(table.but(rows=(first, *table.rows[1:]))))
    assert roll(opal, "initiative", faces(reflexes=[7, 1, 1])).values["phases"] == [3, 4]
    assert roll(edited, "initiative", faces(reflexes=[7, 1, 1])).values["phases"] == [1, 3, 4]
    assert roll(edited, "phases", result=5, allotment="partial").word == "phase-1"
    assert odds(edited, "initiative").outcomes["phase-1"] == pytest.approx(1 - (6 / 8) ** 3)
    assert grid_chances(edited)[:2] == ["58%", "88%"]
