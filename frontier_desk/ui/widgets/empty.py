"""What stands in the place of a list that has nothing in it yet."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from frontier_desk.tabletop.messages import Text, render
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.widgets.basics import button, column
from frontier_desk.ui.widgets.drawing.emblems import emblem_pixmap
from frontier_desk.ui.widgets.words import Words

_PICTURE = 96
_BUTTON = 32
_GAP = 8


class Lesson(NamedTuple):
    """What belongs in a list, and the one thing to do first."""

    emblem: str
    title: Text
    text: Text
    action: Text


class EmptyList(QWidget):
    """It takes whatever height there is, and leaves out its picture and words if it must."""

    def __init__(self, lesson: Lesson, call: Callable[[], object], in_rail: bool = False) -> None:
        super().__init__()
        self._emblem = lesson.emblem
        self._picture_colour = "rail_raised" if in_rail else "rule"
        self._title = Words("display", 16 if in_rail else 20, centred=True)
        self._title.set_words(render(lesson.title))
        self._text = Words("small" if in_rail else "sheet", centred=True)
        self._text.set_words(render(lesson.text), tone="quiet")
        if in_rail:
            self._title.colour = "rail_ink"
            self._text.colour = "rail_quiet"
        action = button(render(lesson.action), call, "primary")
        action.setObjectName("first-action")
        self.setFocusProxy(action)
        layout = column(None, self._title, self._text, action, None, on=self, spacing=_GAP)
        layout.setAlignment(action, Qt.AlignmentFlag.AlignHCenter)
        layout.setSizeConstraint(layout.SizeConstraint.SetNoConstraint)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.hide()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.height() - LOOK.px(_BUTTON)
        for line in (self._text, self._title):
            room -= line.heightForWidth(self.width()) + LOOK.px(_GAP)
            line.setVisible(room >= 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        bottom = self._title.y() - LOOK.px(10)
        side = min(LOOK.px(_PICTURE), bottom)
        if self._title.isVisible() and side >= LOOK.px(_PICTURE) // 2:
            picture = emblem_pixmap(self._emblem, side, LOOK.colour(self._picture_colour).name())
            area = QRect((self.width() - side) // 2, bottom - side, side, side)
            painter = QPainter(self)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(area, picture)
