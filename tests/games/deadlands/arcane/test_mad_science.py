import pytest

from frontier_desk.tabletop.messages import english
from tests.games.deadlands.helpers import hero
from tests.playing import after, faces, given, odds, press, roll, told


def scientist():
    sheet = given(hero(knowledge="2d12", smarts="2d12"), "mad-scientist")
    return given(given(given(sheet, "mad-science"), "tinkerin"), "spring-heeled-boots")


def test_from_blueprint_to_malfunction():
    outcome, sheet = after(scientist(), "blueprint", faces(science=10), "9C 9D 2H 2S KC 4D")
    built, sheet = press(sheet, outcome.then, "Build it", faces(tinkering=[12, 5]))
    assert built.values["reliability"] == 10 + 2 * (1 + 2)
    assert odds(sheet, "use-gizmo").outcomes["works"] == pytest.approx(0.8)
    assert "Catastrophic" in told(
        roll(sheet, "use-gizmo", faces(reliability=17, malfunction=[6, 5]))
    )


def test_temporary_and_lasting_dementia_stay_on_the_sheet():
    outcome, sheet = after(scientist(), "blueprint", faces(science=5, dementia=7), "9C 9D BJ 2S KC")
    assert outcome.word == "mad-blueprint" and sheet.taken("temporary-insanity")
    outcome, sheet = after(sheet, "dementia", faces(dementia=11))
    _, sheet = press(sheet, outcome.then, "Say what", detail="hums")
    outcome, sheet = after(sheet, "dementia", faces(dementia=15))
    _, sheet = press(sheet, outcome.then, "Deepen Quirk (hums)")
    _, sheet = after(sheet.changed(wounds={"guts": 1}), "natural-healing", faces(vigor=[2, 3]))
    assert [(english(each.title), each.level) for each in sheet.held("affliction")] == [
        ("Quirk (hums)", 2)
    ]
