import pytest

from frontier_desk.games.deadlands.arcane import dominion
from frontier_desk.games.deadlands.core.traits import trait_dice
from tests.games.deadlands.helpers import harrowed, hero
from tests.playing import after, faces, given, odds, press, roll, told, with_option


@pytest.mark.parametrize(
    ("host", "card", "word", "spirit"),
    [
        ("3d8", "2C", "legion-or-minor", None),
        ("4d12", "8S", "manitou", "3d10"),
        ("1d4", "3C", "manitou", "1d6"),
        ("2d8", "9H", "manitou", "3d8"),
        ("4d12", "JH", "manitou", "4d10"),
        ("1d4", "QD", "manitou", "2d8"),
        ("4d10", "KD", "manitou", "4d12"),
        ("2d8", "AS", "manitou", "4d10"),
        ("4d12+2", "AS", "manitou", "5d12"),
        ("2d6", "RJ", "greater", "3d12+4"),
    ],
)
def test_the_manitou_table(host, card, word, spirit):
    outcome = roll(hero(), "manitou", cards=card, spirit=host)
    assert (outcome.word, outcome.values["spirit"]) == (word, spirit)


@pytest.mark.parametrize(("host", "spirit"), [("3d4", "1d4"), ("3d8", "1d6"), ("2d12+2", "1d10")])
def test_a_minor_manitou_is_a_step_below_its_host(host, spirit):
    outcome, sheet = after(given(hero(spirit=host), "harrowed"), "manitou", cards="2H")
    assert dominion.manitou_spirit(press(sheet, outcome.then, "A minor")[1]) == spirit


def test_a_minor_manitou_heals_worse_and_sleeps_longer():
    hurt = hero(vigor="1d8").changed(wounds={"guts": 1})
    assert roll(harrowed(hurt), "natural-healing", faces(vigor=6)).word == "all"
    assert roll(harrowed(hurt, manitou="minor"), "natural-healing", faces(vigor=6)).word == "none"
    assert list(odds(harrowed(hurt), "sleep").chart) == [1, 2, 3, 4, 5, 6]
    assert list(odds(harrowed(hurt, manitou="minor"), "sleep").chart) == [2, 3, 4, 5, 6, 7, 8]


@pytest.mark.parametrize(("capped", "left"), [(True, 3), (False, 1)])
def test_the_manitou_adds_at_most_five_more_than_the_hero(capped, left):
    sheet = with_option(harrowed(hero(spirit="1d12"), dominion=2), "dominion-cap", capped)
    _, sheet = after(sheet, "dominion", faces(spirit=9, manitou=[3, 2]))
    assert dominion.shares(sheet) == (left, 12 - left)


def test_supernatural_spirit_does_not_count_for_dominion_but_a_greater_manitous_does():
    sheet = given(
        harrowed(hero(spirit="1d12"), manitou="greater"), "supernatural-trait", 2, "Spirit"
    )
    sheet = sheet.changed(manitou_spirit="")
    assert trait_dice(sheet, "spirit").code == "1d12+4"
    assert "11 against 15" in told(roll(sheet, "dominion", faces(spirit=5, manitou=[5, 2, 2])))
    assert roll(sheet, "dominion", faces(spirit=5, manitou=[5, 2, 2])).values["dominion"] == 5


def test_a_joker_brings_a_hero_back():
    dead = hero().changed(status="dead", wounds={"guts": 5})
    assert roll(dead, "come-back", cards="AS").word == "dead"
    _, sheet = after(dead, "come-back", cards="BJ")
    assert sheet.character.status == "alive" and sheet.taken("harrowed")
