import pytest

from frontier_desk.games.boot_hill import GAME
from tests.games.boot_hill.helpers import BLANK
from tests.playing import given, rated


@pytest.fixture
def sheet():
    return GAME.blank_scene()


@pytest.fixture
def ike():
    return given(rated(BLANK.changed(name="Ike"), accuracy=13, strength=12), "revolver")
