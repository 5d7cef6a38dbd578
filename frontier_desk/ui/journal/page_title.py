"""A page's title, which is typed in place unless a crowd would have to follow every pause."""

from PySide6.QtGui import QKeyEvent, QMouseEvent

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.places.names import count_of_people
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.fields import Values, words
from frontier_desk.tabletop.messages import Refusal, say, tr
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.titles import TitleEditor

_CROWD = 100


class PageTitle(TitleEditor):
    """A place or a faction with a crowd in it is renamed in a dialog, behind a progress bar."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.debouncer, tr("Title"))
        self._session = session
        self._page = JournalPage()

    def show_page(self, page: JournalPage) -> None:
        """A title that is being typed stays open to typing."""
        session = self._session
        is_being_typed = page.id == self._page.id and self.hasFocus() and not self.isReadOnly()
        self._page = page
        self.show_text(page.title)
        if not is_being_typed:
            self.setReadOnly(count_of_people(session.desk, session.campaign_id, page) > _CROWD)

    def start_naming(self) -> None:
        if self.isReadOnly():
            self._ask()
        else:
            super().start_naming()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.isReadOnly():
            self._ask()
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.isReadOnly() and event.text() and event.text().isprintable():
            self._ask()
        else:
            super().keyPressEvent(event)

    def _ask(self) -> None:
        session = self._session
        page = self._page

        def rename(answers: Values) -> None:
            title = answers.text("title").strip()
            if not title:
                raise Refusal(say("Give it a name."))
            if title != page.title:
                session.run(say("Rename"), journal.renaming(session.desk, page.id, title))

        fields = [words("title", say("Title"), page.title)]
        ask(self.window(), say("Rename"), fields, rename, verb=tr("Rename"))
