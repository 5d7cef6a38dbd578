"""A table's selection by runs of rows, since Qt is slow with thousands of single ones."""

from collections.abc import Iterable
from itertools import groupby

from PySide6.QtCore import QItemSelection, QItemSelectionModel
from PySide6.QtWidgets import QTableView


def selected_rows(view: QTableView) -> list[int]:
    """From the top down."""
    selection = view.selectionModel().selection()
    rows: set[int] = set()
    for run in map(selection.at, range(selection.size())):
        rows.update(range(run.top(), run.bottom() + 1))
    return sorted(rows)


def select_rows(view: QTableView, rows: Iterable[int]) -> None:
    """In place of whatever was selected. They must come from the top down."""
    model = view.model()
    last_column = model.columnCount() - 1
    selection = QItemSelection()
    for _, pairs in groupby(enumerate(rows), lambda pair: pair[1] - pair[0]):
        run = [row for _, row in pairs]
        selection.select(model.index(run[0], 0), model.index(run[-1], last_column))
    view.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
