"""Which of the roster's columns there is room for, and how wide each is."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QMenu, QTableView

from frontier_desk.tabletop.character.character import INJURIES, STATUSES
from frontier_desk.tabletop.messages import Text, render
from frontier_desk.ui.campaign.roster_model import ROLES, VISIBILITIES, RosterModel
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.widgets.basics import caption

_NAME = 0
_PLAYERS = 1
_CONCEPT = 2
_STATUS = 3
_NAME_WIDTH = 190
_LEAST_FOR_TEXT = 120


class RosterColumns(QObject):
    """The least needed give way, so that the rest can be read. The headings' menu overrules it."""

    arranged = Signal()

    def __init__(self, view: QTableView, model: RosterModel) -> None:
        super().__init__(view)
        self._view = view
        self._model = model
        self._chosen: dict[str, bool] = {}
        """What the user has ticked or cleared, by heading."""
        self._filled: list[int] = []
        """The columns that have something in them, the most needed first."""
        self._widths: dict[int, int] = {}
        """Free text has none, and shares out what is left."""
        self._headings: list[str] = []
        self.are_crowded_out = False
        header = view.horizontalHeader()
        header.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        header.customContextMenuRequested.connect(self._pop_up)
        view.installEventFilter(self)

    def refresh(self) -> None:
        """Follows the model."""
        count = self._model.columnCount()
        headings = [self._model.headerData(n, Qt.Orientation.Horizontal) for n in range(count)]
        *numbers, role, bounty, faction, whereabouts, tags = range(_STATUS + 1, count)
        needed = [_NAME, _PLAYERS, _STATUS, _CONCEPT, *numbers, faction, whereabouts]
        needed += [bounty, role, tags]
        self._filled = [column for column in needed if not self._model.is_blank(column)]
        if headings != self._headings:
            self._headings = headings
            self._widths = {column: self._width_for(column) for column in numbers}
            self._widths[_NAME] = LOOK.px(_NAME_WIDTH)
            self._widths[_PLAYERS] = self._width_for(_PLAYERS, *VISIBILITIES.values()) + LOOK.px(22)
            self._widths[_STATUS] = self._width_for(_STATUS, *STATUSES.values(), *INJURIES.values())
            self._widths[role] = self._width_for(role, *ROLES.values())
            self._widths[bounty] = self._width_for(bounty, "$99,999")
            self._set_widths()
        self._arrange()

    def _width_for(self, column: int, *texts: Text) -> int:
        width_of = self._view.fontMetrics().horizontalAdvance
        words: Sequence[Text] = [self._headings[column], *texts]
        return max(width_of(render(each)) for each in words) + LOOK.px(14)

    def _set_widths(self) -> None:
        header = self._view.horizontalHeader()
        for column in range(len(self._headings)):
            if column in self._widths:
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Interactive)
                header.resizeSection(column, self._widths[column])
            else:
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)

    def _arrange(self) -> None:
        room = self._view.width() - self._view.verticalScrollBar().sizeHint().width()
        wanted = [each for each in self._filled if self._chosen.get(self._headings[each], True)]
        ticked = [each for each in wanted if each == _NAME or self._headings[each] in self._chosen]
        shown = []
        for column in dict.fromkeys([*ticked, *wanted]):
            width = self._widths.get(column, LOOK.px(_LEAST_FOR_TEXT))
            if width <= room or column in ticked:
                shown.append(column)
                room -= width
        for column in range(len(self._headings)):
            self._view.setColumnHidden(column, column not in shown)
        self.are_crowded_out = len(shown) < len(wanted)
        self.arranged.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._arrange()
        return False

    def _pop_up(self, point: QPoint) -> None:
        menu = QMenu(self._view)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for column in sorted(self._filled)[1:]:
            heading = self._headings[column]
            action = menu.addAction(caption(heading))
            action.setCheckable(True)
            action.setChecked(not self._view.isColumnHidden(column))
            action.toggled.connect(partial(self._choose, heading))
        menu.popup(self._view.horizontalHeader().mapToGlobal(point))

    def _choose(self, heading: str, is_ticked: bool) -> None:
        self._chosen[heading] = is_ticked
        self._arrange()
