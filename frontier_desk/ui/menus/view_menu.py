"""The View menu."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu

from frontier_desk.tabletop.languages import LANGUAGES
from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.keys import TABLE_VIEW_KEY
from frontier_desk.ui.menus.commands import Commands, filled_on_demand

_TEXT_SIZES = (90, 100, 115, 130, 150)


def fill(menu: QMenu, commands: Commands) -> None:
    """The panes of the window, and the preferences that change its look."""
    window = commands.window
    commands.add(menu, tr("Table view"), window.toggle_table_view, TABLE_VIEW_KEY)
    commands.add(menu, tr("Fold the roller away, or bring it back"), window.fold_side, "F8")
    commands.add(menu, tr("Next pane"), window.next_pane, "F6")
    menu.addSeparator()
    themes = {"system": tr("As the system"), "light": tr("Light ‹theme›"), "dark": tr("Dark")}
    sizes = {size: f"{size}%" for size in _TEXT_SIZES}
    languages = {"": tr("As the system"), **LANGUAGES}
    _offer_choices(menu.addMenu(tr("Theme")), commands, "theme", themes)
    _offer_choices(menu.addMenu(tr("Text size")), commands, "text_size", sizes)
    _offer_choices(menu.addMenu(tr("Language")), commands, "language", languages)


def _offer_choices(
    submenu: QMenu, commands: Commands, preference: str, choices: Mapping[Any, str]
) -> None:
    session = commands.session

    def choose(value: object) -> None:
        setattr(session.preferences, preference, value)
        session.look_changed.emit()

    def list_choices(menu: QMenu) -> None:
        present = getattr(session.preferences, preference)
        for value, text in choices.items():
            commands.add_choice(menu, text, partial(choose, value), value == present)

    filled_on_demand(submenu, list_choices)
