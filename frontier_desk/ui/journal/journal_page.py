"""A journal page, to read or to write."""

from functools import partial
from typing import Any

from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from frontier_desk.desk.campaign import journal, trash
from frontier_desk.desk.desk import Notice
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.layout.blocks import Block
from frontier_desk.tabletop.messages import Text, joined, render, say, tr
from frontier_desk.tabletop.props.prop import Prop
from frontier_desk.ui.campaign.visibility import VisibilitySwitch
from frontier_desk.ui.editors.blocks import Stack
from frontier_desk.ui.editors.cells import EditorContext
from frontier_desk.ui.files.exporting import ExportDialog
from frontier_desk.ui.journal import parts
from frontier_desk.ui.journal.details import ask_for_details
from frontier_desk.ui.journal.linker import CampaignLinker
from frontier_desk.ui.journal.open_page import Commands, OpenPage, menu_of
from frontier_desk.ui.journal.page_editor import PageWriter
from frontier_desk.ui.journal.page_history import open_history
from frontier_desk.ui.journal.page_pictures import PictureTaker
from frontier_desk.ui.journal.page_reader import PageReader
from frontier_desk.ui.journal.page_title import PageTitle
from frontier_desk.ui.journal.toolbar import Toolbar
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.page_view import PageView
from frontier_desk.ui.performing import perform
from frontier_desk.ui.props.editor import PropEditor
from frontier_desk.ui.props.opening import FIRST_BLANK
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.showing.show_button import ShowButton
from frontier_desk.ui.widgets.basics import button, column, icon_button, row, scrolling
from frontier_desk.ui.widgets.drawing.pictures import portrait
from frontier_desk.ui.widgets.titles import ButtonBar, TitleBar
from frontier_desk.ui.widgets.words import Words

