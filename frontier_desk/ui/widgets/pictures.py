"""Portraits as pixmaps, decoded at the size that they are shown."""

from PySide6.QtCore import QBuffer, QByteArray, QSize
from PySide6.QtGui import QImageReader, QPixmap, QPixmapCache

from frontier_desk.desk.desk import Desk


def portrait(desk: Desk, hash: str, side: int) -> QPixmap | None:
    """None if there is no portrait, or it cannot be read."""
    if not hash:
        return None
    key = f"{hash} {side}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        buffer = QBuffer()
        buffer.setData(QByteArray(desk.attachment(hash) or b""))
        reader = QImageReader(buffer, QByteArray(b"jpeg"))
        reader.setScaledSize(QSize(2 * side, 2 * side))
        pixmap = QPixmap.fromImage(reader.read())
        QPixmapCache.insert(key, pixmap)
    return None if pixmap.isNull() else pixmap
