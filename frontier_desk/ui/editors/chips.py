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
_LINE = 21
_LOWEST_LINE = 16


class ChipLine(QWidget):
    """Chips that do not fit take a second line, if there is the height for one.

    After that the widest are cut short, and then the last are left out.
    """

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
        widths = [button.sizeHint().width() + LOOK.px(_GAP) for button in self._buttons]
        height = min(LOOK.px(_LINE), self.height() // 2 - 2)
        if sum(widths) <= self.width() or len(widths) < 2 or height < LOOK.px(_LOWEST_LINE):
            self._place(self._buttons, (self.height() - LOOK.px(_LINE)) // 2, LOOK.px(_LINE))
            return
        split = _line_break(widths, self.width())
        self._place(self._buttons[:split], self.height() // 2 - height, height)
        self._place(self._buttons[split:], self.height() // 2, height)

    def _place(self, buttons: Sequence[ChipButton], top: int, height: int) -> None:
        widths = [button.sizeHint().width() for button in buttons]
        gap = LOOK.px(_GAP)
        widest = max(self._narrowest, _widest(widths, self.width() - gap * len(widths)))
        x = 0
        for button, wanted in zip(buttons, widths, strict=True):
            width = min(wanted, widest)
            button.setGeometry(x, top, width, height)
            button.setVisible(x + width <= self.width())
            x += width + gap


def _line_break(widths: Sequence[int], room: int) -> int:
    """How many go on the first of two lines: all that fit, unless that crowds the second."""

    def overflow(split: int) -> int:
        return max(room, sum(widths[:split]), sum(widths[split:]))

    return min(range(len(widths) - 1, 0, -1), key=overflow)


def _widest(widths: Sequence[int], room: int) -> int:
    """The most that any one may take, so that all fit."""
    left = len(widths)
    for width in sorted(widths):
        if width * left > room:
            return room // left
        room -= width
        left -= 1
    return max(widths, default=0)
