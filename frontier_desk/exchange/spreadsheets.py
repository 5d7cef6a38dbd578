"""Spreadsheets as rows of text cells."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from frontier_desk.exchange.files import encoding_name
from frontier_desk.exchange.headers import header_row
from frontier_desk.exchange.sources import Source
from frontier_desk.exchange.text_tables import FORMULA, Cells, has_name_column, tables_in
from frontier_desk.exchange.workbooks import MOST_COLUMNS, MOST_ROWS, book_sheets
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.jobs import Job, in_thread
from frontier_desk.tabletop.messages import Refusal, Text, say, say_count

_BOOK_SUFFIXES = (".xlsx", ".xls", ".ods")
SUFFIXES = (".csv", ".tsv", ".txt", *_BOOK_SUFFIXES)
_BOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_BOOK_PARTS = (b"xl/", b"opendocument.spreadsheet")
MOST_MEGABYTES = 50
_MOST_IN_A_BOOK_CELL = 32_767

_UNSEEN = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff]")
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@immutable
class Spreadsheet:
    """One table of a file."""

    name: str
    cells: Cells
    source: Source | None = None
    encoding: str = ""
    """What its text was read as, if that is not Unicode."""
    notes: Sequence[Text] = ()
    """What the user should know of how the file was read."""

    @property
    def folder(self) -> Path | None:
        """Where its portraits are."""
        return self.source.path.parent if self.source and self.source.path else None

    def in_encoding(self, encoding: str) -> "Spreadsheet":
        """The same table, read again."""
        again = read_sheets(replace(self.source, encoding=encoding)) if self.source else []
        return next((sheet for sheet in again if sheet.name == self.name), self)


def is_spreadsheet(source: Source) -> bool:
    """A workbook, text with a Name column, or whatever is pasted."""
    if source.path is None:
        return True
    if source.start.startswith(_BOOK_MARKS):
        return any(part in source.start for part in _BOOK_PARTS)
    if source.first_words.startswith(("{", "<")):
        return False
    return has_name_column(source.first_words)


def read_sheets(source: Source) -> list[Spreadsheet]:
    """Each table or sheet that has a Name column, or else the first."""
    is_called_a_book = source.suffix in _BOOK_SUFFIXES and not is_spreadsheet(source)
    if is_called_a_book or source.start.startswith(_BOOK_MARKS):
        return _book_sheets(source)
    text, encoding = source.decoded(MOST_MEGABYTES)
    if text.count("\0") > len(text) / 10:
        message = say("{name} is not plain text. Save it as UTF-8.", name=source.name)
        raise Refusal(message)
    tables = tables_in(source.name, text, MOST_ROWS + 2)
    sheets = _chosen(source, {str(number): cells for number, cells in enumerate(tables, 1)})
    return [replace(sheet, encoding=encoding) for sheet in sheets]


def assumed_encoding(sheet: Spreadsheet) -> list[Text]:
    """A warning, if the encoding was a guess."""
    if not sheet.encoding or (sheet.source and sheet.source.encoding):
        return []
    message = say(
        "It is not Unicode, and was read as {encoding}. If accents look wrong, give --encoding.",
        encoding=encoding_name(sheet.encoding),
    )
    return [message]


def _book_sheets(source: Source) -> list[Spreadsheet]:
    sheets = book_sheets(source.name, source.data(MOST_MEGABYTES))
    named = [sheet for sheet in sheets if header_row(sheet.cells) is not None]
    if any(sheet.is_too_large for sheet in named or sheets):
        raise _too_many(source.name)
    first, *others = _chosen(source, {each.title: each.cells for each in sheets if each.cells})
    if hidden := tuple(f"“{sheet.title}”" for sheet in sheets if sheet.is_hidden):
        note = say_count(
            "The hidden sheet {titles} is left out.",
            "The hidden sheets {titles} are left out.",
            len(hidden),
            titles=hidden,
        )
        first = replace(first, notes=[note])
    return [first, *others]


def _chosen(source: Source, tables: dict[str, Cells]) -> list[Spreadsheet]:
    name = source.name
    named = {title: cells for title, cells in tables.items() if header_row(cells) is not None}
    if len(named) > 1:
        chosen = {f"{name}, {title}": cells for title, cells in named.items()}
    else:
        chosen = {name: next(iter((named or tables).values()), [])}
    return [Spreadsheet(each, _within_limits(each, chosen[each]), source) for each in chosen]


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
    cells = [list(map(_tidied, row[:MOST_COLUMNS])) for row in cells]
    if not any(map(any, cells)):
        raise Refusal(say("{name} is empty.", name=name))
    return cells


def _tidied(cell: str) -> str:
    """Text that looks the same is the same, wherever it was copied from."""
    if cell.isascii() and cell.isprintable():
        return cell
    return unicodedata.normalize("NFC", _UNSEEN.sub("", cell)).replace("\xa0", " ").strip()


def _not_a_formula(cell: str) -> str:
    return f"'{cell}" if FORMULA.match(cell) else cell


def csv_bytes(rows: Sequence[Sequence[str]]) -> Job[bytes]:
    """A CSV file in which no cell can run as a formula."""
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    for place, row in enumerate(rows):
        writer.writerow(map(_not_a_formula, row))
        yield place / len(rows)
    # The byte order mark is how Excel knows that it is UTF-8.
    return text.getvalue().encode("utf-8-sig")


def xlsx_bytes(rows: Sequence[Sequence[str]]) -> Job[bytes]:
    """A workbook in which every cell is a whole number or text, never a formula."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    for row in rows:
        if max(map(len, row), default=0) > _MOST_IN_A_BOOK_CELL:
            raise Refusal(say("Some notes are too long for an Excel cell. Export CSV instead."))
        yield 0.0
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
    yield from in_thread(lambda: book.save(data))
    return data.getvalue()
