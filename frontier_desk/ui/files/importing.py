"""Taking in files that were chosen, dropped or pasted."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import assert_never

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from frontier_desk.desk.campaign import campaigns, cast, journal
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.importing import characters, matching, own_files, pages, readers, updates
from frontier_desk.desk.importing.outsiders import Outsider
from frontier_desk.desk.importing.own_files import IncomingFile
from frontier_desk.desk.importing.readers import Arrival, Importable, LooseFiles, OwnFile, Picture
from frontier_desk.desk.importing.rule_differences import rule_differences
from frontier_desk.desk.importing.updates import Update
from frontier_desk.desk.importing.vault.lone_note import LoneNote
from frontier_desk.desk.importing.vault.reading import NoteFolder
from frontier_desk.desk.step import Step
from frontier_desk.exchange.sources import Source
from frontier_desk.exchange.spreadsheets import Spreadsheet
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.jobs import Job, in_thread
from frontier_desk.tabletop.layout.blocks import Remark
from frontier_desk.tabletop.messages import Refusal, Text, joined, say, tr
from frontier_desk.tabletop.rules.rulebook import Rules
from frontier_desk.ui.dialogs.dialog import Dialog, tell
from frontier_desk.ui.editors.forms import panel
from frontier_desk.ui.files.desk_files import add_campaign, open_desk_file
from frontier_desk.ui.files.note_folders import NoteFolderDialog
from frontier_desk.ui.files.outsider_preview import OutsiderPreview
from frontier_desk.ui.files.spreadsheet_preview import SpreadsheetPreview
from frontier_desk.ui.files.updating import UpdateDialog
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.widgets.basics import button
from frontier_desk.ui.widgets.words import words

_MOST_REFUSALS_TOLD = 20
_BYTES_READ_AT_ONCE = 50_000


def choose_files(session: Session, parent: QWidget) -> None:
    """Asks which files to import."""
    patterns = " ".join(f"*{suffix}" for suffix in readers.suffixes())
    importable = tr("Files that can be imported")
    everything = tr("All files")
    kinds = f"{importable} ({patterns});;{everything} (*)"
    names, _ = QFileDialog.getOpenFileNames(parent, tr("Import"), "", kinds)
    take_files(session, parent, list(map(Path, names)))


def choose_folder(session: Session, parent: QWidget) -> None:
    """Asks which folder to import."""
    if name := QFileDialog.getExistingDirectory(parent, tr("Import a folder")):
        take_files(session, parent, [Path(name)])


def take_files(session: Session, parent: QWidget, paths: Sequence[Path]) -> None:
    """Imports each in turn, as whatever kind of file or folder it is."""
    _Queue(session, parent, [Source.at(path) for path in paths]).work()


def paste(session: Session, parent: QWidget) -> None:
    """Imports the files that were copied, or else the clipboard's text. A page takes an image."""
    clipboard = QApplication.clipboard()
    if session.route.page == "pages" and not (image := clipboard.image()).isNull():
        session.pictures_dropped.emit([image])
        return
    copied = clipboard.mimeData()
    urls = copied.urls() if copied else []
    sources = [Source.at(Path(url.toLocalFile())) for url in urls if url.isLocalFile()]
    text = Source(tr("The clipboard"), pasted=clipboard.text())
    _Queue(session, parent, sources or [text]).work()


class _Queue:
    """What waits to be imported. Whatever is refused is told at the end, and stops nothing."""

    def __init__(self, session: Session, parent: QWidget, sources: Sequence[Source]) -> None:
        self._session = session
        self._parent = parent
        self._unread: list[Source | Arrival] = [*reversed(sources)]
        self._waiting: list[Importable] = []
        self._outsiders: dict[str, list[Outsider]] = {}
        """Those of one game share a preview, once every file has been read."""
        self._refusals: list[Text] = []

    def work(self) -> None:
        """A file that asks something holds back the rest, and all wait while players look."""
        session = self._session
        if self._unread and not self._is_held_up():
            session.run(say("Import"), self._reading(), lambda _: self.work())
            return
        while self._has_more() and not self._is_held_up():
            session.attempt(self._take_next)
        if self._has_more() or (self._refusals and self._is_held_up()):
            QTimer.singleShot(100, session, partial(_Queue.work, self))
        elif len(self._refusals) == 1:
            session.say(self._refusals[0], "trouble")
        elif self._refusals:
            remarks = [Remark(each, "plain") for each in self._refusals[:_MOST_REFUSALS_TOLD]]
            tell(self._parent, tr("Not imported"), remarks)

    def _reading(self) -> Job[None]:
        """Reads every source, in order. If this is cancelled, nothing is imported."""
        unread = self._unread
        while unread:
            match item := unread.pop():
                case Source():
                    try:
                        unread += reversed((yield from _read(self._session.desk, item)))
                    except Refusal as refusal:
                        self._refusals.append(refusal.message)
                case LooseFiles():
                    unread += reversed(item.sources)
                case _:
                    self._waiting.append(item)
                    yield from _loading_games(self._session.desk, item)
            yield len(self._waiting) / (len(self._waiting) + len(unread) + 1)

    def _has_more(self) -> bool:
        return bool(self._unread or self._waiting or self._outsiders)

    def _is_held_up(self) -> bool:
        return bool(QApplication.activeModalWidget() or self._session.preferences.table_view)

    def _take_next(self) -> None:
        try:
            if self._waiting:
                self._take(self._waiting.pop(0))
            else:
                arrivals = self._outsiders.pop(next(iter(self._outsiders)))
                OutsiderPreview(self._session, self._parent, arrivals).present()
        except Refusal as refusal:
            self._refusals.append(refusal.message)

    def _take(self, item: Importable) -> None:
        session = self._session
        parent = self._parent
        match item:
            case OwnFile():
                open_desk_file(session, parent, item.source, partial(_arrive, session, parent))
            case Outsider():
                self._outsiders.setdefault(item.map.game, []).append(item)
            case Spreadsheet():
                SpreadsheetPreview(session, parent, item).present()
            case LoneNote():
                _take_note(session, parent, item)
            case NoteFolder():
                the_rest = _Queue(session, parent, item.loose)
                NoteFolderDialog(session, parent, item, the_rest.work).present()
            case Picture() if session.route.page == "pages":
                session.pictures_dropped.emit([item.path])
            case Picture():
                if session.route.page != "characters":
                    raise readers.not_a_portrait(item)
                cast.set_portrait(session.desk, session.route.id, item.path)
            case _:
                assert_never(item)


