"""Paints the cells of one line, side by side."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from frontier_desk.printing import shapes
from frontier_desk.printing.fonts import BOLD, ITALIC
from frontier_desk.printing.paper import LEFT, RIGHT, Lane, Paper, Position
from frontier_desk.printing.typesetting import Span, Style, line_width, printable, wrapped
from frontier_desk.tabletop.dice.cards import card_name
from frontier_desk.tabletop.layout.blocks import Boxes, Button, Cards, Cell, Dots, Input, Name, Tone
from frontier_desk.tabletop.messages import render

BODY = Style()
QUIET_GREY = 0.3
_GAP = 5
_PENCIL_WIDTH = 22


def toned(style: Style, tone: Tone) -> Style:
    """The style in bold for a strong tone, and in grey for a quiet one."""
    if tone == "strong":
        return replace(style, font=BOLD)
    if tone == "quiet":
        return replace(style, grey=QUIET_GREY)
    return style


def _spans(paper: Paper, cell: Cell, style: Style) -> list[Span]:
    """The text of a cell."""
    match cell:
        case Name():
            spans = [Span(render(cell.text), toned(style, cell.tone))]
            if note := render(cell.note):
                note_style = Style(ITALIC, size=max(7, style.size - 1), grey=QUIET_GREY)
                spans.append(Span(f" {note}", note_style))
            return spans
        case Input(field) if field.kind == "flag":
            return [Span(render(field.name), style)]
        case Input(field) if not paper.blank:
            return [Span(render(field.show(field.default)), style)]
        case Cards():
            names = [render(card_name(card)) for card in cell.cards]
            return [Span(", ".join(names), style)]
    return []


class _Shapes(NamedTuple):
    """The dots or boxes of a cell."""

    names: Sequence[str] = ()
    size: float = 0
    step: float = 0
    """From the left edge of one to that of the next."""


_NO_SHAPES = _Shapes()


def _shapes(cell: Cell) -> _Shapes:
    match cell:
        case Dots():
            full = max(0, cell.value)
            names = [shapes.FULL_DOT] * full + [shapes.EMPTY_DOT] * (cell.most - full)
            return _Shapes(names, shapes.DOT_SIZE, shapes.DOT_STEP)
        case Boxes():
            names = [shapes.BOXES[mark] for mark in cell.marks]
            return _Shapes(names, shapes.BOX_SIZE, shapes.BOX_STEP)
        case Input(field) if field.kind == "flag":
            name = shapes.BOXES["x" if field.default else ""]
            return _Shapes([name], shapes.BOX_SIZE, shapes.BOX_STEP)
    return _NO_SHAPES


def _natural_width(paper: Paper, cell: Cell, style: Style) -> float:
    """What the cell takes on one line."""
    own_shapes = _shapes(cell)
    line = []
    for span in _spans(paper, cell, style):
        line.append(Span(printable(span.text).replace("\n", " "), span.style))
    width = len(own_shapes.names) * own_shapes.step + line_width(line) + 0.1
    if isinstance(cell, Input):
        return max(width, _PENCIL_WIDTH)
    return width


def _lanes_for(paper: Paper, lane: Lane, cells: Sequence[Cell], style: Style) -> list[Lane]:
    """The first cell takes what the others leave, and they leave it a fair share."""
    widths = [_natural_width(paper, cell, style) for cell in cells]
    room = lane.width - _GAP * (len(cells) - 1)
    for_others = room - min(widths[0], room * 0.4)
    squeeze = min(1.0, for_others / (sum(widths[1:]) or 1))
    others = [width * squeeze for width in widths[1:]]
    return lane.split([room - sum(others), *others], _GAP)


class _WrappedCell:
    """A cell broken into lines that fit its lane: its shapes, and any text beside them."""

    def __init__(
        self, paper: Paper, cell: Cell, lane: Lane, style: Style, *, flush_right: bool
    ) -> None:
        self._paper = paper
        self._cell = cell
        self._lane = lane
        self._shapes = _shapes(cell)
        self._shape_lines = self._wrapped_shapes()
        self._text_lane = lane
        self._flush_right = flush_right
        spans = _spans(paper, cell, style)
        if spans and self._shape_lines:
            # A tick box and its label stay together on the left.
            self._text_lane = lane.indented(self._shapes.step)
            self._flush_right = False
        self._text_lines = wrapped(spans, self._text_lane.width)
        self.line_count = max(len(self._shape_lines), len(self._text_lines))

    def _wrapped_shapes(self) -> list[Sequence[str]]:
        names = self._shapes.names
        if not names:
            return []
        across = max(1, int((self._lane.width + 3) // self._shapes.step))
        return [names[start : start + across] for start in range(0, len(names), across)]

    def paint_text(self, index: int, baseline: Position) -> None:
        """Writes one of its lines of text, if it has so many."""
        cell = self._cell
        if index == 0 and isinstance(cell, Dots) and cell.value and not self._paper.blank:
            self._paper.write_unseen(baseline, self._lane, str(cell.value))
        if index < len(self._text_lines):
            align = RIGHT if self._flush_right else LEFT
            self._paper.write(baseline, self._text_lane, self._text_lines[index], align)

    def paint_shapes(self, index: int, top: Position, line_height: float) -> None:
        """Stamps one of its lines of shapes, if it has so many."""
        if index >= len(self._shape_lines):
            return
        size = self._shapes.size
        step = self._shapes.step
        x = self._lane.x
        if self._flush_right:
            x = self._lane.right - len(self._shape_lines[0]) * step + step - size
        bottom = top.down((line_height + size) / 2)
        for count, name in enumerate(self._shape_lines[index]):
            self._paper.stamp(bottom, x + count * step, name)


def paint_row(
    paper: Paper,
    position: Position,
    lanes: Sequence[Lane],
    cells: Sequence[Cell],
    *,
    style: Style,
    flush_right: bool = False,
) -> Position:
    """Each cell in its lane. With `flush_right`, those after the first keep to the right."""
    line_height = style.size + 3.2
    if any(isinstance(cell, Boxes) for cell in cells):
        line_height = style.size + 5
    row: list[_WrappedCell] = []
    line_count = 1
    for lane, cell in zip(lanes, cells, strict=False):
        laid_out = _WrappedCell(paper, cell, lane, style, flush_right=flush_right and bool(row))
        row.append(laid_out)
        line_count = max(line_count, laid_out.line_count)
    position = paper.room_for(position, line_count * line_height)
    for index in range(line_count):
        position = paper.room_for(position, line_height)
        baseline = position.down(line_height / 2 + style.size * 0.33)
        for laid_out in row:
            laid_out.paint_text(index, baseline)
            laid_out.paint_shapes(index, position, line_height)
        position = position.down(line_height)
    return position


def paint_line(
    paper: Paper, position: Position, lane: Lane, cells: Sequence[Cell], *, style: Style = BODY
) -> Position:
    """The first cell on the left of the lane, and the others on its right. Buttons are left out."""
    cells = [cell for cell in cells if not isinstance(cell, Button)]
    if not cells:
        return position
    lanes = _lanes_for(paper, lane, cells, style)
    return paint_row(paper, position, lanes, cells, style=style, flush_right=True)
