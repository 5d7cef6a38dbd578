from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.rules.wounds import add_wounds, is_down, lose_wind
from frontier_desk.tabletop.messages import english
from tests.games.deadlands.helpers import hero
from tests.playing import after, faces, given


def test_the_three_guts_locations_share_one_track():
    sheet = hero(vigor="1d12")
    for location in (5, 10, 15):
        _, sheet = after(sheet, "damage", faces(location=location, wind=1, stun=11), damage="6")
    assert sheet.character.wounds == {"guts": 3}
    assert (derived.wound_penalty(sheet), derived.bleeding(sheet)) == (-3, 1)


def test_chips_cancel_wounds_before_they_are_clamped_or_wind_is_rolled():
    sheet = hero().changed(chips={"red": 1})
    _, hit = after(sheet, "damage", damage="36", area="head")
    assert hit.character.wounds == {}
    _, saved = after(hit, "take-wounds", faces(wind=[1, 1, 1, 1], stun=[2, 2]), red=1)
    assert (saved.character.wounds, saved.character.chips) == ({"head": 4}, {})
    _, hit = after(sheet, "damage", damage="42", area="head")
    assert after(hit, "take-wounds", red=1)[1].character.status == "dead"


def test_negative_wind_wounds_the_guts():
    sheet = lose_wind(hero(), 23)
    assert (derived.wind_left(sheet), sheet.character.wounds) == (-11, {})
    assert lose_wind(sheet, 13).character.wounds == {"guts": 2}


def test_the_harrowed_lose_no_wind_and_die_only_by_the_head():
    _, sheet = after(given(hero(), "harrowed"), "damage", damage="30", area="guts")
    assert not is_down(sheet) and derived.wound_penalty(sheet) == -3
    assert after(sheet, "damage", damage="30", area="head")[1].character.status == "dead"


def test_a_wound_from_lost_wind_is_told():
    outcome, sheet = after(hero().changed(wind_lost=22), "lose-wind", faces(wind=3))
    assert "Lost Wind gives Jo 1 wound to the guts." in map(english, outcome.steps)
    assert sheet.character.wounds == {"guts": 1}


def test_a_wound_leaves_all_that_is_remembered_of_the_hero():
    sheet = hero().changed(healing_rolls=1)
    assert add_wounds(sheet, "guts", 1).character.build is sheet.character.build
