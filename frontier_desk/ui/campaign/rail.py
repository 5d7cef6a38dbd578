"""The dark rail on the left: the campaign, and its Cast, Fights, Journal and Rules."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QPoint, Qt, Signal
from PySide6.QtGui import QIcon, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QSizePolicy

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.desk import Notice, TableName
from frontier_desk.desk.summary import Summary
from frontier_desk.tabletop.fields import choice
from frontier_desk.tabletop.game_info import read_game_info
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import render, say, tr
from frontier_desk.tabletop.visibility import VISIBILITIES
from frontier_desk.ui.calendar.date_button import DateButton
from frontier_desk.ui.campaign import journal_items, rail_items
from frontier_desk.ui.campaign.journal_tab import JournalTab
from frontier_desk.ui.campaign.rail_items import RULE_FILTERS, Item, PageItem, line_of
from frontier_desk.ui.campaign.rail_lessons import LESSONS
from frontier_desk.ui.campaign.rail_painter import LinePainter
from frontier_desk.ui.dialogs.chooser import ListModel, SearchBox, plain_list
from frontier_desk.ui.icons import set_icon
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.widgets.basics import button, caption, column, label, named, row
from frontier_desk.ui.widgets.empty import EmptyList
from frontier_desk.ui.widgets.inputs import ChoiceEditor, show_field
from frontier_desk.ui.widgets.job_runner import JobRunner

_TABS = {
    "cast": say("Cast"),
    "fights": say("Fights"),
    "journal": say("Journal"),
    "rules": say("Rules"),
}
_TAB_OF_PAGE = {
    "fights": "fights",
    "pages": "journal",
    "calendar": "journal",
    "threads": "journal",
    "relations": "journal",
    "rules": "rules",
}
_TWO_LINES = 38
_ONE_LINE = 26
_ANY_HEIGHT = 100_000
_LISTED_AT_ONCE = 2000
_PAUSE_MS = 30
_TABLE_OF_TAB: dict[str, TableName] = {
    "cast": "characters",
    "fights": "fights",
    "journal": "pages",
    "rules": "campaigns",
}


class Rail(QFrame):
    """Lists one tab at a time, and follows the page that is open."""

    menu_asked = Signal(QPoint)

    def __init__(
        self, session: Session, campaign_menu: QMenu, new_menus: Mapping[str, QMenu]
    ) -> None:
        super().__init__()
        self.setObjectName("rail")
        self._session = session
        self._new_menus = new_menus
        self.tab = "cast"
        self._filing: dict[str, object] = {}
        self._headings: list[int] = []
        self._following = False
        self._lister = JobRunner(self)
        self._listed = "", ""
        """The tab and the campaign that the list shows."""
        self._campaign = named(QPushButton(), tr("Campaign"))
        self._campaign.setObjectName("campaign")
        self._campaign.setFont(LOOK.font("display", 18))
        self._campaign.setMenu(campaign_menu)
        self._campaign.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._about = label(face="small")
        self._date = DateButton(session)
        self.tabs: dict[str, QPushButton] = {}
        for tab, name in _TABS.items():
            self.tabs[tab] = button(render(name), partial(self.show_tab, tab))
            self.tabs[tab].setCheckable(True)
        self.model = ListModel(self, self._describe)
        self.view = plain_list(self.model, tr("Contents of the campaign"), _TWO_LINES)
        self._painter = LinePainter(session, self.model)
        self.view.setItemDelegate(self._painter)
        self.view.selectionModel().currentRowChanged.connect(self._open)
        self.view.clicked.connect(self._click)
        self.view.verticalHeader().setMinimumSectionSize(1)
        enter = QShortcut(QKeySequence("Return"), self.view)
        enter.setContext(Qt.ShortcutContext.WidgetShortcut)
        enter.activated.connect(lambda: self._click(self.view.currentIndex()))
        self._lessons: dict[str, EmptyList] = {}
        self.journal = JournalTab(session, self.view, self.model)
        self.journal.folded.connect(self._list_around_current)
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.view.customContextMenuRequested.connect(self._ask_for_menu)
        self.search = SearchBox(tr("Search"), self.view)
        self.search.textChanged.connect(self._list)
        self.search.returnPressed.connect(self._open_first)
        self.filter = ChoiceEditor()
        show_field(self.filter, choice("", say("Show"), RULE_FILTERS))
        self.filter.entered.connect(self._list)
        self._new = QPushButton(tr("New"))
        self._new.setProperty("look", "primary")
        self._new.setObjectName("new")
        self._new.setMenu(self._new_menus["cast"])  # Its arrow counts in the width.
        set_icon(self._new, "plus")
        self._new_fight = button(tr("New fight"), self._begin, "primary", "plus")
        self._roster = button(
            tr("Roster"), partial(session.go, Route("roster")), "primary", "table"
        )
        self._party = button(tr("Party"), partial(session.go, Route("party")), "primary", "users")
        about = column(self._about, self._date, spacing=2)
        tabs = row(*self.tabs.values(), spacing=2)
        foot = row(
            self._new, self._new_fight, self._party, self._roster, self.journal.button, spacing=4
        )
        self._lists = column(self.view, spacing=0)
        parts = (self._campaign, about, tabs, self.search, self.filter, self._lists, foot)
        column(*parts, on=self, spacing=6, margin=12).setStretchFactor(self._lists, 1)
        self.setFixedWidth(max(min(LOOK.px(248), 270), tabs.minimumSize().width() + LOOK.px(24)))
        self._fit_the_foot()
        session.moved.connect(self._turn_to_page)
        self._turn_to_page()

    def _fit_the_foot(self) -> None:
        """In large text or a wordy language, its buttons have no room for icons, or need more."""
        buttons = (self._new, self._party, self._roster)
        if sum(each.sizeHint().width() for each in buttons) > self.width() - LOOK.px(32):
            for each in buttons:
                each.setIcon(QIcon())
        needed = sum(each.sizeHint().width() for each in buttons) + LOOK.px(32)
        self.setFixedWidth(max(self.width(), needed))

    def _describe(self, item: Item) -> str:
        if isinstance(item, str):
            return item
        line = line_of(self._session, item)
        notes = [line.title, line.below]
        if line.visibility != "known":
            notes.append(render(VISIBILITIES[line.visibility]))
        return "\n".join(filter(None, notes))

    def _turn_to_page(self) -> None:
        tab = _TAB_OF_PAGE.get(self._session.route.page, "cast")
        if tab != self.tab:
            self.tab = tab
            self.search.clear()

    def show_tab(self, tab: str) -> None:
        """Lists another tab. The Rules tab also opens its page."""
        self.tab = tab
        self.search.clear()
        if tab == "rules":
            self._session.go(Route("rules"))
        self.refresh(Notice())

    def refresh(self, notice: Notice) -> None:
        """Lists again only if a change can have moved something."""
        if self._following:
            self._painter.update_changed(self.view)
            return
        if notice.touches("campaigns"):
            self._show_campaign()
            self.journal.prepare()
        elif self.tab == "fights" and self._items() == self.model.items:
            return
        table_name = _TABLE_OF_TAB[self.tab]
        changed = [each.id for each in notice.row_changes if each.table_name == table_name]
        in_place = self.tab == "cast" and not self.search.text() and all(map(self._stays, changed))
        if self.tab == "journal" and not self.search.text() and journal.changes_only_text(notice):
            self._list_tools()
        elif not notice.row_changes or (changed and not in_place):
            self._list_soon()
        self._painter.update_changed(self.view)

    def _list_soon(self) -> None:
        """A very long cast that is already in view is listed again after the page is drawn."""
        is_in_view = self.tab == "cast" and self._listed == (self.tab, self._session.campaign_id)
        if is_in_view and len(self.model.items) > _LISTED_AT_ONCE:
            self._lister.start(self._listing(), delay_ms=_PAUSE_MS)
        else:
            self._list()

    def _listing(self) -> Job[None]:
        yield None
        self._list()

    def _list_tools(self) -> None:
        """Writing moves no page, and what counts things can wait until the writing is over."""
        if not self._session.presenter.being_written:
            tools = journal_items.tools(self._session)
            self.model.items = [*tools, *self.model.items[len(tools) :]]

    def _stays(self, id: str) -> bool:
        summary = self._session.summary(id)
        before = self._filing.get(id)
        if summary is None or not isinstance(before, Summary):
            return before is None and (summary is None or summary.extra)
        return rail_items.filing(summary) == rail_items.filing(before)

    def _show_campaign(self) -> None:
        campaign = self._session.campaign
        room = self.width() - LOOK.px(44)
        name = self._campaign.fontMetrics().elidedText(
            campaign.name, Qt.TextElideMode.ElideRight, room
        )
        self._campaign.setText(caption(name))
        self._about.setText(render(read_game_info(campaign.game).name))
        self._date.refresh()
        for tab, each in self.tabs.items():
            each.setChecked(tab == self.tab)
        self.filter.setVisible(self.tab == "rules")
        self._party.setVisible(self.tab == "cast")
        self._roster.setVisible(self.tab == "cast")
        self.journal.button.setVisible(self.tab == "journal")
        self._new_fight.setVisible(self.tab == "fights")
        self._new.setVisible(self.tab != "fights")
        if self.tab != "fights":
            self._new.setMenu(self._new_menus[self.tab])

    def _items(self) -> list[Item]:
        session = self._session
        typed = self.search.text()
        match self.tab:
            case "cast":
                return rail_items.cast_items(session, typed)
            case "fights":
                return rail_items.fight_items(session, typed)
            case "journal":
                return self.journal.items(typed)
        return rail_items.rule_items(session, typed, self.filter.currentData())

    def _list(self) -> None:
        if self._session.campaign_id:
            self._list_at(self._session.route)

    def _list_around_current(self) -> None:
        """A folder that is opened or closed stays where it is, and keeps the focus."""
        folder = self.model.items[self.view.currentIndex().row()]
        self._list_at(folder.place)

    def _list_at(self, place: Route) -> None:
        self._lister.cancel()
        if self._listed != (self.tab, self._session.campaign_id):
            self._listed = self.tab, self._session.campaign_id
            self.view.scrollToTop()
        items = self._items()
        is_empty = not any(isinstance(item, str) for item in items)
        if is_empty and self.search.text().strip():
            items = [*items, tr("Nothing matches that.")]
        self._teach(is_empty and not self.search.text().strip(), len(items))
        selected = self.journal.selected()
        self._filing = {item.id: item for item in items if isinstance(item, Summary)}
        self._following = True
        if self.tab == "cast" and items and items == self.model.items:
            self.view.selectionModel().clear()
        else:
            self._set_items(items)
        for number, item in enumerate(items):
            if _leads_to(item, place):
                current = self.model.index(number, 0)
                choosing = QItemSelectionModel.SelectionFlag.ClearAndSelect
                self.view.selectionModel().setCurrentIndex(current, choosing)
        self.journal.select(selected if place.id in selected else [])
        self.view.scrollTo(self.view.currentIndex())
        self._following = False

    def _teach(self, is_empty: bool, tools: int) -> None:
        """An empty tab says what it is for, under any tools that it always lists."""
        if is_empty and self.tab not in self._lessons:
            self._lessons[self.tab] = EmptyList(LESSONS[self.tab], self._begin, in_rail=True)
            self._lists.addWidget(self._lessons[self.tab], 1)
        for tab, lesson in self._lessons.items():
            lesson.setVisible(is_empty and tab == self.tab)
        self.view.setMaximumHeight(tools * LOOK.px(_ONE_LINE) if is_empty else _ANY_HEIGHT)

    def _begin(self) -> None:
        from frontier_desk.ui.campaign.campaigns import new_character
        from frontier_desk.ui.fight.page import new_fight
        from frontier_desk.ui.journal.journal_page import new_page

        session = self._session
        with session.trying():
            match self.tab:
                case "cast":
                    new_character(session, session.campaign)
                case "fights":
                    new_fight(session)
                case "journal":
                    new_page(session, "note")
                case "rules":
                    self._new.showMenu()

    def _set_items(self, items: list[Item]) -> None:
        """People and what a search of the journal finds take two lines. Pages can be selected."""
        scrolled = self.view.verticalScrollBar().value()
        rows = self.view.verticalHeader()
        for number in self._headings:
            self.view.setRowHeight(number, rows.defaultSectionSize())
        self._headings = [number for number, item in enumerate(items) if isinstance(item, str)]
        self.model.set_items(items)
        is_journal = self.tab == "journal"
        has_excerpts = is_journal and bool(self.search.text().strip())
        is_short = self.tab != "cast" and not has_excerpts
        rows.setDefaultSectionSize(LOOK.px(_ONE_LINE if is_short else _TWO_LINES))
        modes = self.view.SelectionMode
        self.view.setSelectionMode(modes.ExtendedSelection if is_journal else modes.SingleSelection)
        self.view.verticalScrollBar().setValue(scrolled)
        for number in self._headings:
            self.view.setRowHeight(number, LOOK.px(_ONE_LINE))
        self.view.doItemsLayout()

    def _click(self, index: QModelIndex) -> None:
        if index.isValid():
            item = self.model.items[index.row()]
            self._open(index)
            self.journal.toggle(item)

    def _open(self, index: QModelIndex) -> None:
        if self._following or not index.isValid():
            return
        item = self.model.items[index.row()]
        if isinstance(item, str):
            return
        place = line_of(self._session, item).place
        if place == self._session.route or place.page == journal_items.FOLDER:
            return
        self._session.debouncer.flush()
        self._following = True
        try:
            self._session.go(place)
        finally:
            self._following = False

    def _open_first(self) -> None:
        """Opens what stands under the first heading."""
        is_found = self._headings and len(self.model.items) > self._headings[0] + 1
        if is_found and not self.view.currentIndex().isValid():
            self.view.setCurrentIndex(self.model.index(self._headings[0] + 1, 0))

    def _ask_for_menu(self, point: QPoint) -> None:
        """The window's menu acts on the open page, so that must be the line that is marked."""
        current = self.view.currentIndex()
        if self.tab == "journal":
            self.journal.pop_up(point)
        elif current.isValid() and _leads_to(self.model.items[current.row()], self._session.route):
            self.menu_asked.emit(self.view.viewport().mapToGlobal(point))


def _leads_to(item: Item, place: Route) -> bool:
    if isinstance(item, Summary):
        return item.id == place.id
    if isinstance(item, PageItem):
        return item.page.id == place.id
    return isinstance(item, rail_items.Line) and item.place == place
