import pytest

from frontier_desk.tabletop.messages import Refusal
from tests.games.twtw.helpers import BLANK, COLUMNS, read
from tests.playing import sheet_values


def test_a_trait_cell_is_a_level_and_a_die():
    values = sheet_values(read(read(BLANK, "Reflexes", "3D8"), "Acuity", "d12"))
    assert [values[name] for name in ("Reflexes", "Acuity", "Essence")] == ["3d8", "1d12", "1d6"]


@pytest.mark.parametrize(
    ("header", "cell"), [("Reflexes", "6d8"), ("Reflexes", "2d12+2"), ("Skills", "Roping 6")]
)
def test_a_cell_beyond_the_scale_is_refused(header, cell):
    with pytest.raises(Refusal):
        read(BLANK, header, cell)


def test_named_skills_edges_and_gear_are_written_as_they_were_read():
    cells = {
        "Skills": ["Shooting 3", "Roping (Dexterity) 2", "Riding (Reflexes) 1", "Lore (old) 4"],
        "Edges": ["Light sleeper"],
        "Gear": ["Rope", "Map of 1849"],
    }
    for header, items in cells.items():
        assert COLUMNS[header].write(read(BLANK, header, *items)) == items
