"""What a page does with spare width."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from frontier_desk.ui.look import LOOK
from frontier_desk.ui.widgets.basics import column

_WIDE = 1180


class Beside(QWidget):
    """Two parts, one under the other, which become two columns on a wide page."""

    turned = Signal()

    def __init__(
        self,
        main: QWidget,
        other: QWidget,
        *,
        widths: tuple[int, int] = (2, 1),
        heights: tuple[int, int] = (0, 0),
        wide: int = _WIDE,
    ) -> None:
        """They share the width by `widths` from `wide` pixels on, and else the height."""
        super().__init__()
        self.is_wide = False
        self._parts = main, other
        self._widths = widths
        self._heights = heights
        self._wide = LOOK.px(wide)
        self._layout = column(main, other, on=self)
        self._layout.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        self._arrange()

    def minimumSizeHint(self) -> QSize:
        width = max(part.minimumSizeHint().width() for part in self._parts)
        return QSize(width, self._layout.minimumSize().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.is_wide != (self.width() >= self._wide):
            self.is_wide = not self.is_wide
            self._arrange()
            self.turned.emit()

    def _arrange(self) -> None:
        if self.is_wide:
            self._layout.setDirection(QBoxLayout.Direction.LeftToRight)
            self._layout.setSpacing(LOOK.px(32))
        else:
            self._layout.setDirection(QBoxLayout.Direction.TopToBottom)
            self._layout.setSpacing(LOOK.px(6))
        for place, share in enumerate(self._widths if self.is_wide else self._heights):
            self._layout.setStretch(place, share)


def at_the_top(*widgets: QWidget) -> QWidget:
    """A column that stays together when its neighbour is taller."""
    holder = QWidget()
    column(*widgets, None, on=holder)
    return holder
