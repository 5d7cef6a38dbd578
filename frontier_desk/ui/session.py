"""What one window has open: its desk, its campaign and its page."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import journal, reading_ahead, rolling
from frontier_desk.desk.campaign.visibility import make_known, visibility_of
from frontier_desk.desk.desk import Desk, Notice, Row, TableName
from frontier_desk.desk.summary import Summary, salvaged_name
from frontier_desk.desk.undo import UndoStep
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fight.scene import AnyFightScene, AnyScene, FightScene
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.loading import Unreadable
from frontier_desk.tabletop.messages import Message, Refusal, Text, render, say
from frontier_desk.ui.dialogs.dialog import run_job
from frontier_desk.ui.players.presenter import Presenter
from frontier_desk.ui.preferences import Preferences
from frontier_desk.ui.widgets.banner import News
from frontier_desk.ui.widgets.debouncer import TypingDebouncer
from frontier_desk.ui.widgets.job_runner import JobRunner, ignore

if TYPE_CHECKING:
    from frontier_desk.desk.forecasting.forecaster import Forecaster
    from frontier_desk.desk.players.view import PlayersView
    from frontier_desk.ui.players.showings import Showing


class Route(NamedTuple):
    """`page` is one of `_PAGES_WITHOUT_ROWS`, or else the table that holds `id`."""

    page: str
    id: str = ""


WELCOME = Route("welcome")
_PAGES_WITHOUT_ROWS = ("welcome", "roster", "party", "calendar", "relations", "threads", "rules")
_CAMPAIGNS_REMEMBERED = 20
_TABLE_NAMES: dict[str, TableName] = {
    "characters": "characters",
    "fights": "fights",
    "pages": "pages",
}


@lru_cache(maxsize=1)
def _next_step(scene: AnyFightScene) -> Button | None:
    """Both the board and the roller ask after each change."""
    if not scene.fight.ids:
        return None
    if scene.fight.stage == "finished":
        return game_of(scene).board.closing_step(scene)
    return game_of(scene).board.next_step(scene)


class Session(QObject):
    """What every part of the GM's window shares. Its signals let the parts ask each other."""

    changed = Signal(object)
    """A `Notice` after each step, and one without changes after going somewhere else."""
    moved = Signal()
    said = Signal(str, str)
    roll_asked = Signal(str, object)
    sheet_asked = Signal(str)
    anchor_asked = Signal(str)
    tonight_asked = Signal()
    naming_asked = Signal()
    selection_asked = Signal(list)
    pictures_dropped = Signal(list)
    rules_proposed = Signal(object)
    restore_asked = Signal(object)
    preferences_changed = Signal()
    look_changed = Signal()

    def __init__(
        self, desk: Desk, preferences: Preferences, presenter: Presenter, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._window = parent
        self.desk = desk
        self.preferences = preferences
        self._forecaster: Forecaster | None = None
        self.presenter = presenter
        self.debouncer = TypingDebouncer(self)
        self.debouncer.about_to_save.connect(self._catch_up)
        self.debouncer.merged.connect(self._tell_of_merged_text)
        self.campaign_id = preferences.campaign
        self.route = Route(*preferences.place)
        self.trail: list[Route] = []
        self._left_at: dict[str, Route] = {}
        self._scenes: dict[str, AnyScene] = {}
        self._refresher = JobRunner(self)
        self._reloader = JobRunner(self)
        self._reloader.refused.connect(lambda reason: self.say(reason, "trouble"))
        desk.roster.may_lag = True
        desk.campaigns()  # Notes any that is damaged.
        self._settle()
        desk.listeners.append(self._notice)

    def leave(self) -> None:
        """Stops listening to the desk."""
        self.desk.listeners.remove(self._notice)
        self._refresher.cancel()
        self._reloader.cancel()
        if self._forecaster:
            self._forecaster.close()

    @property
    def forecaster(self) -> "Forecaster":
        """The one that all of the window's forecasts share."""
        from frontier_desk.desk.forecasting.forecaster import Forecaster

        if self._forecaster is None:
            self._forecaster = Forecaster(self.desk.games)
        return self._forecaster

    @property
    def campaign(self) -> Campaign:
        """The one that is open."""
        return self.desk.campaign(self.campaign_id)

    @property
    def subject(self) -> str:
        """The character or fight on the page, if it can be played."""
        if self.route.page == "characters":
            summary = self.summary(self.route.id)
            if summary is None or summary.unreadable:
                return ""
            return summary.id
        return self.route.id if self.route.page == "fights" else ""

    def summary(self, id: str) -> Summary | None:
        """None for anyone who is not in the open campaign."""
        return self.desk.roster.of(self.campaign_id).get(id) if self.campaign_id else None

    def cast(self, search: str = "") -> list[Summary]:
        """The open campaign's characters that have every word of `search`."""
        return self.desk.roster.find(self.campaign_id, search)

    def scene(self, id: str) -> Scene[Any]:
        """A character's scene to show, or a blank one for an empty id."""
        scene = self.any_scene(id)
        assert isinstance(scene, Scene)
        return scene

    def fight_scene(self, id: str) -> AnyFightScene:
        """A fight's scene to show."""
        scene = self.any_scene(id)
        assert isinstance(scene, FightScene)
        return scene

    def any_scene(self, id: str) -> AnyScene:
        """To show. It is shared by all that redraw after one change."""
        if id not in self._scenes:
            self._scenes[id] = rolling.scene_for(self.desk, self.campaign_id, id)
        return self._scenes[id]

    def next_step(self, fight_id: str) -> Button | None:
        """What Space would do in a fight. None if it is empty, or if nothing is left to do."""
        return _next_step(self.fight_scene(fight_id))

    @contextmanager
    def trying(self) -> Iterator[None]:
        """Saves what is being typed first, and tells the user of a refusal."""
        self.debouncer.flush()
        try:
            yield
        except Refusal as refusal:
            self.say(refusal.message, "trouble")

    def attempt(self, call: Callable[[], object]) -> None:
        """Makes the call within `trying`."""
        with self.trying():
            call()

    def run(self, title: Text, job: Job[Any], then: Callable[[Any], object] = ignore) -> None:
        """Does a job at once if it is small, and else behind a progress bar."""
        run_job(self._window, render(title), job, then)

    def say(self, text: Text, news: News = "note") -> None:
        """Tells the user, in the banner."""
        self.said.emit(render(text), news)

    def go(self, route: Route, campaign_id: str = "") -> None:
        """Opens a page. One that belongs to another campaign opens that campaign too."""
        self.debouncer.flush()
        if route != self.route:
            self.trail = [*self.trail[-30:], self.route]
        if self.route != WELCOME:
            self._left_at[self.campaign_id] = self.route
        row = self._row_at(route)
        if row:
            self.campaign_id = row.campaign_id
        elif campaign_id:
            self.campaign_id = campaign_id
        self.route = route
        self.look_again()

    def _row_at(self, route: Route) -> Row | None:
        table_name = _TABLE_NAMES.get(route.page)
        return self.desk.find_row(table_name, route.id) if table_name else None

    def go_back(self) -> None:
        """Returns to the page before this one."""
        if self.trail:
            *earlier, route = self.trail
            self.go(route)
            self.trail = earlier

    def open_campaign(self, id: str, route: Route | None = None) -> None:
        """At the page where it was left, unless another is named."""
        route = route or self._left_at.get(id, Route(""))
        row = self._row_at(route)
        if row and row.campaign_id != id:
            route = Route("")
        if id == self.campaign_id:
            self.go(route, id)
        else:
            self._open_in_steps(id, route)

    def recent_campaigns(self) -> list[Campaign]:
        """All that can be opened: the latest first, and those that never were by name."""
        known = {each.id: each for each in self.desk.campaigns() if each.game in self.desk.games}
        ids = dict.fromkeys([*self.preferences.recent_campaigns, *known])
        return [known[id] for id in ids if id in known]

    def undo(self) -> None:
        """Says so if the step was in another campaign."""
        tell = partial(self._tell_if_elsewhere, say("Undone in {campaign}."))
        self.run(say("Undo"), self.desk.undoing(), tell)

    def redo(self) -> None:
        """Says so if the step was in another campaign."""
        tell = partial(self._tell_if_elsewhere, say("Redone in {campaign}."))
        self.run(say("Redo"), self.desk.redoing(), tell)

    def _tell_if_elsewhere(self, message: Message, done: UndoStep | None) -> None:
        if done is None:
            return
        homes = set()
        names = {each.id: each.name for each in self.desk.campaigns()}
        for change in done.row_changes:
            for row in filter(None, (change.before, change.after)):
                homes.add(row.campaign_id)
                if change.table_name == "campaigns":  # It may have come or gone with the step.
                    names.setdefault(row.id, salvaged_name(row))
        elsewhere = tuple(name for id, name in names.items() if id in homes)
        if elsewhere and self.campaign_id not in homes:
            self.say(message.but(arguments={"campaign": elsewhere}))
        else:
            self.say("")  # What was said of the step no longer holds.

    def show_in_roster(self, ids: list[str], campaign_id: str = "") -> None:
        """Opens the roster with these characters selected."""
        self.go(Route("roster"), campaign_id)
        self.selection_asked.emit(ids)

    def players_view(self, campaign_id: str) -> "PlayersView | None":
        """All that the players may be given of a campaign. None if it is gone."""
        from frontier_desk.desk.players.view import PlayersView

        return PlayersView(self.desk, campaign_id) if self._is_open(campaign_id) else None

    def show_players(self, showing: "Showing") -> None:
        """Makes the thing known, and puts it in the players' window."""
        self.debouncer.flush()
        if showing.id:
            if visibility_of(self.desk, showing.id) == "secret":
                raise Refusal(say("That is secret. Make it known first, and then show it."))
            make_known(self.desk, [showing.id])
        self.presenter.show(self.campaign_id, showing)

    def show_title(self) -> None:
        """Puts the campaign's name and date in the players' window."""
        from frontier_desk.ui.players.showings import TitleShowing

        self.show_players(TitleShowing())

    def look_again(self) -> None:
        """Has everything redrawn, though nothing in the library has changed."""
        self._scenes.clear()
        self._settle()
        self.moved.emit()
        self.changed.emit(Notice())

    def follow_other_programs(self) -> None:
        """A large campaign is read again behind the user's work, unless that is taking too long."""
        if not self.desk.needs_catching_up():
            return
        if self._reloader.busy or not reading_ahead.is_large(self.desk, self.campaign_id):
            self._reloader.cancel()
            self.desk.catch_up()
        else:
            self._reloader.start(self.desk.catching_up(self.campaign_id))

    def _catch_up(self) -> None:
        # Saving meets the same refusal next, and reports it.
        with suppress(Refusal):
            self.desk.catch_up()

    def _tell_of_merged_text(self) -> None:
        self.say(say("This text was also changed elsewhere while you typed. Both are kept in it."))

    def _notice(self, notice: Notice) -> None:
        self._scenes.clear()
        before = self.campaign_id, self.route
        self._settle()
        if before != (self.campaign_id, self.route):
            self.debouncer.flush()  # Before its field is given to whatever is shown instead.
            self.moved.emit()
            notice = Notice()
        self.changed.emit(notice)

    def _settle(self) -> None:
        """Steps off whatever is gone."""
        was_welcome = self.route == WELCOME
        if not self._is_open(self.campaign_id):
            self.campaign_id = next((campaign.id for campaign in self.desk.campaigns()), "")
            self.route = Route("")
        if self.campaign_id and self.desk.roster.is_cold(self.campaign_id):
            # The first page stands in meanwhile, and stays if the opening is cancelled.
            if not was_welcome:
                QTimer.singleShot(
                    0, self, partial(self._open_in_steps, self.campaign_id, self.route)
                )
            self.campaign_id = ""
            self.route = WELCOME
            return
        if not self.campaign_id:
            self.route = WELCOME
        elif not self._may_show(self.route):
            first = min(self.cast(), key=lambda summary: summary.billing, default=None)
            self.route = Route("characters", first.id) if first else Route("roster")
        self._remember_the_campaign()
        self.preferences.place = self.route
        if self.campaign_id and self.desk.roster.is_behind(self.campaign_id):
            job = self._refreshing(self.campaign_id)
            self._refresher.start(job, lambda _: self.changed.emit(Notice()))

    def _open_in_steps(self, campaign_id: str, route: Route) -> None:
        title = say("Opening {name}", name=self.desk.campaign(campaign_id).name)
        job = reading_ahead.opening(self.desk, campaign_id)
        self.run(title, job, lambda _: self.go(route, campaign_id))

    def _refreshing(self, campaign_id: str) -> Job[None]:
        """Brings the lists up to date behind the user's work, as after a change of rules."""
        for _ in self.desk.roster.refreshing(campaign_id):
            yield None
            while self.desk.is_writing:
                yield None

    def _remember_the_campaign(self) -> None:
        self.preferences.campaign = self.campaign_id
        if self.campaign_id:
            ids = dict.fromkeys([self.campaign_id, *self.preferences.recent_campaigns])
            self.preferences.recent_campaigns = list(ids)[:_CAMPAIGNS_REMEMBERED]

    def _is_open(self, campaign_id: str) -> bool:
        try:
            return self.desk.is_live("campaigns", campaign_id) and bool(self.desk.game(campaign_id))
        except Refusal:
            return False

    def _may_show(self, route: Route) -> bool:
        if route.page not in _TABLE_NAMES:
            return route.page in _PAGES_WITHOUT_ROWS
        row = self._row_at(route)
        if row is None or row.deleted or row.campaign_id != self.campaign_id:
            return False
        try:
            if route.page == "pages":
                return bool(journal.page(self.desk, route.id))
            if route.page == "fights":
                return bool(self.fight_scene(route.id))
        except Refusal:
            return False
        with suppress(Unreadable):
            self.scene(route.id)  # Finds damage that a cached summary does not know of.
        return self.summary(route.id) is not None
