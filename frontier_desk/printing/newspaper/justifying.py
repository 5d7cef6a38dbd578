"""Paragraphs with straight edges, in a column so narrow that every break matters."""

from dataclasses import replace
from typing import NamedTuple

from frontier_desk.printing.typesetting import Line, Span, Style, printable, width_of, wrapped

_SPACE_SHRINKS = 0.05
_SPACE_GROWS = 0.3
_LETTER_SHRINKS = 0.018
_LETTER_GROWS = 0.028
"""How far each may give, as shares of the type's size."""
_RAGGED = 4.0
"""What a line costs that cannot reach the edge. One that only just does costs 1."""
_MOST_RAGGED = 0.15
"""A paragraph with a larger share of such lines is not justified at all."""


class _LineOfWords(NamedTuple):
    """The words of one line."""

    words: list[str]
    strain: float
    """How much of its give it needs to fill the line: below 0 it shrinks, and past 1 it cannot."""


def paragraphs_of(text: str, style: Style, width: float, indent: float) -> list[list[Line]]:
    """The lines of each. A first line is shorter by the indent, and a last keeps its own length."""
    paragraphs = []
    for paragraph in printable(text).splitlines():
        rows = _broken(_words(paragraph, style, width - indent), style, width, indent)
        if sum(row.strain > 1 for row in rows) > _MOST_RAGGED * len(rows):
            rows = [row._replace(strain=min(0, row.strain)) for row in rows]
        paragraphs.append([_spaced(row, style) for row in rows])
    return paragraphs


def _words(text: str, style: Style, width: float) -> list[str]:
    """One that is wider than a line comes in parts."""
    words = []
    for word in text.split():
        if width_of(word, style) <= width:
            words.append(word)
        else:
            words += [span.text for part in wrapped([Span(word, style)], width) for span in part]
    return words


def _broken(words: list[str], style: Style, width: float, indent: float) -> list[_LineOfWords]:
    """The breaks that strain the lines least, with one very loose line worse than several."""
    widths = [width_of(word, style) for word in words]
    space = width_of(" ", style)
    count = len(words)
    best = {count: (0.0, count, 0.0)}
    for start in reversed(range(count)):
        slack = space + (width if start else width - indent)
        letters = -1
        choices: list[tuple[float, int, float]] = []
        for end in range(start + 1, count + 1):
            slack -= widths[end - 1] + space
            letters += len(words[end - 1]) + 1
            strain = _strain(slack / style.size, letters, gaps=end - start - 1)
            if choices and strain < -1:
                break
            if end == count:
                strain = min(0, strain)
            cost = abs(strain) ** 3 + _RAGGED * (strain > 1)
            choices.append((cost + best[end][0], end, strain))
        best[start] = min(choices)
    rows = []
    start = 0
    while start < count:
        _, end, strain = best[start]
        rows.append(_LineOfWords(words[start:end], strain))
        start = end
    return rows


def _strain(slack: float, letters: int, gaps: int) -> float:
    if slack < 0:
        return slack / (letters * _LETTER_SHRINKS + gaps * _SPACE_SHRINKS)
    return slack / (letters * _LETTER_GROWS + gaps * _SPACE_GROWS)


def _spaced(row: _LineOfWords, style: Style) -> Line:
    """A line that cannot reach the edge goes as far as it can."""
    if not row.strain:
        return [Span(" ".join(row.words), style)]
    give = min(1, row.strain) * style.size
    tracking = give * (_LETTER_GROWS if give > 0 else _LETTER_SHRINKS)
    widening = give * (_SPACE_GROWS if give > 0 else _SPACE_SHRINKS)
    letters = replace(style, spacing=tracking)
    space = Span(" ", replace(style, spacing=tracking + widening))
    line = [Span(row.words[0], letters)]
    for word in row.words[1:]:
        line += [space, Span(word, letters)]
    return line
