"""The moon's face, and the icon and colour of each kind of entry."""

from datetime import date
from math import cos, tau
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPen, QPixmap

from frontier_desk.tabletop.moon import Moon

if TYPE_CHECKING:
    from frontier_desk.desk.campaign.calendar import CalendarEntry

_LIT = QColor("#fdf3cf")
_UNLIT = QColor("#4a3c2f")
_RIM = QColor("#9a8968")
_ICONS = {
    "event": "calendar",
    "deadline": "hourglass",
    "night": "flame",
    "fight": "swords",
    "place": "map-pin",
    "faction": "flag",
    "handout": "mail",
}


def icon_name(entry: "CalendarEntry") -> str:
    """A deadline that has been dealt with is ticked."""
    if entry.kind == "deadline" and entry.done:
        return "square-check"
    return _ICONS.get(entry.kind, "file-text")


def ink_of(entry: "CalendarEntry", today: date) -> str:
    """The name of its words' colour."""
    if entry.visibility == "secret":
        return "secret"
    if entry.is_pressing(today):
        return "warning"
    return "ink"


def draw_moon(painter: QPainter, disc: QRectF, moon: Moon) -> None:
    """Lit from the right while it waxes, and from the left while it wanes."""
    side = 1 if moon.age < 0.5 else -1
    bulge = cos(tau * moon.age)
    shadow_edge = QRectF(disc)
    shadow_edge.setWidth(max(0.01, abs(bulge) * disc.width()))
    shadow_edge.moveCenter(disc.center())
    lit = QPainterPath()
    lit.arcMoveTo(disc, 90)
    lit.arcTo(disc, 90, -180 * side)
    lit.arcTo(shadow_edge, 270, 180 * side if bulge > 0 else -180 * side)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_UNLIT)
    painter.drawEllipse(disc)
    painter.fillPath(lit, _LIT)
    painter.setPen(QPen(_RIM, disc.width() / 13))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(disc)
    painter.restore()


def moon_icon(moon: Moon) -> QIcon:
    """For a button, on a light ground or a dark one."""
    picture = QPixmap(64, 64)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        draw_moon(painter, QRectF(6, 6, 52, 52), moon)
    return QIcon(picture)