_SIDE_WIDTH = 210
_NARROW = 700
_WIDEST_TEXT = 640
_LONGEST_SUBTITLE = 400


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
        self._opened: OpenPage
        linker = CampaignLinker(session, self)
        self.title = PageTitle(session)
        self.title.entered.connect(self._save_title)
        self.writer = PageWriter(session.debouncer, linker, session.desk.attachment)
        self.writer.entered.connect(self._save_text)
        pictures = PictureTaker(session, self.writer)
        self.writer.pictures_offered.connect(pictures.take)
        session.pictures_dropped.connect(pictures.take)
        self.reader = PageReader(session, linker)
        self._above = [part(session) for part in parts.ABOVE_TEXT]
        self._build_head()
        self._build_body()

    def _build_head(self) -> None:
        session = self.session
        self._visibility = VisibilitySwitch(session)
        self._write = button(tr("Write"), self._toggle, icon="pencil")
        self._write.setCheckable(True)
        back = icon_button("arrow-left", tr("Go back"), session.go_back)
        back.setProperty("repeats", True)
        printing = icon_button("printer", tr("Print"), self._print)
        self._more = icon_button("ellipsis", tr("More"), self._offer_more)
        heading = QWidget()
        row(back, self.title, on=heading, spacing=4)
        actions = [ShowButton(session), self._write, printing, self._more]
        self._about = Words("sheet")
        details = button(tr("Details…"), self._ask_for_details, "link")
        facts = QWidget()
        row(self._about, details, None, on=facts, spacing=10)
        visibility = QWidget()
        row(None, self._visibility, on=visibility)
        self.content.addWidget(ButtonBar(heading, actions, room=300))
        self.content.addWidget(TitleBar(facts, visibility, room=160))

    def _build_body(self) -> None:
        session = self.session
        read = QWidget()
        column(*self._above, self.reader, None, on=read, spacing=8)
        self._reading = scrolling(read, tr("Page"))
        self.scroller = self._reading
        self._toolbar = Toolbar(self.writer)
        self._editing = QWidget()
        column(self._toolbar, self.writer, on=self._editing)
        faces = partial(portrait, session.desk.attachment)
        context = EditorContext(partial(perform, session, ""), face="plain", portrait=faces)
        self._sections = Stack(context)
        beside = QWidget()
        column(self._sections, None, on=beside)
        self._side = scrolling(beside, tr("About this page"))
        self._text_page = QWidget()
        self._body = row(self._reading, self._editing, self._side, on=self._text_page, spacing=14)
        self.prop_editor = PropEditor(session)
        self.content.addWidget(self._text_page, 1)
        self.content.addWidget(self.prop_editor, 1)
        self._arrange()

    def _arrange(self) -> None:
        """The sections stand beside the text and take any spare width, or else below it."""
        is_narrow = self.width() < LOOK.px(_NARROW)
        directions = QBoxLayout.Direction
        self._body.setDirection(directions.TopToBottom if is_narrow else directions.LeftToRight)
        spare = self.width() - LOOK.px(_WIDEST_TEXT + 110)
        if self._has_part and not self._writing:
            spare //= 2  # A map can use the rest.
        self._side.setMinimumWidth(0 if is_narrow else max(LOOK.px(_SIDE_WIDTH), spare))
        self._side.setMaximumWidth(self.width() if is_narrow else self._side.minimumWidth())
        self.reader.setMaximumWidth(LOOK.px(_WIDEST_TEXT))
        self.writer.setMaximumWidth(LOOK.px(_WIDEST_TEXT + 120))
        for place, stretch in enumerate((3, 3, 1)):
            self._body.setStretch(place, stretch)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _save_title(self, title: str) -> None:
        self._save(say("Change the title"), f"title {self._id}", title=title)

    def _save_text(self, text: str) -> None:
        self._save(say("Write in the journal"), f"text {self._id} {self.writer.burst}", text=text)

    def _save(self, name: Text, gesture: str, **fields: str) -> None:
        with self.session.trying():
            journal.change_page(self.session.desk, self._id, name, gesture, **fields)

    def _toggle(self) -> None:
        self.writer.end_burst()
        self._writing = not self._writing
        self.session.look_again()
        self.leave_title()

    def leave_title(self) -> None:
        if self._opened.page.prop:
            self.prop_editor.go_to_spot(FIRST_BLANK)
        elif self._writing:
            self.writer.setFocus()
        else:
            self.reader.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self.session.presenter.being_written = ""

    def refresh(self, notice: Notice) -> None:
        session = self.session
        links = journal.links_of(session.desk, session.campaign_id)
        page = journal.page(session.desk, session.route.id)
        self._opened = OpenPage(session=session, parent=self, page=page, links=links)
        self._text_page.setVisible(page.prop is None)
        self._write.setVisible(page.prop is None)
        self.prop_editor.setVisible(page.prop is not None)
        if page.prop:
            self._show_prop(page, page.prop)
        else:
            self._show_text(page, notice)

    def _show_prop(self, page: JournalPage, prop: Prop) -> None:
        self._id = page.id
        self._writing = False
        self.session.presenter.being_written = ""
        self._show_head(page)
        self.prop_editor.show_prop(self._opened, prop)

    def _show_text(self, page: JournalPage, notice: Notice) -> None:
        is_typing = self._writing and page.id == self._id and journal.changes_only_text(notice)
        had_part = self._has_part
        if not is_typing:
            self._show_parts()
        if self._has_part and not had_part:
            self._writing = False  # A map that has just been added is only seen in reading.
        if page.id != self._id:
            self._id = page.id
            self._writing = not page.text and not self._has_part
            self.reader.rolled = {}
        self.session.presenter.being_written = page.id if self._writing else ""
        if self._writing:
            self.writer.show_text(self._opened.links.for_editing(page.text))
        else:
            self.reader.show_page(self._opened)
        if not is_typing:
            self._show_head(page)
            self._editing.setVisible(self._writing)
            self._reading.setVisible(not self._writing)
            self._arrange()

    @property
    def _has_part(self) -> bool:
        return not all(part.isHidden() for part in self._above)

    def _show_head(self, page: JournalPage) -> None:
        self.title.show_page(page)
        about = render(joined([journal.kind_of(page), *journal.facts_of(page)]))
        self._about.set_words(about[:_LONGEST_SUBTITLE], tone="quiet")
        self._visibility.refresh()
        self._write.setChecked(self._writing)

    def _show_parts(self) -> None:
        for part in self._above:
            part.show_page(self._opened)
        blocks: list[Block] = []
        for sections in parts.BESIDE_TEXT:
            blocks += sections(self._opened)
        self._sections.display(blocks)
        self._side.setVisible(bool(blocks))

    def _ask_for_details(self) -> None:
        with self.session.trying():
            ask_for_details(self._opened)

    def _offer_more(self) -> None:
        self.session.debouncer.flush()
        opened = self._opened
        commands: Commands = {tr("History…"): partial(open_history, opened)}
        for part in parts.PAGE_COMMANDS:
            commands |= part(opened)
        throw_away = partial(trash.throw_away, self.session.desk, "pages", [self._id])
        commands[tr("Move to the trash")] = throw_away
        more = self._more
        menu_of(self.session, self, commands).popup(more.mapToGlobal(more.rect().bottomLeft()))

    def _print(self) -> None:
        self.session.debouncer.flush()
        request = ExportRequest(self.session.campaign_id, pages=[self._id])
        ExportDialog(self.session, self, request).present()
