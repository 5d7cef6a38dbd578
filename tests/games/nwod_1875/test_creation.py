import pytest

from frontier_desk.games.nwod_1875 import GAME, creation
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.character.requirements import verdicts
from frontier_desk.tabletop.messages import english
from frontier_desk.tabletop.rules.entries import AtLeast
from tests.playing import (
    chores,
    faults,
    given,
    rated,
    with_option,
)


@pytest.fixture
def sheet():
    return GAME.blank_scene().changed(name="Mack", mode="free")


def test_priorities_follow_the_dots_and_the_fifth_dot_is_double(sheet):
    sheet = rated(sheet.changed(mode="create"), dexterity=5, presence=3, composure=3, wits=2)
    budgets = creation.group_budgets(sheet, "attribute").values()
    assert [(budget.spent, budget.allowed) for budget in budgets] == [(1, 3), (5, 5), (4, 4)]
    assert "Mental Attributes: 2 left to spend." in chores(sheet)
    assert faults(rated(sheet, strength=2)) == ["Physical Attributes: 6 spent, but only 5 allowed."]
    assert creation.merit_budget(given(sheet, "resources", 5)).spent == 6


def test_only_create_has_budgets(sheet):
    sheet = rated(sheet, strength=5, dexterity=5, stamina=5)
    assert not faults(sheet) + chores(sheet)
    playing = ledger.begin_play(sheet, 12)
    assert (playing.character.balance, faults(playing), chores(playing)) == (12, [], [])


def test_morality_given_up_becomes_experience(sheet):
    sheet = rated(sheet.changed(mode="create"), morality=5)
    assert GAME.opening_balance(sheet) == 10
    assert any("Morality starts" in fault for fault in faults(rated(sheet, morality=4)))


@pytest.mark.parametrize(
    ("rating", "start", "level", "price"),
    [("dexterity", 3, 4, 20), ("firearms", 0, 3, 18), ("morality", 7, 8, 24)],
)
def test_experience_prices_of_ratings(sheet, rating, start, level, price):
    sheet = rated(sheet.changed(mode="play"), **{rating: start})
    assert ledger.set_rating(sheet, rating, level).character.balance == -price


@pytest.mark.parametrize(
    ("entry", "level", "price"),
    [("resources", 3, 12), ("gunslinger", 3, 12), ("firearms-specialty", 1, 3), ("pistol", 1, 0)],
)
def test_experience_prices_of_picks(sheet, entry, level, price):
    pick = Pick(sheet.rules.entries[entry], level)
    assert ledger.take(sheet.changed(mode="play"), pick).character.balance == -price


def test_gunslinger_needs_dexterity_4_only_under_the_house_rule(sheet):
    sheet = given(rated(sheet, dexterity=3, firearms=3), "gunslinger")
    assert faults(sheet) == ["Gunslinger needs Dexterity 4; Mack has 3."]
    assert not faults(with_option(sheet, "demanding-gunslinger", False))
    (remedy,) = verdicts(sheet, sheet.get("gunslinger").entry)[0].remedies
    assert not faults(remedy.change(sheet))


def test_every_prerequisite_one_below_at_and_one_above(sheet):
    needs = [
        (entry, place, need)
        for entry in sheet.rules.entries.values()
        for place, need in enumerate(entry.requires)
        if isinstance(need, AtLeast)
    ]
    assert len(needs) > 40
    for entry, place, need in needs:
        for level in (need.level - 1, need.level, need.level + 1):
            verdict = verdicts(rated(sheet, **{need.of: level}), entry)[place]
            assert (verdict.met, english(verdict.have)) == (level >= need.level, str(level))


def test_banned_and_rare_styles_yield_to_a_waiver(sheet):
    sheet = rated(
        sheet, strength=2, dexterity=3, stamina=2, brawl=2, resolve=3, firearms=3, stealth=2
    )
    sheet = given(given(sheet, "sniping"), "kung-fu")
    assert faults(sheet) == [
        "Sniping is banned in this campaign.",
        "Kung Fu needs the GM’s waiver.",
    ]
    picks = tuple(pick.but(waived=True) for pick in sheet.character.picks)
    assert not faults(sheet.changed(picks=picks))


def test_a_creation_merit_bought_in_play_is_flagged(sheet):
    sheet = ledger.take(ledger.begin_play(sheet, 50), Pick(sheet.rules.entries["giant"], 4))
    assert faults(sheet) == ["Giant can only be taken at creation."]
