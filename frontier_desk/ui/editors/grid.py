"""The editor of a table. On a narrow page each of its rows folds onto more lines."""

from collections.abc import Sequence
from functools import partial
from itertools import chain, repeat, zip_longest
from math import ceil

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from frontier_desk.tabletop.layout.blocks import Cell, Grid, Input, Name
from frontier_desk.ui.editors.cells import CellEditor, EditorContext, Editors
from frontier_desk.ui.look import LOOK, Face

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_FOLDS = (1, 2, 3, 6)
"""How many lines a row may take."""


class GridEditor(QWidget):
    """Headers and rows of cells, with a line under each row."""

    def __init__(self, context: EditorContext) -> None:
        super().__init__()
        self._context = context
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(2, 0, 2, LOOK.px(4))
        self._grid.setSpacing(LOOK.px(7))
        self._grid.setSizeConstraint(QGridLayout.SizeConstraint.SetNoConstraint)
        self._rows: list[Editors[Cell]] = []
        self._block = Grid([], [], [])
        self._lines_a_row = 1
        self._widths: list[int] | None = None

    @property
    def _across(self) -> int:
        return max(1, ceil(len(self._block.weights) / self._lines_a_row))

    def _new_row(self, number: int) -> "Editors[Cell]":
        face: Face | None = None if number else "small"
        make = partial(CellEditor, context=self._context, face=face)
        return Editors[Cell](make, partial(self._place, number), CellEditor.kind_of)

    def _place(self, number: int, place: int, widget: QWidget, cell: Cell) -> None:
        fills = isinstance(cell, Name) or (isinstance(cell, Input) and cell.blank.kind == "text")
        line, column = divmod(place, self._across)
        self._grid.removeWidget(widget)
        self._grid.addWidget(
            widget,
            number * self._lines_a_row + line,
            column,
            Qt.AlignmentFlag(0) if fills else _LEFT,
        )

    def display(self, block: Grid) -> None:
        before = self._block
        self._block = block
        headers = []
        if any(block.headers) and block.rows:
            headers = [Name(header, tone="quiet") for header in block.headers]
        rows: list[Sequence[Cell]] = [headers, *block.rows]
        self._rows += map(self._new_row, range(len(self._rows), len(rows)))
        for editors, cells in zip(self._rows, chain(rows, repeat([])), strict=False):
            editors.show(cells)
        if before.weights != block.weights:
            self._arrange()
        if before != block:
            self._widths = None
            if self.isVisible():
                self._fold()
        if (before.current, len(before.rows)) != (block.current, len(block.rows)):
            self.update()

    def _arrange(self) -> None:
        weights = self._block.weights[: self._across]
        for column in range(max(self._grid.columnCount(), len(weights))):
            self._grid.setColumnStretch(column, weights[column] if column < len(weights) else 0)
        for number, cells in enumerate(self._rows):
            for place, editor in enumerate(cells.editors):
                assert isinstance(editor, CellEditor)
                self._place(number, place, editor.widget, editor.cell)

    def _column_widths(self) -> list[int]:
        if self._widths is None:
            columns = zip_longest(*(cells.least_widths() for cells in self._rows), fillvalue=0)
            self._widths = list(map(max, columns))
        return self._widths

    def _least_width(self, lines: int) -> int:
        widths = self._column_widths()
        across = max(1, ceil(len(widths) / lines))
        folded = [max(widths[place::across], default=0) for place in range(across)]
        return sum(folded) + self._grid.spacing() * (across - 1) + 4

    def comfortable_width(self) -> int:
        """The least at which no row takes more than two lines."""
        return self._least_width(2)

    def minimumSizeHint(self) -> QSize:
        return QSize(min(map(self._least_width, _FOLDS)), self._grid.minimumSize().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._widths = None
        self._fold()

    def _fold(self) -> None:
        lines = next((n for n in _FOLDS if self._least_width(n) <= self.width()), _FOLDS[-1])
        if lines != self._lines_a_row:
            self._lines_a_row = lines
            self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        half = self._grid.spacing() // 2
        for number, cells in enumerate(self._rows):
            area = QRect()
            for editor in cells.editors:
                area |= editor.widget.geometry()
            if area.isValid():
                line = QRect(0, area.top() - half, self.width(), area.height() + 2 * half)
                if self._block.current == number - 1:
                    painter.fillRect(line, LOOK.colour("tint"))
                painter.fillRect(0, line.bottom(), self.width(), 1, LOOK.colour("rule"))
