import re

import pytest

from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.rules import wounds as harm
from frontier_desk.tabletop.layout.ammunition import loaded
from frontier_desk.tabletop.layout.blocks import Sum
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.deadlands.posse import after, hero, press, told
from tests.playing import given, inputs_for, odds, roll, with_option


def gunman(gun, edition="original"):
    sheet = given(
        hero(edition=edition, deftness="2d12"), "shootin", 1, "pistol, shotgun, automatics"
    )
    return given(given(sheet, "fannin"), gun)


def parts(sheet, **inputs):
    procedure, values = inputs_for(sheet, "attack", **inputs)
    sums = [block for block in procedure.preview(sheet, values) if isinstance(block, Sum)]
    return {english(part.name): part.amount for block in sums for part in block.breakdown.parts}


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        ({"manner": "aimed"}, {"Double-action trigger": -1}),
        ({"manner": "cocked"}, {}),
        ({"manner": "hip"}, {"From the hip": -2}),
        ({"manner": "fan", "bullets": 1}, {"Fannin’": -2}),
        ({"manner": "aimed", "wild": True}, {}),
    ],
)
def test_the_original_double_action_trigger(inputs, expected):
    assert parts(gunman("colt-thunderer"), **inputs) == expected


def test_the_revised_double_action_is_a_two_shot_autofire():
    sheet = gunman("colt-thunderer", "revised")
    assert parts(sheet) == {}
    assert parts(sheet, manner="double") == {"Swimmin’ in Lead": 1}
    outcome, sheet = after(sheet, "attack", "12 7  5 1 2  6 1 2  1 1", manner="double", shift=False)
    assert (outcome.values["hits"], loaded(sheet.get("colt-thunderer"))) == (2, 4)


def test_house_rules_can_be_switched_off():
    assert parts(with_option(gunman("colt-thunderer"), "double-action", False)) == {}
    assert parts(with_option(gunman("scattergun"), "shotgun-spread", False)) == {}
    plain = with_option(gunman("colt-army", "revised"), "swimming-in-lead", False)
    assert parts(plain, manner="fan") == {"Fannin’": -4}


def test_six_bullets_at_one_target_give_five():
    assert parts(gunman("colt-army"), manner="fan", bullets=6)["Swimmin’ in Lead"] == 5


@pytest.mark.parametrize(
    ("spare", "face", "hits"),
    [
        (1, "6", "Target 1: 1 hit.*Target 2: 1 hit"),
        (0, "5", "Target 1: 1 hit.*Target 2: 0 hits"),
        (2, "5", "Target 1: 0 hits.*Target 2: 1 hit"),
    ],
)
def test_four_bullets_at_two_targets_give_two_points_to_share(spare, face, hits):
    faces = face + "  5 1 1 1 1" * hits.count("1 hit")
    outcome = roll(
        gunman("colt-army"), "attack", faces, manner="fan", bullets=4, targets=2, spare_2=spare
    )
    assert re.search(hits, told(outcome))


def test_no_more_points_are_shared_than_there_are_spare_bullets():
    with pytest.raises(Refusal, match="only 2"):
        parts(gunman("colt-army"), manner="fan", bullets=5, targets=3, spare_2=2, spare_3=1)


def test_shotgun_bonuses():
    sheet = gunman("double-barrel-shotgun")
    assert parts(sheet) == {"Buckshot": 2}
    both = {"Buckshot": 2, "Buckshot on autofire": 1, "Swimmin’ in Lead": 1}
    assert parts(sheet, manner="barrels") == both
    assert parts(sheet, manner="barrels", hip=True) == {**both, "From the hip": -2}
    assert parts(sheet, manner="barrels", slugs=True) == {"Slugs": -2, "Swimmin’ in Lead": 1}


def test_the_second_barrel_is_rerolled_until_it_is_within_four():
    faces = "10  6 1 2  20 11 10 1 1 1  1 1"
    outcome = roll(gunman("double-barrel-shotgun"), "attack", faces, manner="barrels", yards=35)
    assert "Lower guts · 3 damage" in told(outcome) and "Gizzards · 3 damage" in told(outcome)


def test_range_raises_the_tn_and_an_empty_gun_is_refused():
    sheet = gunman("colt-army")
    assert roll(sheet, "attack", "7", yards=36).word == "miss"
    assert odds(sheet, "attack", yards=36).outcomes["miss"] == pytest.approx(6 / 12)
    with pytest.raises(Refusal, match="0 loaded"):
        roll(sheet.with_fields("colt-army", {"fired": 6}), "attack")


