import pytest

from frontier_desk.games.lotow.posse import prices
from frontier_desk.games.lotow.posse.members import PosseFigures
from tests.games.lotow.outfits import figure, posse
from tests.games.lotow.posses import bar_t, fill_in
from tests.playing import given, sheet_values


def kits(sheet):
    return [
        [held.entry.id for held in prices.kit_of(each)]
        for each in PosseFigures(sheet).unit("Hands")
    ]


def test_a_group_shares_weapons_and_mounts_but_not_gear_or_names():
    wanted = {"weapon_1": "rifle", "weapon_2": "hand-weapon", "mount_1": "horse", "gear_1": "lasso"}
    kitted = fill_in(bar_t(), "Change", name="Shorty", **wanted)
    shared = ["rifle", "hand-weapon", "horse"]
    assert kits(kitted) == [shared, shared, shared, [*shared, "lasso"]]
    assert [each.name for each in kitted.members.values()].count("Shorty") == 1
    assert sheet_values(kitted)["Cost"] == 29 + 4 * (9 + 16 + 2 + 12) + 6
    on_foot = fill_in(kitted, "Change", mount_1="")
    assert not any(each.creature for each in on_foot.members.values())


def test_an_untouched_form_changes_nothing():
    outfit = bar_t().on_member("Hands 3", lambda own: given(own, "smg", price=1))
    assert fill_in(outfit, "Change").members == outfit.members


@pytest.mark.parametrize(("where", "left"), [("trash", 8), ("cast", 10)])
def test_a_dismissed_figure_takes_its_horse(where, left):
    troop = fill_in(posse("P", "us-cavalry"), "Hire…", trooper=4)
    fewer = fill_in(troop, "Change", dismiss=where)
    assert (len(fewer.character.members), len(fewer.members)) == (4, left)


def test_a_figure_is_kitted_out_from_its_own_sheet():
    kitted = fill_in(figure("Etta", "sheriff"), "Kit out…", weapon_1="le-mat", mount_1="horse")
    assert sheet_values(kitted)["Cost"] == 28 + 16 + 15
