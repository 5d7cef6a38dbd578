from frontier_desk.games.boot_hill import GAME
from frontier_desk.games.boot_hill.character import Wound
from frontier_desk.games.boot_hill.rules import wounds
from frontier_desk.tabletop.layout.blocks import Boxes, Input, Name
from frontier_desk.tabletop.messages import english
from tests.playing import parts_of


def track(sheet):
    return [wound.severity for wound in sheet.character.wounds]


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
    assert names[names.index("18–19") :][:6] == ["18–19", "Head", "Mortal", "20", "", "Jam"]


def test_a_card_has_the_harm_track_with_its_wounds(sheet):
    sheet = wounds.hurt(sheet, [Wound("minor", "leg")]).but(medium="paper")
    tracks = GAME.card(sheet).members[0].tracks
    assert {english(track.name): list(track.marks) for track in tracks} == {
        "Scrape": ["", ""],
        "Minor": ["x", ""],
        "Serious": [""],
        "Mortal": [""],
    }
