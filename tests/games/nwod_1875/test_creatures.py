import tarfile
from random import Random

import pytest

from frontier_desk.games.nwod_1875 import GAME
from frontier_desk.games.nwod_1875.rules import horses
from frontier_desk.paths import RESOURCES
from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.fight.autoplay import autoplay
from frontier_desk.tabletop.messages import english
from tests.games.nwod_1875.helpers import creature, dice, fighter, mack, mounted, started
from tests.keeping import export, import_file, stored
from tests.paper import page_texts
from tests.playing import faults, fight_between, sheet_values, space_and_call


@pytest.mark.parametrize(
    ("archetype", "numbers"),
    [("horse", [12, 5, 3, 5, 19]), ("wolf", [7, 7, 4, 6, 13]), ("bear", [12, 7, 2, 5, 13])],
)
def test_health_willpower_defense_initiative_and_speed(archetype, numbers):
    sheet = creature(archetype)
    assert [number for _, number in GAME.key_numbers(sheet)] == numbers
    assert faults(sheet) == []


def test_a_wolf_bites_and_makes_no_threat():
    wolf = creature("wolf")
    scene = started([wolf], [fighter("Bo")])
    assert dice(scene, fighter=wolf.character.id, target="Bo") == 3 + 3 + 2 - 2
    legal = GAME.fight_rules.legal_actions(scene, wolf.character.id)
    assert [type(action).__name__ for action in legal] == [
        "Hold",
        "Attack",
        "Attack",
        "Grapple",
        "Dodge",
        "EndTurn",
    ]
    assert space_and_call(scene, bite=3).members["Bo"].wounds.lethal == 3


@pytest.mark.parametrize("archetype", ["horse", "wolf", "bear"])
def test_a_creature_fights_to_the_end_by_itself(archetype):
    scene = fight_between([creature(archetype)], [fighter("Bo", "knife")])
    assert autoplay(GAME.fight_rules, scene, Rolling(RandomSource(Random(1)))).winner


def test_a_bear_prints_on_one_short_page(desk, tmp_path):
    order = stored(desk, [creature("bear")])
    (text,) = page_texts(export(desk, order, tmp_path / "bear.pdf").read_bytes())
    assert all(words in text for words in ("Claws", "Thick hide", "Keen nose"))
    assert not any(words in text for words in ("XP", "Virtue", "Firearms", "Loaded"))


def test_a_horse_that_was_an_item_keeps_its_own_numbers():
    rider = mounted(mack(), strength=6, temperament=-2, size=8)
    (horse,) = horses.owned(rider)
    assert not rider.held("horse")
    assert (sheet_values(horse)["Speed"], sheet_values(horse)["Health"]) == (21, 13)
    assert dice(rider, "ride") == 2


@pytest.mark.parametrize("name", ["library.sqlite", "nwod-1875-campaign.json"])
def test_the_horses_of_version_1_become_mounts(name, open_desk, tmp_path):
    with tarfile.open(RESOURCES.parent / "tests/fixtures/version-1.tar.xz") as archive:
        (member,) = (each for each in archive if each.name.endswith(name))
        (tmp_path / name).write_bytes(archive.extractfile(member).read())
    desk = open_desk()
    if name.endswith(".json"):
        import_file(desk, tmp_path / name)
    (home,) = (each for each in desk.campaigns() if each.game == GAME.id)
    (summary,) = (each for each in desk.roster.find(home.id) if each.name == "Mack Calloway")
    rider = desk.scene(summary.id)
    (horse,) = horses.owned(rider)
    assert (horse.character.name, rider.held("horse")) == ("Deacon", [])
    assert [english(held.title) for held in horse.held("weapon")] == ["Hoof", "Bite"]
    assert dice(rider, "horse", feat="sprint") == 9


def test_importing_a_row_again_brings_no_second_horse(desk, tmp_path):
    path = tmp_path / "cast.csv"
    path.write_text("Name,Gear\nAbe,Rope; Horse: Deacon\n")
    import_file(desk, path, game=GAME.id)
    (home,) = desk.campaigns()
    import_file(desk, path, campaign=home.name, update=True)
    (summary,) = desk.roster.find(home.id)
    assert [each.character.name for each in horses.owned(desk.scene(summary.id))] == ["Deacon"]
