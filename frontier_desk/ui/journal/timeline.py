"""The dated pages in order, around the day in the story."""

from functools import partial

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.desk import Notice
from frontier_desk.tabletop.campaign import PAGE_KINDS, JournalPage
from frontier_desk.tabletop.dates import long_date
from frontier_desk.tabletop.layout.actions import Do
from frontier_desk.tabletop.layout.blocks import Block, Cell, Grid, Name, Remark
from frontier_desk.tabletop.messages import say, tr
from frontier_desk.ui.campaign.campaigns import edit_campaign
from frontier_desk.ui.editors.blocks import Stack
from frontier_desk.ui.editors.cells import EditorContext
from frontier_desk.ui.editors.forms import callback_button
from frontier_desk.ui.page_view import PageView
from frontier_desk.ui.performing import perform
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.widgets.words import words


class TimelinePage(PageView):
    """A line for each dated page, and one for today."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._stack = Stack(EditorContext(partial(perform, session, "")))
        self.content.addWidget(words(tr("Timeline"), "display", size=26))
        self.content.addWidget(self._stack)
        self.content.addStretch(1)

    def refresh(self, notice: Notice) -> None:
        today = self.session.campaign.date
        pages = journal.pages(self.session.desk, self.session.campaign_id)
        dated = [page for page in pages if page.date]
        dated.sort(key=lambda page: page.date)
        rows = list(map(self._row, dated))
        now = sum(page.date <= today for page in dated)
        rows.insert(now, self._todays_row(today))
        blocks: list[Block] = [Grid([""] * 3, rows, (3, 6, 3), current=now)]
        if not dated:
            blocks.append(Remark(say("Give a journal page a date and it appears here.")))
        self._stack.display(blocks)

    def _row(self, page: JournalPage) -> list[Cell]:
        opening = Do(partial(self.session.go, Route("pages", page.id)))
        return [
            Name(long_date(page.date)),
            Name(journal.title_of(page), opening, tone="strong"),
            Name(PAGE_KINDS[page.kind], tone="quiet"),
        ]

    def _todays_row(self, today: str) -> list[Cell]:
        editing = partial(edit_campaign, self.session, self)
        change = callback_button(say("Change the date"), editing, "link")
        return [Name(long_date(today)), Name(say("Today, in the story")), change]
