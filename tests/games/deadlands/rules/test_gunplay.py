import re

import pytest

from frontier_desk.tabletop.layout.blocks import Sum
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.deadlands.helpers import gunman, loaded
from tests.playing import after, faces, given, inputs_for, roll, told, with_option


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
    outcome, sheet = after(
        sheet,
        "attack",
        faces(
            to_hit=[12, 7],
            first_location=5,
            first_damage=[1, 2],
            second_location=6,
            second_damage=[1, 2],
            wind=[1, 1],
        ),
        manner="double",
        shift=False,
    )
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
        (1, faces(to_hit=6), "Target 1: 1 hit.*Target 2: 1 hit"),
        (0, faces(to_hit=5), "Target 1: 1 hit.*Target 2: 0 hits"),
        (2, faces(to_hit=5), "Target 1: 0 hits.*Target 2: 1 hit"),
    ],
)
def test_four_bullets_at_two_targets_give_two_points_to_share(spare, face, hits):
    each_hit = faces(location=5, damage=[1, 1, 1], wind=1)
    dice = " ".join([face, *[each_hit] * hits.count("1 hit")])
    outcome = roll(
        gunman("colt-army"), "attack", dice, manner="fan", bullets=4, targets=2, spare_2=spare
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
    dice = faces(
        to_hit=10,
        first_location=6,
        first_damage=[1, 2],
        second_location=[20, 11, 10],
        second_damage=[1, 1, 1],
        wind=[1, 1],
    )
    outcome = roll(gunman("double-barrel-shotgun"), "attack", dice, manner="barrels", yards=35)
    assert "Lower guts · 3 damage" in told(outcome) and "Gizzards · 3 damage" in told(outcome)


def test_a_gatling_can_malfunction():
    outcome, sheet = after(
        gunman("gatling-pistol"), "attack", faces(to_hit=9, reliability=20, malfunction=[4, 4])
    )
    assert "Minor malfunction" in told(outcome) and loaded(sheet.get("gatling-pistol")) == 9


@pytest.mark.parametrize(("face", "rounds"), [(4, 1), (9, 2), (11, 3)])
def test_speed_loading(face, rounds):
    sheet = given(gunman("colt-army"), "speed-load", 1, "pistol").with_fields(
        "colt-army", {"fired": 6}
    )
    assert loaded(after(sheet, "speed-load", faces(speed_load=face))[1].get("colt-army")) == rounds
