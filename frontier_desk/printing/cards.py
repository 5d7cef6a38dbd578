"""The painters of cards and counters to cut out."""

import io
import re
from collections.abc import Sequence
from functools import partial

from reportlab.pdfgen.canvas import Canvas

from frontier_desk.printing import card_tracks
from frontier_desk.printing.cells import QUIET_GREY
from frontier_desk.printing.chart_rows import cell_words
from frontier_desk.printing.fonts import BOLD, DISPLAY, ITALIC
from frontier_desk.printing.painters import (
    LINE_HEIGHT,
    PortraitReader,
    fitted,
    paint,
    paint_all,
    paint_emblem,
    paint_text,
)
from frontier_desk.printing.paper import CENTRE, RULE_GREY, Lane, Paper, Position
from frontier_desk.printing.typesetting import SMALLEST, Line, Span, Style, line_width, wrapped
from frontier_desk.tabletop.layout.paper_blocks import (
    CARDS_ACROSS,
    Armament,
    Card,
    CardRow,
    Counter,
    CounterSet,
    Term,
)
from frontier_desk.tabletop.messages import render

_GAP = 8
_PADDING = 7
_FACE = 30
_SIZE = 8
_NUMBER_NAME = Style(BOLD, 8.5)
_NUMBER = Style(size=8.5)
_BETWEEN_NUMBERS = Span("    ", _NUMBER)
_ROWS_A_PAGE = 4
_PENCIL_LINE = 13
_COUNTER_EMBLEM = 26
_MARK = 11
_BEFORE_A_RATING = re.compile(r" (?=\d\w*(?:[,;]|$))")


def register_painters() -> None:
    """Makes these painters known to `paint`."""
    for painter in (_card_row, _counter_set):
        paint.register(painter)


def _card_row(block: CardRow, paper: Paper, position: Position, lane: Lane) -> Position:
    placed = list(zip(block.cards, lane.split([1] * CARDS_ACROSS, _GAP), strict=False))
    trial = paper.for_measuring()
    needed = max(_paint_card(card, trial, Position(0, 0), own).y for card, own in placed)
    least = (paper.bottom - paper.top + _GAP) / _ROWS_A_PAGE - _GAP - 0.01
    start = paper.room_for(position, needed)
    ends = [_paint_card(card, paper, start, own) for card, own in placed]
    end = max(*ends, start.down(min(least, paper.bottom - start.y)))
    for (_, own), below in zip(placed, ends, strict=True):
        _rule_spare_room(paper, below, end, own.inset(_PADDING))
        paper.frame(start, end, own, radius=6)
    return end.down(_GAP)


def _rule_spare_room(paper: Paper, start: Position, end: Position, lane: Lane) -> None:
    position = start.down(_PENCIL_LINE - _PADDING + 2)
    while start.page == end.page and position.y < end.y - _PADDING:
        paper.rule(position, lane, dotted=True)
        position = position.down(_PENCIL_LINE)


def _paint_card(card: Card, paper: Paper, position: Position, lane: Lane) -> Position:
    inside = lane.inset(_PADDING)
    position = _paint_head(card, paper, position.down(_PADDING - 1), inside)
    for numbers in _side_by_side(card.numbers, inside.width):
        position = paint_text(paper, position, inside, numbers).down(0.5)
    for weapon in card.weapons:
        position = _paint_weapon(weapon, paper, position, inside)
    for line in card.lines:
        position = paint_text(paper, position, inside, _spans(line))
    position = paint_all(card.prose, paper, position, inside)
    return card_tracks.paint_members(card.members, paper, position, inside).down(_PADDING)


def _spans(line: Term) -> list[Span]:
    """A rating in a list is not parted from its name."""
    words = cell_words(line)
    glued = _BEFORE_A_RATING.sub("\N{NO-BREAK SPACE}", words.plain)
    return words._replace(plain=glued).spans(_SIZE)


