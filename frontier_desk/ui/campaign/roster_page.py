"""The whole cast as a table, with a stat block beside the selection."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import (
    QItemSelectionModel,
    QModelIndex,
    QPoint,
    QSize,
    Qt,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QMenu,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from frontier_desk.desk.desk import Notice
from frontier_desk.desk.exporting import stat_blocks
from frontier_desk.desk.summary import Summary
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.layout.blocks import Block, Buttons, Columns, Lines, Name, Remark
from frontier_desk.tabletop.messages import Text, joined, render, say, say_count, tr
from frontier_desk.ui.campaign import campaigns
from frontier_desk.ui.campaign.instant import InstantNpcs
from frontier_desk.ui.campaign.roster_columns import RosterColumns
from frontier_desk.ui.campaign.roster_model import RosterModel
from frontier_desk.ui.dialogs.chooser import SearchBox, plain_list
from frontier_desk.ui.editors.forms import callback_button, panel
from frontier_desk.ui.files import importing
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.page_view import PageView
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.widgets.basics import row, scrolling
from frontier_desk.ui.widgets.beside import Beside
from frontier_desk.ui.widgets.empty import EmptyList, Lesson
from frontier_desk.ui.widgets.selecting import select_rows, selected_rows
from frontier_desk.ui.widgets.words import Words

_ANY_HEIGHT = 100_000
_STAT_BLOCK_HEIGHT = 106
_LESSON = Lesson(
    "old-wagon",
    say("An empty town"),
    say(
        "The whole cast is a table here, to sort, search and print. Fill it in a moment, "
        "or drop a spreadsheet on the window."
    ),
    say("Make some townsfolk…"),
)


class RosterPage(PageView):
    """`actions` is the menu of what can be done with the selected."""

    def __init__(self, session: Session, actions: QMenu, on_selection: Callable[[], None]) -> None:
        super().__init__(session, scrolls=False)
        self.model = RosterModel(session, self)
        self.view = plain_list(self.model, tr("Roster"), 26)
        self.view.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.view.setWordWrap(False)
        self.view.setIconSize(QSize(LOOK.px(18), LOOK.px(18)))
        header = self.view.horizontalHeader()
        header.setMinimumSectionSize(LOOK.px(36))
        header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.setHighlightSections(False)
        # With the view's own, painting the header would visit every selected cell.
        header.setSelectionModel(QItemSelectionModel(self.model, header))
        header.sortIndicatorChanged.connect(self._sort)
        header.show()
        self.view.selectionModel().selectionChanged.connect(self._preview)
        self.view.selectionModel().selectionChanged.connect(lambda: on_selection())
        self.view.activated.connect(self._open)
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.view.customContextMenuRequested.connect(self._pop_up)
        self.search = SearchBox(tr("Search names, tags, weapons and notes"), self.view)
        self.search.textChanged.connect(self._list)
        self._actions = actions
        self._title = Words("display", 26)
        self._tools = panel()
        self._block = panel()
        self._selected = QPushButton(tr("With the selected"))
        self._selected.setProperty("menu", True)
        self._selected.setMenu(actions)
        self._columns = RosterColumns(self.view, self.model)
        self._columns.arranged.connect(self._show_hint)
        self._stat_area = scrolling(self._block, tr("Stat block"))
        self._table = Beside(self.view, self._stat_area, widths=(7, 2), heights=(1, 0), wide=1350)
        self._table.turned.connect(self._preview)
        self._empty = EmptyList(_LESSON, self._make_instant_npcs)
        self._finding = QWidget()
        row(self.search, self._selected, on=self._finding)
        head = QWidget()
        line = row(self._title, self._tools, on=head, spacing=18)
        line.setStretch(1, 1)
        line.setAlignment(self._tools, Qt.AlignmentFlag.AlignVCenter)
        # The roller comes back just before this page goes, and must not widen the window.
        head.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.content.addWidget(head)
        self.content.addWidget(self._finding)
        self.content.addWidget(self._table, 1)
        self.content.addWidget(self._empty, 1)
        self.content.setContentsMargins(*map(LOOK.px, (20, 12, 20, 8)))

    def _open(self, index: QModelIndex) -> None:
        self.session.go(Route("characters", self.model.cast[index.row()].id))

    def _pop_up(self, point: QPoint) -> None:
        self._actions.popup(self.view.viewport().mapToGlobal(point))

    def chosen(self) -> list[str]:
        return self.selected()

    def selected(self) -> list[str]:
        """Their ids, from the top down."""
        return [self.model.cast[row].id for row in selected_rows(self.view)]

    def select(self, ids: Sequence[str]) -> None:
        """In place of whoever was selected."""
        wanted = set(ids)
        rows = [row for row, summary in enumerate(self.model.cast) if summary.id in wanted]
        select_rows(self.view, rows)

    def _sort(self, column: int, order: Qt.SortOrder) -> None:
        self.model.order_by(column, order)
        self._list()

    def refresh(self, notice: Notice) -> None:
        """Keeps the selection and the place in the list."""
        session = self.session
        tools = []
        for form, name in session.desk.game(session.campaign_id).info.forms.items():
            new = partial(campaigns.new_character, session, session.campaign, "pc", form)
            tools.append(callback_button(name, new, icon="user-plus"))
        choose_files = partial(importing.choose_files, session, self)
        tools.append(
            callback_button(say("Instant NPCs…"), self._make_instant_npcs, icon="sparkles")
        )
        tools.append(callback_button(say("Import a spreadsheet…"), choose_files, icon="download"))
        self._tools.display([Buttons(tools)])
        self._list()

    def _make_instant_npcs(self) -> None:
        InstantNpcs(self.session, self).present()

    def _list(self) -> None:
        selected = self.selected()
        scrolled = self.view.verticalScrollBar().value()
        blank = self.session.scene("")
        headers = [render(name) for name, _ in game_of(blank).key_numbers(blank)]
        found = self.session.desk.roster.find(
            self.session.campaign_id, self.search.text(), mounts=True
        )
        self.model.set_cast(found, headers)
        is_empty = not found and not self.search.text()
        self._empty.setVisible(is_empty)
        self._finding.setVisible(not is_empty)
        self._table.setVisible(not is_empty)
        self._columns.refresh()
        self.view.verticalScrollBar().setValue(scrolled)
        self._title.set_words(tr("Roster"), str(len(self.model.cast)))
        self.select(selected)
        self._preview()

    def _preview(self) -> None:
        selected = self.selected()
        self._selected.setEnabled(bool(selected))
        height = _ANY_HEIGHT if self._table.is_wide else LOOK.px(_STAT_BLOCK_HEIGHT)
        self._stat_area.setMaximumHeight(height)
        self._stat_area.setMinimumHeight(LOOK.px(_STAT_BLOCK_HEIGHT))
        if len(selected) == 1 and (summary := self.session.summary(selected[0])):
            self._block.display(self._stat_block(summary))
        else:
            self._block.display([Remark(self._hint(len(selected)))])

    def _show_hint(self) -> None:
        if not self.view.selectionModel().hasSelection():
            self._block.display([Remark(self._hint(0))])

    def _hint(self, selected: int) -> Text:
        if not self.model.cast:
            return say("Nothing matches that.")
        if selected:
            return say_count("{count} selected", "{count} selected", selected)
        hint = say("Select a row for its stat block, or several to act on them together.")
        if self._columns.are_crowded_out:
            return joined([hint, say("Right-click a heading for more columns.")], "\n")
        return hint

    def _stat_block(self, summary: Summary) -> list[Block]:
        concept = "" if summary.concept == summary.name else summary.concept
        title = Remark(joined([summary.title, concept], ", "), "strong")
        if summary.unreadable:
            return [title]
        scene = self.session.scene(summary.id)
        lines = [[Name(joined(line, ": "))] for line in stat_blocks.stat_lines(scene)]
        numbers = stat_blocks.key_line(scene) or say("No numbers yet.")
        head = [title, Remark(numbers, "plain")]
        if self._table.is_wide:
            return [*head, Lines(lines)]
        half = len(lines) // 2
        return [Columns([head, [Lines(lines[:half])], [Lines(lines[half:])]], (2, 3, 3))]
