"""Drawing for a screen that is read from across the room."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPixmap

from frontier_desk.tabletop.immutable import immutable
from frontier_desk.ui.look import DARK, LOOK, Face, load_font, provide_for
from frontier_desk.ui.widgets.drawing.shapes import draw_badge

COLOURS = replace(
    DARK,
    paper="#241c16",
    desk="#3a2e25",
    card="#3a2e25",
    ink="#f6eedb",
    quiet="#c6b596",
    rule="#5d4b39",
    fill="#c2542a",
)
"""The same in every theme, since a dark screen does not light up the room."""
PARCHMENT = "#fbf6ea"
DARK_INK = "#2b2118"

LEFT = Qt.AlignmentFlag.AlignLeft
CENTRE = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight

Tiles = dict[Hashable, QPixmap]

_SMALLEST_FIT = 0.6


@immutable
class Style:
    """How words are set. Without a `face` they are in the lettering of a poster."""

    face: Face | None
    size: float
    colour: str = COLOURS.ink
    align: Qt.AlignmentFlag = LEFT
    struck: bool = False


@cache
def _font(face: Face | None, size: int) -> QFont:
    font = QFont(LOOK.font(face or "display"))
    if face is None:
        load_font("Rye-Regular")
        font.setFamilies(["Rye", *font.families()])
        font.setBold(False)
    font.setPixelSize(max(1, size))
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def width_of(text: str, style: Style) -> float:
    """How wide the text is on one line."""
    return QFontMetricsF(_font(style.face, round(style.size))).horizontalAdvance(text)


def height_of(text: str, style: Style, width: float) -> float:
    """Of a paragraph that wraps at this width."""
    metrics = QFontMetricsF(_font(style.face, round(style.size)))
    return metrics.boundingRect(QRectF(0, 0, width, 0), Qt.TextFlag.TextWordWrap, text).height()


class Canvas:
    """A painter whose units are the same at any size of window."""

    def __init__(self, painter: QPainter, area: QRectF, scale: float, old_tiles: Tiles) -> None:
        self.painter = painter
        self.tiles: Tiles = {}
        """What `tile` has drawn, for the next canvas to use again."""
        self._old_tiles = old_tiles
        self._scale = scale
        self.area = QRectF(0, 0, area.width() / scale, area.height() / scale)
        hint = QPainter.RenderHint
        painter.setRenderHints(hint.Antialiasing | hint.SmoothPixmapTransform)
        painter.scale(scale, scale)

    def tile(self, area: QRectF, content: Hashable, draw: Callable[["Canvas"], None]) -> None:
        """Has `draw` fill the area, unless the same `content` was drawn at this size last time."""
        ratio = self.painter.device().devicePixelRatio()
        size = (area.size() * self._scale * ratio).toSize()
        key = content, size.width(), size.height()
        picture = self._old_tiles.get(key)
        if picture is None:
            picture = QPixmap(size)
            picture.fill(QColor(COLOURS.paper))
            with QPainter(picture) as painter:
                draw(Canvas(painter, QRectF(picture.rect()), self._scale * ratio, {}))
            picture.setDevicePixelRatio(ratio)
        self.tiles[key] = picture
        corner = (area.topLeft() * self._scale).toPoint()
        self.painter.save()
        self.painter.resetTransform()
        self.painter.drawPixmap(corner, picture)
        self.painter.restore()

    def line(self, text: str, area: QRectF, style: Style) -> None:
        """One line, which shrinks somewhat to fit and is then cut short."""
        text = provide_for(" ".join(text.split()))
        if not text or area.width() <= 0:
            return
        fit = min(1, area.width() / (width_of(text, style) + 2))
        font = QFont(_font(style.face, int(style.size * max(fit, _SMALLEST_FIT))))
        font.setStrikeOut(style.struck)
        if fit < _SMALLEST_FIT:
            text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, area.width())
        self.painter.setFont(font)
        self.painter.setPen(QColor(style.colour))
        flags = style.align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
        self.painter.drawText(area, flags, text)

    def paragraph(self, text: str, area: QRectF, style: Style) -> float:
        """Wraps from the top of the area, leaving out lines that do not fit. Gives its bottom."""
        font = _font(style.face, round(style.size))
        pitch = QFontMetricsF(font).lineSpacing()
        lines = area.height() // pitch
        if not text or lines < 1:
            return area.top()
        room = QRectF(area.left(), area.top(), area.width(), lines * pitch)
        self.painter.setFont(font)
        self.painter.setPen(QColor(style.colour))
        flags = style.align | Qt.TextFlag.TextWordWrap
        used = self.painter.drawText(room, flags, provide_for(text))
        return min(used.bottom(), room.bottom())

    def box(self, area: QRectF, colour: str, radius: float = 0) -> None:
        """A filled rectangle."""
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(colour))
        self.painter.drawRoundedRect(area, radius, radius)

    def face(self, area: QRectF, picture: QPixmap | None, colour: str) -> None:
        """A portrait, or an emblem on the colour."""
        draw_badge(self.painter, area, min(area.width() / 9, 12), picture, QColor(colour))

    def heading(self, title: str, aside: str) -> QRectF:
        """A title with a remark at the far end. Gives the room that is left under them."""
        inside = self.area.adjusted(36, 18, -36, -24)
        quiet = Style("sheet", 24, COLOURS.quiet, RIGHT)
        aside_width = min(width_of(aside, quiet) + 30, inside.width() * 0.55)
        bar = QRectF(inside.left(), inside.top(), inside.width(), 68)
        self.line(title, bar.adjusted(0, 0, -aside_width, 0), Style(None, 42))
        self.line(aside, bar.adjusted(bar.width() - aside_width, 4, 0, 0), quiet)
        return inside.adjusted(0, 82, 0, 0)
