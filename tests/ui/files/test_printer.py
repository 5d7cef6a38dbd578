import io
from contextlib import closing

import pypdfium2
import pytest
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPageLayout, QPageRanges, QPageSize, QTextLayout
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QFileDialog
from reportlab.pdfgen.canvas import Canvas

from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal
from frontier_desk.ui.files import printer as printing
from frontier_desk.ui.files.preview import Preview
from frontier_desk.ui.look import LOOK, provide_for
from tests.paper import page_texts

_PAGE = (144, 216)


@pytest.fixture
def five_pages():
    """Each has its number, and a black square of ten times that many points."""
    file = io.BytesIO()
    canvas = Canvas(file, _PAGE)
    for number in range(1, 6):
        canvas.setFillGray(0.9)
        canvas.drawString(10, 10, f"page {number}")
        canvas.setFillGray(0)
        canvas.rect(40, 90, 10 * number, 10 * number, stroke=0, fill=1)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


@pytest.fixture
def pdf(qtbot, five_pages):
    preview = Preview(None)
    qtbot.addWidget(preview)
    finish(preview.showing(five_pages))
    yield preview.pdf
    preview.close()


@pytest.fixture
def printer(qapp, tmp_path):
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "spool.pdf"))
    printer.setPageSize(QPageSize(QSizeF(153, 198), QPageSize.Unit.Point))
    return printer


@pytest.fixture(params=["to a file", "to a printer"])
def printed(request, pdf, five_pages, printer, tmp_path):
    """Prints, and gives the width and height of the square on each page, as shares of its size."""

    def print_and_measure():
        if request.param == "to a file":
            finish(printing.writing(pdf, five_pages, printer, tmp_path / "spool.pdf"))
        else:
            finish(printing.sending(pdf, finish(printing.rendering(pdf, printer)), printer))
        with closing(pypdfium2.PdfDocument((tmp_path / "spool.pdf").read_bytes())) as spooled:
            return [_square_on(page) for page in spooled]

    return print_and_measure


def _square_on(page):
    picture = page.render(scale=3, grayscale=True).to_pil()
    left, top, right, bottom = picture.point(lambda grey: 255 * (grey < 128)).getbbox()
    unit = picture.height * 10 / _PAGE[1]
    return round((right - left) / unit), round((bottom - top) / unit)


def test_a_range_gives_only_its_pages(printer, printed):
    printer.setPageRanges(QPageRanges.fromString("1,4-9"))
    assert printed() == [(1, 1), (4, 4), (5, 5)]


@pytest.mark.parametrize(("collate", "order"), [(True, [2, 3] * 3), (False, [2, 2, 2, 3, 3, 3])])
def test_copies_are_made_where_the_driver_does_not(printer, printed, collate, order):
    printer.setFromTo(2, 3)
    printer.setCopyCount(3)
    printer.setCollateCopies(collate)
    assert printed() == [(side, side) for side in order]


def test_landscape_does_not_stretch(printer, printed, tmp_path):
    printer.setPageOrientation(QPageLayout.Orientation.Landscape)
    printer.setPageOrder(QPrinter.PageOrder.LastPageFirst)
    printer.setFromTo(4, 5)
    assert printed() == [(5, 5), (4, 4)]
    with closing(pypdfium2.PdfDocument((tmp_path / "spool.pdf").read_bytes())) as spooled:
        assert spooled[0].get_size() == (198, 153)


def test_a_file_keeps_its_text(pdf, five_pages, printer, tmp_path):
    printer.setPageRanges(QPageRanges.fromString("1,4"))
    finish(printing.writing(pdf, five_pages, printer, tmp_path / "spool.pdf"))
    assert page_texts((tmp_path / "spool.pdf").read_bytes()) == ["page 1", "page 4"]


