"""The book's first page."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from reportlab.pdfgen.canvas import Canvas

from frontier_desk.printing.book.articles import paint_ornament
from frontier_desk.printing.emblems import draw_emblem
from frontier_desk.printing.fonts import DISPLAY, ITALIC, WOOD_TYPE
from frontier_desk.printing.painters import LINE_HEIGHT, fitted, paint, paint_text
from frontier_desk.printing.paper import CENTRE, Lane, Paper, Position
from frontier_desk.printing.typesetting import Line, Span, Style, width_of, wrapped
from frontier_desk.tabletop.layout.book import Article, Cover
from frontier_desk.tabletop.messages import render

_TITLE_TOP = 116.0
_TITLE_HEIGHT = 170.0
_RADIUS = 108.0
_MOST_HEROES = 6
_FACE = 46.0


def paint_cover(paper: Paper, width: float, cover: Cover) -> None:
    """The title over a medallion, and the heroes in a row below it."""
    paper.draw(Position(0, 0), partial(_draw_border, width=width, height=paper.height))
    lane = Lane(0, width).inset(74)
    game = fitted(render(cover.game).upper(), Style(DISPLAY, 11, spacing=2.4), lane.width - 60, 7)
    paint_text(paper, Position(0, 80), lane, [game], align=CENTRE)
    paint_ornament(paper, Position(0, _TITLE_TOP - 8), lane.inset(70))
    _paint_title(paper, lane, cover.title)
    below_title = Position(0, _TITLE_TOP + _TITLE_HEIGHT)
    paint_text(
        paper, below_title, lane, [Span(render(cover.dates), Style(ITALIC, 14))], align=CENTRE
    )
    foot = Position(0, paper.height - 96)
    below_medallion = foot
    if 0 < len(cover.heroes) <= _MOST_HEROES:
        below_medallion = foot.down(-104)
        _paint_heroes(paper, below_medallion, lane, cover.heroes)
    middle = paper.height - (below_title.y + 18 + below_medallion.y) / 2
    paper.draw(foot, partial(_draw_medallion, x=width / 2, y=middle, emblem=cover.emblem))
    paint_ornament(paper, foot, lane.inset(70))
    edition = Span(render(cover.edition).upper(), Style(DISPLAY, 9, spacing=2))
    paint_text(paper, foot.down(14), lane, [edition], align=CENTRE)


def _paint_title(paper: Paper, lane: Lane, title: str) -> None:
    lines, size = _title_lines(title[:300], lane.width)
    top = Position(0, _TITLE_TOP + (_TITLE_HEIGHT - len(lines) * size * LINE_HEIGHT) / 2)
    for place, line in enumerate(lines):
        words = "".join(span.text for span in line).strip()
        baseline = top.down((place * LINE_HEIGHT + 1) * size)
        paper.write(baseline, lane, [Span(words, Style(WOOD_TYPE, size))], CENTRE)


def _title_lines(title: str, width: float) -> tuple[list[Line], int]:
    """In the largest size at which they fit without a broken word, and that size."""
    for size in range(64, 10, -2):
        style = Style(WOOD_TYPE, size)
        lines = wrapped([Span(" ".join(title.split()), style)], width)
        has_whole_words = all(width_of(word, style) <= width for word in title.split())
        if has_whole_words and len(lines) * size * LINE_HEIGHT <= _TITLE_HEIGHT:
            break
    return lines, size


def _paint_heroes(paper: Paper, top: Position, lane: Lane, heroes: Sequence[Article]) -> None:
    row = lane.inset(max(0, lane.width - 110 * len(heroes)) / 2)
    for hero, own in zip(heroes, row.split([1] * len(heroes), gap=6), strict=True):
        if hero.likeness:
            paint(replace(hero.likeness, side=_FACE), paper, top, own)
        lines = wrapped([Span(hero.title, Style(DISPLAY, 8.5))], own.width)
        for place, line in enumerate(lines[:3]):
            paper.write(top.down(_FACE + 15 + 10.5 * place), own, line, CENTRE)


def _draw_border(canvas: Canvas, width: float, height: float) -> None:
    canvas.saveState()
    for edge, weight in ((36, 3.5), (42, 0.7)):
        canvas.setLineWidth(weight)
        canvas.rect(edge, edge, width - 2 * edge, height - 2 * edge)
    canvas.restoreState()


def _draw_medallion(canvas: Canvas, x: float, y: float, emblem: str) -> None:
    """The emblem in a ring, against fine lines as in an engraving."""
    canvas.saveState()
    canvas.setStrokeGray(0)
    canvas.setDash([])
    for radius, weight in ((_RADIUS, 2.5), (_RADIUS - 5, 0.7)):
        canvas.setLineWidth(weight)
        canvas.circle(x, y, radius)
    inside = canvas.beginPath()
    inside.circle(x, y, _RADIUS - 5)
    canvas.clipPath(inside, stroke=0)
    canvas.setLineWidth(0.25)
    canvas.setStrokeGray(0.55)
    for offset in range(-int(_RADIUS), int(_RADIUS), 3):
        canvas.line(x - _RADIUS, y + offset, x + _RADIUS, y + offset)
    side = _RADIUS * 1.3
    draw_emblem(canvas, emblem, x - side / 2, y - side / 2, side)
    canvas.restoreState()
