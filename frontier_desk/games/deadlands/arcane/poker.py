"""The best poker hand in any number of cards, with Jokers wild, and its exact odds."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from math import comb
from typing import NamedTuple

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.paths import RULES
from frontier_desk.tabletop.dice.cards import (
    BLACK_JOKER,
    DECK,
    JOKERS,
    PLAIN_DECK,
    RED_JOKER,
    Card,
    rank,
    suit,
)
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.sources import Source
from frontier_desk.tabletop.dice.spread import gathered
from frontier_desk.tabletop.dice.throws import Deal, Landing, Throw
from frontier_desk.tabletop.fields import Field, Values, number
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome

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
HAND_ORDER = tuple(HANDS)
DEAD_MANS_HAND = frozenset({"AS", "AC", "8S", "8C", "JD"})

_JACK = 11
_ACE = 14
_ROYAL = frozenset(range(10, _ACE + 1))
_STRAIGHTS = [
    frozenset({_ACE, 2, 3, 4, 5}),
    *(frozenset(range(low, low + 5)) for low in range(2, _JACK)),
]


def reaches(hand: str, least: str) -> bool:
    """Whether a hand is as good as `least`, or better."""
    return HAND_ORDER.index(hand) >= HAND_ORDER.index(least)


def best_hand(cards: Sequence[Card]) -> str:
    """Five of a kind counts as four."""
    wild = 0
    ranks: Counter[int] = Counter()
    suited: dict[str, set[int]] = defaultdict(set)
    for card in cards:
        if card in JOKERS:
            wild += 1
        else:
            ranks[rank(card)] += 1
            suited[suit(card)].add(rank(card))
    largest_set, second_set, *_ = [*sorted(ranks.values(), reverse=True), 0, 0]

    def makes_a_straight(held: set[int]) -> bool:
        return any(len(straight - held) <= wild for straight in _STRAIGHTS)

    made = {
        "royal-flush": any(len(_ROYAL - held) <= wild for held in suited.values()),
        "straight-flush": any(map(makes_a_straight, suited.values())),
        "four-of-a-kind": largest_set + wild >= 4,
        "full-house": largest_set + wild >= 3 and second_set >= 2,
        "flush": any(len(held) + wild >= 5 for held in suited.values()),
        "straight": makes_a_straight(set(ranks)),
        "three-of-a-kind": largest_set + wild >= 3,
        "two-pairs": second_set >= 2,
        "jacks": any(ranks[high] + wild >= 2 for high in range(_JACK, _ACE + 1)),
        "pair": largest_set + wild >= 2,
        "ace": ranks[_ACE] + wild >= 1,
    }
    for hand, is_made in made.items():
        if is_made:
            return hand
    return "nothing"


@cache
def _ways() -> list[list[list[int]]]:
    """By wild cards, plain cards and best hand. Made by `tools/count_poker_hands.py`."""
    counts: list[list[list[int]]] = json.loads((RULES / "deadlands" / "hands.json").read_bytes())
    return counts


class Hand(NamedTuple):
    """What a draw of cards comes to."""

    best: str
    jokers: tuple[Card, ...] = ()
    """All that were drawn, a discarded one too."""
    with_red: str = ""
    """What the discarded Red Joker would make, if that is better."""
    dead_mans: bool = False


class Draw(Throw[Hand], frozen=True):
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
        kept = list(cards)
        if self.discard_red and RED_JOKER in kept:
            kept.remove(RED_JOKER)
        return kept

    def roll(self, source: Source) -> Landing[Hand]:
        """Deals the cards, and finds their best hand."""
        cards = Deal(self._count).roll(source).cards
        hand = Hand(
            best=best_hand(self._kept(cards)),
            jokers=tuple(joker for joker in JOKERS if joker in cards),
            dead_mans=DEAD_MANS_HAND.issubset(cards),
        )
        with_red = best_hand(cards)
        if with_red != hand.best:
            hand = hand._replace(with_red=with_red)
        return Landing(hand, cards=cards)

    def chances(self) -> Mapping[Hand, float]:
        """Exact, from the counted table."""
        draws = comb(len(DECK), self._count)
        chances = []
        for jokers in ((), (RED_JOKER,), (BLACK_JOKER,), JOKERS):
            plain = self._count - len(jokers)
            if not 0 <= plain <= len(PLAIN_DECK):
                continue
            ways = _ways()[len(self._kept(jokers))][plain]
            for hand, count in zip(HAND_ORDER, ways, strict=True):
                chances.append((Hand(hand, jokers), count / draws))
        return gathered(chances)


@immutable(kw_only=True)
class PokerHand(SheetRoll):
    """Any number of cards, with no hex behind them."""

    procedure_id = "hand"
    name = say("A poker hand")
    outcomes = HANDS
    needs_character = False

    draw: int

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        return [number("draw", say("Cards"), 5, least=1, most=len(DECK))]

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """The outcome is the best hand."""
        hand = chance.throw(Draw(self.draw))
        steps = []
        if hand.dead_mans:
            steps.append(say("The Dead Man’s Hand!"))
        return Outcome(hand.best, HANDS[hand.best], {"jokers": len(hand.jokers)}, steps)
