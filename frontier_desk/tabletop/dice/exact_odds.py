"""The exact chance of each total of an expression, where that is affordable."""

from itertools import count
from math import comb, log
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
from frontier_desk.tabletop.dice.tree import (
    OPERATIONS,
    Comparison,
    Dice,
    Expression,
    Keep,
    Operation,
)
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Refusal, say

MOST_STEPS = 4_000_000
MOST_TOTALS = 50_000
MOST_SORTING_STEPS = 150_000
MOST_SORTED_DICE = 60

_SPECIAL_FACES = {
    "fate": [-1, 0, 1],
    "d66": [10 * tens + units for tens in range(1, 7) for units in range(1, 7)],
}


class TooLarge(Exception):
    """The exact odds would take too long, so they are to be estimated."""


def exact(expression: Expression) -> Job[Spread]:
    """The chance of each total. Raises `TooLarge` before any step that would take too long."""
    match expression:
        case int():
            return {expression: 1.0}
        case Dice(keep=Keep() as keep):
            return (yield from _kept(expression, keep))
        case Operation(sign, left, right):
            first = yield from exact(left)
            second = yield from exact(right)
            most = MOST_TOTALS if sign == "*" else MOST_STEPS
            _check_size(len(first) * len(second), most)
            return (yield from combine(first, second, OPERATIONS[sign]))
    one = yield from _one_die(expression)
    span = max(one) - min(one) + 1
    _check_size(expression.count**2 * len(one) * span / 2, MOST_STEPS)
    return (yield from repeat(one, expression.count))


def _check_size(steps: float, most: int) -> None:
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
    throws_per_face = 2 if dice.once else dice.sides / standing
    return throws_per_face / sum(ending.values())


def tells_dice_apart(dice: Dice, success: Comparison) -> bool:
    """Whether some dice can pass the count of successes and others fail it."""
    throws_per_die(dice)
    ending, exploding = _faces(dice)
    values = {*ending, *exploding}
    if dice.compound and exploding:
        values = {*ending, max(success.number, *ending), max(success.number + 1, *ending)}
    return len(set(map(dice.score, values))) > 1


def _faces(dice: Dice) -> tuple[Spread, Spread]:
    """The faces that are left after rerolls: those that end the die, and those that explode."""
    ending = {}
    exploding = {}
    for face, chance in _after_rerolls(dice).items():
        if dice.explodes(face):
            exploding[face] = chance
        else:
            ending[face] = chance
    return ending, exploding


def _after_rerolls(dice: Dice) -> Spread:
    fair = fair_die(dice.sides)
    standing = [face for face in fair if not dice.rerolls(face)]
    if not dice.once:
        return dict.fromkeys(standing, 1 / len(standing))
    rerolled = 1 - len(standing) / dice.sides
    first_throw = [(face, fair[face]) for face in standing]
    second_throw = [(face, rerolled * fair[face]) for face in fair]
    return gathered(first_throw + second_throw)


def _scored(dice: Dice, spread: Spread) -> Spread:
    return gathered((dice.score(value), chance) for value, chance in spread.items())


def _chained(ending: Spread, exploding: Spread) -> Job[Spread]:
    again = sum(exploding.values())
    depth = log(NEGLIGIBLE) / log(again) if again else 1
    faces = len(ending) + len(exploding)
    _check_size(depth**2 * max(1, len(exploding)) * faces / 2, MOST_STEPS)
    return chain(ending, exploding)


def _one_die(dice: Dice) -> Job[Spread]:
    """What one die scores, with all that its explosions add."""
    if faces := _SPECIAL_FACES.get(dice.special):
        return dict.fromkeys(faces, 1 / len(faces))
    ending, exploding = _faces(dice)
    if dice.compound:
        totals = yield from _chained(ending, exploding)
        return _scored(dice, totals)
    return (yield from _chained(_scored(dice, ending), _scored(dice, exploding)))


def _kept(dice: Dice, keep: Keep) -> Job[Spread]:
    ending, exploding = _faces(dice)
    if dice.compound or not exploding or not dice.count:
        die = yield from _chained(ending, exploding)
        return _sorted_sum(dice, keep, usual=die, exploded={}, extra=0)
    # However many extra dice there are, so many showed an exploding face and `count` did not.
    again = sum(exploding.values())
    found: list[tuple[int, float]] = []
    left = 1.0
    for extra in count():
        chance = comb(dice.count + extra - 1, extra) * again**extra * (1 - again) ** dice.count
        totals = _sorted_sum(dice, keep, usual=ending, exploded=exploding, extra=extra)
        for total, share in totals.items():
            found.append((total, share * chance))
        left -= chance
        yield None
        if left < 1e-12:
            break
    return gathered(found)


def _sorted_sum(dice: Dice, keep: Keep, usual: Spread, exploded: Spread, extra: int) -> Spread:
    """The score of the kept dice, among `dice.count` usual ones and `extra` that exploded."""
    size = dice.count + extra
    kept = range(size)[keep.of(size)]
    if not kept:
        return {0: 1.0}
    faces = len(usual) + len(exploded)
    _check_size(size, MOST_SORTED_DICE)
    _check_size(faces**2 * len(kept) * dice.count * size, MOST_SORTING_STEPS)
    import icepool

    def die(spread: Spread) -> icepool.Die[int]:
        return icepool.Die({face: round(chance * 2**60) for face, chance in spread.items()})

    pool = icepool.Pool([die(usual)] * dice.count + [die(exploded)] * extra)
    totals: Any = pool.keep(slice(kept.start, kept.stop)).sum(dice.score)
    return {total: weight / totals.denominator() for total, weight in totals.items()}
