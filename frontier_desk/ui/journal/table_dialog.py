"""A page's table, as cells to type in."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
)

from frontier_desk.exchange.prose import editing
from frontier_desk.exchange.prose.editing import Replacement
from frontier_desk.tabletop.messages import Refusal, say, tr
from frontier_desk.ui.dialogs.dialog import ENTER_KEYS, Dialog
from frontier_desk.ui.journal.page_editor import PageWriter
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.widgets.basics import button, label, named, row

_DICE = (4, 6, 8, 10, 12, 20)
_LEAST_ROWS = 6


def edit_table(writer: PageWriter) -> None:
    """The table that the caret is in, or else a new one."""
    text, caret, _ = writer.selection()
    table = editing.table_at(text, caret)
    dialog = Dialog(writer, tr("Table"), 680, 500)
    grid = _Grid(table.rows if table else [])

    def finish() -> None:
        rows = grid.rows()
        if not rows:
            raise Refusal(say("The table is empty."))
        if writer.toPlainText() != text:
            raise Refusal(say("The page has changed meanwhile. Open the table again."))
        edit: Replacement
        if table:
            edit = table.replaced_by(text, rows)
        else:
            edit = editing.set_apart(*writer.place_for_block(), editing.table_markup(rows))
        writer.change(lambda text, start, end: edit)
        dialog.accept()

    dice = [button(f"d{sides}", partial(grid.number_rows, sides)) for sides in _DICE]
    hint = tr("The first row holds the headings. Empty rows and columns are left out.")
    dialog.body.addWidget(label(hint))
    dialog.body.addWidget(grid, 1)
    numbering = label(tr("Roll it with"))
    numbering.setWordWrap(False)
    more = button(tr("Add a column"), grid.add_column)
    dialog.body.addLayout(row(numbering, *dice, None, more, spacing=4))
    dialog.add_buttons(tr("OK"), finish)
    dialog.present()
    grid.setFocus()


class _Grid(QTableWidget):
    """It always ends in an empty row."""

    def __init__(self, rows: list[list[str]]) -> None:
        super().__init__(max(len(rows) + 1, _LEAST_ROWS), max([2, *map(len, rows)]))
        named(self, tr("Cells of the table"))
        self.setFont(LOOK.font("sheet"))
        self.horizontalHeader().hide()
        self.horizontalHeader().setDefaultSectionSize(LOOK.px(150))
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setShowGrid(True)
        for number, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                self.setItem(number, column, QTableWidgetItem(cell))
        self.setCurrentCell(0, 0)
        self.currentCellChanged.connect(self._grow)

    def _grow(self) -> None:
        if self.currentRow() == self.rowCount() - 1:
            self.setRowCount(self.rowCount() + 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter leads to the cell below."""
        if event.key() in ENTER_KEYS:
            QTimer.singleShot(0, self, self._step_down)  # Once Qt has taken what was typed.
        else:
            super().keyPressEvent(event)

    def _step_down(self) -> None:
        self.setCurrentCell(self.currentRow() + 1, self.currentColumn())

    def add_column(self) -> None:
        self.setColumnCount(self.columnCount() + 1)

    def number_rows(self, sides: int) -> None:
        """Puts a die and its faces in the first column, which is a new one if it holds words."""
        totals = "".join(self._words(number, 0) for number in range(1, self.rowCount()))
        if any(map(str.isalpha, totals)):
            self.insertColumn(0)
        self.setRowCount(max(self.rowCount(), sides + 2))
        faces = [f"d{sides}", *map(str, range(1, sides + 1))]
        faces += [""] * (self.rowCount() - len(faces))
        for number, face in enumerate(faces):
            self.setItem(number, 0, QTableWidgetItem(face))
        self.setCurrentCell(0, 1)
        self.setFocus()

    def _words(self, number: int, column: int) -> str:
        item = self.item(number, column)
        return item.text().strip() if item else ""

    def rows(self) -> list[list[str]]:
        """With a cell that is still being typed in. Empty if every cell is."""
        self.setCurrentCell(-1, -1)
        columns = []
        for column in range(self.columnCount()):
            cells = [self._words(number, column) for number in range(self.rowCount())]
            if any(cells):
                columns.append(cells)
        rows = list(map(list, zip(*columns, strict=True)))
        return rows[:1] + [cells for cells in rows[1:] if any(cells)]
