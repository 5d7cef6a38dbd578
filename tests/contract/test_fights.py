"""Random fights in every game, through the desk."""

from contextlib import suppress
from random import Random

import pytest

from frontier_desk.desk.campaign import fights, samples
from frontier_desk.desk.players.secrets import for_the_table
from frontier_desk.tabletop.layout import blocks
from frontier_desk.tabletop.messages import Refusal, english
from tests.keeping import a_move, documents_in
from tests.playing import parts_of, perform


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
        assert resumed.game.board.screen(resumed) == game.board.screen(scene)
        assert game.board.phase(resumed) == game.board.phase(scene)
        for id in scene.members:
            for gun in scene.member(id).everything_held:
                assert 0 <= gun.number("fired") <= gun.number("capacity")
    assert desk.any_scene(fight.id).fight.round >= 1
    while desk.store.undoable:
        desk.undo()
    assert documents_in(desk) == start


def test_table_view_keeps_a_secret_fighter_nameless(game, desk):
    (campaign,) = samples.add_samples(desk, [game.id])
    (fight,) = fights.fights(desk, campaign.id)
    random = Random(1)
    for _ in range(3):
        desk.edit(
            fight.id, "Next", lambda scene: perform(scene, game.board.next_step(scene).act, random)
        )
    scene = desk.any_scene(fight.id)
    secret = scene.members[scene.fight.ids[-1]].but(visibility="secret", role="npc")
    shown = for_the_table(scene.with_member(secret))
    names = [
        part
        for part in parts_of(game.board.screen(shown))
        if isinstance(part, blocks.Name | blocks.Button | blocks.Remark)
    ]
    text = " ".join(english(part.text) for part in names) + english(game.board.phase(shown))
    assert "Someone" in text
    assert secret.name not in text
