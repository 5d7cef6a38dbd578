"""A searchable list to choose from."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    QRectF,
    Qt,
)
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QHeaderView,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import Cell, Lines, Name
from frontier_desk.tabletop.messages import Text, folded, render, say, tr
from frontier_desk.ui.dialogs.dialog import Dialog
from frontier_desk.ui.editors.forms import callback_button, panel
from frontier_desk.ui.icons import draw_icon
from frontier_desk.ui.look import LOOK, provide_for
from frontier_desk.ui.widgets.basics import column, named, tip
from frontier_desk.ui.widgets.selecting import select_rows, selected_rows
from frontier_desk.ui.widgets.text_editors import is_undo
from frontier_desk.ui.widgets.words import Words

Index = QModelIndex | QPersistentModelIndex
NO_PARENT = QModelIndex()
_TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
_MOST_NAMED = 30
_NOTHING = say("There is nothing to choose from.")


@immutable(slots=True)
class Offer:
    """One row of a chooser: a name with a remark beside it, over a warning and a description."""

    value: Any
    name: str
    aside: str = ""
    line: str = ""
    warning: str = ""

    def __hash__(self) -> int:
        """Not every value has a hash. Where thousands may share a name, let it be an id."""
        return hash(self.value if isinstance(self.value, str) else self.name)

    def spoken(self) -> str:
        """What a screen reader says."""
        return "\n".join(filter(None, (self.name, self.aside, self.warning, self.line)))


class ListModel(QAbstractTableModel):
    """One column of anything. `describe` gives what a screen reader says of an item."""

    def __init__(self, parent: QWidget, describe: Callable[[Any], str]) -> None:
        super().__init__(parent)
        self.items: Sequence[Any] = ()
        self._describe = describe

    def set_items(self, items: Sequence[Any]) -> None:
        """Replaces the list, which clears the view's selection."""
        self.beginResetModel()
        self.items = items
        self.endResetModel()

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else 1

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if index.isValid() and role in _TEXT_ROLES:
            return self._describe(self.items[index.row()])
        if index.isValid() and role == Qt.ItemDataRole.ToolTipRole:
            return tip(self._describe(self.items[index.row()]))
        return None


def plain_list(model: QAbstractTableModel, name: str, row_height: int) -> QTableView:
    """A table view, since unlike a list view it never visits the rows that are out of sight."""
    view = named(QTableView(showGrid=False), name)
    view.setTabKeyNavigation(False)
    view.setModel(model)
    view.verticalHeader().hide()
    view.verticalHeader().setDefaultSectionSize(LOOK.px(row_height))
    view.horizontalHeader().hide()
    view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    view.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    view.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    return view


def draw_elided(painter: QPainter, area: QRect, text: str, right: bool = False) -> int:
    """Gives the width that it took."""
    metrics = painter.fontMetrics()
    shown = metrics.elidedText(
        provide_for(text[:400].replace("\n", " ")), Qt.TextElideMode.ElideRight, area.width()
    )
    side = Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft
    painter.drawText(area, side | Qt.AlignmentFlag.AlignVCenter, shown)
    return metrics.horizontalAdvance(shown)


