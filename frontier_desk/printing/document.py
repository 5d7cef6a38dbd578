"""A PDF: framed pages with a running name, bookmarks and an attached file."""

import io
from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from frontier_desk.printing import cards, charts, painters, prose, typesetting
from frontier_desk.printing.fonts import DISPLAY, ITALIC
from frontier_desk.printing.paper import CENTRE, PAPER_SIZES, RIGHT, Lane, Paper, Position
from frontier_desk.printing.props.drawing import paint_prop
from frontier_desk.printing.shapes import define_shapes
from frontier_desk.printing.typesetting import Span, Style
from frontier_desk.tabletop.jobs import Job, in_thread
from frontier_desk.tabletop.layout.blocks import Block, Page, Picture, PropBlock
from frontier_desk.tabletop.layout.paper_blocks import Overleaf, SpareRoom
from frontier_desk.tabletop.messages import Refusal, render, say

_BORDER = 22.0
_MARGIN = 40.0
_PORTRAIT = 62.0
_SAVED_AT_ONCE = 30
"""In pages."""
_EMBLEM = 54.0

rl_config.useA85 = 0

prose.register_painters()
cards.register_painters()
charts.register_painters()
painters.paint.register(PropBlock, paint_prop)


def _is_on_the_front(block: Block) -> bool:
    return not isinstance(block, Overleaf | SpareRoom)


