from random import Random

import pytest

from frontier_desk.games.boot_hill import GAME
from frontier_desk.games.boot_hill.character import ABILITIES, Wound
from frontier_desk.games.boot_hill.rules import scores, wounds
from frontier_desk.tabletop.character.character import Adjustment
from frontier_desk.tabletop.fields import filled
from frontier_desk.tabletop.layout.blocks import Boxes, Input, Name
from frontier_desk.tabletop.messages import english
from tests.playing import chores, faults, given, parts_of, rated, roll, sheet_values


@pytest.fixture
def sheet():
    return GAME.blank_scene()


def track(sheet):
    return [wound.severity for wound in sheet.character.wounds]


def test_the_scores_are_3d6_in_order(sheet):
    assert chores(sheet) == ["Roll 3d6 in order, or type the four scores.", "Choose a weapon."]
    sheet = given(roll(sheet, "scores", "1 1 1 6 6 6 2 3 4 5 5 1").change(sheet), "revolver")
    assert [sheet.rating(id) for id in ABILITIES] == [3, 18, 9, 11]
    assert chores(sheet) == faults(sheet) == []


def test_a_score_beyond_the_dice_is_flagged_only_in_creation(sheet):
    sheet = rated(sheet, speed=19)
    assert faults(sheet) == ["Speed is 19, but 3d6 gives 3 to 18."]
    assert faults(sheet.changed(mode="free")) == []


def test_a_full_row_moves_the_wound_up_until_it_kills(sheet):
    sheet = wounds.hurt(sheet, [Wound("scrape")] * 5)
    assert track(sheet) == ["scrape", "scrape", "minor", "minor", "serious"]
    assert sheet.character.status == "alive"
    sheet = wounds.hurt(sheet, [Wound("scrape")] * 2)
    assert (track(sheet)[5:], sheet.character.status) == (["mortal"], "dead")
    assert wounds.heal(sheet, Wound("mortal")).character.status == "alive"


def test_a_second_serious_wound_is_mortal(sheet):
    assert track(wounds.hurt(sheet, [Wound("serious")] * 2)) == ["serious", "mortal"]


def test_a_leg_wound_halves_movement_on_foot(sheet):
    sheet = wounds.hurt(sheet, [Wound("minor", "leg"), Wound("serious", "leg")])
    values = sheet_values(sheet)
    assert (values["Walking"], values["Running"]) == (3, 12)
    assert scores.spaces(sheet, "galloping").total == 32


@pytest.mark.parametrize(
    ("weapon", "movement", "situations", "score"),
    [
        ("revolver", "still", [], 16),
        ("double-action-revolver", "still", [], 14),
        ("rifle", "still", [], 10),
        ("double-action-revolver", "running", [], 5),
        ("derringer", "still", ["aimed"], 17),
    ],
)
def test_the_first_shot_takes_half_of_its_modifiers(sheet, weapon, movement, situations, score):
    sheet = given(rated(sheet, speed=12), weapon)
    assert scores.first_shot(sheet, sheet.get(weapon), movement, situations).total == score


def test_adjustments_reach_scores_and_what_follows_from_them(sheet):
    sheet = sheet.changed(adjustments=(Adjustment("speed", "Drunk", -2),))
    values = sheet_values(sheet)
    assert (values["Speed"], values["First shot"]) == (8, 8)


def test_each_wound_has_a_line_to_describe_it_and_a_box_to_heal_it(sheet):
    sheet = wounds.hurt(sheet, [Wound("minor", "torso")])
    cells = list(parts_of(GAME.screen(sheet)))
    line = next(c for c in cells if isinstance(c, Input) and c.blank.id == "note")
    described = line.set("A bullet in the stomach").change(sheet)
    assert described.character.wounds == (Wound("minor", "torso", "A bullet in the stomach"),)
    box = next(c for c in cells if isinstance(c, Boxes) and any(c.marks))
    assert track(box.mark(0).change(sheet)) == []


def test_the_printed_sheet_has_the_dv_and_wound_tables(sheet):
    page = GAME.paper(sheet.but(medium="paper"))
    names = [english(cell.text) for cell in parts_of(page) if isinstance(cell, Name)]
    assert names[names.index("Galloping") :][:3] == ["Galloping", "+5", "+3"]
    assert names[names.index("18–20") :][:3] == ["18–20", "Head", "Mortal"]


def generated(archetype, competence, seed):
    sheet = GAME.blank_scene().changed(role="npc", mode="free")
    values = filled(sheet.rules.kinds["archetype"].fields, archetype.fields)
    return GAME.generate(sheet, values, competence, Random(seed))


@pytest.mark.parametrize(
    "archetype", GAME.blank_scene().rules.offered("archetype"), ids=lambda a: a.id
)
def test_an_instant_npc_has_all_that_its_archetype_lists(archetype):
    sheet = generated(archetype, 1, 0)
    assert len(sheet.character.picks) == archetype.values.text("equipment").count(";") + 2
    assert all(
        sheet.rules.named("weapon", name) for name in archetype.values.text("sidearms").split(";")
    )
    assert faults(sheet.changed(mode="create")) == []
    best = archetype.values.text("abilities").split(";")[0].lower()
    assert sheet.rating(best) == max(sheet.character.ratings.values())


def test_competence_raises_the_scores(sheet):
    sheriff = sheet.rules.entries["sheriff"]
    totals = [
        sum(
            sum(generated(sheriff, competence, seed).character.ratings.values())
            for seed in range(20)
        )
        for competence in range(3)
    ]
    assert totals[0] < totals[1] < totals[2]


def test_a_spreadsheet_row_reads_back_the_same(sheet):
    written = generated(sheet.rules.entries["gambler"], 2, 3)
    written = written.changed(gun_hand="left", shot_table="percentile-wounds")
    for column in GAME.columns(sheet.rules):
        for item in column.write(written):
            sheet = column.read(sheet, item)
    assert sheet_values(sheet) == sheet_values(written)
    assert GAME.stat_block(sheet) == GAME.stat_block(written)


def test_a_card_has_the_harm_track_with_its_wounds(sheet):
    sheet = wounds.hurt(sheet, [Wound("minor", "leg")]).but(medium="paper")
    tracks = [part for part in parts_of(GAME.card_tracks(sheet)) if isinstance(part, Boxes)]
    assert {english(track.name): list(track.marks) for track in tracks} == {
        "Scrape": ["", ""],
        "Minor": ["x", ""],
        "Serious": [""],
        "Mortal": [""],
    }
