"""The exact chance of each total of an expression, where that is affordable."""

from itertools import count
from math import comb, inf, log
from typing import Any

from frontier_desk.tabletop.dice.spread import (
    NEGLIGIBLE,
    Spread,
    chain,
    combine,
    fair_die,
    gathered,
    repeat,
)
from frontier_desk.tabletop.dice.tree import OPERATIONS, Dice, Expression, Keep, Operation
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Refusal, say

MOST_STEPS = 4_000_000
MOST_TOTALS = 50_000
MOST_SORTING_STEPS = 150_000


class TooLarge(Exception):
    """The exact odds would take too long, so they are to be estimated."""


def exact(expression: Expression) -> Job[Spread]:
    match expression:
        case int():
            return {expression: 1.0}
        case Dice(keep=Keep() as keep):
            return (yield from _kept(expression, keep))
        case Operation(sign, left, right):
            first = yield from exact(left)
            second = yield from exact(right)
            _afford(len(first) * len(second), MOST_TOTALS if sign == "*" else MOST_STEPS)
            return (yield from combine(first, second, OPERATIONS[sign]))
    one = yield from _one_die(expression)
    _afford(expression.count**2 * len(one) * (max(one) - min(one) + 1) / 2, MOST_STEPS)
    return (yield from repeat(one, expression.count))


def _afford(steps: float, most: int) -> None:
    if steps > most:
        raise TooLarge


def throws_per_die(dice: Dice) -> float:
    """How often one die is thrown on average. Refuses one that is thrown for ever."""
    standing = sum(not dice.rerolls(face) for face in range(1, dice.sides + 1))
    if not standing and not dice.once:
        raise Refusal(say("That die would be rerolled for ever."))
    ending, _ = _faces(dice)
    if not ending:
        raise Refusal(say("That die would explode for ever."))
    return (2 if dice.once else dice.sides / standing) / sum(ending.values())


def _faces(dice: Dice) -> tuple[Spread, Spread]:
    """The faces that are left after rerolls: those that end the die, and those that explode."""
    fair = fair_die(dice.sides)
    standing = [face for face in fair if not dice.rerolls(face)]
    if dice.once:
        again = 1 - len(standing) / dice.sides
        first = [(face, fair[face]) for face in standing]
        faces = gathered([*first, *((face, again * fair[face]) for face in fair)])
    else:
        faces = dict.fromkeys(standing, 1 / len(standing))
    ending = {face: chance for face, chance in faces.items() if not dice.explodes(face)}
    return ending, {face: chance for face, chance in faces.items() if dice.explodes(face)}


def _scored(dice: Dice, spread: Spread) -> Spread:
    return gathered((dice.score(value), chance) for value, chance in spread.items())


def _chained(ending: Spread, going_on: Spread) -> Job[Spread]:
    again = sum(going_on.values())
    depth = log(NEGLIGIBLE) / log(again) if again else 1
    faces = len(ending) + len(going_on)
    _afford(depth**2 * max(1, len(going_on)) * faces / 2, MOST_STEPS)
    return chain(ending, going_on)


def _one_die(dice: Dice) -> Job[Spread]:
    ending, going_on = _faces(dice)
    if dice.compound:
        return _scored(dice, (yield from _chained(ending, going_on)))
    return (yield from _chained(_scored(dice, ending), _scored(dice, going_on)))


def _kept(dice: Dice, keep: Keep) -> Job[Spread]:
    ending, going_on = _faces(dice)
    if dice.compound or not going_on or not dice.count:
        die = yield from _chained(ending, going_on)
        return _sorted_sum(dice, keep, die, {}, 0)
    # However many extra dice there are, so many showed an exploding face and `count` did not.
    again = sum(going_on.values())
    found: list[tuple[int, float]] = []
    left = 1.0
    for extra in count():
        chance = comb(dice.count + extra - 1, extra) * again**extra * (1 - again) ** dice.count
        totals = _sorted_sum(dice, keep, ending, going_on, extra)
        found.extend((total, share * chance) for total, share in totals.items())
        left -= chance
        yield None
        if left < 1e-12:
            break
    return gathered(found)


def _sorted_sum(dice: Dice, keep: Keep, usual: Spread, exploded: Spread, extra: int) -> Spread:
    size = dice.count + extra
    kept = range(size)[keep.of(size)]
    if not kept:
        return {0: 1.0}
    faces = len(usual) + len(exploded)
    steps = faces**2 * len(kept) * dice.count * size if size <= 60 else inf
    _afford(steps, MOST_SORTING_STEPS)
    import icepool

    def die(spread: Spread) -> icepool.Die[int]:
        return icepool.Die({face: round(chance * 2**60) for face, chance in spread.items()})

    pool = icepool.Pool([die(usual)] * dice.count + [die(exploded)] * extra)
    totals: Any = pool.keep(slice(kept.start, kept.stop)).sum(dice.score)
    return {total: weight / totals.denominator() for total, weight in totals.items()}
