"""One painter a block. Each takes a spot and a lane, and gives the spot below what it drew."""

import io
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import singledispatch

from reportlab.lib.utils import ImageReader

from frontier_desk.printing.cells import BODY, QUIET_GREY, paint_line, paint_row, toned
from frontier_desk.printing.lettering import (
    BOLD,
    DISPLAY,
    ITALIC,
    REGULAR,
    SMALLEST,
    Span,
    Style,
    line_width,
    printable,
    width_of,
    wrapped,
)
from frontier_desk.printing.paper import RULE_GREY, Lane, Paper, Spot
from frontier_desk.tabletop import blocks
from frontier_desk.tabletop.blocks import Block, Name
from frontier_desk.tabletop.messages import render, signed

SMALL = Style(size=7.5, grey=QUIET_GREY)
_HEADING = Style(DISPLAY, 9.5, spacing=1.1)
_PENCIL_LINE = 14
_COLUMN_GAP = 14


@singledispatch
def paint(block: Block, paper: Paper, spot: Spot, lane: Lane) -> Spot:
    """Buttons are not printed."""
    return spot


def paint_all(all_blocks: Sequence[Block], paper: Paper, spot: Spot, lane: Lane) -> Spot:
    for block in all_blocks:
        spot = paint(block, paper, spot, lane)
    return spot


def paint_text(
    paper: Paper, spot: Spot, lane: Lane, spans: Sequence[Span], align: float = 0
) -> Spot:
    size = max(span.style.size for span in spans)
    for line in wrapped(spans, lane.width):
        spot = paper.room(spot, size * 1.25)
        paper.write(spot.down(size * 0.95), lane, line, align)
        spot = spot.down(size * 1.25)
    return spot


def fitted(text: str, style: Style, width: float, least: float) -> Span:
    """Shrunk to one line if that keeps it at `least` or larger."""
    natural = width_of(printable(text[:300]).replace("\n", " "), style) or 1
    return Span(
        text, replace(style, size=max(least, min(style.size, style.size * width / natural - 0.05)))
    )


def _height(paper: Paper, draw: Callable[[Paper, Spot], Spot]) -> float:
    return draw(paper.scrap(), Spot(0, 0)).y


def _pencil_lines(paper: Paper, spot: Spot, lane: Lane, count: int, dotted: bool = False) -> Spot:
    for _ in range(count):
        if paper.room(spot, _PENCIL_LINE) != spot:
            break  # Room to pencil is not worth another page.
        spot = spot.down(_PENCIL_LINE)
        paper.rule(spot.down(-1), lane, dotted=dotted)
    return spot


@paint.register
def _section(block: blocks.Section, paper: Paper, spot: Spot, lane: Lane) -> Spot:
    spot = paper.room(spot.down(6), 42)
    title = Span(render(block.title).upper(), _HEADING)
    aside = [Span(render(block.aside), SMALL)]
    below = paint_text(paper, spot, lane, [title])
    used, kept = line_width(wrapped([title], lane.width)[0]) + 8, line_width(aside)
    if used + kept < lane.width:
        paper.write(spot.down(9), lane, aside, 1)
        for y in (5, 6.6):
            paper.rule(
                spot.down(y), Lane(lane.x + used, max(0, lane.width - used - kept - 4 * bool(kept)))
            )
    else:
        below = paint_text(paper, below, lane, aside) if kept else below
    return paint_all(block.blocks, paper, below.down(1.5), lane)


@paint.register
def _columns(block: blocks.Columns, paper: Paper, spot: Spot, lane: Lane) -> Spot:
    weights = [float(weight) for weight in block.weights or [1] * len(block.columns)]
    pairs = zip(block.columns, lane.split(weights, _COLUMN_GAP), strict=True)
    return max((paint_all(column, paper, spot, own) for column, own in pairs), default=spot)


@paint.register
def _lines(block: blocks.Lines, paper: Paper, spot: Spot, lane: Lane) -> Spot:
    if block.caption or block.aside:
        spot = paint_line(
            paper, paper.room(spot, 24), lane, [Name(block.caption), Name(block.aside)], SMALL
        )
    for line in block.lines:
        spot = paint_line(paper, spot, lane, line)
        if paper.blank and len(line) > 1 and isinstance(line[-1], blocks.Input):
            paper.rule(spot.down(-1), Lane(lane.x + lane.width / 2, lane.width / 2), dotted=True)
    return _pencil_lines(paper, spot, lane, block.spare, dotted=True)


@paint.register
def _trait_card(block: blocks.TraitCard, paper: Paper, spot: Spot, lane: Lane) -> Spot:
    inside = lane.inset(6)

    def draw(paper: Paper, start: Spot) -> Spot:
        spot = paint_line(paper, start.down(3), inside, block.head, Style(DISPLAY, 10))
        for line in block.lines:
            paper.rule(spot, inside, dotted=True)
            spot = paint_line(paper, spot, inside, line, Style(size=8.5))
        if block.spare:
            paper.rule(spot, inside, dotted=True)
            spot = _pencil_lines(paper, spot, inside, block.spare - 1, dotted=True).down(11)
        paper.frame(start, spot.down(3), lane)
        return spot.down(7)

    return draw(paper, paper.room(spot, _height(paper, draw)))


