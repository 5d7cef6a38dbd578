"""Spreadsheets as rows of text cells."""

import csv
import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from frontier_desk.exchange.files import MEGABYTE, decoded, read_file, too_large
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Refusal, say, squeezed

Cells = list[list[str]]

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
BOOK_SUFFIXES = (".xlsx", ".xls", ".ods")
MOST_MEGABYTES = 50
MOST_ROWS = 50_000
MOST_COLUMNS = 500
_MOST_UNPACKED_MEGABYTES = 500
_MOST_IN_A_BOOK_CELL = 32_767
_ROWS_ABOVE_HEADER = 100

_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")


def label_of(header: str) -> str:
    """A header without its bracketed prefix, letter case, spaces and punctuation."""
    return squeezed(re.sub(r"^\s*(\[[^\]]*\]|\([^)]*\))(?=\s*\S)", "", header))


def header_row(cells: Cells) -> int | None:
    """The first row with a Name column."""
    for place, row in enumerate(cells[:_ROWS_ABOVE_HEADER]):
        if "name" in map(label_of, row):
            return place
    return None


def read_cells(path: Path) -> Cells:
    data = read_file(path, MOST_MEGABYTES)
    if path.suffix.lower() in BOOK_SUFFIXES:
        return _within_limits(path.name, _book_cells(path.name, data))
    return text_cells(path.name, decoded(path.name, data))


def text_cells(name: str, text: str) -> Cells:
    """The separator is the one that gives a Name column the most company."""

    def fit(separator: str) -> tuple[bool, int]:
        with suppress(csv.Error):
            top = list(islice(_reader(text, separator), _ROWS_ABOVE_HEADER))
            header = header_row(top)
            rows = top if header is None else [top[header]]
            return header is not None, max(map(len, rows), default=0)
        return False, 0

    csv.field_size_limit(MOST_MEGABYTES * MEGABYTE)
    separator = max(",\t;|", key=fit)
    reader = _reader(text, separator)
    rows = [[_as_typed(cell) for cell in row] for row in islice(reader, MOST_ROWS + 1)]
    _check_quotes(name, text, rows, separator)
    return _within_limits(name, rows)


def _reader(text: str, separator: str) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _check_quotes(name: str, text: str, rows: Cells, separator: str) -> None:
    """A quote that is never closed would silently swallow every row after it."""
    if rows and rows[-1] and "\n" in rows[-1][-1] and len(rows) <= MOST_ROWS:
        after = list(_reader(text + "\nend", separator))
        if len(after) == len(rows):
            message = say("{name}: a quote in row {row} is never closed.", name=name, row=len(rows))
            raise Refusal(message)


def _as_typed(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from running it."""
    return (cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell).strip()


def _book_cells(name: str, data: bytes) -> Cells:
    """The first sheet with a Name column, or else the first."""
    from python_calamine import CalamineError, CalamineWorkbook

    with suppress(zipfile.BadZipFile), zipfile.ZipFile(io.BytesIO(data)) as packed:
        if sum(part.file_size for part in packed.infolist()) > _MOST_UNPACKED_MEGABYTES * MEGABYTE:
            raise too_large(name, _MOST_UNPACKED_MEGABYTES)
    first: Cells = []
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for title in book.sheet_names:
            sheet = book.get_sheet_by_name(title, load_merged_cells=False)
            if sheet.total_height > MOST_ROWS or sheet.total_width > MOST_COLUMNS:
                raise _too_many(name)
            cells = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
            if header_row(cells) is not None:
                return cells
            first = first or cells
    except CalamineError as error:
        raise Refusal(say("{name} is damaged: {reason}", name=name, reason=str(error))) from error
    return first


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).strip()


def _too_many(name: str) -> Refusal:
    limits = {"rows": f"{MOST_ROWS:,}", "columns": str(MOST_COLUMNS)}
    return Refusal(say("{name} has over {rows} rows or {columns} columns.", name=name, **limits))


def _within_limits(name: str, cells: Cells) -> Cells:
    if len(cells) > MOST_ROWS or any(any(row[MOST_COLUMNS:]) for row in cells):
        raise _too_many(name)
    if not any(map(any, cells)):
        raise Refusal(say("{name} is empty.", name=name))
    return [row[:MOST_COLUMNS] for row in cells]


def csv_bytes(rows: Sequence[Sequence[str]]) -> bytes:
    text = io.StringIO(newline="")
    safe = ([f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in rows)
    csv.writer(text).writerows(safe)
    # The byte order mark is how Excel knows that it is UTF-8.
    return text.getvalue().encode("utf-8-sig")


def xlsx_bytes(rows: Sequence[Sequence[str]]) -> Job[bytes]:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    if any(len(text) > _MOST_IN_A_BOOK_CELL for row in rows for text in row):
        raise Refusal(say("Some notes are too long for an Excel cell. Export CSV instead."))
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Characters")
    sheet.freeze_panes = "B2"

    def cell(text: str) -> object:
        if re.fullmatch(r"0|[1-9][0-9]{0,8}", text):
            return int(text)
        written = WriteOnlyCell(sheet, _NOT_IN_XML.sub(" ", text))
        written.data_type = "s"
        return written if text else None

    for place, row in enumerate(rows):
        sheet.append([cell(text) for text in row])
        yield place / len(rows)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
