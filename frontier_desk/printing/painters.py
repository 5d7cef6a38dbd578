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
from frontier_desk.tabletop.layout import blocks
from frontier_desk.tabletop.layout.blocks import Block, Name
from frontier_desk.tabletop.messages import render, signed

SMALL = Style(size=7.5, grey=QUIET_GREY)
_HEADING = Style(DISPLAY, 9.5, spacing=1.1)
_PENCIL_LINE = 14
_COLUMN_GAP = 14


@singledispatch
def paint(block: Block, paper: Paper, anchor: Spot, lane: Lane) -> Spot:
    """Buttons are not printed."""
    return anchor


def paint_all(all_blocks: Sequence[Block], paper: Paper, anchor: Spot, lane: Lane) -> Spot:
    for block in all_blocks:
        anchor = paint(block, paper, anchor, lane)
    return anchor


def paint_text(
    paper: Paper, anchor: Spot, lane: Lane, spans: Sequence[Span], align: float = 0
) -> Spot:
    size = max(span.style.size for span in spans)
    for line in wrapped(spans, lane.width):
        anchor = paper.room(anchor, size * 1.25)
        paper.write(anchor.down(size * 0.95), lane, line, align)
        anchor = anchor.down(size * 1.25)
    return anchor


def fitted(text: str, style: Style, width: float, least: float) -> Span:
    """Shrunk to one line if that keeps it at `least` or larger."""
    natural = width_of(printable(text[:300]).replace("\n", " "), style) or 1
    return Span(
        text, replace(style, size=max(least, min(style.size, style.size * width / natural - 0.05)))
    )


def _height(paper: Paper, draw: Callable[[Paper, Spot], Spot]) -> float:
    return draw(paper.scrap(), Spot(0, 0)).y


def _pencil_lines(paper: Paper, anchor: Spot, lane: Lane, count: int, dotted: bool = False) -> Spot:
    for _ in range(count):
        if paper.room(anchor, _PENCIL_LINE) != anchor:
            break  # Room to pencil is not worth another page.
        anchor = anchor.down(_PENCIL_LINE)
        paper.rule(anchor.down(-1), lane, dotted=dotted)
    return anchor


@paint.register
def _section(block: blocks.Section, paper: Paper, anchor: Spot, lane: Lane) -> Spot:
    anchor = paper.room(anchor.down(6), 42)
    title = Span(render(block.title).upper(), _HEADING)
    aside = [Span(render(block.aside), SMALL)]
    below = paint_text(paper, anchor, lane, [title])
    used, kept = line_width(wrapped([title], lane.width)[0]) + 8, line_width(aside)
    if used + kept < lane.width:
        paper.write(anchor.down(9), lane, aside, 1)
        for y in (5, 6.6):
            paper.rule(
                anchor.down(y),
                Lane(lane.x + used, max(0, lane.width - used - kept - 4 * bool(kept))),
            )
    else:
        below = paint_text(paper, below, lane, aside) if kept else below
    return paint_all(block.blocks, paper, below.down(1.5), lane)


@paint.register
def _columns(block: blocks.Columns, paper: Paper, anchor: Spot, lane: Lane) -> Spot:
    weights = [float(weight) for weight in block.weights or [1] * len(block.columns)]
    pairs = zip(block.columns, lane.split(weights, _COLUMN_GAP), strict=True)
    return max((paint_all(column, paper, anchor, own) for column, own in pairs), default=anchor)


@paint.register
def _lines(block: blocks.Lines, paper: Paper, anchor: Spot, lane: Lane) -> Spot:
    if block.caption or block.aside:
        anchor = paint_line(
            paper, paper.room(anchor, 24), lane, [Name(block.caption), Name(block.aside)], SMALL
        )
    for line in block.lines:
        anchor = paint_line(paper, anchor, lane, line)
        if paper.blank and len(line) > 1 and isinstance(line[-1], blocks.Input):
            paper.rule(anchor.down(-1), Lane(lane.x + lane.width / 2, lane.width / 2), dotted=True)
    return _pencil_lines(paper, anchor, lane, block.spare, dotted=True)


@paint.register
def _trait_card(block: blocks.TraitCard, paper: Paper, anchor: Spot, lane: Lane) -> Spot:
    inside = lane.inset(6)

    def draw(paper: Paper, start: Spot) -> Spot:
        anchor = paint_line(paper, start.down(3), inside, block.head, Style(DISPLAY, 10))
        for line in block.lines:
            paper.rule(anchor, inside, dotted=True)
            anchor = paint_line(paper, anchor, inside, line, Style(size=8.5))
        if block.spare:
            paper.rule(anchor, inside, dotted=True)
            anchor = _pencil_lines(paper, anchor, inside, block.spare - 1, dotted=True).down(11)
        paper.frame(start, anchor.down(3), lane)
        return anchor.down(7)

    return draw(paper, paper.room(anchor, _height(paper, draw)))


