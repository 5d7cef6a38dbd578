"""The roster's rows and columns, for Qt's table view."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from operator import attrgetter
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtGui import QColor, QIcon
from PySide6.QtWidgets import QWidget

from frontier_desk.desk.roster import visibility_among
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
from frontier_desk.ui.widgets.drawing.pictures import portrait
from frontier_desk.ui.widgets.drawing.shapes import badge_pixmap

_BEFORE = (say("Name"), say("Players"), say("Concept"), say("Status"))
_AFTER = (say("Role"), say("Bounty"), say("Faction"), say("Whereabouts"), say("Tags"))
_CENTRED = Qt.AlignmentFlag.AlignCenter
_AT_THE_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_NAME_COLUMN = 0
_VISIBILITY_COLUMN = 1
_STATUS_COLUMN = 3
ROLES: dict[str, Text] = {
    "pc": say("PC"),
    "npc": say("NPC"),
    "mount": say("Mount"),
    "creature": say("Creature"),
}
VISIBILITIES: dict[Visibility, Text] = {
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
        self._owners: Mapping[str, Summary] = {}
        self._cells = self._cell_readers()
        self._readers: dict[int, Callable[[Summary, int], Any]] = {
            Qt.ItemDataRole.DisplayRole: self._text,
            Qt.ItemDataRole.ToolTipRole: self._tip,
            Qt.ItemDataRole.DecorationRole: self._icon,
            Qt.ItemDataRole.TextAlignmentRole: lambda _, column: self._alignment(column),
            Qt.ItemDataRole.ForegroundRole: self._colour,
        }
        self._sort_column = _NAME_COLUMN
        self._sort_order = Qt.SortOrder.AscendingOrder

    def set_cast(self, cast: list[Summary], numbers: list[str]) -> None:
        """`cast` comes sorted by name, and `numbers` are the headers of the key numbers."""
        self.beginResetModel()
        self.cast = cast
        self._numbers = numbers
        self._owners = self._session.desk.roster.owners(self._session.campaign_id)
        self._cells = self._cell_readers()
        if _NAME_COLUMN < self._sort_column < self.columnCount():
            cell = self._cells[self._sort_column]
            key = cache(_sort_key)
            cast.sort(key=lambda summary: key(cell(summary)))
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
        return not any(map(self._cells[column], self.cast))

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        if parent.isValid():
            return 0
        return len(self.cast)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        if parent.isValid():
            return 0
        return len(self._cells)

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
        reader = self._readers.get(role)
        if reader is None or not index.isValid():
            return None
        return reader(self.cast[index.row()], index.column())

    def _text(self, summary: Summary, column: int) -> str:
        return provide_for(str(self._cells[column](summary)))

    def _tip(self, summary: Summary, column: int) -> str:
        return tip(str(self._cells[column](summary)))

    def _colour(self, summary: Summary, column: int) -> QColor | None:
        if self._visibility(summary) == "secret":
            return LOOK.colour("secret")
        if column == _STATUS_COLUMN:
            return LOOK.colour("accent" if summary.condition else "quiet")
        return None

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        return _CENTRED if 0 <= column - len(_BEFORE) < len(self._numbers) else _AT_THE_LEFT

    def _icon(self, summary: Summary, column: int) -> QIcon | None:
        if column == _VISIBILITY_COLUMN:
            return visibility_icon(self._visibility(summary))
        if column == _NAME_COLUMN:
            side = LOOK.px(22)
            picture = portrait(self._session.desk.attachment, summary.face, side)
            return QIcon(badge_pixmap(picture, side))
        return None

    def _cell_readers(self) -> list[Callable[[Summary], int | str]]:
        """One for each column. Words that many rows share are put together once."""
        visibilities = {id: render(name) for id, name in VISIBILITIES.items()}
        roles = {id: render(name) for id, name in ROLES.items()}
        alive = render(STATUSES["alive"])
        bounty = cache(bounty_text)
        return [
            attrgetter("title"),
            lambda summary: visibilities[self._visibility(summary)],
            self._concept,
            lambda summary: render(summary.condition or alive),
            *(partial(_number, place) for place in range(len(self._numbers))),
            lambda summary: roles[self._role(summary)],
            lambda summary: bounty(summary.bounty),
            attrgetter("faction"),
            attrgetter("whereabouts"),
            lambda summary: ", ".join(summary.tags),
        ]

    def _visibility(self, summary: Summary) -> Visibility:
        return visibility_among(summary, self._owners)

    def _rider(self, summary: Summary) -> Summary | None:
        owner = self._owners.get(summary.id)
        return owner if owner and owner.mounts else None

    def _concept(self, summary: Summary) -> str:
        if rider := self._rider(summary):
            return tr("Ridden by {name}", name=rider.title)
        return summary.concept

    def _role(self, summary: Summary) -> str:
        if self._rider(summary):
            return "mount"
        return "creature" if summary.creature else summary.role


def _number(place: int, summary: Summary) -> int | str:
    return summary.numbers[place] if place < len(summary.numbers) else ""
