"""Every game heals as time passes, the same however the time is cut up."""

from random import Random

import msgspec
import pytest

from frontier_desk.tabletop.character.resting import Period, needs_rest
from frontier_desk.tabletop.clock import DAY, NOON, WEEK
from frontier_desk.tabletop.loading import DOCUMENT_VERSION, load
from tests.playing import rested

HURT = {
    "nwod-1875": {"wounds": {"bashing": 2, "lethal": 2, "aggravated": 1}, "willpower_spent": 3},
    "deadlands": {"wounds": {"head": 2, "guts": 1, "left-leg": 2}, "wind_lost": 5},
    "lotow": {"wounds_taken": 1, "fame_spent": 1},
    "boot-hill": {"wounds": [{"severity": "minor"}, {"severity": "serious"}], "bruises": 3},
    "twtw": {"wounds": [{"penalty": 2}] * 2, "down": True},
}


@pytest.fixture
def hurt(game, generated):
    scenes = []
    for scene in generated(4):
        raw = msgspec.json.decode(msgspec.json.encode(scene.character)) | HURT[game.id]
        scenes.append(scene.with_character(load(raw, game.character_kind, DOCUMENT_VERSION)))
    return scenes


def test_the_unhurt_and_the_dead_need_no_rest(game, generated, hurt):
    for scene in generated(8):
        assert not needs_rest(game.resting, scene)
        assert rested(scene, WEEK).character == scene.character
    assert needs_rest(game.resting, hurt[0])
    assert not needs_rest(game.resting, hurt[0].changed(status="dead"))


def test_everyone_is_well_in_the_end(game, hurt):
    for scene in hurt:
        after = rested(scene, 3650 * DAY)
        assert after.injury == "unhurt"
        assert not needs_rest(game.resting, after)
        assert game.resting.gauges(after) != game.resting.gauges(scene)


def test_time_in_pieces_equals_time_in_one(game, hurt):
    random = Random(1)
    for scene in hurt:
        piecemeal = scene
        passed = 0
        for minutes in [*random.choices([1, 14, 60, 700], k=4), *[DAY] * 14]:
            span = Period(start=(NOON + passed) % DAY, minutes=minutes, seed="1")
            piecemeal = game.resting.rest(piecemeal, span)
            passed += minutes
            assert piecemeal.character == rested(scene, passed).character
