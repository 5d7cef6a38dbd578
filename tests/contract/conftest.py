from random import Random

import pytest

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.campaign import npcs
from frontier_desk.desk.campaign.campaigns import Names
from frontier_desk.tabletop.character.creatures import is_creature_archetype


def on_foot(scene):
    if not scene.character.mounts:
        return scene
    return scene.changed(members=()).but(members={})


@pytest.fixture(params=list(GAMES))
def game(request):
    return GAMES[request.param]


@pytest.fixture
def generated(game):
    """Makes people of every archetype and competence in turn, without their mounts."""

    def make(count, seed=1):
        blank, random, names = game.blank_scene(), Random(seed), Names(())
        kinds = [each for each in npcs.archetypes(blank.rules) if not is_creature_archetype(each)]
        drafts = [
            npcs.draft([kinds[n % len(kinds)]], n // len(kinds) % 3, names, random)
            for n in range(count)
        ]
        return [on_foot(npcs.build(blank, draft)) for draft in drafts]

    return make
