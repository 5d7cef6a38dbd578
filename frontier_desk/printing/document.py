"""A PDF: framed pages with a running name, bookmarks, contents and an attached file."""

import io
from collections.abc import Sequence
from functools import partial
from typing import Any

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from frontier_desk.printing import lettering, painters
from frontier_desk.printing.lettering import DISPLAY, ITALIC, Span, Style
from frontier_desk.printing.paper import Lane, Paper, Spot
from frontier_desk.printing.shapes import define_shapes
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.layout.blocks import CutOuts, Page, Picture
from frontier_desk.tabletop.messages import Refusal, Text, render, say

PAPERS = {"letter": LETTER, "a4": A4}
_BORDER, _MARGIN = 22.0, 40.0
_PORTRAIT = 62.0
_CONTENTS_LINE = 15.0

rl_config.useA85 = 0


class Document:
    def __init__(self, paper: str, title: str, blank: bool = False) -> None:
        self._width, self._height = PAPERS[paper]
        self._blank = blank
        self._file = io.BytesIO()
        font: Any = lettering.loaded()
        self._canvas = Canvas(self._file, PAPERS[paper], invariant=True, initialFontName=font)
        self._canvas.setTitle(title)
        self._canvas.setCreator("Frontier Desk")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._lane = Lane(_MARGIN, self._width - 2 * _MARGIN)
        self._first_pages: list[int] = []
        self._listed: int | None = None
        """How many entries the contents have; None without contents."""
        self.missing: set[str] = set()
        """Letters that no bundled font has."""
        define_shapes(self._canvas)

    def _paper(self) -> Paper:
        return Paper(self._height, _MARGIN, self._height - _MARGIN - 8, self._blank)

    def adding(self, page: Page) -> Job[None]:
        paper = self._paper()
        anchor = self._head(paper, page)
        for block in page.blocks:
            anchor = painters.paint(block, paper, anchor, self._lane)
            yield None
        mark = f"part{len(self._first_pages)}"
        self._first_pages.append(self._canvas.getPageNumber())
        self._canvas.bookmarkPage(mark, fit="XYZ", left=0, top=self._height, zoom=0)
        if title := lettering.printable(render(page.title))[:200].strip():
            self._canvas.addOutlineEntry(title, mark)
        yield from self._printing(paper, page)

    def adding_contents(self, cover: Page, titles: Sequence[Text]) -> Job[None]:
        """One title for each page that is added after it. `finish` fills in their numbers."""
        self._listed = len(titles)
        paper = self._paper()
        anchor = self._head(paper, cover).down(12)
        for number, title in enumerate(titles):
            anchor = paper.room(anchor, _CONTENTS_LINE).down(_CONTENTS_LINE)
            lane, y = self._lane, self._height - anchor.y
            paper.write_fitted(
                anchor.down(-4), Lane(lane.x, lane.width - 40), render(title), Style(size=10)
            )
            paper.rule(anchor, lane, dotted=True)
            paper.stamp(anchor.down(-4), lane.right, f"number{number}")
            area = (lane.x, y, lane.right, y + _CONTENTS_LINE)
            paper.draw(
                anchor,
                partial(
                    Canvas.linkAbsolute, contents="", destinationname=f"part{number}", Rect=area
                ),
            )
        self._canvas.showOutline()
        yield from self._printing(paper, cover)

    def _head(self, paper: Paper, page: Page) -> Spot:
        anchor, lane = Spot(0, _MARGIN - 2), self._lane
        if not page.headed:
            return anchor
        bottom = anchor
        if page.portrait:
            bottom = painters.paint(
                Picture(page.portrait, _PORTRAIT), paper, anchor, Lane(lane.x, _PORTRAIT)
            )
            lane = lane.inset(_PORTRAIT + 8)
        overline = Span(render(page.overline).upper(), Style(DISPLAY, 7.5, spacing=1.6))
        anchor = painters.paint_text(paper, anchor, lane, [overline], 0.5).down(4)
        title = painters.fitted(render(page.title), Style(DISPLAY, 25), lane.width, 14)
        anchor = painters.paint_text(paper, anchor, lane, [title], 0.5)
        if not title.text:
            paper.rule(anchor.down(-3), lane.inset(110))
        subtitle = Span(render(page.subtitle), Style(ITALIC, 9.5))
        return max(bottom, painters.paint_text(paper, anchor, lane, [subtitle], 0.5).down(2))

    def _printing(self, paper: Paper, page: Page) -> Job[None]:
        count = len(paper.pages)
        for number, strokes in enumerate(paper.pages):
            if page.headed or not any(isinstance(block, CutOuts) for block in page.blocks):
                self._border(paper, number)
            if page.headed:
                foot, small = Spot(number, self._height - _BORDER - 10), painters.SMALL
                running = render(page.title or page.overline).replace("\n", " ")
                paper.write_fitted(foot, Lane(_MARGIN, self._lane.width - 60), running, small)
                own = f"{number + 1} / {count}"
                shown = own if self._listed is None else str(self._canvas.getPageNumber())
                paper.write(foot, self._lane, [Span(shown, small)], 1)
            for stroke in strokes:
                stroke(self._canvas)
            self._canvas.showPage()
            yield None
        self.missing |= paper.missing

    def _border(self, paper: Paper, number: int) -> None:
        for edge in (_BORDER, _BORDER + 2.4):
            lane = Lane(edge, self._width - 2 * edge)
            paper.frame(Spot(number, edge), Spot(number, self._height - edge), lane, 0)

    def attach(self, name: str, data: bytes) -> None:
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
        if not self._first_pages and self._listed is None:
            raise Refusal(say("There is nothing to print."))
        for number, first_page in enumerate(self._first_pages[: self._listed or 0]):
            self._canvas.beginForm(f"number{number}", -60, -4, 2, 12)
            self._canvas.setFont(lettering.REGULAR, 10)
            self._canvas.drawRightString(0, 0, str(first_page))
            self._canvas.endForm()
        self._canvas.save()
        return self._file.getvalue()
