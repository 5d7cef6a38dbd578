"""Keeps the second half of a double click from the page that the first half opened."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

_REST_OF_A_CLICK = (QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease)


class _Press(NamedTuple):
    milliseconds: int
    point: QPoint
    page: object
    button: QAbstractButton | None


class StrayClicks(QObject):
    """A filter for a window's `QWindow`. Such a click could buy a dot or reveal a secret."""

    def __init__(self, window: QWidget, open_page: Callable[[], object]) -> None:
        super().__init__(window)
        self._window = window
        self._open_page = open_page
        self._last: _Press | None = None
        self._is_dropping = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent):
            press = self._press_of(event)
            self._is_dropping = self._last is not None and _is_stray(self._last, press)
            self._last = press
            return self._is_dropping
        return self._is_dropping and event.type() in _REST_OF_A_CLICK

    def _press_of(self, event: QMouseEvent) -> _Press:
        point = event.position().toPoint()
        under = self._window.childAt(point)
        button = under if isinstance(under, QAbstractButton) else None
        return _Press(event.timestamp(), point, self._open_page(), button)


def _is_stray(first: _Press, second: _Press) -> bool:
    """A button that stays where it is, such as Back, may be clicked as fast as one likes."""
    if second.page == first.page or (second.button and second.button is first.button):
        return False
    is_soon = second.milliseconds - first.milliseconds < QApplication.doubleClickInterval()
    is_near = (second.point - first.point).manhattanLength() < QApplication.startDragDistance()
    return is_soon and is_near