@paint.register
def _grid(block: blocks.Grid, paper: Paper, anchor: Spot, lane: Lane) -> Spot:
    lanes = lane.inset(2).split([float(weight) for weight in block.weights], 5)

    def headers(anchor: Spot) -> Spot:
        if any(block.headers):
            anchor = paint_row(
                paper, anchor, lanes, [Name(header) for header in block.headers], SMALL
            )
        paper.rule(anchor, lane)
        return anchor

    anchor = headers(paper.room(anchor, 28))
    for row in block.rows:
        if (roomy := paper.room(anchor, 15)) != anchor:
            anchor = headers(roomy)
        anchor = paint_row(paper, anchor.down(1), lanes, row, Style(size=8.5)).down(1)
        paper.rule(anchor, lane)
    return _pencil_lines(paper, anchor.down(1), lane, block.spare).down(2)


@paint.register
def _scores(block: blocks.Scores, paper: Paper, anchor: Spot, lane: Lane) -> Spot:
    if not block.boxes:
        return anchor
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
            anchor = paint_text(
                paper, start.down(4 + (size - value.style.size)), inside, [value], 0.5
            )
            name = fitted(render(box.name), Style(size=8, grey=QUIET_GREY), inside.width, SMALLEST)
            ends.append(paint_text(paper, anchor, inside, [name], 0.5).down(3))
        for own in lanes:
            paper.frame(start, max(ends), own, grey=RULE_GREY)
        return max(ends).down(3)

    return draw(paper, paper.room(anchor.down(2), _height(paper, draw)))


@paint.register
def _notes(block: blocks.Notes, paper: Paper, anchor: Spot, lane: Lane) -> Spot:
    if block.text:
        anchor = paint_text(paper, anchor, lane, [Span(block.text, BODY)])
    return _pencil_lines(paper, anchor, lane, block.spare)


@paint.register
def _remark(block: blocks.Remark, paper: Paper, anchor: Spot, lane: Lane) -> Spot:
    style = toned(Style(size=7.5 if block.tone == "quiet" else 8.5), block.tone)
    return paint_text(paper, anchor.down(1), lane, [Span(render(block.text), style)]).down(1)


@paint.register
def _sum(block: blocks.Sum, paper: Paper, anchor: Spot, lane: Lane) -> Spot:
    breakdown = block.breakdown
    lines = [[Name(part.name), Name(signed(part.amount))] for part in breakdown.parts]
    lines.append([Name(breakdown.name, tone="strong"), Name(str(breakdown.total), tone="strong")])
    return paint(blocks.Lines(lines), paper, anchor, lane)


@paint.register
def _strip(block: blocks.Strip, paper: Paper, anchor: Spot, lane: Lane) -> Spot:
    for start in range(0, len(block.tiles), block.across):
        tiles = block.tiles[start : start + block.across]
        boxes = [blocks.Score(tile.bottom, tile.top) for tile in tiles]
        blank, paper.blank = paper.blank, False
        anchor = paint(
            blocks.Scores(boxes),
            paper,
            anchor,
            Lane(lane.x, lane.width * len(tiles) / block.across),
        )
        paper.blank = blank
    return anchor


@paint.register
def _cut_outs(block: blocks.CutOuts, paper: Paper, anchor: Spot, lane: Lane) -> Spot:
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

        anchor = draw(paper, paper.room(anchor, _height(paper, draw)))
    return anchor


@paint.register
def _passage(block: blocks.Passage, paper: Paper, anchor: Spot, lane: Lane) -> Spot:
    spans = [
        Span(
            render(run.text),
            Style(BOLD if run.bold else ITALIC if run.italic else REGULAR, block.size),
        )
        for run in block.runs
    ]
    indent = min(block.depth, 8) * 16
    anchor = paper.room(anchor, block.size * 1.25)
    if block.bullet:
        bullet = [Span(block.bullet, Style(size=block.size))]
        paper.write(anchor.down(block.size * 0.95), Lane(lane.x, indent - 4), bullet, 1)
    inside = Lane(lane.x + indent, lane.width - indent)
    return paint_text(paper, anchor, inside, spans or [Span("", BODY)]).down(
        max(1, block.size - 6.5)
    )


@paint.register
def _headline(block: blocks.Headline, paper: Paper, anchor: Spot, lane: Lane) -> Spot:
    least = max(SMALLEST, block.size * 0.5)
    span = fitted(render(block.text), Style(DISPLAY, block.size), lane.width, least)
    return paint_text(paper, anchor, lane, [span], 0.5)


@paint.register
def _picture(block: blocks.Picture, paper: Paper, anchor: Spot, lane: Lane) -> Spot:
    side = min(block.side, lane.width)
    anchor = paper.room(anchor.down(side / 30), side)
    box = lane.inset((lane.width - side) / 2)
    if block.jpeg:
        image, y = ImageReader(io.BytesIO(block.jpeg)), paper.height - anchor.y - side
        paper.draw(anchor, lambda canvas: canvas.drawImage(image, box.x, y, side, side))
    paper.frame(anchor, anchor.down(side), box, 0)
    return anchor.down(side + side / 30)
