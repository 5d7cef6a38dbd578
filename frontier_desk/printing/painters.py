"""One painter a block. Each takes a position and a lane, and gives the position below its work."""

import io
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial, singledispatch

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from frontier_desk.printing.cells import BODY, QUIET_GREY, paint_line, paint_row, toned
from frontier_desk.printing.emblems import draw_emblem
from frontier_desk.printing.fonts import DISPLAY
from frontier_desk.printing.paper import CENTRE, LEFT, RIGHT, RULE_GREY, Lane, Paper, Position
from frontier_desk.printing.typesetting import (
    SMALLEST,
    Span,
    Style,
    line_width,
    printable,
    width_of,
    wrapped,
)
from frontier_desk.tabletop.layout import blocks
from frontier_desk.tabletop.layout.blocks import Block, Name
from frontier_desk.tabletop.messages import render, signed

SMALL = Style(size=7.5, grey=QUIET_GREY)
_HEADING = Style(DISPLAY, 9.5, spacing=1.1)
_PENCIL_LINE = 14
_COLUMN_GAP = 14
LINE_HEIGHT = 1.25
BASELINE = 0.95
"""Both are multiples of the font size."""


@singledispatch
def paint(block: Block, paper: Paper, position: Position, lane: Lane) -> Position:
    """Paints any block. One without a painter, such as a row of buttons, is not printed."""
    return position


def paint_all(
    all_blocks: Sequence[Block], paper: Paper, position: Position, lane: Lane
) -> Position:
    """Paints blocks one below the other."""
    for block in all_blocks:
        position = paint(block, paper, position, lane)
    return position


def paint_text(
    paper: Paper, position: Position, lane: Lane, spans: Sequence[Span], *, align: float = LEFT
) -> Position:
    """Wraps the text to the lane, and continues it on the next page if it has to."""
    size = max(span.style.size for span in spans)
    line_height = size * LINE_HEIGHT
    for line in wrapped(spans, lane.width):
        position = paper.room_for(position, line_height)
        paper.write(position.down(size * BASELINE), lane, line, align)
        position = position.down(line_height)
    return position


def fitted(text: str, style: Style, width: float, least: float) -> Span:
    """Shrunk to one line if that keeps it at `least` or larger."""
    natural = width_of(printable(text[:300]).replace("\n", " "), style) or 1
    filling_the_width = style.size * width / natural - 0.05
    size = max(least, min(style.size, filling_the_width))
    return Span(text, replace(style, size=size))


class PortraitReader(ImageReader):
    """reportlab embeds a JPEG as it is, and would decode it only to give it a name."""

    _dataA = None

    def getRGBData(self) -> bytes:
        """For a JPEG, the file's own bytes, which name it just as well."""
        if jpeg := self.jpeg_fh():  # type: ignore[func-returns-value]
            return bytes(jpeg.read())
        return bytes(super().getRGBData())  # type: ignore[no-untyped-call]


def paint_emblem(paper: Paper, top: Position, x: float, emblem: str, side: float) -> None:
    """With its upper left corner here."""
    y = paper.height - top.y - side
    paper.draw(top, partial(draw_emblem, id=emblem, x=x, y=y, side=side))


def _paint_unbroken(
    paper: Paper, position: Position, draw: Callable[[Paper, Position], Position]
) -> Position:
    """Measures the drawing first, and starts it on the next page if it does not fit on this."""
    height = draw(paper.for_measuring(), Position(0, 0)).y
    return draw(paper, paper.room_for(position, height))


def pencil_lines(
    paper: Paper, position: Position, lane: Lane, count: int, *, dotted: bool = False
) -> Position:
    """So many lines to write on, or as many as the page still holds."""
    for _ in range(count):
        if paper.room_for(position, _PENCIL_LINE) != position:
            break  # Room to pencil is not worth another page.
        position = position.down(_PENCIL_LINE)
        paper.rule(position.down(-1), lane, dotted=dotted)
    return position


