"""Line icons from `resources/icons/lucide`, tinted with the theme's colours."""

from functools import cache, lru_cache

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QIconEngine, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton

from frontier_desk.paths import ICONS
from frontier_desk.tabletop.visibility import Visibility
from frontier_desk.ui.look import LOOK

VISIBILITY_ICONS: dict[Visibility, str] = {
    "known": "eye",
    "hidden": "eye-closed",
    "secret": "eye-off",
}
_COLOURS_OF_LOOKS = {
    "plain": ("ink", "on_fill"),
    "primary": ("on_fill", "on_fill"),
    "link": ("accent", "accent"),
    "show": ("ink", "accent"),
}
"""An icon's colour on each kind of button, and its colour while that is checked."""
_SIDE = 15
_GAP = 4


@cache
def icon(name: str, colour: str = "ink", checked: str = "", active: str = "") -> QIcon:
    """Each colour is a field of `Colours`, so the icon follows the theme.

    `checked` is for a button that is down, and `active` for the lit line of a menu.
    """
    return QIcon(_Engine(name, colour, checked or colour, active))


def menu_icon(name: str) -> QIcon:
    """Quiet beside the command's words, and white on the lit line."""
    return icon(name, "quiet", active="on_fill")


def set_icon(button: QAbstractButton, name: str, colour: str = "") -> None:
    """Without a `colour`, the icon has that of the button's words. Give it those first."""
    colours = (colour,) if colour else _COLOURS_OF_LOOKS[button.property("look") or "plain"]
    wanted = icon(name, *colours)
    if wanted.cacheKey() != button.icon().cacheKey():  # Qt would lay the whole page out again.
        button.setIcon(wanted)
    size_icon(button)


def size_icon(button: QAbstractButton) -> None:
    """Fits the icon to the text size, with a gap if the button has words."""
    gap = _GAP if button.text() else 0
    button.setIconSize(QSize(LOOK.px(_SIDE) + gap, LOOK.px(_SIDE)))


def visibility_icon(visibility: Visibility) -> QIcon:
    """An open eye, a closed one, or a struck one in violet."""
    return icon(VISIBILITY_ICONS[visibility], "secret" if visibility == "secret" else "ink")


def draw_icon(painter: QPainter, area: QRectF, name: str) -> None:
    """Draws an icon in the colour of the painter's pen."""
    _renderer(name, painter.pen().color().name()).render(painter, area)


class _Engine(QIconEngine):
    """Reads and draws nothing until the icon is shown, and then at the screen's own resolution."""

    def __init__(self, name: str, colour: str, checked: str, active: str) -> None:
        super().__init__()
        self._name = name
        self._colour = colour
        self._checked = checked
        self._active = active

    def clone(self) -> QIconEngine:
        return _Engine(self._name, self._colour, self._checked, self._active)

    def _ink(self, mode: QIcon.Mode, state: QIcon.State) -> str:
        if mode == QIcon.Mode.Disabled:
            return "edge"
        if mode == QIcon.Mode.Selected:
            return "on_fill"
        if mode == QIcon.Mode.Active and self._active:
            return self._active
        return self._checked if state == QIcon.State.On else self._colour

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        colour = LOOK.colour(self._ink(mode, state)).name()
        return QPixmap(_picture(self._name, colour, size.width(), size.height()))

    def scaledPixmap(
        self, size: QSize, mode: QIcon.Mode, state: QIcon.State, scale: float
    ) -> QPixmap:
        return self.pixmap(size * scale, mode, state)

    def paint(self, painter: QPainter, area: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        scale = painter.device().devicePixelRatio()
        painter.drawPixmap(area, self.scaledPixmap(area.size(), mode, state, scale))


@cache
def _renderer(name: str, colour: str) -> QSvgRenderer:
    svg = (ICONS / "lucide" / f"{name}.svg").read_bytes()
    return QSvgRenderer(svg.replace(b"currentColor", colour.encode()))


@lru_cache(maxsize=512)
def _picture(name: str, colour: str, width: int, height: int) -> QPixmap:
    """Spare width is left clear on the right, as a gap before a button's words."""
    picture = QPixmap(max(width, 1), max(height, 1))
    picture.fill(Qt.GlobalColor.transparent)
    side = min(width, height)
    with QPainter(picture) as painter:
        _renderer(name, colour).render(painter, QRectF(0, (height - side) / 2, side, side))
    return picture
