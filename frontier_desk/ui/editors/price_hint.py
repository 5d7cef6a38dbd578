"""Shows what a control would cost as soon as the pointer or the keyboard reaches it."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QSinglePointEvent
from PySide6.QtWidgets import QToolTip

from frontier_desk.tabletop.layout.actions import Action
from frontier_desk.tabletop.layout.blocks import Boxes, Button, Cards, Cell, Dots, Input, Name
from frontier_desk.tabletop.messages import Text, render, tr
from frontier_desk.tabletop.rules.entries import level_towards
from frontier_desk.ui.widgets.basics import tip
from frontier_desk.ui.widgets.inputs import ChoiceEditor

Price = Callable[[Action], Text]
"""What an action would cost, or nothing."""

_MOST_LISTED = 12
_BESIDE = QPoint(6, -18)  # Qt moves a tooltip down, where it would cover the next line's control.
_MOVING_KEYS = range(Qt.Key.Key_Home, Qt.Key.Key_PageDown + 1)  # With End and the arrows.
_POINTING = (QEvent.Type.Enter, QEvent.Type.MouseMove, QEvent.Type.MouseButtonRelease)
_WATCHED = {
    *_POINTING,
    QEvent.Type.FocusIn,
    QEvent.Type.FocusOut,
    QEvent.Type.KeyPress,
    QEvent.Type.KeyRelease,
    QEvent.Type.Leave,
    QEvent.Type.ToolTip,
}


class PriceHint(QObject):
    """Prices are worked out only for the control that is in use, so a sheet redraws no slower."""

    def __init__(self, control: Any, cell: Cell, price: Price) -> None:
        super().__init__(control)
        self._control = control
        self._cell = cell
        self._price = price
        self._pointer: QPoint | None = None
        self._by_keyboard = False
        self._shown = ""
        self._spoken = ""
        control.setMouseTracking(True)
        control.installEventFilter(self)
        if isinstance(control, ChoiceEditor):
            control.opening.connect(self._price_the_menu)

    def set_cell(self, cell: Cell) -> None:
        """After every edit, since any edit can change a price."""
        self._cell = cell
        if self._pointer is not None or self._control.hasFocus():
            self._refresh_soon()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind not in _WATCHED:
            return False
        if kind == QEvent.Type.ToolTip and self._shown:
            self._refresh()
            return True
        if self._would_choose_unseen(event):
            self._control.showPopup()
            return True
        if kind in _POINTING and isinstance(event, QSinglePointEvent):
            self._pointer = event.position().toPoint()
            self._by_keyboard = False
        elif kind == QEvent.Type.Leave:
            self._pointer = None
        elif kind == QEvent.Type.KeyRelease:
            self._by_keyboard = True
        elif isinstance(event, QFocusEvent):
            self._by_keyboard = (
                event.gotFocus() and event.reason() != Qt.FocusReason.MouseFocusReason
            )
        else:
            return False
        self._refresh_soon()
        return False

    def _would_choose_unseen(self, event: QEvent) -> bool:
        """Arrows and letters change a closed menu at once. One with prices opens instead."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(self._control, ChoiceEditor):
            return False
        assert isinstance(event, QKeyEvent)
        chooses = event.key() in _MOVING_KEYS or event.text().isalnum()
        return chooses and bool(self._prices(None))

    def _refresh_soon(self) -> None:
        """Once the event has been handled, and the page has scrolled to the control."""
        QTimer.singleShot(0, self, self._refresh)

    def _refresh(self) -> None:
        if not self._control.isVisible():
            return
        for_keys = self._prices(None) if self._control.hasFocus() else ""
        self._describe(for_keys)
        if self._by_keyboard:
            self._show(for_keys)
        elif self._pointer is not None:
            self._show(self._prices(self._pointer))
        else:
            self._show("")

    def _describe(self, prices: str) -> None:
        own = self._control.accessibleDescription().removesuffix(self._spoken).rstrip()
        self._spoken = prices
        self._control.setAccessibleDescription(f"{own}\n{prices}".strip())

    def _show(self, prices: str) -> None:
        control = self._control
        if prices:
            self._shown = tip(prices).replace("<p>", "<p style='white-space:pre'>")
            self._shown += control.toolTip()
            corner = control.mapToGlobal(control.rect().topRight())
            QToolTip.showText(corner + _BESIDE, self._shown, control)
        elif self._shown:
            if QToolTip.text() == self._shown:
                QToolTip.hideText()
            self._shown = ""

    def _prices(self, pointer: QPoint | None) -> str:
        lines = []
        for label, action in _within_reach(self._cell, self._control, pointer):
            price = render(self._price(action))
            if price and label:
                lines.append(tr("To {value}: {price}", value=label, price=price))
            elif price:
                lines.append(price)
        return "\n".join(lines[:_MOST_LISTED])

    def _price_the_menu(self) -> None:
        if isinstance(cell := self._cell, Input):
            others = (each.id for each in cell.blank.choices if each.id != cell.blank.default)
            self._control.show_notes({id: render(self._price(cell.set(id))) for id in others})


def _within_reach(cell: Cell, control: Any, pointer: QPoint | None) -> list[tuple[Text, Action]]:
    """What a click at the pointer could do, or without a pointer what a key could."""
    match cell:
        case Name(act=action) | Button(act=action) if action:
            return [("", action)]
        case Dots(set=set_value) if set_value:
            values = control.values_at(pointer)
            if cell.levels:
                values = sorted({level_towards(cell.levels, cell.value, each) for each in values})
            return [(str(value), set_value(value)) for value in values]
        case Boxes(mark=mark) | Cards(choose=mark) if mark:
            place = control.place_at(pointer)
            return [] if place is None else [("", mark(place))]
        case Input() if cell.blank.kind == "flag":
            return [("", cell.set(not cell.blank.default))]
        case Input() if cell.blank.kind == "number":
            values = filter(cell.blank.accepts, control.next_values())
            return [(str(value), cell.set(value)) for value in values]
        case Input():
            others = (each for each in cell.blank.choices if each.id != cell.blank.default)
            return [(each.name, cell.set(each.id)) for each in others]
    return []
