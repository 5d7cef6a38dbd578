"""Puts a book's parts on numbered pages, under running heads and with bookmarks."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from reportlab.pdfgen.canvas import Canvas

from frontier_desk.printing import painters
from frontier_desk.printing.book import articles, lists
from frontier_desk.printing.book.cover import paint_cover
from frontier_desk.printing.book.lists import Placed, chapter_mark
from frontier_desk.printing.document import Document
from frontier_desk.printing.fonts import DISPLAY
from frontier_desk.printing.paper import LEFT, RIGHT, Lane, Paper, Position
from frontier_desk.printing.typesetting import Line, Span, Style, printable, shortened
from frontier_desk.tabletop.jobs import Job, stage
from frontier_desk.tabletop.layout.blocks import Page, Remark
from frontier_desk.tabletop.layout.book import Article, Book, Chapter, Moment, Plate
from frontier_desk.tabletop.messages import Text, render, say, tr

_SIDE_MARGIN = 54.0
_GUTTER = 8.0
"""How far each page's text is moved away from the spine."""
_TOP = 66.0
_BOTTOM = 58.0
_HEADING = 90.0
_LEAST_FOR_A_CHAPTER = 0.33
"""A chapter begins on a page of which this share is still empty, or else on the next."""
_UNDER_A_PROP = 18.0
_PAGE_NUMBER = Style(DISPLAY, 9)
_INDEX = say("Index")


class _BookPaper(Paper):
    """Its pages count from the cover, which is 0. It notes on which of them each name stands."""

    def __init__(self, height: float) -> None:
        super().__init__(height, top=_TOP, bottom=height - _BOTTOM, blank=False)
        self.mentions: dict[str, set[int]] = defaultdict(set)

    def write(self, position: Position, lane: Lane, line: Line, align: float = LEFT) -> None:
        for span in line:
            if span.style.about:
                self.mentions[span.style.about].add(position.page + 1)
        super().write(position, lane, line, align)


