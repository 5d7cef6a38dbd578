from collections import Counter

import pytest

from frontier_desk.tabletop.layout.blocks import Sum
from frontier_desk.tabletop.messages import english
from frontier_desk.tabletop.rules.entries import Row
from tests.games.boot_hill.helpers import (
    BLANK,
    shown,
)
from tests.playing import (
    faces,
    odds,
    roll,
    with_option,
    with_row,
)


def with_fire_table(sheet):
    rows = (
        Row("singed", "Singed", 1, 10, fields={"part": "leg", "severity": "scrape"}),
        Row("burnt", "Burnt to ash", 11, 20, fields={"part": "torso", "severity": "mortal"}),
    )
    table = sheet.rules.tables["wounds"].but(id="fire", name="Fire", origin="yours", rows=rows)
    return sheet.but(rules=sheet.rules.with_table(table))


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
    assert roll(sheet, "shot", faces(to_hit=5, place=45, severity=85)).word == "mortal"
    assert roll(sheet, "shot", faces(to_hit=5, place=35, severity=85)).word == "serious"
    assert (
        roll(sheet, "shot", faces(to_hit=5, place=28, severity=10)).values["location"] == "gun arm"
    )
    assert odds(sheet, "shot", accuracy=10).outcomes["mortal"] == pytest.approx(0.5 * 0.22)


def test_an_edited_wound_table_changes_results_and_odds():
    edited = with_row(BLANK, "wounds", "5", part="head", severity="mortal")
    outcome = roll(edited, "shot", faces(to_hit=5), accuracy=13)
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
    assert roll(ike, "shoot", faces(to_hit=11)).word == "minor"
    by_weapon = ike.with_fields("revolver", {"wound-table": "fire"})
    for sheet in (by_weapon, ike.changed(shot_table="fire")):
        step = roll(sheet, "shoot", faces(to_hit=11)).steps[0]
        assert english(step) == "11: Mortal wound to the torso: Burnt to ash."
        assert odds(sheet, "shoot").outcomes["mortal"] == pytest.approx(3 / 20)
    assert roll(ike.changed(brawl_table="fire"), "brawl", faces(to_hit=11)).word == "mortal"


def test_the_campaign_can_make_a_new_wound_table_the_usual_one(ike):
    burning = with_option(with_fire_table(ike), "wound-table", "fire")
    assert roll(burning, "shoot", faces(to_hit=11)).word == "mortal"
    without_it = burning.but(rules=burning.rules.without(burning.rules.tables["fire"]))
    assert roll(without_it, "shoot", faces(to_hit=11)).word == "minor"


def test_only_the_percentile_chart_has_columns_for_a_second_d100():
    tables = BLANK.rules.tables
    assert [column.id for column in tables["wounds"].columns] == ["part", "severity"]
    assert [column.id for column in tables["percentile-wounds"].columns][2:] == ["minor", "serious"]


def test_a_table_that_is_gone_gives_way_to_the_usual_one(ike):
    assert roll(ike.changed(shot_table="fire"), "shoot", faces(to_hit=11)).word == "minor"
