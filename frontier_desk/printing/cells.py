"""Paints the cells of one line, side by side."""

from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.printing import shapes
from frontier_desk.printing.lettering import (
    BOLD,
    ITALIC,
    Span,
    Style,
    line_width,
    printable,
    wrapped,
)
from frontier_desk.printing.paper import Lane, Paper, Spot
from frontier_desk.tabletop.dice.cards import card_name
from frontier_desk.tabletop.layout.blocks import Boxes, Button, Cards, Cell, Dots, Input, Name, Tone
from frontier_desk.tabletop.messages import render

BODY = Style()
QUIET_GREY = 0.3
_GAP = 5
_PENCIL_WIDTH = 22


def toned(style: Style, tone: Tone) -> Style:
    if tone == "strong":
        return replace(style, font=BOLD)
    return replace(style, grey=QUIET_GREY) if tone == "quiet" else style


def printed(cells: Sequence[Cell]) -> list[Cell]:
    return [cell for cell in cells if not isinstance(cell, Button)]


def _spans(paper: Paper, cell: Cell, style: Style) -> list[Span]:
    match cell:
        case Name():
            spans = [Span(render(cell.text), toned(style, cell.tone))]
            if note := render(cell.note):
                spans.append(Span(f" {note}", Style(ITALIC, max(7, style.size - 1), QUIET_GREY)))
            return spans
        case Input(blank) if blank.kind == "flag":
            return [Span(render(blank.name), style)]
        case Input(blank) if not paper.blank:
            return [Span(render(blank.show(blank.default)), style)]
        case Cards():
            return [Span(", ".join(render(card_name(card)) for card in cell.cards), style)]
    return []


def _marks(cell: Cell) -> tuple[list[str], float]:
    """The shapes of a cell, and the step from one to the next."""
    match cell:
        case Dots():
            full = max(0, cell.value)
            dots = [shapes.FULL_DOT] * full + [shapes.EMPTY_DOT] * (cell.most - full)
            return dots, shapes.DOT_STEP
        case Boxes():
            return [shapes.BOXES[mark] for mark in cell.marks], shapes.BOX_STEP
        case Input(blank) if blank.kind == "flag":
            return [shapes.BOXES["x" if blank.default else ""]], shapes.BOX_STEP
    return [], 0


def _natural_width(paper: Paper, cell: Cell, style: Style) -> float:
    marks, step = _marks(cell)
    spans = [
        Span(printable(text).replace("\n", " "), own) for text, own in _spans(paper, cell, style)
    ]
    width = len(marks) * step + line_width(spans) + 0.1
    return max(width, _PENCIL_WIDTH) if isinstance(cell, Input) else width


def lanes_for(paper: Paper, lane: Lane, cells: Sequence[Cell], style: Style) -> list[Lane]:
    """The first cell takes what the others leave, and they leave it a fair share."""
    widths = [_natural_width(paper, cell, style) for cell in cells]
    room = lane.width - _GAP * (len(cells) - 1)
    for_others = room - min(widths[0], room * 0.4)
    squeeze = min(1.0, for_others / (sum(widths[1:]) or 1))
    others = [width * squeeze for width in widths[1:]]
    return lane.split([room - sum(others), *others], _GAP)


def paint_row(
    paper: Paper,
    anchor: Spot,
    lanes: Sequence[Lane],
    cells: Sequence[Cell],
    style: Style = BODY,
    flush_right: bool = False,
) -> Spot:
    """With `flush_right`, cells after the first keep to the right of their lanes."""
    leading = style.size + (5 if any(isinstance(cell, Boxes) for cell in cells) else 3.2)
    laid, depth = [], 1
    for place, (lane, cell) in enumerate(zip(lanes, cells, strict=False)):
        marks, step = _marks(cell)
        across = max(1, int((lane.width + 3) // step)) if marks else 1
        rows = [marks[start : start + across] for start in range(0, len(marks), across)]
        spans = _spans(paper, cell, style)
        text_lane = Lane(lane.x + step, lane.width - step) if marks and spans else lane
        lines = wrapped(spans, text_lane.width)
        laid.append(
            (
                cell,
                lane,
                rows,
                step,
                text_lane,
                lines,
                flush_right and place > 0 and not (marks and spans),
            )
        )
        depth = max(depth, len(rows), len(lines))
    anchor = paper.room(anchor, depth * leading)
    for number in range(depth):
        anchor = paper.room(anchor, leading)
        baseline = anchor.down(leading / 2 + style.size * 0.33)
        for cell, lane, rows, step, text_lane, lines, right in laid:
            if number == 0 and isinstance(cell, Dots) and cell.value and not paper.blank:
                paper.write_unseen(baseline, lane, str(cell.value))
            if number < len(lines):
                paper.write(baseline, text_lane, lines[number], int(right))
            if number < len(rows):
                size = shapes.DOT if step == shapes.DOT_STEP else shapes.BOX
                x = lane.right - len(rows[0]) * step + step - size if right else lane.x
                for place, form in enumerate(rows[number]):
                    paper.stamp(anchor.down((leading + size) / 2), x + place * step, form)
        anchor = anchor.down(leading)
    return anchor


def paint_line(
    paper: Paper, anchor: Spot, lane: Lane, cells: Sequence[Cell], style: Style = BODY
) -> Spot:
    cells = printed(cells)
    if not cells:
        return anchor
    return paint_row(paper, anchor, lanes_for(paper, lane, cells, style), cells, style, True)
