"""The game's throws. Their readings are as coarse as the rules allow, to keep the odds exact."""

from collections.abc import Mapping
from dataclasses import field
from itertools import product
from math import comb
from typing import Literal, NamedTuple

from frontier_desk.tabletop.dice.sources import Source
from frontier_desk.tabletop.dice.spread import gathered
from frontier_desk.tabletop.dice.throws import Die, Landing, Throw
from frontier_desk.tabletop.fields import whole_number
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, say

SIX = 6
_FACES = range(1, SIX + 1)

Shortfalls = tuple[int, ...]
"""What Fame must add to the best die that failed: several guesses, if nobody gave its face."""


def _binomial(count: int, chance: float) -> list[tuple[int, float]]:
    return [
        (found, comb(count, found) * chance**found * (1 - chance) ** (count - found))
        for found in range(count + 1)
    ]


def _two_counts(typed: str) -> tuple[str, str]:
    """Written as 1/2, since two numbers with a space between them are two faces."""
    first, _, second = typed.partition("/")
    return first, second or "0"


class Reach(Throw[int], frozen=True):
    """One die, or the sum of two. Anything that reaches `needed` reads as `needed`."""

    needed: int
    count: Literal[1, 2] = 1

    result_name = say("Total")

    @property
    def name(self) -> Text:
        return say("{count}d6 for {needed}+", count=self.count, needed=self.needed)

    @property
    def is_one_die(self) -> bool:
        return self.count == 1

    def roll(self, source: Source) -> Landing[int]:
        first = source.face(SIX)
        if self.count == 1:
            return Landing(min(first, self.needed), (Die(SIX, first, first >= self.needed),))
        second = source.face(SIX)
        reaches = first + second >= self.needed
        dice = (Die(SIX, first, reaches), Die(SIX, second, reaches))
        return Landing(min(first + second, self.needed), dice)

    def chances(self) -> Mapping[int, float]:
        totals = [sum(faces) for faces in product(_FACES, repeat=self.count)]
        return gathered((min(total, self.needed), 1 / len(totals)) for total in totals)

    def announced(self, typed: str) -> int:
        return min(whole_number(typed, say("Total"), self.count, self.count * SIX), self.needed)


@immutable
class Passed:
    """The reading of a `Pool`."""

    dice: int
    sixes: int = 0
    shortfalls: Shortfalls = field(default=(), compare=False)
    """The odds do not look at these."""


class Pool(Throw[Passed], frozen=True):
    """How many dice reach `needed`, and with `watch_sixes` how many of those are sixes."""

    count: int
    needed: int
    watch_sixes: bool = False

    result_name = say("Dice that made it")

    @property
    def name(self) -> Text:
        pool = say("{count}d6, each for {needed}+", count=self.count, needed=self.needed)
        if self.watch_sixes:
            return say("{pool}. After a count, add how many were sixes, as in 2/1", pool=pool)
        return pool

    @property
    def is_one_die(self) -> bool:
        return self.count == 1

    def roll(self, source: Source) -> Landing[Passed]:
        dice = []
        passed = 0
        sixes = 0
        best_miss = 0
        for _ in range(self.count):
            face = source.face(SIX)
            dice.append(Die(SIX, face, face >= self.needed))
            if face < self.needed:
                best_miss = max(best_miss, face)
            else:
                passed += 1
                sixes += self.watch_sixes and face == SIX
        shortfalls = (self.needed - best_miss,) if best_miss else ()
        return Landing(Passed(passed, sixes, shortfalls), tuple(dice))

    def chances(self) -> Mapping[Passed, float]:
        faces = sum(face >= self.needed for face in _FACES)
        six = 1 / faces if faces and self.watch_sixes else 0.0
        return gathered(
            (Passed(passed, sixes), chance * share)
            for passed, chance in _binomial(self.count, faces / SIX)
            for sixes, share in _binomial(passed, six)
        )

    def announced(self, typed: str) -> Passed:
        first = typed
        second = "0"
        if self.watch_sixes:
            first, second = _two_counts(typed)
        passed = whole_number(first, say("Dice that made it"), 0, self.count)
        sixes = whole_number(second, say("The number of sixes"), 0, passed)
        gaps = tuple(range(1, self.needed)) if passed < self.count else ()
        return Passed(passed, sixes, gaps)


class Sprayed(NamedTuple):
    """The reading of a `Burst`."""

    hits: int
    jammed: bool


class Burst(Throw[Sprayed], frozen=True):
    """Autofire: sixes hit, and the gun jams if there are more ones than sixes."""

    count: int

    result_name = say("Sixes/ones, such as 1/2")

    @property
    def name(self) -> Text:
        return say("{count}d6, each for {needed}+", count=self.count, needed=SIX)

    @property
    def is_one_die(self) -> bool:
        return self.count == 1

    def roll(self, source: Source) -> Landing[Sprayed]:
        faces = [source.face(SIX) for _ in range(self.count)]
        dice = tuple(Die(SIX, face, counts=face == SIX) for face in faces)
        return Landing(Sprayed(faces.count(SIX), faces.count(1) > faces.count(SIX)), dice)

    def chances(self) -> Mapping[Sprayed, float]:
        return gathered(
            (Sprayed(sixes, ones > sixes), chance * share)
            for sixes, chance in _binomial(self.count, 1 / SIX)
            for ones, share in _binomial(self.count - sixes, 1 / (SIX - 1))
        )

    def announced(self, typed: str) -> Sprayed:
        first, second = _two_counts(typed)
        sixes = whole_number(first, say("The number of sixes"), 0, self.count)
        ones = whole_number(second, say("The number of ones"), 0, self.count - sixes)
        return Sprayed(sixes, ones > sixes)


class Best(Throw[int], frozen=True):
    """The highest of some dice. With `ones_again`, each 1 is thrown once more."""

    count: int
    ones_again: bool = False

    result_name = say("Highest die")

    @property
    def name(self) -> Text:
        if self.ones_again:
            return say("{count}d6, ones thrown again", count=self.count)
        return f"{self.count}d6"

    def roll(self, source: Source) -> Landing[int]:
        first = [source.face(SIX) for _ in range(self.count)]
        again = [source.face(SIX) for _ in range(first.count(1) * self.ones_again)]
        best = max(first + again)
        dice = [Die(SIX, face, face == best, dropped=bool(again) and face == 1) for face in first]
        dice += [Die(SIX, face, face == best, again=True) for face in again]
        return Landing(best, tuple(dice))

    def chances(self) -> Mapping[int, float]:
        return {face: self._at_most(face) - self._at_most(face - 1) for face in _FACES}

    def _at_most(self, face: int) -> float:
        one_die = face / SIX
        if self.ones_again and face:
            one_die = (face - 1) / SIX + one_die / SIX
        return one_die**self.count

    def announced(self, typed: str) -> int:
        return whole_number(typed, say("Highest die"), 1, SIX)