def test_cancelling_prints_nothing(pdf, five_pages, printer, tmp_path):
    writing = printing.writing(pdf, five_pages, printer, tmp_path / "spool.pdf")
    for job in (printing.rendering(pdf, printer), writing):
        while (next(job) or 0) < 0.5:
            pass
        job.close()
        assert printer.printerState() == QPrinter.PrinterState.Idle
        assert not (tmp_path / "spool.pdf").exists()


def test_pages_past_the_end_are_refused(pdf, printer):
    printer.setPageRanges(QPageRanges.fromString("8"))
    with pytest.raises(Refusal, match="The last is page 5"):
        finish(printing.rendering(pdf, printer))


@pytest.mark.sample("nwod-1875", at="Mack")
def test_a_windows_without_a_printer_says_so(user, monkeypatch):
    monkeypatch.setattr(printing, "_DIALOG_NEEDS_A_PRINTER", True)
    monkeypatch.setattr(QPrinter, "outputFormat", lambda printer: QPrinter.OutputFormat.PdfFormat)
    user.press("Ctrl+P")
    user.click("Print…")
    assert "This computer has no printer" in user.text(user.dialog)


@pytest.mark.qt_log_ignore("non-native printers", extend=True)
@pytest.mark.sample("nwod-1875", at="Mack")
def test_the_print_button_prints_what_is_previewed(user, monkeypatch, qtbot, tmp_path):
    monkeypatch.setattr(printing, "_DIALOG_NEEDS_A_PRINTER", False)

    def answer(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "spool.pdf"))
        return 1

    monkeypatch.setattr(QPrintDialog, "exec", answer)
    user.press("Ctrl+P")
    previewed = user.dialog.exported.data
    user.click("Print…")
    qtbot.waitUntil((tmp_path / "spool.pdf").exists)
    assert (tmp_path / "spool.pdf").read_bytes() == previewed


@pytest.mark.qt_log_ignore("non-native printers", extend=True)
@pytest.mark.sample("nwod-1875", at="Mack")
def test_the_pdf_printer_of_windows_gets_a_file_with_text(user, monkeypatch, qtbot):
    monkeypatch.setattr(printing, "_DIALOG_NEEDS_A_PRINTER", False)
    monkeypatch.setattr(QPrintDialog, "exec", lambda dialog: 1)
    monkeypatch.setattr(QPrinter, "outputFileName", lambda printer: "")
    monkeypatch.setattr(QPrinter, "printerName", lambda printer: "Microsoft Print to PDF")
    user.press("Ctrl+P")
    user.will_save("mack.pdf")
    user.click("Print…")
    qtbot.waitUntil((user.folder / "mack.pdf").exists)
    assert "Mack Calloway" in page_texts((user.folder / "mack.pdf").read_bytes())[0]


@pytest.mark.sample("nwod-1875", at="Mack")
def test_save_adds_the_suffix_asks_before_replacing_and_remembers_its_folder(user, monkeypatch):
    suggestions = []

    def answer(parent, title, suggested, kinds):
        suggestions.append(suggested)
        return str(user.folder / "ada"), ""

    monkeypatch.setattr(QFileDialog, "getSaveFileName", answer)
    user.press("Ctrl+P")
    user.click("Save…")
    saved = user.folder / "ada.pdf"
    saved.write_bytes(b"older")
    user.press("Ctrl+P")
    user.click("Save…")
    assert saved.read_bytes() == b"older"
    user.click("Replace")
    assert saved.read_bytes().startswith(b"%PDF")
    assert not (user.folder / "ada").exists()
    assert suggestions[1] == str(user.folder / "Mack Calloway.pdf")


@pytest.mark.sample("nwod-1875", at="Mack")
def test_on_screen_a_letter_and_its_accents_come_from_one_font(user):
    for face in ("display", "sheet", "note"):
        layout = QTextLayout(provide_for("Dǫ́ǫ́"), LOOK.font(face))
        layout.beginLayout()
        layout.createLine()
        layout.endLayout()
        (run,) = layout.glyphRuns()
        assert 0 not in run.glyphIndexes()
