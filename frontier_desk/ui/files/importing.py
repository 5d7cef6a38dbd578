"""Taking in files that were chosen, dropped or pasted."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from frontier_desk.desk import arrivals, campaigns, cast, journal
from frontier_desk.desk.arrivals import Arrival
from frontier_desk.desk.spreadsheet_import import Spreadsheet, sheets_in
from frontier_desk.exchange import markdown, portraits, spreadsheets
from frontier_desk.exchange.parcel import read_parcel
from frontier_desk.tabletop.blocks import Block, Remark, Section
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal, say, tr
from frontier_desk.tabletop.rules import Rules
from frontier_desk.ui.files.sheet_preview import SheetPreview
from frontier_desk.ui.seat import Place, Seat
from frontier_desk.ui.sheet.history import differences_grid
from frontier_desk.ui.widgets.basics import button, scrolling
from frontier_desk.ui.widgets.dialogs import Dialog, tell, with_progress
from frontier_desk.ui.widgets.forms import panel

_PARCELS = (".json", ".pdf")
_QUICK = 50
_MOST_COMPARED = 30


def choose_files(seat: Seat, parent: QWidget) -> None:
    patterns = " ".join(
        f"*{suffix}" for suffix in (*_PARCELS, *spreadsheets.SUFFIXES, *markdown.SUFFIXES)
    )
    names, _ = QFileDialog.getOpenFileNames(
        parent, tr("Import"), "", f"{tr('Files that can be imported')} ({patterns})"
    )
    take_files(seat, parent, list(map(Path, names)))


def take_files(seat: Seat, parent: QWidget, paths: Sequence[Path]) -> None:
    waiting: list[Callable[[], object]] = []
    waiting += [partial(_take, seat, parent, path, waiting.append) for path in paths]
    _in_turn(seat, waiting)


def _in_turn(seat: Seat, waiting: list[Callable[[], object]]) -> None:
    """A file that asks something holds back the rest."""
    while waiting and QApplication.activeModalWidget() is None:
        seat.attempt(waiting.pop(0))
    if waiting:
        QTimer.singleShot(100, seat, partial(_in_turn, seat, waiting))


def _check_gm_is_alone(seat: Seat) -> None:
    if seat.table_view:
        raise Refusal(say("Leave Table view to import, since a file may hold secrets."))


def paste_cells(seat: Seat, parent: QWidget) -> None:
    _check_gm_is_alone(seat)
    name = tr("The clipboard")
    SheetPreview(
        seat,
        parent,
        Spreadsheet(name, spreadsheets.text_cells(name, QApplication.clipboard().text())),
    ).present()


def _preview(seat: Seat, parent: QWidget, sheet: Spreadsheet) -> None:
    SheetPreview(seat, parent, sheet).present()


def _take(
    seat: Seat, parent: QWidget, path: Path, later: Callable[[Callable[[], object]], None]
) -> None:
    _check_gm_is_alone(seat)
    suffix = path.suffix.lower()
    if suffix in _PARCELS:
        parcel = read_parcel(path)
        job = arrivals.unpacking(seat.desk, path.name, parcel)
        if len(parcel.characters) <= _QUICK:
            _arrive(seat, parent, finish(job))
        else:
            with_progress(
                parent,
                tr("Import"),
                job,
                lambda arrival: seat.attempt(partial(_arrive, seat, parent, arrival)),
            )
    elif suffix in spreadsheets.SUFFIXES:
        for sheet in sheets_in(path):
            later(partial(_preview, seat, parent, sheet))
    elif suffix in markdown.SUFFIXES:
        if not seat.campaign_id:
            raise Refusal(
                say("Open a campaign first; a Markdown file becomes a page of its journal.")
            )
        page = markdown.read_page(path)
        journal.add_page(seat.desk, seat.campaign_id, page)
        seat.go(Place("pages", page.id))
    elif suffix in portraits.SUFFIXES and seat.place.page == "characters":
        cast.set_portrait(seat.desk, seat.place.id, path)
    else:
        raise arrivals.unknown_kind(path.name)


def _arrive(seat: Seat, parent: QWidget, arrival: Arrival) -> None:
    desk, theirs = seat.desk, arrival.parcel.campaign
    fits_here = bool(seat.campaign_id) and seat.campaign.game == theirs.game
    if arrival.parcel.contents == "campaign":
        with desk.step(arrivals.import_name(arrival)) as step:
            campaign = arrivals.add_campaign(desk, step, arrival)
        seat.open_campaign(campaign.id)
    elif arrival.parcel.contents == "rules":
        _offer_rules(seat, parent, arrival, fits_here)
    else:
        home = seat.campaign if fits_here else arrivals.home_for(desk, arrival)
        if known := arrivals.already_here(desk, arrival):
            _offer_update(seat, parent, arrival, home, known)
            return
        differences = arrivals.rule_differences(desk, arrival, home)
        _add(seat, arrival, home, ())
        if differences:
            tell(
                parent,
                tr("Built under other rules"),
                [Remark(each, "plain") for each in differences],
            )


def _add(seat: Seat, arrival: Arrival, home: Campaign, update: Sequence[str]) -> None:
    with seat.desk.step(arrivals.import_name(arrival)) as step:
        ids = arrivals.add_characters(seat.desk, step, arrival, home, update)
    if ids:
        seat.go(Place("characters", ids[0]))


def _offer_update(
    seat: Seat, parent: QWidget, arrival: Arrival, home: Campaign, known: list[str]
) -> None:
    desk = seat.desk
    blocks: list[Block] = [
        Remark(say("Updating merges the ledgers and keeps your secrets, tags and links."))
    ]
    for id in known[:_MOST_COMPARED]:
        mine = desk.scene(id)
        grid = differences_grid(
            mine, arrivals.updated(desk, arrival.scenes[id]), tr("Here"), tr("After updating")
        )
        blocks.append(Section(mine.character.title, [grid]))
    if differences := arrivals.rule_differences(
        desk, arrival, desk.campaign(desk.home_of(known[0]))
    ):
        blocks.append(
            Section(say("Built under other rules"), [Remark(each, "plain") for each in differences])
        )
    dialog, stack = Dialog(parent, tr("Already in the library"), 640, 520), panel()

    def choose(update: Sequence[str]) -> None:
        _add(seat, arrival, home, update)
        dialog.accept()

    stack.display(blocks)
    dialog.body.addWidget(scrolling(stack, tr("Differences")))
    dialog.add_buttons(tr("Update"), partial(choose, known))
    dialog.buttons.insertWidget(
        2, button(tr("Keep both"), lambda: dialog.attempt(partial(choose, ())))
    )
    dialog.present()


def _offer_rules(seat: Seat, parent: QWidget, arrival: Arrival, fits_here: bool) -> None:
    theirs = arrival.parcel.campaign

    def as_new_campaign() -> None:
        new = campaigns.blank_campaign(seat.desk, theirs.game, theirs.name).but(
            amendments=theirs.amendments
        )
        campaigns.create(seat.desk, new)
        seat.open_campaign(new.id)

    if not fits_here:
        as_new_campaign()
        return

    def use_here() -> None:
        dialog.accept()
        seat.go(Place("rules"))
        seat.rules_proposed.emit(Rules(seat.scene("").rules.book, theirs.amendments))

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
