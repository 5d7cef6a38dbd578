"""Paints a newspaper: the masthead, the banner, and ruled columns that end evenly."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import cycle

from frontier_desk.printing.fonts import DISPLAY, REGULAR, WOOD_TYPE
from frontier_desk.printing.newspaper.columns import COLUMNS, GAP, Column, Galley, Part, height_of
from frontier_desk.printing.newspaper.strips import PADDING, Strip, is_boxed, paint_centred_emblem
from frontier_desk.printing.paper import CENTRE, LEFT, RIGHT, Lane, Position
from frontier_desk.printing.props.stationery import LEADING, Stationery, fitted_lines
from frontier_desk.printing.typesetting import Span, Style, width_of
from frontier_desk.tabletop.messages import tr
from frontier_desk.tabletop.props.newspaper import Newspaper, Piece

_SIZES = (9, 9.5, 10, 10.5, 11, 11.5, 12)
_RUNNING_HEAD = 32.0
_GUTTER = 18.0
_FOOT = 12.0
_SMALLEST_CUT = 48.0
_LARGEST_CUT = 120.0
_MOST_SPARE = 200.0
"""With more than this left under the longest column, the columns stop short of the foot."""
_CUTS = ("old-wagon", "steam-locomotive", "bison", "cactus", "desert-skull", "saddle", "campfire")
_FRAME_WEIGHTS = {"notice": 3, "poster": 1.2, "advertisement": 0.8}


def paint_newspaper(issue: Newspaper, paper: Stationery) -> None:
    """The type grows or shrinks to fill one page. What is too much for that runs on."""
    lane = paper.lane.inset(4)
    lanes = lane.split([1] * COLUMNS, _GUTTER)
    top = _paint_masthead(issue, paper, lane)
    top = _paint_banner(issue.headline, paper, top, lane).down(9)
    later_room = _room_below(Position(1, paper.top + _RUNNING_HEAD), paper)
    galley = _set(issue, lanes[0].width, _room_below(top, paper), later_room)
    cuts = _cuts(issue)
    start = 0
    while True:
        room = _room_below(top, paper)
        end = galley.page_end(start, room)
        columns = galley.columns(start, end, room)
        longest = max(map(height_of, columns))
        if end and room - longest > _MOST_SPARE:
            room = longest
        for column, own_lane in zip(columns, lanes, strict=True):
            _paint_column(_with_cuts(column, room, cuts), paper, top, own_lane, room)
        for own_lane in lanes[1:]:
            paper.bar(top, Lane(own_lane.x - _GUTTER / 2 - 0.3, 0.6), room)
        paper.double_bar(top.down(room + _FOOT - 4), lane, 1.8)
        if end == galley.end:
            return
        start = end
        top = _paint_running_head(issue, paper, top.page + 1, lane)


def _room_below(top: Position, paper: Stationery) -> float:
    return paper.bottom - _FOOT - top.y


def _set(issue: Newspaper, width: float, first_room: float, later_room: float) -> Galley:
    """In the largest type that needs no more pages than the smallest does."""
    in_size = cache(partial(Galley, issue.printed_pieces(), width))

    def pages_in(size: float) -> int:
        galley = in_size(size)
        pages = 1
        end = galley.page_end(0, first_room)
        while end < galley.end:
            pages += 1
            end = galley.page_end(end, later_room)
        return pages

    too_large = bisect_right(_SIZES, pages_in(_SIZES[0]), lo=1, key=pages_in)
    return in_size(_SIZES[too_large - 1])


# The head of a page


def _paint_masthead(issue: Newspaper, paper: Stationery, lane: Lane) -> Position:
    top = Position(0, paper.top)
    paper.fill(top, lane, 68, Span(issue.name, Style(WOOD_TYPE, 54)))
    paper.double_bar(top.down(70), lane, 2.4)
    number = tr("No. {number}", number=issue.number)
    _paint_dateline(paper, top.down(77), lane, [number, issue.date.upper(), issue.price])
    paper.bar(top.down(95), lane, 0.6)
    paper.bar(top.down(97), lane, 1.6)
    return top.down(99)


def _paint_dateline(paper: Stationery, top: Position, lane: Lane, texts: list[str]) -> None:
    thirds = lane.split([2, 3, 2], 8)
    for text, third, align in zip(texts, thirds, (LEFT, CENTRE, RIGHT), strict=True):
        paper.fill(top, third, 16, Span(text, Style(REGULAR, 11.5)), align)


def _paint_banner(headline: str, paper: Stationery, top: Position, lane: Lane) -> Position:
    """One line from edge to edge, unless that would be too small."""
    words = " ".join(headline.upper().split())
    if not words:
        return top
    style = Style(DISPLAY, 52)
    size = min(style.size, style.size * (lane.width - 4) / max(1, width_of(words, style)))
    span = Span(words, replace(style, size=max(size, 28)))
    lines, size = fitted_lines(span, lane.width, 76)
    height = len(lines) * size * LEADING
    paper.fill(top.down(2), lane, height, span)
    paper.bar(top.down(height + 4), lane, 0.8)
    return top.down(height + 5)


def _paint_running_head(issue: Newspaper, paper: Stationery, page: int, lane: Lane) -> Position:
    top = Position(page, paper.top)
    number = tr("No. {number}", number=issue.number)
    folio = tr("Page {number}", number=page + 1)
    _paint_dateline(paper, top, lane, [number, issue.name.upper(), folio])
    paper.double_bar(top.down(18), lane, 2.4)
    return top.down(_RUNNING_HEAD)


# Columns


def _cuts(issue: Newspaper) -> Iterator[str]:
    """Each issue begins with another, and none is a picture that the page already has."""
    used = {piece.emblem for piece in issue.pieces}
    fresh = [id for id in _CUTS if id not in used] or list(_CUTS)
    first = (issue.number - 1) * 2 % len(fresh)
    return cycle(fresh[first:] + fresh[:first])


def _with_cuts(column: Column, room: float, cuts: Iterator[str]) -> Column:
    """One cut or two in the spare room, as far from other pictures as they can be."""
    column = list(column)
    for _ in range(2):
        side = min(_LARGEST_CUT, room - height_of(column) - GAP - 4)
        if column and side >= _SMALLEST_CUT:
            id = next(cuts)
            strip = Strip(side, partial(paint_centred_emblem, id=id, side=side))
            column.insert(_place_for_a_cut(column), Part(Piece(emblem=id), [strip]))
    return column


def _place_for_a_cut(column: Column) -> int:
    """Between two pieces, since the last may be a story that goes on in the next column."""

    def pictures_beside(place: int) -> int:
        return sum(bool(part.piece.emblem) for part in column[place - 1 : place + 1])

    return min(reversed(range(1, len(column))), key=pictures_beside, default=1)


def _paint_column(
    column: Column, paper: Stationery, top: Position, lane: Lane, room: float
) -> None:
    """What room is still spare goes between the pieces."""
    spare = (room - height_of(column)) / max(1, len(column) - 1)
    gap = GAP + min(spare, _LARGEST_CUT)
    for place, part in enumerate(column):
        if place and not is_boxed(part.piece) and not is_boxed(column[place - 1].piece):
            paper.bar(top.down(-gap / 2), lane, 0.6)
        _paint_part(part, paper, top, lane)
        top = top.down(part.height + gap)


def _paint_part(part: Part, paper: Stationery, top: Position, lane: Lane) -> None:
    if is_boxed(part.piece):
        paper.box(top, lane, part.height, _FRAME_WEIGHTS[part.piece.kind])
        if part.piece.kind == "poster":
            paper.box(top.down(3), lane.inset(3), part.height - 6, 0.5)
        top = top.down(PADDING)
        lane = lane.inset(PADDING)
    for strip in part.strips:
        if strip.paint:
            strip.paint(paper, top, lane)
        top = top.down(strip.height)
