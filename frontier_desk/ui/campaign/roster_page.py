"""The whole cast as a table, with a stat block beside the selection."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QItemSelection, QItemSelectionModel, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QMenu, QPushButton, QWidget

from frontier_desk.desk.desk import Notice
from frontier_desk.desk.exporting import printed_pages
from frontier_desk.desk.summary import Summary
from frontier_desk.tabletop.character.character import STATUSES
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.layout.blocks import Block, Buttons, Lines, Name, Remark
from frontier_desk.tabletop.messages import folded, joined, render, say, say_count, tr
from frontier_desk.ui.campaign import campaigns
from frontier_desk.ui.campaign.instant import InstantNpcs
from frontier_desk.ui.dialogs.chooser import NO_PARENT, Index, SearchBox, plain_list
from frontier_desk.ui.editors.forms import callback_button, panel
from frontier_desk.ui.files import importing
from frontier_desk.ui.look import LOOK, provide_for
from frontier_desk.ui.page_view import PageView
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.widgets.basics import row, scrolling
from frontier_desk.ui.widgets.pictures import portrait
from frontier_desk.ui.widgets.words import Words

_BEFORE = (say("Name"), say("Concept"))
_AFTER = (say("Role"), say("Faction"), say("Whereabouts"), say("Status"), say("Tags"))


def _sort_key(value: int | str) -> tuple[int, float, str]:
    """Numbers by size, `3d8` by its highest total, then words; blanks last."""
    if isinstance(value, int):
        return 0, value, ""
    count, _, sides = value.rstrip("+").partition("d")
    if count.isdecimal() and (not sides or sides.isdecimal()):
        return 0, int(sides or 0) * 100 + int(count), ""
    return 1 if value else 2, 0, folded(value)


class RosterModel(QAbstractTableModel):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self.cast: list[Summary] = []
        self._numbers: list[str] = []
        self._order = 0, Qt.SortOrder.AscendingOrder

    def set_cast(self, cast: list[Summary], numbers: list[str]) -> None:
        self.beginResetModel()
        self.cast, self._numbers = cast, numbers
        column, order = self._order
        if 0 < column < self.columnCount():
            cast.sort(key=lambda summary: _sort_key(self._cell(summary, column)))
        if order == Qt.SortOrder.DescendingOrder:
            cast.reverse()
        self.endResetModel()

    def order_by(self, column: int, order: Qt.SortOrder) -> None:
        self._order = column, order

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.cast)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(_BEFORE) + len(self._numbers) + len(_AFTER)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == Qt.ItemDataRole.DisplayRole:
            return [*map(render, _BEFORE), *self._numbers, *map(render, _AFTER)][section]
        return self._alignment(section) if role == Qt.ItemDataRole.TextAlignmentRole else None

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        if 0 <= column - len(_BEFORE) < len(self._numbers):
            return Qt.AlignmentFlag.AlignCenter
        return Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter

    def _cell(self, summary: Summary, column: int) -> int | str:
        if column < len(_BEFORE):
            return summary.concept if column else summary.title
        column -= len(_BEFORE)
        if column < len(self._numbers):
            known = column < len(summary.numbers) and not self._session.conceals(summary)
            return summary.numbers[column] if known else ""
        match column - len(self._numbers):
            case 0:
                return tr("PC") if summary.role == "pc" else tr("NPC")
            case 1:
                return summary.faction
            case 2:
                return summary.whereabouts
            case 3:
                return render(STATUSES[summary.status])
        return ", ".join(summary.tags)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        summary = self.cast[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return provide_for(str(self._cell(summary, index.column())))
        if role == Qt.ItemDataRole.DecorationRole and index.column() == 0:
            picture = portrait(self._session.desk, summary.portrait, LOOK.px(22))
            return picture and QIcon(picture)
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return self._alignment(index.column())
        return None


class RosterPage(PageView):
    def __init__(self, session: Session, actions: QMenu, on_selection: Callable[[], None]) -> None:
        super().__init__(session, scrolls=False)
        self.model = RosterModel(session, self)
        self.view = plain_list(self.model, tr("Roster"), 28)
        self.view.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.view.setWordWrap(False)
        header = self.view.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.sortIndicatorChanged.connect(self._sort)
        header.show()
        self.view.selectionModel().selectionChanged.connect(self._preview)
        self.view.selectionModel().selectionChanged.connect(lambda: on_selection())
        self.view.activated.connect(
            lambda index: session.go(Route("characters", self.model.cast[index.row()].id))
        )
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.view.customContextMenuRequested.connect(
            lambda point: actions.popup(self.view.viewport().mapToGlobal(point))
        )
        self.search = SearchBox(tr("Search names, tags, weapons and notes"), self.view)
        self.search.textChanged.connect(self._list)
        self._title, self._tools, self._block = Words("display", 26), panel(), panel()
        self._selected = QPushButton(tr("With the selected"))
        self._selected.setProperty("menu", True)
        self._selected.setMenu(actions)
        self._headers: list[str] | None = None
        preview = scrolling(self._block, tr("Stat block"))
        preview.setFixedHeight(LOOK.px(170))
        self.content.addWidget(self._title)
        self.content.addWidget(self._tools)
        self.content.addLayout(row(self.search, self._selected))
        self.content.addWidget(self.view, 1)
        self.content.addWidget(preview)

    def selected(self) -> list[str]:
        selection = self.view.selectionModel().selection()
        ranges = map(selection.at, range(selection.size()))
        rows = {number for each in ranges for number in range(each.top(), each.bottom() + 1)}
        return [self.model.cast[number].id for number in sorted(rows)]

    def select(self, ids: Sequence[str]) -> None:
        wanted, selection, start = set(ids), QItemSelection(), None
        for number, summary in enumerate([*self.model.cast, None] if wanted else []):
            if summary and summary.id in wanted:
                start = number if start is None else start
            elif start is not None:
                selection.select(
                    self.model.index(start, 0),
                    self.model.index(number - 1, self.model.columnCount() - 1),
                )
                start = None
        self.view.selectionModel().select(
            selection, QItemSelectionModel.SelectionFlag.ClearAndSelect
        )

    def _sort(self, column: int, order: Qt.SortOrder) -> None:
        self.model.order_by(column, order)
        self._list()

    def refresh(self, notice: Notice) -> None:
        session = self.session
        forms = session.desk.game(session.campaign_id).info.forms
        tools = [
            callback_button(
                name,
                partial(campaigns.new_character, session, session.campaign, "pc", form),
                "primary",
            )
            for form, name in forms.items()
        ]
        if not session.table_view:
            tools.append(
                callback_button(say("Instant NPCs…"), lambda: InstantNpcs(session, self).present())
            )
            tools.append(
                callback_button(
                    say("Import a spreadsheet…"), partial(importing.choose_files, session, self)
                )
            )
        self._tools.display([Buttons(tools)])
        self._list()

    def _list(self) -> None:
        session, selected, scrolled = (
            self.session,
            self.selected(),
            self.view.verticalScrollBar().value(),
        )
        blank = session.scene("")
        headers = [render(name) for name, _ in game_of(blank).key_numbers(blank)]
        self.model.set_cast(session.cast(self.search.text()), headers)
        if headers != self._headers:
            self._headers = headers
            numbers = [self.fontMetrics().horizontalAdvance(name) + 18 for name in headers]
            status = max(self.fontMetrics().horizontalAdvance(render(s)) for s in STATUSES.values())
            widths = [LOOK.px(165), LOOK.px(120), *numbers, *map(LOOK.px, (48, 112, 112))]
            widths += [status + 18, LOOK.px(70)]
            for column, width in enumerate(widths):
                self.view.setColumnWidth(column, width)
        self.view.verticalScrollBar().setValue(scrolled)
        self._title.set_words(tr("Roster"), str(len(self.model.cast)))
        self.select(selected)
        self._preview()

    def _preview(self) -> None:
        selected = self.selected()
        self._selected.setEnabled(bool(selected))
        self._block.display(self._stat_block(selected))

    def _stat_block(self, selected: list[str]) -> list[Block]:
        if not self.model.cast and not self.search.text():
            return [
                Remark(
                    say(
                        "Nobody is here yet. Make a character, or drop a spreadsheet or a "
                        "printed sheet on the window."
                    )
                )
            ]
        summary = self.session.summary(selected[0]) if len(selected) == 1 else None
        if summary is None:
            hint = say("Select a row for its stat block, or several to act on them together.")
            return [
                Remark(
                    say_count("{count} selected", "{count} selected", len(selected))
                    if selected
                    else hint
                )
            ]
        title = Remark(joined([summary.title, summary.concept], ", "), "strong")
        if summary.unreadable or self.session.conceals(summary):
            return [title]
        scene = self.session.scene(summary.id)
        scene = scene.changed(secrets="") if self.session.table_view else scene
        lines = [[Name(joined(line, ": "))] for line in printed_pages.stat_lines(scene)]
        return [title, Remark(printed_pages.key_line(scene), "plain"), Lines(lines)]
