"""The foot of a tall card, which stays in view while the rest of the card scrolls."""

from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtWidgets import QScrollArea, QWidget

from frontier_desk.ui.look import LOOK

_MOVING = (QEvent.Type.LayoutRequest, QEvent.Type.Move, QEvent.Type.Resize)


class Sticky(QObject):
    """Moves the foot up whenever it would be below the edge of the scroll area."""

    def __init__(self, scroller: QScrollArea, card: QWidget, foot: QWidget) -> None:
        """`foot` is the last in the layout of `card`."""
        super().__init__(card)
        self._viewport = scroller.viewport()
        self._card = card
        self._foot = foot
        card.installEventFilter(self)
        bar = scroller.verticalScrollBar()
        bar.valueChanged.connect(self._stick)
        bar.rangeChanged.connect(self._stick)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _MOVING:
            self._stick()
        return False

    def _stick(self) -> None:
        card = self._card
        foot = self._foot
        layout = self._card.layout()
        assert layout
        in_place = card.height() - layout.contentsMargins().bottom() - foot.height()
        edge = card.mapFrom(self._viewport, QPoint(0, self._viewport.height())).y()
        in_view = max(edge - foot.height(), LOOK.px(90))
        foot.move(foot.x(), min(in_place, in_view))
