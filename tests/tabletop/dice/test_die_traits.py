import pytest

from frontier_desk.tabletop.dice.die_traits import DieTrait, read_die_trait
from frontier_desk.tabletop.messages import Refusal


@pytest.mark.parametrize(
    ("typed", "code"),
    [("3d8", "3d8"), ("d8", "1d8"), (" 2 D12 + 2", "2d12+2"), ("4d6−1", "4d6-1"), ("1d4+0", "1d4")],
)
def test_a_trait_is_read_as_people_type_it(typed, code):
    assert read_die_trait(typed, "Vigor", 5).code == code


@pytest.mark.parametrize("typed", ["", "3", "0d8", "6d8", "3d7", "3d8+", "3d8 or so"])
def test_anything_else_is_refused_by_name(typed):
    with pytest.raises(Refusal, match="Vigor takes 1 to 5 dice"):
        read_die_trait(typed, "Vigor", 5)


def test_a_game_can_forbid_additions():
    assert read_die_trait("2d12", "Vigor", 5, plus=False) == DieTrait(2, 12)
    with pytest.raises(Refusal):
        read_die_trait("2d12+2", "Vigor", 5, plus=False)
