"""Dots, boxes and hands of cards: rows of things that answer to clicks, arrows and digits."""

from math import ceil

from PySide6.QtCore import QPoint, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QSlider

from frontier_desk.tabletop.dice.cards import card_name
from frontier_desk.tabletop.layout.blocks import Boxes, Cards, Dots
from frontier_desk.tabletop.messages import render
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.widgets.drawing.shapes import draw_card, draw_mark
from frontier_desk.ui.widgets.words import focus_ring

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Down: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: 1}
_PAD = 2
_MOST_DRAWN = 120


class _Track(QSlider):
    """A slider, so that a screen reader gets its value. It ignores a passing wheel."""

    chosen = Signal(int)
    pitch = (15, 17)
    across = 12

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.count = 0
        self.live = False
        self._size = QSize(0, 0)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def _arrange(self, name: str, count: int, live: bool) -> None:
        self.setAccessibleName(name)
        self.live = live and count > 0
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if self.live else Qt.FocusPolicy.NoFocus)
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if self.live else Qt.CursorShape.ArrowCursor
        )
        if count != self.count:
            self.count = count
            self._size = self._needed_size()
            self.updateGeometry()
        self.update()

    @property
    def _per_row(self) -> int:
        rows = max(1, ceil(self.count / self.across))
        return max(1, ceil(self.count / rows))

    def area(self, place: int) -> QRectF:
        """Where the dot, box or card at this place is drawn."""
        width, height = map(LOOK.px, self.pitch)
        line, step = divmod(place, self._per_row)
        return QRectF(_PAD + step * width, _PAD + line * height, width, height)

    def _needed_size(self) -> QSize:
        if not self.count:
            return QSize(0, 0)
        width, height = map(LOOK.px, self.pitch)
        rows = max(1, ceil(self.count / self._per_row))
        return QSize(min(self.count, self._per_row) * width + 2 * _PAD, rows * height + 2 * _PAD)

    def sizeHint(self) -> QSize:
        return self._size

    def minimumSizeHint(self) -> QSize:
        return self._size

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        event.ignore()

    def place_at(self, pointer: QPoint | None) -> int | None:
        """The place under the pointer, or without a pointer the one that the keys are on."""
        if pointer is None:
            return self.value() - 1 if self.count else None
        under = (place for place in range(self.count) if self.area(place).contains(pointer))
        return next(under, None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = self.place_at(event.position().toPoint())
        if self.live and event.button() == Qt.MouseButton.LeftButton and place is not None:
            self._click(place)

    def _click(self, place: int) -> None:
        self.setValue(place + 1)
        self.chosen.emit(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Arrows move along the row; Space or Enter marks, and a digit marks that place."""
        key = Qt.Key(event.key())
        if key in _STEPS:
            self.setValue(self.value() + _STEPS[key])
        elif key in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._click(self.value() - 1)
        elif event.text().isdecimal() and (place := int(event.text()) or 10) <= self.count:
            self._click(place - 1)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._draw(painter)

    def _draw(self, painter: QPainter) -> None:
        for place in range(self.count):
            self._paint(painter, place, self.area(place))
        if self.hasFocus():
            focus_ring(painter, self._focus_area())

    def _focus_area(self) -> QRectF:
        return self.area(self.value() - 1).adjusted(-1, -1, 1, 1)

    def _paint(self, painter: QPainter, place: int, area: QRectF) -> None:
        raise NotImplementedError


class DotsEditor(_Track):
    """`chosen` gives the new value."""

    def __init__(self) -> None:
        super().__init__()
        self._full = 0
        self._least = 0
        self.valueChanged.connect(self._ask_instead)

    def show_cell(self, cell: Dots) -> None:
        self._full = cell.value
        self._least = cell.least
        with QSignalBlocker(self):
            self.setRange(0, max(cell.most, cell.value))
            self.setValue(cell.value)
        count = min(max(0, cell.most, cell.value), _MOST_DRAWN)
        self._arrange(render(cell.name), count, live=cell.set is not None)

    def values_at(self, pointer: QPoint | None) -> list[int]:
        """What a click at the pointer would set, or without a pointer all that keys can."""
        if pointer is None:
            values = sorted({*range(10), self._full - 1, self._full + 1})
        else:
            place = self.place_at(pointer)
            values = [] if place is None else [self._value_of(place)]
        return list(filter(self._allows, values))

    def _allows(self, value: int) -> bool:
        return self._least <= value <= self.count and value != self._full

    def _value_of(self, place: int) -> int:
        return place if place + 1 == self._full else place + 1

    def _ask(self, value: int) -> None:
        if self._allows(value):
            self.chosen.emit(value)

    def _ask_instead(self, value: int) -> None:
        """A screen reader has set the slider, which may show only what the sheet holds."""
        with QSignalBlocker(self):
            self.setValue(self._full)
        if self.live:
            self._ask(value)

    def _click(self, place: int) -> None:
        self._ask(self._value_of(place))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (key := Qt.Key(event.key())) in _STEPS:
            self._ask(self._full + _STEPS[key])
        elif event.text().isdecimal():
            self._ask(int(event.text()))
        else:
            event.ignore()

    def _focus_area(self) -> QRectF:
        return QRectF(self.rect())

    def _paint(self, painter: QPainter, place: int, area: QRectF) -> None:
        ink = LOOK.colour("ink")
        painter.setPen(QPen(ink, 1.1))
        painter.setBrush(ink if place < self._full else Qt.BrushStyle.NoBrush)
        painter.drawEllipse(area.center(), area.width() * 0.37, area.width() * 0.37)


class BoxesEditor(_Track):
    """`chosen` gives the place of the box."""

    pitch = (24, 24)
    across = 10

    def show_cell(self, cell: Boxes) -> None:
        self._marks = cell.marks[:_MOST_DRAWN]
        self.setRange(1, max(1, len(self._marks)))
        self.setAccessibleDescription(render(cell.state))
        self._arrange(render(cell.name), len(self._marks), cell.mark is not None)

    def _paint(self, painter: QPainter, place: int, area: QRectF) -> None:
        painter.setPen(QPen(LOOK.colour("ink"), 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(area.adjusted(1.5, 1.5, -1.5, -1.5))
        painter.setPen(QPen(LOOK.colour("ink"), 1.8))
        draw_mark(painter, area.center(), area.width() * 0.21, self._marks[place])


class CardsEditor(_Track):
    """`chosen` gives the place of the card."""

    pitch = (36, 48)

    def show_cell(self, cell: Cards) -> None:
        self._cell = cell
        self.setRange(1, max(1, len(cell.cards)))
        self.setAccessibleDescription(", ".join(render(card_name(card)) for card in cell.cards))
        self._arrange(render(cell.name), len(cell.cards), cell.choose is not None)

    def _paint(self, painter: QPainter, place: int, area: QRectF) -> None:
        card = self._cell.cards[place]
        draw_card(painter, area.adjusted(1, 1, -2, -2), card, card in self._cell.dimmed)
