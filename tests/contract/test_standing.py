"""A fight hands on who stands from one scene to the next, and must never be out of date."""

from random import Random

import pytest

from frontier_desk.tabletop.dice.chance import Unlogged
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.fight.autoplay import playing
from frontier_desk.tabletop.fight.scene import kept_for_the_lineup
from tests.playing import fight_between


def test_who_stands_is_what_a_fresh_count_gives(game, generated):
    sheets = generated(6)
    start = fight_between(sheets[:3], sheets[3:])
    counts = set()
    for scene in playing(game.fight_rules, start, Unlogged(RandomSource(Random(1)))):
        here = [each.id for each in scene.fight.fighters if not each.fled]
        fresh = [id for id in here if scene.fight.stands(scene.member(id))]
        assert list(scene.standing) == fresh
        counts.add(len(fresh))
    assert len(counts) > 1


def test_a_misspelt_field_in_a_copy_fails_at_once(game):
    with pytest.raises(TypeError):
        game.blank_scene().but(membres={})


def test_what_is_kept_for_the_lineup_lasts_until_someone_changes(generated):
    one, other = generated(2)
    id = one.character.id
    names = kept_for_the_lineup(lambda scene: [scene.members[id].name for id in scene.standing])
    scene = fight_between([one], [other])
    first = names(scene)
    assert names(scene.but(fight=scene.fight.with_fighters([id], target="anyone"))) is first
    assert names(scene.with_member(one.character.but(name="Slim")))[0] == "Slim"
    assert names(scene.but(fight=scene.fight.with_fighters([id], fled=True))) == first[1:]
