"""The Campaign menu."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from frontier_desk.desk.campaign import trash
from frontier_desk.desk.campaign.campaigns import duplicating
from frontier_desk.desk.exporting import requests
from frontier_desk.exchange.desk_file import BACKUP_SUFFIX
from frontier_desk.tabletop.messages import render, tr
from frontier_desk.ui.campaign import campaigns
from frontier_desk.ui.campaign.instant import InstantNpcs
from frontier_desk.ui.fight.page import new_fight
from frontier_desk.ui.files.exporting import ExportDialog
from frontier_desk.ui.files.vault_export import export_notes
from frontier_desk.ui.journal.journal_page import new_page
from frontier_desk.ui.menus.commands import Commands, filled_on_demand
from frontier_desk.ui.party.time_dialog import ask_how_long
from frontier_desk.ui.session import WELCOME, Route, Session
from frontier_desk.ui.tonight.panel import NOTES_KEY
from frontier_desk.ui.tonight.press_dialog import RUMOURS, ask_for_rumours
from frontier_desk.ui.widgets.basics import caption


def fill(menu: QMenu, commands: Commands) -> None:
    """It also drops from the campaign's name in the rail."""
    session = commands.session
    add = partial(commands.add, menu, when=commands.in_campaign)
    add_dialog = partial(commands.add_dialog, menu, when=commands.in_campaign)
    filled_on_demand(menu.addMenu(tr("Open")), partial(_list_campaigns, commands))
    commands.add(menu, tr("First page"), partial(session.go, WELCOME), icon="house")
    commands.add_dialog(menu, tr("New campaign…"), campaigns.new_campaign)
    add_dialog(tr("Name and date…"), campaigns.edit_campaign)
    add_dialog(tr("Time passes…"), ask_how_long, "Ctrl+T", icon="hourglass")
    add(tr("Duplicate the campaign"), partial(_duplicate, session))
    menu.addSeparator()
    add(tr("The party"), partial(session.go, Route("party")), "Ctrl+Shift+L", icon="users")
    add(tr("Roster"), partial(session.go, Route("roster")), "Ctrl+L", icon="table")
    add_dialog(tr("Instant NPCs…"), _make_instant_npcs, "Ctrl+G", icon="sparkles")
    add(tr("New fight"), partial(new_fight, session), icon="swords")
    add(tr("New journal page"), partial(new_page, session, "note"), icon="file-text")
    add(tr("Rules"), partial(session.go, Route("rules")), icon="book-open")
    menu.addSeparator()
    add(tr("Calendar"), partial(session.go, Route("calendar")), icon="calendar")
    add(tr("Who knows whom"), partial(session.go, Route("relations")), icon="share-2")
    add(tr("Open threads"), partial(session.go, Route("threads")), icon="list-checks")
    add_dialog(render(RUMOURS), ask_for_rumours, icon="newspaper")
    add(tr("Take a note for tonight"), commands.window.take_a_note, NOTES_KEY, icon="flame")
    add(tr("Improvise someone"), partial(_improvise, commands), "Shift+F4", icon="user-plus")
    menu.addSeparator()
    add_dialog(tr("Print the campaign book…"), _print_book, icon="printer")
    add_dialog(tr("Export as a folder of notes…"), export_notes)
    add_dialog(tr("Back up the campaign, with secrets…"), _back_up)
    add(tr("Move the campaign to the trash"), partial(_throw_away, session), icon="trash-2")


def _list_campaigns(commands: Commands, menu: QMenu) -> None:
    session = commands.session
    for campaign in session.desk.campaigns():
        opening = partial(session.open_campaign, campaign.id)
        is_open = campaign.id == session.campaign_id
        commands.add_choice(menu, caption(campaign.name), opening, is_open)
    commands.add(menu, tr("A sample campaign…"), partial(session.go, WELCOME))


def _improvise(commands: Commands) -> None:
    commands.window.with_tonight().improvise()


def _duplicate(session: Session) -> None:
    job = duplicating(session.desk, session.campaign_id)
    session.run(tr("Duplicate the campaign"), job, session.open_campaign)


def _make_instant_npcs(session: Session, parent: QWidget) -> None:
    InstantNpcs(session, parent).present()


def _print_book(session: Session, parent: QWidget) -> None:
    request = requests.whole_campaign(session.desk, session.campaign_id)
    ExportDialog(session, parent, request, ".pdf").present()


def _back_up(session: Session, parent: QWidget) -> None:
    request = requests.whole_campaign(session.desk, session.campaign_id, with_secrets=True)
    ExportDialog(session, parent, request, BACKUP_SUFFIX).present()


def _throw_away(session: Session) -> None:
    trash.throw_away(session.desk, "campaigns", [session.campaign_id])
