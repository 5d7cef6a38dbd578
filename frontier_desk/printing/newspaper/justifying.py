"""Paragraphs with straight edges, in a column so narrow that every break matters."""

from dataclasses import replace

from frontier_desk.printing.typesetting import Line, Span, Style, printable, width_of, wrapped

_SQUEEZE = 0.25
"""How much of a space may be taken away."""
_MOST_TRACKING = 0.03
_WIDEST_SPACE = 0.75
"""These two are shares of the type's size. A line that would need more stays ragged."""


def justified(text: str, style: Style, width: float, indent: float) -> list[Line]:
    """The first line is shorter by the indent, and the last keeps its own length."""
    words = []
    for word in printable(text).split():
        parts = wrapped([Span(word, style)], width - indent)
        words += [span.text for part in parts for span in part]
    rows = _broken(words, style, width, indent)
    lines = []
    for place, row in enumerate(rows):
        room = width if place else width - indent
        lines.append(_spaced(row, style, room, is_last=place == len(rows) - 1))
    return lines


def _broken(words: list[str], style: Style, width: float, indent: float) -> list[list[str]]:
    """The breaks that leave the least slack, with one very loose line worse than several."""
    widths = [width_of(word, style) for word in words]
    space = width_of(" ", style)
    count = len(words)
    best = {count: (0.0, count)}
    for start in reversed(range(count)):
        slack = space + (width if start else width - indent)
        choices: list[tuple[float, int]] = []
        for end in range(start + 1, count + 1):
            slack -= widths[end - 1] + space
            gaps = end - start - 1
            if choices and slack < -_SQUEEZE * space * gaps:
                break
            looseness = 0 if end == count and slack > 0 else abs(slack) / max(gaps, 0.5)
            choices.append((looseness**3 + best[end][0], end))
        best[start] = min(choices)
    rows = []
    start = 0
    while start < count:
        end = best[start][1]
        rows.append(words[start:end])
        start = end
    return rows


def _spaced(words: list[str], style: Style, width: float, *, is_last: bool) -> Line:
    """A little of the slack goes between the letters, and the rest between the words."""
    text = " ".join(words)
    slack = width - width_of(text, style)
    gaps = len(words) - 1
    if not gaps or (is_last and slack >= 0):
        return [Span(text, style)]
    tracking = min(max(0, slack / 2 / len(text)), _MOST_TRACKING * style.size)
    letters = replace(style, spacing=tracking)
    widening = min((width - width_of(text, letters)) / gaps, _WIDEST_SPACE * style.size)
    space = Span(" ", replace(style, spacing=tracking + widening))
    line = [Span(words[0], letters)]
    for word in words[1:]:
        line += [space, Span(word, letters)]
    return line
