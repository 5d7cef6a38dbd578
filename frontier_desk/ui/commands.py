"""Puts commands in menus, and enables each only while it makes sense."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from frontier_desk.ui.session import Session

Keys = str | QKeySequence.StandardKey
Condition = Callable[[], bool]


class Commands:
    def __init__(self, session: Session, chosen: Callable[[], list[str]]) -> None:
        """`chosen` gives the characters that a command would be about."""
        self._session = session
        self._chosen = chosen
        self._conditions: list[tuple[QAction, Condition]] = []

    def add(
        self,
        menu: QMenu,
        text: str,
        call: Callable[[], object],
        keys: Keys = "",
        when: Condition | None = None,
    ) -> QAction:
        action = menu.addAction(text)
        action.setShortcuts(
            [QKeySequence(keys)] if isinstance(keys, str) else QKeySequence.keyBindings(keys)
        )
        action.triggered.connect(lambda: self._session.attempt(call))
        if when:
            self._conditions.append((action, when))
        return action

    def add_choice(self, menu: QMenu, text: str, call: Callable[[], object], chosen: bool) -> None:
        action = self.add(menu, text, call)
        action.setCheckable(True)
        action.setChecked(chosen)

    def refresh(self) -> None:
        met = {when: when() for when in {when for _, when in self._conditions}}
        for action, when in self._conditions:
            action.setEnabled(met[when])

    def in_campaign(self) -> bool:
        return bool(self._session.campaign_id)

    def any_chosen(self) -> bool:
        return bool(self._chosen())

    def on_sheet(self) -> bool:
        return self._session.route.page == "characters" and bool(self._session.subject)

    def on_a_document(self) -> bool:
        return self._session.route.page in ("characters", "fights", "pages")

    def deletable(self) -> bool:
        return self.on_a_document() or self.any_chosen()


def filled_on_demand(menu: QMenu, fill: Callable[[QMenu], None]) -> QMenu:
    def refill() -> None:
        menu.clear()
        fill(menu)

    menu.aboutToShow.connect(refill)
    return menu
