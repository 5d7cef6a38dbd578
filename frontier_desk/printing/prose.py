"""The painters of running text: paragraphs, tables and asides."""

from collections.abc import Sequence

from frontier_desk.printing import shapes
from frontier_desk.printing.painters import (
    BASELINE,
    LINE_HEIGHT,
    SMALL,
    paint,
    paint_all,
    paint_text,
)
from frontier_desk.printing.paper import RIGHT, RULE_GREY, Lane, Paper, Position
from frontier_desk.printing.typesetting import BOLD, ITALIC, REGULAR, Span, Style, wrapped
from frontier_desk.tabletop.layout import blocks
from frontier_desk.tabletop.messages import render

_INDENT = 16
_NARROWEST = 120
_TABLE_SIZE = 9.5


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
    return paint_text(paper, position, inside, _spans(block.runs, block.size)).down(space_after)


def _table(block: blocks.ProseTable, paper: Paper, position: Position, lane: Lane) -> Position:
    columns = len(block.rows[0])
    lanes = lane.split([1.0] * columns, min(8, lane.width / (2 * columns + 1)))
    for row in block.rows:
        cells = []
        lines = 1
        for runs, own in zip(row, lanes, strict=True):
            spans = _spans(runs, _TABLE_SIZE)
            cells.append((own, spans))
            lines = max(lines, len(wrapped(spans, own.width)))
        top = paper.room_for(position.down(2), lines * _TABLE_SIZE * LINE_HEIGHT)
        ends = [paint_text(paper, top, own, spans) for own, spans in cells]
        position = max(ends, default=top).down(2)
        paper.rule(position, lane)
    return position.down(6)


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
    return Lane(lane.x + indent, lane.width - indent)


def _spans(runs: Sequence[blocks.Run], size: float) -> list[Span]:
    spans = [Span(render(run.text), Style(_font_of(run), size, struck=run.struck)) for run in runs]
    return spans or [Span("", Style(size=size))]


def _font_of(run: blocks.Run) -> str:
    if run.bold:
        return BOLD
    if run.italic:
        return ITALIC
    return REGULAR
