"""Where faces and cards come from: a generator, or what a person really threw."""

import re
from collections import deque
from collections.abc import Sequence
from random import Random
from typing import NamedTuple, Protocol

from frontier_desk.tabletop.dice.cards import Card, card_name, read_card
from frontier_desk.tabletop.fields import whole_number
from frontier_desk.tabletop.messages import Refusal, say

_HIGHEST_ACE = 1000
_FATE_FACES = {"+": 1, "+1": 1, "1": 1, "0": 0, "-": -1, "-1": -1}


class Source(Protocol):
    """Gives single faces and cards to a `Throw`."""

    def face(self, sides: int, *, again: bool = False) -> int:
        """The face of one die, from 1 to `sides`. `again` marks one that an earlier die earned."""

    def fate(self) -> int:
        """The face of one Fate die: −1, 0 or 1."""

    def card(self, deck: Sequence[Card]) -> Card:
        """One of the cards that are left in the deck."""


class RandomSource:
    """Fair dice and a shuffled deck, from a generator that can be seeded."""

    def __init__(self, random: Random) -> None:
        self._random = random

    def face(self, sides: int, *, again: bool = False) -> int:
        """The same as `randrange` gives, in a third of the time."""
        bits = sides.bit_length()
        while (drawn := self._random.getrandbits(bits)) >= sides:
            pass
        return drawn + 1

    def fate(self) -> int:
        return self._random.randrange(3) - 1

    def card(self, deck: Sequence[Card]) -> Card:
        return deck[self.face(len(deck)) - 1]


class _Rest(NamedTuple):
    """What is left of a die that was typed together with its aces."""

    left: str
    typed: str
    sides: int


class TypedSource:
    """Faces and cards in the order thrown. Whichever was not typed comes from `otherwise`."""

    def __init__(self, dice: str | None, cards: str | None, otherwise: Source) -> None:
        self._faces = _items(dice)
        self._cards = _items(cards)
        self._otherwise = otherwise
        self._rests: deque[_Rest] = deque()

    def face(self, sides: int, *, again: bool = False) -> int:
        """The next typed face. Refuses if there is none, or if this die cannot show it.

        An ace may be typed with what followed it, as `13` or `10+3` for a d10.
        """
        if self._faces is None:
            return self._otherwise.face(sides)
        if again and self._rests:
            rest = self._rests.popleft()
            return self._first_face(rest.left, rest.typed, sides)
        if not self._faces:
            raise Refusal(say("Too few dice: another d{sides} is needed.", sides=sides))
        typed = self._faces.popleft()
        return self._first_face(typed, typed, sides)

    def fate(self) -> int:
        """Typed as `+`, `-` and `0`, or as numbers."""
        if self._faces is None:
            return self._otherwise.fate()
        if not self._faces:
            raise Refusal(say("Too few dice: another d{sides} is needed.", sides="F"))
        # A plus joins its neighbours, as it does for an ace.
        typed, *later = re.findall(r"[-+]1|[-+]|[^-+]+", self._faces.popleft().replace("−", "-"))
        self._faces.extendleft(reversed(later))
        if typed not in _FATE_FACES:
            raise Refusal(say("A Fate die shows +, − or 0, not “{typed}”.", typed=typed[:40]))
        return _FATE_FACES[typed]

    def _first_face(self, chain: str, typed: str, sides: int) -> int:
        first, *later = chain.split("+")
        if first.isdecimal() and sides < int(first[:4]) < _HIGHEST_ACE:
            later.insert(0, str(int(first) - sides))
            first = str(sides)
        if later:
            self._rests.append(_Rest("+".join(later), typed, sides))
        return _read_face(first, sides)

    def card(self, deck: Sequence[Card]) -> Card:
        """The next typed card. Refuses if there is none, or if it is not in the deck."""
        if self._cards is None:
            return self._otherwise.card(deck)
        if not self._cards:
            raise Refusal(say("Too few cards: another is needed."))
        card = read_card(self._cards.popleft())
        if card not in deck:
            raise Refusal(say("The {card} is not in the deck now.", card=card_name(card)))
        return card

    def check_used_up(self) -> None:
        """Refuses if more faces or cards were typed than were thrown."""
        for rest in self._rests:
            _read_face(rest.typed, rest.sides)
        if self._faces:
            raise Refusal(say("Too many dice: {left} left over.", left=tuple(self._faces)[:9]))
        if self._cards:
            raise Refusal(say("Too many cards: {left} left over.", left=tuple(self._cards)[:9]))


def _read_face(typed: str, sides: int) -> int:
    if sides == 100 and typed == "00":  # As a pair of percentile dice shows it.
        return sides
    return whole_number(typed, say("A d{sides}", sides=sides), 1, sides)


def _items(typed: str | None) -> deque[str] | None:
    if typed is None:
        return None
    return deque(re.findall(r"[^\s,;]+", re.sub(r"\s*\+\s*", "+", typed)))
