"""A parsed expression, and how it is thrown."""

import operator
from collections.abc import Callable, Iterable
from itertools import chain
from typing import Literal

from frontier_desk.tabletop.dice.sources import Source
from frontier_desk.tabletop.dice.throws import AcedDice, Die, ace_totals
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.lazy import lazy

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}


def _one_if(holds: Callable[[int, int], bool]) -> Callable[[int, int], int]:
    return lambda left, right: int(holds(left, right))


OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    **{sign: _one_if(holds) for sign, holds in COMPARISONS.items()},
}


@immutable
class Comparison:
    """A test of a face, such as `>=8`."""

    sign: str
    number: int

    def holds(self, face: int) -> bool:
        """Whether the face passes the test."""
        return COMPARISONS[self.sign](face, self.number)


@immutable
class Keep:
    """Keeps or drops some of the highest or lowest dice: `kh`, `kl`, `dh` or `dl`."""

    how: str
    count: int

    def of(self, dice: int) -> slice:
        """Which of so many dice, in rising order, are kept."""
        count = min(self.count, dice)
        match self.how:
            case "kh":
                return slice(dice - count, dice)
            case "kl":
                return slice(0, count)
            case "dh":
                return slice(0, dice - count)
        return slice(count, dice)


@immutable
class Dice:
    """Dice of one kind with their modifiers, such as `4d6kh3`."""

    count: int
    sides: int
    reroll: Comparison | None = None
    once: bool = False
    """A rerolled die stands, whatever it shows."""
    explode: Comparison | None = None
    compound: bool = False
    """An explosion adds to the die that exploded, instead of being a die of its own."""
    keep: Keep | None = None
    success: Comparison | None = None
    least: int | None = None
    """A die that shows less counts as this."""
    most: int | None = None
    special: Literal["", "fate", "d66"] = ""
    """Six-sided dice that are read in their own way, and have no modifiers."""

    @lazy
    def is_plain(self) -> bool:
        """Whether the faces are simply added up."""
        return self == Dice(self.count, self.sides)

    @lazy
    def only_aces(self) -> bool:
        """Whether the top face is thrown again and added, and nothing else happens to a die."""
        aces = Comparison("=", self.sides)
        return self == Dice(self.count, self.sides, explode=aces, compound=True, keep=self.keep)

    def rerolls(self, face: int) -> bool:
        """Whether this face is discarded and thrown again."""
        return self.reroll is not None and self.reroll.holds(face)

    def explodes(self, face: int) -> bool:
        """Whether this face earns a further throw."""
        return self.explode is not None and self.explode.holds(face)

    def score(self, value: int) -> int:
        """What a die adds to the total: its value, or 1 or 0 where successes are counted."""
        if self.least is not None:
            value = max(value, self.least)
        if self.most is not None:
            value = min(value, self.most)
        if self.success:
            return int(self.success.holds(value))
        return value


@immutable
class Operation:
    """Two expressions with a sign between them. A comparison gives 1 or 0."""

    sign: str
    left: "Expression"
    right: "Expression"


Expression = int | Dice | Operation

_Group = list[int]
"""The faces that add up to one die, as indexes into all the faces thrown."""


def throw(expression: Expression, source: Source) -> tuple[int, Iterable[Die]]:
    """The total, and every die that was thrown for it."""
    if isinstance(expression, Dice):
        return _throw_dice(expression, source)
    if isinstance(expression, int):
        return expression, []
    first, first_dice = throw(expression.left, source)
    second, second_dice = throw(expression.right, source)
    return OPERATIONS[expression.sign](first, second), chain(first_dice, second_dice)


def _throw_plain(dice: Dice, source: Source) -> tuple[int, Iterable[Die]]:
    total = 0
    shown = []
    for _ in range(dice.count):
        face = source.face(dice.sides)
        total += face
        shown.append(Die(dice.sides, face))
    return total, shown


def _throw_aces(dice: Dice, source: Source) -> tuple[int, Iterable[Die]]:
    totals = ace_totals(source, dice.count, dice.sides)
    if not dice.keep:
        return sum(totals), AcedDice(totals, dice.sides)
    kept = dice.keep.of(dice.count)
    dropped = sorted(range(dice.count), key=totals.__getitem__)
    del dropped[kept]
    return sum(sorted(totals)[kept]), AcedDice(totals, dice.sides, dropped=dropped)


def _throw_dice(dice: Dice, source: Source) -> tuple[int, Iterable[Die]]:
    if dice.is_plain:
        return _throw_plain(dice, source)
    if dice.only_aces:
        return _throw_aces(dice, source)
    if dice.special == "fate":
        fates = [Die(6, source.fate()) for _ in range(dice.count)]
        return sum(die.face for die in fates), fates
    if dice.special == "d66":
        digits = [Die(6, source.face(6)) for _ in range(2 * dice.count)]
        tens = sum(die.face for die in digits[::2])
        units = sum(die.face for die in digits[1::2])
        return 10 * tens + units, digits
    faces, groups = _throw_rounds(dice, source)
    total = 0
    scores = {}
    for value, group in _kept_groups(dice, faces, groups):
        score = dice.score(value)
        total += score
        for index in group:
            scores[index] = score
    shown = []
    for index in _order_shown(dice, faces, groups):
        die = Die(
            dice.sides,
            faces[index],
            counts=dice.success is not None and scores.get(index) == 1,
            dropped=index not in scores,
            again=index >= dice.count,
        )
        shown.append(die)
    return total, shown


def _throw_rounds(dice: Dice, source: Source) -> tuple[list[int], list[_Group]]:
    """Every face in the order thrown, and a group for each die that may count."""
    faces: list[int] = []
    groups: list[_Group] = [[] for _ in range(dice.count)]
    waiting = [(group, False) for group in groups]
    for group, rerolled in waiting:
        face = source.face(dice.sides, again=len(faces) >= dice.count)
        faces.append(face)
        if dice.rerolls(face) and not (dice.once and rerolled):
            waiting.append((group, True))
            continue
        group.append(len(faces) - 1)
        if not dice.explodes(face):
            continue
        if dice.compound:
            waiting.append((group, False))
        else:
            extra_die: _Group = []
            groups.append(extra_die)
            waiting.append((extra_die, False))
    return faces, groups


def _kept_groups(dice: Dice, faces: list[int], groups: list[_Group]) -> list[tuple[int, _Group]]:
    """The dice that are not dropped, each with its value."""
    valued = []
    for group in groups:
        value = sum(map(faces.__getitem__, group))
        valued.append((value, group))
    if dice.keep is None:
        return valued
    valued.sort()
    return valued[dice.keep.of(len(valued))]


def _order_shown(dice: Dice, faces: list[int], groups: list[_Group]) -> Iterable[int]:
    """As thrown, except that a compounded face stands beside the die that it adds to."""
    thrown = range(len(faces))
    if not dice.compound or len(faces) == dice.count:
        return thrown
    grouped = list(chain.from_iterable(groups))
    rerolled = sorted(set(thrown) - set(grouped))
    return rerolled + grouped


def dice_in(expression: Expression) -> list[Dice]:
    """All the dice of an expression, from left to right."""
    if isinstance(expression, Operation):
        return dice_in(expression.left) + dice_in(expression.right)
    if isinstance(expression, Dice):
        return [expression]
    return []
