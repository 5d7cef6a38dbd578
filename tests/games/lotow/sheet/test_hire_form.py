import pytest

from frontier_desk.games.lotow.posse import hiring
from frontier_desk.games.lotow.posse.members import PosseFigures
from frontier_desk.tabletop.messages import Refusal
from tests.games.lotow.outfits import figure, posse
from tests.games.lotow.posses import bar_t, fill_in
from tests.playing import chores, faults, given, sheet_values


def test_several_types_are_hired_in_one_visit():
    hired = fill_in(posse("P", "outlaws"), "Hire…", kid=1, rowdy=3, rowdy_weapon="shotgun")
    names = ["Desperado", "Kid", "Rowdy 1", "Rowdy 2", "Rowdy 3"]
    assert [each.character.name for each in PosseFigures(hired).fit] == names
    assert sheet_values(hired)["Cost"] == (30 + 5) + (16 + 5) + 3 * (8 + 13)
    more = fill_in(hired, "Hire…", rowdy=1)
    assert PosseFigures(more).unit("Rowdy unit")[-1].character.name == "Rowdy 4"
    assert faults(more) + chores(more) == []


def test_hiring_nobody_is_refused():
    with pytest.raises(Refusal, match="how many"):
        fill_in(bar_t(), "Hire…")


def test_hired_guns_have_their_own_profiles():
    hired = fill_in(bar_t(), "Hired guns…", gunslinger=1, prize_fighter=1)
    slim, fists = PosseFigures(hired).fit[-2:]
    assert list(sheet_values(slim).values())[:9] == ["3+", 3, 3, 4, 1, 2, 4, 2, 2]
    assert (sheet_values(slim)["Infamy"], sheet_values(slim)["Cost"]) == (20, 36)
    assert (fists.held("weapon"), chores(hired)) == ([], [])
    assert faults(given(fists, "sixgun")) == ["A Prize Fighter takes no gun."]


def test_a_gun_crew_counts_in_every_total():
    armed = given(fill_in(posse("P", "us-infantry"), "Hire…"), "gatling-gun")
    assert "Gatling gun needs a crew of 2; it has 0." in chores(armed)
    crewed = fill_in(armed, "Hire a crew")
    totals = {"Models": 3, "Break point": 2, "Infamy": 23, "Cost": 125, "Cash": 75}
    assert sheet_values(crewed) == totals
    assert faults(crewed) + chores(crewed) == []


def test_a_posse_takes_in_figures_but_no_posse():
    joined = hiring.take_on(bar_t().with_member(figure("Jo").character), "Jo")
    assert sheet_values(joined)["Models"] == 6
    with pytest.raises(Refusal, match="single figure"):
        hiring.take_on(bar_t().with_member(posse("P", "free").character), "P")
