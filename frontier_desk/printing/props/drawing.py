"""The one drawing of a prop, which paper, pictures and every screen are made from."""

import io
from collections.abc import Callable
from functools import partial
from typing import Any

from reportlab.lib.pagesizes import LETTER
from reportlab.pdfgen.canvas import Canvas

from frontier_desk.printing import typesetting
from frontier_desk.printing.newspaper.pages import paint_newspaper
from frontier_desk.printing.paper import PAPER_SIZES, RULE_GREY, Drawing, Lane, Paper, Position
from frontier_desk.printing.props.letter import paint_letter
from frontier_desk.printing.props.poster import paint_poster
from frontier_desk.printing.props.stationery import MARGIN, Stationery
from frontier_desk.printing.props.telegram import paint_telegram
from frontier_desk.tabletop.layout.blocks import PropBlock
from frontier_desk.tabletop.props.mail import Letter, Telegram
from frontier_desk.tabletop.props.newspaper import Newspaper
from frontier_desk.tabletop.props.poster import Poster

_PAINTERS: dict[type, Callable[[Any, Stationery], None]] = {
    Poster: paint_poster,
    Telegram: paint_telegram,
    Letter: paint_letter,
    Newspaper: paint_newspaper,
}
_GAP = 6.0


def _painted(block: PropBlock, size: tuple[float, float]) -> Stationery:
    stationery = Stationery(size, block.read_picture)
    _PAINTERS[type(block.prop)](block.prop, stationery)
    return stationery


def prop_pdf(block: PropBlock, paper_size: str) -> bytes:
    """The prop alone, on pages that are trimmed to it."""
    stationery = _painted(block, PAPER_SIZES[paper_size])
    file = io.BytesIO()
    font: Any = typesetting.regular_font()
    canvas = Canvas(
        file, (stationery.width, stationery.cut_at), pageCompression=0, initialFontName=font
    )
    for drawings in stationery.pages:
        canvas.translate(0, stationery.cut_at - stationery.height)
        for drawing in drawings:
            drawing(canvas)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def paint_prop(block: PropBlock, paper: Paper, position: Position, lane: Lane) -> Position:
    """The painter of a `PropBlock`, among other blocks or on sheets of its own."""
    if block.scale is None:
        return _paint_whole(block, paper, position, lane)
    stationery = _painted(block, LETTER)
    paper.missing |= stationery.missing
    scale = min(block.scale, lane.width / stationery.width)
    height = stationery.cut_at * scale
    box = lane.centred(stationery.width * scale)
    for drawings in stationery.pages:
        position = paper.room_for(position.down(_GAP), height)
        corner = box.x, paper.height - position.y - stationery.height * scale
        paper.draw(position, partial(_place, drawings=drawings, corner=corner, scale=scale))
        paper.frame(position, position.down(height), box, radius=0, grey=RULE_GREY)
        position = position.down(height)
    return position.down(_GAP)


def _paint_whole(block: PropBlock, paper: Paper, position: Position, lane: Lane) -> Position:
    stationery = _painted(block, (lane.x + lane.right, paper.height))
    paper.missing |= stationery.missing
    if stationery.cut_at < stationery.height - MARGIN:
        stationery.rule(Position(0, stationery.cut_at), Lane(0, stationery.width), dotted=True)
    for page, drawings in enumerate(stationery.pages, position.page):
        position = Position(page, paper.bottom)
        paper.draw(position, partial(_place, drawings=drawings, corner=(0, 0), scale=1))
    return position


def _place(
    canvas: Canvas, drawings: list[Drawing], corner: tuple[float, float], scale: float
) -> None:
    canvas.saveState()
    canvas.translate(*corner)
    canvas.scale(scale, scale)
    for drawing in drawings:
        drawing(canvas)
    canvas.restoreState()
