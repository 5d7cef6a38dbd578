"""Line icons from `resources/icons/lucide`, tinted with the theme's colours."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from frontier_desk.paths import ICONS
from frontier_desk.tabletop.visibility import Visibility
from frontier_desk.ui.look import LOOK

VISIBILITY_ICONS: dict[Visibility, str] = {
    "known": "eye",
    "hidden": "eye-closed",
    "secret": "eye-off",
}
_SIZES = (16, 24, 32, 48, 64)


def icon(name: str, colour: str = "ink") -> QIcon:
    """`colour` is a field of `Colours`. Ask again at each refresh, since the theme may change."""
    return _icon(name, LOOK.colour(colour).name())


def visibility_icon(visibility: Visibility) -> QIcon:
    """An open eye, a closed one, or a struck one in violet."""
    return icon(VISIBILITY_ICONS[visibility], "secret" if visibility == "secret" else "ink")


def draw_icon(painter: QPainter, area: QRectF, name: str) -> None:
    """Draws an icon in the colour of the painter's pen."""
    _renderer(name, painter.pen().color().name()).render(painter, area)


@cache
def _renderer(name: str, colour: str) -> QSvgRenderer:
    svg = (ICONS / "lucide" / f"{name}.svg").read_bytes()
    return QSvgRenderer(svg.replace(b"currentColor", colour.encode()))


@cache
def _icon(name: str, colour: str) -> QIcon:
    tinted = QIcon()
    for size in _SIZES:
        tinted.addPixmap(_picture(name, colour, size))
        tinted.addPixmap(_picture(name, "white", size), QIcon.Mode.Selected)
    return tinted


def _picture(name: str, colour: str, size: int) -> QPixmap:
    picture = QPixmap(size, size)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        _renderer(name, colour).render(painter)
    return picture
