import pytest

from frontier_desk.games.nwod_1875.changeling import nature, wyrd
from frontier_desk.games.nwod_1875.rules import pools
from frontier_desk.games.nwod_1875.rules.dice import NEVER_AGAIN
from frontier_desk.tabletop.messages import Refusal
from tests.games.nwod_1875.helpers import changeling, dice
from tests.playing import after, faces, faults, given, inputs_for, rated, sheet_values


@pytest.mark.parametrize(
    ("seeming", "traits", "pool", "again"),
    [
        ("beast", ["presence", "animal-ken"], 1, 8),
        ("beast", ["intelligence", "occult"], -2, NEVER_AGAIN),
        ("darkling", ["dexterity", "stealth"], 1, 9),
        ("elemental", ["wits", "empathy"], 1, NEVER_AGAIN),
        ("fairest", ["presence", "socialize"], 2, 10),
        ("ogre", ["resolve", "composure"], 4, NEVER_AGAIN),
        ("wizened", ["presence", "socialize"], 0, NEVER_AGAIN),
    ],
)
def test_blessings_and_curses_reach_the_pool(seeming, traits, pool, again):
    attempt = pools.attempt(changeling(seeming), traits, pools.Choices())
    assert (attempt.dice.total, attempt.again) == (pool, again)


def test_glamour_buys_dice_only_for_the_seemings_traits():
    ogre = changeling("ogre", brawl=1, wyrd=2)
    assert "glamour" not in inputs_for(ogre, "traits", first="wits")[1].given
    _, ogre = after(ogre, "attack", faces(punch=[1] * 5), glamour=2)
    assert wyrd.glamour(ogre) == 3


def test_a_blessing_for_the_scene_costs_a_point():
    elemental = wyrd.with_blessing(changeling("elemental", wyrd=3), "health", True)
    assert (sheet_values(elemental)["Health"], wyrd.glamour(elemental)) == (10, 5)
    assert sheet_values(wyrd.with_blessing(elemental, "health", False))["Health"] == 7
    assert sheet_values(wyrd.with_blessing(changeling("wizened"), "dodge", True))["Dodge"] == 5
    with pytest.raises(Refusal):
        wyrd.with_blessing(changeling("wizened").changed(glamour=0), "dodge", True)


def test_a_mantle_brings_its_courts_gifts_dot_by_dot():
    def summer(mantle):
        values = sheet_values(changeling(court="summer", mantle=mantle))
        return values["Armor"], values["Health"]

    assert [summer(1), summer(3), summer(5)] == [(0, 7), (1, 7), (1, 8)]
    assert dice(changeling(court="summer"), "traits", first="strength", willpower=True) == 6
    assert dice(changeling(court="summer"), "traits", first="wits", willpower=True) == 5


def test_a_kith_goes_with_its_seeming_and_takes_the_players_numbers():
    sheet = given(changeling("ogre"), "farwalker", nine_again="Stealth")
    assert pools.attempt(sheet, ["stealth"], pools.Choices()).again == 9
    assert not nature.choose(sheet, "seeming", "beast").held("kith")
    assert not nature.make_mortal(sheet).held(*nature.KINDS)


@pytest.mark.parametrize(("level", "glamour", "cap"), [(1, 10, 5), (6, 15, 6), (10, 100, 10)])
def test_wyrd_sets_glamour_and_the_cap_on_traits(level, glamour, cap):
    sheet = changeling(wyrd=level, strength=cap)
    assert (sheet_values(sheet)["Glamour"], faults(sheet)) == (glamour, [])
    assert faults(rated(sheet, strength=cap + 1)) == [f"Strength runs from 1 to {cap}."]


def test_clarity_takes_the_place_of_morality():
    fairest = changeling("fairest", clarity=6)
    _, fairest = after(fairest, "degeneration", faces(breaking=[1, 1], sanity=[8] * 5), sin="6")
    assert (fairest.rating("clarity"), fairest.rating("morality")) == (5, 7)
    assert dice(fairest, "traits", first="wits", perception=True) == 1
