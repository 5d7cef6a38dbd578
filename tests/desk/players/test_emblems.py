import pytest

from frontier_desk.desk.players.notes import public_emblem
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.emblems import EMBLEMS, emblem_file, emblem_of


@pytest.mark.parametrize(
    ("name", "concept", "emblem"),
    [
        ("Orrin Tate", "Town MARSHAL, mostly asleep", "law-star"),
        ("Doc Ferris", "", "health-normal"),
        ("Doc Ferris", "Gambler", "poker-hand"),
        ("Rustlers", "", "lasso"),
        ("Hob", "Bounty hunter", "handcuffs"),
    ],
)
def test_an_emblem_follows_the_concept_and_then_the_name(name, concept, emblem):
    assert emblem_of(Character(name=name, concept=concept)) == emblem


def test_a_chosen_emblem_wins_unless_there_is_no_such_picture():
    assert emblem_of(Character(concept="Sheriff", emblem="rose")) == "rose"
    assert emblem_of(Character(concept="Sheriff", emblem="../../x")) == "law-star"


@pytest.mark.parametrize(
    "fields",
    [
        {"concept": "Huckster", "cover_name": "The stranger"},
        {"concept": "Drifter %%huckster%%"},
        {"name": "Silas %%the huckster%%"},
    ],
)
def test_an_emblem_tells_players_nothing_that_they_do_not_know(fields):
    character = Character(**fields)
    assert emblem_of(character) == "card-joker"
    assert public_emblem(character) == emblem_of(Character(id=character.id))


def test_every_emblem_has_its_picture_and_its_artist():
    credits = emblem_file("rose").with_name("CREDITS.txt").read_text().replace(",", " ").split()
    for id in EMBLEMS:
        assert emblem_file(id).is_file()
        assert id in credits


def test_only_a_creature_gets_an_animal_unasked():
    assert emblem_of(Character(concept="Cavalry horse", creature=True)) == "horse-head"
    assert emblem_of(Character(name="Little Bear")) != "bear-head"
