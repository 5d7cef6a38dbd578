"""Entries one under another: those of a day, or all of them."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QModelIndex, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from frontier_desk.desk.campaign.calendar import CalendarEntry
from frontier_desk.tabletop.campaign import PAGE_KINDS
from frontier_desk.tabletop.messages import Text, joined, render, say, tr
from frontier_desk.tabletop.visibility import VISIBILITIES
from frontier_desk.ui.calendar.marks import icon_name, ink_of
from frontier_desk.ui.dialogs.chooser import Index, ListModel, draw_elided, plain_list
from frontier_desk.ui.dialogs.dialog import ENTER_KEYS
from frontier_desk.ui.icons import VISIBILITY_ICONS, draw_icon
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.widgets.basics import column


def _remark(entry: CalendarEntry, today: date) -> Text:
    if entry.kind == "deadline":
        return entry.due(today)
    if entry.kind == "fight":
        return say("Fight")
    return "" if entry.is_event else PAGE_KINDS[entry.kind]


class EntryList(QWidget):
    """A click or Enter opens an entry."""

    opened = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._model = ListModel(self, self._describe)
        self._painter = _EntryPainter(self._model)
        self.view = plain_list(self._model, tr("Lines of the calendar"), 28)
        self.view.setItemDelegate(self._painter)
        self.view.setMinimumHeight(LOOK.px(30))
        self.view.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.view.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.view.clicked.connect(self._open)
        column(self.view, on=self)

    def display(self, entries: Sequence[CalendarEntry], today: date) -> None:
        """Stays scrolled as it was."""
        self._painter.today = today
        self._painter.shows_days = len({(each.first, each.last) for each in entries}) > 1
        if entries != self._model.items:
            scrolled = self.view.verticalScrollBar().value()
            self._model.set_items(entries)
            self.view.verticalScrollBar().setValue(scrolled)
        self.view.viewport().update()

    def turn_to(self, day: date) -> None:
        """Scrolls to the first entry that is not over by that day."""
        earlier = sum(entry.last < day for entry in self._model.items)
        index = self._model.index(min(earlier, len(self._model.items) - 1), 0)
        self.view.setCurrentIndex(index)
        self.view.scrollTo(index, self.view.ScrollHint.PositionAtCenter)

    def _describe(self, entry: CalendarEntry) -> str:
        remark = _remark(entry, self._painter.today)
        return render(joined([entry.days, entry.line, remark, VISIBILITIES[entry.visibility]]))

    def _open(self, index: QModelIndex) -> None:
        if index.isValid():
            self.opened.emit(self._model.items[index.row()])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._open(self.view.currentIndex())
        else:
            super().keyPressEvent(event)


class _EntryPainter(QStyledItemDelegate):
    def __init__(self, model: ListModel) -> None:
        super().__init__(model)
        self._model = model
        self.today = date.min
        self.shows_days = False

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry: CalendarEntry = self._model.items[index.row()]
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.fillRect(option.rect, LOOK.colour("tint" if selected else "card"))
        area = option.rect.adjusted(8, 0, -8, 0)
        side = LOOK.px(15)
        mark = QRectF(area.x(), area.center().y() - side / 2 + 1, side, side)
        painter.setPen(LOOK.colour(ink_of(entry, self.today)))
        draw_icon(painter, mark, icon_name(entry))
        if entry.visibility != "known":
            mark.moveRight(area.right())
            painter.setPen(LOOK.colour("secret" if entry.visibility == "secret" else "quiet"))
            draw_icon(painter, mark, VISIBILITY_ICONS[entry.visibility])
        area.adjust(side + 8, 0, -side - 8, 0)
        self._draw_words(painter, area, entry)

    def _draw_words(self, painter: QPainter, area: QRect, entry: CalendarEntry) -> None:
        painter.setFont(LOOK.font("small"))
        painter.setPen(LOOK.colour("warning" if entry.is_pressing(self.today) else "quiet"))
        days = entry.days if self.shows_days else ""
        aside = render(joined([_remark(entry, self.today), days]))
        taken = draw_elided(painter, area.adjusted(area.width() // 3, 0, 0, 0), aside, right=True)
        painter.setFont(LOOK.font("sheet"))
        painter.setPen(LOOK.colour(ink_of(entry, self.today)))
        draw_elided(painter, area.adjusted(0, 0, -taken - 12, 0), entry.line)
