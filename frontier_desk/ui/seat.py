"""The user's seat at the desk: which campaign and page is open, and who else can see it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from frontier_desk.desk import journal, rolling
from frontier_desk.desk.desk import Desk, Notice
from frontier_desk.desk.documents import Unreadable
from frontier_desk.desk.secrets import Discretion, for_the_table
from frontier_desk.desk.store import Done
from frontier_desk.desk.summary import Summary
from frontier_desk.library.rows import Drawer, Row
from frontier_desk.tabletop.board import fight_in
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.fight import Fight
from frontier_desk.tabletop.messages import Message, Refusal, Text, render, say
from frontier_desk.tabletop.scene import Scene
from frontier_desk.ui.preferences import Preferences
from frontier_desk.ui.widgets.typist import Typist


class Place(NamedTuple):
    """`page` is welcome, roster, timeline, rules, or the drawer that holds `id`."""

    page: str
    id: str = ""


WELCOME = Place("welcome")
_DRAWERS: dict[str, Drawer] = {"characters": "characters", "fights": "fights", "pages": "pages"}


class Seat(QObject):
    changed = Signal(object)
    """A `Notice`; one without swaps also after going somewhere else."""
    moved = Signal()
    said = Signal(str)
    roll_asked = Signal(str, object)
    spot_asked = Signal(str)
    naming_asked = Signal()
    selection_asked = Signal(list)
    rules_proposed = Signal(object)
    restore_asked = Signal(object)
    preferences_changed = Signal()
    look_changed = Signal()

    def __init__(self, desk: Desk, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self.desk = desk
        self.preferences = preferences
        self.typist = Typist(self)
        self.campaign_id = preferences.campaign
        self.place = Place(*preferences.place)
        self.trail: list[Place] = []
        self._left_at: dict[str, Place] = {}
        self._scenes: dict[str, Scene[Any]] = {}
        desk.campaigns()  # Notes any that is damaged.
        self._settle()
        desk.listeners.append(self._notice)

    def leave(self) -> None:
        self.desk.listeners.remove(self._notice)

    @property
    def table_view(self) -> bool:
        return self.preferences.table_view

    @property
    def campaign(self) -> Campaign:
        return self.desk.campaign(self.campaign_id)

    @property
    def subject(self) -> str:
        """The character or fight on the page, if it can be played."""
        if self.place.page == "characters":
            summary = self.summary(self.place.id)
            return "" if not summary or summary.damaged or self.conceals(summary) else summary.id
        return self.place.id if self.place.page == "fights" else ""

    def summary(self, id: str) -> Summary | None:
        return self.desk.roster.of(self.campaign_id).get(id) if self.campaign_id else None

    def conceals(self, summary: Summary) -> bool:
        """Whether a character's numbers must stay off the screen."""
        return self.table_view and (summary.role == "npc" or self._is_secret(summary.id))

    def discretion(self) -> Discretion:
        """Lets through what may be on the screen now."""
        return Discretion(self.desk, self.campaign_id, with_secrets=not self.table_view)

    def cast(self, search: str = "") -> list[Summary]:
        return self.desk.roster.find(self.campaign_id, search, secrets=not self.table_view)

    def scene(self, id: str) -> Scene[Any]:
        """To show. It is shared by all that redraw after one change."""
        if id not in self._scenes:
            scene = rolling.scene_for(self.desk, self.campaign_id, id)
            self._scenes[id] = for_the_table(scene) if self.table_view else scene
        return self._scenes[id]

    @contextmanager
    def trying(self) -> Iterator[None]:
        """Saves what is being typed first, and tells the user of a refusal."""
        self.typist.flush()
        try:
            yield
        except Refusal as refusal:
            self.say(refusal.message)

    def attempt(self, call: Callable[[], object]) -> None:
        with self.trying():
            call()

    def say(self, text: Text) -> None:
        self.said.emit(render(text))

    def go(self, place: Place, campaign_id: str = "") -> None:
        self.typist.flush()
        if place != self.place:
            self.trail = [*self.trail[-30:], self.place]
        if self.place != WELCOME:
            self._left_at[self.campaign_id] = self.place
        row = self._row_at(place)
        self.campaign_id = row.campaign_id if row else campaign_id or self.campaign_id
        self.place = place
        self.look_again()

    def _row_at(self, place: Place) -> Row | None:
        drawer = _DRAWERS.get(place.page)
        return self.desk.store.row(drawer, place.id) if drawer else None

    def go_back(self) -> None:
        if self.trail:
            place, earlier = self.trail[-1], self.trail[:-1]
            self.go(place)
            self.trail = earlier

    def open_campaign(self, id: str) -> None:
        place = self._left_at.get(id, Place(""))
        row = self._row_at(place)
        self.go(Place("") if row and row.campaign_id != id else place, id)

    def undo(self) -> None:
        if done := self.desk.undo():
            self._tell_if_elsewhere(done, say("Undone in {campaign}."))

    def redo(self) -> None:
        if done := self.desk.redo():
            self._tell_if_elsewhere(done, say("Redone in {campaign}."))

    def _tell_if_elsewhere(self, done: Done, message: Message) -> None:
        rows = (row for swap in done.swaps for row in (swap.before, swap.after) if row)
        homes = {row.campaign_id for row in rows}
        names = tuple(each.name for each in self.desk.campaigns() if each.id in homes)
        if names and self.campaign_id not in homes:
            self.say(message.but(arguments={"campaign": names}))

    def show_in_roster(self, ids: list[str], campaign_id: str = "") -> None:
        self.go(Place("roster"), campaign_id)
        self.selection_asked.emit(ids)

    def look_again(self) -> None:
        self._scenes.clear()
        self._settle()
        self.moved.emit()
        self.changed.emit(Notice())

    def set_table_view(self, on: bool) -> None:
        self.typist.flush()
        self.preferences.table_view = on
        self.look_again()
        self.preferences_changed.emit()

    def _notice(self, notice: Notice) -> None:
        self._scenes.clear()
        before = self.campaign_id, self.place
        self._settle()
        if before != (self.campaign_id, self.place):
            self.moved.emit()
            notice = Notice()
        self.changed.emit(notice)

    def _settle(self) -> None:
        """Steps off whatever is gone, or is not for the players' eyes."""
        if not self._is_open(self.campaign_id):
            self.campaign_id = next((campaign.id for campaign in self.desk.campaigns()), "")
            self.place = Place("")
        if not self.campaign_id:
            self.place = WELCOME
        elif not self._may_show(self.place):
            first = min(self.cast(), key=lambda summary: summary.billing, default=None)
            self.place = Place("characters", first.id) if first else Place("roster")
        self.preferences.campaign, self.preferences.place = self.campaign_id, self.place

    def _is_open(self, campaign_id: str) -> bool:
        try:
            return self.desk.is_live("campaigns", campaign_id) and bool(self.desk.game(campaign_id))
        except Refusal:
            return False

    def _may_show(self, place: Place) -> bool:
        if place.page not in _DRAWERS:
            return place.page in ("welcome", "roster", "timeline", "rules")
        row = self._row_at(place)
        if row is None or row.deleted or row.campaign_id != self.campaign_id:
            return False
        try:
            if place.page == "pages":
                return not (journal.page(self.desk, place.id).gm_only and self.table_view)
            if place.page == "fights":
                return self.shows_fight(fight_in(self.scene(place.id), Fight))
        except Refusal:
            return False
        with suppress(Unreadable):
            self.scene(place.id)  # Finds damage that a cached summary does not know of.
        summary = self.summary(place.id)
        return summary is not None and not (self.table_view and self._is_secret(place.id))

    def _is_secret(self, id: str) -> bool:
        return id in self.desk.roster.secret_ids(self.campaign_id)

    def shows_fight(self, fight: Fight) -> bool:
        """What is only prepared is still a surprise."""
        return not (self.table_view and fight.stage == "prepared")
