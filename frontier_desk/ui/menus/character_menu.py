"""The Character menu, for the character on the page or the roster's selection."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from frontier_desk.tabletop.jobs import for_each
from frontier_desk.tabletop.messages import Refusal, say, tr
from frontier_desk.ui.campaign import bulk
from frontier_desk.ui.files.exporting import export_characters
from frontier_desk.ui.forecast.dialogs import duel
from frontier_desk.ui.menus.commands import Commands, Condition
from frontier_desk.ui.menus.edit_menu import EditMenu
from frontier_desk.ui.props.opening import open_poster
from frontier_desk.ui.session import Session
from frontier_desk.ui.sheet.faces import FaceDialog, choose_portrait
from frontier_desk.ui.sheet.history import open_history

_MOST_POSTERS = 20
ForChosen = Callable[[Session, QWidget, Sequence[str]], object]


def fill(menu: QMenu, commands: Commands, edit: EditMenu) -> None:
    """It also pops up over the rail and the roster."""

    def add(text: str, call: ForChosen, keys: str = "", icon: str = "") -> None:
        def run() -> None:
            call(commands.session, commands.parent, commands.window.chosen())

        commands.add(menu, text, run, keys, commands.any_chosen, icon=icon)

    def borrow(action: QAction, when: Condition = commands.any_chosen) -> None:
        """In the Edit menu it also works on a journal page or a fight, but not here."""
        # A key can belong to only one action, but a menu shows whatever follows a tab as one.
        key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        text = f"{action.text()}\t{key}".rstrip()
        commands.add(menu, text, action.trigger, when=when).setIcon(action.icon())

    on_sheet = commands.on_sheet
    remove_portrait = partial(_remove_portrait, commands.session)
    borrow(edit.rename, on_sheet)
    add(tr("Duplicate"), bulk.duplicate, "Ctrl+D", icon="copy")
    commands.add_dialog(menu, tr("Choose a portrait…"), _choose_portrait, when=on_sheet)
    commands.add_dialog(menu, tr("Choose an emblem…"), _choose_emblem, when=on_sheet)
    commands.add(menu, tr("Remove the portrait"), remove_portrait, when=on_sheet)
    add(tr("Wanted poster"), _open_posters)
    commands.add_dialog(menu, tr("History…"), _open_history, when=on_sheet, icon="history")
    commands.add_dialog(menu, tr("Forecast a duel…"), duel, when=on_sheet)
    menu.addSeparator()
    for action in edit.visibilities:
        borrow(action)
    menu.addSeparator()
    add(tr("Tag…"), bulk.tag, "Ctrl+Shift+G", icon="tag")
    add(tr("Set the faction…"), bulk.set_faction, icon="flag")
    add(tr("Award experience…"), bulk.award, icon="award")
    add(tr("Copy to another campaign…"), bulk.copy)
    add(tr("Move to another campaign…"), bulk.move)
    add(tr("Save as an archetype…"), bulk.save_as_archetype)
    menu.addSeparator()
    add(tr("Copy the stat block"), bulk.copy_stat_blocks, "Ctrl+Shift+C")
    add(tr("Print sheets…"), export_characters, icon="printer")
    add(tr("Print cards…"), partial(export_characters, layout="cards"))
    add(tr("Export a spreadsheet…"), partial(export_characters, suffix=".csv"))
    menu.addSeparator()
    borrow(edit.delete)


def _choose_portrait(session: Session, parent: QWidget) -> None:
    choose_portrait(session, session.route.id, parent)


def _choose_emblem(session: Session, parent: QWidget) -> None:
    FaceDialog(session, session.route.id, parent).present()


def _open_posters(session: Session, parent: QWidget, ids: Sequence[str]) -> None:
    if len(ids) > _MOST_POSTERS:
        message = say(
            "Choose {count} or fewer. For more, use Print sheets with the layout Wanted poster.",
            count=_MOST_POSTERS,
        )
        raise Refusal(message)
    session.run(say("Wanted poster"), for_each(ids, partial(open_poster, session)))


def _open_history(session: Session, parent: QWidget) -> None:
    open_history(session, session.route.id, parent)


def _remove_portrait(session: Session) -> None:
    name = say("Remove the portrait")
    session.desk.edit(session.route.id, name, lambda scene: scene.changed(portrait=""))
