from collections import Counter
from random import Random

import pytest

from frontier_desk.games.boot_hill import GAME
from frontier_desk.games.boot_hill.character import Wound
from frontier_desk.games.boot_hill.rules import wounds
from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.layout.ammunition import loaded
from frontier_desk.tabletop.layout.blocks import Strip, Sum
from frontier_desk.tabletop.messages import Refusal, english
from frontier_desk.tabletop.rules.entries import Row
from tests.playing import given, inputs_for, odds, parts_of, rated, roll, with_option

BLANK = GAME.blank_scene()


@pytest.fixture
def ike():
    return given(rated(BLANK.changed(name="Ike"), accuracy=13, strength=12), "revolver")


def shown(sheet, block_type, **inputs):
    procedure, values = inputs_for(sheet, "shoot", **inputs)
    blocks = parts_of(procedure.preview(sheet, values))
    return next(block for block in blocks if isinstance(block, block_type))


def dv(sheet, **inputs):
    return shown(sheet, Sum, **inputs).breakdown.total


def with_row(sheet, table_id, row_id, **fields):
    table = sheet.rules.tables[table_id]
    rows = [r.but(fields={**r.fields, **fields}) if r.id == row_id else r for r in table.rows]
    return sheet.but(rules=sheet.rules.with_table(table.but(rows=tuple(rows), origin="yours")))


def with_fire_table(sheet):
    rows = (
        Row("singed", "Singed", 1, 10, fields={"part": "leg", "severity": "scrape"}),
        Row("burnt", "Burnt to ash", 11, 20, fields={"part": "torso", "severity": "mortal"}),
    )
    table = sheet.rules.tables["wounds"].but(id="fire", name="Fire", origin="yours", rows=rows)
    return sheet.but(rules=sheet.rules.with_table(table))


def test_three_shots_from_the_hip_by_a_wounded_man(ike):
    ike = wounds.hurt(ike, [Wound("serious", "torso")])
    assert dv(ike, shots="3", hip=True) == 5
    outcome = roll(ike, "shoot", "16 3 5", shots="3", hip=True)
    assert [english(step) for step in outcome.steps] == [
        "16: Too high, a miss.",
        "3: Under the DV, a miss.",
        "5: Minor wound to the torso.",
    ]
    assert (outcome.word, outcome.values) == ("minor", {"location": "torso"})
    assert loaded(outcome.change(ike).get("revolver")) == 3


@pytest.mark.parametrize(
    ("accuracy", "difficulty", "faces", "word", "location"),
    [
        (13, 5, "13", "serious", "leg"),
        (13, 5, "14", "miss", None),
        (13, 5, "4", "miss", None),
        (13, 5, "7", "minor", "gun arm"),
        (13, 1, "1", "mortal", "head"),
        (13, 2, "1 4 5", "minor", "other arm"),
        (3, 9, "1 1 1", "mortal", "torso"),
        (20, 0, "19", "mortal", "head"),
        (20, 0, "20", "jam", None),
    ],
)
def test_one_d20_settles_a_shot(accuracy, difficulty, faces, word, location):
    outcome = roll(BLANK, "shot", faces, accuracy=accuracy, dv=difficulty)
    assert (outcome.word, outcome.values["location"]) == (word, location)


def test_the_odds_count_the_lucky_one():
    chances = odds(BLANK, "shot", accuracy=13, dv=5)
    lucky_minor = (4 + 5 + 6 + 7 + 8 + 7 + 6) / 64
    assert not chances.estimate
    assert chances.outcomes == pytest.approx(
        {
            "jam": 1 / 20,
            "miss": 9 / 20,
            "minor": (7 + lucky_minor) / 20,
            "serious": (2 + 20 / 64) / 20,
            "mortal": 1 / 64 / 20,
        }
    )


