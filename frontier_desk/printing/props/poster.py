"""A wanted poster in wood type."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from frontier_desk.printing.fonts import BOLD, DISPLAY, ITALIC, REGULAR, WOOD_TYPE, stretches
from frontier_desk.printing.painters import paint_emblem
from frontier_desk.printing.paper import Lane, Position
from frontier_desk.printing.props import engraving
from frontier_desk.printing.props.stationery import LEADING, Stationery, fitted_lines
from frontier_desk.printing.typesetting import Span, Style, printable
from frontier_desk.tabletop.emblems import EMBLEMS
from frontier_desk.tabletop.props.poster import Poster

_PADDING = 30.0
_LARGEST_LIKENESS = 340.0
_AROUND_LIKENESS = 8.0
_BARS = 16.0
_HATCHING = 4.4


class _Lettering(NamedTuple):
    """Some of the poster's words, and the room that they take."""

    span: Span
    height: float


def paint_poster(poster: Poster, paper: Stationery) -> None:
    """Always one sheet. The likeness takes the room that the words leave."""
    height = paper.bottom - paper.top
    top = Position(0, paper.top)
    paper.box(top, paper.lane, height, 2.6)
    paper.box(top.down(5.5), paper.lane.inset(5.5), height - 11, 1.6)
    lane = paper.lane.inset(_PADDING)
    lettering = partial(_lettering, lane.width)
    heading = lettering(poster.heading.upper(), Style(WOOD_TYPE, 112), most=124)
    terms = lettering(poster.terms.upper(), Style(DISPLAY, 30, spacing=3.5), most=42)
    name = lettering(poster.name.upper().strip() or "_" * 16, Style(WOOD_TYPE, 50), most=72)
    about = [
        name,
        lettering(poster.alias_line, Style(ITALIC, 21), most=32),
        lettering(poster.crime_line, Style(BOLD, 20), most=52),
        lettering(poster.description, Style(REGULAR, 16), most=_room_for(poster.description)),
    ]
    offer = [
        lettering(poster.reward_line.upper(), Style(WOOD_TYPE, 60), most=72),
        lettering(poster.foot_line, Style(REGULAR, 14.5), most=30),
    ]
    words = sum(each.height for each in [heading, terms, *about, *offer])
    room = height - 36 - words - 2 * (_BARS + _AROUND_LIKENESS)
    side = min(room, _LARGEST_LIKENESS)
    gap = (room - side) / 4

    position = _paint_lettering(paper, top.down(18), lane, [heading])
    paper.double_bar(position, lane, 4.4)
    position = _paint_lettering(paper, position.down(_BARS + gap), lane, [terms])
    position = position.down(_AROUND_LIKENESS + gap)
    _paint_framed(poster, paper, position, lane.centred(side))
    position = _paint_lettering(paper, position.down(side + _AROUND_LIKENESS + gap), lane, about)
    paper.double_bar(position.down(5 + gap), lane, 4.4)
    _paint_lettering(paper, position.down(_BARS + gap), lane, offer)


def _room_for(description: str) -> float:
    """A long one takes room from the likeness, so that it can still be read."""
    return min(170, max(64, len(description) / 8))


def _in_one_face(text: str, style: Style) -> Style:
    """A line is not set partly in wood type, which lacks many letters."""
    letters = "".join(filter(str.isalpha, printable(text)))
    fonts = {stretch.font for stretch in stretches(letters, style.font)}
    if style.font == WOOD_TYPE and fonts != {WOOD_TYPE}:
        return replace(style, font=DISPLAY)
    return style


def _lettering(width: float, text: str, style: Style, most: float) -> _Lettering:
    """As tall as its text needs, up to `most`."""
    span = Span(text, _in_one_face(text, style))
    if not text.strip():
        return _Lettering(span, 0)
    lines, size = fitted_lines(span, width, most)
    return _Lettering(span, len(lines) * size * LEADING + 2)


def _paint_lettering(
    paper: Stationery, position: Position, lane: Lane, lines: list[_Lettering]
) -> Position:
    for span, height in lines:
        if height:
            paper.fill(position.down(1), lane, height - 2, span)
        position = position.down(height)
    return position


def _paint_framed(poster: Poster, paper: Stationery, top: Position, lane: Lane) -> None:
    _paint_likeness(paper, top.down(7), lane.inset(7), poster.portrait, poster.emblem)
    paper.box(top, lane, lane.width, 1)
    paper.box(top.down(4.5), lane.inset(4.5), lane.width - 9, 3.2)


def _paint_likeness(
    paper: Stationery, top: Position, lane: Lane, portrait: str, emblem: str
) -> None:
    """A square as wide as the lane: the portrait engraved, or else the emblem on fine lines."""
    side = lane.width
    y = paper.height - top.y - side
    picture = portrait and paper.read_picture(portrait)
    if picture and (outlines := engraving.engraved(picture)):
        paper.draw(top, partial(_draw_engraving, outlines=outlines, x=lane.x, y=y, side=side))
    elif emblem in EMBLEMS:
        paper.draw(top, partial(_draw_hatching, x=lane.x, y=y, side=side))
        margin = side * 0.04
        paint_emblem(paper, top.down(margin), lane.x + margin, emblem, side - 2 * margin)


def _draw_hatching(canvas: Canvas, x: float, y: float, side: float) -> None:
    canvas.setLineWidth(0.4)
    canvas.setStrokeGray(0.66)
    canvas.setDash([])
    heights = [y + line * _HATCHING for line in range(1, int(side / _HATCHING) + 1)]
    canvas.lines([(x, height, x + side, height) for height in heights])


def _draw_engraving(canvas: Canvas, outlines: str, x: float, y: float, side: float) -> None:
    canvas.saveState()
    square = canvas.beginPath()
    square.rect(x, y, side, side)
    canvas.clipPath(square, stroke=0)
    canvas.translate(x, y)
    canvas.scale(side / engraving.SIDE, side / engraving.SIDE)
    canvas.setFillGray(0)
    canvas.addLiteral(outlines)
    canvas.restoreState()
