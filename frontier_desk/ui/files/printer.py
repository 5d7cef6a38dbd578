"""Sending a PDF's pages to a printer, or to the file that stands in for one."""

import sys
import zlib
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QImage, QPageLayout, QPageRanges, QPageSize, QPainter
from PySide6.QtPdf import QPdfDocument, QPdfDocumentRenderOptions
from PySide6.QtPrintSupport import QPrintDialog, QPrintEngine, QPrinter
from PySide6.QtWidgets import QWidget

from frontier_desk.exchange.files import writing_file
from frontier_desk.exchange.spool import Spool
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Refusal, say, tr
from frontier_desk.ui.dialogs.dialog import with_progress
from frontier_desk.ui.files.saving import ask_where
from frontier_desk.ui.preferences import Preferences

_DIALOG_NEEDS_A_PRINTER = sys.platform in ("win32", "darwin")
"""Without one it does not open there, and Qt says nothing to the user."""
if TYPE_CHECKING:
    from frontier_desk.exchange import pdf_pages

_DOTS_PER_POINT = 300 / 72
_BAND = 400
"""How many rows of dots are handled in one step."""
_WINDOWS_PDF_PRINTER = "Microsoft Print to PDF"
"""Whoever chooses it wants a file, which is better written here than from pictures."""
_CUPS_OPTIONS = QPrintEngine.PrintEnginePropertyKey(0xFE00)


class _Band(NamedTuple):
    """A strip across a page, whose dots wait in a spool."""

    area: QRect
    format: QImage.Format
    place: range


class Rendered(NamedTuple):
    """The pages that are to be printed, as pictures."""

    bands: dict[int, list[_Band]]
    dots: Spool


def print_pdf(
    parent: QWidget,
    preferences: Preferences,
    pdf: QPdfDocument,
    data: bytes,
    then: Callable[[], object],
) -> None:
    """Asks which printer and pages, and prints them. `pdf` shows `data`."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    if _DIALOG_NEEDS_A_PRINTER and printer.outputFormat() != QPrinter.OutputFormat.NativeFormat:
        raise Refusal(say("This computer has no printer. Save the PDF, and print it elsewhere."))
    printer.setPageSize(QPageSize(pdf.pagePointSize(0), QPageSize.Unit.Point))
    printer.setDocName(str(pdf.metaData(QPdfDocument.MetaDataField.Title)))
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, pdf.pageCount())
    accepted = dialog.exec()
    dialog.deleteLater()
    if not accepted:
        return
    _take_ranges_from_cups(printer)

    def send(rendered: Rendered) -> None:
        job = sending(pdf, rendered, printer)
        with_progress(parent, tr("Sending to the printer"), job, lambda _: then(), can_cancel=False)

    def write(path: Path) -> None:
        with_progress(parent, tr("Printing"), writing(pdf, data, printer, path), lambda _: then())

    if printer.outputFileName():
        write(Path(printer.outputFileName()))
    elif printer.printerName() == _WINDOWS_PDF_PRINTER:
        ask_where(parent, preferences, printer.docName(), ".pdf", write)
    else:
        with_progress(parent, tr("Printing"), rendering(pdf, printer), send)


def chosen_pages(pdf: QPdfDocument, printer: QPrinter) -> list[int]:
    """Counted from 0, in order, and with the copies that the driver does not make itself."""
    pages = list(range(pdf.pageCount()))
    ranges = printer.pageRanges()
    if not ranges.isEmpty():
        pages = [page for page in pages if ranges.contains(page + 1)]
    if not pages:
        message = say("There is no such page. The last is page {last}.", last=pdf.pageCount())
        raise Refusal(message)
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    if printer.supportsMultipleCopies() and not printer.outputFileName():
        return pages
    if printer.collateCopies():
        return pages * printer.copyCount()
    return [page for page in pages for _ in range(printer.copyCount())]


def _paper_of(printer: QPrinter) -> "pdf_pages.Size":
    paper = printer.pageLayout().fullRect(QPageLayout.Unit.Point)
    return paper.width(), paper.height()


def _size_of(pdf: QPdfDocument, page: int) -> "pdf_pages.Size":
    size = pdf.pagePointSize(page)
    return size.width(), size.height()


def writing(pdf: QPdfDocument, data: bytes, printer: QPrinter, path: Path) -> Job[None]:
    """Writes the printer's file from the PDF itself, since Qt could only put pictures in it."""
    from frontier_desk.exchange import pdf_pages

    pages = chosen_pages(pdf, printer)
    paper = _paper_of(printer)
    is_whole = pages == list(range(pdf.pageCount()))
    if not (is_whole and pdf_pages.is_same_size(_size_of(pdf, 0), paper)):
        data = yield from pdf_pages.choosing_pages(data, pages, paper)
    yield from writing_file(path, [data], len(data))


