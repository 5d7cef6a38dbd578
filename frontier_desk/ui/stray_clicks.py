"""Keeps the second half of a double click from whatever the first half opened or uncovered."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

_REST_OF_A_CLICK = (QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease)


class _Press(NamedTuple):
    milliseconds: int
    point: QPoint
    window: int
    page: object
    button: QAbstractButton | None


class StrayClicks(QObject):
    """A filter for a window's `QWindow`. Such a click could buy a dot or reveal a secret."""

    _last: ClassVar[_Press | None] = None
    """In any window, since the first half may have closed a dialog."""

    def __init__(self, window: QWidget, open_page: Callable[[], object] = lambda: None) -> None:
        super().__init__(window)
        self._window = window
        self._open_page = open_page
        self._is_dropping = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent):
            press = self._press_of(event)
            self._is_dropping = self._last is not None and _is_stray(self._last, press)
            StrayClicks._last = press
            return self._is_dropping
        return self._is_dropping and event.type() in _REST_OF_A_CLICK

    def _press_of(self, event: QMouseEvent) -> _Press:
        under = self._window.childAt(event.position().toPoint())
        button = under if isinstance(under, QAbstractButton) else None
        point = event.globalPosition().toPoint()
        return _Press(event.timestamp(), point, id(self._window), self._open_page(), button)


def _is_stray(first: _Press, second: _Press) -> bool:
    """A button that stays where it is, such as Back, may be clicked as fast as one likes."""
    is_same_page = (second.window, second.page) == (first.window, first.page)
    if is_same_page or (second.button and second.button is first.button):
        return False
    # Qt repeats the press that closes a popover, with the same time, for the window behind.
    is_soon = 0 < second.milliseconds - first.milliseconds < QApplication.doubleClickInterval()
    is_near = (second.point - first.point).manhattanLength() < QApplication.startDragDistance()
    return is_soon and is_near
