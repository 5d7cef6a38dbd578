"""The rows of a fight board. They are placed by hand, since a layout for thirty is slow."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import (
    QResizeEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.layout.blocks import FighterRow, Order
from frontier_desk.ui.editors.cells import EditorContext
from frontier_desk.ui.editors.fighter_row import ROOMY_HEIGHT, RowEditor
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.widgets.basics import discard
from frontier_desk.ui.widgets.job_runner import JobRunner

_COMPACT_HEIGHT = 38
_MOST_ROOMY_ROWS = 7
_PAUSE_MS = 120


class OrderEditor(QWidget):
    """A row follows its fighter when the order changes.

    Rows that are in view and have changed are filled in when the page asks, and the rest in
    the next pause.
    """

    def __init__(self, context: EditorContext) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._context = context
        self._rows: dict[str, RowEditor] = {}
        self._outdated: dict[str, Callable[[], FighterRow]] = {}
        self._basis: Callable[[str], object] = str
        self._made_from: dict[str, object] = {}
        self._in_a_pause = JobRunner(self)
        self.acting_row: QWidget | None = None
        """For the page to keep in view."""

    def display(self, block: Order) -> None:
        old = dict(self._rows)
        order_before = list(old)
        self._rows = {}
        self._basis = block.basis
        self._outdated = dict(block.makers)
        for id in block.makers:
            if id in old:
                self._rows[id] = old.pop(id)
            else:
                self._rows[id] = RowEditor(self._context, self)
        for id, editor in old.items():
            discard(editor)
            self._made_from.pop(id, None)
        self.acting_row = self._rows.get(block.acting)
        if list(self._rows) != order_before:
            self.updateGeometry()
            self._arrange()
        self._in_a_pause.start(self._filling_in_the_rest(), delay_ms=_PAUSE_MS)

    def fill_in_view(self, viewport: QWidget) -> None:
        """Also fills in a row on either side, since what is above the rows may grow or shrink."""
        top = self.mapFrom(viewport, QPoint()).y()
        first = max(0, top // self._pitch - 1)
        last = max(0, (top + viewport.height()) // self._pitch + 1)
        for id in list(self._rows)[first : last + 1]:
            if id in self._outdated and self._made_from.get(id) != self._basis(id):
                self._fill_in(id)
        if not self._outdated:
            self._in_a_pause.cancel()

    def _filling_in_the_rest(self) -> Job[None]:
        for id in self._rows:
            self._fill_in(id)
            yield None

    def _fill_in(self, id: str) -> None:
        if make := self._outdated.pop(id, None):
            self._made_from[id] = self._basis(id)
            self._rows[id].display(make())

    @property
    def _pitch(self) -> int:
        if len(self._rows) <= _MOST_ROOMY_ROWS:
            return LOOK.px(ROOMY_HEIGHT + 4)
        return LOOK.px(_COMPACT_HEIGHT + 2)

    def sizeHint(self) -> QSize:
        return QSize(LOOK.px(380), self._pitch * len(self._rows))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        height = LOOK.px(ROOMY_HEIGHT if len(self._rows) <= _MOST_ROOMY_ROWS else _COMPACT_HEIGHT)
        for place, editor in enumerate(self._rows.values()):
            editor.setGeometry(0, place * self._pitch, self.width(), height)
            editor.show()
