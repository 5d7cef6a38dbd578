"""Cards of one width, in as many columns as fit."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from frontier_desk.ui.look import LOOK


class EvenGrid(QWidget):
    """`most_across` keeps it from leaving columns empty."""

    def __init__(self, least_width: int, most_across: int = 99) -> None:
        super().__init__()
        self._least_width = LOOK.px(least_width)
        self._most_across = most_across
        self._widgets: Sequence[QWidget] = ()
        self._across = 1
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(LOOK.px(10))
        self._grid.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)

    def set_widgets(self, widgets: Sequence[QWidget]) -> None:
        """Their owner discards any that are no longer among them."""
        self._widgets = widgets
        self._arrange()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self._grid.minimumSize().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        across = max(1, min(self.width() // self._least_width, self._most_across))
        if across != self._across:
            self._across = across
            self._arrange()

    def _arrange(self) -> None:
        for place, widget in enumerate(self._widgets):
            self._grid.removeWidget(widget)
            self._grid.addWidget(widget, *divmod(place, self._across))
            widget.raise_()  # Tab follows the stacking order.
        for place in range(max(self._across, self._grid.columnCount())):
            self._grid.setColumnStretch(place, int(place < self._across))
