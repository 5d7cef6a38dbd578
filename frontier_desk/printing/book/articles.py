"""The body of the book: headings of chapters, articles and the timeline."""

from dataclasses import replace

from frontier_desk.printing import fonts, shapes
from frontier_desk.printing.cells import QUIET_GREY
from frontier_desk.printing.fonts import DISPLAY, ITALIC
from frontier_desk.printing.painters import fitted, paint, paint_all, paint_text
from frontier_desk.printing.paper import CENTRE, RIGHT, RULE_GREY, Lane, Paper, Position
from frontier_desk.printing.typesetting import Span, Style
from frontier_desk.tabletop.layout.blocks import Block, Passage, PropBlock
from frontier_desk.tabletop.layout.book import Article, Moment
from frontier_desk.tabletop.messages import Text, render

SPACED = Style(DISPLAY, 7.5, spacing=1.6)
_FACT = Style(ITALIC, 8.5, QUIET_GREY)
_MARGIN_WIDTH = 142.0
_GAP = 16.0
_KEPT_WHOLE = 190.0
"""An article up to this height is not divided between pages."""
_LEAST_START = 70.0
_TALLEST_START = 480.0
_MOST_MEASURED = 16
"""An article of more blocks is taken to be too long to keep whole."""


def lanes_of(lane: Lane) -> tuple[Lane, Lane]:
    """The margin, where titles stand, and the text beside it."""
    indent = _MARGIN_WIDTH + _GAP
    return Lane(lane.x, _MARGIN_WIDTH), lane.indented(indent)


def paint_ornament(paper: Paper, position: Position, lane: Lane) -> None:
    """A double rule with a star in its middle."""
    for half in lane.split([1, 1], gap=26):
        paper.rule(position.down(-0.9), half)
        paper.rule(position.down(0.9), half)
    paper.write(position.down(3.6), lane, [Span("★", Style(size=10))], CENTRE)


def paint_heading(paper: Paper, position: Position, lane: Lane, title: Text) -> Position:
    """Of a chapter."""
    span = fitted(render(title), Style(fonts.WOOD_TYPE, 28), lane.width, least=14)
    position = paint_text(paper, position, lane, [span], align=CENTRE).down(8)
    paint_ornament(paper, position, lane)
    return position.down(16)


def room_needed(paper: Paper, lane: Lane, article: Article) -> float:
    """How much of a page must be left for the article to begin on it."""
    trial = paper.for_measuring()
    top = Position(0, 0)
    margin, text = lanes_of(lane)
    if article.blocks and _is_picture(article.blocks[0]):
        return min(paint(article.blocks[0], trial, top, text).y, _TALLEST_START)
    if len(article.blocks) > _MOST_MEASURED:
        return _LEAST_START
    end = paint_all(article.blocks, trial, top, text)
    end = max(end, paint_margin(trial, top, margin, article))
    if end.y > _KEPT_WHOLE:
        return _LEAST_START
    return end.y


def _is_picture(block: Block) -> bool:
    if isinstance(block, Passage):
        return any(run.picture for run in block.runs[:1])
    return isinstance(block, PropBlock)


def paint_margin(paper: Paper, top: Position, lane: Lane, article: Article) -> Position:
    """The article's title and facts, beside any face."""
    below_face = top
    if article.likeness:
        below_face = paint(article.likeness, paper, top, Lane(lane.x, article.likeness.side))
        indent = article.likeness.side + 8
        lane = lane.indented(indent)
    longest_word = max(article.title.split(), key=len, default="")
    style = fitted(longest_word, Style(DISPLAY, 11.5), lane.width, least=8).style
    position = paint_text(paper, top.down(-1), lane, [Span(article.title, style)]).down(1)
    for fact in filter(None, map(render, article.facts)):
        position = paint_text(paper, position, lane, [Span(fact, _FACT)])
    return max(position, below_face).down(3)


def paint_month(paper: Paper, position: Position, lane: Lane, month: Text) -> Position:
    """A heading of the timeline."""
    margin, text = lanes_of(lane)
    start = paper.room_for(position.down(8), 44)
    heading = Span(render(month), Style(DISPLAY, 11.5))
    end = paint_text(paper, start, margin, [heading], align=RIGHT).down(3)
    paper.rule(start.down(7), Lane(text.x - _GAP / 2 + 3, text.width + _GAP / 2 - 3))
    _paint_stem(paper, start.down(7), end, text)
    return end


def paint_moment(
    paper: Paper, position: Position, lane: Lane, moment: Moment, page: int
) -> Position:
    """A dot on the line. `page` is the number of the page that says more, or 0."""
    margin, text = lanes_of(lane)
    top = paper.room_for(position, 28)
    days = Span(render(moment.days), replace(_FACT, size=9.5))
    below_days = paint_text(paper, top.down(0.5), margin, [days], align=RIGHT)
    below_line = paint(Passage(moment.runs), paper, top, Lane(text.x + 6, text.width - 40))
    if page:
        paper.write(top.down(9.5), text, [Span(str(page), Style(size=9.5))], RIGHT)
    end = max(below_days, below_line).down(2)
    _paint_stem(paper, top, end, text)
    paper.stamp(top.down(10), text.x - _GAP / 2 + 3 - shapes.DOT_SIZE / 2, shapes.FULL_DOT)
    return end


def _paint_stem(paper: Paper, top: Position, end: Position, text: Lane) -> None:
    paper.frame(top, end, Lane(text.x - _GAP / 2 + 3, 0), radius=0, grey=RULE_GREY)
