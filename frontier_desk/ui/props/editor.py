"""A prop's page in the journal: its form, beside the prop itself."""

from functools import partial

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.players.notes import without_secret_passages
from frontier_desk.tabletop.layout.actions import Do
from frontier_desk.tabletop.layout.blocks import Block, Notes, PropBlock, Section
from frontier_desk.tabletop.messages import say, tr
from frontier_desk.tabletop.props.prop import Prop
from frontier_desk.ui.editors.blocks import Stack
from frontier_desk.ui.editors.cells import EditorContext
from frontier_desk.ui.journal.backlinks import backlink_sections
from frontier_desk.ui.journal.open_page import OpenPage
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.performing import perform
from frontier_desk.ui.props.blanks import Blanks
from frontier_desk.ui.props.forms import FORMS
from frontier_desk.ui.props.preview import PropPreview
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import column, row, scrolling

_WIDEST_FORM = 520


class PropEditor(QWidget):
    """It is made once, and serves every prop."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        context = EditorContext(partial(perform, session, ""), session.debouncer, face="plain")
        self._form = Stack(context, spacing=7)
        self.preview = PropPreview()
        fields = QWidget()
        column(self._form, None, on=fields)
        scroller = scrolling(fields, tr("What is on the handout"))
        scroller.setMaximumWidth(LOOK.px(_WIDEST_FORM))
        layout = row(scroller, self.preview, on=self, spacing=14)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)

    def show_prop(self, opened: OpenPage, prop: Prop) -> None:
        """Called after every change."""
        form = FORMS[type(prop)](Blanks(opened, prop))
        self._form.display([*form, _notes(opened), *backlink_sections(opened)])
        block = PropBlock(without_secret_passages(prop), self._session.desk.attachment)
        self.preview.show_prop(block, self._session.preferences.paper or "letter")


def _notes(opened: OpenPage) -> Block:
    id = opened.page.id
    name = say("Write in the journal")
    change = partial(journal.change_page, opened.session.desk, id, name, f"text {id}")

    def enter(text: str) -> Do:
        return Do(partial(change, text=text))

    title = say("Your notes")
    notes = Notes(title, opened.links.for_editing(opened.page.text), enter, all_secret=True)
    return Section(title, [notes], aside=say("Players never see these"))
