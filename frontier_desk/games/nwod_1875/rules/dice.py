"""A pool of ten-sided dice."""

from collections.abc import Mapping
from typing import NamedTuple

from frontier_desk.tabletop.dice.sources import Source
from frontier_desk.tabletop.dice.spread import Spread, chain, folded_tail, gathered, repeat
from frontier_desk.tabletop.dice.throws import Die, Landing, Throw
from frontier_desk.tabletop.fields import whole_number
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Text, joined, say, say_count, squeezed

SUCCESS = 8
NEVER_AGAIN = 11
MOST_DICE = 100
EXCEPTIONAL = 5

OUTCOMES: dict[str, Text] = {
    "dramatic-failure": say("Dramatic failure"),
    "failure": say("Failure"),
    "success": say("Success"),
    "exceptional-success": say("Exceptional success"),
}
SUCCEEDING = ("success", "exceptional-success")


class Successes(NamedTuple):
    """What a pool came to. Only a chance die can fail dramatically."""

    number: int
    dramatic: bool = False

    @property
    def word(self) -> str:
        """Its key in `OUTCOMES`."""
        if self.number >= EXCEPTIONAL:
            return "exceptional-success"
        if self.number:
            return "success"
        if self.dramatic:
            return "dramatic-failure"
        return "failure"

    @property
    def headline(self) -> Text:
        """The result as a player calls it out."""
        if self.number >= EXCEPTIONAL:
            return say_count(
                "Exceptional: {count} success", "Exceptional: {count} successes", self.number
            )
        if self.number:
            return say_count("{count} success", "{count} successes", self.number)
        return OUTCOMES[self.word]


class Pool(Throw[Successes], frozen=True):
    """Each 8 or more is a success, and a face of `again` or more earns another die."""

    dice: int
    again: int = 10
    rote: bool = False
    """Each failed die is thrown once more."""
    succeeds_on: int = SUCCESS
    """Higher under a curse."""

    result_name = say("Successes")

    @property
    def is_chance(self) -> bool:
        """A pool of no dice, or fewer, is one die that succeeds only on a 10."""
        return self.dice <= 0

    @property
    def is_one_die(self) -> bool:
        return self.dice <= 1

    @property
    def _count(self) -> int:
        return max(1, min(self.dice, MOST_DICE))

    @property
    def _target(self) -> int:
        return 10 if self.is_chance else self.succeeds_on

    @property
    def _again(self) -> int:
        return max(self.again, self._target)

    @property
    def manner(self) -> Text:
        """Which dice are thrown again, such as "9-again, rote"."""
        words = [say("{face}-again", face=self._again)]
        if self._again >= NEVER_AGAIN:
            words = [say("no rerolls")]
        if self.rote:
            words.append(say("rote"))
        if self.succeeds_on > SUCCESS and not self.is_chance:
            words.append(say("succeeding on {face}", face=self.succeeds_on))
        return joined(words, ", ")

    @property
    def name(self) -> Text:
        """What to pick up and throw."""
        dice = say("A chance die") if self.is_chance else f"{self._count}d10"
        return joined([dice, self.manner], ", ")

    def roll(self, source: Source) -> Landing[Successes]:
        """Throws the whole pool first, and then the dice that it earns."""
        count = self._count
        target = self._target
        again = self._again
        faces = [source.face(10) for _ in range(count)]
        dramatic = self.is_chance and faces == [1]
        dice = []
        successes = 0
        for place, face in enumerate(faces):
            earned = place >= count
            succeeds = face >= target
            second_try = self.rote and not (earned or succeeds or dramatic)
            if second_try or face >= again:
                faces.append(source.face(10, again=True))
            successes += succeeds
            dice.append(Die(10, face, counts=succeeds, again=earned))
        return Landing(Successes(successes, dramatic), tuple(dice))

    def spread(self) -> Spread:
        """The chance of each number of successes."""
        misses = (self._target - 1) / 10
        stops = (self._again - self._target) / 10
        goes_on = (NEVER_AGAIN - self._again) / 10
        one_die = finish(chain(gathered([(0, misses), (1, stops)]), gathered([(1, goes_on)])))
        if self.rote:
            retried = misses - 0.1 if self.is_chance else misses
            second_try = [(count, retried * chance) for count, chance in one_die.items()]
            one_die = gathered([*one_die.items(), (0, -retried), *second_try])
        all_dice = finish(repeat(folded_tail(one_die, 1e-13), self._count))
        return folded_tail(all_dice, 1e-11)

    def chances(self) -> Mapping[Successes, float]:
        """The spread, with a chance die's 1 set apart from its other failures."""
        chances = {Successes(count): chance for count, chance in self.spread().items()}
        if self.is_chance:
            chances[Successes(0)] -= 0.1
            chances[Successes(0, dramatic=True)] = 0.1
        return chances

    def announced(self, typed: str) -> Successes:
        """Reads a number of successes, or "dramatic" for a chance die."""
        if self.is_chance and squeezed(typed).startswith("dramatic"):
            return Successes(0, dramatic=True)
        return Successes(whole_number(typed, say("Successes"), 0, 99))


def average_successes(dice: int, again: int) -> float:
    """What a pool that is not rote yields in the long run."""
    if dice <= 0:
        return 1 / 9
    return 3 * dice / (again - 1)
