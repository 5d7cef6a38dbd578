"""Portraits as pixmaps, decoded at the size that they are shown."""

from collections.abc import Callable

from PySide6.QtCore import QBuffer, QByteArray, QSize
from PySide6.QtGui import QImageReader, QPixmap, QPixmapCache


def portrait(read: Callable[[str], bytes | None], hash: str, side: int) -> QPixmap | None:
    """`read` gives a picture by its hash. None if there is none, or it cannot be decoded."""
    if not hash:
        return None
    key = f"{hash} {side}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        buffer = QBuffer()
        buffer.setData(QByteArray(read(hash) or b""))
        reader = QImageReader(buffer, QByteArray(b"jpeg"))
        reader.setScaledSize(QSize(2 * side, 2 * side))
        pixmap = QPixmap.fromImage(reader.read())
        QPixmapCache.insert(key, pixmap)
    if pixmap.isNull():
        return None
    return pixmap
