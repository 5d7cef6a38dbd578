"""The middle of the window, where one page is open at a time."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import (
    QWidget,
)

from frontier_desk.desk.desk import Notice
from frontier_desk.ui.menus.bar import Menus
from frontier_desk.ui.page_view import PageView
from frontier_desk.ui.roller.roller import Roller
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.widgets.banner import Banner
from frontier_desk.ui.widgets.basics import column


class PageStack(QWidget):
    """It loads each page when it is first needed, and remembers how far each was scrolled."""

    width_needed = Signal(bool)

    def __init__(self, session: Session, menus: Menus, roller: Roller) -> None:
        super().__init__(autoFillBackground=True)
        self.setBackgroundRole(QPalette.ColorRole.Dark)
        self._session = session
        self._menus = menus
        self._roller = roller
        self._pages: dict[str, PageView] = {}
        self._shown: Route | None = None
        self._scrolled: dict[Route, int] = {}
        self.unsaved = Banner(lasting=True)
        self._layout = column(self.unsaved, on=self, spacing=0)

    def page(self, name: str) -> PageView:
        """`name` is the `page` of a `Route`."""
        if name not in self._pages:
            self._pages[name] = self._new_page(name)
            self._pages[name].hide()
            self._layout.addWidget(self._pages[name], 1)
        return self._pages[name]

    def _new_page(self, name: str) -> PageView:
        match name:
            case "characters":
                from frontier_desk.ui.sheet.page import SheetPage

                return SheetPage(self._session)
            case "roster":
                from frontier_desk.ui.campaign.roster_page import RosterPage

                return RosterPage(self._session, self._menus.character, self._menus.refresh)
            case "fights":
                from frontier_desk.ui.fight.page import FightPage

                page = FightPage(self._session, self._roller)
                page.width_needed.connect(self.width_needed)
                return page
            case "pages":
                from frontier_desk.ui.journal.journal_page import JournalPageView

                return JournalPageView(self._session)
            case "party":
                from frontier_desk.ui.party.page import PartyPage

                return PartyPage(self._session, self._roller)
            case "calendar":
                from frontier_desk.ui.calendar.page import CalendarPage

                return CalendarPage(self._session)
            case "threads":
                from frontier_desk.ui.tonight.threads_page import ThreadsPage

                return ThreadsPage(self._session)
            case "relations":
                from frontier_desk.ui.places.graph_page import GraphPage

                return GraphPage(self._session)
            case "rules":
                from frontier_desk.ui.rules.page import RulesPage

                return RulesPage(self._session)
        from frontier_desk.ui.welcome.page import WelcomePage

        return WelcomePage(self._session)

    def chosen(self) -> list[str]:
        """The character on the page, or the roster's selection."""
        page = self._pages.get(self._session.route.page)
        return page.chosen() if page else []

    def refresh(self, notice: Notice, *, may_take_focus: bool) -> None:
        """Redraws the session's page, turning to it if another was open."""
        route = self._session.route
        page = self.page(route.page)
        if self._shown and self._shown != route:
            left = self.page(self._shown.page)
            self._scrolled[self._shown] = left.scroll_to(0)
            left.setVisible(left is page)
        page.refresh(notice)
        if self._shown != route:
            self._shown = route
            page.show()
            if may_take_focus:
                page.setFocus()
            page.return_to(self._scrolled.get(route, 0))
