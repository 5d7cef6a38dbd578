"""Where faces and cards come from: a generator, or what a person really threw."""

import re
from collections import deque
from collections.abc import Sequence
from random import Random
from typing import Protocol

from frontier_desk.tabletop.dice.cards import Card, card_name, read_card
from frontier_desk.tabletop.fields import whole_number
from frontier_desk.tabletop.messages import Refusal, say


class Source(Protocol):
    """Gives single faces and cards to a `Throw`."""

    def face(self, sides: int) -> int:
        """The face of one die, from 1 to `sides`."""

    def card(self, deck: Sequence[Card]) -> Card:
        """One of the cards that are left in the deck."""


class RandomSource:
    """Fair dice and a shuffled deck, from a generator that can be seeded."""

    def __init__(self, random: Random) -> None:
        self._random = random

    def face(self, sides: int) -> int:
        return self._random.randrange(sides) + 1

    def card(self, deck: Sequence[Card]) -> Card:
        return self._random.choice(deck)


class TypedSource:
    """Faces and cards in the order thrown. Whichever was not typed comes from `otherwise`."""

    def __init__(self, dice: str | None, cards: str | None, otherwise: Source) -> None:
        self._faces = _items(dice)
        self._cards = _items(cards)
        self._otherwise = otherwise

    def face(self, sides: int) -> int:
        """The next typed face. Refuses if there is none, or if this die cannot show it."""
        if self._faces is None:
            return self._otherwise.face(sides)
        if not self._faces:
            raise Refusal(say("Too few dice: another d{sides} is needed.", sides=sides))
        return whole_number(self._faces.popleft(), say("A d{sides}", sides=sides), 1, sides)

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
        if self._faces:
            raise Refusal(say("Too many dice: {left} left over.", left=tuple(self._faces)[:9]))
        if self._cards:
            raise Refusal(say("Too many cards: {left} left over.", left=tuple(self._cards)[:9]))


def _items(typed: str | None) -> deque[str] | None:
    if typed is None:
        return None
    return deque(re.findall(r"[^\s,;]+", typed))
