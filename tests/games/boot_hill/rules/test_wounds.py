from frontier_desk.games.boot_hill.character import Wound
from frontier_desk.games.boot_hill.rules import wounds


def track(sheet):
    return [wound.severity for wound in sheet.character.wounds]


def test_a_full_row_moves_the_wound_up_until_it_kills(sheet):
    sheet = wounds.hurt(sheet, [Wound("scrape")] * 5)
    assert track(sheet) == ["scrape", "scrape", "minor", "minor", "serious"]
    assert sheet.character.status == "alive"
    sheet = wounds.hurt(sheet, [Wound("scrape")] * 2)
    assert (track(sheet)[5:], sheet.character.status) == (["mortal"], "dead")
    assert wounds.heal(sheet, Wound("mortal")).character.status == "alive"


def test_a_second_serious_wound_is_mortal(sheet):
    assert track(wounds.hurt(sheet, [Wound("serious")] * 2)) == ["serious", "mortal"]
