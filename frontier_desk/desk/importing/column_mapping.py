"""A spreadsheet, and what each of its columns is taken to mean."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from frontier_desk.desk.desk import Desk
from frontier_desk.desk.importing.column_meanings import (
    KEEP_SECRET,
    Choices,
    headers_by_label,
    meanings_of,
    remembered,
)
from frontier_desk.desk.spreadsheet_columns import GAME, NAME
from frontier_desk.exchange.headers import ROWS_ABOVE_HEADER, header_row, label_of
from frontier_desk.exchange.spreadsheets import Spreadsheet
from frontier_desk.exchange.text_tables import unstyled
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.languages import spellings_of
from frontier_desk.tabletop.messages import Refusal, say, squeezed, tr

_COMMENT = re.compile(r"```|sep=|#+(?:\s|$|(?![A-Z/]+[!?]|N/A)[^\W\d])")
_BULLET = re.compile(r"(?:[-*+•–]|[0-9]{1,4}[.)])\s+")
_NAME = re.compile(r"(?=.*[^\W\d])(?!.*(?:\w{4}\.|[!?:])$)[^\s=<>{}]+(?: +[^\s=<>{}]+){0,6}")
"""A few words that are no sentence."""
_NO_CHOICES: Choices = {}
_ROWS_TO_GUESS_BY = 1000


@immutable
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


def has_names(desk: Desk, sheet: Spreadsheet) -> bool:
    """Whether it can be told, without asking, which column holds the names."""
    return _names_header(sheet, remembered(desk)) is not None or _is_list_of_names(sheet)


def mapping_for(desk: Desk, sheet: Spreadsheet, home: Campaign) -> ColumnMapping:
    """The guess, helped by what the GM has chosen before."""
    return guess_mapping(sheet, desk.blank_scene(home), remembered(desk, home))


def guess_mapping(
    sheet: Spreadsheet, blank: Scene[Any], choices: Choices = _NO_CHOICES
) -> ColumnMapping:
    """Without a Name column, the header is the row with the most labels that the game knows."""
    header = _names_header(sheet, choices)
    if header is None and not _is_list_of_names(sheet):
        known = headers_by_label(blank)
        top = sheet.cells[:ROWS_ABOVE_HEADER]
        scores = [sum(label_of(cell) in known for cell in row) for row in top]
        if max(scores) >= 2:
            header = scores.index(max(scores))
        elif scores[0] and sum(scores) == 1:
            header = 0
    return mapping_under(sheet, blank, header, choices)


def _names_header(sheet: Spreadsheet, choices: Choices) -> int | None:
    header = header_row(sheet.cells)
    if header is not None:
        return header
    for place, row in enumerate(sheet.cells[:ROWS_ABOVE_HEADER]):
        if any(choices.get(squeezed(cell)) == NAME for cell in row):
            return place
    return None


def _is_list_of_names(sheet: Spreadsheet) -> bool:
    is_list = False
    for _, row in data_rows(sheet, ColumnMapping(None, [NAME], [NAME])):
        is_list = _NAME.fullmatch(row[0]) is not None and not any(row[1:])
        if not is_list:
            break
    return is_list


def mapping_under(
    sheet: Spreadsheet, blank: Scene[Any], header: int | None, choices: Choices
) -> ColumnMapping:
    """What the columns mean if that row holds their titles."""
    top = _header_cells(sheet, header)
    width = max(map(len, sheet.cells))
    padded = top + [""] * (width - len(top))
    titles = [cell or tr("Column {number}", number=n) for n, cell in enumerate(padded, 1)]
    meanings = meanings_of(padded, blank, choices)
    if header is None and _is_list_of_names(sheet):
        meanings[0] = NAME
    return ColumnMapping(header, titles, meanings)


def new_choices(desk: Desk, sheet: Spreadsheet, mapping: ColumnMapping, home: Campaign) -> Choices:
    """Where the mapping differs from what its headers would give. A column needs a title."""
    usual = mapping_under(sheet, desk.blank_scene(home), mapping.header, remembered(desk, home))
    choices = {}
    for place, title in enumerate(_header_cells(sheet, mapping.header)):
        if squeezed(title) and mapping.meanings[place] != usual.meanings[place]:
            choices[squeezed(title)] = mapping.meanings[place]
    return choices


def _header_cells(sheet: Spreadsheet, header: int | None) -> list[str]:
    return [] if header is None else sheet.cells[header]


def data_rows(sheet: Spreadsheet, mapping: ColumnMapping) -> Iterator[tuple[int, list[str]]]:
    """With their numbers as a spreadsheet program shows them, and their names made plain."""
    places = [place for place, meaning in enumerate(mapping.meanings) if meaning == NAME]
    for number, cells, is_comment in _rows_and_comments(sheet, mapping):
        if is_comment:
            continue
        row = cells.copy()
        for place in places:
            row[place : place + 1] = map(_plain_name, row[place : place + 1])
        if not any(row[1:]) and (bullet := _BULLET.match(row[0])):
            row[0] = row[0][bullet.end() :]
        yield number, row


def _plain_name(cell: str) -> str:
    return " ".join(unstyled(cell).split())


def comment_rows(sheet: Spreadsheet, mapping: ColumnMapping) -> dict[int, str]:
    """By number: lines that begin with `#`, code fences, and the title over a headless list.

    Among the data, only a lone cell is a comment.
    """
    comments = {}
    for number, row, is_comment in _rows_and_comments(sheet, mapping):
        if is_comment:
            comments[number] = ", ".join(filter(None, row))
    return comments


def _rows_and_comments(
    sheet: Spreadsheet, mapping: ColumnMapping
) -> Iterator[tuple[int, list[str], bool]]:
    is_at_top = mapping.header is None
    for number, row in _filled_rows(sheet, mapping):
        is_comment = bool(_COMMENT.match(row[0])) and (is_at_top or not any(row[1:]))
        if is_at_top:
            is_comment = is_comment or _is_title(row, sheet.cells[number : number + 3])
            is_at_top = is_comment
        yield number, row, is_comment


def _is_title(row: list[str], below: list[list[str]]) -> bool:
    """A lone cell that ends in a colon, or that an empty row sets apart from the rest."""
    is_set_apart = list(map(any, below)) == [False, True, True]
    return not any(row[1:]) and (row[0].endswith(":") or is_set_apart)


def _filled_rows(sheet: Spreadsheet, mapping: ColumnMapping) -> Iterator[tuple[int, list[str]]]:
    """Those below the header. A repeated header is passed over."""
    first = 0 if mapping.header is None else mapping.header + 1
    header = _header_cells(sheet, mapping.header)
    for number, row in enumerate(sheet.cells[first:], first + 1):
        if any(row) and row != header:
            yield number, row


def games_named(desk: Desk, sheet: Spreadsheet) -> list[str]:
    """The games in its Game column."""
    header = header_row(sheet.cells)
    top = _header_cells(sheet, header)
    labels = spellings_of(say("Game"))
    meanings = [GAME if label_of(cell) in labels else KEEP_SECRET for cell in top]
    mapping = ColumnMapping(header, top, meanings)
    spellings = dict.fromkeys(mapping.cell(row, GAME) for _, row in data_rows(sheet, mapping))
    found: dict[str, None] = {}
    for typed in spellings:
        with suppress(Refusal):
            found[desk.games.identify(typed)] = None
    return list(found)


def likeliest_games(desk: Desk, sheet: Spreadsheet) -> list[str]:
    """Those in its Game column, or else those that understand the most of its columns."""
    if named := games_named(desk, replace(sheet, cells=sheet.cells[:_ROWS_TO_GUESS_BY])):
        return named
    understood = {}
    for id in desk.games:
        meanings = guess_mapping(sheet, desk.games[id].blank_scene()).meanings
        understood[id] = len(meanings) - meanings.count(KEEP_SECRET)
    most = max(understood.values())
    return [id for id, count in understood.items() if count == most]
