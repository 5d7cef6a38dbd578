"""The painters of running text: paragraphs, tables and asides."""

import io
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from frontier_desk.printing import shapes
from frontier_desk.printing.fonts import BOLD, BOLD_ITALIC, ITALIC, REGULAR
from frontier_desk.printing.painters import (
    BASELINE,
    LINE_HEIGHT,
    SMALL,
    paint,
    paint_all,
    paint_text,
)
from frontier_desk.printing.paper import RIGHT, RULE_GREY, Lane, Paper, Position
from frontier_desk.printing.typesetting import Span, Style, regular_font
from frontier_desk.tabletop.layout import blocks
from frontier_desk.tabletop.layout.blocks import MISSING_PICTURE
from frontier_desk.tabletop.messages import render

_INDENT = 16
_NARROWEST = 120
_TABLE_SIZE = 9.5
_WIDEST_COLUMN = 40
"""In letters."""
_POINTS_A_PIXEL = 0.75
_TALLEST_PICTURE = 560
_MOST_SHRUNK = 0.65
"""A picture may take this share of its size rather than leave the rest of a page empty."""
_CAPTION_ROOM = 32


def register_painters() -> None:
    """Makes these painters known to `paint`."""
    for painter in (_passage, _table, _aside):
        paint.register(painter)


def _passage(block: blocks.Passage, paper: Paper, position: Position, lane: Lane) -> Position:
    inside = _indented(lane, block.depth)
    position = paper.room_for(position, block.size * LINE_HEIGHT)
    baseline = position.down(block.size * BASELINE)
    if block.ticked is not None:
        box = shapes.BOXES["x" if block.ticked else ""]
        paper.stamp(baseline.down(1.5), inside.x - shapes.BOX_SIZE - 4, box)
    elif block.bullet:
        bullet = [Span(block.bullet, Style(size=block.size))]
        paper.write(baseline, Lane(lane.x, inside.x - lane.x - 4), bullet, RIGHT)
    space_after = max(1, block.size - 6.5)
    return _paint_runs(paper, position, inside, block.runs, block.size).down(space_after)


def _paint_runs(
    paper: Paper, position: Position, lane: Lane, runs: Sequence[blocks.Run], size: float
) -> Position:
    """Words, and between them each picture with its caption."""
    if not any(run.picture for run in runs):
        return paint_text(paper, position, lane, _spans(runs, size))
    for picture, group in groupby(runs, attrgetter("picture")):
        words = list(group)
        if picture:
            for run in words:
                position = _paint_picture(paper, position, lane, picture, run.pins)
                position = _paint_words(paper, position, lane, [run], size)
        else:
            position = _paint_words(paper, position, lane, words, size)
    return position


def _paint_words(
    paper: Paper, position: Position, lane: Lane, runs: Sequence[blocks.Run], size: float
) -> Position:
    """Without the line breaks that only parted them from a picture."""
    spans = _spans(runs, size)
    spans[0] = spans[0]._replace(text=spans[0].text.lstrip())
    spans[-1] = spans[-1]._replace(text=spans[-1].text.rstrip())
    if not any(span.text for span in spans):
        return position
    return paint_text(paper, position, lane, spans)


def _paint_picture(
    paper: Paper,
    position: Position,
    lane: Lane,
    picture: bytes,
    pins: Sequence[tuple[float, float]],
) -> Position:
    """As large as on the screen, or as the lane and the page allow."""
    try:
        pixels_across, pixels_down = ImageReader(io.BytesIO(picture)).getSize()
    except OSError:
        return _paint_words(paper, position, lane, [blocks.Run(MISSING_PICTURE)], 9)
    scale = min(_POINTS_A_PIXEL, lane.width / pixels_across, _TALLEST_PICTURE / pixels_down)
    to_fit_here = (paper.bottom - position.y - _CAPTION_ROOM) / pixels_down
    if to_fit_here > scale * _MOST_SHRUNK:
        scale = min(scale, to_fit_here)
    width = pixels_across * scale
    left = lane.centred(width).x
    height = pixels_down * scale
    position = paper.room_for(position.down(2), height + _CAPTION_ROOM - 3)
    y = paper.height - position.y - height

    def drawing(canvas: Canvas) -> None:
        image = ImageReader(io.BytesIO(picture))
        canvas.drawImage(image, left, y, width, height, mask="auto")
        for number, (across, down) in enumerate(pins, 1):
            _draw_pin(canvas, left + across * width, y + (1 - down) * height, number)

    paper.draw(position, drawing)
    return position.down(height + 3)


def _draw_pin(canvas: Canvas, x: float, y: float, number: int) -> None:
    canvas.saveState()
    canvas.setFillGray(0)
    canvas.setStrokeGray(1)
    canvas.circle(x, y, 7.5, fill=1)
    canvas.setFillGray(1)
    canvas.setFont(regular_font(), 9.5)
    canvas.drawCentredString(x, y - 3.1, str(number))
    canvas.restoreState()


def _table(block: blocks.ProseTable, paper: Paper, position: Position, lane: Lane) -> Position:
    columns = len(block.rows[0])
    lanes = lane.split(_column_shares(block), min(8, lane.width / (2 * columns + 1)))
    for row in block.rows:
        cells = list(zip(lanes, row, strict=True))
        start = Position(0, 0)
        trial = paper.for_measuring()
        heights = [_paint_runs(trial, start, own, runs, _TABLE_SIZE).y for own, runs in cells]
        top = paper.room_for(position.down(2), max(heights, default=0))
        ends = [_paint_runs(paper, top, own, runs, _TABLE_SIZE) for own, runs in cells]
        position = max(ends, default=top).down(2)
        paper.rule(position, lane)
    return position.down(6)


def _column_shares(table: blocks.ProseTable) -> list[float]:
    """A column of numbers is narrow, as it is on the screen."""
    shares = []
    for cells in zip(*table.rows, strict=True):
        longest = max(sum(map(_letters_in, runs)) for runs in cells)
        shares.append(float(min(longest + 4, _WIDEST_COLUMN)))
    return shares


def _letters_in(run: blocks.Run) -> int:
    return _WIDEST_COLUMN if run.picture else len(render(run.text))


def _aside(block: blocks.Aside, paper: Paper, position: Position, lane: Lane) -> Position:
    box = _indented(lane, block.depth)
    inside = box.inset(8) if box.width > _NARROWEST else box
    start = paper.room_for(position.down(1), 36)
    position = start.down(4)
    if block.caption:
        caption = Span(render(block.caption).upper(), SMALL)
        position = paint_text(paper, position, inside, [caption])
    end = paint_all(block.blocks, paper, position, inside).down(1)
    if block.caption:
        paper.frame(start, end, box, dashed=True)
    else:
        paper.frame(start, end, Lane(box.x, 0.7), radius=0, grey=RULE_GREY)
    return end.down(6)


def _indented(lane: Lane, depth: int) -> Lane:
    indent = min(depth * _INDENT, max(0, lane.width - _NARROWEST))
    return lane.indented(indent)


def _spans(runs: Sequence[blocks.Run], size: float) -> list[Span]:
    spans = []
    for run in runs:
        style = Style(_font_of(run), size, struck=run.struck, about=run.about)
        spans.append(Span(render(run.text), style))
    return spans or [Span("", Style(size=size))]


def _font_of(run: blocks.Run) -> str:
    if run.bold and run.italic:
        return BOLD_ITALIC
    if run.bold:
        return BOLD
    if run.italic:
        return ITALIC
    return REGULAR
