"""A prop's page in the journal: its form, beside the prop itself."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLineEdit, QWidget

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.players.names import secret_names_in, without_secrets
from frontier_desk.exchange.files import write_file
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.layout.actions import Do
from frontier_desk.tabletop.layout.blocks import Block, Notes, PropBlock, Section
from frontier_desk.tabletop.messages import say, tr
from frontier_desk.tabletop.props.prop import Prop
from frontier_desk.ui.dialogs.dialog import with_progress
from frontier_desk.ui.editors.blocks import Stack
from frontier_desk.ui.editors.cells import EditorContext
from frontier_desk.ui.files.exporting import paper_size
from frontier_desk.ui.files.saving import ask_where
from frontier_desk.ui.journal.backlinks import backlink_sections
from frontier_desk.ui.journal.open_page import OpenPage
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.performing import perform
from frontier_desk.ui.props.blanks import Blanks
from frontier_desk.ui.props.forms import FORMS
from frontier_desk.ui.props.opening import FIRST_BLANK
from frontier_desk.ui.props.preview import PropPreview
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import button, column, row, scrolling
from frontier_desk.ui.widgets.drawing.prop_pictures import PropPicture
from frontier_desk.ui.widgets.job_runner import JobRunner
from frontier_desk.ui.widgets.tab_order import in_reading_order
from frontier_desk.ui.widgets.words import words

_WIDEST_FORM = 520
_NARROW = 520
_BUILT_AT_ONCE = 4


class PropEditor(QWidget):
    """It is made once, and serves every prop."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._opened: OpenPage
        context = EditorContext(partial(perform, session, ""), session.debouncer, face="plain")
        self._form = Stack(context, spacing=7)
        self._page_id = ""
        self._built = 0
        """How many of the form's blocks have their controls."""
        self._builder = JobRunner(self)
        self.preview = PropPreview()
        self._left_out = words("")
        fields = QWidget()
        column(self._form, None, on=fields).setContentsMargins(0, 0, LOOK.px(4), 0)
        scroller = scrolling(fields, tr("What is on the handout"))
        scroller.setMaximumWidth(LOOK.px(_WIDEST_FORM))
        save = button(tr("Save as a picture…"), self._save_picture, "link", icon="image")
        beside = column(self._left_out, self.preview, row(None, save, None), None, spacing=4)
        beside.setStretch(1, 100)
        self._both = row(scroller, beside, on=self, spacing=14)
        self._both.setStretch(0, 1)
        self._both.setStretch(1, 1)
        session.anchor_asked.connect(self.go_to_spot)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a narrow page the prop goes below the form."""
        is_narrow = self.width() < LOOK.px(_NARROW)
        directions = QBoxLayout.Direction
        self._both.setDirection(directions.TopToBottom if is_narrow else directions.LeftToRight)

    def go_to_spot(self, anchor: str) -> None:
        """Puts the caret in the form, if the anchor is `FIRST_BLANK`."""
        if anchor == FIRST_BLANK:
            lines = [each for each in in_reading_order(self._form) if isinstance(each, QLineEdit)]
            next((line for line in lines if not line.text()), lines[0]).setFocus()

    def show_prop(self, opened: OpenPage, prop: Prop) -> None:
        """Called after every change."""
        form = FORMS[type(prop)](Blanks(opened, prop))
        blocks = [*form, _notes(opened), *backlink_sections(opened)]
        if opened.page.id != self._page_id:
            self._page_id = opened.page.id
            self._built = _BUILT_AT_ONCE
        self._form.display(blocks[: self._built])
        self._builder.start(self._building(blocks))
        self.preview.show_prop(_as_handed_over(opened, prop), paper_size(self._session))
        self._tell_of_secret(secret_names_in(prop, opened.links))
        self._opened = opened

    def _tell_of_secret(self, names: list[str]) -> None:
        text = tr("Whatever has a secret name in it is left out: {names}.", names=", ".join(names))
        self._left_out.set_words(text, tone="warning")
        self._left_out.setVisible(bool(names))

    def _building(self, blocks: list[Block]) -> Job[None]:
        """What is out of sight comes a block at a time, as a newspaper has hundreds of controls."""
        while self._built < len(blocks):
            self._built += 1
            self._form.display(blocks[: self._built])
            yield None

    def _save_picture(self) -> None:
        session = self._session
        session.debouncer.flush()
        prop = journal.page(session.desk, self._opened.page.id).prop
        assert prop
        block = _as_handed_over(self._opened, prop)
        save = partial(self._make_picture, block)
        ask_where(self, session.preferences, block.prop.title(), ".png", save)

    def _make_picture(self, block: PropBlock, path: Path) -> None:
        picture = PropPicture(block, paper_size(self._session))
        with_progress(self, tr("Save"), picture.making_png(), partial(self._write, path))

    def _write(self, path: Path, png: bytes) -> None:
        with self._session.trying():
            write_file(path, png)
            self._session.say(say("Saved {name}.", name=path.name), "done")


def _as_handed_over(opened: OpenPage, prop: Prop) -> PropBlock:
    return PropBlock(without_secrets(prop, opened.links), opened.session.desk.attachment)


def _notes(opened: OpenPage) -> Block:
    id = opened.page.id
    name = say("Write in the journal")
    change = partial(journal.change_page, opened.session.desk, id, name, f"text {id}")

    def enter(text: str) -> Do:
        return Do(partial(change, text=text))

    title = say("Your notes")
    notes = Notes(title, opened.links.for_editing(opened.page.text), enter, all_secret=True)
    return Section(title, [notes], aside=say("Players never see these"))
