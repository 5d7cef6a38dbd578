"""A map's picture with its pins."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen, QWheelEvent

from frontier_desk.desk.campaign.links import LinkTarget
from frontier_desk.tabletop.campaign import Point
from frontier_desk.tabletop.jobs import in_thread
from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.look import LIGHT, LOOK
from frontier_desk.ui.places.marker_view import MarkerView
from frontier_desk.ui.widgets.drawing import maps
from frontier_desk.ui.widgets.job_runner import JobRunner

_MOST_PIXELS_AT_ONCE = 2_000_000
"""A larger picture is decoded in a thread."""


class MapView(MarkerView):
    """A unit of its scene is a pixel of the picture."""

    def __init__(self) -> None:
        super().__init__(tr("Map"))
        self.levels: maps.Levels | None = None
        """None while the picture is being decoded."""
        self._hash = ""
        self._data = b""
        self._looks: dict[str, maps.PinLook] = {}
        self._runner = JobRunner(self)
        self.setSceneRect(0, 0, 2, 1)

    def show_picture(self, read: Callable[[str], bytes | None], hash: str) -> None:
        """A new picture is seen whole."""
        if hash == self._hash:
            return
        self._hash = hash
        self.levels = maps.kept_levels(hash)
        if self.levels:
            size = self.levels[0].size()
        else:
            self._data = read(hash) or b""
            size = maps.size_of(self._data).expandedTo(QSize(2, 1))
        self.setSceneRect(0, 0, size.width(), size.height())
        self.fit()
        if not self.levels:
            self._decode()

    def _decode(self) -> None:
        """A thread cannot be stopped, so a picture waits for any that is still being decoded."""
        take = partial(self._take_levels, self._hash)
        if self.whole().width() * self.whole().height() <= _MOST_PIXELS_AT_ONCE:
            take(maps.decoded(self._data))
        elif not self._runner.busy:
            self._runner.start(in_thread(partial(maps.decoded, self._data)), take)

    def _take_levels(self, hash: str, levels: maps.Levels) -> None:
        if hash == self._hash:
            self.levels = levels
            maps.keep_levels(hash, levels)
            self.viewport().update()
        elif self.levels is None:
            self._decode()

    def show_pins(self, pins: Mapping[str, Point], targets: Mapping[str, LinkTarget]) -> None:
        """A pin whose target is in the trash is not drawn."""
        whole = self.whole()
        points = {}
        self._looks = {}
        for id, (across, down) in pins.items():
            if target := targets.get(id):
                points[id] = QPointF(across * whole.width(), down * whole.height())
                self._looks[id] = maps.PinLook(target.name, not target.is_page, target.visibility)
        self.show_markers(points, {id: look.name for id, look in self._looks.items()})

    def shares_of(self, spot: QPointF) -> Point:
        """A spot of the scene, as a pin stores it."""
        return spot.x() / self.whole().width(), spot.y() / self.whole().height()

    def shares_at(self, point: QPoint) -> Point:
        """A point of the view, as a pin stores it."""
        return self.shares_of(self.mapToScene(point))

    def whole(self) -> QRectF:
        return self.sceneRect()

    def zoom_range(self) -> tuple[float, float]:
        return self.fitting_zoom(), max(2, 3 * self.fitting_zoom())

    def reach(self) -> float:
        return LOOK.px(14)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Until the map has been clicked, the wheel alone scrolls the page."""
        if self.hasFocus() or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
        else:
            event.ignore()

    def drawBackground(self, painter: QPainter, exposed: QRectF | QRect) -> None:
        painter.fillRect(exposed, LOOK.colour("desk"))
        if self.levels:
            painter.fillRect(self.whole(), LIGHT.paper)
            maps.draw_map(painter, self.whole(), self.levels)

    def draw_markers(self, painter: QPainter) -> None:
        room = QRectF(self.viewport().rect())
        if not self.levels:
            painter.setPen(LOOK.colour("quiet"))
            note = tr("Opening the map…") if self.levels is None else tr("The picture is missing.")
            painter.drawText(room, Qt.AlignmentFlag.AlignCenter, note)
        size = LOOK.px(13)
        near = room.adjusted(-7 * size, -size, 7 * size, 3 * size)
        pins = [(QPointF(self.point_of(id)), look) for id, look in self._looks.items()]
        maps.draw_pins(painter, [pin for pin in pins if near.contains(pin[0])], size, room)
        painter.setPen(QPen(LOOK.colour("fill"), 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if id := self.hovered or self.current:
            painter.drawEllipse(QPointF(self.point_of(id)), 1.05 * size, 1.05 * size)
