"""Showing a PDF, and sending it to a printer."""

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QRectF, QSize, Qt
from PySide6.QtGui import QPageSize, QPainter
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QApplication, QWidget

from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Refusal, say, tr
from frontier_desk.ui.dialogs.dialog import with_progress

_DOTS_PER_POINT = 300 / 72


class Preview(QPdfView):
    """A PDF's pages, one below another."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Preview"))
        # As a child, the document would signal its closing to a half-destroyed view.
        self.pdf = QPdfDocument()
        self.pdf.setParent(QApplication.instance())
        self.destroyed.connect(self.pdf.deleteLater)
        self._buffer = QBuffer(self.pdf)
        self.setDocument(self.pdf)
        self.setPageMode(QPdfView.PageMode.MultiPage)
        self.setZoomMode(QPdfView.ZoomMode.FitToWidth)
        # A page that only just fits would make the bar come and go for ever.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    def show_pdf(self, data: bytes) -> None:
        """No bytes leave the view empty."""
        self.pdf.close()
        self._buffer.close()
        if data:
            self._buffer.setData(QByteArray(data))
            self._buffer.open(QIODevice.OpenModeFlag.ReadOnly)
            self.pdf.load(self._buffer)

    def send_to_printer(self) -> None:
        """Asks which printer and pages, and prints them."""
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageSize(QPageSize(self.pdf.pagePointSize(0), QPageSize.Unit.Point))
        dialog = QPrintDialog(printer, self)
        dialog.setMinMax(1, self.pdf.pageCount())
        accepted = dialog.exec()
        dialog.deleteLater()
        if accepted:
            with_progress(self, tr("Printing"), printing(self.pdf, printer), lambda done: None)


def printing(pdf: QPdfDocument, printer: QPrinter) -> Job[None]:
    """Sends the chosen pages as pictures, one at each step."""
    pages = range((printer.fromPage() or 1) - 1, printer.toPage() or pdf.pageCount())
    printer.setFullPage(True)
    painter = QPainter()
    if not painter.begin(printer):
        raise Refusal(say("The printer could not be started. Save the PDF instead."))
    try:
        area = QRectF(printer.pageLayout().fullRectPixels(printer.resolution()))
        for place, page in enumerate(pages):
            if place:
                printer.newPage()
            size: QSize = (pdf.pagePointSize(page) * _DOTS_PER_POINT).toSize()
            painter.drawImage(area, pdf.render(page, size))
            yield (place + 1) / len(pages)
    except GeneratorExit:
        printer.abort()
        raise
    finally:
        painter.end()
