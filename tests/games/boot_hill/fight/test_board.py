from contextlib import suppress
from random import Random

import msgspec
import pytest

from frontier_desk.games.boot_hill import GAME
from frontier_desk.games.boot_hill.character import Gunfighter
from frontier_desk.games.boot_hill.fight.state import Shootout
from frontier_desk.games.boot_hill.rules import weapons, wounds
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Refusal, english
from tests.games.boot_hill.helpers import BOARD, duel, fighter
from tests.playing import (
    any_click,
    fight_between,
    parts_of,
    perform,
)


@pytest.mark.parametrize("seed", range(8))
def test_random_fights_keep_the_track_the_guns_and_the_saved_state_sound(seed):
    random = Random(seed)
    arms = list(GAME.blank_scene().rules.choices("weapon"))
    sheets = [fighter(name, random.randint(9, 11), random.choice(arms)) for name in "ABCDEF"]
    scene = fight_between(sheets[:3], sheets[3:])
    for _ in range(120):
        clicked = any_click(BOARD.screen(scene), random)
        with suppress(Refusal):
            scene = perform(scene, random.choice([clicked, BOARD.next_step(scene).act]), random)
        assert msgspec.json.decode(msgspec.json.encode(scene.fight), type=Shootout) == scene.fight
        for id, member in scene.members.items():
            assert msgspec.json.decode(msgspec.json.encode(member), type=Gunfighter) == member
            assert (member.status == "dead") == wounds.is_mortal(member.wounds)
            severities = [wound.severity for wound in member.wounds]
            assert all(severities.count(s) <= wounds.boxes(scene.rules, s) for s in severities)
            for gun in weapons.carried(scene.member(id)):
                assert 0 <= gun.fired <= gun.capacity
    assert scene.fight.round > 1 or scene.fight.stage == "finished"


def test_only_whoever_acts_has_full_controls_and_the_rest_have_a_menu():
    scene = duel()
    links = [part for part in parts_of(BOARD.screen(scene)) if isinstance(part, Button)]
    assert [b.act.inputs["fighter"] for b in links if english(b.text) == "Shoot"] == ["Morgan"]
    menu = [link.act for link in links if english(link.text) == "More…"][1]
    passing = {english(name): act for name, act in menu.items}["Pass"]
    assert passing.change(scene).fight.stance("Ike").done
