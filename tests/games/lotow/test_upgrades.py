import msgspec

from frontier_desk.games.lotow import GAME
from frontier_desk.games.lotow.rules import profile
from frontier_desk.tabletop.loading import load
from tests.games.lotow.outfits import figure
from tests.playing import (
    given,
)


def from_first_release(sheet, **fields):
    raw = msgspec.json.decode(msgspec.json.encode(sheet.character.but(**fields)))
    return sheet.with_character(load(raw, GAME.character_kind, 1))


def test_a_hired_gun_gains_his_profile_unless_one_was_entered():
    slim = figure("Slim", "gunslinger")
    assert from_first_release(slim, ratings={}).rating("shootin") == 3
    assert from_first_release(slim, ratings={"grit": 5}).character.ratings == {"grit": 5}


def test_an_injury_keeps_the_effect_that_was_entered():
    lame = given(figure("Jo"), "leg-wound", effect="Moves 1” less")
    assert profile.stat(from_first_release(lame), "fightin") == 3
