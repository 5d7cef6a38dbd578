"""A line of chips that shares out the width that it is given."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from frontier_desk.tabletop.layout.blocks import Chip
from frontier_desk.ui.editors.cells import Perform
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.widgets.basics import discard
from frontier_desk.ui.widgets.chip import ChipButton

_GAP = 3


class ChipLine(QWidget):
    """When the chips do not fit, the widest are cut short, and then the last are left out."""

    def __init__(
        self, perform: Perform, parent: QWidget | None = None, narrowest: int = 70
    ) -> None:
        super().__init__(parent)
        self._narrowest = LOOK.px(narrowest)
        self._perform = perform
        self._buttons: list[ChipButton] = []

    def display(self, chips: Sequence[Chip]) -> bool:
        """Says whether the line looks different now."""
        changed = len(chips) != len(self._buttons)
        while len(self._buttons) > len(chips):
            discard(self._buttons.pop())
        while len(self._buttons) < len(chips):
            button = ChipButton(self)
            button.clicked.connect(partial(self._click, button))
            self._buttons.append(button)
        for button, chip in zip(self._buttons, chips, strict=True):
            changed |= button.display(chip)
        if changed:
            self.updateGeometry()
            self._arrange()
        return changed

    def _click(self, button: ChipButton) -> None:
        if button.chip.act:
            self._perform(button.chip.act, button)

    def sizeHint(self) -> QSize:
        width = sum(button.sizeHint().width() + LOOK.px(_GAP) for button in self._buttons)
        return QSize(width, LOOK.px(22))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        sizes = [button.sizeHint() for button in self._buttons]
        gap = LOOK.px(_GAP)
        widest = _widest([size.width() for size in sizes], self.width() - gap * len(sizes))
        x = 0
        for button, size in zip(self._buttons, sizes, strict=True):
            width = min(size.width(), max(widest, self._narrowest))
            button.setGeometry(x, (self.height() - size.height()) // 2, width, size.height())
            button.setVisible(x + width <= self.width())
            x += width + gap


def _widest(widths: Sequence[int], room: int) -> int:
    """The most that any one may take, so that all fit."""
    left = len(widths)
    for width in sorted(widths):
        if width * left > room:
            return room // left
        room -= width
        left -= 1
    return max(widths, default=0)