def test_the_d20_table_keeps_the_odds_of_the_percentile_chart():
    new, old = Counter(), Counter()
    for face in range(1, 19):
        row = BLANK.rules.tables["wounds"].at(face).values
        new[row.text("part").split()[-1]] += 100 / 18
        new[row.text("severity")] += 100 / 18
    for place in range(1, 101):
        row = BLANK.rules.tables["percentile-wounds"].at(place).values
        old[row.text("part").split()[-1]] += 1
        old["minor"] += row.number("minor") / 100
        old["serious"] += (row.number("serious") - row.number("minor")) / 100
        old["mortal"] += (100 - row.number("serious")) / 100
    assert [old["minor"], old["serious"], old["mortal"]] == pytest.approx([37.5, 40.5, 22])
    assert dict(new) == pytest.approx(dict(old), abs=4)


def test_the_percentile_chart_takes_two_more_rolls():
    sheet = with_option(BLANK, "wound-table", "percentile-wounds")
    assert roll(sheet, "shot", "5 45 85").word == "mortal"
    assert roll(sheet, "shot", "5 35 85").word == "serious"
    assert roll(sheet, "shot", "5 28 10").values["location"] == "gun arm"
    assert odds(sheet, "shot", accuracy=10).outcomes["mortal"] == pytest.approx(0.5 * 0.22)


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
    assert roll(ike, "shoot", "2", cover_torso=True).word == "miss"
    assert roll(ike, "shoot", "4", cover_torso=True).word == "serious"
    assert odds(ike, "shoot", cover_torso=True).outcomes["mortal"] == pytest.approx(1 / 20)


def test_a_jam_loses_the_later_shots_and_stops_the_gun(ike):
    outcome = roll(ike, "shoot", "5 20", shots="3")
    ike = outcome.change(ike)
    assert (outcome.word, loaded(ike.get("revolver"))) == ("minor", 4)
    with pytest.raises(Refusal, match="jammed for 3 more rounds"):
        roll(ike, "shoot", "5")


def test_a_bow_neither_jams_nor_runs_out(ike):
    assert roll(given(ike, "bow"), "shoot", "20", weapon="bow").word == "miss"


def test_a_gun_fires_no_more_than_it_holds(ike):
    with pytest.raises(Refusal, match="has 2 loaded, and this takes 3"):
        roll(ike.with_fields("revolver", {"fired": 4}), "shoot", shots="3")


def test_two_pistols_fire_by_turns_and_jam_apart(ike):
    ike = given(ike, "double-derringer")
    assert dv(ike, two_pistols=True, shots="4") == 12
    after = roll(ike, "shoot", "20 15 12", two_pistols=True, shots="4").change(ike)
    assert [loaded(gun) for gun in after.held("weapon")] == [5, 0]


def test_a_spread_gun_reads_later_wounds_with_2d8(ike):
    ike = given(ike, "shotgun")
    assert dv(ike, weapon="shotgun", range="short") == -4
    outcome = roll(ike, "shoot", "6 5 8 8 4 5", weapon="shotgun", range="short")
    assert english(outcome.headline) == (
        "Minor wound to the leg; Serious wound to the head; Minor wound to the other arm"
    )
    assert roll(ike, "shoot", "6 1", weapon="shotgun", range="extreme").word == "miss"


def test_the_odds_of_three_shots_are_exact(ike):
    one = odds(ike, "shoot", dv=4).outcomes["mortal"]
    goes_on = 1 - one - 1 / 20
    three = odds(ike, "shoot", shots="3")
    assert not three.estimate
    assert three.outcomes["mortal"] == pytest.approx(one * (1 + goes_on + goes_on**2))


def test_an_edited_wound_table_changes_results_and_odds():
    edited = with_row(BLANK, "wounds", "5", part="head", severity="mortal")
    outcome = roll(edited, "shot", "5", accuracy=13)
    assert (outcome.word, outcome.values["location"]) == ("mortal", "head")
    assert odds(BLANK, "shot", accuracy=13).outcomes["mortal"] == pytest.approx(2 / 20)
    assert odds(edited, "shot", accuracy=13).outcomes["mortal"] == pytest.approx(3 / 20)


