"""A run of pages to draw on. Heights are measured downward from the top of a page."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from frontier_desk.printing.lettering import (
    REGULAR,
    Line,
    Span,
    Style,
    font_runs,
    line_width,
    missing_from,
    width_of,
)

Stroke = Callable[[Canvas], object]
RULE_GREY = 0.45


class Spot(NamedTuple):
    """A place in the flow. Later places compare greater."""

    page: int
    y: float

    def down(self, distance: float) -> "Spot":
        return Spot(self.page, self.y + distance)


@dataclass(frozen=True, slots=True)
class Lane:
    """A column's left edge and width."""

    x: float
    width: float

    @property
    def right(self) -> float:
        return self.x + self.width

    def inset(self, margin: float) -> "Lane":
        return Lane(self.x + margin, self.width - 2 * margin)

    def split(self, weights: list[float], gap: float) -> list["Lane"]:
        unit = (self.width - gap * (len(weights) - 1)) / (sum(weights) or 1)
        lanes, x = [], self.x
        for weight in weights:
            lanes.append(Lane(x, weight * unit))
            x += weight * unit + gap
        return lanes


class Paper:
    def __init__(self, height: float, top: float, bottom: float, blank: bool) -> None:
        self.height = height
        self.top = top
        self.bottom = bottom
        self.blank = blank
        """Scores are left empty, for a pencil."""
        self.pages: list[list[Stroke]] = [[]]
        self.missing: set[str] = set()

    def scrap(self) -> "Paper":
        """Endless paper, to measure something on."""
        return Paper(self.height, 0, float("inf"), self.blank)

    def room(self, anchor: Spot, height: float) -> Spot:
        """Here if so much still fits, or could fit nowhere; or else the top of the next page."""
        if anchor.y + height <= self.bottom or height > self.bottom - self.top:
            return anchor
        return Spot(anchor.page + 1, self.top)

    def draw(self, anchor: Spot, stroke: Stroke) -> None:
        while len(self.pages) <= anchor.page:
            self.pages.append([])
        self.pages[anchor.page].append(stroke)

    def write(self, anchor: Spot, lane: Lane, line: Line, align: float = 0) -> None:
        """`anchor` is the baseline; `align` is 0 for left, 0.5 for centred and 1 for right."""
        if not line:
            return
        x = lane.x + (align * (lane.width - line_width(line)) if align else 0)
        y = self.height - anchor.y
        for span in line:
            self.missing |= missing_from(span.text)

        def stroke(canvas: Canvas) -> None:
            text = canvas.beginText(x, y)
            for words, style in line:
                text.setFillGray(style.grey)
                text.setCharSpace(style.spacing)
                for font, run in font_runs(words, style.font):
                    text.setFont(font, style.size)
                    text.textOut(run)
            canvas.drawText(text)

        self.draw(anchor, stroke)

    def write_unseen(self, anchor: Spot, lane: Lane, figure: str) -> None:
        """Puts the number behind a row of dots, for searching and for screen readers."""
        y = self.height - anchor.y

        def stroke(canvas: Canvas) -> None:
            canvas.saveState()
            canvas.setFont(REGULAR, 9)
            canvas.drawString(lane.x, y, figure, mode=3)
            canvas.restoreState()

        self.draw(anchor, stroke)

    def write_fitted(
        self, anchor: Spot, lane: Lane, text: str, style: Style, align: float = 0
    ) -> None:
        """One line that may be cut short, for running heads."""
        shown = text[:200]
        while shown and width_of(shown, style) > lane.width:
            shown = shown[:-2] + "…" if len(shown) > 1 else ""
        self.write(anchor, lane, [Span(shown, style)], align)

    def rule(self, anchor: Spot, lane: Lane, grey: float = RULE_GREY, dotted: bool = False) -> None:
        y = self.height - anchor.y

        def stroke(canvas: Canvas) -> None:
            _pen(canvas, 0.5, grey, [0.6, 1.2] if dotted else [])
            canvas.line(lane.x, y, lane.right, y)

        self.draw(anchor, stroke)

    def frame(
        self,
        start: Spot,
        end: Spot,
        lane: Lane,
        radius: float = 3,
        grey: float = 0,
        dashed: bool = False,
    ) -> None:
        """A box, continued over pages if it has to be."""
        for page in range(start.page, end.page + 1):
            top = start.y if page == start.page else self.top - 3
            bottom = end.y if page == end.page else self.bottom + 3

            def stroke(canvas: Canvas, top: float = top, bottom: float = bottom) -> None:
                _pen(canvas, 0.4 if dashed else 0.7, grey, [3, 3] if dashed else [])
                box = lane.x, self.height - bottom, lane.width, bottom - top
                if radius:
                    canvas.roundRect(*box, radius)
                else:
                    canvas.rect(*box)

            self.draw(Spot(page, top), stroke)

    def stamp(self, anchor: Spot, x: float, form: str) -> None:
        """A reusable shape, with its lower left corner here."""
        y = self.height - anchor.y
        self.draw(anchor, lambda canvas: _stamp(canvas, form, x, y))


def _pen(canvas: Canvas, width: float, grey: float, dashes: list[float]) -> None:
    canvas.setLineWidth(width)
    canvas.setStrokeGray(grey)
    canvas.setDash(dashes)


def _stamp(canvas: Canvas, form: str, x: float, y: float) -> None:
    canvas.addLiteral(f"q 1 0 0 1 {x:.1f} {y:.1f} cm")
    canvas.doForm(form)
    canvas.addLiteral("Q")
