"""A PDF: framed pages with a running name, bookmarks, contents and an attached file."""

import io
from collections.abc import Sequence
from functools import partial
from typing import Any

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from frontier_desk.printing import cards, charts, painters, prose, typesetting
from frontier_desk.printing.paper import CENTRE, RIGHT, Lane, Paper, Position
from frontier_desk.printing.props.drawing import paint_prop
from frontier_desk.printing.shapes import define_shapes
from frontier_desk.printing.typesetting import DISPLAY, ITALIC, Span, Style
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.layout.blocks import Page, Picture, PropBlock
from frontier_desk.tabletop.messages import Refusal, Text, render, say

_PAPER_SIZES = {"letter": LETTER, "a4": A4}
_BORDER = 22.0
_MARGIN = 40.0
_PORTRAIT = 62.0
_CONTENTS_LINE = 15.0

rl_config.useA85 = 0

prose.register_painters()
cards.register_painters()
charts.register_painters()
painters.paint.register(PropBlock, paint_prop)


class Document:
    """Takes pages one after another, and gives the file's bytes at `finish`."""

    def __init__(self, paper_size: str, title: str, blank: bool = False) -> None:
        self._width, self._height = _PAPER_SIZES[paper_size]
        self._blank = blank
        self._file = io.BytesIO()
        font: Any = typesetting.regular_font()
        self._canvas = Canvas(
            self._file, _PAPER_SIZES[paper_size], invariant=True, initialFontName=font
        )
        self._canvas.setTitle(title)
        self._canvas.setCreator("Frontier Desk")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._lane = Lane(_MARGIN, self._width - 2 * _MARGIN)
        self._first_pages: list[int] = []
        self._contents_length: int | None = None
        """How many entries the contents have; None without contents."""
        self.missing: set[str] = set()
        """Letters that no bundled font has."""
        define_shapes(self._canvas)

    def _new_paper(self) -> Paper:
        bottom = self._height - _MARGIN - 8
        return Paper(self._height, top=_MARGIN, bottom=bottom, blank=self._blank)

    def adding(self, page: Page) -> Job[None]:
        """Paints a page's blocks on as many sheets as they need, and bookmarks the first."""
        paper = self._new_paper()
        position = self._paint_head(paper, page)
        for block in page.blocks:
            position = painters.paint(block, paper, position, self._lane)
            yield None
        bookmark = f"part{len(self._first_pages)}"
        self._first_pages.append(self._canvas.getPageNumber())
        self._canvas.bookmarkPage(bookmark, fit="XYZ", left=0, top=self._height, zoom=0)
        if title := typesetting.printable(render(page.title))[:200].strip():
            self._canvas.addOutlineEntry(title, bookmark)
        yield from self._printing(paper, page)

    def adding_contents(self, cover: Page, titles: Sequence[Text]) -> Job[None]:
        """One title for each page that is added after it. `finish` fills in their numbers."""
        self._contents_length = len(titles)
        paper = self._new_paper()
        position = self._paint_head(paper, cover).down(12)
        for index, title in enumerate(titles):
            position = paper.room_for(position, _CONTENTS_LINE).down(_CONTENTS_LINE)
            self._paint_contents_line(paper, position, index, title)
        for block in cover.blocks:
            position = painters.paint(block, paper, position.down(12), self._lane)
        self._canvas.showOutline()
        yield from self._printing(paper, cover)

    def _paint_contents_line(self, paper: Paper, bottom: Position, index: int, title: Text) -> None:
        lane = self._lane
        baseline = bottom.down(-4)
        title_lane = Lane(lane.x, lane.width - 40)
        paper.write_shortened(baseline, title_lane, render(title), Style(size=10))
        paper.rule(bottom, lane, dotted=True)
        paper.stamp(baseline, lane.right, f"number{index}")
        y = self._height - bottom.y
        area = (lane.x, y, lane.right, y + _CONTENTS_LINE)
        link = partial(Canvas.linkAbsolute, contents="", destinationname=f"part{index}", Rect=area)
        paper.draw(bottom, link)

    def _paint_head(self, paper: Paper, page: Page) -> Position:
        """The overline, title and subtitle, beside any portrait."""
        position = Position(0, _MARGIN - 2)
        if not page.headed:
            return position
        lane = self._lane
        below_portrait = position
        if page.portrait or page.emblem:
            portrait = Picture(page.portrait, _PORTRAIT, page.emblem)
            below_portrait = painters.paint(portrait, paper, position, Lane(lane.x, _PORTRAIT))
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
            if page.headed:
                self._paint_border(paper, index)
                self._paint_foot(paper, page, index)
            for drawing in drawings:
                drawing(self._canvas)
            self._canvas.showPage()
            yield None
        self.missing |= paper.missing

    def _paint_foot(self, paper: Paper, page: Page, index: int) -> None:
        """The running name and the page number, which counts through a book with contents."""
        baseline = Position(index, self._height - _BORDER - 10)
        name = render(page.title or page.overline).replace("\n", " ")
        name_lane = Lane(_MARGIN, self._lane.width - 60)
        paper.write_shortened(baseline, name_lane, name, painters.SMALL)
        if self._contents_length is None:
            number = f"{index + 1} / {len(paper.pages)}"
        else:
            number = str(self._canvas.getPageNumber())
        paper.write(baseline, self._lane, [Span(number, painters.SMALL)], RIGHT)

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

    def finish(self) -> bytes:
        """Fills in the page numbers of any contents, and gives the whole file."""
        if not self._first_pages and self._contents_length is None:
            raise Refusal(say("There is nothing to print."))
        in_contents = self._first_pages[: self._contents_length or 0]
        for index, first_page in enumerate(in_contents):
            self._canvas.beginForm(f"number{index}", lowerx=-60, lowery=-4, upperx=2, uppery=12)
            self._canvas.setFont(typesetting.REGULAR, 10)
            self._canvas.drawRightString(0, 0, str(first_page))
            self._canvas.endForm()
        self._canvas.save()
        return self._file.getvalue()
