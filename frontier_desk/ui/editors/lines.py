"""The editors of blocks that are made of lines of cells."""

from collections.abc import Sequence

from PySide6.QtCore import QLine, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from frontier_desk.tabletop.layout import blocks
from frontier_desk.tabletop.layout.blocks import Cell, Name
from frontier_desk.ui.editors.cells import CellEditor, EditorContext, Editors, WidgetEditor
from frontier_desk.ui.editors.tiles import draw_panel
from frontier_desk.ui.look import LOOK, Face
from frontier_desk.ui.widgets.basics import column, row
from frontier_desk.ui.widgets.words import Words

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_WIDE_LINE = 300
_LEAST_LEADER = 40
_LEAST_LEADER_IN_FORM = 260


class LineEditor(QWidget):
    """Cells side by side. The first takes the spare width, unless a text box does."""

    def __init__(self, context: EditorContext, face: Face | None = None) -> None:
        super().__init__()
        self._layout = row(on=self, spacing=6)
        self._layout.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        self._is_in_form = context.face == "plain"
        self._is_form_line = False
        self._cells = Editors[Cell](
            lambda cell: CellEditor(cell, context, face), self._place, CellEditor.kind_of
        )

    def _place(self, place: int, widget: QWidget, cell: Cell) -> None:
        is_text = isinstance(cell, blocks.Input) and cell.blank.kind == "text"
        is_menu = isinstance(cell, blocks.Input) and cell.blank.kind == "choice"
        fills = is_text or (is_menu and self._is_form_line)
        stretch = 0
        if fills:
            stretch = 5
        elif place == 0:
            stretch = 3
        self._layout.insertWidget(place, widget, stretch)
        if not isinstance(cell, Name):
            # Unaligned, a control of fixed height would cap the height of a name that wraps.
            leads = place == 0 and not is_text
            self._layout.setAlignment(widget, _LEFT if leads else Qt.AlignmentFlag.AlignVCenter)

    def display(self, cells: Sequence[Cell]) -> None:
        self._is_form_line = self._is_in_form and len(cells) == 2
        self._cells.show(cells)

    def minimumSizeHint(self) -> QSize:
        return QSize(
            max(self._cells.least_widths(), default=0), self._layout.minimumSize().height()
        )

    def comfortable_width(self) -> int:
        """The least at which the cells stay side by side."""
        widths = self._cells.least_widths()
        return sum(widths) + self._layout.spacing() * (len(widths) - 1)

    def leader(self) -> QLine | None:
        """Where dots would lead the eye from a name to a value far from it, in the parent."""
        if len(self._cells.editors) < 2:
            return None
        name = self._cells.editors[0].widget
        value = self._cells.editors[1].widget
        start = name.x() + name.sizeHint().width() + LOOK.px(6)
        end = value.x() - LOOK.px(8)
        is_one_line = isinstance(name, Words) and name.is_short()
        least = _LEAST_LEADER_IN_FORM if self._is_in_form else _LEAST_LEADER
        if not is_one_line or end - start < LOOK.px(least):
            return None
        y = name.geometry().center().y() + LOOK.px(5)
        return QLine(start, y, end, y).translated(self.pos())

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Cells that cannot stand side by side go one under another."""
        stack_if(self._layout, self.comfortable_width() > self.width())


def stack_if(layout: QBoxLayout, narrow: bool) -> None:
    """Turns a row into a column, or back."""
    direction = QBoxLayout.Direction
    layout.setDirection(direction.TopToBottom if narrow else direction.LeftToRight)


def _draw_leaders(painter: QPainter, lines: "Editors[Sequence[Cell]]") -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    pen = QPen(LOOK.colour("edge"))
    pen.setDashPattern([1, 4])
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    painter.setPen(pen)
    for editor in lines.editors:
        if leader := editor.widget.leader():
            painter.drawLine(leader)


def _lines(context: EditorContext, layout: QBoxLayout) -> "Editors[Sequence[Cell]]":
    """Editors that go in the layout after its first widget."""
    return Editors[Sequence[Cell]](
        lambda line: WidgetEditor(LineEditor(context)),
        lambda place, widget, line: layout.insertWidget(1 + place, widget),
        lambda line: tuple(map(CellEditor.kind_of, line)),
    )


class LinesEditor(QWidget):
    """Lines of cells under an optional caption."""

    def __init__(self, context: EditorContext) -> None:
        super().__init__()
        self._caption = LineEditor(context, "small")
        spacing = 2 if context.face == "sheet" else 4
        self._lines = _lines(context, column(self._caption, on=self, spacing=spacing))

    def display(self, block: blocks.Lines) -> None:
        self._caption.setVisible(bool(block.caption or block.aside))
        if block.caption or block.aside:
            self._caption.display(
                [Name(block.caption, tone="quiet"), Name(block.aside, tone="quiet")]
            )
        self._lines.show(block.lines)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.width() > LOOK.px(_WIDE_LINE):
            _draw_leaders(QPainter(self), self._lines)


class TraitCardEditor(QWidget):
    """A framed card, with a bold first line and an optional badge beside it."""

    def __init__(self, context: EditorContext) -> None:
        super().__init__()
        self._head = LineEditor(context, "display" if context.face == "sheet" else "strong")
        self._current = False
        self._badge = CellEditor(Name(""), context, "badge")
        self._badge.widget.setMinimumWidth(LOOK.px(48))
        layout = column(self._head, spacing=2)
        whole = row(self._badge.widget, layout, on=self, spacing=10)
        whole.setStretch(1, 1)
        whole.setContentsMargins(*map(LOOK.px, (11, 7, 11, 7)))
        self._lines = _lines(context, layout)

    def display(self, block: blocks.TraitCard) -> None:
        self._head.display(block.head)
        self._badge.show(block.badge or Name(""))
        self._badge.widget.setVisible(block.badge is not None)
        self._lines.show(block.lines)
        if block.current != self._current:
            self._current = block.current
            self.setObjectName("current" if block.current else "")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        draw_panel(painter, QRectF(self.rect()), self._current)
        if self.width() > LOOK.px(_WIDE_LINE):
            _draw_leaders(painter, self._lines)
