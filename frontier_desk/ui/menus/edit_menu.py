"""The Edit menu."""

from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from frontier_desk.desk.campaign import trash
from frontier_desk.desk.campaign.visibility import CHANGES
from frontier_desk.tabletop.messages import render, tr
from frontier_desk.tabletop.visibility import Visibility
from frontier_desk.ui.campaign import choosing
from frontier_desk.ui.campaign.visibility import change_visibility
from frontier_desk.ui.icons import VISIBILITY_ICONS
from frontier_desk.ui.menus import clipboard
from frontier_desk.ui.menus.commands import Commands
from frontier_desk.ui.widgets.basics import caption

_LONGEST_CAPTION = 80


class EditMenu:
    """Other menus borrow its `rename`, `delete` and `visibilities`."""

    def __init__(self, menu: QMenu, commands: Commands) -> None:
        self._commands = commands
        self._session = commands.session
        session = commands.session
        here = commands.in_campaign
        key = QKeySequence.StandardKey
        self._undo = commands.add(menu, tr("Undo"), session.undo, key.Undo, icon="undo-2")
        self._redo = commands.add(menu, tr("Redo"), session.redo, key.Redo, icon="redo-2")
        menu.addSeparator()
        clipboard.fill(menu, commands)
        menu.addSeparator()
        commands.add_dialog(menu, tr("Jump to…"), choosing.jump, "Ctrl+K", here, icon="search")
        commands.add(menu, tr("Search the list"), commands.window.search, key.Find, here)
        commands.add(menu, tr("Go back"), session.go_back, key.Back, icon="arrow-left")
        menu.addSeparator()
        rename = session.naming_asked.emit
        self.rename = commands.add(
            menu, tr("Rename"), rename, "F2", commands.on_a_document, icon="pencil"
        )
        self.delete = commands.add(
            menu, tr("Move to the trash"), self._delete, when=self._can_delete, icon="trash-2"
        )
        menu.addSeparator()
        self.visibilities = []
        for visibility, name in CHANGES.items():
            change = partial(self._change_visibility, visibility)
            eye = VISIBILITY_ICONS[visibility]
            action = commands.add(menu, render(name), change, when=self._can_hide, icon=eye)
            self.visibilities.append(action)

    def refresh(self) -> None:
        """Names the steps that Undo and Redo would take."""
        undo = tr("Undo")
        if step := self._session.desk.next_undo:
            undo = tr("Undo: {name}", name=step.name)
        self._undo.setText(caption(undo[:_LONGEST_CAPTION]))
        redo = tr("Redo")
        if step := self._session.desk.next_redo:
            redo = tr("Redo: {name}", name=step.name)
        self._redo.setText(caption(redo[:_LONGEST_CAPTION]))

    def _can_hide(self) -> bool:
        return self._session.route.page == "pages" or self._commands.any_chosen()

    def _change_visibility(self, visibility: Visibility) -> None:
        ids = self._commands.window.chosen() or [self._session.route.id]
        change_visibility(self._session, ids, visibility)

    def _can_delete(self) -> bool:
        return self._commands.on_a_document() or self._commands.any_chosen()

    def _delete(self) -> None:
        desk = self._session.desk
        route = self._session.route
        if route.page == "fights":
            job = trash.throwing_away(desk, "fights", [route.id])
        elif route.page == "pages":
            job = trash.throwing_away(desk, "pages", [route.id])
        else:
            job = trash.throwing_away(desk, "characters", self._commands.window.chosen())
        self._session.run(tr("Move to the trash"), job)
