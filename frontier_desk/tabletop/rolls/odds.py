"""The odds of any procedure, by replaying it over the readings of its throws."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import field
from functools import lru_cache
from itertools import accumulate
from random import Random
from typing import Any

from frontier_desk.tabletop.character.scene import BaseScene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.exact_odds import TooLarge, exact, throws_per_die
from frontier_desk.tabletop.dice.parser import parse
from frontier_desk.tabletop.dice.sources import RandomSource
from frontier_desk.tabletop.dice.spread import Spread, folded_tail
from frontier_desk.tabletop.dice.throws import Landing, R, Throw
from frontier_desk.tabletop.dice.tree import Expression, dice_in, throw
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Text
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

MOST_PATHS = 6000
SAMPLES = 10_000
_MOST_SAMPLED_DICE = 400_000
_UNLIKELY = 1e-10


@immutable
class Odds:
    """The chance of each outcome, and of each value of the number that is charted."""

    outcomes: Mapping[str, float]
    chart: Spread = field(default_factory=dict)
    estimate: bool = False

    @property
    def average(self) -> float:
        """The mean of the charted number."""
        return sum(value * chance for value, chance in self.chart.items())


def odds_of(procedure: Procedure[Any], scene: BaseScene[Any], inputs: Values) -> Job[Odds]:
    """Exact up to `MOST_PATHS` ways for the dice to fall; past that, a seeded estimate."""

    def run(chance: Chance) -> Outcome:
        return procedure.run(scene, inputs, chance)

    try:
        return (yield from _walk(run, _Tally(procedure)))
    except TooLarge:
        return (yield from _sample(run, _Tally(procedure)))


def odds_of_expression(text: str) -> Job[Odds]:
    """The chance of each total: exact, or else a seeded estimate."""
    expression = parse(text)
    estimate = False
    try:
        spread = yield from exact(expression)
    except TooLarge:
        estimate = True
        spread = yield from _sampled_totals(expression)
    spread = folded_tail(spread)
    outcomes = {str(total): chance for total, chance in spread.items()}
    return Odds(outcomes, spread, estimate)


def _sampled_totals(expression: Expression) -> Job[Spread]:
    throws = sum(dice.count * throws_per_die(dice) for dice in dice_in(expression))
    affordable = int(_MOST_SAMPLED_DICE / throws)
    samples = max(100, min(SAMPLES, affordable))
    source = RandomSource(Random(0))
    spread: dict[int, float] = defaultdict(float)
    for _ in range(samples):
        total, _dice = throw(expression, source)
        spread[total] += 1 / samples
        yield None
    return spread


class _Tally:
    """Adds up a procedure's outcomes by weight."""

    def __init__(self, procedure: Procedure[Any]) -> None:
        self._charted = procedure.chart
        self._outcomes = dict.fromkeys(procedure.outcomes, 0.0)
        self._chart: dict[int, float] = defaultdict(float)

    def add(self, outcome: Outcome, weight: float) -> None:
        """Counts the outcome's word, and its charted number if it has one."""
        self._outcomes[outcome.word] += weight
        if isinstance(value := outcome.values.get(self._charted), int):
            self._chart[value] += weight

    def odds(self, estimate: bool) -> Odds:
        """The weights as shares of their sum."""
        whole = sum(self._outcomes.values())
        outcomes = {word: weight / whole for word, weight in self._outcomes.items()}
        chart = {value: weight / whole for value, weight in sorted(self._chart.items())}
        return Odds(outcomes, chart, estimate)


@immutable
class _Readings:
    """What a throw can give, likeliest first."""

    readings: list[Any]
    chances: list[float]
    running_total: list[float]


@lru_cache(maxsize=512)
def _readings(throw: Throw[Any]) -> _Readings | None:
    """None if there are too many to list."""
    chances = throw.chances()
    if chances is None:
        return None
    readings = sorted(chances, key=chances.__getitem__, reverse=True)
    weights = [chances[reading] for reading in readings]
    return _Readings(readings, weights, list(accumulate(weights)))


@lru_cache(maxsize=512)
def _any_landing(throw: Throw[Any]) -> Landing[Any]:
    return throw.roll(RandomSource(Random(0)))


def _any_reading(throw: Throw[R]) -> R:
    landing: Landing[R] = _any_landing(throw)
    return landing.reading


_Path = tuple[tuple[Any, ...], float]
"""The readings of a procedure's first throws, and the chance of just those."""


def _walk(run: Callable[[Chance], Outcome], tally: _Tally) -> Job[Odds]:
    """Runs the procedure once for each way that its throws can fall."""
    waiting: list[_Path] = [((), 1.0)]
    walked = 0
    estimate = False
    while waiting:
        walked += 1
        if walked + len(waiting) > MOST_PATHS:
            raise TooLarge
        replay = _Replay(waiting.pop(), waiting)
        outcome = run(replay)
        tally.add(outcome, replay.chance)
        estimate = estimate or replay.estimated
        yield None
    return tally.odds(estimate)


def _sample(run: Callable[[Chance], Outcome], tally: _Tally) -> Job[Odds]:
    """Runs the procedure `SAMPLES` times at random."""
    sampling = _Sampling()
    for _ in range(SAMPLES):
        tally.add(run(sampling), 1)
        yield None
    return tally.odds(estimate=True)


class _Replay:
    """Follows a path, then takes the likeliest reading and leaves the others waiting."""

    def __init__(self, path: _Path, waiting: list[_Path]) -> None:
        self._taken, self.chance = path
        self._next_index = 0
        self._waiting = waiting
        self.estimated = False

    def throw(self, throw: Throw[R], purpose: Text = "", *, aside: bool = False) -> R:
        if aside:
            return _any_reading(throw)
        if self._next_index == len(self._taken):
            self._branch(throw)
        reading: R = self._taken[self._next_index]
        self._next_index += 1
        return reading

    def _branch(self, throw: Throw[Any]) -> None:
        known = _readings(throw)
        if known is None:
            raise TooLarge
        self.estimated = self.estimated or throw.estimated
        for index in range(1, len(known.readings)):
            chance = self.chance * known.chances[index]
            if chance > _UNLIKELY:
                readings = (*self._taken, known.readings[index])
                self._waiting.append((readings, chance))
        self._taken = (*self._taken, known.readings[0])
        self.chance *= known.chances[0]


class _Sampling:
    """A seeded `Chance` that draws a reading by its odds, which is quicker than rolling it."""

    def __init__(self) -> None:
        self._random = Random(0)

    def throw(self, throw: Throw[R], purpose: Text = "", *, aside: bool = False) -> R:
        if aside:
            return _any_reading(throw)
        known = _readings(throw)
        if known is None:
            return throw.roll(RandomSource(self._random)).reading
        reading: R = known.readings[0]
        if throw.needs_dice:
            reading = self._random.choices(known.readings, cum_weights=known.running_total)[0]
        return reading
