"""A telegraph company's form, filled in on a typewriter."""

from typing import NamedTuple

from frontier_desk.printing.fonts import REGULAR, TYPEWRITER, WOOD_TYPE
from frontier_desk.printing.paper import LEFT, RIGHT, Lane, Position
from frontier_desk.printing.props.stationery import MARGIN, Stationery, trimmed
from frontier_desk.printing.typesetting import Line, Span, Style, printable, width_of, wrapped
from frontier_desk.tabletop.messages import tr
from frontier_desk.tabletop.props.mail import Telegram

_TYPED = Style(TYPEWRITER, 21)
_FILLED_IN = Style(TYPEWRITER, 15)
_LABEL = Style(REGULAR, 13)
_PADDING = 22.0
_BANNER = 74.0
_BLANK = 28.0
_WEIGHTS = (10, 11, 11)
_LINE = 38.0
_FEWEST_LINES = 5


class _Blank(NamedTuple):
    label: str
    typed: str
    lane: Lane


def paint_telegram(telegram: Telegram, paper: Stationery) -> None:
    """The form is as tall as its message. One that outgrows the sheet goes on to another form."""
    lane = paper.lane.inset(_PADDING)
    lines = _typed(telegram.message, lane, LEFT)
    if telegram.signed.strip():
        lines += _typed(telegram.signed, lane, RIGHT)
    blanks = _blanks(telegram, lane)
    head = _BANNER + len(blanks) * _BLANK
    most = int((paper.bottom - paper.top - head - _PADDING) / _LINE)
    count = min(most, max(_FEWEST_LINES, len(lines)))
    height = head + count * _LINE + _PADDING
    if len(lines) < most:
        paper.cut_at = height + 2 * MARGIN
    company = Span(telegram.company.strip() or tr("Telegram"), Style(WOOD_TYPE, 30))
    for page, first in enumerate(range(0, len(lines), most)):
        top = Position(page, paper.top)
        paper.box(top, paper.lane, height, 2)
        paper.fill(top.down(12), lane, 42, company)
        paper.double_bar(top.down(58), lane, 4)
        for place, row in enumerate(blanks):
            _paint_blanks(row, paper, top.down(_BANNER + place * _BLANK))
        for place in range(1, count + 1):
            paper.rule(top.down(head + place * _LINE), lane)
        for place, (line, align) in enumerate(lines[first : first + most], 1):
            paper.write(top.down(head + place * _LINE - 8), lane, line, align)


def _typed(text: str, lane: Lane, align: float) -> list[tuple[Line, float]]:
    lines = wrapped([Span(text.strip().upper(), _TYPED)], lane.width)
    return [(trimmed(line), align) for line in lines]


def _blanks(telegram: Telegram, lane: Lane) -> list[list[_Blank]]:
    """In rows: side by side, or one under another if any would be cramped."""
    labels = tr("From ‹sender›"), tr("To ‹addressee›"), tr("Dated")
    typed = telegram.sent_from.upper(), telegram.to.upper(), telegram.date.upper()
    blanks = list(map(_Blank, labels, typed, lane.split(_WEIGHTS, 8)))
    if all(width_of(printable(each.typed), _FILLED_IN) < 1.2 * each.lane.width for each in blanks):
        return [blanks]
    return [[each._replace(lane=lane)] for each in blanks]


def _paint_blanks(blanks: list[_Blank], paper: Stationery, top: Position) -> None:
    for label, typed, lane in blanks:
        paper.write(top.down(17), lane, [Span(label, _LABEL)])
        indent = width_of(label, _LABEL) + 6
        line = lane.indented(indent)
        paper.fill(top, line, 23, Span(typed, _FILLED_IN), LEFT)
        paper.rule(top.down(23), line, dotted=True)
