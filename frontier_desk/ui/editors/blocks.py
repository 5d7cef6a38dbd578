"""One editor a block. They update in place, so focus and scroll position survive an edit."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from frontier_desk.tabletop.layout import blocks
from frontier_desk.tabletop.layout.blocks import Block, Cell, Name
from frontier_desk.tabletop.messages import render
from frontier_desk.ui.editors.cells import CellEditor, EditorContext, Editors, Shown
from frontier_desk.ui.editors.grid import GridEditor
from frontier_desk.ui.editors.tiles import ScoresEditor, StripEditor, SumView, draw_panel
from frontier_desk.ui.look import LOOK, Face
from frontier_desk.ui.widgets.basics import column, row
from frontier_desk.ui.widgets.flow import Flow
from frontier_desk.ui.widgets.inputs import NotesEditor
from frontier_desk.ui.widgets.words import Words

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class _Editor(QWidget):
    def __init__(self, context: EditorContext) -> None:
        super().__init__()
        self.context = context


class Stack(_Editor):
    """Blocks, one under another."""

    def __init__(self, context: EditorContext, spacing: int = 5) -> None:
        super().__init__(context)
        layout = column(on=self, spacing=spacing)
        layout.addStretch(0)
        self._blocks = Editors[Block](
            lambda block: Shown(_EDITORS[type(block)](context)),
            lambda place, widget, block: layout.insertWidget(place, widget),
            _identity,
        )

    def display(self, parts: Sequence[Block]) -> None:
        self._blocks.show(
            [block for block in parts if type(block) in _EDITORS and not _is_empty(block)]
        )


def _identity(block: Block) -> str:
    """A fighter's card moves along the order whole, which is quicker than refilling every card."""
    title = block.head[0] if isinstance(block, blocks.TraitCard) and block.head else None
    return title.anchor if isinstance(title, Name) and title.anchor else type(block).__name__


def _is_empty(block: Block) -> bool:
    if isinstance(block, blocks.Lines):
        return not (block.lines or block.caption or block.aside)
    return isinstance(block, blocks.Buttons) and not block.buttons


