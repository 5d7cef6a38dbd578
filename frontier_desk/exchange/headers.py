"""The headers of a spreadsheet, as people write them in any language of the app."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import tomli

from frontier_desk.paths import RESOURCES
from frontier_desk.tabletop.messages import squeezed

ROWS_ABOVE_HEADER = 100
_HEADERS_COMPARED = 3

_PREFIX = re.compile(r"^\s*(\[[^\]]*\]|\([^)]*\))(?=\s*\S)")
_SECRET_PREFIX = re.compile(r"\s*[\[(]\s*(gm|dm|dj|secret|priva|hidden|marshal)", re.IGNORECASE)
_PUBLIC_PREFIXES = ("public", "player", "players", "basic", "basics", "general", "info", "bio")


def label_of(header: str) -> str:
    """A header without its bracketed prefix, letter case, spaces and punctuation."""
    if _SECRET_PREFIX.match(header):
        return squeezed(header)  # Such a prefix must not turn a secret into a public column.
    return squeezed(_PREFIX.sub("", header))


def has_unknown_prefix(header: str) -> bool:
    """Whether it begins with something in brackets that may mean "not for the players"."""
    prefix = _PREFIX.match(header)
    return prefix is not None and squeezed(prefix[1]) not in _PUBLIC_PREFIXES


@cache
def _spellings() -> dict[str, Any]:
    return tomli.loads((RESOURCES / "headers.toml").read_text("utf-8"))


@cache
def name_labels(*, loose: bool = False) -> Sequence[str]:
    """What heads a column of names, best first. A loose one, such as NPC, may be a value too."""
    return tuple(map(squeezed, _spellings()["loose_names" if loose else "names"]))


@cache
def everyday_labels() -> Mapping[str, Sequence[str]]:
    """What else people call each column, by its English header."""
    labels: dict[str, list[str]] = {}
    for language in _spellings()["everyday"].values():
        for header, spellings in language.items():
            labels.setdefault(header, []).extend(map(squeezed, spellings))
    return labels


def header_row(cells: Sequence[Sequence[str]]) -> int | None:
    """The fullest of the first rows with a Name column, since a title may say "Name:" too."""
    top = [list(map(label_of, row)) for row in cells[:ROWS_ABOVE_HEADER]]
    names = set(name_labels())
    places = [place for place, row in enumerate(top) if not names.isdisjoint(row)]
    if not places:
        places = [place for place in range(len(top)) if _has_loose_name(top, place)]
    filled_cells = {place: sum(map(bool, cells[place])) for place in places[:_HEADERS_COMPARED]}
    return max(filled_cells, key=filled_cells.__getitem__, default=None)


def _has_loose_name(rows: list[list[str]], place: int) -> bool:
    """Among others' "PC" or "NPC" it is a role, and below a row as full as its own, a value."""
    row = rows[place]
    for column, label in enumerate(row):
        if label not in name_labels(loose=True):
            continue
        others = {each[column] for each in rows if each != row and column < len(each)}
        is_first = all(sum(map(bool, each)) < sum(map(bool, row)) for each in rows[:place])
        if is_first and others.isdisjoint((label, "pc", "pj")):
            return True
    return False