def rendering(pdf: QPdfDocument, printer: QPrinter) -> Job[Rendered]:
    """Not every system can call pages back, so all that can be cancelled comes before the first."""
    pages = sorted(set(chosen_pages(pdf, printer)))
    rendered = Rendered({}, Spool())
    for place, page in enumerate(pages):
        size = (pdf.pagePointSize(page) * _DOTS_PER_POINT).toSize()
        rendered.bands[page] = []
        for top in range(0, size.height(), _BAND):
            area = QRect(0, top, size.width(), min(_BAND, size.height() - top))
            picture = _band_of(pdf, page, size, area)
            dots = rendered.dots.append(zlib.compress(picture.constBits(), level=1))
            rendered.bands[page].append(_Band(area, picture.format(), dots))
            yield (place + top / size.height()) / len(pages)
    return rendered


def _band_of(pdf: QPdfDocument, page: int, size: QSize, area: QRect) -> QImage:
    """On white, and in grey unless it has a colour."""
    options = QPdfDocumentRenderOptions()
    options.setScaledSize(size)
    options.setScaledClipRect(area)
    picture = QImage(area.size(), QImage.Format.Format_RGB32)
    picture.fill("white")
    with QPainter(picture) as painter:
        painter.drawImage(0, 0, pdf.render(page, area.size(), options))
    if picture.allGray():
        return picture.convertToFormat(QImage.Format.Format_Grayscale8)
    return picture


def sending(pdf: QPdfDocument, rendered: Rendered, printer: QPrinter) -> Job[None]:
    """Puts each page in the middle of the printer's paper, as large as fits."""
    pages = chosen_pages(pdf, printer)
    printer.setFullPage(True)
    painter = QPainter()
    if not painter.begin(printer):
        raise Refusal(say("The printer could not be started. Save the PDF instead."))
    with painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        for place, page in enumerate(pages):
            if place and not printer.newPage():
                raise Refusal(say("The printer stopped taking pages."))
            _place_page(painter, printer, _size_of(pdf, page))
            for band in rendered.bands[page]:
                dots = zlib.decompress(rendered.dots.read(band.place))
                picture = QImage(dots, band.area.width(), band.area.height(), band.format)
                painter.drawImage(QRectF(band.area), picture.copy())
                yield place / len(pages)


def _place_page(painter: QPainter, printer: QPrinter, size: "pdf_pages.Size") -> None:
    """From here on, the painter counts in the page's dots."""
    from frontier_desk.exchange import pdf_pages

    scale, left, top = pdf_pages.fit(size, _paper_of(printer))
    painter.resetTransform()
    painter.scale(printer.resolution() / 72, printer.resolution() / 72)
    painter.translate(left, top)
    painter.scale(scale / _DOTS_PER_POINT, scale / _DOTS_PER_POINT)


def _take_ranges_from_cups(printer: QPrinter) -> None:
    """Qt's dialog leaves "1,4" to CUPS, which would have to be sent every page to pick two."""
    engine = printer.printEngine()
    names_and_values = engine.property(_CUPS_OPTIONS) or []
    options = dict(zip(names_and_values[::2], names_and_values[1::2], strict=True))
    if ranges := options.pop("page-ranges", ""):
        printer.setPageRanges(QPageRanges.fromString(ranges))
        engine.setProperty(_CUPS_OPTIONS, list(chain.from_iterable(options.items())))
