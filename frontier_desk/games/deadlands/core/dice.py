"""Die steps, and throws whose odds tell apart only the readings that matter."""

from bisect import bisect_right
from collections.abc import Callable, Mapping
from functools import lru_cache, partial

from frontier_desk.tabletop.dice.die_traits import DieTrait, read_die_trait
from frontier_desk.tabletop.dice.spread import Spread, gathered
from frontier_desk.tabletop.dice.throws import Aced, Aces, R, Throw
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rules.entries import Rating

MOST_DICE = 30


def at_step(count: int, step: int) -> DieTrait:
    """Step 1 is a d4 and step 5 a d12. Each one beyond adds 2."""
    size = 2 + 2 * max(1, step)
    return DieTrait(max(1, min(count, MOST_DICE)), min(size, 12), max(0, size - 12))


def size_of(dice: DieTrait) -> int:
    """A d12+2 counts as 14 sides."""
    return dice.sides + dice.plus


def step_of(size: int) -> int:
    """The step of a die with so many sides."""
    return size // 2 - 1


def read_dice(typed: str, name: Text) -> DieTrait:
    """Dice such as `3d8`. `name` says in a refusal what they were for."""
    return read_die_trait(typed, name, MOST_DICE)


@lru_cache(maxsize=256)
def chances_of(throw: Throw[R]) -> Mapping[R, float] | None:
    """Kept, because the same dice are banded in many ways."""
    return throw.chances()


def _merged(chances: Mapping[R, float], band_of: Callable[[R], int]) -> dict[R, float]:
    """The first reading of each band stands for all of it."""
    first_in_band: dict[int, R] = {}
    merged = []
    for reading, chance in chances.items():
        first = first_in_band.setdefault(band_of(reading), reading)
        merged.append((first, chance))
    return gathered(merged)


class BandedAces(Aces, frozen=True):
    """Rolls as `Aces` does. In the odds, a new band of readings begins at each of `cuts`."""

    cuts: tuple[int, ...] = ()

    def chances(self) -> Mapping[Aced, float]:
        """One reading for each band, and one for a bust."""
        chances = chances_of(Aces(self.count, self.sides, self.busts))
        return _merged(chances or {}, self._band_of)

    def _band_of(self, reading: Aced) -> int:
        if reading.bust:
            return -1
        return bisect_right(self.cuts, reading.best)


class BandedTotal(Total, frozen=True):
    """Rolls as `Total` does. In the odds, a new band of totals begins at each of `cuts`."""

    cuts: tuple[int, ...] = ()

    def chances(self) -> Spread | None:
        """One total for each band."""
        spread = self._spread()
        if spread is None:
            return None
        return _merged(spread, partial(bisect_right, self.cuts))

    def _spread(self) -> Spread | None:
        return chances_of(Total(self.text))


def read_trait(typed: str, trait: Rating) -> DieTrait:
    """Dice that this Trait can have, such as `3d8` or `2d12+2`."""
    dice = read_die_trait(typed, trait.name, trait.most)
    step = step_of(size_of(dice))
    if step > trait.most or at_step(dice.dice, step) != dice:
        message = say("Only a d12 takes a bonus, in steps of 2: not “{typed}”.", typed=typed[:40])
        raise Refusal(message)
    return dice
