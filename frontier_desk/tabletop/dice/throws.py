"""Whole throws. Each can be rolled, typed in as faces or as a result, or asked for its odds."""

from abc import abstractmethod
from collections.abc import Container, Iterable, Iterator, Mapping
from math import comb
from typing import ClassVar, Generic, TypeVar

from frontier_desk.tabletop.dice.cards import DECK, Card
from frontier_desk.tabletop.dice.sources import Source
from frontier_desk.tabletop.dice.spread import NEGLIGIBLE, gathered
from frontier_desk.tabletop.fields import whole_number
from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.messages import Message, Refusal, Text, say, say_count, squeezed
from frontier_desk.tabletop.stored import Stored

R = TypeVar("R")


class Die(Stored, frozen=True, gc=False):
    """A die as it lies on the table."""

    sides: int
    face: int
    counts: bool = False
    """Picked out: a success, or the highest."""
    dropped: bool = False
    again: bool = False
    """Thrown because of an earlier die."""


class Landing(Frozen, Generic[R], frozen=True):
    """How a throw came out: what the rules read, and the dice or cards that the log shows."""

    reading: R
    dice: Iterable[Die] = ()
    cards: tuple[Card, ...] = ()


class Throw(Frozen, Generic[R], frozen=True):
    """A handful of dice or cards. Its readings are hashable."""

    of_cards: ClassVar[bool] = False
    needs_dice: ClassVar[bool] = True
    """If not, nobody is asked to throw it, and the log leaves it out."""
    result_name: ClassVar[Message | None] = None
    """What a player calls out instead of the faces, if anything."""

    @property
    @abstractmethod
    def name(self) -> Text:
        """What to pick up and throw."""

    @abstractmethod
    def roll(self, source: Source) -> Landing[R]:
        """Takes faces or cards from the source, and reads them."""

    @abstractmethod
    def chances(self) -> Mapping[R, float] | None:
        """The chance of each reading, or None if there are too many to list."""

    @property
    def estimated(self) -> bool:
        """Whether `chances` is only an estimate."""
        return False

    @property
    def is_one_die(self) -> bool:
        """Whether a single typed number is its face, and not the called result."""
        return False

    @property
    def other_call(self) -> Text:
        """How to call out a result that is no number, if there is one."""
        return ""

    def announced(self, typed: str) -> R:
        """The reading for a result that a player called out instead of the faces."""
        raise Refusal(say("This throw needs its dice or cards one by one."))


def ace_totals(source: Source, count: int, sides: int) -> list[int]:
    """Each die's total. All are thrown once, then the aces again, round by round."""
    totals = []
    aces = []
    for place in range(count):
        face = source.face(sides)
        totals.append(face)
        if face == sides:
            aces.append(place)
    for place in aces:
        face = source.face(sides, again=True)
        totals[place] += face
        if face == sides:
            aces.append(place)
    return totals


class AcedDice(Frozen, frozen=True):
    """The faces behind `ace_totals`, for the log. They are made only if someone looks."""

    totals: list[int]
    sides: int
    picks_best: bool = False
    dropped: Container[int] = ()
    """The places of those that do not count."""

    def __iter__(self) -> Iterator[Die]:
        best = self.totals.index(max(self.totals)) if self.picks_best else None
        for place, total in enumerate(self.totals):
            aces, last = divmod(total, self.sides)
            for throw, face in enumerate([self.sides] * aces + [last]):
                yield Die(self.sides, face, place == best, place in self.dropped, again=throw > 0)


class Aced(Frozen, frozen=True):
    """The reading of `Aces`: the highest die's total, and whether the throw went bust."""

    best: int
    bust: bool


class Aces(Throw[Aced], frozen=True):
    """The highest of dice that are thrown again and added on their top face.

    With `busts`, a strict majority of ones on the first throw is a bust.
    """

    count: int
    sides: int
    busts: bool = False

    result_name = say("Highest die")

    @property
    def name(self) -> Text:
        return say("{count}d{sides}, aces thrown again", count=self.count, sides=self.sides)

    def roll(self, source: Source) -> Landing[Aced]:
        totals = ace_totals(source, self.count, self.sides)
        aced = Aced(max(totals), self._is_bust(totals.count(1)))
        return Landing(aced, AcedDice(totals, self.sides, picks_best=True))

    def _is_bust(self, ones: int) -> bool:
        return self.busts and ones * 2 > self.count

    def chances(self) -> Mapping[Aced, float]:
        """Follows the aces until a higher total has next to no chance."""
        found = []
        best = 1
        below = [0.0] * (self.count + 1)
        while 1 - self._at_most(best - 1) > NEGLIGIBLE * 1000:
            up_to = self._by_ones(best)
            for ones, chance in enumerate(up_to):
                found.append((Aced(best, self._is_bust(ones)), chance - below[ones]))
            below = up_to
            best += 1
        return gathered(found)

    def _at_most(self, total: int) -> float:
        """The chance that one die, with its aces, comes to no more than `total`."""
        aces, rest = divmod(total, self.sides)
        return 1 - (1 - rest / self.sides) / float(self.sides) ** aces

    def _by_ones(self, at_most: int) -> list[float]:
        """The chance of each number of ones, with no die over `at_most`."""
        other = 0.0
        if at_most > 1:
            other = self._at_most(at_most) - 1 / self.sides
        return [
            comb(self.count, ones) * other ** (self.count - ones) / float(self.sides) ** ones
            for ones in range(self.count + 1)
        ]

    @property
    def other_call(self) -> Text:
        return say("For a bust, type “{word}”.", word="bust") if self.busts else ""

    def announced(self, typed: str) -> Aced:
        """Takes the highest die's total, or the word "bust"."""
        if self.busts and squeezed(typed) == "bust":
            return Aced(1, True)
        return Aced(whole_number(typed, say("Highest die"), 1, 999), False)


class Deal(Throw[tuple[Card, ...]], frozen=True):
    """Cards off a shuffled deck, in the order dealt."""

    count: int
    deck: tuple[Card, ...] = DECK

    of_cards = True

    @property
    def name(self) -> Text:
        return say_count("{count} card", "{count} cards", self.count)

    def roll(self, source: Source) -> Landing[tuple[Card, ...]]:
        """Deals fewer cards if the deck runs out."""
        deck = list(self.deck)
        cards = []
        for _ in range(min(self.count, len(deck))):
            card = source.card(deck)
            deck.remove(card)
            cards.append(card)
        dealt = tuple(cards)
        return Landing(dealt, cards=dealt)

    def chances(self) -> Mapping[tuple[Card, ...], float] | None:
        """Listed only for a single card."""
        if self.count != 1:
            return None
        return {(card,): 1 / len(self.deck) for card in self.deck}
