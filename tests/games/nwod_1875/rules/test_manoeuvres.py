import pytest

from frontier_desk.games.nwod_1875 import GAME
from frontier_desk.games.nwod_1875.rules import manoeuvres
from frontier_desk.tabletop.layout.blocks import Remark
from frontier_desk.tabletop.messages import english
from tests.games.nwod_1875.helpers import (
    fighter,
    started,
)
from tests.playing import (
    given,
    parts_of,
    remarks,
    with_option,
)

STYLES = [entry for entry in GAME.rulebook.entries if english(entry.heading) == "Fighting styles"]


def names(sheet):
    return [english(entry.name) for entry in manoeuvres.known(sheet)]


@pytest.mark.parametrize("style", STYLES, ids=lambda style: style.id)
def test_each_dot_of_a_style_teaches_one_manoeuvre(style):
    sheet = with_option(fighter("Ann"), "short-marksmanship", False)
    sheet = with_option(sheet, "riding-style", True)
    for dots in style.levels:
        known = names(given(sheet, style.id, dots))
        assert len(known) == dots
        assert english(style.level_summaries[dots - 1].summary).startswith(known[-1] + ":")


def test_the_house_rule_moves_double_tap_to_the_second_dot():
    sheet = given(fighter("Ann"), "combat-marksmanship", 2)
    assert names(sheet) == ["Shoot First", "Double Tap"]
    assert not manoeuvres.knows(with_option(sheet, "short-marksmanship", False), "double-tap")


def test_the_sheet_says_what_each_does_and_that_it_is_a_default():
    sheet = given(fighter("Ann"), "boxing", 1)
    for layout in (GAME.screen(sheet), GAME.paper(sheet)):
        text = " ".join(english(part.text) for part in parts_of(layout) if isinstance(part, Remark))
        assert "Body Blow*: Successes" in text
        assert "* Frontier Desk default" in text


def test_the_roller_recalls_those_that_fit_the_attack():
    boxer = given(fighter("Ann", "pistol"), "boxing", 2)
    own, footnote = remarks(boxer, "attack", weapon="fists")
    assert own.startswith("Body Blow")
    assert remarks(boxer, "attack", weapon="pistol") == []
    scene = started([boxer], [fighter("Bo")])
    assert remarks(scene, "fight-attack", weapon="fists") == ["Ann attacks Bo", own, footnote]
    _, heading, guard, _ = remarks(scene, "fight-attack", fighter="Bo")
    assert heading == "Ann can answer with:"
    assert guard.startswith("Duck and Weave")
