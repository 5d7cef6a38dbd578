"""Clicks and looks in the rail, in journal pages and in the calendar."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from frontier_desk.ui.campaign.rail_items import line_of
from tests.window import LEFT


def place_of(view, words, letters_in=1):
    cursor = view.document().find(words)
    assert not cursor.isNull(), view.toPlainText()
    cursor.setPosition(cursor.selectionStart() + letters_in)
    return view.cursorRect(cursor).center() + QPoint(3, 0)


def click_on(user, words, view=None, letters_in=1):
    view = view or user.page.reader
    QTest.mouseClick(view.viewport(), LEFT, pos=place_of(view, words, letters_in))
    user.settle()


def listed(user):
    items = [item for item in user.window.rail.model.items if not isinstance(item, str)]
    return [line_of(user.session, item) for item in items]


def click_in_rail(user, title, modifier=Qt.KeyboardModifier.NoModifier):
    rail = user.window.rail
    for row, item in enumerate(rail.model.items):
        if not isinstance(item, str) and line_of(user.session, item).title == title:
            place = rail.view.visualRect(rail.model.index(row, 0)).center()
            QTest.mouseClick(rail.view.viewport(), LEFT, modifier, place)
            user.settle()
            return
    raise AssertionError(f"No {title!r} among {listed(user)}")


def has_colour(widget, colour):
    image = widget.grab().toImage()
    points = [(x, y) for x in range(0, image.width(), 9) for y in range(0, image.height(), 9)]
    return any(image.pixelColor(*point) == QColor(colour) for point in points)


def click_day(user, day):
    grid = user.page.grid
    QTest.mouseClick(grid, LEFT, pos=grid.area_of(day).center())
    user.settle()
