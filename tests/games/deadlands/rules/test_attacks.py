import pytest

from frontier_desk.games.deadlands.rules.weapons import all_weapons, damage_code
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.deadlands.helpers import fighter, gunman, hero, loaded, standoff
from tests.playing import after, faces, faults, given, odds, press, roll, told


def test_a_punch_takes_wind_less_the_victims_vigor():
    scene = standoff(given(fighter("Jo"), "fightin", 1, "brawlin’"))
    _, scene = after(
        scene,
        "attack",
        faces(to_hit=5, location=4, strength=[5, 3], vigor=2),
        fighter="Jo",
        weapon="fists",
    )
    assert (scene.members["Hale"].wind_lost, scene.members["Hale"].wounds) == (3, {})


def test_range_raises_the_tn_and_an_empty_gun_is_refused():
    sheet = gunman("colt-army")
    assert roll(sheet, "attack", faces(to_hit=7), yards=36).word == "miss"
    assert odds(sheet, "attack", yards=36).outcomes["miss"] == pytest.approx(6 / 12)
    with pytest.raises(Refusal, match="0 loaded"):
        roll(sheet.with_fields("colt-army", {"fired": 6}), "attack")


def test_a_raise_moves_the_hit_and_the_noggin_adds_two_dice():
    outcome = roll(
        gunman("colt-army"), "attack", faces(to_hit=10, location=19, damage=[6, 5, 5, 5, 5, 4])
    )
    assert outcome.word == "down" and "Noggin · 30 damage · Head: 5 wounds" in told(outcome)


def test_armor_steps_the_dice_down_and_light_armor_subtracts():
    sheet = gunman("colt-army")
    assert "6 damage" in told(
        roll(sheet, "attack", faces(to_hit=5, location=6, damage=[3, 3], wind=1), armor=2)
    )
    aced_on_a_d4 = faces(to_hit=5, location=6, damage=[4, 3, 1], wind=1)
    assert "8 damage" in told(roll(sheet, "attack", aced_on_a_d4, armor=2))
    assert "7 damage" in told(
        roll(sheet, "attack", faces(to_hit=5, location=6, damage=[3, 3, 3], wind=1), armor=-2)
    )


def test_a_blade_adds_strength_and_meets_the_defenders_guard():
    sheet = given(
        given(hero(nimbleness="1d12", strength="2d8"), "fightin", 1, "knife"), "large-knife"
    )
    assert roll(sheet, "attack", faces(to_hit=7), guard=3).word == "miss"
    assert "Lower guts · 11 damage" in told(
        roll(
            sheet, "attack", faces(to_hit=8, location=3, strength=[7, 2], damage=4, wind=1), guard=3
        )
    )


def test_a_chip_turns_a_miss_into_a_hit_without_firing_again():
    sheet = gunman("colt-army").changed(chips={"white": 1})
    missed, sheet = after(sheet, "attack", faces(to_hit=3))
    hit, sheet = press(
        sheet, missed.then, "White", faces(chip=5, location=6, damage=[2, 2, 2], wind=1)
    )
    assert (hit.word, loaded(sheet.get("colt-army"))) == ("hit", 5)


def test_a_home_made_blade_adds_strength_and_is_no_pistol():
    sheet = given(hero(), "saber", damage="str + 2d8", strength=False, concentration="pistol")
    saber = all_weapons(sheet)[0]
    assert (english(damage_code(sheet, saber)), saber.specialty) == ("STR+2d8", "brawlin’")
    assert faults(sheet) == []
    assert faults(sheet.with_fields("saber", {"damage": "plenty"})) == [
        "Saber needs its damage as dice, such as 3d6 or STR+2d8."
    ]


def test_a_bow_uses_up_arrows():
    _, sheet = after(given(given(hero(), "bow"), "bow-and-arrows"), "attack", faces(to_hit=2))
    assert all_weapons(sheet)[0].loaded == 19
