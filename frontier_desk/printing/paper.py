"""A run of pages to draw on. Heights are measured downward from the top of a page."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from frontier_desk.printing.fonts import missing_letters
from frontier_desk.printing.typesetting import (
    Line,
    Span,
    Style,
    draw_line,
    line_width,
    shortened,
    width_of,
)
from frontier_desk.tabletop.immutable import immutable

Drawing = Callable[[Canvas], object]
PAPER_SIZES = {"letter": LETTER, "a4": A4}
RULE_GREY = 0.45
LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0


class Position(NamedTuple):
    """A page and a height on it. Later positions compare greater."""

    page: int
    y: float

    def down(self, distance: float) -> "Position":
        """Lower on the same page, even if that is past its end."""
        return Position(self.page, self.y + distance)


@immutable(slots=True)
class Lane:
    """A column's left edge and width."""

    x: float
    width: float

    @property
    def right(self) -> float:
        """The right edge."""
        return self.x + self.width

    def inset(self, margin: float) -> "Lane":
        """Narrower by the margin on each side."""
        return Lane(self.x + margin, self.width - 2 * margin)

    def indented(self, indent: float) -> "Lane":
        """Narrower on the left."""
        return Lane(self.x + indent, self.width - indent)

    def centred(self, width: float) -> "Lane":
        """So wide, around the same middle."""
        return self.inset((self.width - width) / 2)

    def split(self, weights: Sequence[float], gap: float) -> list["Lane"]:
        """Lanes side by side with gaps between them, sharing the width by `weights`."""
        unit = (self.width - gap * (len(weights) - 1)) / (sum(weights) or 1)
        lanes = []
        x = self.x
        for weight in weights:
            lanes.append(Lane(x, weight * unit))
            x += weight * unit + gap
        return lanes


class Paper:
    """Collects what is drawn page by page, so that columns can each flow over several pages."""

    def __init__(self, height: float, top: float, bottom: float, blank: bool) -> None:
        self.height = height
        self.top = top
        self.bottom = bottom
        self.blank = blank
        """Scores are left empty, for a pencil."""
        self.is_tight = False
        """Sections stand closer, and no lines to write on are kept among them."""
        self.pages: list[list[Drawing]] = [[]]
        self.missing: set[str] = set()

    def for_measuring(self) -> "Paper":
        """Endless paper that is never printed."""
        endless = Paper(self.height, 0, float("inf"), self.blank)
        endless.is_tight = self.is_tight
        return endless

    def spare(self, lines: int) -> int:
        """How many it gives of the lines to write on that a block asks for."""
        return 0 if self.is_tight else lines

    def room_for(self, position: Position, height: float) -> Position:
        """Here if so much still fits, or could fit nowhere; or else the top of the next page."""
        if position.y + height <= self.bottom or height > self.bottom - self.top:
            return position
        return Position(position.page + 1, self.top)

    def draw(self, position: Position, drawing: Drawing) -> None:
        """Keeps a drawing for the position's page, until that is printed."""
        while len(self.pages) <= position.page:
            self.pages.append([])
        self.pages[position.page].append(drawing)

    def write(self, position: Position, lane: Lane, line: Line, align: float = LEFT) -> None:
        """One line of text with its baseline here. `align` is `LEFT`, `CENTRE` or `RIGHT`."""
        if not line:
            return
        x = lane.x
        if align != LEFT:
            x += align * (lane.width - line_width(line))
        y = self.height - position.y
        for span in line:
            self.missing |= missing_letters(span.text)

        def drawing(canvas: Canvas) -> None:
            draw_line(canvas, x, y, line)
            _strike(canvas, x, y, line)

        self.draw(position, drawing)

    def write_unseen(self, position: Position, lane: Lane, figure: str) -> None:
        """Puts the number behind a row of dots, for searching and for screen readers."""
        y = self.height - position.y

        def drawing(canvas: Canvas) -> None:
            canvas.addLiteral("q 3 Tr")
            draw_line(canvas, lane.x, y, [Span(figure, Style())])
            canvas.addLiteral("Q")

        self.draw(position, drawing)

    def write_shortened(self, position: Position, lane: Lane, text: str, style: Style) -> None:
        """One line that ends in an ellipsis if it is too long for the lane."""
        span = shortened(text, style, lane.width)
        if span.text:
            self.write(position, lane, [span])

    def rule(self, position: Position, lane: Lane, *, dotted: bool = False) -> None:
        """A thin grey line across the lane."""
        y = self.height - position.y
        dashes = "0.6 1.2" if dotted else ""
        pen = f"0.5 w {RULE_GREY} G [{dashes}] 0 d"
        line = f"{pen} {lane.x:.2f} {y:.2f} m {lane.right:.2f} {y:.2f} l S"
        self.draw(position, partial(Canvas.addLiteral, s=line))

    def frame(
        self,
        start: Position,
        end: Position,
        lane: Lane,
        *,
        radius: float = 3,
        grey: float = 0,
        dashed: bool = False,
    ) -> None:
        """A box, continued over pages if it has to be."""

        def drawing(canvas: Canvas, top: float, bottom: float) -> None:
            if dashed:
                _set_pen(canvas, width=0.4, grey=grey, dashes=[3, 3])
            else:
                _set_pen(canvas, width=0.7, grey=grey, dashes=[])
            box = (lane.x, self.height - bottom, lane.width, bottom - top)
            if radius:
                canvas.roundRect(*box, radius)
            else:
                canvas.rect(*box)

        for page in range(start.page, end.page + 1):
            top = start.y if page == start.page else self.top - 3
            bottom = end.y if page == end.page else self.bottom + 3
            self.draw(Position(page, top), partial(drawing, top=top, bottom=bottom))

    def shade(self, top: Position, lane: Lane, *, height: float, grey: float) -> None:
        """A filled band, behind all else on its page."""
        y = self.height - top.y - height
        band = f"q {grey} g {lane.x:.2f} {y:.2f} {lane.width:.2f} {height:.2f} re f Q"
        self.draw(top, partial(Canvas.addLiteral, s=band))
        drawings = self.pages[top.page]
        drawings.insert(0, drawings.pop())

    def stamp(self, position: Position, x: float, form: str, scale: float = 1) -> None:
        """Places the PDF form of this name, with its lower left corner here."""
        y = self.height - position.y

        def drawing(canvas: Canvas) -> None:
            canvas.addLiteral(f"q {scale} 0 0 {scale} {x:.1f} {y:.1f} cm")
            canvas.doForm(form)
            canvas.addLiteral("Q")

        self.draw(position, drawing)


def _strike(canvas: Canvas, x: float, baseline: float, line: Line) -> None:
    """Draws a line through each span that is struck."""
    for place, (words, style) in enumerate(line):
        if style.struck:
            left = x + line_width(line[:place])
            y = baseline + style.size * 0.28
            _set_pen(canvas, width=0.6, grey=style.grey, dashes=[])
            canvas.line(left, y, left + width_of(words, style), y)


def _set_pen(canvas: Canvas, width: float, grey: float, dashes: list[float]) -> None:
    canvas.setLineWidth(width)
    canvas.setStrokeGray(grey)
    canvas.setDash(dashes)
