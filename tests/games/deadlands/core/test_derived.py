import pytest

from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.dice import read_dice
from frontier_desk.games.deadlands.core.traits import with_dice
from frontier_desk.tabletop.character.character import Adjustment
from tests.games.deadlands.helpers import hero
from tests.playing import given, sheet_values


@pytest.mark.parametrize(
    ("entry", "level", "label", "value"),
    [
        ("brawny", 3, "Size", 7),
        ("scrawny", 5, "Size", 5),
        ("big-un", 2, "Size", 8),
        ("big-un", 2, "Pace", 4),
        ("fleet-footed", 3, "Pace", 11),
        ("lame", 3, "Pace", 6),
        ("tough-as-nails", 2, "Wind", 22),
        ("tuckered", 5, "Wind", 13),
        ("harrowed", 0, "Grit", 1),
        ("dinero", 4, "Cash", 2000),
        ("poverty", 3, "Cash", 50),
        ("colt-army", 1, "Cash", 238),
    ],
)
def test_what_picks_do_to_derived_values(entry, level, label, value):
    sheet = hero(nimbleness="1d8", vigor="2d8", spirit="3d10")
    assert sheet_values(given(sheet, entry, level))[label] == value


def test_only_the_worst_wound_counts():
    sheet = hero().changed(wounds={"guts": 2, "head": 1})
    penalties = [
        derived.wound_penalty(each)
        for each in (sheet, given(sheet, "thick-skinned"), given(sheet, "thin-skinned"))
    ]
    assert penalties == [-2, -1, -3]
    assert derived.wound_penalty(given(hero(), "thin-skinned")) == 0


def test_what_is_kept_about_a_hero_follows_a_change_of_trait_or_adjustment():
    sheet = hero(vigor="2d6", spirit="2d6")
    assert derived.wind_left(sheet) == 12
    assert derived.wind_left(with_dice(sheet, "vigor", read_dice("2d10", ""))) == 16
    assert derived.wind_left(sheet.changed(adjustments=(Adjustment("wind", "", 3),))) == 15
    assert derived.wind_left(sheet.changed(wind_lost=5)) == 7
