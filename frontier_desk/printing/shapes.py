"""Dots and boxes, drawn once in a document and reused."""

from reportlab.pdfgen.canvas import Canvas

from frontier_desk.tabletop.layout.blocks import Mark

DOT_SIZE = 7.4
DOT_STEP = 9.4
BOX_SIZE = 10.0
BOX_STEP = 13.0
FULL_DOT = "fulldot"
EMPTY_DOT = "emptydot"
BOXES: dict[Mark, str] = {"": "box", "/": "boxslash", "x": "boxcross", "*": "boxstar"}

_SLASH = [(2, 2, 8, 8)]
_CROSS = [*_SLASH, (2, 8, 8, 2)]
_STAR = [*_CROSS, (5, 1, 5, 9), (1, 5, 9, 5)]
_LINES: dict[Mark, list[tuple[int, int, int, int]]] = {"": [], "/": _SLASH, "x": _CROSS, "*": _STAR}


def define_shapes(canvas: Canvas) -> None:
    """Draws each shape as a PDF form, which `Paper.stamp` can then place by its name."""
    radius = DOT_SIZE / 2
    for name in (FULL_DOT, EMPTY_DOT):
        _begin(canvas, name)
        canvas.circle(radius, radius, radius, fill=int(name == FULL_DOT))
        canvas.endForm()
    for mark, name in BOXES.items():
        _begin(canvas, name)
        canvas.rect(0, 0, BOX_SIZE, BOX_SIZE)
        canvas.setLineWidth(1)
        for line in _LINES[mark]:
            canvas.line(*line)
        canvas.endForm()


def _begin(canvas: Canvas, name: str) -> None:
    canvas.beginForm(name, lowerx=-1, lowery=-1, upperx=BOX_SIZE + 1, uppery=BOX_SIZE + 1)
    canvas.setStrokeGray(0)
    canvas.setFillGray(0)
    canvas.setDash([])
    canvas.setLineWidth(0.7)
