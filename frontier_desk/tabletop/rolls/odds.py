"""The odds of any procedure, by replaying it over the readings of its throws."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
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
from frontier_desk.tabletop.dice.tree import dice_in, throw
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Text
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

MOST_PATHS = 6000
SAMPLES = 10_000
_MOST_SAMPLED_DICE = 400_000
_UNLIKELY = 1e-10


@dataclass(frozen=True)
class Odds:
    outcomes: Mapping[str, float]
    chart: Spread = field(default_factory=dict)
    estimate: bool = False

    @property
    def average(self) -> float:
        return sum(value * chance for value, chance in self.chart.items())


def odds_of(procedure: Procedure[Any], scene: BaseScene[Any], inputs: Values) -> Job[Odds]:
    """Exact up to `MOST_PATHS` ways for the dice to fall; past that, a seeded estimate."""

    def run(chance: Chance) -> Outcome:
        return procedure.run(scene, inputs, chance)

    try:
        return (yield from _walk(run, _Tally(procedure)))
    except TooLarge:
        tally, sampling = _Tally(procedure), _Sampling()
        for _ in range(SAMPLES):
            tally.add(run(sampling), 1)
            yield None
        return tally.odds(estimate=True)


def odds_of_expression(text: str) -> Job[Odds]:
    expression = parse(text)
    estimate = False
    try:
        spread = yield from exact(expression)
    except TooLarge:
        estimate = True
        throws = sum(dice.count * throws_per_die(dice) for dice in dice_in(expression))
        samples = max(100, min(SAMPLES, int(_MOST_SAMPLED_DICE / throws)))
        source = RandomSource(Random(0))
        spread = defaultdict(float)
        for _ in range(samples):
            spread[throw(expression, source)[0]] += 1 / samples
            yield None
    spread = folded_tail(spread)
    return Odds({str(total): chance for total, chance in spread.items()}, spread, estimate)


class _Tally:
    def __init__(self, procedure: Procedure[Any]) -> None:
        self._charted = procedure.chart
        self._outcomes = dict.fromkeys(procedure.outcomes, 0.0)
        self._chart: dict[int, float] = defaultdict(float)

    def add(self, outcome: Outcome, weight: float) -> None:
        self._outcomes[outcome.word] += weight
        if isinstance(value := outcome.values.get(self._charted), int):
            self._chart[value] += weight

    def odds(self, estimate: bool) -> Odds:
        whole = sum(self._outcomes.values())
        outcomes = {word: weight / whole for word, weight in self._outcomes.items()}
        chart = {value: weight / whole for value, weight in sorted(self._chart.items())}
        return Odds(outcomes, chart, estimate)


@dataclass(frozen=True)
class _Readings:
    readings: list[Any]
    chances: list[float]
    running_total: list[float]


@lru_cache(maxsize=512)
def _readings(throw: Throw[Any]) -> _Readings | None:
    """Likeliest first."""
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


def _walk(run: Callable[[Chance], Outcome], tally: _Tally) -> Job[Odds]:
    waiting: list[_Path] = [((), 1.0)]
    walked, estimate = 0, False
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


class _Replay:
    """Follows a path, then takes the likeliest reading and leaves the others waiting."""

    def __init__(self, path: _Path, waiting: list[_Path]) -> None:
        self._taken, self.chance = path
        self._place = 0
        self._waiting = waiting
        self.estimated = False

    def throw(self, throw: Throw[R], purpose: Text = "", *, aside: bool = False) -> R:
        if aside:
            return _any_reading(throw)
        if self._place == len(self._taken):
            self._branch(throw)
        reading: R = self._taken[self._place]
        self._place += 1
        return reading

    def _branch(self, throw: Throw[Any]) -> None:
        known = _readings(throw)
        if known is None:
            raise TooLarge
        self.estimated = self.estimated or throw.estimated
        paths = [
            ((*self._taken, reading), self.chance * chance)
            for reading, chance in zip(known.readings, known.chances, strict=True)
        ]
        self._waiting.extend(path for path in paths[1:] if path[1] > _UNLIKELY)
        self._taken, self.chance = paths[0]


class _Sampling:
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
