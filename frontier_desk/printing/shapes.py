"""Dots and boxes, drawn once in a document and reused."""

from reportlab.pdfgen.canvas import Canvas

from frontier_desk.tabletop.layout.blocks import Mark

DOT, DOT_STEP = 7.4, 9.4
BOX, BOX_STEP = 10.0, 13.0
FULL_DOT, EMPTY_DOT = "fulldot", "emptydot"
BOXES: dict[Mark, str] = {"": "box", "/": "boxslash", "x": "boxcross", "*": "boxstar"}
_STROKES = ((2, 2, 8, 8), (2, 8, 8, 2), (5, 1, 5, 9), (1, 5, 9, 5))


def define_shapes(canvas: Canvas) -> None:
    for name in (FULL_DOT, EMPTY_DOT):
        _begin(canvas, name)
        canvas.circle(DOT / 2, DOT / 2, DOT / 2, fill=int(name == FULL_DOT))
        canvas.endForm()
    for name, strokes in zip(BOXES.values(), (0, 1, 2, 4), strict=True):
        _begin(canvas, name)
        canvas.rect(0, 0, BOX, BOX)
        canvas.setLineWidth(1)
        for stroke in _STROKES[:strokes]:
            canvas.line(*stroke)
        canvas.endForm()


def _begin(canvas: Canvas, name: str) -> None:
    canvas.beginForm(name, -1, -1, BOX + 1, BOX + 1)
    canvas.setStrokeGray(0)
    canvas.setFillGray(0)
    canvas.setDash([])
    canvas.setLineWidth(0.7)
