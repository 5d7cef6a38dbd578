"""The Help menu."""

from functools import partial

from PySide6.QtWidgets import QMenu

from frontier_desk.tabletop.messages import tr
from frontier_desk.ui import manual
from frontier_desk.ui.menus.commands import Commands


def fill(menu: QMenu, commands: Commands) -> None:
    """The manual, and what this program is."""
    about = partial(manual.about, commands.parent, commands.session.desk.path)
    commands.add(
        menu, tr("Manual"), partial(manual.open_manual, commands.parent), "F1", icon="book-open"
    )
    commands.add(menu, tr("About Frontier Desk"), about)
