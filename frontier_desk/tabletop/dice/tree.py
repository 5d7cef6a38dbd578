"""A parsed expression, and how it is thrown."""

import operator
from collections.abc import Callable
from dataclasses import dataclass

from frontier_desk.tabletop.dice.sources import Source
from frontier_desk.tabletop.dice.throws import Die

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
}


@dataclass(frozen=True)
class Comparison:
    sign: str
    number: int

    def holds(self, face: int) -> bool:
        return COMPARISONS[self.sign](face, self.number)


@dataclass(frozen=True)
class Keep:
    """Keeps or drops some of the highest or lowest dice: `kh`, `kl`, `dh` or `dl`."""

    how: str
    count: int

    def of(self, dice: int) -> slice:
        """Which of so many dice, in rising order, are kept."""
        count = min(self.count, dice)
        return {
            "kh": slice(dice - count, dice),
            "kl": slice(0, count),
            "dh": slice(0, dice - count),
            "dl": slice(count, dice),
        }[self.how]


@dataclass(frozen=True)
class Dice:
    count: int
    sides: int
    reroll: Comparison | None = None
    once: bool = False
    explode: Comparison | None = None
    compound: bool = False
    keep: Keep | None = None
    success: Comparison | None = None

    def rerolls(self, face: int) -> bool:
        return self.reroll is not None and self.reroll.holds(face)

    def explodes(self, face: int) -> bool:
        return self.explode is not None and self.explode.holds(face)

    def score(self, value: int) -> int:
        return int(self.success.holds(value)) if self.success else value


@dataclass(frozen=True)
class Operation:
    sign: str
    left: "Expression"
    right: "Expression"


Expression = int | Dice | Operation


def throw(expression: Expression, source: Source) -> tuple[int, list[Die]]:
    match expression:
        case int():
            return expression, []
        case Dice():
            return _throw_dice(expression, source)
        case Operation(sign, left, right):
            first, first_dice = throw(left, source)
            second, second_dice = throw(right, source)
            return OPERATIONS[sign](first, second), first_dice + second_dice


def _throw_dice(dice: Dice, source: Source) -> tuple[int, list[Die]]:
    table, groups = _throw_rounds(dice, source)
    values = sorted((sum(table[place].face for place in group), group) for group in groups)
    kept = values[dice.keep.of(len(values))] if dice.keep else values
    scoring = {place: dice.score(value) for value, group in kept for place in group}
    shown = [
        Die(
            die.sides,
            die.face,
            counts=dice.success is not None and scoring.get(place) == 1,
            dropped=place not in scoring,
            again=die.again,
        )
        for place, die in enumerate(table)
    ]
    if dice.compound:
        # Each face stands beside the die that it adds to.
        grouped = [place for group in groups for place in group]
        rerolled = sorted(set(range(len(table))) - set(grouped))
        shown = [shown[place] for place in (*rerolled, *grouped)]
    return sum(dice.score(value) for value, _ in kept), shown


def _throw_rounds(dice: Dice, source: Source) -> tuple[list[Die], list[list[int]]]:
    """Every die thrown, and for each die that counts, the places of the faces that add up to it."""
    table: list[Die] = []
    groups: list[list[int]] = [[] for _ in range(dice.count)]
    waiting = [(group, False) for group in groups]
    for group, rerolled in waiting:
        face = source.face(dice.sides)
        table.append(Die(dice.sides, face, again=len(table) >= dice.count))
        if dice.rerolls(face) and not (dice.once and rerolled):
            waiting.append((group, True))
            continue
        group.append(len(table) - 1)
        if dice.explodes(face):
            if not dice.compound:
                groups.append([])
            waiting.append((group if dice.compound else groups[-1], False))
    return table, groups


def dice_in(expression: Expression) -> list[Dice]:
    if isinstance(expression, Operation):
        return dice_in(expression.left) + dice_in(expression.right)
    return [expression] if isinstance(expression, Dice) else []
