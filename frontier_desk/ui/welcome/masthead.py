"""The top of the first page: the program's name over a desert at sundown."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPolygonF,
)
from PySide6.QtWidgets import QWidget

from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.dialogs.chooser import draw_elided
from frontier_desk.ui.look import LIGHT, LOOK, load_font
from frontier_desk.ui.widgets.drawing.emblems import emblem_pixmap

_NAME = "Frontier Desk"
_HEIGHT = 124
_TALLEST = 210
_MARGIN = 26
_SKY = ((0.0, LIGHT.rail), (0.42, "#4a2a1b"), (0.72, "#a8481f"), (0.9, "#e0913f"), (1.0, "#d9803a"))
_SUN = "#f7d58a"
_FAR = "#7a3219"
_NEAR = "#1f1812"
# The scene is measured in heights of the masthead, from its lower right corner.
_MESAS = (
    (5.6, 0.0), (4.9, 0.2), (4.5, 0.27), (4.42, 0.5), (4.05, 0.52), (3.98, 0.3), (3.88, 0.29),
    (3.86, 0.58), (3.8, 0.58), (3.76, 0.27), (3.3, 0.16), (2.7, 0.17), (2.35, 0.3), (2.27, 0.64),
    (1.85, 0.67), (1.8, 0.58), (1.68, 0.57), (1.62, 0.3), (1.2, 0.17), (0.55, 0.2), (0.3, 0.33),
    (0.24, 0.56), (0.0, 0.58), (0.0, 0.0),
)  # fmt: skip
_FIGURES = (("old-wagon", 3.3, 0.44), ("cactus", 0.72, 0.56), ("cactus", 2.25, 0.3))
"""An emblem, where it starts, and its side."""
_GROUND = 0.1


class Masthead(QWidget):
    """It looks the same in both themes, and all in it grows with its height."""

    def __init__(self) -> None:
        super().__init__()
        load_font("Rye-Regular")
        self._line = tr("Characters, campaigns and gunfights, saved as you go.")
        self.setAccessibleName(f"{_NAME}. {self._line}")
        self.setMinimumHeight(LOOK.px(_HEIGHT))

    def fit_to(self, page: QSize) -> None:
        """It takes the height that a large page can spare."""
        spare = min(page.height() // 4 - LOOK.px(45), page.width() // 8)
        self.setFixedHeight(max(LOOK.px(_HEIGHT), min(spare, LOOK.px(_TALLEST))))

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        hints = QPainter.RenderHint
        painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
        painter.setPen(Qt.PenStyle.NoPen)
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()), 6, 6)
        painter.setClipPath(outline)
        self._draw_scene(painter)
        self._draw_words(painter)

    def _at(self, left: float, up: float) -> QPointF:
        return QPointF(self.width() - left * self.height(), (1 - up) * self.height())

    def _draw_scene(self, painter: QPainter) -> None:
        height = self.height()
        sky = QLinearGradient(0, 0, self.width(), 0)
        for stop, colour in _SKY:
            sky.setColorAt(stop, QColor(colour))
        painter.fillRect(self.rect(), sky)
        painter.setBrush(QColor(_SUN))
        painter.drawEllipse(self._at(1.15, 0.3), 0.4 * height, 0.4 * height)
        painter.setBrush(QColor(_FAR))
        painter.drawPolygon(QPolygonF([self._at(left, up) for left, up in _MESAS]))
        for emblem, left, side in _FIGURES:
            picture = emblem_pixmap(emblem, round(side * height), _NEAR)
            painter.drawPixmap(self._at(left, _GROUND + 0.9 * side), picture)
        painter.fillRect(QRectF(0, (1 - _GROUND) * height, self.width(), height), QColor(_NEAR))

    def _draw_words(self, painter: QPainter) -> None:
        scale = self.height() / _HEIGHT
        painter.scale(scale, scale)
        width = round(self.width() / scale) - 2 * _MARGIN
        font = QFont("Rye")
        font.setPixelSize(46)
        painter.setFont(font)
        painter.setPen(QColor(LIGHT.rail_ink))
        draw_elided(painter, QRect(_MARGIN, 14, width, 60), _NAME)
        font = QFont(LOOK.font("note"))
        font.setPixelSize(16)
        painter.setFont(font)
        draw_elided(painter, QRect(_MARGIN + 2, 72, width, 26), self._line)
