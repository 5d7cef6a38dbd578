"""A poker deck with two Jokers. A card is its short name: `AS`, `10H`, `RJ`."""

from frontier_desk.tabletop.messages import Message, Refusal, Text, say

Card = str

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("C", "D", "H", "S")
RED_JOKER = "RJ"
BLACK_JOKER = "BJ"
JOKERS = (RED_JOKER, BLACK_JOKER)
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
    if card in JOKERS:
        return 15
    return RANKS.index(card[:-1]) + 2


def suit(card: Card) -> str:
    """One of `SUITS`, or "" for a Joker."""
    if card in JOKERS:
        return ""
    return card[-1]


def is_red(card: Card) -> bool:
    """Whether it is a diamond, a heart or the Red Joker."""
    return card == RED_JOKER or suit(card) in ("D", "H")


def card_name(card: Card) -> Message:
    """The card in words, such as "Ace of spades"."""
    if card == RED_JOKER:
        return say("Red Joker")
    if card == BLACK_JOKER:
        return say("Black Joker")
    short_rank = card[:-1]
    rank_name = _COURT.get(short_rank, short_rank)
    return _NAMES[suit(card)].but(arguments={"rank": rank_name})


def card_face(card: Card) -> Text:
    """The card in a few letters, such as "10♥"."""
    if card in JOKERS:
        return "★" if is_red(card) else "☆"
    return card[:-1] + "♣♦♥♠"[SUITS.index(suit(card))]


def read_card(typed: str) -> Card:
    """The card that a person means by `as`, `TH` or `10♥`. Anything else is refused."""
    card = typed.strip().upper().translate(_SUIT_SIGNS).replace("T", "10")
    if card not in DECK:
        raise Refusal(
            say("“{typed}” is no card. Write them as AS, 10H, RJ or BJ.", typed=typed[:20])
        )
    return card
