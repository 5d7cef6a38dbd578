"""A letter in a clear hand."""

from frontier_desk.printing.fonts import DISPLAY, HANDWRITING
from frontier_desk.printing.paper import CENTRE, LEFT, RIGHT, Lane, Position
from frontier_desk.printing.props.stationery import Stationery, trimmed
from frontier_desk.printing.typesetting import Span, Style, wrapped
from frontier_desk.tabletop.props.mail import Letter

_SIZES = (22, 20, 18, 16)
_LEADING = 1.3
_PADDING = 36.0
_LETTERHEAD = 72.0
_MORE_THAN_A_SHEET = 6000
"""In letters."""


def paint_letter(letter: Letter, paper: Stationery) -> None:
    """The hand grows smaller to keep to one sheet. A letter too long for that runs on."""
    paper.top += _PADDING / 2
    paper.bottom -= _PADDING / 2
    lane = paper.lane.inset(_PADDING)
    start = Position(0, paper.top + _PADDING / 2)
    if letter.letterhead.strip():
        _paint_letterhead(letter.letterhead, paper, lane)
        start = Position(0, paper.top + _LETTERHEAD)
    end = _write(letter, paper, start, lane, _size_for(letter, paper, start, lane))
    if end.page == 0 and end.y < paper.height * 0.7:
        paper.cut_at = max(paper.height / 2, end.y + paper.top + _PADDING / 2)


def _size_for(letter: Letter, paper: Stationery, start: Position, lane: Lane) -> float:
    beginning = letter.but(body=letter.body[:_MORE_THAN_A_SHEET])
    for size in _SIZES[:-1]:
        trial = Stationery((paper.width, paper.height), paper.read_picture)
        if _write(beginning, trial, start, lane, size) <= Position(0, paper.bottom):
            return size
    return _SIZES[-1]


def _paint_letterhead(letterhead: str, paper: Stationery, lane: Lane) -> None:
    top = Position(0, paper.top)
    paper.fill(top, lane, 36, Span(letterhead.upper(), Style(DISPLAY, 19, spacing=2)))
    paper.double_bar(top.down(40), lane, 2.4)


def _write(
    letter: Letter, paper: Stationery, position: Position, lane: Lane, size: float
) -> Position:
    hand = Style(HANDWRITING, size)
    right_half = Lane(lane.x + lane.width * 0.4, lane.width * 0.6)
    heading = f"{letter.place}\n{letter.date}"
    position = _paragraph(paper, position, right_half, Span(heading, hand), RIGHT)
    for text in (letter.greeting, *letter.body.split("\n\n")):
        position = _paragraph(paper, position, lane, Span(text, hand), LEFT)
    if letter.closing or letter.signed:
        position = paper.room_for(position, size * 3.5)
    position = _paragraph(paper, position, right_half, Span(letter.closing, hand), CENTRE)
    signature = Span(letter.signed, Style(HANDWRITING, size * 1.35))
    position = _paragraph(paper, position, right_half, signature, CENTRE)
    return _paragraph(paper, position, lane, Span(letter.postscript, hand), LEFT)


def _paragraph(
    paper: Stationery, position: Position, lane: Lane, span: Span, align: float
) -> Position:
    text = span.text.strip()
    if not text:
        return position
    size = span.style.size
    for line in wrapped([Span(text, span.style)], lane.width):
        position = paper.room_for(position, size * _LEADING)
        paper.write(position.down(size), lane, trimmed(line), align)
        position = position.down(size * _LEADING)
    return position.down(size / 2)
