"""A journal page, to read or to write."""

from functools import partial
from typing import Any

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.links import Links
from frontier_desk.desk.desk import Notice
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.exchange.prose.passages import content_of, passages_in
from frontier_desk.tabletop.campaign import PAGE_KINDS, JournalPage, PageKind
from frontier_desk.tabletop.dates import long_date, read_date
from frontier_desk.tabletop.fields import Values, choice, words
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Cell,
    Lines,
)
from frontier_desk.tabletop.messages import Text, render, say, tr
from frontier_desk.ui.campaign.visibility import VisibilitySwitch
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.editors.blocks import Stack
from frontier_desk.ui.editors.cells import EditorContext
from frontier_desk.ui.editors.forms import callback_button, callback_input
from frontier_desk.ui.files.exporting import ExportDialog
from frontier_desk.ui.journal import parts
from frontier_desk.ui.journal.open_page import OpenPage, go_to
from frontier_desk.ui.journal.page_editor import PageWriter
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.page_view import PageView
from frontier_desk.ui.performing import perform
from frontier_desk.ui.players.showings import PassageShowing
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.showing.show_button import ShowButton
from frontier_desk.ui.widgets.basics import button, named, row
from frontier_desk.ui.widgets.prose_view import ProseView
from frontier_desk.ui.widgets.titles import TitleBar, TitleEditor


def new_page(session: Session, kind: Any) -> None:
    """Adds a page and opens it at its title. A game night gets the day in the story."""
    page = JournalPage(kind=kind)
    if kind == "night":
        page = page.but(date=session.campaign.date)
    journal.add_page(session.desk, session.campaign_id, page)
    session.go(Route("pages", page.id))
    session.naming_asked.emit()


class JournalPageView(PageView):
    """An empty page opens for writing, and any other for reading."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, scrolls=False)
        self._id = ""
        self._writing = False
        self.title = TitleEditor(session.debouncer, tr("Title"))
        self.title.entered.connect(partial(self._type, say("Change the title"), "title"))
        self.writer = PageWriter(session.debouncer, lambda: self._links)
        self.reader = named(ProseView(), tr("Text of the page"))
        self.reader.passage_buttons["show"] = tr("Show")
        self.reader.passage_buttons["reveal"] = tr("Reveal")
        self.reader.passage_clicked.connect(self._act_on_passage)
        self.writer.entered.connect(partial(self._type, say("Write in the journal"), "text"))
        self.reader.followed.connect(self._follow)
        self._write = button(tr("Write"), self._toggle)
        self._write.setCheckable(True)
        tools = QWidget()
        self._visibility = VisibilitySwitch(session)
        row(
            None,
            self.writer.secret_button,
            self._visibility,
            self._write,
            ShowButton(session),
            button(tr("Print"), self._print, "primary"),
            on=tools,
        )
        context = EditorContext(partial(perform, session, ""), face="plain")
        self._details = Stack(context)
        self._ties = Stack(context)
        self.content.addWidget(TitleBar(self.title, tools))
        self.content.addWidget(self._details)
        self._above = [part(session) for part in parts.ABOVE_TEXT]
        for part in self._above:
            self.content.addWidget(part)
        self.content.addWidget(self.writer, 1)
        self.content.addWidget(self.reader, 1)
        self.content.addWidget(self._ties)

    def _type(self, name: Text, field: str, text: str) -> None:
        gesture = f"{field} {self._id}"
        with self.session.trying():
            journal.change_page(self.session.desk, self._id, name, gesture, **{field: text})

    def _change(self, name: Text, **fields: Any) -> None:
        journal.change_page(self.session.desk, self._id, name, **fields)

    def _toggle(self) -> None:
        self.session.debouncer.flush()
        self._writing = not self._writing
        self.refresh(Notice())
        self.session.presenter.refresh()
        self._focus_text()

    def leave_title(self) -> None:
        self._focus_text()

    def _focus_text(self) -> None:
        if self._writing:
            self.writer.setFocus()
        else:
            self.reader.setFocus()

    def _follow(self, id: str) -> None:
        if target := self._links.targets.get(id):
            go_to(self.session, target)

    def _act_on_passage(self, button_id: str, number: int) -> None:
        """A passage that is shown is revealed too. The rest of its page is not shown."""
        with self.session.trying():
            text = journal.page(self.session.desk, self._id).text
            markdown = content_of(text, passages_in(text)[number])
            journal.reveal(self.session.desk, self._id, number)
            if button_id == "show":
                self.session.show_players(PassageShowing(markdown=markdown))

    def hideEvent(self, event: QHideEvent) -> None:
        self.session.presenter.being_written = ""

    def refresh(self, notice: Notice) -> None:
        session = self.session
        self._links: Links = journal.links_of(session.desk, session.campaign_id)
        page = journal.page(session.desk, session.route.id)
        if page.id != self._id:
            self._id = page.id
            self._writing = not page.text
        writing = self._writing
        session.presenter.being_written = page.id if writing else ""
        self._write.setChecked(writing)
        self._visibility.refresh()
        self.title.show_text(page.title)
        self.writer.show_text(self._links.for_editing(page.text))
        if not writing:
            self.reader.show_prose(self._links.for_gm(page.text), LOOK.colours, LOOK.px(16))
        self.writer.setVisible(writing)
        self.writer.secret_button.setVisible(writing)
        self.reader.setVisible(not writing)
        self._details.display([self._details_of(page)])
        opened = OpenPage(session=session, parent=self, page=page, links=self._links)
        for part in self._above:
            part.show_page(opened)
        self._ties.display([block for part in parts.BESIDE_TEXT for block in part(opened)])

    def _details_of(self, page: JournalPage) -> Block:
        date = long_date(page.date) or say("Give it a date")
        kind = choice("kind", say("Kind of page"), PAGE_KINDS, page.kind)
        cells: list[Cell] = [
            callback_button(date, partial(self._ask_date, page), "link"),
            callback_input(kind, self._change_kind),
        ]
        return Lines([cells])

    def _change_kind(self, kind: PageKind) -> None:
        self._change(say("Change the page"), kind=kind)

    def _ask_date(self, page: JournalPage) -> None:
        name = say("Change the date")

        def finish(answers: Values) -> None:
            self._change(name, date=read_date(answers.text("date")))

        shown = render(long_date(page.date or self.session.campaign.date))
        field = words("date", say("Date in the story"), shown)
        ask(self, name, [field], finish, summary=say("Leave it empty for no date."))

    def _print(self) -> None:
        request = ExportRequest(self.session.campaign_id, pages=[self._id])
        ExportDialog(self.session, self, request).present()
