from random import Random

import pytest

from frontier_desk.tabletop.dice.chance import Rolling
from frontier_desk.tabletop.dice.sources import RandomSource
from tests.games.deadlands.helpers import fighter, standoff
from tests.playing import fight_between, given, inputs_for, odds


def test_the_chance_to_put_the_target_down_follows_its_sheet():
    scene = standoff()
    fresh = odds(scene, "attack", fighter="Jo")
    spent = odds(scene.with_member(scene.members["Hale"].but(wind_lost=17)), "attack", fighter="Jo")
    assert fresh.outcomes["hit"] + fresh.outcomes["down"] == pytest.approx(8 / 12)
    assert fresh.outcomes["down"] < 0.1 and not fresh.estimate
    assert spent.outcomes["down"] == pytest.approx(8 / 12)


@pytest.mark.parametrize(
    ("gun", "inputs", "target"),
    [
        ("colt-army", {"manner": "fan", "modifier": 9}, {}),
        ("colt-army", {"manner": "fan", "modifier": 9}, {"role": "pc", "chips": {"red": 1}}),
        ("colt-army", {"manner": "fan", "called_shots": "head", "modifier": 9}, {"wind_lost": 4}),
        ("double-barrel-shotgun", {"manner": "barrels", "modifier": 9}, {"wounds": {"guts": 1}}),
    ],
)
def test_the_odds_of_several_hits_are_exact(gun, inputs, target):
    scene = fight_between([given(fighter("Jo"), gun)], [fighter("Hale", "npc").changed(**target)])
    found = odds(scene, "attack", fighter="Jo", weapon=gun, **inputs)
    attack, values = inputs_for(scene, "attack", fighter="Jo", weapon=gun, **inputs)
    chance = Rolling(RandomSource(Random(1)))
    downs = sum(attack.run(scene, values, chance).word == "down" for _ in range(1200))
    assert downs / 1200 == pytest.approx(found.outcomes["down"], abs=0.04)
    assert 0.1 < found.outcomes["down"] < 0.9 and not found.estimate