class Document:
    """Takes pages one after another, and gives the file's bytes at `finish`."""

    def __init__(self, paper_size: str, title: str, blank: bool = False) -> None:
        self._width, self._height = PAPER_SIZES[paper_size]
        self._blank = blank
        self._file = io.BytesIO()
        font: Any = typesetting.regular_font()
        self._canvas = Canvas(
            self._file, PAPER_SIZES[paper_size], invariant=True, initialFontName=font
        )
        self._canvas.setTitle(title)
        self._canvas.setCreator("Frontier Desk")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._lane = Lane(_MARGIN, self._width - 2 * _MARGIN)
        self._last_had_back = False
        self.missing: set[str] = set()
        """Letters that no bundled font has."""
        define_shapes(self._canvas)

    def _new_paper(self) -> Paper:
        bottom = self._height - _MARGIN - 8
        return Paper(self._height, top=_MARGIN, bottom=bottom, blank=self._blank)

    def adding(self, page: Page) -> Job[None]:
        """Paints a page's blocks on as many sheets as they need, and bookmarks the first.

        A page with a second side shares no leaf with another, when both sides are printed on.
        """
        has_back = any(isinstance(block, Overleaf) for block in page.blocks)
        if has_back or self._last_had_back:
            yield from self._ending_leaf()
        self._last_had_back = has_back
        bookmark = f"page{self._canvas.getPageNumber()}"
        self._canvas.bookmarkPage(bookmark, fit="XYZ", left=0, top=self._height, zoom=0)
        if title := typesetting.printable(render(page.title))[:200].strip():
            self._canvas.addOutlineEntry(title, bookmark)
        yield from self._setting(page)

    def _ending_leaf(self) -> Job[None]:
        """Rules the last leaf's back if it is empty, so that what follows begins on a front."""
        if self._canvas.getPageNumber() % 2 == 0:
            yield from self._setting(Page("", say("Notes"), "", [SpareRoom()]))

    def _setting(self, page: Page) -> Job[None]:
        """A sheet gives up its lines to write on, if that keeps its front to one side."""
        front = list(takewhile(_is_on_the_front, page.blocks))
        rest = page.blocks[len(front) :]
        paper = self._new_paper()
        position = yield from self._painting(front, paper, self._paint_head(paper, page))
        if rest and position.page == 1:
            tight = self._new_paper()
            tight.is_tight = True
            end = yield from self._painting(front, tight, self._paint_head(tight, page))
            if end.page == 0:
                paper = tight
                position = end
        yield from self._painting(rest, paper, position)
        yield from self._printing(paper, page)

    def _painting(self, blocks: Sequence[Block], paper: Paper, position: Position) -> Job[Position]:
        for block in blocks:
            position = painters.paint(block, paper, position, self._lane)
            yield None
        return position

    def _paint_head(self, paper: Paper, page: Page) -> Position:
        """The overline, title and subtitle, beside any portrait."""
        position = Position(0, _MARGIN - 2)
        if not page.headed:
            return position
        lane = self._lane
        below_portrait = position
        if page.portrait or page.emblem:
            side = _PORTRAIT if page.portrait else _EMBLEM
            portrait = Picture(page.portrait, side, page.emblem)
            below_portrait = painters.paint(portrait, paper, position, Lane(lane.x, side))
            lane = lane.inset(_PORTRAIT + 8)
        overline = Span(render(page.overline).upper(), Style(DISPLAY, 7.5, spacing=1.6))
        position = painters.paint_text(paper, position, lane, [overline], align=CENTRE).down(4)
        title = painters.fitted(render(page.title), Style(DISPLAY, 25), lane.width, least=14)
        position = painters.paint_text(paper, position, lane, [title], align=CENTRE)
        if not title.text:
            paper.rule(position.down(-3), lane.inset(110))
        subtitle = Span(render(page.subtitle), Style(ITALIC, 9.5))
        position = painters.paint_text(paper, position, lane, [subtitle], align=CENTRE).down(2)
        return max(below_portrait, position)

    def _printing(self, paper: Paper, page: Page) -> Job[None]:
        """Moves what the paper has collected to the canvas, sheet by sheet."""
        for index, drawings in enumerate(paper.pages):
            self._paint_margins(paper, page, index)
            for drawing in drawings:
                drawing(self._canvas)
            self._canvas.showPage()
            yield None
        self.missing |= paper.missing

    def _paint_margins(self, paper: Paper, page: Page, index: int) -> None:
        if page.headed:
            self._paint_border(paper, index)
            self._paint_foot(paper, page, index)

    def _paint_foot(self, paper: Paper, page: Page, index: int) -> None:
        """The running name and the page number."""
        baseline = Position(index, self._height - _BORDER - 10)
        name = render(page.title or page.overline).replace("\n", " ")
        name_lane = Lane(_MARGIN, self._lane.width - 60)
        paper.write_shortened(baseline, name_lane, name, painters.SMALL)
        number = self._page_label(index, len(paper.pages))
        paper.write(baseline, self._lane, [Span(number, painters.SMALL)], RIGHT)

    def _page_label(self, index: int, count: int) -> str:
        return f"{index + 1} / {count}"

    def _paint_border(self, paper: Paper, index: int) -> None:
        for edge in (_BORDER, _BORDER + 2.4):
            top = Position(index, edge)
            bottom = Position(index, self._height - edge)
            paper.frame(top, bottom, Lane(edge, self._width - 2 * edge), radius=0)

    def attach(self, name: str, data: bytes) -> None:
        """Embeds one file in the PDF. reportlab has no call for it, so its objects are built."""
        document = self._canvas._doc  # type: ignore[attr-defined]
        stream = pdfdoc.PDFStream(
            pdfdoc.PDFDictionary({"Type": "/EmbeddedFile"}), data, [pdfdoc.PDFZCompress]
        )
        label = pdfdoc.PDFString(name)
        contents = pdfdoc.PDFDictionary({"F": document.Reference(stream)})
        file = pdfdoc.PDFDictionary({"Type": "/Filespec", "F": label, "UF": label, "EF": contents})
        files = pdfdoc.PDFDictionary({"Names": pdfdoc.PDFArray([label, document.Reference(file)])})
        document.Catalog.Names = pdfdoc.PDFDictionary({"EmbeddedFiles": files})

    def finishing(self) -> Job[bytes]:
        """reportlab writes a file in one call, which for a long one must not hold the window."""
        if self._canvas.getPageNumber() > _SAVED_AT_ONCE:
            return (yield from in_thread(self.finish))
        return self.finish()

    def finish(self) -> bytes:
        """The whole file."""
        if self._canvas.getPageNumber() == 1:
            raise Refusal(say("There is nothing to print."))
        self._canvas.save()
        return self._file.getvalue()
