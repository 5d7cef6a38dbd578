"""Die steps, and throws whose odds tell apart only the readings that matter."""

from bisect import bisect_right
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from frontier_desk.tabletop.dice.die_traits import DieTrait, read_die_trait
from frontier_desk.tabletop.dice.spread import Spread, combine, gathered
from frontier_desk.tabletop.dice.throws import Aced, Aces, R, Throw
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Text

MOST_DICE = 30
_RARE = 1e-12


def at_step(count: int, step: int) -> DieTrait:
    """Step 1 is a d4 and step 5 a d12. Each one beyond adds 2."""
    size = 2 + 2 * max(1, step)
    return DieTrait(max(1, min(count, MOST_DICE)), min(size, 12), max(0, size - 12))


def size_of(dice: DieTrait) -> int:
    """A d12+2 counts as 14 sides."""
    return dice.sides + dice.plus


def step_of(size: int) -> int:
    return size // 2 - 1


def read_dice(typed: str, name: Text) -> DieTrait:
    return read_die_trait(typed, name, MOST_DICE)


def _merged(chances: Mapping[R, float], band: Callable[[R], Hashable]) -> dict[R, float]:
    """The first reading of each band stands for all of it."""
    first: dict[Hashable, R] = {}
    return gathered(
        (first.setdefault(band(reading), reading), chance) for reading, chance in chances.items()
    )


@lru_cache(maxsize=256)
def chances_of(throw: Throw[R]) -> Mapping[R, float] | None:
    """The same dice are banded in many ways."""
    return throw.chances()


@dataclass(frozen=True)
class BandedAces(Aces):
    """A new band begins at each of `cuts`."""

    cuts: tuple[int, ...] = ()

    def chances(self) -> Mapping[Aced, float]:
        chances = chances_of(Aces(self.count, self.sides, self.busts)) or {}
        return _merged(chances, lambda r: -1 if r.bust else bisect_right(self.cuts, r.best))


@dataclass(frozen=True)
class BandedTotal(Total):
    """A new band begins at each of `cuts`."""

    cuts: tuple[int, ...] = ()

    def chances(self) -> Spread | None:
        spread = self._spread()
        return spread and _merged(spread, lambda total: bisect_right(self.cuts, total))

    def _spread(self) -> Spread | None:
        return chances_of(Total(self.text))


def _likely(spread: Spread) -> Spread:
    return {total: chance for total, chance in spread.items() if chance > _RARE}


@lru_cache(maxsize=64)
def _highest(count: int, sides: int) -> Spread:
    return _likely({aced.best: p for aced, p in Aces(count, sides).chances().items()})


@lru_cache(maxsize=128)
def _summed(count: int, sides: int) -> Spread:
    if count == 0:
        return {0: 1.0}
    return _likely(finish(combine(_summed(count - 1, sides), _highest(1, sides))))


@dataclass(frozen=True)
class DamageTotal(BandedTotal):
    """Acing dice added up, with the highest of Strength's. All weapons share the partial sums."""

    dice: DieTrait = DieTrait(0, 4)
    strength: DieTrait = DieTrait(0, 4)

    def _spread(self) -> Spread:
        spread = _summed(self.dice.dice, self.dice.sides)
        if self.strength.dice:
            spread = finish(combine(spread, _highest(self.strength.dice, self.strength.sides)))
        return {total + self.dice.plus: chance for total, chance in spread.items()}
