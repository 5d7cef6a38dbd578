import pytest

from frontier_desk.desk.importing.column_meanings import headers_by_label
from frontier_desk.exchange.headers import label_of
from frontier_desk.games.boot_hill.character import Wound
from frontier_desk.games.boot_hill.rules import systems
from frontier_desk.games.boot_hill.rules.percentile import abilities, harm
from tests.games.boot_hill.helpers import BLANK, PERCENTILE, old_hand
from tests.playing import (
    after,
    chores,
    faces,
    given,
    odds,
    rated,
    remarks,
    roll,
    sheet_values,
    told,
    with_option,
)


def test_the_worked_example():
    values = sheet_values(old_hand())
    assert (values["First shot"], values["Base hit"]) == (18, 48)
    assert (values["Thrown hit"], values["Strength points"]) == (37, 14)


@pytest.mark.parametrize(("gunfights", "base_hit"), [(2, 53), (3, 58), (6, 60), (40, 68)])
def test_gunfights_add_to_the_base_hit(gunfights, base_hit):
    assert sheet_values(rated(old_hand(), gunfights=gunfights))["Base hit"] == base_hit


@pytest.mark.parametrize(
    ("role", "scores"), [("pc", [50, 41, 80, 95, 91]), ("npc", [25, 26, 70, 90, 91])]
)
def test_only_a_players_new_scores_are_raised(role, scores):
    dice = faces(speed=25, gun=26, throwing=70, strength=90, bravery=91, experience=76)
    _, sheet = after(PERCENTILE.changed(role=role), "percentile-scores", dice)
    assert [sheet.rating(id) for id in abilities.ABILITIES] == scores
    assert sheet.rating("gunfights") == 3
    assert chores(sheet) == ["Choose a weapon."]


def test_both_sets_of_scores_are_kept():
    sheet = with_option(old_hand(), "system", "d20")
    _, sheet = after(sheet, "scores", " ".join(["4"] * 12))
    assert sheet_values(sheet)["Speed"] == 12
    assert sheet_values(with_option(sheet, "system", "percentile"))["Speed"] == 90


def test_an_unrolled_score_is_as_rare_as_the_d20_one():
    values = sheet_values(rated(PERCENTILE, speed=18, accuracy=11, strength=3))
    assert [values[name] for name in ("Speed", "Gun Accuracy", "Strength")] == [100, 56, 1]


def test_a_plain_header_is_the_score_that_the_campaign_plays():
    assert headers_by_label(BLANK)[label_of("Gun Accuracy")] == "Accuracy"
    assert headers_by_label(PERCENTILE)[label_of("Speed")] == "Percentile Speed"
    assert headers_by_label(BLANK)[label_of("d20 Speed")] == "Speed"


@pytest.mark.parametrize(
    ("dice", "word", "location"),
    [
        (faces(hit=49), "miss", None),
        (faces(hit=48, place=31, severity=90), "serious", "right shoulder"),
        (faces(hit=1, place=41, severity=81), "mortal", "left shoulder"),
        (faces(hit=1, place="00", severity=20), "minor", "head"),
    ],
)
def test_a_shot_by_the_numbers_in_any_campaign(dice, word, location):
    outcome = roll(BLANK, "percentile-shot", dice, chance=48)
    assert (outcome.word, outcome.values["location"]) == (word, location)


def test_its_odds_are_exact():
    found = odds(BLANK, "percentile-shot", chance=50)
    assert not found.estimate
    wanted = {"miss": 0.5, "minor": 0.1875, "serious": 0.2025, "mortal": 0.11}
    assert found.outcomes == pytest.approx(wanted)


def test_each_later_shot_is_harder():
    inputs = {"shots": "3", "range": "short", "hip": True, "target_movement": "walking"}
    assert remarks(old_hand(), "percentile-shoot", **inputs) == [
        "The shots hit on 43, 33, 23 or less, in turn."
    ]
    missing = odds(old_hand(), "percentile-shoot", **inputs).outcomes["miss"]
    assert missing == pytest.approx(0.57 * 0.67 * 0.77)
    dice = faces(first=44, second=34, third=23, place=72, severity=30)
    outcome, sheet = after(old_hand(), "percentile-shoot", dice, **inputs)
    assert told(outcome).startswith("Serious wound: Chest")
    assert sheet.character.picks[0].fields["fired"] == 3


def test_a_knife_is_thrown_with_throwing_accuracy_and_a_shotgun_spreads():
    assert remarks(old_hand(weapon="knife"), "percentile-shoot") == ["Hits on 37 or less."]
    dice = faces(hit=58, wounds=4, first=(5, 1), second=(15, 41))
    outcome = roll(old_hand(weapon="shotgun"), "percentile-shoot", dice)
    assert told(outcome).startswith("Minor wound: Left leg; Serious wound: Right leg")


def test_wounds_take_strength_and_spoil_the_shot():
    sheet = harm.hurt(old_hand(), [Wound("minor", "gun arm")])
    assert (sheet.injury, systems.first_shot(sheet).total) == ("hurt", 13)
    assert remarks(sheet, "percentile-shoot") == ["Hits on 18 or less."]
    assert remarks(sheet, "percentile-shoot", wrong_hand=True) == ["Hits on 33 or less."]
    sheet = harm.bruise(sheet, 4)
    assert (sheet.injury, systems.first_shot(sheet).total) == ("badly-hurt", -2)
    sheet = harm.hurt(sheet, [Wound("serious", "torso")])
    assert (sheet.injury, sheet.status) == ("down", "alive")


@pytest.mark.parametrize(
    ("wound", "paces"),
    [
        (Wound("minor", "leg"), [3, 12]),
        (Wound("serious", "leg"), [3, 3]),
        (Wound("serious", "head"), [6, 12]),
    ],
)
def test_wounds_slow(wound, paces):
    assert [pace.total for pace in systems.paces(harm.hurt(old_hand(), [wound]))] == paces


def test_each_wound_heals_a_point_a_week_and_stops_hampering_past_half():
    sheet = harm.hurt(old_hand(), [Wound("minor", "head"), Wound("serious", "leg")])
    sheet = harm.heal_for_weeks(sheet, 3)
    assert (harm.strength_left(sheet).total, harm.severity_in(sheet, "leg")) == (10, "serious")
    sheet = harm.heal_for_weeks(sheet)
    assert (len(sheet.character.wounds), harm.severity_in(sheet, "leg")) == (1, None)


def test_survival_raises_speed_and_bravery():
    once = abilities.survive_a_gunfight(old_hand())
    thrice = abilities.survive_a_gunfight(abilities.survive_a_gunfight(once))
    names = ("Speed", "Bravery", "Gunfights")
    assert [sheet_values(once)[name] for name in names] == [91, 57, 1]
    assert [sheet_values(thrice)[name] for name in names] == [92, 61, 3]


def test_fists_and_clubs_bruise_and_a_knife_wounds():
    sheet = given(old_hand(weapon="knife"), "club")
    dice = faces(haymaker=(10, 9), blocked=(4, 4))
    assert roll(sheet, "percentile-brawl", dice).values["damage"] == 4
    assert roll(sheet, "percentile-brawl", "7 8", weapon="club", blows=1).values["damage"] == 3
    dice = faces(stab=(5, 5), place=60, severity=81)
    assert roll(sheet, "percentile-brawl", dice, weapon="knife", blows=1).word == "mortal"