def _read(desk: Desk, source: Source) -> Job[Sequence[Arrival]]:
    """The libraries that read a workbook or a PDF cannot be paused."""
    read = partial(readers.read, desk, source)
    path = source.path
    size = path.stat().st_size if path and path.is_file() else len(source.pasted)
    if source.suffix == ".pdf" or size > _BYTES_READ_AT_ONCE:
        return (yield from in_thread(read))
    return read()


def _loading_games(desk: Desk, item: Importable) -> Job[None]:
    """Those that its preview needs. A spreadsheet is tried against every game."""
    if isinstance(item, Spreadsheet):
        yield from desk.games.loading(*desk.games)
    elif isinstance(item, Outsider):
        yield from desk.games.loading(item.map.game)


def _arrive(session: Session, parent: QWidget, incoming: IncomingFile) -> None:
    theirs = incoming.desk_file.campaign
    fits_here = bool(session.campaign_id) and session.campaign.game == theirs.game
    if incoming.desk_file.contents == "campaign":
        add_campaign(session, parent, incoming)
    elif incoming.desk_file.contents == "rules":
        _offer_rules(session, parent, incoming, fits_here)
    else:
        _take_characters(session, parent, incoming)


def _take_characters(session: Session, parent: QWidget, incoming: IncomingFile) -> None:
    desk = session.desk
    trial = desk.step("")
    on_screen = session.route.id
    job = matching.finding_destination(desk, trial, incoming, session.campaign_id, on_screen)
    session.run(say("Import"), job, partial(_add_or_update, session, parent, incoming, trial))


def _add_or_update(
    session: Session,
    parent: QWidget,
    incoming: IncomingFile,
    trial: Step,
    destination: matching.Destination,
) -> None:
    desk = session.desk
    if not destination.matches:
        differences = rule_differences(desk, incoming, destination.campaign)
        _add(session, incoming)
        if differences:
            remarks = [Remark(each, "plain") for each in differences]
            tell(parent, tr("Built under other rules"), remarks)
        return

    def offer(update: Update) -> None:
        UpdateDialog(session, parent, update, partial(_add, session, incoming)).present()

    session.run(say("Import"), updates.planning(desk, trial, incoming, destination), offer)


def _add(session: Session, incoming: IncomingFile) -> None:
    desk = session.desk
    step = desk.step(own_files.import_name(incoming))
    home = matching.home_for_new(desk, step, incoming, session.campaign_id)

    def show(ids: dict[str, str]) -> None:
        if ids:
            session.go(Route("characters", next(iter(ids.values()))))

    job = desk.completing(step, characters.adding_all(desk, step, incoming, home))
    session.run(say("Import"), job, show)


def _take_note(session: Session, parent: QWidget, arrival: LoneNote) -> None:
    """A note with the title of a page may replace it."""
    if not session.campaign_id:
        raise Refusal(say("Open a campaign first; a Markdown file becomes a page of its journal."))
    desk = session.desk
    home = session.campaign
    match = pages.match_for(arrival.page, journal.pages(desk, home.id))

    def store(over: JournalPage | None) -> None:
        with desk.step(say("Import {name}", name=arrival.name)) as step:
            present = over and journal.page(desk, over.id)
            page = pages.put_note(desk, step, home, arrival, present)
        session.go(Route("pages", page.id))
        if arrival.warnings:
            session.say(joined(arrival.warnings), "trouble")

    if match is None:
        store(None)
        return
    dialog = Dialog(parent, tr("Update {name}", name=journal.title_of(match)))

    def choose(over: JournalPage | None) -> None:
        store(over)
        dialog.accept()

    text = tr(
        "{campaign} has a page with this title. Updating replaces its text with that of {file}.",
        campaign=home.name,
        file=arrival.name,
    )
    dialog.body.addWidget(words(text))
    dialog.add_buttons(tr("Keep both"), partial(choose, None))
    replacing = partial(dialog.attempt, partial(choose, match))
    dialog.buttons.insertWidget(2, button(tr("Update"), replacing))
    dialog.present()


def _offer_rules(
    session: Session, parent: QWidget, incoming: IncomingFile, fits_here: bool
) -> None:
    theirs = incoming.desk_file.campaign

    def as_new_campaign() -> None:
        new = campaigns.blank_campaign(session.desk, theirs.game, theirs.name)
        campaigns.create(session.desk, new.but(amendments=theirs.amendments))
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

    dialog = Dialog(parent, tr("{name} house rules", name=theirs.name), 520)
    stack = panel()
    warning = say(
        "Used here, they replace this campaign’s own changes. You see whom that affects first."
    )
    stack.display([Remark(warning, "plain")])
    dialog.body.addWidget(stack)
    dialog.add_buttons(tr("Start a campaign with them"), start_anew)
    dialog.buttons.insertWidget(2, button(tr("Use them here"), use_here))
    dialog.present()
