import pytest

from tests.games.twtw.helpers import BLANK
from tests.playing import roll


@pytest.mark.parametrize(
    ("moves", "attack", "word"),
    [
        (True, "none", "maneuver"),
        (False, "ranged", "attack"),
        (False, "melee", "attack"),
        (True, "melee", "advance"),
        (True, "ranged", "tactical-move"),
        (False, "none", "freestyle"),
    ],
)
def test_every_deed_has_one_class(moves, attack, word):
    assert roll(BLANK, "classify", moves=moves, attack=attack).word == word