class OfferPainter(QStyledItemDelegate):
    """Draws an offer in two lines."""

    def __init__(self, model: ListModel) -> None:
        super().__init__(model)
        self._model = model

    def room_at_end(self, index: Index) -> int:
        """How much of the row's width to leave free of text."""
        return 0

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        offer: Offer = self._model.items[index.row()]
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.fillRect(option.rect, LOOK.colour("fill" if selected else "card"))
        inside = option.rect.adjusted(10, 3, -10 - self.room_at_end(index), -3)
        top = QRect(inside.x(), inside.y(), inside.width(), inside.height() * 5 // 9)
        bottom = inside.adjusted(0, top.height(), 0, 0)

        def write(area: QRect, text: str, colour: str, right: bool = False) -> int:
            painter.setPen(QColor("white") if selected else LOOK.colour(colour))
            return draw_elided(painter, area, text, right)

        painter.setFont(LOOK.font("bold"))
        used = write(top, offer.name, "ink")
        painter.setFont(LOOK.font("small"))
        write(top.adjusted(used + 12, 0, 0, 0), offer.aside, "quiet", right=True)
        used = write(bottom, offer.warning, "warning") + 8 if offer.warning else 0
        write(bottom.adjusted(used, 0, 0, 0), offer.line, "quiet")


class SearchBox(QLineEdit):
    """Arrow keys move through the list below while the typing goes on."""

    def __init__(self, name: str, view: QAbstractItemView) -> None:
        super().__init__(placeholderText=name)
        self.setAccessibleName(name)
        self.setTextMargins(LOOK.px(20), 0, 0, 0)
        self._view = view

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        painter = QPainter(self)
        painter.setPen(self.palette().placeholderText().color())
        side = LOOK.px(14)
        draw_icon(painter, QRectF(8, (self.height() - side) / 2, side, side), "search")

    def event(self, event: QEvent) -> bool:
        """Leaves Undo and Redo to the window."""
        if is_undo(event):
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            QApplication.sendEvent(self._view, event)
        else:
            super().keyPressEvent(event)


class Chooser(Dialog):
    """A search box over a list. With `many`, what was picked is kept from search to search."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        search: Callable[[str], Sequence[Offer]],
        then: Callable[[list[Any]], object],
        verb: str,
        many: bool = False,
        empty: Text = _NOTHING,
    ) -> None:
        """`empty` is shown if there is nothing even before a search."""
        super().__init__(parent, title, 660, 560)
        self._search = search
        self._then = then
        self._empty = empty
        self._picked: list[Offer] = []
        self.model = ListModel(self, Offer.spoken)
        self.view = plain_list(self.model, title, 46)
        self.view.setItemDelegate(OfferPainter(self.model))
        self._nothing = Words("plain", centred=True)
        column(self._nothing, on=self.view.viewport(), margin=24)
        if many:
            self.view.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
            self.view.selectionModel().selectionChanged.connect(self._note_selection)
            self.view.clicked.connect(self._note_selection)
            self.view.installEventFilter(self)
        self._earlier = panel()
        self.search_box = SearchBox(tr("Search"), self.view)
        self.search_box.textChanged.connect(self._show_matches)
        self.body.addWidget(self.search_box)
        self.body.addWidget(self.view, 1)
        self.body.addWidget(self._earlier)
        self._choice = self.add_buttons(verb, self._choose)
        self.view.doubleClicked.connect(self._choice.click)
        self.refresh()

    def refresh(self) -> None:
        """Searches again, and forgets what was picked."""
        self._picked = []
        self._show_matches()

    def _show_matches(self) -> None:
        typed = self.search_box.text()
        offers = self._search(typed)
        picked = self._picked
        self.model.set_items(offers)
        wanted = set(picked)
        self._select([row for row, offer in enumerate(offers) if wanted and offer in wanted] or [0])
        self._picked = picked  # The best match is only suggested, so the next search drops it.
        why = say("Nothing matches that.") if typed.strip() else self._empty
        self._nothing.set_words(render(why), tone="quiet")
        self._nothing.setVisible(not offers)
        self._choice.setEnabled(bool(offers or picked))
        self._show_earlier_picks()

    def _select(self, rows: list[int]) -> None:
        """The view's own `selectRow` would heed a Shift that is held for a capital letter."""
        selection = self.view.selectionModel()
        selection.setCurrentIndex(self.model.index(rows[0], 0), selection.SelectionFlag.NoUpdate)
        select_rows(self.view, rows)

    def _show_earlier_picks(self) -> None:
        names = tuple(offer.name for offer in self._earlier_picks()[:_MOST_NAMED])
        if len(names) == _MOST_NAMED:
            names += ("…",)
        line: list[Cell] = [
            Name(say("Also chosen: {names}", names=names)),
            callback_button(say("Leave them out"), self.refresh, "link"),
        ]
        self._earlier.display([Lines([line])])
        self._earlier.setVisible(bool(names))

    def _earlier_picks(self) -> list[Offer]:
        """What was picked under another search, and is not in the list now."""
        listed = set(self.model.items if self._picked else ())
        return [offer for offer in self._picked if offer not in listed]

    def _selected(self) -> list[Offer]:
        return [self.model.items[row] for row in selected_rows(self.view)]

    def _note_selection(self) -> None:
        self._picked = self._earlier_picks() + self._selected()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Space on the suggested row picks it, though the selection stays the same."""
        is_space = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space
        if watched is self.view and is_space:
            self._note_selection()
        return super().eventFilter(watched, event)

    def chosen(self) -> list[Any]:
        """The values of the offers that the main button would take."""
        return [offer.value for offer in self._earlier_picks() + self._selected()]

    def _choose(self) -> None:
        if chosen := self.chosen():
            self._then(chosen)
            self.accept()


def among(offers: Sequence[Offer]) -> Callable[[str], Sequence[Offer]]:
    """Searches a fixed list. Names that start with the search come first."""

    @cache
    def searched() -> list[tuple[str, str, Offer]]:
        """Each offer after its name and all its words, folded."""
        shared = cache(folded)
        found = []
        for offer in offers:
            name = folded(offer.name)
            found.append((name, f"{name} {shared(offer.aside)} {shared(offer.line)}", offer))
        return found

    def search(typed: str) -> Sequence[Offer]:
        start = folded(typed.strip())
        if not start:
            return offers
        found = searched()
        for word in start.split():
            found = [each for each in found if word in each[1]]
        found.sort(key=lambda each: (not each[0].startswith(start), start not in each[0]))
        return [offer for _, _, offer in found]

    return search