def test_an_edited_modifier_is_marked_as_the_campaigns_own(ike):
    edited = with_row(ike, "ranges", "long", dv=7)
    assert [(p.amount, p.origin) for p in shown(edited, Sum, range="long").breakdown.parts] == [
        (7, "yours")
    ]


def test_a_weapon_or_an_enemy_can_name_a_new_wound_table(ike):
    ike = with_fire_table(ike)
    field = next(each for each in ike.rules.kinds["weapon"].fields if each.id == "wound-table")
    assert field.accepts("fire")
    assert roll(ike, "shoot", "11").word == "minor"
    by_weapon = ike.with_fields("revolver", {"wound-table": "fire"})
    for sheet in (by_weapon, ike.changed(shot_table="fire")):
        step = roll(sheet, "shoot", "11").steps[0]
        assert english(step) == "11: Mortal wound to the torso: Burnt to ash."
        assert odds(sheet, "shoot").outcomes["mortal"] == pytest.approx(3 / 20)
    assert roll(ike.changed(brawl_table="fire"), "brawl", "11").word == "mortal"


def test_the_campaign_can_make_a_new_wound_table_the_usual_one(ike):
    burning = with_option(with_fire_table(ike), "wound-table", "fire")
    assert roll(burning, "shoot", "11").word == "mortal"
    without_it = burning.but(rules=burning.rules.without(burning.rules.tables["fire"]))
    assert roll(without_it, "shoot", "11").word == "minor"


def test_only_the_percentile_chart_has_columns_for_a_second_d100():
    tables = BLANK.rules.tables
    assert [column.id for column in tables["wounds"].columns] == ["part", "severity"]
    assert [column.id for column in tables["percentile-wounds"].columns][2:] == ["minor", "serious"]


def test_a_table_that_is_gone_gives_way_to_the_usual_one(ike):
    assert roll(ike.changed(shot_table="fire"), "shoot", "11").word == "minor"


@pytest.mark.parametrize(
    ("face", "word"), [("2", "failure"), ("3", "success"), ("12", "success"), ("13", "failure")]
)
def test_a_check_lies_between_the_dv_and_the_score(ike, face, word):
    assert roll(ike, "check", face, ability="strength", dv=3).word == word


def test_a_fist_scrapes_and_a_blade_wounds(ike):
    assert [roll(ike, "brawl", face).word for face in ("12", "13", "20")] == [
        "scrape",
        "miss",
        "miss",
    ]
    assert roll(ike, "brawl", "1", dv=2).word == "miss"
    assert roll(given(ike, "knife"), "brawl", "12", weapon="knife").word == "serious"


def six_shots(ike):
    return given(ike, "revolver"), {"two_pistols": True, "shots": "6", "dv": -12}


def both_barrels(ike):
    inputs = {"weapon": "shotgun", "shots": "2", "range": "short", "cover_leg": True}
    return given(ike, "shotgun"), inputs


@pytest.mark.parametrize("table", ["wounds", "percentile"])
@pytest.mark.parametrize("armed", [six_shots, both_barrels])
def test_the_odds_of_a_hail_of_lead_are_exact_and_match_the_dice(ike, armed, table):
    sheet, inputs = armed(ike.changed(shot_table=table))
    procedure, values = inputs_for(sheet, "shoot", **inputs)
    dice = Rolling(RandomSource(Random(1)))
    rolled = Counter(procedure.run(sheet, values, dice).word for _ in range(4000))
    chances = odds(sheet, "shoot", **inputs)
    assert not chances.estimate
    shares = {word: rolled[word] / 4000 for word in chances.outcomes}
    assert chances.outcomes == pytest.approx(shares, abs=0.025)
