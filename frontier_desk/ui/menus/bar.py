"""The menu bar, and the menus that the rail and the roster borrow."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu

from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.menus.commands import Commands, MainWindow, filled_on_demand

if TYPE_CHECKING:
    from frontier_desk.ui.menus.edit_menu import EditMenu


class Menus:
    """The commands lead to most of the program, so the menus stay empty until one is wanted.

    `new` holds the rail's New menu for each tab that has one.
    """

    def __init__(self, window: MainWindow) -> None:
        self._commands = Commands(window)
        self._bar = window.menuBar()
        self._edit_commands: EditMenu | None = None
        self._file = self._add(tr("&File"))
        self._edit = self._add(tr("&Edit"))
        self.character = self._add(tr("&Character"))
        self.campaign = self._add(tr("C&ampaign"))
        self._dice = self._add(tr("&Dice"))
        self._players = self._add(tr("&Players"))
        self._view = self._add(tr("&View"))
        self._help = self._add(tr("&Help"))
        self.new: dict[str, QMenu] = {}
        for tab in ("cast", "journal", "rules"):
            menu = QMenu(window.window())
            self.new[tab] = filled_on_demand(menu, partial(self._fill_new, tab))

    def _add(self, title: str) -> QMenu:
        menu = self._bar.addMenu(title)
        menu.aboutToShow.connect(self.fill)
        return menu

    def fill(self) -> None:
        """Puts in every command with its shortcut, unless that is done."""
        if self._edit_commands:
            return
        from frontier_desk.ui.menus import (
            campaign_menu,
            character_menu,
            dice_menu,
            edit_menu,
            file_menu,
            help_menu,
            players_menu,
            view_menu,
        )

        commands = self._commands
        self._edit_commands = edit_menu.EditMenu(self._edit, commands)
        file_menu.fill(self._file, commands)
        character_menu.fill(self.character, commands, self._edit_commands)
        campaign_menu.fill(self.campaign, commands)
        dice_menu.fill(self._dice, commands)
        players_menu.fill(self._players, commands)
        view_menu.fill(self._view, commands)
        help_menu.fill(self._help, commands)
        self.refresh()

    def _fill_new(self, tab: str, menu: QMenu) -> None:
        from frontier_desk.ui.menus import new_menus

        new_menus.fill(menu, self._commands, tab)

    @property
    def edit(self) -> "EditMenu":
        """The commands of the Edit menu, for other menus to borrow."""
        self.fill()
        assert self._edit_commands
        return self._edit_commands

    def refresh(self) -> None:
        """Enables what makes sense now."""
        if self._edit_commands:
            self._commands.refresh()
            self._edit_commands.refresh()

    def set_available(self, available: bool) -> None:
        """Menus that are taken away take their shortcuts along, in a system's own bar too."""
        self._bar.setVisible(available)
        for menu in self._bar.actions():
            menu.setVisible(available)
