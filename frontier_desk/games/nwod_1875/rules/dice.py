"""A pool of ten-sided dice."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from frontier_desk.tabletop.dice.sources import Source
from frontier_desk.tabletop.dice.spread import Spread, chain, folded_tail, gathered, repeat
from frontier_desk.tabletop.dice.throws import Die, Landing, Throw
from frontier_desk.tabletop.fields import whole_number
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Text, joined, say, say_count, squeezed

NEVER_AGAIN = 11
MOST_DICE = 100

OUTCOMES: dict[str, Text] = {
    "dramatic-failure": say("Dramatic failure"),
    "failure": say("Failure"),
    "success": say("Success"),
    "exceptional-success": say("Exceptional success"),
}
SUCCEEDING = ("success", "exceptional-success")


class Successes(NamedTuple):
    number: int
    dramatic: bool = False

    @property
    def word(self) -> str:
        if self.number:
            return "exceptional-success" if self.number >= 5 else "success"
        return "dramatic-failure" if self.dramatic else "failure"

    @property
    def headline(self) -> Text:
        if self.number >= 5:
            return say_count(
                "Exceptional: {count} success", "Exceptional: {count} successes", self.number
            )
        if self.number:
            return say_count("{count} success", "{count} successes", self.number)
        return OUTCOMES[self.word]


@dataclass(frozen=True)
class Pool(Throw[Successes]):
    """No dice, or fewer, is a chance die."""

    dice: int
    again: int = 10
    rote: bool = False

    result_name = say("Successes")

    @property
    def is_chance(self) -> bool:
        return self.dice <= 0

    @property
    def _count(self) -> int:
        return max(1, min(self.dice, MOST_DICE))

    @property
    def _target(self) -> int:
        return 10 if self.is_chance else 8

    @property
    def _again(self) -> int:
        return max(self.again, self._target)

    @property
    def manner(self) -> Text:
        again = say("{face}-again", face=self._again) if self._again <= 10 else say("no rerolls")
        return joined([again, say("rote") if self.rote else ""], ", ")

    @property
    def name(self) -> Text:
        dice = say("A chance die") if self.is_chance else f"{self._count}d10"
        return joined([dice, self.manner], ", ")

    def roll(self, source: Source) -> Landing[Successes]:
        first = [source.face(10) for _ in range(self._count)]
        dramatic = self.is_chance and first == [1]
        rote = self.rote and not dramatic
        faces = list(first)
        for place, face in enumerate(faces):
            second_try = rote and place < len(first) and face < self._target
            if second_try or face >= self._again:
                faces.append(source.face(10))
        dice = tuple(
            Die(10, face, counts=face >= self._target, again=place >= len(first))
            for place, face in enumerate(faces)
        )
        return Landing(Successes(sum(die.counts for die in dice), dramatic), dice)

    def spread(self) -> Spread:
        """The chance of each number of successes."""
        miss, again = (self._target - 1) / 10, (11 - self._again) / 10
        stops = (self._again - self._target) / 10
        one = finish(chain(gathered([(0, miss), (1, stops)]), gathered([(1, again)])))
        if self.rote:
            tried_again = miss - 0.1 if self.is_chance else miss
            second = [(count, tried_again * chance) for count, chance in one.items()]
            one = gathered([*one.items(), (0, -tried_again), *second])
        return folded_tail(finish(repeat(folded_tail(one, 1e-13), self._count)), 1e-11)

    def chances(self) -> Mapping[Successes, float]:
        chances = {Successes(count): chance for count, chance in self.spread().items()}
        if self.is_chance:
            chances[Successes(0)] -= 0.1
            chances[Successes(0, dramatic=True)] = 0.1
        return chances

    def announced(self, typed: str) -> Successes:
        if self.is_chance and squeezed(typed).startswith("dramatic"):
            return Successes(0, dramatic=True)
        return Successes(whole_number(typed, say("Successes"), 0, 99))
