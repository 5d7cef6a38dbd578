"""A map's picture at several sizes, and its pins. The GM and the players see the same drawing."""

from cmath import rect
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil, tau

from PySide6.QtCore import QBuffer, QByteArray, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QImageReader,
    QPainter,
    QPen,
    QPixmap,
)

from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.visibility import Visibility
from frontier_desk.ui.icons import VISIBILITY_ICONS, draw_icon
from frontier_desk.ui.look import LIGHT, LOOK, provide_for

Levels = tuple[QImage, ...]
"""A picture, and then each half the size of the one before. Empty if it cannot be read."""

_SMALLEST_LEVEL = 600
_STRIP = 64
_WIDEST_NAME = 14
"""In font sizes."""
_HALO_COPIES = 12
_MOST_KEPT_APART = 60
_latest: dict[str, Levels] = {}


def size_of(data: bytes) -> QSize:
    """Read from the picture's first bytes."""
    buffer = _buffer(data)
    return QImageReader(buffer).size()


def _buffer(data: bytes) -> QBuffer:
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    return buffer


def decoded(data: bytes) -> Levels:
    """Slow for a large picture, and safe in a thread."""
    buffer = _buffer(data)
    image = QImageReader(buffer).read()
    if image.isNull():
        return ()
    levels = [image]
    while max(image.width(), image.height()) > _SMALLEST_LEVEL:
        image = _halved(image)
        levels.append(image)
    return tuple(levels)


def _halved(image: QImage) -> QImage:
    """Strip by strip, since the window's thread has to wait for each call."""
    size = (image.size() / 2).expandedTo(QSize(1, 1))
    half = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    with QPainter(half) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for top in range(0, half.height(), _STRIP):
            painter.setClipRect(0, top, half.width(), _STRIP)
            painter.drawImage(half.rect(), image)
    return half


def kept_levels(hash: str) -> Levels | None:
    """Only the latest map is kept, since a large one takes 200 MB."""
    return _latest.get(hash)


def keep_levels(hash: str, levels: Levels) -> None:
    """In place of the last."""
    _latest.clear()
    _latest[hash] = levels


def levels_of(read: Callable[[str], bytes | None], hash: str) -> Levels:
    """Decodes the picture now, unless it is the one that is kept."""
    return kept_levels(hash) or decoded(read(hash) or b"")


def draw_map(painter: QPainter, area: QRectF, levels: Levels) -> None:
    """From the smallest level that has a pixel for each one on the screen."""
    needed = area.width() * painter.deviceTransform().m11()
    fitting = [level for level in levels if level.width() >= needed]
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(area, fitting[-1] if fitting else levels[0])


@immutable(slots=True)
class PinLook:
    """A place's pin is red and a person's is blue. One that players do not know is hollow."""

    name: str
    is_person: bool = False
    visibility: Visibility = "known"


def draw_pins(
    painter: QPainter, pins: Sequence[tuple[QPointF, PinLook]], size: int, within: QRectF
) -> None:
    """`size` is that of the names, in pixels. They keep `within` an area, and off each other."""
    ratio = round(painter.deviceTransform().m11(), 2)
    head = QRectF(-0.6 * size, -0.6 * size, 1.2 * size, 1.2 * size)
    taken = [head.translated(point) for point, _ in pins]
    for point, look in pins:
        colour = LIGHT.secret if look.visibility == "secret" else LIGHT.ink
        name = _name_picture(look.name, colour, size, ratio)
        spots = _spots_for_name(point, name.deviceIndependentSize(), size, within)
        if len(pins) <= _MOST_KEPT_APART:
            spots = [spot for spot in spots if not any(map(spot.intersects, taken))] or spots
        painter.drawPixmap(spots[0].topLeft(), name)
        taken.append(spots[0].adjusted(0, 0.3 * size, 0, -0.3 * size))
    for point, look in pins:
        _draw_head(painter, point, look, size)


def _spots_for_name(point: QPointF, name: QSizeF, size: int, within: QRectF) -> list[QRectF]:
    """Above the pin, and below it."""
    spots = []
    for drop in (-1.45 * size, 1.45 * size):
        spot = QRectF(QPointF(), name)
        spot.moveCenter(point + QPointF(0, drop))
        if within.contains(point):
            spot.moveLeft(max(within.left(), min(spot.left(), within.right() - spot.width())))
        spots.append(spot)
    return [spot for spot in spots if spot.top() >= within.top()] or spots


def _draw_head(painter: QPainter, point: QPointF, look: PinLook, size: int) -> None:
    colour = _colour_of(look)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    is_known = look.visibility == "known"
    radius = size * (0.62 if is_known else 0.76)
    head = QRectF(point.x() - radius, point.y() - radius, 2 * radius, 2 * radius)
    painter.setPen(QPen(QColor("white" if is_known else colour), size / 6.5))
    painter.setBrush(QColor(colour if is_known else "white"))
    corner = radius * (0.45 if look.is_person else 1)
    painter.drawRoundedRect(head, corner, corner)
    if not is_known:
        inset = 0.3 * radius
        eye = head.adjusted(inset, inset, -inset, -inset)
        draw_icon(painter, eye, VISIBILITY_ICONS[look.visibility])


def _colour_of(look: PinLook) -> str:
    """Those of the light theme in any theme, since the picture does not change."""
    if look.visibility == "secret":
        return LIGHT.secret
    if look.visibility == "hidden":
        return LIGHT.quiet
    return LIGHT.posse if look.is_person else LIGHT.fill


@lru_cache(maxsize=600)
def _name_picture(name: str, colour: str, size: int, ratio: float) -> QPixmap:
    font = QFont(LOOK.font("display"))
    font.setPixelSize(size)
    metrics = QFontMetricsF(font)
    line = provide_for(" ".join(name.split()))
    line = metrics.elidedText(line, Qt.TextElideMode.ElideRight, _WIDEST_NAME * size)
    halo = size / 3.2
    width = metrics.horizontalAdvance(line) + 2 * halo
    picture = QPixmap(ceil(width * ratio), ceil(1.6 * size * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setFont(font)
        painter.setPen(QColor(LIGHT.paper))
        start = QPointF(halo, 1.15 * size)
        # Many copies are far quicker than one outline.
        for turn in range(_HALO_COPIES):
            offset = rect(halo / 2, tau * turn / _HALO_COPIES)
            painter.drawText(start + QPointF(offset.real, offset.imag), line)
        painter.setPen(QColor(colour))
        painter.drawText(start, line)
    return picture
