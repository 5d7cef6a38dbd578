"""Taking in files that were chosen, dropped or pasted."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from frontier_desk.desk.campaign import campaigns, cast, journal
from frontier_desk.desk.importing import characters, own_files
from frontier_desk.desk.importing.own_files import IncomingFile
from frontier_desk.desk.importing.spreadsheet_rows import Spreadsheet, sheets_in
from frontier_desk.exchange import desk_file_reader, markdown, portraits, spreadsheets
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.layout.blocks import Block, Remark, Section
from frontier_desk.tabletop.messages import Refusal, say, tr
from frontier_desk.tabletop.rules.rulebook import Rules
from frontier_desk.ui.dialogs.dialog import Dialog, tell
from frontier_desk.ui.editors.forms import panel
from frontier_desk.ui.files.desk_files import add_campaign, open_desk_file
from frontier_desk.ui.files.spreadsheet_preview import SpreadsheetPreview
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.sheet.history import differences_grid
from frontier_desk.ui.widgets.basics import button, scrolling

_MOST_COMPARED = 30


def choose_files(session: Session, parent: QWidget) -> None:
    patterns = " ".join(
        f"*{suffix}"
        for suffix in (*desk_file_reader.SUFFIXES, *spreadsheets.SUFFIXES, *markdown.SUFFIXES)
    )
    names, _ = QFileDialog.getOpenFileNames(
        parent, tr("Import"), "", f"{tr('Files that can be imported')} ({patterns})"
    )
    take_files(session, parent, list(map(Path, names)))


def take_files(session: Session, parent: QWidget, paths: Sequence[Path]) -> None:
    waiting: list[Callable[[], object]] = []
    waiting += [partial(_take, session, parent, path, waiting.append) for path in paths]
    _in_turn(session, waiting)


def _in_turn(session: Session, waiting: list[Callable[[], object]]) -> None:
    """A file that asks something holds back the rest."""
    while waiting and QApplication.activeModalWidget() is None:
        session.attempt(waiting.pop(0))
    if waiting:
        QTimer.singleShot(100, session, partial(_in_turn, session, waiting))


def _check_gm_is_alone(session: Session) -> None:
    if session.table_view:
        raise Refusal(say("Leave Table view to import, since a file may hold secrets."))


def paste_cells(session: Session, parent: QWidget) -> None:
    _check_gm_is_alone(session)
    name = tr("The clipboard")
    SpreadsheetPreview(
        session,
        parent,
        Spreadsheet(name, spreadsheets.text_cells(name, QApplication.clipboard().text())),
    ).present()


def _preview(session: Session, parent: QWidget, sheet: Spreadsheet) -> None:
    SpreadsheetPreview(session, parent, sheet).present()


def _take(
    session: Session, parent: QWidget, path: Path, later: Callable[[Callable[[], object]], None]
) -> None:
    _check_gm_is_alone(session)
    suffix = path.suffix.lower()
    if desk_file_reader.is_desk_file(path):
        open_desk_file(session, parent, path, partial(_arrive, session, parent))
    elif suffix in spreadsheets.SUFFIXES:
        for sheet in sheets_in(path):
            later(partial(_preview, session, parent, sheet))
    elif suffix in markdown.SUFFIXES:
        if not session.campaign_id:
            raise Refusal(
                say("Open a campaign first; a Markdown file becomes a page of its journal.")
            )
        page = markdown.read_page(path)
        journal.add_page(session.desk, session.campaign_id, page)
        session.go(Route("pages", page.id))
    elif suffix in portraits.SUFFIXES and session.route.page == "characters":
        cast.set_portrait(session.desk, session.route.id, path)
    else:
        raise own_files.unknown_kind(path.name)


def _arrive(session: Session, parent: QWidget, incoming: IncomingFile) -> None:
    desk, theirs = session.desk, incoming.desk_file.campaign
    fits_here = bool(session.campaign_id) and session.campaign.game == theirs.game
    if incoming.desk_file.contents == "campaign":
        add_campaign(session, parent, incoming)
    elif incoming.desk_file.contents == "rules":
        _offer_rules(session, parent, incoming, fits_here)
    else:
        home = session.campaign if fits_here else own_files.home_for(desk, incoming)
        if known := characters.already_here(desk, incoming):
            _offer_update(session, parent, incoming, home, known)
            return
        differences = own_files.rule_differences(desk, incoming, home)
        _add(session, incoming, home, ())
        if differences:
            tell(
                parent,
                tr("Built under other rules"),
                [Remark(each, "plain") for each in differences],
            )


def _add(session: Session, incoming: IncomingFile, home: Campaign, update: Sequence[str]) -> None:
    with session.desk.step(own_files.import_name(incoming)) as step:
        ids = characters.add_characters(session.desk, step, incoming, home, update)
    if ids:
        session.go(Route("characters", ids[0]))


def _offer_update(
    session: Session, parent: QWidget, incoming: IncomingFile, home: Campaign, known: list[str]
) -> None:
    desk = session.desk
    blocks: list[Block] = [
        Remark(say("Updating merges the ledgers and keeps your secrets, tags and links."))
    ]
    for id in known[:_MOST_COMPARED]:
        mine = desk.scene(id)
        grid = differences_grid(
            mine, characters.updated(desk, incoming.scenes[id]), tr("Here"), tr("After updating")
        )
        blocks.append(Section(mine.character.title, [grid]))
    if differences := own_files.rule_differences(
        desk, incoming, desk.campaign(desk.home_of(known[0]))
    ):
        blocks.append(
            Section(say("Built under other rules"), [Remark(each, "plain") for each in differences])
        )
    dialog, stack = Dialog(parent, tr("Already in the library"), 640, 520), panel()

    def choose(update: Sequence[str]) -> None:
        _add(session, incoming, home, update)
        dialog.accept()

    stack.display(blocks)
    dialog.body.addWidget(scrolling(stack, tr("Differences")))
    dialog.add_buttons(tr("Update"), partial(choose, known))
    dialog.buttons.insertWidget(
        2, button(tr("Keep both"), lambda: dialog.attempt(partial(choose, ())))
    )
    dialog.present()


def _offer_rules(
    session: Session, parent: QWidget, incoming: IncomingFile, fits_here: bool
) -> None:
    theirs = incoming.desk_file.campaign

    def as_new_campaign() -> None:
        new = campaigns.blank_campaign(session.desk, theirs.game, theirs.name).but(
            amendments=theirs.amendments
        )
        campaigns.create(session.desk, new)
        session.open_campaign(new.id)

    if not fits_here:
        as_new_campaign()
        return

    def use_here() -> None:
        dialog.accept()
        session.go(Route("rules"))
        session.rules_proposed.emit(Rules(session.scene("").rules.book, theirs.amendments))

    def start_anew() -> None:
        as_new_campaign()
        dialog.accept()

    dialog, stack = Dialog(parent, tr("{name} house rules", name=theirs.name), 520), panel()
    stack.display(
        [
            Remark(
                say(
                    "Used here, they replace this campaign’s own changes. You see whom that "
                    "affects first."
                ),
                "plain",
            )
        ]
    )
    dialog.body.addWidget(stack)
    dialog.add_buttons(tr("Start a campaign with them"), start_anew)
    dialog.buttons.insertWidget(2, button(tr("Use them here"), use_here))
    dialog.present()
