"""Emblems on screen."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from frontier_desk.tabletop.emblems import emblem_file


@lru_cache(maxsize=256)
def emblem_pixmap(id: str, side: int, colour: str, margin: float = 0) -> QPixmap:
    """On a clear ground, with pixels to spare for a sharp screen.

    `colour` is like "#2b2118", and `margin` is a share of the side.
    """
    svg = emblem_file(id).read_bytes().replace(b"currentColor", colour.encode())
    pixmap = QPixmap(2 * side, 2 * side)
    pixmap.setDevicePixelRatio(2)
    pixmap.fill(Qt.GlobalColor.transparent)
    inset = side * margin
    with QPainter(pixmap) as painter:
        QSvgRenderer(svg).render(painter, QRectF(inset, inset, side - 2 * inset, side - 2 * inset))
    return pixmap
