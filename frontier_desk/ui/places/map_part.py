"""The map above a page's text, and the commands that give a page one."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFileDialog, QSizePolicy

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.places import maps
from frontier_desk.exchange import pictures
from frontier_desk.exchange.files import read_file
from frontier_desk.tabletop.campaign import PAGE_KINDS, Point
from frontier_desk.tabletop.jobs import in_thread
from frontier_desk.tabletop.messages import folded, render, say, tr
from frontier_desk.ui.dialogs.chooser import Chooser, Offer, among
from frontier_desk.ui.dialogs.dialog import with_progress
from frontier_desk.ui.icons import icon
from frontier_desk.ui.journal.open_page import Commands, OpenPage, PagePart, go_to, menu_of
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.places.map_view import MapView
from frontier_desk.ui.players.showings import MapShowing
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import column, row

_GAP = 4
_USUAL_SHARE = 0.42
_LARGE_SHARE = 0.72
"""Of the window's height."""


def map_commands(opened: OpenPage) -> Commands:
    """For any page's More menu."""
    choose = partial(choose_map, opened)
    if not opened.page.map:
        return {tr("Add a map…"): choose}
    remove = partial(maps.remove_map, opened.session.desk, opened.page.id)
    return {tr("Change the map’s picture…"): choose, tr("Remove the map"): remove}


def picture_commands(opened: OpenPage, hash: str) -> Commands:
    """For a picture in the text."""
    if hash == opened.page.map:
        return {}
    return {
        tr("Use as the map"): partial(maps.use_as_map, opened.session.desk, opened.page.id, hash)
    }


def choose_map(opened: OpenPage) -> None:
    """Asks for a picture file, and makes it the page's map."""
    patterns = " ".join(f"*{suffix}" for suffix in pictures.SUFFIXES)
    title = tr("Choose a map")
    name, _ = QFileDialog.getOpenFileName(
        opened.parent, title, "", tr("Pictures") + f" ({patterns})"
    )
    if not name:
        return
    path = Path(name)
    data = read_file(path, pictures.MOST_MEGABYTES)
    job = in_thread(partial(pictures.as_picture, path.name, data))

    def keep(picture: bytes) -> None:
        with opened.session.trying():
            maps.set_map(opened.session.desk, opened.page.id, picture)

    with_progress(opened.parent, tr("Reading the picture"), job, keep)


class MapPart(PagePart):
    """A click on a pin opens what it leads to, and a double click elsewhere adds one."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._is_large = False
        self.view = MapView()
        self.view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._enlarge = self.view.add_tool(tr("Larger or smaller"), "maximize-2", self._toggle_size)
        self.view.add_tool(tr("Add a pin"), "map-pin-plus", self._add_pin_in_the_middle)
        self.view.add_tool(
            tr("Show the map alone"), "monitor", partial(session.attempt, self._show)
        )
        self.view.clicked.connect(self._open)
        self.view.opened.connect(self._open)
        self.view.double_clicked.connect(self._add_pin_unless_on_one)
        self.view.moved.connect(self._save_pin)
        self.view.menu_asked.connect(self._open_menu)
        column(self.view, row(None, self.view.tools), on=self, spacing=_GAP).setStretch(0, 1)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.hide()

    def show_page(self, opened: OpenPage) -> None:
        self._opened = opened
        self.setVisible(bool(opened.page.map))
        if opened.page.map:
            self.view.show_picture(self.session.desk.attachment, opened.page.map)
            self.view.show_pins(opened.page.pins, opened.links.targets)
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        """As tall as the picture is at this width, within a share of the window."""
        whole = self.view.whole()
        if self._is_large:
            return QSize(LOOK.px(200), round(self.window().height() * _LARGE_SHARE))
        tools = self.view.tools.sizeHint().height() + LOOK.px(_GAP)
        natural = self.width() * whole.height() / whole.width()
        height = min(natural, self.window().height() * _USUAL_SHARE)
        return QSize(LOOK.px(200), max(LOOK.px(120), round(height)) + tools)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.updateGeometry()

    def _toggle_size(self) -> None:
        self._is_large = not self._is_large
        self._enlarge.setIcon(icon("minimize-2" if self._is_large else "maximize-2"))
        self.updateGeometry()

    def _show(self) -> None:
        self.session.show_players(MapShowing(self._opened.page.id))

    def _open(self, id: str) -> None:
        if id:
            go_to(self.session, self._opened.links.targets[id])

    def _save_pin(self, id: str, gesture: str) -> None:
        point = self.view.shares_of(self.view.points[id])
        with self.session.trying():
            maps.place_pin(self.session.desk, self._opened.page.id, id, point, gesture)
        self.view.show_pins(self._opened.page.pins, self._opened.links.targets)

    def _open_menu(self, id: str, point: QPoint) -> None:
        commands: Commands
        if id:
            remove = partial(maps.remove_pin, self.session.desk, self._opened.page.id, id)
            commands = {tr("Open"): partial(self._open, id), tr("Remove the pin"): remove}
        else:
            commands = {
                tr("Add a pin here…"): partial(self._add_pin, self.view.shares_at(point)),
                tr("Show the map alone"): self._show,
                **map_commands(self._opened),
            }
        menu = menu_of(self.session, self, commands)
        menu.popup(self.view.mapToGlobal(point))

    def _add_pin_in_the_middle(self) -> None:
        self._add_pin(self.view.shares_at(self.view.viewport().rect().center()))

    def _add_pin_unless_on_one(self, id: str, point: QPoint) -> None:
        if not id:
            self._add_pin(self.view.shares_at(point))

    def _add_pin(self, point: Point) -> None:
        desk = self.session.desk
        id = self._opened.page.id
        existing = among(self._offers(point))

        def search(typed: str) -> Sequence[Offer]:
            found = existing(typed)
            title = typed.strip()
            if not title or any(folded(offer.name) == folded(title) for offer in found):
                return found
            add = partial(maps.pin_new_place, desk, id, title, point)
            return [*found, Offer(add, title, tr("New place"), tr("Adds a page for it."))]

        empty = say("Type the name of a new place.")
        chooser = Chooser(self, tr("Add a pin"), search, _call_first, tr("Add"), empty=empty)
        chooser.present()

    def _offers(self, point: Point) -> list[Offer]:
        """Places, then people, then other pages. Choosing one that has a pin moves it."""
        session = self.session
        page = self._opened.page
        pin = partial(maps.place_pin, session.desk, page.id)
        places: list[Offer] = []
        others: list[Offer] = []
        for each in journal.pages(session.desk, session.campaign_id):
            if each.id != page.id and each.kind != "event":
                kind = render(PAGE_KINDS[each.kind])
                offer = Offer(partial(pin, each.id, point), journal.title_of(each), kind)
                (places if each.kind == "place" else others).append(offer)
        for summary in session.cast():
            places.append(
                Offer(partial(pin, summary.id, point), summary.title, "", summary.concept)
            )
        return places + others


def _call_first(calls: list[Callable[[], object]]) -> None:
    calls[0]()
