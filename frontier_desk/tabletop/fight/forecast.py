"""What becomes of a fight that is played on many times, by the same rules as the board's."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from frontier_desk.tabletop.dice.chance import Unlogged
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.fight.actions import EndFight, play
from frontier_desk.tabletop.fight.rules import FightRules
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.fight.state import Side
from frontier_desk.tabletop.immutable import immutable

_Z_95 = 1.96


class Ending(NamedTuple):
    """How one fight came out. Whoever is dead is also down, and whoever is down is also hurt."""

    winner: Side | None
    rounds: int
    hurt: frozenset[str]
    down: frozenset[str]
    dying: frozenset[str]
    dead: frozenset[str]


def playing_on(
    rules: FightRules[Any, Any], scene: AnyFightScene, seed: int, number: int, *, tells: bool = True
) -> Iterator[AnyFightScene]:
    """One of a forecast's fights after each action. The seed and its number alone decide it."""
    chance = Unlogged(RandomSource(Random(f"{seed} {number}")))
    while not isinstance(action := rules.next_action(scene), EndFight):
        scene = play(scene, action, chance, tells=tells)
        yield scene


def fighters_in(scene: AnyFightScene) -> list[str]:
    """Without a posse, which takes part only through its figures."""
    return [id for id in scene.fight.ids if not scene.members[id].is_group]


def ending_of(
    rules: FightRules[Any, Any],
    start: AnyFightScene,
    end: AnyFightScene,
    wounds_marked: Callable[[Any], int],
) -> Ending:
    """Someone counts as hurt only by new wounds, and running away is not going down."""
    hurt = set()
    down = set()
    dying = set()
    dead = set()
    for id in fighters_in(start):
        sheet = end.member(id)
        if not end.stands(id) and not end.fight.fighter(id).fled:
            down.add(id)
        if sheet.status == "dead":
            dead.add(id)
        elif rules.is_dying(end, id):
            dying.add(id)
        if id not in down and wounds_marked(sheet) > wounds_marked(start.member(id)):
            hurt.add(id)
    return Ending(
        winner=end.winner,
        rounds=end.fight.round - max(0, start.fight.round - 1),
        hurt=frozenset(hurt | down | dead),
        down=frozenset(down | dead),
        dying=frozenset(dying),
        dead=frozenset(dead),
    )


class Risks(NamedTuple):
    """One fighter's chances, from 0 to 1."""

    hurt: float
    down: float
    dying: float
    dead: float


@immutable
class Forecast:
    """The endings of fights 0, 1, 2 and so on. There is at least one."""

    endings: Sequence[Ending]

    @property
    def fights(self) -> int:
        return len(self.endings)

    def chance(self, happens: Callable[[Ending], object]) -> float:
        """The share of the fights in which something happened."""
        return sum(1 for ending in self.endings if happens(ending)) / self.fights

    def wins(self, side: Side | None) -> float:
        """None is for the fights that neither side won."""
        return self.chance(lambda ending: ending.winner == side)

    def margin(self, chance: float) -> float:
        """Half of Wilson's 95% interval, which does not shrink to nothing near 0 or 1."""
        spread = chance * (1 - chance) / self.fights + (_Z_95 / (2 * self.fights)) ** 2
        return _Z_95 * sqrt(spread) / (1 + _Z_95**2 / self.fights)

    @property
    def rounds(self) -> float:
        """The mean number still to be played, counting one that is under way."""
        return fmean(ending.rounds for ending in self.endings)

    def risks(self, id: str) -> Risks:
        return Risks(
            hurt=sum(id in ending.hurt for ending in self.endings) / self.fights,
            down=sum(id in ending.down for ending in self.endings) / self.fights,
            dying=sum(id in ending.dying for ending in self.endings) / self.fights,
            dead=sum(id in ending.dead for ending in self.endings) / self.fights,
        )

    def typical(self) -> int:
        """The number of a fight with the likeliest winner, and the usual length and losses."""
        sides: list[Side | None] = ["posse", "opposition", None]
        winner = max(sides, key=self.wins)
        rounds = self.rounds
        losses = fmean(len(ending.down) for ending in self.endings)

        def oddness(number: int) -> tuple[bool, float]:
            ending = self.endings[number]
            distance = abs(ending.rounds - rounds) + abs(len(ending.down) - losses)
            return ending.winner != winner, distance

        return min(range(self.fights), key=oddness)

    def worst(self, ids: Sequence[str]) -> int:
        """The number of the fight that went worst for these fighters."""

        def harm(number: int) -> list[int]:
            ending = self.endings[number]
            fates = (ending.dead, ending.dying, ending.down, ending.hurt)
            return [*(len(fate.intersection(ids)) for fate in fates), -ending.rounds]

        return max(range(self.fights), key=harm)
