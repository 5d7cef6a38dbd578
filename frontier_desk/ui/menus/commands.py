"""Puts commands in menus, and enables each only while it makes sense."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from frontier_desk.ui.icons import menu_icon
from frontier_desk.ui.keys import shortcuts
from frontier_desk.ui.roller.roller import Roller
from frontier_desk.ui.session import Session

if TYPE_CHECKING:
    from frontier_desk.ui.tonight.panel import TonightPanel

Keys = str | QKeySequence.StandardKey
Condition = Callable[[], bool]


class MainWindow(Protocol):
    """What the menus ask of the window that they are in."""

    session: Session

    def window(self) -> QWidget: ...
    def menuBar(self) -> QMenuBar: ...
    def page(self, name: str) -> Any: ...
    def chosen(self) -> list[str]: ...
    def with_roller(self) -> Roller: ...
    def with_tonight(self) -> "TonightPanel": ...
    def take_a_note(self) -> None: ...
    def search(self) -> None: ...
    def next_pane(self) -> None: ...
    def fold_side(self) -> None: ...
    def toggle_table_view(self) -> None: ...


class Commands:
    """The commands of one window, and the conditions that several of them share."""

    def __init__(self, window: MainWindow) -> None:
        self.window = window
        self.session = window.session
        self.parent = window.window()
        self._conditions: list[tuple[QAction, Condition]] = []

    def add(
        self,
        menu: QMenu,
        text: str,
        call: Callable[[], object],
        keys: Keys = "",
        when: Condition | None = None,
        *,
        icon: str = "",
    ) -> QAction:
        """A refusal of the command is told to the user."""
        action = menu.addAction(text)
        if icon:
            action.setIcon(menu_icon(icon))
        action.setShortcuts(shortcuts(keys))
        action.triggered.connect(lambda: self.session.attempt(call))
        if when:
            self._conditions.append((action, when))
        return action

    def add_dialog(
        self,
        menu: QMenu,
        text: str,
        call: Callable[[Session, QWidget], object],
        keys: Keys = "",
        when: Condition | None = None,
        *,
        icon: str = "",
    ) -> QAction:
        """A command that is given the session, and the window to open a dialog over."""
        return self.add(menu, text, lambda: call(self.session, self.parent), keys, when, icon=icon)

    def add_choice(self, menu: QMenu, text: str, call: Callable[[], object], chosen: bool) -> None:
        """One of several, with a tick if it is the chosen one."""
        action = self.add(menu, text, call)
        action.setCheckable(True)
        action.setChecked(chosen)

    def refresh(self) -> None:
        """Asks each condition once."""
        conditions = {when for _, when in self._conditions}
        met = {when: when() for when in conditions}
        for action, when in self._conditions:
            action.setEnabled(met[when])

    def in_campaign(self) -> bool:
        """Whether a campaign is open."""
        return bool(self.session.campaign_id)

    def any_chosen(self) -> bool:
        """Whether a character is on the page, or selected in the roster."""
        return bool(self.window.chosen())

    def on_sheet(self) -> bool:
        """Whether a character who can be read is on the page."""
        return self.session.route.page == "characters" and bool(self.session.subject)

    def on_a_document(self) -> bool:
        """Whether a character, a fight or a journal page is open."""
        return self.session.route.page in ("characters", "fights", "pages")


def filled_on_demand(menu: QMenu, fill: Callable[[QMenu], None]) -> QMenu:
    """The menu, which from now on is filled afresh each time that it opens."""

    def refill() -> None:
        menu.clear()
        fill(menu)

    menu.aboutToShow.connect(refill)
    return menu
