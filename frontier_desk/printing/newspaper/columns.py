"""Decides where each column ends."""

from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from frontier_desk.printing.newspaper.strips import PADDING, Strip, is_boxed, strips_of
from frontier_desk.tabletop.props.newspaper import Piece

COLUMNS = 3
GAP = 15.0
"""The least between two pieces."""
_IN_A_STORY = 70.0**2
_LAST_RESORT = 1e8
"""What a break costs, on the scale of the square of a column's spare room."""


class Part(NamedTuple):
    """As much of a piece as is in one column."""

    piece: Piece
    strips: list[Strip]

    @property
    def height(self) -> float:
        return sum(strip.height for strip in self.strips) + _padding(self.piece)


Column = list[Part]


def height_of(column: Column) -> float:
    """With the least gaps."""
    return sum(part.height + GAP for part in column) - GAP * bool(column)


def _padding(piece: Piece) -> float:
    return 2 * PADDING * is_boxed(piece)


class Galley:
    """All the pieces as one long column. A place in it is the number of strips above."""

    def __init__(self, pieces: Sequence[Piece], width: float, size: float) -> None:
        self._pieces = pieces
        self._strips: list[Strip] = []
        self._owners: list[int] = []
        heights = []
        for number, piece in enumerate(pieces):
            for place, strip in enumerate(strips_of(piece, width, size)):
                self._strips.append(strip)
                self._owners.append(number)
                heights.append(strip.height + (0 if place else GAP + _padding(piece)))
        self._depths = list(accumulate(heights, initial=0.0))
        self.end = len(self._strips)

    def page_end(self, start: int, room: float) -> int:
        """How far a page gets whose columns are so tall."""
        for _ in range(COLUMNS):
            start = self._column_end(start, room)
        return start

    def columns(self, start: int, end: int, room: float) -> list[Column]:
        """One page's strips, in columns that are as even as good breaks allow."""
        choices = []
        for first in self._breaks(start, end, room):
            for second in self._breaks(first, end, room):
                if self._height(second, end) <= room:
                    places = [start, first, second, end]
                    choices.append((self._cost(places), -first, -second, places))
        places = min(choices)[-1]
        return list(map(self._column, places, places[1:]))

    def _breaks(self, start: int, end: int, room: float) -> list[int]:
        """Where a column that begins at `start` can end."""
        places = []
        for place in range(start, end + 1):
            if self._height(start, place) > room:
                break
            places.append(place)
        return places

    def _column_end(self, start: int, room: float) -> int:
        places = self._breaks(start, self.end, room)
        good = [place for place in places[1:] if self._break_cost(place) < _LAST_RESORT]
        return (good or places)[-1]

    def _is_inside_a_piece(self, place: int) -> bool:
        return 0 < place < self.end and self._owners[place - 1] == self._owners[place]

    def _height(self, start: int, end: int) -> float:
        if start == end:
            return 0
        height = self._depths[end] - self._depths[start]
        if self._is_inside_a_piece(start):
            return height + _padding(self._pieces[self._owners[start]])
        return height - GAP

    def _break_cost(self, place: int) -> float:
        if not self._is_inside_a_piece(place):
            return 0
        return _LAST_RESORT if self._strips[place - 1].holds_next else _IN_A_STORY

    def _cost(self, places: list[int]) -> float:
        heights = map(self._height, places, places[1:])
        return sum(height**2 for height in heights) + sum(map(self._break_cost, places[1:-1]))

    def _column(self, start: int, end: int) -> Column:
        parts = []
        for owner, places in groupby(range(start, end), self._owners.__getitem__):
            parts.append(Part(self._pieces[owner], [self._strips[place] for place in places]))
        return parts
