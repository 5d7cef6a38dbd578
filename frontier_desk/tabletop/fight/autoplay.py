"""Plays a fight to its end, as pressing Space again and again would."""

from collections.abc import Iterator

from frontier_desk.tabletop.character.character import C
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fight.actions import play
from frontier_desk.tabletop.fight.rules import FightRules
from frontier_desk.tabletop.fight.scene import F, FightScene


def playing(
    rules: FightRules[C, F], scene: FightScene[C, F], chance: Chance
) -> Iterator[FightScene[C, F]]:
    """The fight after each action."""
    while scene.fight.ids and scene.fight.stage != "finished":
        scene = play(scene, rules.next_action(scene), chance)
        yield scene


def autoplay(rules: FightRules[C, F], scene: FightScene[C, F], chance: Chance) -> FightScene[C, F]:
    """The finished fight."""
    for after in playing(rules, scene, chance):
        scene = after
    return scene