@paint.register
def _grid(block: blocks.Grid, paper: Paper, spot: Spot, lane: Lane) -> Spot:
    lanes = lane.inset(2).split([float(weight) for weight in block.weights], 5)

    def headers(spot: Spot) -> Spot:
        if any(block.headers):
            spot = paint_row(paper, spot, lanes, [Name(header) for header in block.headers], SMALL)
        paper.rule(spot, lane)
        return spot

    spot = headers(paper.room(spot, 28))
    for row in block.rows:
        if (roomy := paper.room(spot, 15)) != spot:
            spot = headers(roomy)
        spot = paint_row(paper, spot.down(1), lanes, row, Style(size=8.5)).down(1)
        paper.rule(spot, lane)
    return _pencil_lines(paper, spot.down(1), lane, block.spare).down(2)


@paint.register
def _scores(block: blocks.Scores, paper: Paper, spot: Spot, lane: Lane) -> Spot:
    if not block.boxes:
        return spot
    lanes = lane.split([1.0] * len(block.boxes), 5 if lane.width > 300 else 3)
    roomy = lanes[0].width > 50

    def draw(paper: Paper, start: Spot) -> Spot:
        ends = []
        for box, own in zip(block.boxes, lanes, strict=True):
            inside, size = own.inset(1.5), 14 if roomy else 10.5
            value = fitted(
                "" if paper.blank else render(box.value),
                Style(DISPLAY, size),
                inside.width,
                SMALLEST,
            )
            spot = paint_text(
                paper, start.down(4 + (size - value.style.size)), inside, [value], 0.5
            )
            name = fitted(render(box.name), Style(size=8, grey=QUIET_GREY), inside.width, SMALLEST)
            ends.append(paint_text(paper, spot, inside, [name], 0.5).down(3))
        for own in lanes:
            paper.frame(start, max(ends), own, grey=RULE_GREY)
        return max(ends).down(3)

    return draw(paper, paper.room(spot.down(2), _height(paper, draw)))


@paint.register
def _notes(block: blocks.Notes, paper: Paper, spot: Spot, lane: Lane) -> Spot:
    if block.text:
        spot = paint_text(paper, spot, lane, [Span(block.text, BODY)])
    return _pencil_lines(paper, spot, lane, block.spare)


@paint.register
def _remark(block: blocks.Remark, paper: Paper, spot: Spot, lane: Lane) -> Spot:
    style = toned(Style(size=7.5 if block.tone == "quiet" else 8.5), block.tone)
    return paint_text(paper, spot.down(1), lane, [Span(render(block.text), style)]).down(1)


@paint.register
def _sum(block: blocks.Sum, paper: Paper, spot: Spot, lane: Lane) -> Spot:
    breakdown = block.breakdown
    lines = [[Name(part.name), Name(signed(part.amount))] for part in breakdown.parts]
    lines.append([Name(breakdown.name, tone="strong"), Name(str(breakdown.total), tone="strong")])
    return paint(blocks.Lines(lines), paper, spot, lane)


@paint.register
def _strip(block: blocks.Strip, paper: Paper, spot: Spot, lane: Lane) -> Spot:
    for start in range(0, len(block.tiles), block.across):
        tiles = block.tiles[start : start + block.across]
        boxes = [blocks.Score(tile.bottom, tile.top) for tile in tiles]
        blank, paper.blank = paper.blank, False
        spot = paint(
            blocks.Scores(boxes), paper, spot, Lane(lane.x, lane.width * len(tiles) / block.across)
        )
        paper.blank = blank
    return spot


@paint.register
def _cut_outs(block: blocks.CutOuts, paper: Paper, spot: Spot, lane: Lane) -> Spot:
    lanes = lane.split([1.0] * block.across, 0)
    for first in range(0, len(block.cards), block.across):
        row = list(zip(block.cards[first : first + block.across], lanes, strict=False))

        def draw(paper: Paper, start: Spot, row: list[tuple[Sequence[Block], Lane]] = row) -> Spot:
            ends = [
                paint_all(card, paper, start.down(7), own.inset(8)).down(6) for card, own in row
            ]
            end = max(*ends, start.down(min(block.height, paper.bottom - start.y)))
            for _, own in row:
                paper.frame(start, end, own, 0, RULE_GREY, dashed=True)
            return end

        spot = draw(paper, paper.room(spot, _height(paper, draw)))
    return spot


@paint.register
def _passage(block: blocks.Passage, paper: Paper, spot: Spot, lane: Lane) -> Spot:
    spans = [
        Span(
            render(run.text),
            Style(BOLD if run.bold else ITALIC if run.italic else REGULAR, block.size),
        )
        for run in block.runs
    ]
    indent = min(block.depth, 8) * 16
    spot = paper.room(spot, block.size * 1.25)
    if block.bullet:
        bullet = [Span(block.bullet, Style(size=block.size))]
        paper.write(spot.down(block.size * 0.95), Lane(lane.x, indent - 4), bullet, 1)
    inside = Lane(lane.x + indent, lane.width - indent)
    return paint_text(paper, spot, inside, spans or [Span("", BODY)]).down(max(1, block.size - 6.5))


@paint.register
def _headline(block: blocks.Headline, paper: Paper, spot: Spot, lane: Lane) -> Spot:
    least = max(SMALLEST, block.size * 0.5)
    span = fitted(render(block.text), Style(DISPLAY, block.size), lane.width, least)
    return paint_text(paper, spot, lane, [span], 0.5)


@paint.register
def _picture(block: blocks.Picture, paper: Paper, spot: Spot, lane: Lane) -> Spot:
    side = min(block.side, lane.width)
    spot = paper.room(spot.down(side / 30), side)
    box = lane.inset((lane.width - side) / 2)
    if block.jpeg:
        image, y = ImageReader(io.BytesIO(block.jpeg)), paper.height - spot.y - side
        paper.draw(spot, lambda canvas: canvas.drawImage(image, box.x, y, side, side))
    paper.frame(spot, spot.down(side), box, 0)
    return spot.down(side + side / 30)
