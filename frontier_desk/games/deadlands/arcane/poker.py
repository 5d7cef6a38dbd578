"""The best poker hand in any number of cards, with Jokers wild, and its exact odds."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import comb
from typing import NamedTuple

from frontier_desk.paths import RULES
from frontier_desk.tabletop.dice.cards import (
    BLACK_JOKER,
    DECK,
    JOKERS,
    RED_JOKER,
    SUITS,
    Card,
    rank,
    suit,
)
from frontier_desk.tabletop.dice.sources import Source
from frontier_desk.tabletop.dice.spread import gathered
from frontier_desk.tabletop.dice.throws import Deal, Landing, Throw
from frontier_desk.tabletop.messages import Text, say, say_count

HANDS: dict[str, Text] = {
    "nothing": say("Nothing"),
    "ace": say("Ace"),
    "pair": say("Pair"),
    "jacks": say("Jacks"),
    "two-pairs": say("Two Pairs"),
    "three-of-a-kind": say("Three of a Kind"),
    "straight": say("Straight"),
    "flush": say("Flush"),
    "full-house": say("Full House"),
    "four-of-a-kind": say("Four of a Kind"),
    "straight-flush": say("Straight Flush"),
    "royal-flush": say("Royal Flush"),
}
LADDER = tuple(HANDS)
DEAD_MANS_HAND = frozenset({"AS", "AC", "8S", "8C", "JD"})

_ROYAL = frozenset(range(10, 15))
_STRAIGHTS = [
    frozenset({14, 2, 3, 4, 5}),
    *(frozenset(range(low, low + 5)) for low in range(2, 11)),
]


def reaches(hand: str, least: str) -> bool:
    return LADDER.index(hand) >= LADDER.index(least)


def best_hand(cards: Sequence[Card]) -> str:
    """Five of a kind counts as four."""
    plain = [card for card in cards if card not in JOKERS]
    wild = len(cards) - len(plain)
    ranks = Counter(map(rank, plain))
    suited = [{rank(card) for card in plain if suit(card) == each} for each in SUITS]
    first, second, *_ = [*sorted(ranks.values(), reverse=True), 0, 0]

    def runs(held: set[int]) -> bool:
        return any(len(straight - held) <= wild for straight in _STRAIGHTS)

    made = {
        "royal-flush": any(len(_ROYAL - held) <= wild for held in suited),
        "straight-flush": any(map(runs, suited)),
        "four-of-a-kind": first + wild >= 4,
        "full-house": first + wild >= 3 and second >= 2,
        "flush": any(len(held) + wild >= 5 for held in suited),
        "straight": runs(set(ranks)),
        "three-of-a-kind": first + wild >= 3,
        "two-pairs": second >= 2,
        "jacks": any(ranks[court] + wild >= 2 for court in range(11, 15)),
        "pair": first + wild >= 2,
        "ace": ranks[14] + wild >= 1,
    }
    return next((hand for hand, held in made.items() if held), "nothing")


@cache
def ways() -> list[list[list[int]]]:
    """By wild cards, plain cards and best hand. Made by `tools/count_poker_hands.py`."""
    counts: list[list[list[int]]] = json.loads((RULES / "deadlands" / "hands.json").read_bytes())
    return counts


class Hand(NamedTuple):
    best: str
    jokers: tuple[Card, ...] = ()
    """All that were drawn, a discarded one too."""
    with_red: str = ""
    """What the discarded Red Joker would make, if that is better."""
    dead_mans: bool = False


@dataclass(frozen=True)
class Draw(Throw[Hand]):
    """Cards off a fresh deck."""

    count: int
    discard_red: bool = False

    of_cards = True

    @property
    def _count(self) -> int:
        return min(self.count, len(DECK))

    @property
    def name(self) -> Text:
        return say_count("{count} card", "{count} cards", self._count)

    def _kept(self, cards: Sequence[Card]) -> list[Card]:
        return [card for card in cards if not (self.discard_red and card == RED_JOKER)]

    def roll(self, source: Source) -> Landing[Hand]:
        cards = Deal(self._count).roll(source).cards
        best, whole = best_hand(self._kept(cards)), best_hand(cards)
        jokers = tuple(joker for joker in JOKERS if joker in cards)
        hand = Hand(best, jokers, "" if whole == best else whole, DEAD_MANS_HAND.issubset(cards))
        return Landing(hand, cards=cards)

    def chances(self) -> Mapping[Hand, float]:
        draws = comb(len(DECK), self._count)
        return gathered(
            (Hand(hand, jokers), count / draws)
            for jokers in ((), (RED_JOKER,), (BLACK_JOKER,), JOKERS)
            if 0 <= (plain := self._count - len(jokers)) <= 52
            for hand, count in zip(LADDER, ways()[len(self._kept(jokers))][plain], strict=True)
        )
