import pytest

from frontier_desk.games.nwod_1875 import GAME
from frontier_desk.games.nwod_1875.character import Wounds
from frontier_desk.games.nwod_1875.rules import horses
from tests.games.nwod_1875.helpers import dice, mounted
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
        rider = mounted(sheet, **own)
        (horse,) = horses.owned(rider)
        assert horses.style_dots(rider, horse.character.id) == dots
        assert horses.cost(horse).total == cost


def test_a_dead_horse_is_not_ridden(sheet):
    rider = mounted(sheet)
    (horse,) = horses.owned(rider)
    assert horses.usual_horse(rider) == horse.character.id
    dead = horse.character.but(wounds=Wounds(aggravated=12))
    assert horses.usual_horse(rider.with_member(dead)) == ""


def test_a_horse_rolls_with_its_own_wounds(sheet):
    rider = mounted(sheet)
    assert dice(rider, "horse", feat="jump") == 8
    lame = horses.owned(rider)[0].character.but(wounds=Wounds(lethal=11))
    assert dice(rider.with_member(lame), "horse", feat="jump") == 6
