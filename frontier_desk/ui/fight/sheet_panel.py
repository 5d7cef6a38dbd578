"""A fighter's sheet, beside the board."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.layout.actions import Action
from frontier_desk.tabletop.layout.prices import price_of
from frontier_desk.tabletop.messages import Text, render, tr
from frontier_desk.ui.editors.blocks import Stack
from frontier_desk.ui.editors.cells import EditorContext
from frontier_desk.ui.performing import perform
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.widgets.basics import button, column, row, scrolling
from frontier_desk.ui.widgets.words import Words


class SheetPanel(QFrame):
    """It is edited like any sheet. `shown_id` is empty while the panel is closed."""

    closed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setObjectName("paper")
        self.shown_id = ""
        self._session = session
        self._name = Words("display", 19)
        self._sheet = Stack(EditorContext(self._perform, session.debouncer, price=self._price))
        content = QWidget()
        column(self._sheet, None, on=content).setContentsMargins(0, 0, 6, 0)
        back = button(tr("Back to the board"), self.closed.emit, icon="arrow-left")
        whole_page = button(tr("Open its page"), self._open_page, "link")
        head = row(back, None, whole_page)
        column(head, self._name, scrolling(content, tr("Sheet")), on=self, margin=12)
        self.hide()

    def _perform(self, action: Action, control: QWidget) -> None:
        perform(self._session, self.shown_id, action, control)

    def _price(self, action: Action) -> Text:
        return price_of(self._session.scene(self.shown_id), action)

    def _open_page(self) -> None:
        self._session.go(Route("characters", self.shown_id))

    def display(self, id: str) -> None:
        """An empty id closes it."""
        self.shown_id = id
        self.setVisible(bool(id))
        if id:
            scene = self._session.scene(id)
            self._name.set_words(render(scene.character.title), scene.character.concept)
            self._sheet.display(game_of(scene).screen(scene))
