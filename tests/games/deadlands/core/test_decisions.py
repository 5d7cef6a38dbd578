import msgspec
import pytest

from frontier_desk.games.deadlands.character import Hero
from frontier_desk.tabletop.messages import Refusal
from tests.games.deadlands.helpers import hero
from tests.playing import after, buttons, chores, faces, given, offers, press


def reopened(sheet):
    return sheet.with_character(
        msgspec.json.decode(msgspec.json.encode(sheet.character), type=Hero)
    )


def huckster(occult=3):
    sheet = given(hero(smarts="4d12"), "huckster")
    return given(given(sheet, "academia", occult, "occult"), "shadow-man", 1)


def test_an_ignored_roll_waits_on_the_sheet_and_is_settled_once():
    sheet = given(hero(spirit="1d12"), "guts").changed(chips={"white": 1})
    first, sheet = after(sheet, "guts", faces(guts=3))
    sheet = reopened(after(sheet, "check", faces(vigor=[5, 2]), what="vigor")[1])
    assert chores(sheet) == ["Still to settle: Guts · 3 against 7: failure"]
    _, sheet = press(sheet, buttons(sheet), "Let it stand", faces(scart=[1, 2, 2]))
    assert sheet.taken("queasy") and chores(sheet) == []
    with pytest.raises(Refusal, match="already"):
        press(sheet, first.then, "White", faces(chip=7))


def test_a_chip_that_does_not_help_leaves_one_roll_waiting():
    sheet = given(hero(spirit="1d12"), "guts").changed(chips={"white": 2})
    outcome, sheet = after(sheet, "guts", faces(guts=3))
    _, sheet = press(sheet, outcome.then, "White", faces(chip=4))
    assert chores(sheet) == ["Still to settle: Guts · 4 against 7: failure"]


def test_each_backlash_of_one_casting_gets_its_own_ruling():
    outcome, sheet = after(huckster(), "hex", faces(hex=5, backlashes=[2, 14]), "9C RJ BJ 5S KC")
    assert "Out cold" not in offers(outcome)
    outcome, sheet = press(sheet, outcome.then, "Aim thrown off")
    _, sheet = press(sheet, outcome.then, "Lose a Smarts", faces(hours=3))
    assert [each.entry.id for each in sheet.held("affliction")] == ["spoiled-aim", "drained"]
    assert not sheet.character.decisions


def test_the_red_joker_waits_too():
    sheet = reopened(after(huckster(occult=4), "hex", faces(hex=5), "9C 9D RJ 5S KC")[1])
    outcome, sheet = press(sheet, buttons(sheet), "Discard it")
    assert (outcome.word, offers(outcome)) == ("cast", ["Apply it"])
    assert len(sheet.character.decisions) == 1


def test_a_roll_whose_subject_is_gone_is_refused():
    sheet = given(hero(), "dodge").changed(chips={"white": 1})
    _, sheet = after(sheet, "check", faces(dodge=3), what="dodge", hold=True)
    sheet = sheet.with_character(sheet.character.without_pick("dodge"))
    with pytest.raises(Refusal, match="changed since"):
        press(sheet, buttons(sheet), "Let it stand")
