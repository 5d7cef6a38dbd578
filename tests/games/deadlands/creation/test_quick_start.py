from random import Random

import pytest

from frontier_desk.games.deadlands.creation import deal
from frontier_desk.games.deadlands.creation.quick_start import fill_in, hero_archetypes
from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.sources import RandomSource
from tests.games.deadlands.helpers import hero
from tests.playing import chores, faults, given


def dealt(seed, edition="original"):
    cards = deal.deal_twelve(Rolling(RandomSource(Random(seed))))
    return hero(edition=edition, mode="create").changed(deal=cards)


@pytest.mark.parametrize("edition", ["original", "revised"])
def test_every_archetype_gives_a_legal_hero_with_the_points_spent(edition):
    for seed, archetype in enumerate(hero_archetypes(hero())):
        sheet = fill_in(dealt(seed, edition), archetype)
        assert faults(sheet) == [], archetype.id
        assert not [chore for chore in chores(sheet) if chore.startswith("Points")], archetype.id


def test_what_the_player_chose_stays():
    sheet = given(given(dealt(1), "artillery", 5), "greedy").changed(concept="Gunner")
    sheet = fill_in(sheet, sheet.rules.entries["gunslinger"])
    assert (sheet.level("artillery"), sheet.level("greedy")) == (5, 2)
    assert (sheet.character.concept, faults(sheet), chores(sheet)) == ("Gunner", [], [])
