"""The dice in a text, and the tables that have a column for a die."""

import re
from collections.abc import Iterator
from math import inf

from frontier_desk.exchange.prose.spellings import INLINE_ROLL
from frontier_desk.exchange.prose.tree import Span, Spans, Table, words_of
from frontier_desk.tabletop.dice.parser import parse
from frontier_desk.tabletop.dice.spelling import unwrapped
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal

_MODIFIER = r"(?:k[hl]?|d[hl]?|min|max|cs[<>=]{0,2})\d{1,3}|x\d{0,3}(?=cs)"
_DIE = rf"(?:\d{{1,3}}d[fF]|(?:\d{{1,3}}[dD]|d)(?:\d{{1,4}}|%)(?:{_MODIFIER}){{0,3}})"
_SIGN = r"(?:[-−+×*x]| [+×*x] )"
_DICE = re.compile(
    rf"(?P<inline>{INLINE_ROLL.pattern})|(?<![\w/#@]){_DIE}(?:{_SIGN}(?:{_DIE}|\d{{1,6}})|/[234]|x)*(?![\w/]|\.\d)"
)
_IN_CODE = re.compile(r"(?:dice: *)?(.*d[\d%f].*)", re.I)
_RANGE = re.compile(
    r"(?P<below>≤|<=|up to )? ?(?P<least>[-−]?\d{1,6})(?: ?(?:[-–—]|to) ?(?P<most>\d{1,6}))?"
    r"(?: ?(?P<above>\+|or more|or higher)| ?(?P<less>or less|or lower))?\.?"
)


def split_at_dice(span: Span) -> Iterator[tuple[str, str]]:
    """The span's words in pieces, each with the expression that it rolls, or with nothing.

    Set as code, any expression counts. In running text only the plainer ones do, so that the
    punctuation after one is not taken for a part of it.
    """
    whole = _IN_CODE.fullmatch(span.text) if span.code else None
    if span.link or span.url or span.picture:
        yield span.shown, ""
    elif whole and _is_expression(whole[1]):
        yield whole[1], whole[1]
    else:
        done = 0
        for found in _DICE.finditer(span.text):
            if _is_expression(found[0]):
                yield span.text[done : found.start()], ""
                yield _shown(found[0]), found[0]
                done = found.end()
        yield span.text[done:], ""


def _shown(expression: str) -> str:
    """Without the brackets of `[[2d6]]`."""
    return " ".join(filter(None, unwrapped(expression)))


def _is_expression(text: str) -> bool:
    try:
        parse(text)
    except Refusal:
        return False
    return True


@immutable
class DieTable:
    """A table whose first heading names dice, over the totals that lead to each row."""

    table: Table
    dice: str
    ranges: tuple[tuple[float, float, int], ...]
    """The least and the most total, and the number of the row."""

    @property
    def title(self) -> str:
        """The heading of the results."""
        return words_of(self.table.rows[0][1])

    def row_at(self, total: int) -> int | None:
        """None if no row has that total."""
        return next((row for least, most, row in self.ranges if least <= total <= most), None)


def die_table(table: Table) -> DieTable | None:
    """None for a table that cannot be rolled on."""
    headings, *rows = table.rows
    if len(headings) < 2:
        return None
    heading = Span(words_of(headings[0]).lower(), code=True)
    dice = [expression for _, expression in split_at_dice(heading) if expression]
    ranges = []
    for number, row in enumerate(rows, 1):
        ranges += [(least, most, number) for least, most in _ranges(row[0])]
    if len(dice) != 1 or not ranges:
        return None
    return DieTable(table, dice[0], tuple(ranges))


def _ranges(cell: Spans) -> Iterator[tuple[float, float]]:
    for part in words_of(cell).lower().split(","):
        if found := _RANGE.fullmatch(part.strip()):
            least = _total(found["least"])
            most = _total(found["most"] or found["least"])
            if found["below"] or found["less"]:
                least = -inf
            if found["above"]:
                most = inf
            yield least, most


def _total(digits: str) -> float:
    """On percentile dice, 00 is a hundred."""
    return 100 if digits == "00" else int(digits.replace("−", "-"))
