"""The Dice menu."""

from PySide6.QtWidgets import QMenu

from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.menus.commands import Commands
from frontier_desk.ui.roller.log import open_log


def fill(menu: QMenu, commands: Commands) -> None:
    """The roller's commands. Each unfolds it if need be."""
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
