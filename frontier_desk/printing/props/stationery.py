"""The sheets that a prop is painted on, and the type and rules that props share."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from math import sqrt

from reportlab.pdfgen.canvas import Canvas

from frontier_desk.printing.paper import CENTRE, Lane, Paper, Position
from frontier_desk.printing.typesetting import (
    Line,
    Span,
    Style,
    line_width,
    printable,
    width_of,
    wrapped,
)

MARGIN = 28.0
"""What every prop leaves clear on each side, in points. Few printers reach much further."""
LEADING = 1.2
_SMALLEST = 5.0
_SHRINKING = 0.95


class Stationery(Paper):
    """Bare sheets, with no border or page number. Drawing on a later page adds that sheet."""

    def __init__(self, size: tuple[float, float], read: Callable[[str], bytes | None]) -> None:
        width, height = size
        super().__init__(height, top=MARGIN, bottom=height - MARGIN, blank=False)
        self.width = width
        self.lane = Lane(MARGIN, width - 2 * MARGIN)
        self.read_picture = read
        self.cut_at = height
        """How tall the prop is. A shorter one is trimmed on screen, and printed with a cut line."""

    def bar(self, position: Position, lane: Lane, weight: float) -> None:
        """A black rule that hangs from the position."""
        y = self.height - position.y - weight

        def drawing(canvas: Canvas) -> None:
            canvas.setFillGray(0)
            canvas.rect(lane.x, y, lane.width, weight, stroke=0, fill=1)

        self.draw(position, drawing)

    def double_bar(self, position: Position, lane: Lane, weight: float) -> None:
        """A thick rule over a thin one. Together they are twice as tall as `weight`."""
        self.bar(position, lane, weight)
        self.bar(position.down(weight * 1.75), lane, weight / 4)

    def box(self, top: Position, lane: Lane, height: float, weight: float) -> None:
        """A black frame, whose line lies inside the area."""
        inside = lane.inset(weight / 2)
        y = self.height - top.y - height + weight / 2

        def drawing(canvas: Canvas) -> None:
            canvas.setLineWidth(weight)
            canvas.setStrokeGray(0)
            canvas.setDash([])
            canvas.rect(inside.x, y, inside.width, height - weight)

        self.draw(top, drawing)

    def fill(
        self, top: Position, lane: Lane, height: float, span: Span, align: float = CENTRE
    ) -> None:
        """Sets the text as large as its style and the area allow, midway down the area."""
        lines, size = fitted_lines(span, lane.width, height)
        position = top.down((height - len(lines) * size * LEADING) / 2)
        for line in lines:
            self.write(position.down(size * 0.95), lane, line, align)
            position = position.down(size * LEADING)


@lru_cache(maxsize=256)
def fitted_lines(span: Span, width: float, height: float) -> tuple[list[Line], float]:
    """The lines, and the size at which they fit. Past the smallest size, an ellipsis ends them."""
    words = span.text.split()
    text = " ".join(words)
    area = width_of(printable(text), span.style) * span.style.size * LEADING
    style = span.style
    if area > width * height:  # It can be no larger than this, which saves many tries.
        style = _scaled(style, max(sqrt(width * height / area), _SMALLEST / style.size))
    while True:
        lines = list(map(trimmed, wrapped([Span(text, style)], width)))
        room = int(height / (style.size * LEADING) + 0.01)
        splits_a_word = _count_words(lines) > len(words) and style.size > span.style.size / 4
        if len(lines) <= room and not splits_a_word:
            return _balanced(lines, Span(text, style), width), style.size
        if style.size * _SHRINKING < _SMALLEST:
            return _cut_short(lines[: max(1, room)], width), style.size
        style = _scaled(style, _SHRINKING)


def _balanced(lines: list[Line], span: Span, width: float) -> list[Line]:
    """Two or three lines are broken evenly, so that no word is left alone on the last."""
    if len(lines) not in (2, 3):
        return lines
    narrower = sum(map(line_width, lines)) / len(lines)
    while narrower < width:
        even = list(map(trimmed, wrapped([span], narrower)))
        if len(even) == len(lines) and _count_words(even) == _count_words(lines):
            return even
        narrower += width / 20
    return lines


def trimmed(line: Line) -> Line:
    """Without the space that it was broken at, so that it centres truly."""
    if not line:
        return line
    text, style = line[-1]
    return [*line[:-1], Span(text.rstrip(), style)]


def _count_words(lines: list[Line]) -> int:
    return sum(len(span.text.split()) for line in lines for span in line)


def _scaled(style: Style, factor: float) -> Style:
    return replace(style, size=style.size * factor, spacing=style.spacing * factor)


def _cut_short(lines: list[Line], width: float) -> list[Line]:
    ((text, style),) = lines[-1]
    while text and line_width([Span(f"{text}…", style)]) > width:
        text = text[:-1]
    return [*lines[:-1], [Span(f"{text}…", style)]]
