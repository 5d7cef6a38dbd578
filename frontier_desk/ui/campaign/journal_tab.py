"""What the rail's Journal tab has besides its list: open folders, and many pages selected."""

from functools import partial
from itertools import groupby

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QObject, QPoint, Signal
from PySide6.QtWidgets import QMenu, QPushButton, QTableView

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.reading_ahead import reading_ahead
from frontier_desk.desk.pages import filing
from frontier_desk.tabletop.messages import say, tr
from frontier_desk.ui.campaign.journal_items import FOLDER, folders_around, journal_items
from frontier_desk.ui.campaign.rail_items import Item, Line, PageItem
from frontier_desk.ui.dialogs.chooser import ListModel
from frontier_desk.ui.journal.open_page import Commands, fill_menu, menu_of
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.widgets.basics import tip
from frontier_desk.ui.widgets.job_runner import JobRunner
from frontier_desk.ui.widgets.selecting import selected_rows


class JournalTab(QObject):
    """Its owner finds a place for `button`, which has the commands for the selected pages."""

    folded = Signal()
    """A folder was opened or closed."""

    def __init__(self, session: Session, view: QTableView, model: ListModel) -> None:
        super().__init__(view)
        self._session = session
        self._view = view
        self._model = model
        self._open_folders: set[str] = set()
        self._unfolded_for: tuple[str, str] = "", ""
        self._prepared_for = ""
        self._runner = JobRunner(self)
        self._menu = QMenu(view)
        self._menu.aboutToShow.connect(self._fill_menu)
        self.button = QPushButton()
        self.button.setProperty("look", "primary")
        self.button.setToolTip(tip(say("Select several pages with Ctrl or Shift.")))
        self.button.setMenu(self._menu)
        view.selectionModel().selectionChanged.connect(self._count)

    def prepare(self) -> None:
        """Reads a campaign's journal in the background, so that its first search is quick."""
        session = self._session
        if self._prepared_for != session.campaign_id:
            self._prepared_for = session.campaign_id
            self._runner.start(reading_ahead(session.desk, session.campaign_id))

    def items(self, typed: str) -> list[Item]:
        """The folder of a page that has just been opened, or moved, opens too."""
        session = self._session
        if session.route.page == "pages":
            page = journal.page(session.desk, session.route.id)
            if self._unfolded_for != (page.id, page.folder):
                self._unfolded_for = page.id, page.folder
                self._open_folders.update(folders_around(page.folder))
        return journal_items(session, typed, self._open_folders)

    def toggle(self, item: Item) -> None:
        """Opens or closes it, if it is a folder."""
        if isinstance(item, Line) and item.place.page == FOLDER:
            self._open_folders ^= {item.place.id}
            self.folded.emit()

    def selected(self) -> list[str]:
        """The ids of the selected pages, in the order of the list."""
        items = [self._model.items[row] for row in selected_rows(self._view)]
        return [item.page.id for item in items if isinstance(item, PageItem)]

    def select(self, ids: list[str]) -> None:
        """Adds them to the selection, as far as they are listed."""
        if not ids:
            return
        wanted = set(ids)
        is_wanted = [
            isinstance(item, PageItem) and item.page.id in wanted for item in self._model.items
        ]
        selection = QItemSelection()
        row = 0
        for selects, stretch in groupby(is_wanted):
            length = len(list(stretch))
            if selects:
                selection.select(self._model.index(row, 0), self._model.index(row + length - 1, 0))
            row += length
        self._view.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.Select)
        self._count()

    def _count(self) -> None:
        count = len(self.selected())
        self.button.setText(tr("{count} selected", count=count) if count > 1 else tr("Select"))

    def _fill_menu(self) -> None:
        from frontier_desk.ui.journal import bulk

        self._menu.clear()
        self._menu.addAction(tr("Select all that are listed"), self._view.selectAll)
        if ids := self.selected():
            self._menu.addSeparator()
            fill_menu(self._session, self._menu, bulk.page_commands(self._session, self._view, ids))

    def pop_up(self, point: QPoint) -> None:
        """A folder's menu acts on everything in it."""
        from frontier_desk.ui.journal import bulk

        session = self._session
        index = self._view.indexAt(point)
        item = self._model.items[index.row()] if index.isValid() else None
        commands: Commands = {}
        ids = self.selected()
        if isinstance(item, Line) and item.place.page == FOLDER:
            folder = item.place.id
            pages = journal.pages(session.desk, session.campaign_id)
            ids = [page.id for page in pages if filing.is_within(page.folder, folder)]
            rename = partial(bulk.rename_folder, session, self._view, folder)
            commands[tr("Rename the folder…")] = rename
        elif len(ids) == 1 and session.route == Route("pages", ids[0]):
            commands[tr("Rename")] = session.naming_asked.emit
        if ids:
            commands |= bulk.page_commands(session, self._view, ids)
            menu_of(session, self._view, commands).popup(self._view.viewport().mapToGlobal(point))
