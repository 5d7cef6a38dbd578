"""The contents and the index: rows of text in columns, each of which leads to its place."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from frontier_desk.printing.fonts import BOLD, DISPLAY, ITALIC
from frontier_desk.printing.paper import Lane, Paper, Position
from frontier_desk.printing.typesetting import Line, Span, Style, line_width, shortened, wrapped
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.layout.book import Article, Chapter, Plate
from frontier_desk.tabletop.messages import folded, name_order, render, tr

_MOST_LISTED = 80
"""The parts of a longer chapter are left to the index."""
_ROWS_IN_ONE_COLUMN = 44
_NUMBER_WIDTH = 26.0
_HANGING = 9.0
_INDEX = Style(size=8.5)


class ListRow(NamedTuple):
    """One line of a list."""

    line: Line
    height: float
    leads_to: str = ""
    """The name of a bookmark."""
    indent: float = 0
    is_heading: bool = False


class Placed(NamedTuple):
    """A row, with its baseline and its column."""

    row: ListRow
    baseline: Position
    lane: Lane


def chapter_mark(place: int) -> str:
    """The name of a chapter's bookmark."""
    return f"chapter {place}"


def contents_columns(chapters: Sequence[Chapter], lane: Lane) -> tuple[list[ListRow], list[Lane]]:
    """The rows of the contents, and the one or two lanes that they stand in."""
    listed = []
    for chapter in chapters:
        parts: list[Article | Plate] = [*chapter.articles, *chapter.plates]
        is_its_own_part = [part.title for part in parts] == [render(chapter.title)]
        listed.append([] if len(parts) > _MOST_LISTED or is_its_own_part else parts)
    lanes = lane.split([1, 1], gap=28)
    if 2 * len(chapters) + sum(map(len, listed)) <= _ROWS_IN_ONE_COLUMN:
        lanes = [lane.inset(80)]
    width = lanes[0].width - _NUMBER_WIDTH - 16
    rows = []
    for place, (chapter, parts) in enumerate(zip(chapters, listed, strict=True)):
        title = shortened(render(chapter.title), Style(DISPLAY, 11), width)
        rows.append(ListRow([title], 25, chapter_mark(place), is_heading=True))
        for part in parts:
            rows.append(ListRow([shortened(part.title, Style(size=9.5), width)], 13, part.id, 10))
    return rows, lanes


def placed(
    rows: Sequence[ListRow], paper: Paper, top: Position, lanes: Sequence[Lane]
) -> Iterator[Placed]:
    """Fills the columns of page after page, and ends those of the last at about one height."""
    left = sum(row.height for row in rows)
    column = 0
    position = top
    share = left / len(lanes)
    is_under_heading = False
    for row in rows:
        needed = row.height + 14 * row.is_heading
        has_its_share = position.y - top.y + needed / 2 > share and column < len(lanes) - 1
        must_end = position.y + needed > paper.bottom or has_its_share
        if must_end and position != top and not is_under_heading:
            column = (column + 1) % len(lanes)
            if column == 0:
                top = Position(top.page + 1, paper.top)
            position = top
            share = left / (len(lanes) - column)
        position = position.down(row.height)
        left -= row.height
        is_under_heading = row.is_heading and not is_under_heading
        yield Placed(row, position.down(-3), lanes[column])


def paint_row(paper: Paper, each: Placed) -> None:
    """A click on it goes to what it lists."""
    row, baseline, lane = each
    paper.write(baseline, Lane(lane.x + row.indent, lane.width), row.line)
    if row.leads_to:
        y = paper.height - baseline.y
        area = (lane.x, y - 2, lane.right, y + 9)
        link = partial(Canvas.linkRect, contents="", destinationname=row.leads_to, Rect=area)
        paper.draw(baseline, link)


def paint_leader(paper: Paper, each: Placed) -> None:
    """Dots from a title to its page number."""
    start = each.lane.x + each.row.indent + line_width(each.row.line) + 4
    paper.rule(each.baseline, Lane(start, each.lane.right - _NUMBER_WIDTH + 4 - start), dotted=True)


def index_rows(
    articles: Iterable[Article],
    own_pages: Mapping[str, int],
    mentions: Mapping[str, set[int]],
    width: float,
) -> Job[list[ListRow]]:
    """Every title and alias under its first letter. An article's own page is in bold."""
    names = []
    for article in articles:
        for name in (article.title, *article.aliases):
            names.append((name_order(_filed_as(name)), name, article))
        yield None
    names.sort(key=lambda each: each[0])
    rows = []
    heading = ""
    for _, name, article in names:
        if heading != _initial(name):
            heading = _initial(name)
            rows.append(ListRow([Span(heading, Style(DISPLAY, 11))], 21, is_heading=True))
        spans = [Span(" ".join(name[:200].split()), _INDEX)]
        if name == article.title:
            spans += _numbers(own_pages[article.id], mentions.get(article.id, set()))
        else:
            spans.append(
                Span(", " + tr("see {name}", name=article.title[:200]), Style(ITALIC, 8.5))
            )
        for place, line in enumerate(wrapped(spans, width - _HANGING)):
            rows.append(ListRow(line, 11, article.id, indent=_HANGING if place else 0))
        yield None
    return rows


def _filed_as(name: str) -> str:
    """The Depot is found under D."""
    return folded(name).lstrip("\"'“‘¿¡( ").removeprefix("the ")


def _initial(name: str) -> str:
    letter = _filed_as(name)[:1].upper()
    return letter if letter.isalpha() else "#"


def _numbers(own: int, others: set[int]) -> list[Span]:
    """Pages that follow each other are given as the first and the last."""
    stretches: list[range] = []
    for page in sorted(others - {own}):
        if stretches and stretches[-1].stop == page:
            stretches[-1] = range(stretches[-1].start, page + 1)
        else:
            stretches.append(range(page, page + 1))
    spans = [Span(", ", _INDEX), Span(str(own), Style(BOLD, _INDEX.size))]
    for pages in stretches:
        ends = sorted({pages[0], pages[-1]})
        spans.append(Span(", " + "\N{EN DASH}".join(map(str, ends)), _INDEX))
    return spans
