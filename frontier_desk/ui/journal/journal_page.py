"""A journal page, and the timeline of the dated ones."""

from functools import partial
from typing import Any

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import game_night, journal
from frontier_desk.desk.campaign.links import Links
from frontier_desk.desk.desk import Notice
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.exchange.prose.passages import content_of, passages_in
from frontier_desk.tabletop.campaign import PAGE_KINDS, JournalPage
from frontier_desk.tabletop.dates import long_date, read_date
from frontier_desk.tabletop.fields import Values, choice, flag, number, words
from frontier_desk.tabletop.layout.actions import Do
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Grid,
    Input,
    Lines,
    Name,
    Remark,
    Section,
)
from frontier_desk.tabletop.messages import Text, render, say, tr
from frontier_desk.ui.campaign.campaigns import edit_campaign
from frontier_desk.ui.campaign.visibility import VisibilitySwitch
from frontier_desk.ui.dialogs.chooser import Chooser, Offer, among
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.editors.blocks import Stack
from frontier_desk.ui.editors.cells import EditorContext
from frontier_desk.ui.editors.forms import callback_button
from frontier_desk.ui.files.exporting import ExportDialog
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
from frontier_desk.ui.widgets.words import words as plain_words


def new_page(session: Session, kind: Any) -> None:
    page = JournalPage(kind=kind, date=session.campaign.date if kind == "night" else "")
    journal.add_page(session.desk, session.campaign_id, page)
    session.go(Route("pages", page.id))
    session.naming_asked.emit()


