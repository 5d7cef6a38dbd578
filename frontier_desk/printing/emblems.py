"""Emblems on paper, as outlines."""

from functools import cache
from xml.etree import ElementTree

from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing
from reportlab.graphics.svgpath import SvgPath
from reportlab.lib.colors import black
from reportlab.pdfgen.canvas import Canvas

from frontier_desk.tabletop.emblems import emblem_file

_SQUARE = 512
_FILL_NON_ZERO = 1
"""The SVG rule for what is inside an outline, as reportlab numbers it."""


def draw_emblem(canvas: Canvas, id: str, x: float, y: float, side: float) -> None:
    """In black, with its lower left corner at the point. A document holds each outline once."""
    form = f"emblem-{id}"
    if not canvas.hasForm(form):
        canvas.beginForm(form, upperx=_SQUARE, uppery=_SQUARE)
        renderPDF.draw(_outline(id), canvas, 0, 0)
        canvas.endForm()
    canvas.saveState()
    canvas.translate(x, y + side)
    canvas.scale(side / _SQUARE, -side / _SQUARE)
    canvas.doForm(form)
    canvas.restoreState()


@cache
def _outline(id: str) -> Drawing:
    (path,) = ElementTree.parse(emblem_file(id)).getroot()
    shape = SvgPath(path.attrib["d"], fillMode=_FILL_NON_ZERO, fillColor=black, strokeColor=None)
    return Drawing(_SQUARE, _SQUARE, shape)
