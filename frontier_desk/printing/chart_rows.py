"""Sets one chart: a title over a rule, and shaded rows whose columns take what they need."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from frontier_desk.printing.cells import QUIET_GREY
from frontier_desk.printing.fonts import BOLD, DISPLAY, ITALIC
from frontier_desk.printing.painters import paint_text
from frontier_desk.printing.paper import CENTRE, LEFT, RIGHT, Lane, Paper, Position
from frontier_desk.printing.typesetting import SMALLEST, Span, Style, line_width, width_of, wrapped
from frontier_desk.tabletop.layout.paper_blocks import Chart, Term
from frontier_desk.tabletop.messages import Text, render

_SHADE = 0.93
_GAP = 5
_LEADING = 1.2
_PADDING = 1.1
_LONGEST_NUMBER = 7
_SMALL_PRINT = Style(ITALIC, SMALLEST, grey=QUIET_GREY)


class CellWords(NamedTuple):
    """A cell's words in bold, and those that follow them."""

    bold: str
    plain: str

    def spans(self, size: float) -> list[Span]:
        """Without the part that is empty."""
        if not self.bold:
            return [Span(self.plain, Style(size=size))]
        name = Span(self.bold, Style(BOLD, size))
        if not self.plain:
            return [name]
        return [name, Span(f"  {self.plain}", Style(size=size))]


class ChartWords(NamedTuple):
    """A `Chart` in the user's language, by which its layout can be looked up."""

    title: str
    rows: tuple[tuple[CellWords, ...], ...]
    headers: tuple[str, ...]
    note: str
    aside: str
    weights: tuple[int, ...]

    def has(self, sign: str) -> bool:
        """Whether the sign is in its title or in a cell."""
        cells = chain.from_iterable(self.rows)
        return sign in self.title or any(sign in cell.bold + cell.plain for cell in cells)


def cell_words(cell: Text | Term) -> CellWords:
    """The cell in the user's language."""
    if isinstance(cell, Term):
        return CellWords(render(cell.name), render(cell.text))
    return CellWords("", render(cell))


def words_of(chart: Chart) -> ChartWords:
    """The chart in the user's language."""
    return ChartWords(
        title=render(chart.title),
        rows=tuple(tuple(map(cell_words, row)) for row in chart.rows),
        headers=tuple(map(render, chart.headers)),
        note=render(chart.note),
        aside=render(chart.aside),
        weights=tuple(chart.weights),
    )


class _Column(NamedTuple):
    lane: Lane
    align: float


def paint_chart(
    chart: ChartWords, paper: Paper, position: Position, lane: Lane, size: float
) -> Position:
    """It runs on to the next page if it has to."""
    columns = _columns(chart, lane.inset(2), size)
    position = _paint_title(chart, paper, paper.room_for(position, 40), lane, size)
    if any(chart.headers):
        headers = [[Span(header, _SMALL_PRINT)] for header in chart.headers]
        position = _paint_row(headers, paper, position, columns, shaded=None)
    for place, row in enumerate(chart.rows):
        cells = [cell.spans(size) for cell in row]
        shaded = None if place % 2 else lane
        position = _paint_row(cells, paper, position, columns, shaded=shaded)
    paper.rule(position, lane)
    if chart.note:
        note = Span(chart.note, _SMALL_PRINT)
        position = paint_text(paper, position.down(1.5), lane.inset(2), [note])
    return position


def _paint_title(
    chart: ChartWords, paper: Paper, position: Position, lane: Lane, size: float
) -> Position:
    title = Span(chart.title.upper(), Style(DISPLAY, size, spacing=0.6))
    title_lane = lane
    if chart.aside:
        aside = [Span(chart.aside, _SMALL_PRINT)]
        paper.write(position.down(size * 0.95), lane, aside, RIGHT)
        title_lane = Lane(lane.x, lane.width - line_width(aside) - _GAP)
    position = paint_text(paper, position, title_lane, [title])
    paper.shade(position, lane, height=1, grey=0)
    return position.down(1)


def _paint_row(
    cells: Sequence[Sequence[Span]],
    paper: Paper,
    position: Position,
    columns: Sequence[_Column],
    *,
    shaded: Lane | None,
) -> Position:
    size = cells[0][0].style.size
    line_height = size * _LEADING
    lines = [wrapped(cell, column.lane.width) for cell, column in zip(cells, columns, strict=True)]
    count = max(map(len, lines))
    position = paper.room_for(position, count * line_height + 2 * _PADDING)
    for index in range(count):
        height = line_height + 2 * _PADDING
        position = paper.room_for(position, height)
        if shaded:
            paper.shade(position, shaded, height=height, grey=_SHADE)
        baseline = position.down(_PADDING + size * 0.92)
        for own_lines, column in zip(lines, columns, strict=True):
            if index < len(own_lines):
                paper.write(baseline, column.lane, own_lines[index], column.align)
        position = position.down(line_height)
    return position.down(2 * _PADDING)


def _columns(chart: ChartWords, lane: Lane, size: float) -> list[_Column]:
    if chart.weights:
        return [_Column(each, LEFT) for each in lane.split(chart.weights, _GAP)]
    needs = []
    aligns = []
    for place, cells in enumerate(zip(*chart.rows, strict=True)):
        widths = [line_width(cell.spans(size)) for cell in cells]
        if chart.headers:
            widths += [width_of(word, _SMALL_PRINT) for word in chart.headers[place].split()]
        needs.append(max(widths) + 0.5)
        aligns.append(CENTRE if _holds_numbers(cells) else LEFT)
    room = lane.width - _GAP * (len(needs) - 1)
    lanes = lane.split(_shares(needs, room, chart.headers), _GAP)
    return [_Column(*each) for each in zip(lanes, aligns, strict=True)]


def _holds_numbers(cells: Sequence[CellWords]) -> bool:
    texts = [cell.bold + cell.plain for cell in cells]
    is_narrow = max(map(len, texts)) <= _LONGEST_NUMBER
    return is_narrow and any(map(str.isdigit, "".join(texts)))


def _shares(needs: Sequence[float], room: float, headers: Sequence[str]) -> list[float]:
    """Narrow columns get what they need, and the wide ones share the rest.

    Room that is left over first lets the headers stand on one line.
    """
    shares = list(needs)
    spare = room - sum(needs)
    if spare < 0:
        narrowest_first = sorted(range(len(needs)), key=needs.__getitem__)
        for done, place in enumerate(narrowest_first):
            shares[place] = min(needs[place], room / (len(needs) - done))
            room -= shares[place]
        return shares
    for place, header in reversed(list(enumerate(headers))):
        wanted = width_of(header, _SMALL_PRINT) + 0.5 - shares[place]
        if 0 < wanted <= spare:
            shares[place] += wanted
            spare -= wanted
    return [share + spare * need / sum(needs) for share, need in zip(shares, needs, strict=True)]