class JournalPageView(PageView):
    def __init__(self, session: Session) -> None:
        super().__init__(session, scrolls=False)
        self._id = ""
        self._writing = False
        self.title = TitleEditor(session.debouncer, tr("Title"))
        self.title.entered.connect(lambda text: self._type(say("Change the title"), "title", text))
        self.writer = PageWriter(session.debouncer, lambda: self._links)
        self.reader = named(ProseView(), tr("Text of the page"))
        self.reader.passage_buttons["show"] = tr("Show")
        self.reader.passage_buttons["reveal"] = tr("Reveal")
        self.reader.passage_clicked.connect(self._act_on_passage)
        self.writer.entered.connect(
            lambda text: self._type(say("Write in the journal"), "text", text)
        )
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
        self._details, self._ties = (
            Stack(EditorContext(partial(perform, session, ""), face="plain")) for _ in range(2)
        )
        self.content.addWidget(TitleBar(self.title, tools))
        self.content.addWidget(self._details)
        self.content.addWidget(self.writer, 1)
        self.content.addWidget(self.reader, 1)
        self.content.addWidget(self._ties)

    def _type(self, name: Text, field: str, text: str) -> None:
        with self.session.trying():
            journal.change_page(
                self.session.desk, self._id, name, f"{field} {self._id}", **{field: text}
            )

    def _change(self, name: Text, **fields: Any) -> None:
        journal.change_page(self.session.desk, self._id, name, **fields)

    def _toggle(self) -> None:
        self.session.debouncer.flush()
        self._writing = not self._writing
        self.refresh(Notice())
        self.session.presenter.refresh()
        (self.writer if self._writing else self.reader).setFocus()

    def leave_title(self) -> None:
        (self.writer if self.writer.isVisible() else self.reader).setFocus()

    def _follow(self, id: str) -> None:
        if target := self._links.targets.get(id):
            self.session.go(Route("pages" if target.is_page else "characters", id))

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
            self._id, self._writing = page.id, not page.text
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
        pages = journal.pages(session.desk, session.campaign_id)
        self._ties.display([*self._tonight(page), *self._backlinks(page, pages)])

    def _details_of(self, page: JournalPage) -> Block:
        name = say("Change the page")
        kind = choice("kind", say("Kind of page"), PAGE_KINDS, page.kind)
        cells: list[Cell] = [
            callback_button(
                long_date(page.date) or say("Give it a date"), partial(self._ask_date, page), "link"
            ),
            Input(kind, lambda value: Do(partial(self._change, name, kind=value))),
        ]
        return Lines([cells])

    def _ask_date(self, page: JournalPage) -> None:
        def finish(answers: Values) -> None:
            self._change(say("Change the date"), date=read_date(answers.text("date")))

        shown = render(long_date(page.date or self.session.campaign.date))
        field = words("date", say("Date in the story"), shown)
        ask(
            self,
            say("Change the date"),
            [field],
            finish,
            summary=say("Leave it empty for no date."),
        )

    def _link(self, id: str) -> Button:
        return callback_button(self._links.targets[id].name[:40], partial(self._follow, id), "link")

    def _tonight(self, page: JournalPage) -> list[Block]:
        if page.kind != "night":
            return []
        pinned = [self._link(id) for id in page.pinned if id in self._links.targets]
        close = say("Closed") if page.closed else say("Close the night…")
        print_pinned = partial(self._print_pinned, page)
        tools = [
            callback_button(say("Pin NPCs and handouts…"), partial(self._pin, page)),
            callback_button(say("Print the pinned"), print_pinned, enabled=bool(pinned)),
            callback_button(say("Unpin…"), partial(self._unpin, page), enabled=bool(pinned)),
            callback_button(close, partial(self._close_night, page), enabled=not page.closed),
        ]
        return [Section(say("Tonight"), [Buttons(pinned[:40]), Buttons(tools)])]

    def _backlinks(self, page: JournalPage, pages: list[JournalPage]) -> list[Block]:
        links = [
            self._link(each.id)
            for each in journal.backlinks(pages, page.id, page.title, page.file_name)[:20]
        ]
        return [Section(say("Linked from"), [Buttons(links)])] if links else []

    def _choose(self, title: str, ids: list[str], pinned: Any) -> None:
        targets = (self._links.targets[id] for id in ids)
        offers = [
            Offer(each.id, each.name, tr("Journal page") if each.is_page else tr("Character"))
            for each in targets
        ]
        Chooser(
            self,
            title,
            among(offers),
            lambda chosen: self._change(title, pinned=pinned(chosen)),
            title,
            many=True,
        ).present()

    def _pin(self, page: JournalPage) -> None:
        ids = [id for id in self._links.targets if id != page.id and id not in page.pinned]
        self._choose(tr("Pin"), ids, lambda chosen: (*page.pinned, *chosen))

    def _unpin(self, page: JournalPage) -> None:
        ids = [id for id in page.pinned if id in self._links.targets]
        self._choose(
            tr("Unpin"), ids, lambda chosen: tuple(id for id in page.pinned if id not in chosen)
        )

    def _print(self) -> None:
        ExportDialog(
            self.session, self, ExportRequest(self.session.campaign_id, pages=[self._id])
        ).present()

    def _print_pinned(self, page: JournalPage) -> None:
        targets = [self._links.targets[id] for id in page.pinned if id in self._links.targets]
        characters = [each.id for each in targets if not each.is_page]
        pages = [each.id for each in targets if each.is_page]
        ExportDialog(
            self.session, self, ExportRequest(self.session.campaign_id, characters, pages, "cards")
        ).present()

    def _close_night(self, page: JournalPage) -> None:
        session = self.session
        currency = session.desk.game(session.campaign_id).currency
        players = [
            each
            for each in session.cast()
            if each.role == "pc" and not each.unreadable and currency
        ]
        present = [flag(each.id, each.title, each.status == "alive") for each in players]

        def finish(answers: Values) -> None:
            there = [each.id for each in players if answers.flag(each.id)]
            game_night.close(session.desk, page.id, there, answers.number("amount"))

        fields = [number("amount", currency, 1, 0, 999), *present] if players else []
        summary = say("Each one ticked gets the award in their ledger.") if players else ""
        ask(self, say("Close the game night"), fields, finish, summary=summary)


class TimelinePage(PageView):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._stack = Stack(EditorContext(partial(perform, session, "")))
        self.content.addWidget(plain_words(tr("Timeline"), "display", size=26))
        self.content.addWidget(self._stack)
        self.content.addStretch(1)

    def refresh(self, notice: Notice) -> None:
        session, today = self.session, self.session.campaign.date
        dated = sorted(
            (page for page in journal.pages(session.desk, session.campaign_id) if page.date),
            key=lambda page: page.date,
        )
        rows: list[list[Cell]] = [
            [
                Name(long_date(page.date)),
                Name(
                    journal.title_of(page),
                    Do(partial(session.go, Route("pages", page.id))),
                    tone="strong",
                ),
                Name(PAGE_KINDS[page.kind], tone="quiet"),
            ]
            for page in dated
        ]
        now = sum(page.date <= today for page in dated)
        change = callback_button(
            say("Change the date"), partial(edit_campaign, session, self), "link"
        )
        rows.insert(now, [Name(long_date(today)), Name(say("Today, in the story")), change])
        hint = [] if dated else [Remark(say("Give a journal page a date and it appears here."))]
        self._stack.display([Grid([""] * 3, rows, (3, 6, 3), current=now), *hint])
