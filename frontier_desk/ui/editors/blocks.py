"""One editor a block. They update in place, so focus and scroll position survive an edit."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QBoxLayout, QWidget

from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.layout import blocks
from frontier_desk.tabletop.layout.blocks import Block, Cell, Name
from frontier_desk.tabletop.messages import render
from frontier_desk.ui.editors.beginnings import beginning, line_count
from frontier_desk.ui.editors.cells import CellEditor, EditorContext, Editors, WidgetEditor
from frontier_desk.ui.editors.faces import FacesEditor
from frontier_desk.ui.editors.grid import GridEditor
from frontier_desk.ui.editors.lines import LineEditor, LinesEditor, TraitCardEditor, stack_if
from frontier_desk.ui.editors.linked_notes import LinkedNotesEditor
from frontier_desk.ui.editors.notes import SecretNotesEditor
from frontier_desk.ui.editors.order import OrderEditor
from frontier_desk.ui.editors.tiles import ScoresEditor, StripEditor, SumView
from frontier_desk.ui.look import LOOK
from frontier_desk.ui.widgets.basics import column, row
from frontier_desk.ui.widgets.flow import Flow
from frontier_desk.ui.widgets.titles import Heading
from frontier_desk.ui.widgets.words import Words

_LINES_AT_ONCE = 12


class Stack(QWidget):
    """Blocks, one under another."""

    def __init__(self, context: EditorContext, spacing: int = 5) -> None:
        super().__init__()
        layout = column(on=self, spacing=spacing)
        layout.addStretch(0)
        self._lines_built = 0
        self._blocks = Editors[Block](
            lambda block: WidgetEditor(_EDITORS[type(block)](context)),
            lambda place, widget, block: layout.insertWidget(place, widget),
            _identity,
        )

    def display(self, parts: Sequence[Block]) -> None:
        """Leaves out blocks that are empty, or only for print."""
        shown = [block for block in parts if type(block) in _EDITORS and not _is_empty(block)]
        self._blocks.show(shown)

    def start_again(self) -> None:
        """For blocks that can take over few of the present controls."""
        self._lines_built = 0

    def building(self, parts: Sequence[Block]) -> Job[None]:
        """`display`, a few lines at a time. It goes on from where the last one stopped."""
        while self._lines_built + _LINES_AT_ONCE < line_count(parts):
            self._lines_built += _LINES_AT_ONCE
            self.display(beginning(parts, self._lines_built))
            yield None
        self.display(parts)
        self._lines_built = line_count(parts)
        yield None


def _identity(block: Block) -> str:
    """An anchored card or section moves whole, which is quicker than refilling those it passes."""
    match block:
        case blocks.TraitCard(head=[Name(anchor=anchor), *_]) if anchor:
            return anchor
        case blocks.Section(anchor=anchor) if anchor:
            return anchor
    return type(block).__name__


def _is_empty(block: Block) -> bool:
    if isinstance(block, blocks.Lines):
        return not (block.lines or block.caption or block.aside)
    return isinstance(block, blocks.Buttons) and not block.buttons


class _Notes(QWidget):
    def __init__(self, context: EditorContext) -> None:
        super().__init__()
        self._context = context
        self._editor: SecretNotesEditor
        if context.linker:
            self._editor = LinkedNotesEditor(context.debouncer, context.linker)
        else:
            self._editor = SecretNotesEditor(context.debouncer)
        self._editor.entered.connect(self._enter)
        self._editor.secret_button.setProperty("look", "link")
        column(self._editor, row(None, self._editor.secret_button), on=self, spacing=2)

    def _enter(self, text: str) -> None:
        self._context.perform(self._block.set(text), self._editor)

    def display(self, block: blocks.Notes) -> None:
        self._block = block
        self._editor.setAccessibleName(render(block.name))
        self._editor.secret_button.setHidden(block.all_secret)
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


class _Section(QWidget):
    def __init__(self, context: EditorContext) -> None:
        super().__init__()
        self._heading = Heading()
        self._body = Stack(context)
        self._words: object = None
        layout = column(self._heading, self._body, on=self, spacing=4)
        layout.setContentsMargins(0, LOOK.px(7), 0, 0)

    def display(self, block: blocks.Section) -> None:
        if self._words != (block.title, block.aside, block.anchor):
            self._words = block.title, block.aside, block.anchor
            self._heading.set_words(render(block.title), render(block.aside))
            self.setObjectName(block.anchor)
        self._body.display(block.blocks)


class _Columns(QWidget):
    """Side by side while there is room, and one under another when there is not."""

    def __init__(self, context: EditorContext) -> None:
        super().__init__()
        self._layout = row(on=self, spacing=26)
        self._layout.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        self._weights: Sequence[int] = ()
        self._least = LOOK.px(context.least_column)
        self._columns = Editors[Sequence[Block]](
            lambda blocks: WidgetEditor(Stack(context)),
            lambda place, widget, blocks: self._layout.insertWidget(place, widget),
            lambda blocks: None,
        )

    def display(self, block: blocks.Columns) -> None:
        before = self._weights
        self._weights = block.weights or [1] * len(block.columns)
        self._columns.show(block.columns)
        if before != self._weights:
            self._arrange()

    def _needed_width(self) -> int:
        columns = self._columns.editors
        needed = sum(_comfortable_width(editor.widget) for editor in columns)
        return max(needed, self._least * len(columns)) + LOOK.px(26) * (len(columns) - 1)

    def _arrange(self) -> None:
        stacked = self.isVisible() and self._needed_width() > self.width()
        stack_if(self._layout, stacked)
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
    parts: list[LineEditor | ScoresEditor | GridEditor] = [
        *column.findChildren(LineEditor),
        *column.findChildren(ScoresEditor),
        *column.findChildren(GridEditor),
    ]
    widths = (part.comfortable_width() for part in parts if not part.isHidden())
    return max([column.minimumSizeHint().width(), *widths])


_EDITORS: dict[type, Any] = {
    blocks.Lines: LinesEditor,
    blocks.TraitCard: TraitCardEditor,
    blocks.Grid: GridEditor,
    blocks.Scores: ScoresEditor,
    blocks.Strip: StripEditor,
    blocks.Notes: _Notes,
    blocks.Remark: _Remark,
    blocks.Buttons: _Buttons,
    blocks.Sum: SumView,
    blocks.Section: _Section,
    blocks.Columns: _Columns,
    blocks.Order: OrderEditor,
    blocks.Faces: FacesEditor,
}
