import pytest

from frontier_desk.games.nwod_1875 import GAME, creation
from frontier_desk.games.nwod_1875.rules import derived, horses
from frontier_desk.games.nwod_1875.rules import wounds as health
from frontier_desk.games.nwod_1875.rules.wounds import Wounds
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.character import Adjustment, Pick
from frontier_desk.tabletop.character.requirements import verdicts
from frontier_desk.tabletop.messages import english
from frontier_desk.tabletop.rules.entries import AtLeast
from tests.playing import chores, faults, given, rated, sheet_values, with_option


@pytest.fixture
def sheet():
    return GAME.blank_scene().changed(name="Mack", mode="free")


def test_a_blank_character_has_the_least_of_everything(sheet):
    values = sheet_values(sheet)
    names = ("Health", "Willpower", "Speed", "Defense", "Initiative")
    assert [values[name] for name in names] == [6, 2, 7, 1, 2]
    assert "Ride" in values
    assert "Computer" not in values
    assert sum(rating.group.endswith("skill") for rating in GAME.rulebook.ratings) == 23


def test_lethal_damage_overflows_into_aggravated():
    wounds = health.take(health.take(Wounds(), 7, "lethal", 4), 7, "lethal", 2)
    assert health.penalty(wounds, 7) == -2
    wounds = health.take(wounds, 7, "lethal", 3)
    assert wounds == Wounds(lethal=5, aggravated=2)
    assert health.is_dying(wounds, 7)


@pytest.mark.parametrize(
    ("before", "damage", "after"),
    [
        (Wounds(bashing=7), "bashing", Wounds(bashing=6, lethal=1)),
        (Wounds(lethal=7), "bashing", Wounds(lethal=6, aggravated=1)),
        (Wounds(bashing=1, lethal=6), "aggravated", Wounds(lethal=6, aggravated=1)),
        (Wounds(aggravated=7), "lethal", Wounds(aggravated=7)),
    ],
)
def test_one_more_point_on_a_full_track(before, damage, after):
    assert health.take(before, 7, damage, 1) == after


def test_worse_wounds_stand_to_the_left_and_heal_last():
    wounds = Wounds(bashing=1, lethal=1)
    assert health.marks(wounds, 3) == ["x", "/", ""]
    assert health.heal(wounds, 3) == Wounds(lethal=1)


def test_merits_armor_and_adjustments_reach_the_derived_values(sheet):
    sheet = rated(sheet, strength=3, dexterity=3, wits=4, brawl=4)
    for entry, level in (("giant", 4), ("fast-reflexes", 2), ("fleet-of-foot", 3)):
        sheet = given(sheet, entry, level)
    sheet = given(given(sheet, "chainmail"), "brawling-dodge")
    sheet = sheet.changed(adjustments=(Adjustment("initiative", "Lucky hat", 1),))
    values = sheet_values(sheet)
    names = ("Size", "Health", "Initiative", "Speed", "Defense", "Dodge", "Armor")
    assert [values[name] for name in names] == [6, 7, 7, 12, 1, 5, 2]
    assert sheet_values(sheet.with_fields("chainmail", {"packed": True}))["Defense"] == 3


def test_iron_stamina_cancels_wounds_but_gives_no_bonus(sheet):
    sheet = given(sheet, "iron-stamina", 2)
    for lethal, speed in ((0, 7), (4, 7), (6, 6)):
        assert derived.speed(sheet.changed(wounds=Wounds(lethal=lethal))).total == speed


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


def test_the_riding_style_replaces_stunt_riding_when_on(sheet):
    assert {"stunt-riding"} == {"stunt-riding", "riding-style"} & set(sheet.rules.choices("merit"))
    merits = with_option(sheet, "riding-style", True).rules.choices("merit")
    assert {"riding-style"} == {"stunt-riding", "riding-style"} & set(merits)


def test_a_horse_learns_a_dot_a_month_and_costs_more_trained(sheet):
    sheet = given(with_option(sheet, "riding-style", True), "riding-style", 4)
    for own, dots, cost in (
        ({}, 4, 2),
        ({"schooling": "new", "months": 2}, 2, 2),
        ({"schooling": "bought"}, 4, 3),
    ):
        rider = given(sheet, "horse", **own)
        horse = rider.get("horse")
        assert horses.style_dots(rider, horse) == dots
        assert [value.total for value in horses.numbers(rider, horse)] == [12, 3, 5, 19, 5, cost]
