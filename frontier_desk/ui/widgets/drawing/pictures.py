"""Portraits and pictures as pixmaps, decoded at the size that they are shown."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QBuffer, QByteArray, QObject, QSize, Signal
from PySide6.QtGui import QImage, QImageReader, QPixmap, QPixmapCache

from frontier_desk.exchange.pictures import suffix_of
from frontier_desk.exchange.prose.tree import ReadPicture
from frontier_desk.tabletop.emblems import EMBLEMS
from frontier_desk.tabletop.jobs import Job, in_thread
from frontier_desk.ui.widgets.drawing.emblems import emblem_pixmap
from frontier_desk.ui.widgets.job_runner import JobRunner

_WIDTH_STEP = 400


def portrait(read: Callable[[str], bytes | None], hash: str, side: int) -> QPixmap | None:
    """`read` gives a picture by its hash. None if there is none, or it cannot be decoded.

    An emblem's id in place of the hash gives the emblem, in a light colour for `draw_badge`.
    """
    if hash in EMBLEMS:
        return emblem_pixmap(hash, side, "#f6ecd6", margin=0.16)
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


def no_picture(hash: str) -> None:
    """Reads from nowhere."""


class _Reader(QImageReader):
    """For the two formats that the library holds, and no other."""

    def __init__(self, data: bytes) -> None:
        super().__init__()
        self._buffer = QBuffer()  # Qt does not keep it alive.
        self._buffer.setData(QByteArray(data))
        self.setDevice(self._buffer)
        self.setFormat(QByteArray(suffix_of(data)[1:].encode()))
        self.setAutoDetectImageFormat(False)


def _decoded(data: bytes, width: int) -> QImage:
    reader = _Reader(data)
    size = reader.size()
    if size.width() > width:
        reader.setScaledSize(QSize(width, max(1, size.height() * width // size.width())))
    return reader.read()


class PictureLoader(QObject):
    """Decodes the pictures of one text in the background, since a map can take a while."""

    loaded = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.read: ReadPicture = no_picture
        self._sizes: dict[str, QSize] = {}
        self._ready: dict[str, tuple[int, QPixmap]] = {}
        self._wanted: dict[str, int] = {}
        self._runner = JobRunner(self)

    def keep_only(self, hashes: set[str]) -> None:
        """Forgets every other picture."""
        self._sizes = {hash: self._sizes[hash] for hash in hashes & self._sizes.keys()}
        self._ready = {hash: self._ready[hash] for hash in hashes & self._ready.keys()}
        self._wanted = {hash: width for hash, width in self._wanted.items() if hash in hashes}

    def size_of(self, hash: str) -> QSize:
        """Empty if the picture is missing or broken."""
        if hash not in self._sizes:
            data = self.read(hash)
            if not data:
                return QSize()
            self._sizes[hash] = _Reader(data).size()
        return self._sizes[hash]

    def pixmap(self, hash: str, width: int) -> QPixmap:
        """The best that there is so far, which may be null. `loaded` tells of a better one."""
        ready_width, pixmap = self._ready.get(hash, (0, QPixmap()))
        if ready_width < width:
            self._wanted[hash] = (width // _WIDTH_STEP + 1) * _WIDTH_STEP
            if not self._runner.busy:
                self._runner.start(self._loading(), self._finish)
        return pixmap

    def _loading(self) -> Job[None]:
        while self._wanted:
            hash, width = next(iter(self._wanted.items()))
            image = yield from in_thread(partial(_decoded, self.read(hash) or b"", width))
            if self._wanted.get(hash) == width:
                del self._wanted[hash]
                self._ready[hash] = width, QPixmap.fromImage(image)

    def _finish(self, result: None) -> None:
        self.loaded.emit()