class _Line(_Editor):
    def __init__(self, context: EditorContext, face: Face | None = None) -> None:
        super().__init__(context)
        self._layout = row(on=self, spacing=6)
        self._layout.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        self._is_form_line = False
        self._cells = Editors[Cell](
            lambda cell: CellEditor(cell, context, face), self._place, CellEditor.kind_of
        )

    def _place(self, place: int, widget: QWidget, cell: Cell) -> None:
        is_text = isinstance(cell, blocks.Input) and cell.blank.kind == "text"
        is_menu = isinstance(cell, blocks.Input) and cell.blank.kind == "choice"
        fills = is_text or (is_menu and self._is_form_line)
        self._layout.insertWidget(place, widget, 5 if fills else 3 * (place == 0))
        if not isinstance(cell, Name):
            # Unaligned, a control of fixed height would cap the height of a name that wraps.
            leads = place == 0 and not is_text
            self._layout.setAlignment(widget, _LEFT if leads else Qt.AlignmentFlag.AlignVCenter)

    def display(self, cells: Sequence[Cell]) -> None:
        self._is_form_line = self.context.face == "plain" and len(cells) == 2
        self._cells.show(cells)

    def minimumSizeHint(self) -> QSize:
        return QSize(
            max(self._cells.least_widths(), default=0), self._layout.minimumSize().height()
        )

    def comfortable_width(self) -> int:
        widths = self._cells.least_widths()
        return sum(widths) + self._layout.spacing() * (len(widths) - 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Cells that cannot stand side by side go one under another."""
        _stack_if(self._layout, self.comfortable_width() > self.width())


def _stack_if(layout: QBoxLayout, narrow: bool) -> None:
    direction = QBoxLayout.Direction
    layout.setDirection(direction.TopToBottom if narrow else direction.LeftToRight)


def _lines(context: EditorContext, layout: QBoxLayout, first: int) -> "Editors[Sequence[Cell]]":
    return Editors[Sequence[Cell]](
        lambda line: Shown(_Line(context)),
        lambda place, widget, line: layout.insertWidget(first + place, widget),
        lambda line: tuple(map(CellEditor.kind_of, line)),
    )


class _Lines(_Editor):
    def __init__(self, context: EditorContext) -> None:
        super().__init__(context)
        self._caption = _Line(context, "small")
        self._lines = _lines(
            context, column(self._caption, on=self, spacing=2 if context.face == "sheet" else 4), 1
        )

    def display(self, block: blocks.Lines) -> None:
        self._caption.setVisible(bool(block.caption or block.aside))
        if block.caption or block.aside:
            self._caption.display(
                [Name(block.caption, tone="quiet"), Name(block.aside, tone="quiet")]
            )
        self._lines.show(block.lines)


class _TraitCard(_Editor):
    def __init__(self, context: EditorContext) -> None:
        super().__init__(context)
        self._head = _Line(context, "display" if context.face == "sheet" else "strong")
        self._current = False
        self._badge = CellEditor(Name(""), context, "badge")
        self._badge.widget.setMinimumWidth(LOOK.px(48))
        layout = column(self._head, spacing=2)
        whole = row(self._badge.widget, layout, on=self, spacing=10)
        whole.setStretch(1, 1)
        whole.setContentsMargins(*map(LOOK.px, (11, 7, 11, 7)))
        self._lines = _lines(context, layout, 1)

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
        draw_panel(QPainter(self), QRectF(self.rect()), self._current)


class _Notes(_Editor):
    def __init__(self, context: EditorContext) -> None:
        super().__init__(context)
        self._editor = NotesEditor(context.debouncer)
        self._editor.entered.connect(self._enter)
        column(self._editor, on=self)

    def _enter(self, text: str) -> None:
        self.context.perform(self._block.set(text), self._editor)

    def display(self, block: blocks.Notes) -> None:
        self._block = block
        self._editor.setAccessibleName(render(block.name))
        self._editor.show_text(block.text)


class _Remark(Words):
    def __init__(self, context: EditorContext) -> None:
        super().__init__(context.face, 14 if context.face == "sheet" else 0)

    def display(self, block: blocks.Remark) -> None:
        self.set_words(render(block.text), tone=block.tone)


class _Buttons(Flow):
    def __init__(self, context: EditorContext) -> None:
        super().__init__(LOOK.px(6))
        self._shown: blocks.Buttons | None = None
        self._buttons = Editors[Cell](
            lambda cell: CellEditor(cell, context), self._adopt, CellEditor.kind_of
        )

    def _adopt(self, place: int, widget: QWidget, cell: Cell) -> None:
        if widget.parentWidget() is not self:
            widget.setParent(self)
            widget.show()

    def display(self, block: blocks.Buttons) -> None:
        self._buttons.show(block.buttons)
        if block != self._shown:
            self._shown = block
            self.set_widgets([editor.widget for editor in self._buttons.editors])


class DoubleRule(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setPen(QPen(LOOK.colour("rule"), 1))
        for y in (self.height() // 2 - 1, self.height() // 2 + 1):
            painter.drawLine(0, y, self.width(), y)


class Heading(QWidget):
    def __init__(self, title: str = "") -> None:
        super().__init__()
        self._title, self._aside = Words("heading"), Words("small")
        row(self._title, DoubleRule(), self._aside, on=self, spacing=9)
        self.set_words(title, "")

    def set_words(self, title: str, aside: str) -> None:
        self._title.set_words(title)
        self._title.colour = "accent"
        self._aside.set_words(aside, tone="quiet")
        self._aside.setVisible(bool(aside))


class _Section(_Editor):
    def __init__(self, context: EditorContext) -> None:
        super().__init__(context)
        self._heading, self._body = Heading(), Stack(context)
        self._words: object = None
        column(self._heading, self._body, on=self, spacing=4).setContentsMargins(
            0, LOOK.px(7), 0, 0
        )

    def display(self, block: blocks.Section) -> None:
        if self._words != (block.title, block.aside, block.anchor):
            self._words = block.title, block.aside, block.anchor
            self._heading.set_words(render(block.title), render(block.aside))
            self.setObjectName(block.anchor)
        self._body.display(block.blocks)


class _Columns(_Editor):
    """Side by side while there is room, and one under another when there is not."""

    def __init__(self, context: EditorContext) -> None:
        super().__init__(context)
        self._layout = row(on=self, spacing=26)
        self._layout.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        self._weights: Sequence[int] = ()
        self._columns = Editors[Sequence[Block]](
            lambda blocks: Shown(Stack(context)),
            lambda place, widget, blocks: self._layout.insertWidget(place, widget),
            lambda blocks: None,
        )

    def display(self, block: blocks.Columns) -> None:
        before, self._weights = self._weights, block.weights or [1] * len(block.columns)
        self._columns.show(block.columns)
        if before != self._weights:
            self._arrange()

    def _arrange(self) -> None:
        needed = sum(_comfortable_width(editor.widget) for editor in self._columns.editors)
        stacked = (
            self.isVisible() and needed + LOOK.px(26) * (len(self._weights) - 1) > self.width()
        )
        _stack_if(self._layout, stacked)
        self._layout.setSpacing(LOOK.px(6 if stacked else 26))
        for editor, weight in zip(self._columns.editors, self._weights, strict=True):
            self._layout.setStretchFactor(editor.widget, 0 if stacked else weight)

    def minimumSizeHint(self) -> QSize:
        return QSize(
            max(self._columns.least_widths(), default=0), self._layout.minimumSize().height()
        )

    def event(self, event: QEvent) -> bool:
        outgrown = (
            event.type() == QEvent.Type.LayoutRequest
            and self._layout.minimumSize().width() > self.width()
        )
        if outgrown or event.type() == QEvent.Type.Resize:
            self._arrange()
        return super().event(event)


def _comfortable_width(column: QWidget) -> int:
    """Columns should stack before what is in them has to fold."""
    parts: list[_Line | ScoresEditor | GridEditor] = [
        *column.findChildren(_Line),
        *column.findChildren(ScoresEditor),
        *column.findChildren(GridEditor),
    ]
    widths = (part.comfortable_width() for part in parts if not part.isHidden())
    return max([column.minimumSizeHint().width(), *widths])


_EDITORS: dict[type, Any] = {
    blocks.Lines: _Lines,
    blocks.TraitCard: _TraitCard,
    blocks.Grid: GridEditor,
    blocks.Scores: ScoresEditor,
    blocks.Strip: StripEditor,
    blocks.Notes: _Notes,
    blocks.Remark: _Remark,
    blocks.Buttons: _Buttons,
    blocks.Sum: SumView,
    blocks.Section: _Section,
    blocks.Columns: _Columns,
}
