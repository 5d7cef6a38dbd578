from random import Random

import pytest

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.campaign import npcs
from frontier_desk.desk.campaign.campaigns import Names


@pytest.fixture(params=list(GAMES))
def game(request):
    return GAMES[request.param]


@pytest.fixture
def generated(game):
    """Makes NPCs of every archetype and competence in turn."""

    def make(count, seed=1):
        blank, random, names = game.blank_scene(), Random(seed), Names(())
        kinds = npcs.archetypes(blank.rules)
        drafts = [
            npcs.draft([kinds[n % len(kinds)]], n // len(kinds) % 3, names, random)
            for n in range(count)
        ]
        return [npcs.build(blank, draft) for draft in drafts]

    return make
