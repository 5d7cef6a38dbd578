"""The File menu."""

from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.tabletop.messages import tr
from frontier_desk.ui.campaign import campaigns
from frontier_desk.ui.campaign.trash_can import open_trash
from frontier_desk.ui.files import backups, importing
from frontier_desk.ui.files.exporting import (
    ExportDialog,
    export_characters,
    print_fighters,
    print_gm_screen,
)
from frontier_desk.ui.menus.commands import Commands
from frontier_desk.ui.session import WELCOME, Session


def fill(menu: QMenu, commands: Commands) -> None:
    """New things, importing, exporting and the library."""
    session = commands.session
    here = commands.in_campaign
    key = QKeySequence.StandardKey
    commands.add(
        menu, tr("New character"), partial(_new_character, session), key.New, icon="user-plus"
    )
    commands.add(menu, tr("New character in another game…"), partial(session.go, WELCOME))
    commands.add_dialog(menu, tr("New campaign…"), campaigns.new_campaign)
    menu.addSeparator()
    commands.add_dialog(menu, tr("Import…"), importing.choose_files, key.Open, icon="download")
    commands.add_dialog(menu, tr("Import a folder of notes…"), importing.choose_folder)
    commands.add_dialog(menu, tr("Import from the clipboard…"), importing.paste)
    commands.add(
        menu, tr("Export…"), partial(_export, commands, ".json"), "Ctrl+E", here, icon="upload"
    )
    commands.add(
        menu, tr("Print…"), partial(_export, commands, ".pdf"), key.Print, here, icon="printer"
    )
    commands.add_dialog(menu, tr("Print a blank sheet…"), _print_blank_sheet, when=here)
    commands.add_dialog(menu, tr("Print the GM’s screen…"), print_gm_screen, when=here)
    menu.addSeparator()
    commands.add_dialog(menu, tr("Trash…"), open_trash, icon="trash-2")
    commands.add_dialog(menu, tr("Backups…"), backups.open_backups, icon="archive")
    leave = commands.add(menu, tr("Quit"), commands.parent.close, "Ctrl+Q")
    leave.setMenuRole(QAction.MenuRole.QuitRole)


def _new_character(session: Session) -> None:
    if session.campaign_id:
        campaigns.new_character(session, session.campaign)
    else:
        session.go(WELCOME)


def _print_blank_sheet(session: Session, parent: QWidget) -> None:
    request = ExportRequest(session.campaign_id, layout="blank")
    ExportDialog(session, parent, request, ".pdf").present()


def _export(commands: Commands, suffix: str) -> None:
    """Whatever is on the page."""
    session = commands.session
    parent = commands.parent
    if session.route.page == "pages":
        request = ExportRequest(session.campaign_id, pages=[session.route.id])
        ExportDialog(session, parent, request, ".pdf" if suffix == ".pdf" else ".md").present()
    elif session.route.page == "rules":
        request = ExportRequest(session.campaign_id, layout="rules")
        ExportDialog(session, parent, request, suffix).present()
    elif session.route.page == "fights":
        print_fighters(session, parent, session.route.id, suffix)
    else:
        ids = commands.window.chosen() or [summary.id for summary in session.cast()]
        export_characters(session, parent, ids, suffix=suffix)
