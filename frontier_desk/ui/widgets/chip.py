"""A small rounded label that may be clicked."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QFontMetrics, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from frontier_desk.tabletop.layout.blocks import Chip
from frontier_desk.tabletop.messages import render
from frontier_desk.ui.look import LOOK, provide_for
from frontier_desk.ui.widgets.basics import tip
from frontier_desk.ui.widgets.drawing.cached_painting import paint_cached
from frontier_desk.ui.widgets.screen_reader import TextOrButton
from frontier_desk.ui.widgets.words import explain_on_focus

_HEIGHT = 21
_PADDING = 7
_ARROW = 10
_FEWEST_LETTERS = 3
_AT_THE_END = Qt.TextElideMode.ElideRight


def shortened(words: str, metrics: QFontMetrics, width: int) -> str:
    """What follows a dot, such as the bullets left or "jammed", outlasts the end of the name."""
    if metrics.horizontalAdvance(words) <= width:
        return words
    name, dot, state = words.partition(" · ")
    room = width - metrics.horizontalAdvance(dot + state)
    if room < metrics.horizontalAdvance(name[:_FEWEST_LETTERS] + "…"):
        return metrics.elidedText(name, _AT_THE_END, width)
    return metrics.elidedText(name, _AT_THE_END, room) + dot + state


class ChipButton(TextOrButton):
    """Its text is cut short when there is too little room, and stays whole in its tooltip."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.chip = Chip("")
        self._words = ""
        self._width = 0
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def display(self, chip: Chip) -> bool:
        """Says whether it looks different now."""
        same = chip == self.chip and (chip.act is None) == (self.chip.act is None)
        self.chip = chip
        if same:
            return False
        self._words = provide_for(render(chip.text))
        why = render(chip.why)
        self.setAccessibleName(self._words)
        self.setAccessibleDescription(why)
        self.setToolTip(tip("\n".join(filter(None, (why, self._words)))))
        self.is_clickable = chip.act is not None
        if chip.act:
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.unsetCursor()
        self._width = QFontMetrics(LOOK.font("small")).horizontalAdvance(self._words) + 2
        self.updateGeometry()
        self.update()
        return True

    @property
    def _arrow_width(self) -> int:
        return LOOK.px(_ARROW) if self.chip.look == "choice" else 0

    def sizeHint(self) -> QSize:
        return QSize(self._width + 2 * LOOK.px(_PADDING) + self._arrow_width, LOOK.px(_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        is_lit = bool(self.chip.act) and self.underMouse()
        paint_cached(self, self._draw, self._words, self.chip.look, is_lit)

    def _draw(self, painter: QPainter) -> None:
        self._paint_ground(painter)
        padding = LOOK.px(_PADDING)
        if self.width() < self.sizeHint().width():
            padding = LOOK.px(4)
        area = QRectF(self.rect()).adjusted(padding, 0, -padding - self._arrow_width, 0)
        is_struck = self.chip.look == "struck"
        painter.setPen(LOOK.colour("quiet" if is_struck else "ink"))
        painter.setFont(LOOK.font("small"))
        words = shortened(self._words, painter.fontMetrics(), round(area.width()))
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, words)
        middle = area.center().y()
        if is_struck:
            painter.drawLine(QPointF(area.left(), middle), QPointF(area.right(), middle))
        if self._arrow_width:
            self._paint_arrow(painter, QPointF(area.right() + LOOK.px(7), middle))

    def _paint_ground(self, painter: QPainter) -> None:
        pen = QPen(LOOK.colour("rule"), 1)
        if self.hasFocus() or self.chip.look == "picked":
            pen = QPen(LOOK.colour("accent"), 1.6)
        elif self.chip.act and self.underMouse():
            pen = QPen(LOOK.colour("edge"), 1)
        painter.setPen(pen)
        painter.setBrush(LOOK.colour("desk" if self.chip.look == "struck" else "panel"))
        radius = self.height() / 2 - 1
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), radius, radius)

    def _paint_arrow(self, painter: QPainter, centre: QPointF) -> None:
        corners = (QPointF(-3, -2), QPointF(3, -2), QPointF(0, 3))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(LOOK.colour("ink"))
        painter.drawPolygon(QPolygonF([centre + corner * LOOK.scale for corner in corners]))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        explain_on_focus(self, event)
