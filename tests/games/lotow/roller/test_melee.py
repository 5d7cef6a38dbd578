import pytest

from tests.games.lotow.outfits import figure
from tests.playing import faces, given, roll


@pytest.mark.parametrize(
    ("kit", "dice", "word"),
    [
        (["sword"], faces(own=4, foe=3, wound=4), "fells"),
        (["knife"], faces(own=4, foe=4, wound=3), "loses"),
        (["knife"], faces(own=5, foe=4, tie=4, wound=4), "fells"),
        (["bolt-action-rifle"], faces(own=4, foe=4, wound=4), "falls"),
        (["bolt-action-rifle", "bayonet"], faces(own=4, foe=3, wound=4), "fells"),
        (["bayonet"], faces(own=4, foe=4, wound=3), "loses"),
        (["elephant-gun"], faces(own=5, foe=3, wound=3), "fells"),
        (["elephant-gun", "strongman"], faces(own=4, foe=3, wound=3), "fells"),
        ([], faces(own=5, foe=3, wound=4), "wins"),
        (["pugilist"], faces(own=4, foe=3, wound=4), "fells"),
        (["martial-arts"], faces(own=4, foe=3, wound=4), "fells"),
        (["sword", "swordsman"], faces(own=1, again=5, foe=3, wound=4), "fells"),
    ],
)
def test_fights_against_a_swordsman(kit, dice, word):
    assert roll(figure("Jo", "cowpoke", *kit), "fight", dice).word == word


def test_ties_banners_and_trapped_losers():
    armed = figure("Jo", "sheriff", "sword")
    assert roll(armed, "fight", faces(own=3, foe=3, wound=1)).word == "wins"
    assert roll(armed, "fight", faces(own=2, foe=5, banner=6, wound=1), banner=True).word == "wins"
    assert roll(armed, "fight", faces(own=6, foe=1, wound=[1, 4]), foe_trapped=True).word == "fells"


def test_a_dirty_fighter_strikes_again_after_a_six():
    dirty = given(figure("Jo", "sheriff", "sword"), "dirty-fighter")
    fight = roll(dirty, "fight", faces(own=6, foe=1, wound=6, again=4), foe_wounds=3)
    assert fight.values["wounds"] == 2
