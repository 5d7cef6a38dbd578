"""Random fights in every game, through the desk."""

from contextlib import suppress
from random import Random

import pytest

from frontier_desk.desk.campaign import fights, samples
from frontier_desk.tabletop.messages import Refusal
from tests.keeping import a_move, documents_in
from tests.playing import board_of


@pytest.mark.parametrize("seed", [1, 2])
def test_a_random_fight_saves_resumes_and_undoes(game, open_desk, seed):
    desk, random = open_desk(), Random(seed)
    (campaign,) = samples.add_samples(desk, [game.id])
    (fight,) = fights.fights(desk, campaign.id)
    start = documents_in(desk)
    desk.store.undoable.clear()
    later = open_desk()
    for _ in range(90):
        with suppress(Refusal):
            a_move(desk, fight.id, random)
        scene = desk.any_scene(fight.id)
        later.catch_up()
        resumed = later.any_scene(fight.id)
        assert (resumed.fight, resumed.members) == (scene.fight, scene.members)
        assert board_of(resumed) == board_of(scene)
        assert game.board.phase(resumed) == game.board.phase(scene)
        for id in scene.members:
            for gun in scene.member(id).everything_held:
                assert 0 <= gun.values.number("fired") <= gun.values.number("capacity")
    assert desk.any_scene(fight.id).fight.round >= 1
    while desk.store.undoable:
        desk.undo()
    assert documents_in(desk) == start
