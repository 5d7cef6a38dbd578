"""A telegraph company's form, filled in on a typewriter."""

from frontier_desk.printing.paper import LEFT, RIGHT, Lane, Position
from frontier_desk.printing.props.stationery import MARGIN, WOOD_TYPE, Stationery
from frontier_desk.printing.typesetting import REGULAR, Line, Span, Style, width_of, wrapped
from frontier_desk.tabletop.messages import tr
from frontier_desk.tabletop.props.mail import Telegram

_TYPEWRITER = "SpecialElite-Regular"
_TYPED = Style(_TYPEWRITER, 21)
_LABEL = Style(REGULAR, 13)
_PADDING = 22.0
_HEAD = 104.0
_LINE = 38.0
_FEWEST_LINES = 5


def paint_telegram(telegram: Telegram, sheets: Stationery) -> None:
    """The form is as tall as its message. One that outgrows the sheet goes on to another form."""
    lane = sheets.lane.inset(_PADDING)
    lines = _typed(telegram.message, lane, LEFT)
    if telegram.signed.strip():
        lines += _typed(telegram.signed, lane, RIGHT)
    most = int((sheets.bottom - sheets.top - _HEAD - _PADDING) / _LINE)
    count = min(most, max(_FEWEST_LINES, len(lines)))
    height = _HEAD + count * _LINE + _PADDING
    if len(lines) < most:
        sheets.cut_at = height + 2 * MARGIN
    for page, first in enumerate(range(0, len(lines), most)):
        top = Position(page, sheets.top)
        sheets.box(top, sheets.lane, height, 2)
        _paint_head(telegram, sheets, top, lane)
        for place in range(1, count + 1):
            sheets.rule(top.down(_HEAD + place * _LINE), lane)
        for place, (line, align) in enumerate(lines[first : first + most], 1):
            sheets.write(top.down(_HEAD + place * _LINE - 8), lane, line, align)


def _typed(text: str, lane: Lane, align: float) -> list[tuple[Line, float]]:
    lines = wrapped([Span(text.strip().upper(), _TYPED)], lane.width)
    return [(line, align) for line in lines]


def _paint_head(telegram: Telegram, sheets: Stationery, top: Position, lane: Lane) -> None:
    company = telegram.company.strip() or tr("Telegram")
    sheets.fill(top.down(12), lane, 42, Span(company, Style(WOOD_TYPE, 30)))
    sheets.double_bar(top.down(58), lane, 4)
    entries = [
        (tr("From ‹sender›"), telegram.sent_from),
        (tr("To ‹addressee›"), telegram.to),
        (tr("Dated"), telegram.date),
    ]
    for (label, typed), column in zip(entries, lane.split([10, 11, 11], 8), strict=True):
        sheets.write(top.down(90), column, [Span(label, _LABEL)])
        indent = width_of(label, _LABEL) + 6
        blank = Lane(column.x + indent, column.width - indent)
        sheets.fill(top.down(74), blank, 21, Span(typed.upper(), Style(_TYPEWRITER, 15)), LEFT)
        sheets.rule(top.down(95), blank, dotted=True)
