import pytest

from frontier_desk.games.nwod_1875 import GAME
from frontier_desk.games.nwod_1875.rules import horses
from tests.playing import (
    given,
    with_option,
)


@pytest.fixture
def sheet():
    return GAME.blank_scene().changed(name="Mack", mode="free")


def test_the_riding_style_replaces_stunt_riding_when_on(sheet):
    assert {"stunt-riding"} == {"stunt-riding", "riding-style"} & set(sheet.rules.choices("merit"))
    merits = with_option(sheet, "riding-style", True).rules.choices("merit")
    assert {"riding-style"} == {"stunt-riding", "riding-style"} & set(merits)


def test_a_horse_learns_a_dot_a_month_and_costs_more_trained(sheet):
    sheet = given(with_option(sheet, "riding-style", True), "riding-style", 4)
    for own, dots, cost in (
        ({}, 4, 2),
        ({"schooling": "new", "months": 2}, 2, 2),
        ({"schooling": "bought"}, 4, 3),
    ):
        rider = given(sheet, "horse", **own)
        (horse,) = horses.owned(rider)
        assert horses.style_dots(rider, horse.id) == dots
        assert [value.total for value in horses.numbers(rider, horse)] == [12, 3, 5, 19, 5, cost]
