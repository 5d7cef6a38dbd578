"""The blocks that only paper has: charts, second sides, cards and counters."""

from collections.abc import Sequence
from typing import NamedTuple

from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import Block, Mark, PaperBlock
from frontier_desk.tabletop.messages import Text


class Term(NamedTuple):
    """A name in bold, and the words that run on from it."""

    name: Text
    text: Text = ""


ChartRow = Sequence[Text | Term]


@immutable(slots=True)
class Chart:
    """A close-set table to look things up in. With one cell to a row, it is a list of rules."""

    title: Text
    rows: Sequence[ChartRow]
    headers: Sequence[Text] = ()
    note: Text = ""
    """Small print at its foot."""
    aside: Text = ""
    weights: Sequence[int] = ()
    """How the columns share the width. Without them, each takes what its words need."""


@immutable(slots=True)
class Charts(PaperBlock):
    """Charts in columns of even length, in the largest type that keeps them on one page."""

    charts: Sequence[Chart]
    above: Sequence[Chart] = ()
    """These come first, across the whole width."""
    largest: float = 10
    """The size of type to try first, in points."""
    may_drop: bool = False
    """Whether the last of `charts` are left out, rather than take another page."""


@immutable(slots=True)
class SpareRoom(PaperBlock):
    """Lines to write on, down to the foot of the page."""


@immutable(slots=True)
class Overleaf(PaperBlock):
    """Goes on to the back of the first page, under a title. A longer sheet just runs on."""

    title: Text


class Track(NamedTuple):
    """Boxes to tick on a card, or circles for the rounds in a gun."""

    name: Text
    marks: Sequence[Mark]
    is_round: bool = False


class Armament(NamedTuple):
    """A weapon on a card, with its numbers in words and the rounds that it holds."""

    name: Text
    text: Text
    rounds: int = 0


class Member(NamedTuple):
    """One of those whom a card stands for. On the card of one alone, it has no name."""

    name: Text
    tracks: Sequence[Track]


@immutable(slots=True, kw_only=True)
class Card:
    """All that it takes to run a character or a group, small enough to cut out."""

    name: Text
    about: Text
    emblem: str
    portrait: bytes | None = None
    numbers: Sequence[Term] = ()
    weapons: Sequence[Armament] = ()
    lines: Sequence[Term] = ()
    members: Sequence[Member] = ()
    prose: Sequence[Block] = ()


@immutable(slots=True)
class CardRow(PaperBlock):
    """Cards side by side, all of one height."""

    cards: Sequence[Card]


CARDS_ACROSS = 2


def card_rows(cards: Sequence[Card]) -> list[CardRow]:
    """The cards, a row at a time."""
    starts = range(0, len(cards), CARDS_ACROSS)
    return [CardRow(cards[start : start + CARDS_ACROSS]) for start in starts]


class Counter(NamedTuple):
    """A square to cut out, with one emblem or several."""

    name: Text
    summary: Text
    emblems: Sequence[str]


@immutable(slots=True)
class CounterSet(PaperBlock):
    """One player's counters in a row. Each bears the owner's mark. `side` is in points."""

    counters: Sequence[Counter]
    mark: str
    side: float
