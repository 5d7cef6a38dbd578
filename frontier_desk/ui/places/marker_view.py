"""What a map and the graph share: a surface to pan and zoom, with markers to click and drag.

Markers are painted rather than being scene items, so that they keep their size at any zoom.
"""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView, QPushButton, QWidget

from frontier_desk.tabletop.messages import name_order, tr
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.widgets.basics import icon_button, row
from frontier_desk.ui.widgets.words import focus_ring

_ZOOM_STEP = 1.4
_KEY_STEP = 24
_ARROWS: dict[int, QPoint] = {
    Qt.Key.Key_Left: QPoint(-_KEY_STEP, 0),
    Qt.Key.Key_Right: QPoint(_KEY_STEP, 0),
    Qt.Key.Key_Up: QPoint(0, -_KEY_STEP),
    Qt.Key.Key_Down: QPoint(0, _KEY_STEP),
}


class MarkerView(QGraphicsView):
    """Page Up and Page Down choose a marker, Enter opens it, and Shift with an arrow moves it."""

    clicked = Signal(str, QPoint)
    """A marker's id, or "" for the ground, and the point in the view."""
    double_clicked = Signal(str, QPoint)
    menu_asked = Signal(str, QPoint)
    opened = Signal(str)
    moved = Signal(str, str)
    """A marker's id, and the gesture that the move is part of."""
    current_changed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.points: dict[str, QPointF] = {}
        """Where each marker stands in the scene."""
        self.names: dict[str, str] = {}
        self.current = ""
        self.hovered = ""
        self.is_fitted = True
        """Whether it follows the size of the view, as it does until it is zoomed or panned."""
        self._pressed_at: QPoint | None = None
        self._held = ""
        self._is_dragging = False
        self.setScene(QGraphicsScene(self))
        self.setAccessibleName(name)
        self.setObjectName("surface")
        self.setMouseTracking(True)
        self.setAcceptDrops(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.tools = QWidget(self)
        """They float in the lower right corner, unless the owner finds them another place."""
        self._tool_row = row(on=self.tools, spacing=3)
        self.add_tool(tr("Zoom in"), "plus", lambda: self.zoom_by(_ZOOM_STEP))
        self.add_tool(tr("Zoom out"), "minus", lambda: self.zoom_by(1 / _ZOOM_STEP))
        self.add_tool(tr("See all of it"), "scan", self.fit)

    def add_tool(self, name: str, icon_name: str, call: Callable[[], object]) -> QPushButton:
        """A small button among the `tools`."""
        tool = icon_button(icon_name, name, call)
        tool.setMinimumSize(LOOK.px(26), LOOK.px(26))
        self._tool_row.addWidget(tool)
        return tool

    # For subclasses

    def whole(self) -> QRectF:
        """The part of the scene that there is to see."""
        raise NotImplementedError

    def fitting_zoom(self) -> float:
        """At which all of it is in view."""
        whole = self.whole()
        room = self.viewport().size()
        return max(1e-5, min(room.width() / whole.width(), room.height() / whole.height()))

    def zoom_range(self) -> tuple[float, float]:
        """The least and the most."""
        raise NotImplementedError

    def reach(self) -> float:
        """How far from its point a marker can be taken hold of, in pixels."""
        raise NotImplementedError

    def draw_markers(self, painter: QPainter) -> None:
        """The painter works in the view's pixels."""
        raise NotImplementedError

    # Looking

    @property
    def zoom(self) -> float:
        """Pixels to a unit of the scene."""
        return self.transform().m11()

    def fit(self) -> None:
        """Brings all of it into view."""
        self.is_fitted = True
        self.setTransform(QTransform.fromScale(self.fitting_zoom(), self.fitting_zoom()))
        self.centerOn(self.whole().center())

    def zoom_by(self, factor: float, fixed: QPoint | None = None) -> None:
        """The `fixed` point of the view, or else its centre, stays where it is."""
        fixed = fixed or self.viewport().rect().center()
        least, most = self.zoom_range()
        zoom = max(least, min(most, self.zoom * factor))
        spot = self.mapToScene(fixed)
        self.setTransform(QTransform.fromScale(zoom, zoom))
        self._pan(fixed - self.mapFromScene(spot))

    def _pan(self, offset: QPoint) -> None:
        self.is_fitted = False
        self.horizontalScrollBar().setValue(self.horizontalScrollBar().value() - offset.x())
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() - offset.y())

    def point_of(self, id: str) -> QPoint:
        """Where a marker is in the view."""
        return self.mapFromScene(self.points[id])

    def marker_at(self, point: QPoint) -> str:
        """The nearest within reach, or ""."""
        spot = self.mapToScene(point)
        nearest = ""
        least = (self.reach() / self.zoom) ** 2
        for id, other in self.points.items():
            away = other - spot
            if (distance := QPointF.dotProduct(away, away)) <= least:
                nearest = id
                least = distance
        return nearest

    def choose(self, id: str) -> None:
        """Makes a marker the one that keys act on."""
        self.current = id
        self.setAccessibleDescription(self.names.get(id, ""))
        self.viewport().update()
        self.current_changed.emit()

    def show_markers(self, points: dict[str, QPointF], names: dict[str, str]) -> None:
        """Lets go of any that is gone."""
        self.points = points
        self.names = names
        if self.hovered not in points:
            self.hovered = ""
        if self._held not in points:
            self._held = ""
        self.choose(self.current if self.current in points else "")

    def drawForeground(self, painter: QPainter, exposed: QRectF | QRect) -> None:
        painter.save()
        painter.resetTransform()
        self.draw_markers(painter)
        if self.hasFocus() and self.window().testAttribute(
            Qt.WidgetAttribute.WA_KeyboardFocusChange
        ):
            focus_ring(painter, QRectF(self.viewport().rect()))
        painter.restore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.tools.parent() is self:
            self.tools.adjustSize()
            margin = LOOK.px(7)
            corner = self.rect().bottomRight() - self.tools.rect().bottomRight()
            self.tools.move(corner - QPoint(margin, margin))
        if self.is_fitted:
            self.fit()

    # The mouse

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at = event.position().toPoint()
            self._held = self.marker_at(self._pressed_at)
            self._is_dragging = False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._pressed_at is None:
            self.hover(point)
            return
        offset = point - self._pressed_at
        if not self._is_dragging and offset.manhattanLength() < QApplication.startDragDistance():
            return
        self._is_dragging = True
        self._pressed_at = point
        self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
        if self._held:
            self._shift(self._held, offset)
        else:
            self._pan(offset)

    def _shift(self, id: str, offset: QPoint) -> None:
        self.points[id] = self.points[id] + QPointF(offset) / self.zoom
        self.viewport().update()

    def hover(self, point: QPoint) -> None:
        """Follows the pointer while no button is down."""
        id = self.marker_at(point)
        shape = Qt.CursorShape.PointingHandCursor if id else Qt.CursorShape.OpenHandCursor
        self.viewport().setCursor(shape)
        if id != self.hovered:
            self.hovered = id
            self.viewport().update()

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered = ""
        self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is None or event.button() != Qt.MouseButton.LeftButton:
            return
        self._pressed_at = None
        point = event.position().toPoint()
        self.hover(point)
        if not self._is_dragging:
            self.clicked.emit(self._held, point)
        elif self._held:
            self.moved.emit(self._held, "")

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            point = event.position().toPoint()
            self.double_clicked.emit(self.marker_at(point), point)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            self.menu_asked.emit(self.marker_at(event.pos()), event.pos())
        elif self.current:
            self.menu_asked.emit(self.current, self.point_of(self.current))
        else:
            self.menu_asked.emit("", self.viewport().rect().center())

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(_ZOOM_STEP ** (event.angleDelta().y() / 180), event.position().toPoint())

    # The keyboard

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        has_shift = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if key in _ARROWS and has_shift and self.current:
            self._shift(self.current, _ARROWS[key] / 3)
            self.moved.emit(self.current, f"move {self.current}")
        elif key in _ARROWS:
            self._pan(-_ARROWS[key])
        elif key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal):
            self.zoom_by(_ZOOM_STEP)
        elif key == Qt.Key.Key_Minus:
            self.zoom_by(1 / _ZOOM_STEP)
        elif key == Qt.Key.Key_Home:
            self.fit()
        elif key in (Qt.Key.Key_PageDown, Qt.Key.Key_PageUp) and self.points:
            self._choose_next(backwards=key == Qt.Key.Key_PageUp)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.current:
            self.opened.emit(self.current)
        else:
            event.ignore()

    def _choose_next(self, *, backwards: bool) -> None:
        ids = sorted(self.points, key=lambda id: name_order(self.names[id]), reverse=backwards)
        place = ids.index(self.current) + 1 if self.current else 0
        self.choose(ids[place % len(ids)])
        if not self.viewport().rect().contains(self.point_of(self.current)):
            self.centerOn(self.points[self.current])
