"""The roster's rows and columns, for Qt's table view."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from frontier_desk.desk.summary import Summary
from frontier_desk.tabletop.character.character import STATUSES
from frontier_desk.tabletop.messages import Text, name_order, render, say, tr
from frontier_desk.tabletop.money import bounty_text, read_reward
from frontier_desk.tabletop.visibility import Visibility
from frontier_desk.ui.dialogs.chooser import NO_PARENT, Index
from frontier_desk.ui.icons import visibility_icon
from frontier_desk.ui.look import LOOK, provide_for
from frontier_desk.ui.session import Session
from frontier_desk.ui.widgets.basics import tip
from frontier_desk.ui.widgets.pictures import portrait
from frontier_desk.ui.widgets.shapes import badge_pixmap

_BEFORE = (say("Name"), say("Players"), say("Concept"), say("Status"))
_AFTER = (say("Role"), say("Bounty"), say("Faction"), say("Whereabouts"), say("Tags"))
_NAME_COLUMN = 0
_VISIBILITY_COLUMN = 1
_CONCEPT_COLUMN = 2
_STATUS_COLUMN = 3
_ROLES: dict[str, Text] = {"pc": say("PC"), "npc": say("NPC")}
_VISIBILITIES: dict[Visibility, Text] = {
    "known": say("Known"),
    "hidden": say("Hidden"),
    "secret": say("Secret"),
}


def _sort_key(value: int | str) -> tuple[int, float, str]:
    """Numbers by size, `3d8` by its highest total, then words; blanks last."""
    if isinstance(value, int):
        return 0, value, ""
    if not value:
        return 2, 0, ""
    dollars, in_words = read_reward(value)
    if value.startswith("$") and not in_words:
        return 0, dollars, ""
    count, _, sides = value.rstrip("+").partition("d")
    if count.isdecimal() and (not sides or sides.isdecimal()):
        return 0, int(sides or 0) * 100 + int(count), ""
    return 1, 0, name_order(value)


class RosterModel(QAbstractTableModel):
    """The columns of every game, with this game's key numbers in their midst."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self.cast: list[Summary] = []
        self._numbers: list[str] = []
        self._sort_column = _NAME_COLUMN
        self._sort_order = Qt.SortOrder.AscendingOrder

    def set_cast(self, cast: list[Summary], numbers: list[str]) -> None:
        """`cast` comes sorted by name, and `numbers` are the headers of the key numbers."""
        self.beginResetModel()
        self.cast = cast
        self._numbers = numbers
        if _NAME_COLUMN < self._sort_column < self.columnCount():
            cast.sort(key=lambda summary: _sort_key(self._cell(summary, self._sort_column)))
        if self._sort_order == Qt.SortOrder.DescendingOrder:
            cast.reverse()
        self.endResetModel()

    def order_by(self, column: int, order: Qt.SortOrder) -> None:
        """It takes effect at the next `set_cast`."""
        self._sort_column = column
        self._sort_order = order

    def is_blank(self, column: int) -> bool:
        """Whether it is one of the last columns, and nobody listed has anything in it."""
        if column < len(_BEFORE) + len(self._numbers):
            return False
        return not any(self._cell(summary, column) for summary in self.cast)

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        if parent.isValid():
            return 0
        return len(self.cast)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        if parent.isValid():
            return 0
        return len(_BEFORE) + len(self._numbers) + len(_AFTER)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        match role:
            case Qt.ItemDataRole.DisplayRole:
                headers: list[Text] = [*_BEFORE, *self._numbers, *_AFTER]
                return render(headers[section])
            case Qt.ItemDataRole.TextAlignmentRole:
                return self._alignment(section)
        return None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        summary = self.cast[index.row()]
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return provide_for(str(self._cell(summary, index.column())))
            case Qt.ItemDataRole.ToolTipRole:
                return tip(str(self._cell(summary, index.column())))
            case Qt.ItemDataRole.DecorationRole:
                return self._icon(summary, index.column())
            case Qt.ItemDataRole.TextAlignmentRole:
                return self._alignment(index.column())
            case Qt.ItemDataRole.ForegroundRole if self._visibility(summary) == "secret":
                return LOOK.colour("secret")
            case Qt.ItemDataRole.ForegroundRole if index.column() == _STATUS_COLUMN:
                return LOOK.colour("accent" if summary.condition else "quiet")
        return None

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        if 0 <= column - len(_BEFORE) < len(self._numbers):
            return Qt.AlignmentFlag.AlignCenter
        return Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter

    def _visibility(self, summary: Summary) -> Visibility:
        return self._session.desk.roster.visibility(self._session.campaign_id, summary.id)

    def _rider(self, summary: Summary) -> Summary | None:
        owner = self._session.desk.roster.owners(self._session.campaign_id).get(summary.id)
        return owner if owner and owner.mounts else None

    def _role(self, summary: Summary) -> Text:
        if self._rider(summary):
            return say("Mount")
        if summary.creature:
            return say("Creature")
        return _ROLES[summary.role]

    def _icon(self, summary: Summary, column: int) -> QIcon | None:
        if column == _VISIBILITY_COLUMN:
            return visibility_icon(self._visibility(summary))
        if column == _NAME_COLUMN:
            side = LOOK.px(22)
            picture = portrait(self._session.desk.attachment, summary.face, side)
            return QIcon(badge_pixmap(picture, side))
        return None

    def _cell(self, summary: Summary, column: int) -> int | str:
        if column == _NAME_COLUMN:
            return summary.title
        if column == _VISIBILITY_COLUMN:
            return render(_VISIBILITIES[self._visibility(summary)])
        if column == _CONCEPT_COLUMN:
            if rider := self._rider(summary):
                return tr("Ridden by {name}", name=rider.title)
            return summary.concept
        if column == _STATUS_COLUMN:
            return render(summary.condition or STATUSES["alive"])
        column -= len(_BEFORE)
        if column < len(self._numbers):
            if column >= len(summary.numbers):
                return ""
            return summary.numbers[column]
        column -= len(self._numbers)
        if column == 0:
            return render(self._role(summary))
        bounty = bounty_text(summary.bounty)
        return (bounty, summary.faction, summary.whereabouts, ", ".join(summary.tags))[column - 1]
