"""A poker deck with two Jokers. A card is its short name: `AS`, `10H`, `RJ`."""

from frontier_desk.tabletop.messages import Message, Refusal, say

Card = str

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("C", "D", "H", "S")
RED_JOKER, BLACK_JOKER = JOKERS = ("RJ", "BJ")
PLAIN_DECK = tuple(rank + suit for rank in RANKS for suit in SUITS)
"""From the deuce of clubs up to the ace of spades."""
DECK = PLAIN_DECK + JOKERS

_SUIT_SIGNS = str.maketrans("♣♦♥♠", "CDHS")
_NAMES = {
    "C": say("{rank} of clubs"),
    "D": say("{rank} of diamonds"),
    "H": say("{rank} of hearts"),
    "S": say("{rank} of spades"),
}
_COURT = {"J": say("Jack"), "Q": say("Queen"), "K": say("King"), "A": say("Ace")}


def rank(card: Card) -> int:
    """2 to 14, ace high; a Joker is 15."""
    return 15 if card in JOKERS else RANKS.index(card[:-1]) + 2


def suit(card: Card) -> str:
    return "" if card in JOKERS else card[-1]


def is_red(card: Card) -> bool:
    return card == RED_JOKER or suit(card) in ("D", "H")


def card_name(card: Card) -> Message:
    if card in JOKERS:
        return say("Red Joker") if card == RED_JOKER else say("Black Joker")
    return _NAMES[suit(card)].but(arguments={"rank": _COURT.get(card[:-1], card[:-1])})


def read_card(typed: str) -> Card:
    card = typed.strip().upper().translate(_SUIT_SIGNS).replace("T", "10")
    if card not in DECK:
        raise Refusal(
            say("“{typed}” is no card. Write them as AS, 10H, RJ or BJ.", typed=typed[:20])
        )
    return card
