import pytest

from frontier_desk.games.deadlands import GAME
from frontier_desk.games.deadlands.creation import budgets, deal
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.layout.blocks import Name
from tests.games.deadlands.helpers import hero
from tests.playing import after, buttons, chores, faults, given, parts_of, press, rated

TWELVE = "2S 3C 8D 9H JS QC KD AH RJ 4C 5C 6C"


def dealt():
    return after(hero(mode="create"), "deal-traits", cards=TWELVE + " BJ 7D")[1]


def test_the_to_do_list_leads_a_revised_huckster_through():
    sheet = given(hero(mode="create", edition="revised"), "huckster")
    assert chores(sheet)[:4] == [
        "Deal twelve cards for your Traits, or enter a real draw.",
        "Arcane Background: huckster calls for Academia: occult 3.",
        "Arcane Background: huckster calls for Hexslingin’ 1.",
        "A huckster needs hexes: add some.",
    ]
    _, sheet = press(sheet, buttons(sheet), "Take Hexslingin’")
    assert faults(given(given(sheet, "mirage"), "hunch")) == ["Hexes: 2 spent, but only 1 allowed."]


def test_the_point_budget():
    sheet = hero(mode="create", cognition="2d8", knowledge="1d10", smarts="3d12")
    assert (budgets.points(sheet).allowed, budgets.points(sheet).spent) == (30, 0)
    for hindrance in ("yeller", "bad-luck", "curious", "veteran-o-the-weird-west"):
        sheet = given(sheet, hindrance)
    assert budgets.points(sheet).allowed == 30 + 10 + 15
    sheet = ledger.set_level(given(sheet, "shootin", 4, "pistol, rifle"), "free-sneak", 3)
    sheet = given(given(sheet, "guardian-spirit", 2, "Raven"), "brave")
    assert budgets.points(sheet).spent == 4 + 3 + 2 + 4 + 2
    assert faults(ledger.set_level(sheet, "free-sneak", 6)) == ["Sneak cannot start above 5."]


def test_a_trait_raised_above_its_card_costs_points():
    sheet = rated(deal.place(dealt(), "vigor", "8D"), vigor=3, vigor_dice=3)
    assert budgets.points(sheet).spent == 24 + 6


@pytest.mark.parametrize(
    ("strength", "allowed"), [("2d6", False), ("1d8", False), ("2d8", True), ("3d10", True)]
)
def test_brawny_needs_strength_2d8(strength, allowed):
    assert (faults(given(hero(strength=strength), "brawny")) == []) == allowed


def test_a_minor_manitou_limits_starting_powers():
    sheet = given(given(given(hero(mode="create"), "harrowed"), "rage", 5), "angst", 2)
    sheet = given(sheet, "claws", 3).changed(manitou="common")
    assert (budgets.harrowed_powers(sheet).allowed, faults(sheet)) == (10, [])
    sheet = sheet.changed(manitou="minor")
    assert budgets.harrowed_powers(sheet).allowed == 8
    assert faults(sheet) == ["With a minor manitou, Claws cannot start above 2."]
    (claws,) = (
        p for p in parts_of(GAME.screen(sheet)) if isinstance(p, Name) and p.anchor == "claws"
    )
    assert claws.tone == "warning"
    assert faults(sheet.changed(mode="free")) == []
