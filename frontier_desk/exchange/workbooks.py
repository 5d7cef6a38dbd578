"""The sheets of an Excel or OpenDocument workbook, as rows of text cells."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from frontier_desk.exchange.files import MEGABYTE, damaged, too_large
from frontier_desk.exchange.headers import ROWS_ABOVE_HEADER
from frontier_desk.exchange.text_tables import Cells

MOST_ROWS = 50_000
MOST_COLUMNS = 500
_MOST_UNPACKED_MEGABYTES = 500

_BAD_ARCHIVE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
_BAD_PARTS = (KeyError, TypeError, SyntaxError)
_FAR_CELL = re.compile(rb'<c r="(?:[A-Z]{3}[0-9]+|[A-Z]+(?:[0-9]{6,}|[6-9][0-9]{4}))"[^>/]*><[vif]')


class BookSheet(NamedTuple):
    """One that is hidden has no cells, and one that is too large only its first rows."""

    title: str
    cells: Cells
    is_hidden: bool = False
    is_too_large: bool = False


def book_sheets(name: str, data: bytes) -> list[BookSheet]:
    """In the book's order. A formula's error is read as its text, such as `#REF!`."""
    from python_calamine import CalamineError

    try:
        return list(_sheets(name, data))
    except (CalamineError, *_BAD_ARCHIVE, *_BAD_PARTS) as error:
        raise damaged(name, error) from error


def _sheets(name: str, data: bytes) -> Iterator[BookSheet]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    is_packed = zipfile.is_zipfile(io.BytesIO(data))  # The old .xls is not.
    far_sheets = _far_sheets(name, data) if is_packed else {}
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for about in book.sheets_metadata:
        title = about.name
        if about.visible != SheetVisibleEnum.Visible:
            yield BookSheet(title, [], is_hidden=True)
        elif title in far_sheets:
            yield BookSheet(title, far_sheets[title], is_too_large=True)
        elif about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(title, load_merged_cells=False)
            is_too_large = sheet.total_height > MOST_ROWS or sheet.total_width > MOST_COLUMNS
            most = ROWS_ABOVE_HEADER if is_too_large else None
            rows = sheet.to_python(skip_empty_area=False, nrows=most, preserve_errors=True)
            cells = [list(map(_text, row)) for row in rows]
            yield BookSheet(title, cells, is_too_large=is_too_large)


def _far_sheets(name: str, data: bytes) -> dict[str, Cells]:
    """The first rows of each sheet with a far cell, for which calamine would fill in all others."""
    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        if sum(part.file_size for part in packed.infolist()) > _MOST_UNPACKED_MEGABYTES * MEGABYTE:
            raise too_large(name, _MOST_UNPACKED_MEGABYTES)
        parts = [part for part in packed.namelist() if part.startswith("xl/worksheets/")]
        far_parts = [part for part in parts if _FAR_CELL.search(packed.read(part))]
        if not far_parts:
            return {}
        from openpyxl import load_workbook
        from openpyxl.reader.workbook import WorkbookParser

        index = WorkbookParser(packed, "xl/workbook.xml")
        index.parse()
        titles = [sheet.name for sheet, link in index.find_sheets() if link.target in far_parts]
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    tops = {}
    for title in titles:
        rows = book[title].iter_rows(
            max_row=ROWS_ABOVE_HEADER, max_col=MOST_COLUMNS, values_only=True
        )
        tops[title] = [[_text(cell) for cell in row if cell is not None] for row in rows]
    return tops


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(getattr(value, "value", value)).strip()
