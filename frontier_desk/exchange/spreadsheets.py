"""Spreadsheets as rows of text cells."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from frontier_desk.exchange.files import MEGABYTE, damaged, too_large
from frontier_desk.exchange.sources import Source
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Refusal, say, squeezed

Cells = list[list[str]]

_BOOK_SUFFIXES = (".xlsx", ".xls", ".ods")
SUFFIXES = (".csv", ".tsv", ".txt", *_BOOK_SUFFIXES)
_BOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_BOOK_PARTS = (b"xl/", b"opendocument.spreadsheet")
_SEPARATORS = ",\t;|"
MOST_MEGABYTES = 50
MOST_ROWS = 50_000
MOST_COLUMNS = 500
_MOST_UNPACKED_MEGABYTES = 500
_MOST_IN_A_BOOK_CELL = 32_767
_ROWS_ABOVE_HEADER = 100
_HEADERS_COMPARED = 3

_PREFIX = re.compile(r"^\s*(\[[^\]]*\]|\([^)]*\))(?=\s*\S)")
_PUBLIC_PREFIXES = ("public", "player", "players", "basic", "basics", "general", "info", "bio")
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_BAD_ARCHIVE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
_FAR_CELL = re.compile(rb'<c r="(?:[A-Z]{3}[0-9]+|[A-Z]+[0-9]{6,})"[^>/]*><[vif]')
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")


def label_of(header: str) -> str:
    """A header without its bracketed prefix, letter case, spaces and punctuation."""
    if re.match(r"\s*[\[(]\s*(gm|dm|secret|private|hidden|marshal)", header, re.IGNORECASE):
        return squeezed(header)  # Such a prefix must not turn a secret into a public column.
    return squeezed(_PREFIX.sub("", header))


def has_unknown_prefix(header: str) -> bool:
    """Whether it begins with something in brackets that may mean "not for the players"."""
    prefix = _PREFIX.match(header)
    return prefix is not None and squeezed(prefix[1]) not in _PUBLIC_PREFIXES


def header_row(cells: Cells) -> int | None:
    """The fullest of the first rows with a Name column, since a title may say "Name:" too."""
    filled_cells: dict[int, int] = {}
    for place, row in enumerate(cells[:_ROWS_ABOVE_HEADER]):
        if len(filled_cells) < _HEADERS_COMPARED and "name" in map(label_of, row):
            filled_cells[place] = sum(map(bool, row))
    return max(filled_cells, key=filled_cells.__getitem__, default=None)


def is_spreadsheet(source: Source) -> bool:
    """A workbook, text with a Name column, or whatever is pasted."""
    if source.path is None:
        return True
    if source.start.startswith(_BOOK_MARKS):
        return any(part in source.start for part in _BOOK_PARTS)
    if source.first_words.startswith(("{", "<")):
        return False
    return any(_fit(source.first_words, separator)[0] for separator in _SEPARATORS)


def read_sheets(source: Source) -> dict[str, Cells]:
    """By name: a text file, or each sheet of a workbook that has a Name column."""
    name = source.name
    is_called_a_book = source.suffix in _BOOK_SUFFIXES and not is_spreadsheet(source)
    if not is_called_a_book and not source.start.startswith(_BOOK_MARKS):
        return {name: text_cells(name, source.text(MOST_MEGABYTES))}
    sheets = _book_sheets(name, source.data(MOST_MEGABYTES))
    named = {title: cells for title, cells in sheets.items() if header_row(cells) is not None}
    if len(named) > 1:
        return {f"{name}, {title}": cells for title, cells in named.items()}
    first = next(iter((named or sheets).values()), [])
    return {name: _within_limits(name, first)}


def text_cells(name: str, text: str) -> Cells:
    """The separator is the one that gives a Name column and the most columns beside it."""
    csv.field_size_limit(MOST_MEGABYTES * MEGABYTE)
    separator = max(_SEPARATORS, key=partial(_fit, text))
    rows = []
    for row in islice(_reader(text, separator), MOST_ROWS + 1):
        rows.append([_as_typed(cell) for cell in row])
    _check_quotes(name, text, rows, separator)
    return _within_limits(name, rows)


def _fit(text: str, separator: str) -> tuple[bool, int]:
    """Whether this separator gives a Name column, and how many columns it gives."""
    try:
        top = list(islice(_reader(text, separator), _ROWS_ABOVE_HEADER))
    except csv.Error:
        return False, 0
    header = header_row(top)
    if header is None:
        return False, max(map(len, top), default=0)
    return True, len(top[header])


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
    if _FORMULA.match(cell):
        cell = cell.removeprefix("'")
    return cell.strip()


def _book_sheets(name: str, data: bytes) -> dict[str, Cells]:
    from python_calamine import CalamineError, CalamineWorkbook

    sheets = {}
    try:
        if zipfile.is_zipfile(io.BytesIO(data)):  # The old .xls is not.
            _check_size(name, data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for title in book.sheet_names:
            sheet = book.get_sheet_by_name(title, load_merged_cells=False)
            if sheet.total_height > MOST_ROWS or sheet.total_width > MOST_COLUMNS:
                raise _too_many(name)
            if rows := sheet.to_python(skip_empty_area=False):
                sheets[title] = [list(map(_text, row)) for row in rows]
    except (CalamineError, *_BAD_ARCHIVE) as error:
        raise damaged(name, error) from error
    return sheets


def _check_size(name: str, data: bytes) -> None:
    """One far cell in a small file would make the reader fill in all the rest."""
    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        if sum(part.file_size for part in packed.infolist()) > _MOST_UNPACKED_MEGABYTES * MEGABYTE:
            raise too_large(name, _MOST_UNPACKED_MEGABYTES)
        sheets = (part for part in packed.namelist() if part.startswith("xl/worksheets/"))
        if any(_FAR_CELL.search(packed.read(part)) for part in sheets):
            raise _too_many(name)


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).strip()


def _too_many(name: str) -> Refusal:
    message = say(
        "{name} has over {rows} rows or {columns} columns.",
        name=name,
        rows=f"{MOST_ROWS:,}",
        columns=str(MOST_COLUMNS),
    )
    return Refusal(message)


def _within_limits(name: str, cells: Cells) -> Cells:
    if len(cells) > MOST_ROWS or any(any(row[MOST_COLUMNS:]) for row in cells):
        raise _too_many(name)
    if not any(map(any, cells)):
        raise Refusal(say("{name} is empty.", name=name))
    return [row[:MOST_COLUMNS] for row in cells]


def _not_a_formula(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def csv_bytes(rows: Sequence[Sequence[str]]) -> bytes:
    """A CSV file in which no cell can run as a formula."""
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    for row in rows:
        writer.writerow(map(_not_a_formula, row))
    # The byte order mark is how Excel knows that it is UTF-8.
    return text.getvalue().encode("utf-8-sig")


def xlsx_bytes(rows: Sequence[Sequence[str]]) -> Job[bytes]:
    """A workbook in which every cell is a whole number or text, never a formula."""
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
