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


def ace_chains(source: Source, count: int, sides: int) -> list[list[int]]:
    """The faces of each die. All are thrown once, then the aces again, round by round."""
    chains = []
    aces = []
    for _ in range(count):
        chain = [source.face(sides)]
        chains.append(chain)
        if chain[0] == sides:
            aces.append(chain)
    for chain in aces:
        chain.append(source.face(sides, again=True))
        if chain[-1] == sides:
            aces.append(chain)
    return chains


class AcedDice(Frozen, frozen=True):
    """Chains of aces as the log shows them. They are made only if someone looks."""

    chains: list[list[int]]
    sides: int
    best: int | None = None
    """The place of the chain that is picked out."""
    dropped: Container[int] = ()
    """The places of those that do not count."""

    def __iter__(self) -> Iterator[Die]:
        for place, chain in enumerate(self.chains):
            counts = place == self.best
            for throw, face in enumerate(chain):
                yield Die(self.sides, face, counts, place in self.dropped, again=throw > 0)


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
        chains = ace_chains(source, self.count, self.sides)
        totals = list(map(sum, chains))
        best = max(totals)
        aced = Aced(best, self._is_bust(totals.count(1)))
        return Landing(aced, AcedDice(chains, self.sides, totals.index(best)))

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
