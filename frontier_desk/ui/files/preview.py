"""Showing a PDF."""

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, Qt
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtWidgets import QApplication, QWidget

from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import tr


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
        self.setZoomMode(QPdfView.ZoomMode.FitToWidth)
        # A page that only just fits would make the bar come and go for ever.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    def clear(self) -> None:
        """Leaves the view empty."""
        self.pdf.close()
        self._buffer.close()

    def showing(self, data: bytes) -> Job[None]:
        """One page until all are measured, which the view would otherwise do in one long call."""
        self.clear()
        self.setPageMode(QPdfView.PageMode.SinglePage)
        self._buffer.setData(QByteArray(data))
        self._buffer.open(QIODevice.OpenModeFlag.ReadOnly)
        self.pdf.load(self._buffer)
        for page in range(self.pdf.pageCount()):
            self.pdf.pagePointSize(page)
            yield None
        self.setPageMode(QPdfView.PageMode.MultiPage)
