"""Keeps the second half of a double click from whatever the first half opened or uncovered."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

_REST_OF_A_CLICK = (QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease)


class _Press(NamedTuple):
    milliseconds: int
    point: QPoint
    window: int
    page: object
    label: str
    is_on_a_link: bool
    repeats: bool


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
        return _Press(
            milliseconds=event.timestamp(),
            point=event.globalPosition().toPoint(),
            window=id(self._window),
            page=self._open_page(),
            label=under.text() if isinstance(under, QPushButton) else "",
            is_on_a_link=under is not None and under.property("look") == "link",
            repeats=under is not None and bool(under.property("repeats")),
        )


def _is_stray(first: _Press, second: _Press) -> bool:
    """A button that stays as it is may be clicked as fast as one likes, and so may Back.

    A link, such as Remove, belongs to one line of a list, and the next line may take its place.
    """
    is_same_page = (second.window, second.page) == (first.window, first.page)
    is_same_control = is_same_page and second.label == first.label and not first.is_on_a_link
    if second.repeats or is_same_control:
        return False
    # Qt repeats the press that closes a popover, with the same time, for the window behind.
    is_soon = 0 < second.milliseconds - first.milliseconds < QApplication.doubleClickInterval()
    is_near = (second.point - first.point).manhattanLength() < QApplication.startDragDistance()
    return is_soon and is_near
