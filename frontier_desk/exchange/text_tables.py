"""Tables in plain text: CSV with any usual separator, Markdown tables, and lists."""

import csv
import io
import re
from collections.abc import Iterator
from functools import partial
from itertools import islice, pairwise

from frontier_desk.exchange.headers import ROWS_ABOVE_HEADER, header_row
from frontier_desk.exchange.prose.spellings import readable
from frontier_desk.tabletop.messages import Refusal, say

Cells = list[list[str]]

FORMULA = re.compile(r"'*[=+\-@\t\r]")
_SEPARATORS = ",\t;|"
_LETTERS_TRIED = 100_000

_RULE = re.compile(r"^(?=[^|\n]*\|)[ |:]*-[- |:]*$", re.MULTILINE)
_BAR = re.compile(r"(?<!\\)\|")
# Before Python 3.11.5 a possessive group, (?:…)*+, may match wrongly. An atomic one is safe.
_STYLED = re.compile(
    r"(?<![\w*])(\*{1,3}|_{1,3}|`)(?![\s*_])((?>(?:(?!\1).){1,300}))(?<!\s)\1(?![\w*])"
)
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)


def has_name_column(text: str) -> bool:
    """Whether any separator gives one."""
    return any(_fit(text, separator)[0] for separator in _SEPARATORS)


def tables_in(name: str, text: str, most_rows: int) -> list[Cells]:
    """Each Markdown table, or else the whole text as one. Rows past the most are not read."""
    text = re.sub(r"\r\n?", "\n", text)
    start = text[:_LETTERS_TRIED]
    separator = max(_SEPARATORS, key=partial(_fit, start))
    if separator == "|" and _RULE.search(start):
        return list(_markdown_tables(text.split("\n")[:most_rows]))
    _check_quotes(name, text, separator)
    rows = islice(_rows(text, separator), most_rows)
    return [[list(map(_as_typed, row)) for row in rows]]


def _fit(text: str, separator: str) -> tuple[bool, bool, int]:
    """Whether this separator gives a Name column, or a Markdown table, and how many columns."""
    is_markdown = separator == "|" and _RULE.search(text) is not None
    top = list(islice(_rows(text, separator), ROWS_ABOVE_HEADER))
    header = header_row(top)
    if header is None:
        return False, is_markdown, max(map(len, top), default=0)
    return True, is_markdown and len(top[header]) > 1, len(top[header])


def _quoted_cells(separator: str) -> re.Pattern[str]:
    """A cell that begins with a quote. It is `loose` unless the closing quote ends it."""
    return re.compile(
        rf'(?<![^{separator}\n]) *+(?:"(?>(?:[^"]++|"")*)" *(?![^{separator}\r\n])'
        rf'|(?P<loose>"[^{separator}\r\n]*))'
    )


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    csv.field_size_limit(max(len(text) * 2, csv.field_size_limit()))
    if '"' in text:
        text = _quoted_cells(separator).sub(_with_its_quotes, text)
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _with_its_quotes(cell: re.Match[str]) -> str:
    """The quotes of `"Doc" Ferris` are part of the name."""
    if not cell["loose"]:
        return cell[0]
    doubled = cell["loose"].replace('"', '""')
    return f'"{doubled}"'


def _check_quotes(name: str, text: str, separator: str) -> None:
    """Nobody can tell where a cell ends whose quote is never closed."""
    for cell in _quoted_cells(separator).finditer(text):
        if cell["loose"] and cell["loose"].count('"') == 1:
            row = sum(1 for _ in _rows(text[: cell.end()], separator))
            raise Refusal(say("{name}: a quote in row {row} is never closed.", name=name, row=row))


def _as_typed(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from running it."""
    if FORMULA.match(cell):
        cell = cell.removeprefix("'")
    return cell.strip()


def _markdown_tables(lines: list[str]) -> Iterator[Cells]:
    """A table runs to the next one's headers. Its rule and any prose become empty rows."""
    headers = [place for place, line in enumerate(lines[1:]) if _RULE.match(line)]
    for start, end in pairwise([*headers, len(lines)]):
        yield list(map(_markdown_row, lines[start:end]))


def _markdown_row(line: str) -> list[str]:
    line = readable(line).strip()
    if _RULE.match(line) or not _BAR.search(line):
        return []
    cells = _BAR.split(line.removeprefix("|"))
    return [_BREAK.sub("\n", unstyled(cell.replace("\\|", "|"))).strip() for cell in cells]


def unstyled(text: str) -> str:
    """Without Markdown's marks for bold, italics and code."""
    return _STYLED.sub(r"\2", text)
