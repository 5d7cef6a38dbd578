"""A spreadsheet, and what each of its columns is taken to mean."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from frontier_desk.desk.desk import Desk
from frontier_desk.desk.spreadsheet_columns import GAME, headers_by_label, meanings_of
from frontier_desk.exchange.sources import Source
from frontier_desk.exchange.spreadsheets import Cells, header_row, label_of, read_sheets
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.messages import Refusal, tr

KEEP_SECRET = ""
"""The meaning of a column that is not understood."""


@dataclass(frozen=True)
class Spreadsheet:
    name: str
    cells: Cells
    folder: Path | None = None
    """Where its portraits are."""


@dataclass(frozen=True)
class ColumnMapping:
    """Which row holds the headers, and what each column is taken to be."""

    header: int | None
    titles: Sequence[str]
    meanings: Sequence[str]

    def cell(self, row: list[str], meaning: str) -> str:
        """The first filled cell of a row that has this meaning."""
        for cell, its_meaning in zip(row, self.meanings, strict=False):
            if cell and its_meaning == meaning:
                return cell
        return ""


def sheets_in(source: Source) -> list[Spreadsheet]:
    """Each sheet of a workbook, or the one of a text file."""
    folder = source.path.parent if source.path else None
    return [Spreadsheet(name, cells, folder) for name, cells in read_sheets(source).items()]


def guess_mapping(sheet: Spreadsheet, blank: Scene[Any]) -> ColumnMapping:
    """Without a Name column, the header is the row with the most labels that the game knows."""
    header = header_row(sheet.cells)
    if header is None:
        known = headers_by_label(blank)
        scores = [sum(label_of(cell) in known for cell in row) for row in sheet.cells[:100]]
        if max(scores) >= 2:
            header = scores.index(max(scores))
    return mapping_under(sheet, blank, header)


def mapping_under(sheet: Spreadsheet, blank: Scene[Any], header: int | None) -> ColumnMapping:
    """What the columns mean if that row holds their titles."""
    top = _header_cells(sheet, header)
    width = max(map(len, sheet.cells))
    padded = top + [""] * (width - len(top))
    titles = [cell or tr("Column {number}", number=n) for n, cell in enumerate(padded, 1)]
    return ColumnMapping(header, titles, meanings_of(padded, blank))


def _header_cells(sheet: Spreadsheet, header: int | None) -> list[str]:
    return [] if header is None else sheet.cells[header]


def data_rows(sheet: Spreadsheet, mapping: ColumnMapping) -> Iterator[tuple[int, list[str]]]:
    """With their numbers as a spreadsheet program shows them. A repeated header is passed over."""
    first = 0 if mapping.header is None else mapping.header + 1
    header = _header_cells(sheet, mapping.header)
    for place in range(first, len(sheet.cells)):
        row = sheet.cells[place]
        is_title = place == 0 and row and row[0].startswith("# ") and not any(row[1:])
        if any(row) and row != header and not is_title:
            yield place + 1, row


def games_named(desk: Desk, sheet: Spreadsheet) -> list[str]:
    """The games in its Game column."""
    header = header_row(sheet.cells)
    top = _header_cells(sheet, header)
    meanings = [GAME if label_of(cell) == "game" else KEEP_SECRET for cell in top]
    mapping = ColumnMapping(header, top, meanings)
    spellings = dict.fromkeys(mapping.cell(row, GAME) for _, row in data_rows(sheet, mapping))
    found: dict[str, None] = {}
    for typed in spellings:
        with suppress(Refusal):
            found[desk.games.identify(typed)] = None
    return list(found)


def likeliest_games(desk: Desk, sheet: Spreadsheet) -> list[str]:
    """Those in its Game column, or else those that understand the most of its columns."""
    if named := games_named(desk, sheet):
        return named
    understood = {}
    for id in desk.games:
        meanings = guess_mapping(sheet, desk.games[id].blank_scene()).meanings
        understood[id] = len(meanings) - meanings.count(KEEP_SECRET)
    most = max(understood.values())
    return [id for id, count in understood.items() if count == most]
