"""Sets each piece as strips, between any two of which a column can end."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from frontier_desk.printing.fonts import DISPLAY, ITALIC, REGULAR, WOOD_TYPE
from frontier_desk.printing.newspaper.justifying import paragraphs_of
from frontier_desk.printing.painters import paint_emblem
from frontier_desk.printing.paper import CENTRE, Lane, Position
from frontier_desk.printing.props.stationery import Stationery, trimmed
from frontier_desk.printing.typesetting import SMALLEST, Line, Span, Style, width_of, wrapped
from frontier_desk.tabletop.emblems import EMBLEMS
from frontier_desk.tabletop.props.newspaper import Piece

PADDING = 9.0
"""Inside a box."""
_LEADING = 1.27
_HEADING_LEADING = 1.16
_KEPT_WHOLE = 6
"""A story of so few lines stays in one column."""

Painter = Callable[[Stationery, Position, Lane], None]


class Strip(NamedTuple):
    """A line of type, a rule or a picture."""

    height: float
    paint: Painter | None = None
    holds_next: bool = True
    """A column should not end with it."""


def is_boxed(piece: Piece) -> bool:
    """Only a story stands in the open."""
    return piece.kind != "story"


@lru_cache(maxsize=200)
def strips_of(piece: Piece, width: float, size: float) -> tuple[Strip, ...]:
    """In a column so wide, with its text in type of this size. An edit sets only one anew."""
    if is_boxed(piece):
        width -= 2 * PADDING
    return tuple(_SETTERS[piece.kind](piece, width, size))


def paint_centred_emblem(
    paper: Stationery, top: Position, lane: Lane, id: str, side: float
) -> None:
    """Midway across the lane."""
    paint_emblem(paper, top, lane.centred(side).x, id, side)


def _story(piece: Piece, width: float, size: float) -> Iterator[Strip]:
    yield from _display(piece.heading, Style(DISPLAY, size * 1.36), width)
    if piece.heading.strip():
        yield Strip(size * 0.8, _paint_dash)
    yield from _centred(piece.subheading, Style(ITALIC, size), width)
    if piece.subheading.strip():
        yield Strip(size * 0.25)
    yield from _picture(piece.emblem, size * 6)
    body: list[Strip] = []
    for lines in paragraphs_of(piece.text, Style(REGULAR, size), width, indent=size):
        for place, line in enumerate(lines):
            paint = partial(_paint_line, line=line, drop=size, indent=0 if place else size)
            is_alone = len(lines) > 1 and place in (0, len(lines) - 2)
            body.append(Strip(size * _LEADING, paint, holds_next=is_alone or len(body) < 2))
    for place, strip in enumerate(body):
        if len(body) <= _KEPT_WHOLE or place == len(body) - 2:
            strip = strip._replace(holds_next=True)
        yield strip


def _notice(piece: Piece, width: float, size: float) -> Iterator[Strip]:
    yield from _display(piece.heading.upper(), Style(DISPLAY, size * 1.45, spacing=1), width)
    yield from _picture(piece.emblem, size * 4.5)
    for paragraph in piece.text.splitlines():
        yield Strip(size * 0.3)
        yield from _centred(paragraph, Style(REGULAR, size), width)
    if piece.subheading.strip():
        yield Strip(size * 0.3)
    yield from _centred(piece.subheading, Style(ITALIC, size * 0.92), width)


def _poster(piece: Piece, width: float, size: float) -> Iterator[Strip]:
    yield from _display(piece.heading.upper(), Style(WOOD_TYPE, size * 2.4), width)
    yield from _picture(piece.emblem, size * 7.5)
    yield from _display(piece.subheading, Style(DISPLAY, size * 1.4), width)
    yield from _display(piece.text, Style(WOOD_TYPE, size * 2.1), width)


def _advertisement(piece: Piece, width: float, size: float) -> Iterator[Strip]:
    yield from _picture(piece.emblem, size * 5.2)
    yield from _display(piece.heading, Style(WOOD_TYPE, size * 1.45), width)
    yield from _centred(piece.subheading, Style(ITALIC, size), width)
    yield from _centred(piece.text, Style(REGULAR, size * 0.95), width)


_SETTERS = {"story": _story, "notice": _notice, "poster": _poster, "advertisement": _advertisement}


def _picture(id: str, side: float) -> Iterator[Strip]:
    if id in EMBLEMS:
        yield Strip(2)
        yield Strip(side + 4, partial(paint_centred_emblem, id=id, side=side))


def _display(text: str, style: Style, width: float) -> Iterator[Strip]:
    """Large type, which shrinks sooner than split a word or take more than three lines."""
    least = max(SMALLEST, style.size / 2)
    while style.size > least and not _sits_well(text, style, width):
        style = replace(style, size=style.size * 0.94)
    yield from _centred(text, style, width, _HEADING_LEADING)


def _sits_well(text: str, style: Style, width: float) -> bool:
    widest = max((width_of(word, style) for word in text.split()), default=0)
    return widest <= width and width_of(" ".join(text.split()), style) < 2.6 * width


def _centred(text: str, style: Style, width: float, leading: float = _LEADING) -> Iterator[Strip]:
    """In lines of about one length."""
    if not text.strip():
        return
    spans = [Span(text.strip(), style)]
    lines = wrapped(spans, width)
    widest = max(width_of(word, style) for word in text.split())
    while 1 < len(lines) < 5 and width * 0.92 > widest:
        width *= 0.92
        narrower = wrapped(spans, width)
        if len(narrower) > len(lines):
            break
        lines = narrower
    for line in lines:
        paint = partial(_paint_centred, line=trimmed(line), drop=style.size * 0.92)
        yield Strip(style.size * leading, paint)


def _paint_line(
    paper: Stationery, top: Position, lane: Lane, *, line: Line, drop: float, indent: float
) -> None:
    paper.write(top.down(drop), lane.indented(indent), line)


def _paint_centred(
    paper: Stationery, top: Position, lane: Lane, *, line: Line, drop: float
) -> None:
    paper.write(top.down(drop), lane, line, CENTRE)


def _paint_dash(paper: Stationery, top: Position, lane: Lane) -> None:
    paper.bar(top.down(3.5), lane.inset(lane.width * 0.37), 0.7)
