from tests.games.deadlands.helpers import hero
from tests.playing import after, faces, given, press, roll, told


def test_a_failed_guts_check_rolls_on_the_scart_table_and_a_passed_one_ends_the_willies():
    sheet = given(hero(spirit="1d12"), "guts")
    outcome, sheet = after(sheet, "guts", faces(guts=8, scart=[2, 3, 3], wind=4), terror=7, fear=2)
    assert "The Willies" in told(outcome) and sheet.character.wind_lost == 4
    assert roll(sheet, "check", faces(vigor=[5, 2]), what="vigor").values["result"] == 3
    assert not after(sheet, "guts", faces(guts=9))[1].taken("willies")


def test_a_player_with_chips_is_asked_before_a_failure_hurts():
    sheet = given(hero(spirit="1d12"), "guts").changed(chips={"white": 1})
    waiting, sheet = after(sheet, "guts", faces(guts=3))
    assert not sheet.held("affliction")
    assert press(sheet, waiting.then, "White", faces(chip=7))[0].word == "success"
    assert press(sheet, waiting.then, "Let it stand", faces(scart=[1, 2, 2]))[1].taken("queasy")