@paint.register
def _section(block: blocks.Section, paper: Paper, position: Position, lane: Lane) -> Position:
    is_only_notes = [type(each) for each in block.blocks] == [blocks.Notes]
    gap = 3 if paper.is_tight else 6
    position = paper.room_for(position.down(gap), 25 if is_only_notes else 42)
    title = [Span(render(block.title).upper(), _HEADING)]
    aside = [Span(render(block.aside), SMALL)]
    below = paint_text(paper, position, lane, title)
    title_width = line_width(wrapped(title, lane.width)[0]) + 8
    aside_width = line_width(aside)
    if title_width + aside_width < lane.width:
        paper.write(position.down(9), lane, aside, RIGHT)
        rule_width = lane.width - title_width - aside_width
        if aside_width:
            rule_width -= 4
        between = Lane(lane.x + title_width, max(0, rule_width))
        paper.rule(position.down(5), between)
        paper.rule(position.down(6.6), between)
    elif aside_width:
        below = paint_text(paper, below, lane, aside)
    return paint_all(block.blocks, paper, below.down(1.5), lane)


@paint.register
def _columns(block: blocks.Columns, paper: Paper, position: Position, lane: Lane) -> Position:
    weights = block.weights or [1] * len(block.columns)
    ends = []
    for column, own_lane in zip(block.columns, lane.split(weights, _COLUMN_GAP), strict=True):
        ends.append(paint_all(column, paper, position, own_lane))
    return max(ends, default=position)


@paint.register
def _lines(block: blocks.Lines, paper: Paper, position: Position, lane: Lane) -> Position:
    if block.caption or block.aside:
        captions = [Name(block.caption), Name(block.aside)]
        position = paper.room_for(position, 24)
        position = paint_line(paper, position, lane, captions, style=SMALL)
    for line in block.lines:
        position = paint_line(paper, position, lane, line)
        if paper.blank and len(line) > 1 and isinstance(line[-1], blocks.Input):
            right_half = Lane(lane.x + lane.width / 2, lane.width / 2)
            paper.rule(position.down(-1), right_half, dotted=True)
    return pencil_lines(paper, position, lane, paper.spare(block.spare), dotted=True)


@paint.register
def _trait_card(block: blocks.TraitCard, paper: Paper, position: Position, lane: Lane) -> Position:
    inside = lane.inset(6)

    def draw(paper: Paper, start: Position) -> Position:
        position = paint_line(paper, start.down(3), inside, block.head, style=Style(DISPLAY, 10))
        for line in block.lines:
            paper.rule(position, inside, dotted=True)
            position = paint_line(paper, position, inside, line, style=Style(size=8.5))
        if paper.spare(block.spare):
            paper.rule(position, inside, dotted=True)
            position = pencil_lines(paper, position, inside, block.spare - 1, dotted=True)
            position = position.down(11)
        paper.frame(start, position.down(3), lane)
        return position.down(7)

    return _paint_unbroken(paper, position, draw)


@paint.register
def _grid(block: blocks.Grid, paper: Paper, position: Position, lane: Lane) -> Position:
    lanes = lane.inset(2).split(block.weights, gap=5)

    def paint_headers(position: Position) -> Position:
        if any(block.headers):
            headers = [Name(header) for header in block.headers]
            position = paint_row(paper, position, lanes, headers, style=SMALL)
        paper.rule(position, lane)
        return position

    position = paint_headers(paper.room_for(position, 28))
    for row in block.rows:
        start = paper.room_for(position, 15)
        if start.page > position.page:
            start = paint_headers(start)
        position = paint_row(paper, start.down(1), lanes, row, style=Style(size=8.5)).down(1)
        paper.rule(position, lane)
    return pencil_lines(paper, position.down(1), lane, paper.spare(block.spare)).down(2)


@paint.register
def _scores(block: blocks.Scores, paper: Paper, position: Position, lane: Lane) -> Position:
    boxes = block.boxes
    if paper.blank:
        boxes = [replace(box, value="") for box in boxes]
    return _paint_boxes(boxes, paper, position, lane)


