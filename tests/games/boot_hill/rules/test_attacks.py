import pytest

from frontier_desk.games.boot_hill.character import Wound
from frontier_desk.games.boot_hill.rules import weapons, wounds
from frontier_desk.tabletop.layout.blocks import Strip
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.boot_hill.helpers import BLANK, dv, revolver, shown
from tests.playing import faces, given, odds, roll


def test_three_shots_from_the_hip_by_a_wounded_man(ike):
    ike = wounds.hurt(ike, [Wound("serious", "torso")])
    assert dv(ike, shots="3", hip=True) == 5
    outcome = roll(ike, "shoot", faces(shots=[16, 3, 5]), shots="3", hip=True)
    assert [english(step) for step in outcome.steps] == [
        "16: Too high, a miss.",
        "3: Under the DV, a miss.",
        "5: Minor wound to the torso.",
    ]
    assert (outcome.word, outcome.values) == ("minor", {"location": "torso"})
    assert revolver(outcome.change(ike)).loaded == 3


@pytest.mark.parametrize(
    ("accuracy", "difficulty", "dice", "word", "location"),
    [
        (13, 5, faces(to_hit=13), "serious", "leg"),
        (13, 5, faces(to_hit=14), "miss", None),
        (13, 5, faces(to_hit=4), "miss", None),
        (13, 5, faces(to_hit=7), "minor", "gun arm"),
        (13, 1, faces(to_hit=1), "mortal", "head"),
        (13, 2, faces(to_hit=1, wound=[4, 5]), "minor", "other arm"),
        (3, 9, faces(to_hit=1, wound=[1, 1]), "mortal", "torso"),
        (20, 0, faces(to_hit=19), "mortal", "head"),
        (20, 0, faces(to_hit=20), "jam", None),
    ],
)
def test_one_d20_settles_a_shot(accuracy, difficulty, dice, word, location):
    outcome = roll(BLANK, "shot", dice, accuracy=accuracy, dv=difficulty)
    assert (outcome.word, outcome.values["location"]) == (word, location)


@pytest.mark.parametrize(
    ("inputs", "total"),
    [
        ({}, 0),
        ({"range": "short", "rested": True}, -4),
        ({"range": "extreme", "obscured": True}, 7),
        ({"movement": "galloping", "target_movement": "dodging"}, 9),
        ({"shots": "2", "wrong_hand": True, "dv": 1}, 5),
    ],
)
def test_circumstances_add_up(ike, inputs, total):
    assert dv(ike, **inputs) == total


def test_a_wounded_gun_arm_forces_the_wrong_hand(ike):
    assert dv(wounds.hurt(ike, [Wound("minor", "gun arm")])) == 3
    assert dv(wounds.hurt(ike, [Wound("minor", "other arm")])) == 1
    assert dv(wounds.hurt(ike, [Wound("scrape", "gun arm")])) == 0


def test_the_strip_marks_all_twenty_faces(ike):
    tiles = shown(ike, Strip, dv=5, **{"cover-leg": True}).tiles
    marks = [english(tile.bottom) for tile in tiles]
    assert marks[:7] == ["2d8", "miss", "miss", "miss", "Minor", "cover", "Minor"]
    assert marks[11:] == ["Serious", "cover", *["miss"] * 6, "jam"]


def test_a_part_behind_hard_cover_is_not_hit(ike):
    assert roll(ike, "shoot", faces(to_hit=2), cover_torso=True).word == "miss"
    assert roll(ike, "shoot", faces(to_hit=4), cover_torso=True).word == "serious"
    assert odds(ike, "shoot", cover_torso=True).outcomes["mortal"] == pytest.approx(1 / 20)


def test_a_jam_loses_the_later_shots_and_stops_the_gun(ike):
    outcome = roll(ike, "shoot", faces(shots=[5, 20, 2]), shots="3")
    ike = outcome.change(ike)
    assert (outcome.word, revolver(ike).loaded) == ("minor", 4)
    with pytest.raises(Refusal, match="jammed for 3 more rounds"):
        roll(ike, "shoot", faces(to_hit=5))


def test_a_bow_neither_jams_nor_runs_out(ike):
    assert roll(given(ike, "bow"), "shoot", faces(to_hit=20), weapon="bow").word == "miss"


def test_a_gun_fires_no_more_than_it_holds(ike):
    with pytest.raises(Refusal, match="has 2 loaded, and this takes 3"):
        roll(ike.with_fields("revolver", {"fired": 4}), "shoot", shots="3")


def test_two_pistols_fire_by_turns_and_jam_apart(ike):
    ike = given(ike, "double-derringer")
    assert dv(ike, two_pistols=True, shots="4") == 12
    after = roll(
        ike, "shoot", faces(first=[20, 15], second=[2, 12]), two_pistols=True, shots="4"
    ).change(ike)
    assert [gun.loaded for gun in weapons.carried(after)] == [5, 0]


def test_a_spread_gun_reads_later_wounds_with_2d8(ike):
    ike = given(ike, "shotgun")
    assert dv(ike, weapon="shotgun", range="short") == -4
    dice = faces(to_hit=6, how_many=5, second_wound=[8, 8], third_wound=[4, 5])
    outcome = roll(ike, "shoot", dice, weapon="shotgun", range="short")
    assert english(outcome.headline) == (
        "Minor wound to the leg; Serious wound to the head; Minor wound to the other arm"
    )
    assert (
        roll(ike, "shoot", faces(to_hit=6, how_many=1), weapon="shotgun", range="extreme").word
        == "miss"
    )


def test_a_fist_scrapes_and_a_blade_wounds(ike):
    assert [roll(ike, "brawl", face).word for face in ("12", "13", "20")] == [
        "scrape",
        "miss",
        "miss",
    ]
    assert roll(ike, "brawl", faces(to_hit=1), dv=2).word == "miss"
    assert roll(given(ike, "knife"), "brawl", faces(to_hit=12), weapon="knife").word == "serious"
