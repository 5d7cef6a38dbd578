"""What could not be placed in the rows of a spreadsheet, told in a few grouped lines."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal, NamedTuple

from frontier_desk.tabletop.messages import Message, Text, say, say_count

_MOST_NAMED = 6
_MOST_COLUMNS_NAMED = 30
_LONGEST_EXAMPLE = 40

Omission = Literal["nobody", "comment", "other game", "no game"]


class _Fault(NamedTuple):
    row: int
    item: str
    reason: Text


class Findings:
    """Gathers by column and by cause, so a thousand rows say no more than ten."""

    def __init__(self) -> None:
        self._unknown_columns: dict[str, None] = {}
        self._faults: dict[str, list[_Fault]] = defaultdict(list)
        self._left_out: dict[Omission, dict[int, str]] = defaultdict(dict)
        self._riders: list[str] = []

    def unknown_column(self, title: str) -> None:
        self._unknown_columns[title] = None

    def fault(self, row: int, title: str, item: str, reason: Text) -> None:
        self._faults[title].append(_Fault(row, item, reason))

    def left_out(self, row: int, why: Omission, text: str) -> None:
        self._left_out[why][row] = text

    def missing_rider(self, name: str) -> None:
        self._riders.append(name)

    def lines(self) -> list[Message]:
        """Columns, then cells, then the rows that were left out."""
        lines = []
        if self._unknown_columns:
            lines.append(
                say_count(
                    "The column {titles} is not understood; it is kept in GM secrets.",
                    "The columns {titles} are not understood; they are kept in GM secrets.",
                    len(self._unknown_columns),
                    titles=_quoted(self._unknown_columns, _MOST_COLUMNS_NAMED),
                )
            )
        titles = list(self._faults)
        lines += [_column_line(title, self._faults[title]) for title in titles[:_MOST_NAMED]]
        if others := titles[_MOST_NAMED:]:
            listed = _quoted(others, _MOST_COLUMNS_NAMED)
            lines.append(say("More cells are kept in GM secrets, from {titles}.", titles=listed))
        if self._riders:
            lines.append(say("Found no rider called {names}.", names=_quoted(self._riders)))
        return lines + [_omission_line(why, rows) for why, rows in self._left_out.items()]


def _column_line(title: str, faults: list[_Fault]) -> Message:
    first = faults[0]
    if len(faults) == 1:
        template = say("Row {row}, {title}: {reason} Kept in GM secrets.")
        return template.but(arguments={"row": first.row, "title": title, "reason": first.reason})
    rows = {fault.row: None for fault in faults}
    return say_count(
        "Row {rows}, {title}: {items} kept in GM secrets. {reason}",
        "Rows {rows}, {title}: {items} kept in GM secrets. {reason}",
        len(rows),
        rows=_some(map(str, rows)),
        title=title,
        items=_quoted(fault.item for fault in faults),
        reason=first.reason,
    )


def _omission_line(why: Omission, rows: dict[int, str]) -> Message:
    count = len(rows)
    found = {"rows": _some(map(str, rows)), "texts": _quoted(rows.values())}
    match why:
        case "nobody":
            return say_count(
                "Row {rows} names nobody and is left out: {texts}",
                "Rows {rows} name nobody and are left out: {texts}",
                count,
                **found,
            )
        case "comment":
            return say_count(
                "Row {rows} is a comment and is left out: {texts}",
                "Rows {rows} are comments and are left out: {texts}",
                count,
                **found,
            )
        case "other game":
            return say_count(
                "Row {rows} is for {texts} and is left out.",
                "Rows {rows} are for {texts} and are left out.",
                count,
                **found,
            )
    return say_count(
        "Row {rows} names no game and is left out.",
        "Rows {rows} name no game and are left out.",
        count,
        **found,
    )


def _quoted(texts: Iterable[str], most: int = _MOST_NAMED) -> Text:
    return _some((f"“{_shortened(text)}”" for text in texts), most)


def _shortened(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST_EXAMPLE else f"{line[:_LONGEST_EXAMPLE]}…"


def _some(texts: Iterable[str], most: int = _MOST_NAMED) -> Text:
    """The first few, each once, and how many more there are."""
    different = list(dict.fromkeys(texts))
    first = ", ".join(different[:most])
    if len(different) <= most:
        return first
    return say("{first} and {more} more", first=first, more=len(different) - most)