class BookDocument(Document):
    """A page is printed as soon as it is full, so a long book costs no more by the page."""

    def __init__(self, paper_size: str, book: Book) -> None:
        super().__init__(paper_size, book.cover.title)
        self._book = book
        self._paper = _BookPaper(self._height)
        self._text = Lane(0, self._width).inset(_SIDE_MARGIN)
        self._position = Position(0, _TOP)
        self._chapter_title = ""
        self._running_heads: dict[int, str] = {}
        """Of the pages on which a chapter opens: the one before it, or none at the top."""
        self._page_numbers: dict[str, int] = {}
        """Of each bookmark."""

    def binding(self) -> Job[None]:
        """Adds the whole book, from its cover to its index."""
        chapters = self._book.chapters
        indexed = [article for chapter in chapters for article in chapter.articles]
        paint_cover(self._paper, self._width, self._book.cover)
        self._print_drawings(0)
        self._canvas.showPage()
        self._position = Position(1, _TOP)
        yield None
        listed = [*chapters, Chapter(_INDEX)] if indexed else chapters
        contents = yield from self._adding_contents(listed)
        sizes = list(map(_size_of, chapters))
        whole = 1.05 * sum(sizes)
        for place, chapter in enumerate(chapters):
            start = sum(sizes[:place]) / whole
            job = self._adding_chapter(chapter, chapter_mark(place))
            yield from stage(job, start, start + sizes[place] / whole)
        if indexed:
            yield from self._adding_index(indexed, chapter_mark(len(chapters)))
        yield from self._turning_page()
        yield from self._numbering(contents)
        self._canvas.showOutline()
        self.missing |= self._paper.missing

    # The parts

    def _adding_contents(self, chapters: Sequence[Chapter]) -> Job[dict[int, list[Placed]]]:
        """Gives the rows of each page. Their numbers are a form, which is drawn last."""
        yield from self._opening(say("Contents"), "contents")
        rows, lanes = lists.contents_columns(chapters, self._text)
        pages: dict[int, list[Placed]] = defaultdict(list)
        for each in lists.placed(rows, self._paper, self._position.down(-2), lanes):
            lists.paint_row(self._paper, each)
            lists.paint_leader(self._paper, each)
            pages[each.baseline.page].append(each)
            self._position = max(self._position, each.baseline)
            yield None
        for page in pages:
            self._paper.draw(Position(page, 0), partial(Canvas.doForm, name=f"numbers{page}"))
        remark = Remark(self._book.remark)
        if remark.text:
            lane = Lane(lanes[0].x, lanes[-1].right - lanes[0].x)
            self._position = painters.paint(remark, self._paper, self._position.down(20), lane)
        yield from self._turning_page()
        return pages

    def _numbering(self, contents: dict[int, list[Placed]]) -> Job[None]:
        for page, rows in contents.items():
            paper = self._paper.for_measuring()
            for row, baseline, lane in rows:
                number = Span(str(self._page_numbers[row.leads_to]), row.line[0].style)
                paper.write(Position(0, baseline.y), lane, [number], RIGHT)
            self._canvas.beginForm(f"numbers{page}")
            for drawing in paper.pages[0]:
                drawing(self._canvas)
            self._canvas.endForm()
            yield None

    def _adding_chapter(self, chapter: Chapter, mark: str) -> Job[None]:
        if chapter.plates:
            yield from self._adding_plates(chapter.title, chapter.plates, mark)
            return
        first = 0.0
        if chapter.articles:
            first = articles.room_needed(self._paper, self._text, chapter.articles[0])
        yield from self._opening(chapter.title, mark, first)
        yield from self._adding_timeline(chapter.moments)
        for place, article in enumerate(chapter.articles):
            for _ in self._adding_article(article, is_first=place == 0):
                yield place / len(chapter.articles)

    def _adding_article(self, article: Article, is_first: bool) -> Job[None]:
        paper = self._paper
        top = self._position
        if not is_first:
            top = paper.room_for(top.down(13), articles.room_needed(paper, self._text, article))
            if top.page == self._position.page:
                paper.rule(top.down(-8), self._text)
        self._mark(top, article.id, article.title, level=1)
        margin, text = articles.lanes_of(self._text)
        below_margin = articles.paint_margin(paper, top, margin, article)
        self._position = top
        for block in article.blocks:
            self._position = painters.paint(block, paper, self._position, text)
            yield from self._printing_full_pages()
        self._position = max(self._position, below_margin)
        if article.wide:
            self._position = self._position.down(5)
        self._position = painters.paint_all(article.wide, paper, self._position, self._text)
        yield from self._printing_full_pages()

    def _adding_timeline(self, moments: Sequence[Moment]) -> Job[None]:
        month: Text = ""
        for moment in moments:
            if moment.month != month:
                month = moment.month
                self._position = articles.paint_month(
                    self._paper, self._position, self._text, month
                )
            page = self._page_numbers.get(moment.article, 0)
            self._position = articles.paint_moment(
                self._paper, self._position, self._text, moment, page
            )
            yield from self._printing_full_pages()

    def _adding_plates(self, title: Text, plates: Sequence[Plate], mark: str) -> Job[None]:
        yield from self._turning_page()
        self._mark(self._position, mark, render(title), level=0)
        for place, plate in enumerate(plates):
            if plate.title != render(title) or len(plates) > 1:
                self._mark(self._position, plate.id, plate.title, level=1)
            self._paper.mentions[plate.about].add(self._position.page + 1)
            self._print_drawings(self._position.page)
            for _ in self._setting(plate.make()):
                yield place / len(plates)
            self._position = Position(self._canvas.getPageNumber() - 1, _TOP)

    def _adding_index(self, indexed: Sequence[Article], mark: str) -> Job[None]:
        paper = self._paper
        lanes = self._text.split([1, 1, 1], gap=14)
        rows = yield from lists.index_rows(
            indexed, self._page_numbers, paper.mentions, lanes[0].width
        )
        yield from self._opening(_INDEX, mark)
        for each in lists.placed(rows, paper, self._position.down(-2), lanes):
            lists.paint_row(paper, each)
            self._position = max(self._position, each.baseline)
            yield from self._printing_full_pages()

    # The pages

    def _opening(self, title: Text, mark: str, first: float = 0) -> Job[None]:
        """`first` is the room needed by what follows the heading."""
        paper = self._paper
        least = max(_LEAST_FOR_A_CHAPTER * (paper.bottom - paper.top), _HEADING + first)
        if paper.bottom - self._position.y < least:
            yield from self._turning_page()
        top = self._position.down(30)
        if self._position.y == _TOP:
            top = self._position.down(-12)
            self._running_heads[top.page] = ""
        self._running_heads.setdefault(top.page, self._chapter_title)
        self._chapter_title = render(title)
        self._mark(top, mark, render(title), level=0)
        self._position = articles.paint_heading(paper, top, self._text, title)

    def _mark(self, position: Position, name: str, title: str, level: int) -> None:
        self._page_numbers[name] = position.page + 1
        top = self._height - position.y + 16
        bookmark = partial(Canvas.bookmarkPage, key=name, fit="XYZ", left=0, top=top, zoom=0)
        self._paper.draw(position, bookmark)
        shown = " ".join(printable(title[:200]).split()) or tr("Untitled")
        self._canvas.addOutlineEntry(shown, name, level, closed=True)

    def _turning_page(self) -> Job[None]:
        """Ends the present page, unless nothing is on it yet."""
        if self._position.y != _TOP:
            self._position = Position(self._position.page + 1, _TOP)
        yield from self._printing_full_pages()

    def _printing_full_pages(self) -> Job[None]:
        for page in range(self._canvas.getPageNumber() - 1, self._position.page):
            is_right_hand = page % 2 == 0
            self._paint_head_and_number(page, outer=RIGHT if is_right_hand else LEFT)
            self._canvas.translate(_GUTTER if is_right_hand else -_GUTTER, 0)
            self._print_drawings(page)
            self._canvas.showPage()
            yield None
        yield None

    def _print_drawings(self, page: int) -> None:
        drawings = self._paper.pages[page]
        for drawing in drawings:
            drawing(self._canvas)
        drawings.clear()

    def _paint_head_and_number(self, page: int, outer: float) -> None:
        paper = self._paper
        number = Span(str(page + 1), _PAGE_NUMBER)
        paper.write(Position(page, self._height - 34), self._text, [number], outer)
        chapter = self._running_heads.get(page, self._chapter_title)
        if not chapter:
            return
        baseline = Position(page, _TOP - 24)
        for words, side in ((self._book.cover.title, RIGHT - outer), (chapter, outer)):
            head = shortened(words.upper(), articles.SPACED, self._text.width / 2 - 10)
            paper.write(baseline, self._text, [head], side)
        paper.rule(baseline.down(6), self._text)

    def _paint_margins(self, paper: Paper, page: Page, index: int) -> None:
        """A newspaper has no foot, so its number goes under its last rule."""
        super()._paint_margins(paper, page, index)
        if not page.headed:
            number = self._canvas.getPageNumber()
            outer = RIGHT if number % 2 else LEFT
            baseline = Position(index, self._height - _UNDER_A_PROP)
            paper.write(baseline, self._lane, [Span(str(number), _PAGE_NUMBER)], outer)

    def _page_label(self, index: int, count: int) -> str:
        return str(self._canvas.getPageNumber())


def _size_of(chapter: Chapter) -> int:
    """Roughly how much work it is."""
    return 1 + len(chapter.articles) + 10 * len(chapter.plates)
