"""Paints a widget from a picture of its look, for those that move more often than they change."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache
from PySide6.QtWidgets import QWidget


def paint_cached(widget: QWidget, draw: Callable[[QPainter], None], *look: object) -> None:
    """For a `paintEvent`. `look` is all that `draw` goes by, but for size, focus and theme."""
    ratio = widget.devicePixelRatioF()
    size = widget.size()
    key = repr((type(widget).__name__, size.toTuple(), ratio, widget.hasFocus(), look))
    picture = QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = QPixmap(size * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw(painter)
        QPixmapCache.insert(key, picture)
    QPainter(widget).drawPixmap(0, 0, picture)