def _paint_head(card: Card, paper: Paper, top: Position, lane: Lane) -> Position:
    """The face beside the name, over a double rule."""
    if card.portrait:
        paper.draw(top, partial(_draw_portrait, card.portrait, lane.x, paper.height - top.y))
    else:
        paint_emblem(paper, top, lane.x, card.emblem, _FACE)
    beside = lane.indented(_FACE + 6)
    name = fitted(render(card.name), Style(DISPLAY, 12.5), beside.width, least=9)
    about = render(card.about)
    position = paint_text(paper, top.down(1.5 if about else 7), beside, [name])
    if about:
        position = paint_text(paper, position, beside, [Span(about, Style(ITALIC, 8.5))])
    position = max(position, top.down(_FACE)).down(3)
    paper.shade(position, lane, height=0.6, grey=0)
    paper.shade(position.down(1.6), lane, height=0.6, grey=0)
    return position.down(5)


def _draw_portrait(jpeg: bytes, x: float, top: float, canvas: Canvas) -> None:
    canvas.drawImage(PortraitReader(io.BytesIO(jpeg)), x, top - _FACE, _FACE, _FACE)


def _side_by_side(numbers: Sequence[Term], width: float) -> list[Line]:
    """In lines that part no name from its number."""
    lines: list[Line] = []
    for name, value in numbers:
        spans = [Span(render(name), _NUMBER_NAME), Span(f" {render(value)}", _NUMBER)]
        if lines and line_width([*lines[-1], _BETWEEN_NUMBERS, *spans]) <= width:
            lines[-1] += [_BETWEEN_NUMBERS, *spans]
        else:
            lines.append(spans)
    return lines


def _paint_weapon(weapon: Armament, paper: Paper, position: Position, lane: Lane) -> Position:
    """Its rounds follow its last line, or stand below that if it is full."""
    spans = _spans(Term(weapon.name, weapon.text))
    position = paint_text(paper, position, lane, spans)
    if not weapon.rounds:
        return position
    x = lane.x + line_width(wrapped(spans, lane.width)[-1]) + 5
    if x + card_tracks.rounds_width(weapon.rounds) > lane.right:
        x = lane.x
        position = paper.room_for(position, _SIZE * LINE_HEIGHT).down(_SIZE * LINE_HEIGHT)
    card_tracks.paint_rounds(paper, position.down(-2), x, weapon.rounds)
    return position


def _counter_set(block: CounterSet, paper: Paper, position: Position, lane: Lane) -> Position:
    top = paper.room_for(position.down(4), block.side)
    count = len(block.counters)
    row = lane.centred(count * block.side)
    for counter, own in zip(block.counters, row.split([1] * count, gap=0), strict=True):
        _paint_counter(counter, paper, top, own)
        _paint_mark(block.mark, paper, top.down(3), Lane(own.x + 3, _MARK))
        paper.frame(top, top.down(block.side), own, radius=0, grey=RULE_GREY, dashed=True)
    return top.down(block.side)


def _paint_counter(counter: Counter, paper: Paper, top: Position, lane: Lane) -> None:
    side = min(_COUNTER_EMBLEM, (lane.width - 2 * _MARK - 8) / len(counter.emblems))
    x = lane.x + (lane.width - side * len(counter.emblems)) / 2
    for place, emblem in enumerate(counter.emblems):
        paint_emblem(paper, top.down(7 + _COUNTER_EMBLEM - side), x + place * side, emblem, side)
    inside = lane.inset(3)
    name = fitted(render(counter.name), Style(DISPLAY, 9.5), inside.width, least=SMALLEST)
    summary = Span(render(counter.summary), Style(size=SMALLEST, grey=QUIET_GREY))
    below = paint_text(paper, top.down(_COUNTER_EMBLEM + 9), inside, [name], align=CENTRE)
    paint_text(paper, below, inside, [summary], align=CENTRE)


def _paint_mark(mark: str, paper: Paper, top: Position, lane: Lane) -> None:
    """White on a black square."""
    paper.shade(top, lane, height=_MARK, grey=0)
    paper.write(top.down(8.4), lane, [Span(mark, Style(BOLD, 8.5, grey=1))], CENTRE)
