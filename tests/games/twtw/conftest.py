import pytest

from tests.games.twtw.helpers import BLANK, declare, draw, fighter, place, reveal
from tests.playing import fight_between, given, rated, space


@pytest.fixture
def opal():
    sheet = rated(BLANK, dexterity=2, dexterity_die=10, reflexes=3, reflexes_die=8)
    return given(given(sheet, "shooting", 3), "revolver")


@pytest.fixture
def started():
    villains = [fighter("Dutch", 8, "npc"), fighter("Slim", 8, "npc")]
    return space(fight_between([fighter("Opal", 12)], villains))


@pytest.fixture
def laid(started):
    stacks = {
        "Opal": "Tactical Move · Full",
        "Dutch": "Attack · Partial",
        "Slim": "Maneuver · Full",
    }
    for id, stack in stacks.items():
        started = declare(started, id, stack)
    return started


@pytest.fixture
def revealed(laid):
    """Opal and Dutch are in Phase II, and Slim is last."""
    scene = place(draw(laid, "Opal", 11), "Opal", 2)
    return reveal(draw(draw(scene, "Dutch", 7), "Slim", 1))
