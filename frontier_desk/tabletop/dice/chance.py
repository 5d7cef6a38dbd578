"""What a procedure throws with."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from random import Random
from typing import Any, Protocol

from frontier_desk.tabletop.dice.cards import Card
from frontier_desk.tabletop.dice.sources import RandomSource, Source, TypedSource
from frontier_desk.tabletop.dice.throws import Die, Landing, R, Throw
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, joined
from frontier_desk.tabletop.stored import Stored


class Chance(Protocol):
    """Gives a rule the reading of each throw: rolled, typed in, or tried in turn for the odds."""

    def throw(self, throw: Throw[R], purpose: Text = "", *, aside: bool = False) -> R:
        """`aside` marks a throw that changes neither the outcome nor the charted value."""


_NOTHING_THROWN = Landing(False)


class _Diceless(Throw[bool], frozen=True):
    """Takes no dice. It is false whenever it is rolled, and certain in the odds."""

    needs_dice = False

    @property
    def name(self) -> Text:
        return ""

    def roll(self, source: Source) -> Landing[bool]:
        return _NOTHING_THROWN

    def chances(self) -> Mapping[bool, float]:
        return {True: 1.0}


class _HandOver(_Diceless, frozen=True):
    thrower: str


_hand_over = lru_cache(maxsize=64)(_HandOver)
_DICELESS = _Diceless()


def thrown_by(chance: Chance, character_id: str) -> None:
    """Says whose the next throws are, so that a table with real dice asks only its players.

    Until it is called they belong to whoever makes the roll. An empty id is the GM.
    """
    chance.throw(_hand_over(character_id), aside=True)


def only_odds_wanted(chance: Chance) -> bool:
    """Whether a rule may take a short cut that gives each outcome the same chance.

    The question is itself a throw, so every `Chance` that rolls dice plays the real rule.
    """
    return chance.throw(_DICELESS)


@immutable
class Labelled:
    """Puts a name before the purpose of each throw, where one roll is about several people."""

    chance: Chance
    name: Text

    def throw(self, throw: Throw[R], purpose: Text = "", *, aside: bool = False) -> R:
        return self.chance.throw(throw, joined([self.name, purpose], ": "), aside=aside)


class Thrown(Stored, frozen=True):
    """One throw as the log shows it."""

    purpose: Text = ""
    dice: tuple[Die, ...] = ()
    cards: tuple[Card, ...] = ()
    announced: str = ""


class Unlogged:
    """Throws from a source, where nobody will look at the dice."""

    def __init__(self, source: Source) -> None:
        self._source = source

    def throw(self, throw: Throw[R], purpose: Text = "", *, aside: bool = False) -> R:
        return throw.roll(self._source).reading


class Rolling:
    """Throws from a source, and remembers what fell."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.thrown: list[Thrown] = []

    def throw(self, throw: Throw[R], purpose: Text = "", *, aside: bool = False) -> R:
        """Rolls it, and adds it to `thrown`."""
        return self._roll(throw, purpose, self.source)

    def _roll(self, throw: Throw[R], purpose: Text, source: Source) -> R:
        landing = throw.roll(source)
        if throw.needs_dice:
            self.thrown.append(Thrown(purpose, tuple(landing.dice), landing.cards))
        return landing.reading


@immutable
class Answer:
    """What a person typed for one throw. With nothing typed, the program rolls it."""

    faces: str = ""
    result: str = ""


class Unanswered(Exception):
    """Stops a procedure at the throw that a person has to make next."""

    def __init__(self, throw: Throw[Any], purpose: Text, thrower: str) -> None:
        self.throw = throw
        self.purpose = purpose
        self.thrower = thrower


IsReal = Callable[[Throw[Any], str], bool]
"""Whether a person makes this throw, given the id of the character whose it is."""


def all_real(throw: Throw[Any], thrower: str) -> bool:
    """Every die is thrown and every card is drawn at the table."""
    return True


class Asking(Rolling):
    """Real dice: each throw takes the next answer, and the first without one is `Unanswered`.

    The procedure is run again after each answer, so the program's own throws come from `seed`.
    """

    def __init__(
        self,
        answers: Iterable[Answer],
        *,
        seed: int = 0,
        is_real: IsReal = all_real,
        thrower: str = "",
    ) -> None:
        super().__init__(RandomSource(Random(seed)))
        self._answers = deque(answers)
        self._is_real = is_real
        self._thrower = thrower

    def throw(self, throw: Throw[R], purpose: Text = "", *, aside: bool = False) -> R:
        """Reads the next answer: a result, faces or cards."""
        if isinstance(throw, _HandOver):
            self._thrower = throw.thrower
        if not throw.needs_dice or not self._is_real(throw, self._thrower):
            return super().throw(throw, purpose)
        if not self._answers:
            raise Unanswered(throw, purpose, self._thrower)
        answer = self._answers.popleft()
        if answer.result:
            self.thrown.append(Thrown(purpose, announced=answer.result))
            return throw.announced(answer.result)
        if not answer.faces:
            return super().throw(throw, purpose)
        if throw.of_cards:
            typed = TypedSource(dice=None, cards=answer.faces, otherwise=self.source)
        else:
            typed = TypedSource(dice=answer.faces, cards=None, otherwise=self.source)
        reading = self._roll(throw, purpose, typed)
        typed.check_used_up()
        return reading
