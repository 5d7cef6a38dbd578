"""In every game, nothing that players are given holds a marker, and what they know is there."""

import pytest

from frontier_desk.__main__ import GAMES
from frontier_desk.desk.players.view import PlayersView
from frontier_desk.tabletop.character.character import Character
from tests import markers
from tests.markers import markers_in


@pytest.fixture(params=list(GAMES))
def planted(request, desk):
    return markers.plant(desk, request.param)


def test_a_field_that_is_added_later_gets_a_marker():
    class Later(Character, frozen=True, kw_only=True):
        bounty: str = ""
        debts: tuple[str, ...] = ()

    later = markers.marked(Later(name="Edna"))
    assert later.name == "Edna"
    assert {"xyzsecretbounty", "xyzsecretdebts"} <= set(markers_in(repr(later)))


def test_the_players_view_through_a_fight(desk, planted):
    seen = []
    for _ in markers.playing(desk, planted.fight, 40):
        seen.append(PlayersView(desk, planted.campaign).fight(planted.fight))
    view = PlayersView(desk, planted.campaign)
    rolls = view.rolls(100)
    seen += [view.campaign(), view.people(), view.pages(), view.relations(), view.rules(), rolls]
    for id in desk.roster.of(planted.campaign):
        seen += [view.person(id), view.notes(id), view.sheet(id)]
    text = repr(seen)
    assert markers_in(text) == []
    assert rolls
    for known in markers.KNOWN:
        assert known in text
