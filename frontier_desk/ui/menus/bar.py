"""Builds the menu bar, and the menus that the rail and the roster borrow."""

from functools import partial

from PySide6.QtWidgets import QMenu

from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.messages import tr
from frontier_desk.ui import manual
from frontier_desk.ui.menus import (
    campaign_menu,
    character_menu,
    file_menu,
    new_menus,
    players_menu,
    view_menu,
)
from frontier_desk.ui.menus.commands import Commands, MainWindow
from frontier_desk.ui.menus.edit_menu import EditMenu
from frontier_desk.ui.roller.log import open_log


class Menus:
    """`new` holds the rail's New menu for each of its tabs."""

    def __init__(self, window: MainWindow) -> None:
        commands = Commands(window)
        self._commands = commands
        self._bar = window.menuBar()
        file_menu.fill(self._bar.addMenu(tr("&File")), commands)
        self.edit = EditMenu(self._bar.addMenu(tr("&Edit")), commands)
        self.character = self._bar.addMenu(tr("&Character"))
        character_menu.fill(self.character, commands, self.edit)
        self.campaign = self._bar.addMenu(tr("C&ampaign"))
        campaign_menu.fill(self.campaign, commands)
        _fill_dice(self._bar.addMenu(tr("&Dice")), commands)
        players_menu.fill(self._bar.addMenu(tr("&Players")), commands)
        view_menu.fill(self._bar.addMenu(tr("&View")), commands)
        _fill_help(self._bar.addMenu(tr("&Help")), commands)
        self.new = new_menus.by_tab(commands)

    def refresh(self) -> None:
        """Enables what makes sense now."""
        self._commands.refresh()
        self.edit.refresh()

    def set_available(self, available: bool) -> None:
        """Menus that are taken away take their shortcuts along, in a system's own bar too."""
        self._bar.setVisible(available)
        for menu in self._bar.actions():
            menu.setVisible(available)


def _fill_dice(menu: QMenu, commands: Commands) -> None:
    session = commands.session
    here = commands.in_campaign

    def roll() -> None:
        commands.window.with_roller().roll()

    def enter_dice() -> None:
        commands.window.with_roller().enter_my_dice()

    def set_up_any_dice() -> None:
        session.roll_asked.emit(session.subject, Roll("expression"))

    commands.add(menu, tr("Roll"), roll, "Ctrl+R", here, icon="dices")
    commands.add(menu, tr("Enter my dice"), enter_dice, "Ctrl+Shift+R", here)
    commands.add(menu, tr("Any dice"), set_up_any_dice, when=here)
    commands.add_dialog(menu, tr("The whole log…"), open_log, when=here)


def _fill_help(menu: QMenu, commands: Commands) -> None:
    about = partial(manual.about, commands.parent, commands.session.desk.path)
    commands.add(
        menu, tr("Manual"), partial(manual.open_manual, commands.parent), "F1", icon="book-open"
    )
    commands.add(menu, tr("About Frontier Desk"), about)
