from itertools import pairwise
from random import Random

from frontier_desk.desk.campaign import npcs
from frontier_desk.desk.campaign.campaigns import Names
from frontier_desk.games.boot_hill import GAME
from frontier_desk.games.boot_hill.fight import turns
from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.fight.autoplay import autoplay
from frontier_desk.tabletop.layout.blocks import Button
from tests.games.boot_hill.helpers import BOARD, PERCENTILE, old_hand, started
from tests.playing import faces, fight_between, next_step, parts_of, remarks, space, space_and_roll


def duel(other_speed=50, **kid):
    return started([old_hand(**kid)], [old_hand("Ike", other_speed)])


def test_two_serious_wounds_knock_out_and_the_survivors_gain_a_gunfight_once():
    dice = faces(to_hit=(1, 1), first=(60, 50), second=(60, 50))
    scene = space_and_roll(duel(), dice, shots="2")
    assert (scene.member("Ike").injury, next_step(scene)) == ("down", "End the fight")
    scene = space(scene)
    (count,) = (each for each in parts_of(BOARD.aftermath(scene)) if isinstance(each, Button))
    scene = count.act.change(scene)
    assert [scene.member(id).rating("gunfights") for id in ("Kid", "Ike")] == [1, 1]
    assert not any(isinstance(each, Button) for each in parts_of(BOARD.aftermath(scene)))


def test_a_wound_slows_the_reply_unless_both_fire_together():
    hit = faces(hit=1, place=60, severity=1)
    assert turns.first_shot(space_and_roll(duel(), hit), "Ike").total == 5
    tied = space_and_roll(duel(other_speed=90), hit)
    assert "Hits on 48 or less." in remarks(tied, "percentile-shoot")


def test_a_draw_from_the_hip_is_quicker_and_wilder():
    scene = duel().with_stance("Kid", situations=("hip",))
    assert turns.first_shot(scene, "Kid").total == 23
    assert "Hits on 38 or less." in remarks(scene, "percentile-shoot")


def test_a_punch_bruises_and_spoils_the_next_shot():
    scene = space_and_roll(duel(weapon=""), faces(miss=(3, 3), uppercut=(9, 9)))
    assert scene.members["Ike"].bruises == 3
    hurt, reeling, short_range = -5, -20, 10
    assert f"Hits on {48 + hurt + reeling + short_range} or less." in remarks(
        scene, "percentile-shoot"
    )
    assert space_and_roll(scene, "99").fight.stance("Ike").reeling == 0


def test_every_archetype_fights_to_a_decision():
    random = Random(1)
    everyone = []
    for archetype in npcs.archetypes(PERCENTILE.rules):
        everyone.append(npcs.build(PERCENTILE, npcs.draft([archetype], 1, Names(()), random)))
    for one, other in pairwise(everyone):
        fight = fight_between([one], [other])
        assert autoplay(GAME.fight_rules, fight, Rolling(RandomSource(random))).is_decided