def _paint_boxes(
    boxes: Sequence[blocks.Score], paper: Paper, position: Position, lane: Lane
) -> Position:
    """A row of framed values of equal width and height, each with its name below it."""
    if not boxes:
        return position
    gap = 5 if lane.width > 300 else 3
    lanes = lane.split([1] * len(boxes), gap)

    def draw(paper: Paper, start: Position) -> Position:
        end = start
        for box, own_lane in zip(boxes, lanes, strict=True):
            end = max(end, _paint_score(box, paper, start, own_lane))
        for own_lane in lanes:
            paper.frame(start, end, own_lane, grey=RULE_GREY)
        return end.down(3)

    return _paint_unbroken(paper, position.down(2), draw)


def _paint_score(box: blocks.Score, paper: Paper, position: Position, lane: Lane) -> Position:
    inside = lane.inset(1.5)
    size = 14 if lane.width > 50 else 10.5
    value = fitted(render(box.value), Style(DISPLAY, size), inside.width, least=SMALLEST)
    name = fitted(render(box.name), Style(size=8, grey=QUIET_GREY), inside.width, least=SMALLEST)
    shrunk_by = size - value.style.size
    position = paint_text(paper, position.down(4 + shrunk_by), inside, [value], align=CENTRE)
    return paint_text(paper, position, inside, [name], align=CENTRE).down(3)


@paint.register
def _notes(block: blocks.Notes, paper: Paper, position: Position, lane: Lane) -> Position:
    if block.text:
        position = paint_text(paper, position, lane, [Span(block.text, BODY)])
    return pencil_lines(paper, position, lane, paper.spare(block.spare))


@paint.register
def _remark(block: blocks.Remark, paper: Paper, position: Position, lane: Lane) -> Position:
    size = 7.5 if block.tone == "quiet" else 8.5
    span = Span(render(block.text), toned(Style(size=size), block.tone))
    return paint_text(paper, position.down(1), lane, [span]).down(1)


@paint.register
def _sum(block: blocks.Sum, paper: Paper, position: Position, lane: Lane) -> Position:
    breakdown = block.breakdown
    lines = [[Name(part.name), Name(signed(part.amount))] for part in breakdown.parts]
    lines.append([Name(breakdown.name, tone="strong"), Name(str(breakdown.total), tone="strong")])
    return paint(blocks.Lines(lines), paper, position, lane)


@paint.register
def _strip(block: blocks.Strip, paper: Paper, position: Position, lane: Lane) -> Position:
    for start in range(0, len(block.tiles), block.across):
        tiles = block.tiles[start : start + block.across]
        boxes = [blocks.Score(name=tile.bottom, value=tile.top) for tile in tiles]
        filled_part = Lane(lane.x, lane.width * len(tiles) / block.across)
        position = _paint_boxes(boxes, paper, position, filled_part)
    return position


@paint.register
def _headline(block: blocks.Headline, paper: Paper, position: Position, lane: Lane) -> Position:
    least = max(SMALLEST, block.size * 0.5)
    span = fitted(render(block.text), Style(DISPLAY, block.size), lane.width, least)
    return paint_text(paper, position, lane, [span], align=CENTRE)


@paint.register
def _picture(block: blocks.Picture, paper: Paper, position: Position, lane: Lane) -> Position:
    side = min(block.side, lane.width)
    position = paper.room_for(position.down(side / 30), side)
    box = lane.centred(side)
    if block.emblem and not block.jpeg:
        paint_emblem(paper, position.down(side * 0.1), box.x + side * 0.1, block.emblem, side * 0.8)
    if block.jpeg:
        image = PortraitReader(io.BytesIO(block.jpeg))
        y = paper.height - position.y - side
        drawing = partial(Canvas.drawImage, image=image, x=box.x, y=y, width=side, height=side)
        paper.draw(position, drawing)
    paper.frame(position, position.down(side), box, radius=0)
    return position.down(side + side / 30)
