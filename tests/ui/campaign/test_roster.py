"""The roster's columns."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication


def widths(user):
    view = user.page.view
    shown = [n for n in range(view.model().columnCount()) if not view.isColumnHidden(n)]
    return {
        view.model().headerData(n, Qt.Orientation.Horizontal): view.columnWidth(n) for n in shown
    }


def test_columns_give_way_in_a_narrow_window_unless_they_are_asked_for(user):
    user.begin("deadlands", "Sample campaign")
    user.press("Ctrl+L")
    for width in (1366, 960):
        user.window.resize(width, 700)
        user.settle()
        assert user.page.view.horizontalScrollBar().maximum() == 0
        assert widths(user)["Concept"] >= 120
    assert "Tags" not in widths(user)
    assert "Right-click a heading" in user.text(user.page)

    user.page.view.horizontalHeader().customContextMenuRequested.emit(QPoint())
    menu = QApplication.activePopupWidget()
    next(each for each in menu.actions() if each.text() == "Tags").trigger()
    menu.close()
    user.settle()
    assert widths(user)["Tags"] >= 120
    assert user.page.view.horizontalScrollBar().maximum() == 0
