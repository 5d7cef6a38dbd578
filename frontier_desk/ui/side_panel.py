"""The right-hand side of the window, which the roller and Tonight take in turns."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QPushButton

from frontier_desk.desk.desk import Notice
from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.roller.side import Side
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import button, column, row

if TYPE_CHECKING:
    from frontier_desk.ui.tonight.panel import TonightPanel


class SidePanel(QFrame):
    """Any roll brings the roller to the front."""

    notes_left = Signal()
    """Esc was pressed in tonight's notes."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setObjectName("side")
        self._session = session
        self.dice = Side(session)
        self.tonight: TonightPanel | None = None
        self._roller_tab = self._tab(tr("Roller"), "dices", shows_tonight=False)
        self._tonight_tab = self._tab(tr("Tonight"), "flame", shows_tonight=True)
        tabs = row(self._roller_tab, self._tonight_tab)
        tabs.setContentsMargins(*map(LOOK.px, (12, 10, 12, 8)))
        self._layout = column(tabs, self.dice, on=self, spacing=0)
        self._layout.setContentsMargins(1, 0, 0, 0)
        self.setFixedWidth(min(LOOK.px(316), 372))
        self.dice.roller.rolled.connect(self.show_roller)

    def _tab(self, name: str, icon: str, *, shows_tonight: bool) -> QPushButton:
        tab = button(name, self.show_tonight if shows_tonight else self.show_roller, icon=icon)
        tab.setCheckable(True)
        tab.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A typed result must still reach the board.
        return tab

    def show_roller(self) -> None:
        """Brings the roller to the front."""
        self._session.preferences.tonight = False
        self._arrange()

    def show_tonight(self) -> "TonightPanel":
        """Brings Tonight to the front, making it when it is first needed."""
        from frontier_desk.ui.tonight.panel import TonightPanel

        self._session.preferences.tonight = True
        if self.tonight is None:
            self.tonight = TonightPanel(self._session)
            self.tonight.notes_left.connect(self.notes_left)
            self._layout.addWidget(self.tonight)
        self._arrange()
        self.tonight.refresh(Notice())
        return self.tonight

    def _arrange(self) -> None:
        is_tonight = self._session.preferences.tonight
        self._roller_tab.setChecked(not is_tonight)
        self._tonight_tab.setChecked(is_tonight)
        self.dice.setVisible(not is_tonight)
        if self.tonight:
            self.tonight.setVisible(is_tonight)

    def refresh(self, notice: Notice) -> None:
        """The roller keeps up even from behind, since Space on a fight board goes through it."""
        self.dice.refresh(notice)
        if not self._session.preferences.tonight:
            self._arrange()
        elif self.tonight:
            self.tonight.refresh(notice)
        else:
            self.show_tonight()
