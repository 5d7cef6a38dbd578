"""A prop's sheets as pictures, rendered from the PDF that prints it."""

from functools import partial

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from frontier_desk.tabletop.jobs import Job, in_thread
from frontier_desk.tabletop.layout.blocks import PropBlock

OLD_PAPER = "#efe1c0"
_GAP = 14.0
_PIXELS_TO_THE_POINT = 2.5
_TALLEST_PICTURE = 16_000


class PropPicture:
    """The sheets lie in rows, with gaps between them. Sizes are in points."""

    def __init__(self, block: PropBlock, paper_size: str = "letter") -> None:
        from PySide6.QtPdf import QPdfDocument

        from frontier_desk.printing.props.drawing import prop_pdf

        self._buffer = QBuffer()
        self._buffer.setData(QByteArray(prop_pdf(block, paper_size)))
        self._buffer.open(QIODevice.OpenModeFlag.ReadOnly)
        self._pdf = QPdfDocument()
        self._pdf.load(self._buffer)
        self.count = self._pdf.pageCount()
        self.sheet_size = self._pdf.pagePointSize(0)
        self._rendered: dict[int, tuple[object, QImage]] = {}

    def size(self, across: int) -> QSizeF:
        """Of all the sheets, with so many in a row."""
        rows = -(-self.count // across)
        width = (self.sheet_size.width() + _GAP) * min(across, self.count) - _GAP
        return QSizeF(width, (self.sheet_size.height() + _GAP) * rows - _GAP)

    def draw(self, painter: QPainter, area: QRectF, across: int, colour: str) -> None:
        """On paper of this colour, as wide as the area. Sheets out of view are not rendered."""
        scale = area.width() / self.size(across).width()
        sheet = QRectF(area.topLeft(), self.sheet_size * scale)
        device = painter.device()
        ratio = device.devicePixelRatio()
        transform = painter.worldTransform()
        painter.save()
        painter.resetTransform()
        for page in range(self.count):
            down, along = divmod(page, across)
            left = along * (sheet.width() + _GAP * scale)
            top = down * (sheet.height() + _GAP * scale)
            place = transform.mapRect(sheet.translated(left, top)).toRect()
            is_in_view = not painter.hasClipping() or painter.clipBoundingRect().intersects(place)
            if is_in_view and place.intersects(painter.window()):
                painter.drawImage(place, self._sheet(page, QSizeF(place.size()) * ratio, colour))
            else:
                self._rendered.pop(page, None)
        painter.restore()

    def _sheet(self, page: int, size: QSizeF, colour: str) -> QImage:
        pixels = size.toSize()
        key = pixels, colour
        if page not in self._rendered or self._rendered[page][0] != key:
            image = QImage(pixels, QImage.Format.Format_RGB32)
            image.fill(QColor(colour))
            with QPainter(image) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
                painter.drawImage(0, 0, self._pdf.render(page, pixels))
            self._rendered[page] = key, image
        return self._rendered[page][1]

    def making_png(self) -> Job[bytes]:
        """All the sheets on old paper, one under another."""
        size = self.size(1)
        scale = min(_PIXELS_TO_THE_POINT, _TALLEST_PICTURE / size.height())
        image = QImage((size * scale).toSize(), QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            self.draw(painter, QRectF(image.rect()), 1, OLD_PAPER)
        return (yield from in_thread(partial(_as_png, image)))


def _as_png(image: QImage) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]  # The stubs ask for bytes.
    return bytes(buffer.data().data())
