"""The painters of charts, and of the turn to a sheet's second side."""

from collections.abc import Sequence
from functools import lru_cache, partial
from hashlib import sha256
from itertools import accumulate, combinations_with_replacement, pairwise
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from frontier_desk.printing.chart_rows import ChartWords, paint_chart, words_of
from frontier_desk.printing.fonts import DISPLAY
from frontier_desk.printing.painters import SMALL, fitted, paint, paint_text, pencil_lines
from frontier_desk.printing.paper import CENTRE, Drawing, Lane, Paper, Position
from frontier_desk.printing.typesetting import Span, Style
from frontier_desk.tabletop.layout.charts import DEFAULT_FOOTNOTE, DEFAULT_MARK
from frontier_desk.tabletop.layout.paper_blocks import Charts, Overleaf, SpareRoom
from frontier_desk.tabletop.messages import render

_SIZES = (10, 9.5, 9, 8.5, 8, 7.5, 7.25, 7)
_ACROSS = 3
_GUTTER = 11
_GAP = 7
_WIDEST_GAP = 16
_TALLEST_PIECE = 560
_FOOTNOTE_HEIGHT = 12
_LINES_A_PAGE = 60
_LEAST_TO_RULE = 28
"""One line alone looks like a stray rule."""


def register_painters() -> None:
    """Makes these painters known to `paint`."""
    for painter in (_charts, _spare_room, _overleaf):
        paint.register(painter)


def _spare_room(block: SpareRoom, paper: Paper, position: Position, lane: Lane) -> Position:
    if paper.bottom - position.y < _LEAST_TO_RULE:
        return position
    return pencil_lines(paper, position, lane, _LINES_A_PAGE)


def _overleaf(block: Overleaf, paper: Paper, position: Position, lane: Lane) -> Position:
    if position.page == 0:
        _spare_room(SpareRoom(), paper, position, lane)
        position = Position(1, paper.top)
    else:
        position = paper.room_for(position.down(14), 80)
    title = fitted(render(block.title), Style(DISPLAY, 15), lane.width, least=10)
    return paint_text(paper, position, lane, [title], align=CENTRE)


class _Piece(NamedTuple):
    """A chart, or a page's worth of a long one, laid out once and stamped wherever it is wanted."""

    form: str
    height: float
    drawings: Sequence[Drawing]
    missing: set[str]


@lru_cache(maxsize=1024)
def _pieces(words: ChartWords, width: float, size: float) -> list[_Piece]:
    """Each is drawn downward from its origin."""
    paper = Paper(0, top=0, bottom=_TALLEST_PIECE, blank=False)
    end = paint_chart(words, paper, Position(0, 0), Lane(0, width), size)
    name = sha256(repr((words, width, size)).encode()).hexdigest()[:12]
    pieces = []
    for page, drawings in enumerate(paper.pages):
        height = end.y if page == end.page else _TALLEST_PIECE
        pieces.append(_Piece(f"chart{name}-{page}", height, drawings, paper.missing))
    return pieces


def _define(piece: _Piece, width: float, canvas: Canvas) -> None:
    if canvas.hasForm(piece.form):
        return
    canvas.beginForm(
        piece.form, lowerx=-2, lowery=-int(piece.height) - 3, upperx=width + 2, uppery=2
    )
    for drawing in piece.drawings:
        drawing(canvas)
    canvas.endForm()


def _charts(block: Charts, paper: Paper, position: Position, lane: Lane) -> Position:
    above = [words_of(chart) for chart in block.above]
    for chart in above:
        position = paint_chart(chart, paper, position.down(_GAP), lane, block.largest)
    charts = [words_of(chart) for chart in block.charts if chart.rows]
    lanes = lane.split([1] * _ACROSS, _GUTTER)
    position = position.down(_GAP + 1)
    room = paper.bottom - position.y - _FOOTNOTE_HEIGHT
    columns = _on_one_page(charts, lanes[0].width, room, block.largest)
    while columns is None and block.may_drop:
        charts.pop()
        columns = _on_one_page(charts, lanes[0].width, room, block.largest)
    if columns is None:
        columns = _filled(_laid_out(charts, lanes[0].width, _SIZES[-1]), room)
    end = position
    for first in range(0, len(columns), _ACROSS):
        end = _paint_columns(columns[first : first + _ACROSS], paper, position, lanes)
        position = Position(position.page + 1, paper.top)
    if any(chart.has(DEFAULT_MARK) for chart in (*above, *charts)):
        return paint_text(paper, end.down(2), lane, [Span(render(DEFAULT_FOOTNOTE), SMALL)])
    return end


def _laid_out(charts: Sequence[ChartWords], width: float, size: float) -> list[_Piece]:
    pieces = []
    for chart in charts:
        pieces += _pieces(chart, width, size)
    return pieces


def _on_one_page(
    charts: Sequence[ChartWords], width: float, room: float, largest: float
) -> list[list[_Piece]] | None:
    """The columns in the largest type that fits, or None if even the least does not."""
    if not charts:
        return []
    for size in _SIZES:
        if size > largest:
            continue
        pieces = _laid_out(charts, width, size)
        if _height(pieces) > _ACROSS * (room + _GAP):
            continue
        columns = _evened(_in_order(pieces))
        if max(map(_height, columns)) <= room:
            return columns
    return None


def _in_order(pieces: Sequence[_Piece]) -> list[list[_Piece]]:
    """Cut into columns where that makes the longest the shortest, the first ones first."""
    feet = [0.0, *accumulate(piece.height + _GAP for piece in pieces)]

    def longest(cuts: Sequence[int]) -> float:
        return max(feet[end] - feet[start] for start, end in pairwise([0, *cuts, len(pieces)]))

    places = range(len(pieces) + 1)
    cuts = min(reversed(list(combinations_with_replacement(places, _ACROSS - 1))), key=longest)
    return [list(pieces[start:end]) for start, end in pairwise([0, *cuts, len(pieces)])]


def _evened(columns: list[list[_Piece]]) -> list[list[_Piece]]:
    """Moves the last piece of the longest column to the shortest, for as long as that helps."""
    while True:
        longest = max(columns, key=_height)
        shortest = min(columns, key=_height)
        if _height([*shortest, longest[-1]]) >= _height(longest) - _GAP:
            return columns
        shortest.append(longest.pop())


def _filled(pieces: Sequence[_Piece], limit: float) -> list[list[_Piece]]:
    """The pieces in order, in columns that are no longer than the limit."""
    columns: list[list[_Piece]] = [[]]
    used = 0.0
    for piece in pieces:
        if used and used + piece.height > limit:
            columns.append([])
            used = 0
        columns[-1].append(piece)
        used += piece.height + _GAP
    return columns


def _height(column: Sequence[_Piece]) -> float:
    return sum(piece.height for piece in column) + _GAP * (len(column) - 1)


def _paint_columns(
    columns: Sequence[Sequence[_Piece]], paper: Paper, top: Position, lanes: Sequence[Lane]
) -> Position:
    """The gaps of a short column are widened a little, toward an even foot."""
    longest = max(map(_height, columns))
    for column, lane in zip(columns, lanes, strict=False):
        slack = (longest - _height(column)) / max(1, len(column) - 1)
        gap = min(_GAP + slack, _WIDEST_GAP)
        position = top
        for piece in column:
            paper.draw(position, partial(_define, piece, lane.width))
            paper.stamp(position, lane.x, piece.form)
            paper.missing |= piece.missing
            position = position.down(piece.height + gap)
    return top.down(longest)