def test_a_raise_moves_the_hit_and_the_noggin_adds_two_dice():
    outcome = roll(gunman("colt-army"), "attack", "10  19  6 5 5 5 5 4")
    assert outcome.word == "down" and "Noggin · 30 damage · Head: 5 wounds" in told(outcome)


def test_armor_steps_the_dice_down_and_light_armor_subtracts():
    sheet = gunman("colt-army")
    assert "6 damage" in told(roll(sheet, "attack", "5  6  3 3  1", armor=2))
    with pytest.raises(Refusal, match="d4"):
        roll(sheet, "attack", "5  6  5 3  1", armor=2)
    assert "7 damage" in told(roll(sheet, "attack", "5  6  3 3 3  1", armor=-2))


def test_a_gatling_can_malfunction():
    outcome, sheet = after(gunman("gatling-pistol"), "attack", "9  20 4 4")
    assert "Minor malfunction" in told(outcome) and loaded(sheet.get("gatling-pistol")) == 9


def test_a_blade_adds_strength_and_meets_the_defenders_guard():
    sheet = given(
        given(hero(nimbleness="1d12", strength="2d8"), "fightin", 1, "knife"), "large-knife"
    )
    assert roll(sheet, "attack", "7", guard=3).word == "miss"
    assert "Lower guts · 11 damage" in told(roll(sheet, "attack", "8  3  7 2  4  1", guard=3))


def test_a_chip_turns_a_miss_into_a_hit_without_firing_again():
    sheet = gunman("colt-army").changed(chips={"white": 1})
    missed, sheet = after(sheet, "attack", "3")
    hit, sheet = press(sheet, missed.then, "White", "5  6  2 2 2  1")
    assert (hit.word, loaded(sheet.get("colt-army"))) == ("hit", 5)


def test_the_three_guts_locations_share_one_track():
    sheet = hero(vigor="1d12")
    for location in (5, 10, 15):
        _, sheet = after(sheet, "damage", f"{location}  1  11", damage="6")
    assert sheet.character.wounds == {"guts": 3}
    assert (derived.wound_penalty(sheet), derived.bleeding(sheet)) == (-3, 1)


def test_chips_cancel_wounds_before_they_are_clamped_or_wind_is_rolled():
    sheet = hero().changed(chips={"red": 1})
    _, hit = after(sheet, "damage", damage="36", area="head")
    assert hit.character.wounds == {}
    _, saved = after(hit, "take-wounds", "1 1 1 1  2 2", red=1)
    assert (saved.character.wounds, saved.character.chips) == ({"head": 4}, {})
    _, hit = after(sheet, "damage", damage="42", area="head")
    assert after(hit, "take-wounds", red=1)[1].character.status == "dead"


def test_negative_wind_wounds_the_guts():
    sheet = harm.lose_wind(hero(), 23)
    assert (derived.wind_left(sheet), sheet.character.wounds) == (-11, {})
    assert harm.lose_wind(sheet, 13).character.wounds == {"guts": 2}


def test_the_harrowed_lose_no_wind_and_die_only_by_the_head():
    _, sheet = after(given(hero(), "harrowed"), "damage", damage="30", area="guts")
    assert not harm.is_down(sheet) and derived.wound_penalty(sheet) == -3
    assert after(sheet, "damage", damage="30", area="head")[1].character.status == "dead"


def test_a_doctor_needs_surgery_for_serious_wounds():
    sheet = hero().changed(wounds={"head": 1, "guts": 3, "left-leg": 5}, wind_lost=4)
    _, treated = after(sheet, "doctor", "5  3", dice="1d10")
    assert (treated.character.wounds, treated.character.wind_lost) == (
        {"guts": 3, "left-leg": 5},
        0,
    )
    _, treated = after(sheet, "doctor", "4  9  2", dice="1d10", surgeon=True)
    assert treated.character.wounds == {"head": 1, "guts": 2, "left-leg": 5}


@pytest.mark.parametrize(("face", "rounds"), [(4, 1), (9, 2), (11, 3)])
def test_speed_loading(face, rounds):
    sheet = given(gunman("colt-army"), "speed-load", 1, "pistol").with_fields(
        "colt-army", {"fired": 6}
    )
    assert loaded(after(sheet, "speed-load", str(face))[1].get("colt-army")) == rounds
