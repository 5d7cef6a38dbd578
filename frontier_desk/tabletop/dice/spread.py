"""Arithmetic on the chances of whole numbers."""

import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from frontier_desk.tabletop.jobs import Job

K = TypeVar("K")
Spread = Mapping[int, float]

NEGLIGIBLE = 1e-15
"""Endless explosions are followed until what is left is less likely than this."""


def gathered(chances: Iterable[tuple[K, float]]) -> dict[K, float]:
    """Adds up the chances of equal outcomes, and leaves out the impossible ones."""
    total: dict[K, float] = defaultdict(float)
    for outcome, chance in chances:
        total[outcome] += chance
    return {outcome: chance for outcome, chance in total.items() if chance > 0}


def fair_die(sides: int) -> Spread:
    """The same chance for each face from 1 to `sides`."""
    return dict.fromkeys(range(1, sides + 1), 1 / sides)


def combine(
    first: Spread, second: Spread, operation: Callable[[int, int], int] = operator.add
) -> Job[Spread]:
    """The chances of `operation` on two independent numbers; by default, of their sum."""
    result: dict[int, float] = defaultdict(float)
    for left, left_chance in first.items():
        for right, right_chance in second.items():
            result[operation(left, right)] += left_chance * right_chance
        yield None
    return result


def repeat(one: Spread, count: int) -> Job[Spread]:
    """The sum of `count` independent draws."""
    total: Spread = {0: 1.0}
    for _ in range(count):
        total = yield from combine(total, one)
        total = {value: chance for value, chance in total.items() if chance > NEGLIGIBLE**2}
    return total


def chain(ending: Spread, exploding: Spread) -> Job[Spread]:
    """The sum of a die that is thrown again and added; the two spreads share out its faces."""
    total: list[tuple[int, float]] = []
    so_far: Spread = {0: 1.0}
    while sum(so_far.values()) > NEGLIGIBLE:
        ended = yield from combine(so_far, ending)
        total.extend(ended.items())
        so_far = yield from combine(so_far, exploding)
    return gathered(total)


def folded_tail(spread: Spread, below: float = 1e-9) -> Spread:
    """In order, with the unlikely top end added to the last total that is kept."""
    totals = sorted(spread)
    tail = 0.0
    while tail + spread[totals[-1]] < below:
        tail += spread[totals.pop()]
    result = {total: spread[total] for total in totals}
    result[totals[-1]] += tail
    return result
