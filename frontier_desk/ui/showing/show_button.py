"""What the open page has for the players, and the Show button that sends it."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QPushButton

from frontier_desk.tabletop.messages import say, tr
from frontier_desk.ui.icons import set_icon
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import tip

if TYPE_CHECKING:
    from frontier_desk.ui.players.showings import Showing


def showing_of_page(session: Session) -> "Showing | None":
    """What Show would send from the page that is open, if anything."""
    from frontier_desk.ui.players.showings import FightShowing, PageShowing, PersonShowing

    kinds = {"characters": PersonShowing, "pages": PageShowing, "fights": FightShowing}
    kind = kinds.get(session.route.page)
    return kind(session.route.id) if kind else None


def show_page(session: Session) -> None:
    """Sends the person, the page or the fight that is open."""
    if showing := showing_of_page(session):
        session.show_players(showing)


def on_the_table(session: Session) -> "list[Showing]":
    """What Table view opens on: the thing that is shown, and the fights that are on."""
    from frontier_desk.desk.campaign import fights
    from frontier_desk.ui.players.showings import FightShowing, TitleShowing

    if not session.campaign_id:
        return []
    showings = []
    shown = session.presenter.showing_in(session.campaign_id)
    if shown and shown != TitleShowing():
        showings.append(shown)
    ids = [session.route.id] if session.route.page == "fights" else []
    for fight in reversed(fights.fights(session.desk, session.campaign_id)):
        if fight.stage == "running":
            ids.append(fight.id)
    for id in ids:
        if FightShowing(id) not in showings:
            showings.append(FightShowing(id))
    return showings


class ShowButton(QPushButton):
    """It stays pressed while the players see what is on the page."""

    def __init__(self, session: Session) -> None:
        super().__init__(tr("Show"))
        self._session = session
        self.setAutoDefault(False)
        self.setCheckable(True)
        self.setProperty("look", "show")
        set_icon(self, "monitor")
        self.setToolTip(tip(say("Show this in the players’ window, and make it known (F5).")))
        self.clicked.connect(self._show)
        session.presenter.changed.connect(self._refresh)
        session.moved.connect(self._refresh)
        self._refresh()

    def _show(self) -> None:
        with self._session.trying():
            show_page(self._session)
        self._refresh()

    def _refresh(self) -> None:
        session = self._session
        shown = session.presenter.showing_in(session.campaign_id)
        is_shown = shown is not None and shown == showing_of_page(session)
        self.setChecked(is_shown)
