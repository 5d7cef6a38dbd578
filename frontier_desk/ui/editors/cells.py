"""Ties each kind of cell to its control, and keeps a row of them up to date in place."""

from collections.abc import Callable, Hashable, Sequence
from itertools import chain
from typing import Any, Generic, Protocol, TypeVar

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.actions import Action, Edit, ForMember
from frontier_desk.tabletop.layout.blocks import (
    Boxes,
    Button,
    Cards,
    Cell,
    Dots,
    Input,
    Name,
    input_anchor,
)
from frontier_desk.tabletop.messages import render
from frontier_desk.ui.editors.linked_notes import Linker
from frontier_desk.ui.editors.price_hint import Price, PriceHint
from frontier_desk.ui.editors.tracks import BoxesEditor, CardsEditor, DotsEditor
from frontier_desk.ui.icons import set_icon
from frontier_desk.ui.look import LOOK, Face
from frontier_desk.ui.widgets.basics import caption, discard, reveal, tip
from frontier_desk.ui.widgets.debouncer import TypingDebouncer
from frontier_desk.ui.widgets.inputs import editor_for, show_field
from frontier_desk.ui.widgets.words import Words

Perform = Callable[[Action, QWidget], object]
"""Carries out an action that a control asks for."""

_TRACKS = {Dots: DotsEditor, Boxes: BoxesEditor, Cards: CardsEditor}


def _no_portrait(hash: str, side: int) -> None:
    return None


@immutable
class EditorContext:
    """What the editors of one page share."""

    perform: Perform
    debouncer: TypingDebouncer | None = None
    face: Face = "sheet"
    price: Price | None = None
    portrait: Callable[[str, int], QPixmap | None] = _no_portrait
    """Takes an attachment's hash and a side in pixels."""
    linker: Linker | None = None
    """For the links in notes."""
    least_column: int = 0
    """Columns stack before they are narrower than this, whatever is in them."""


class CellEditor:
    """The control for one cell. It turns what the user does into the cell's action."""

    def __init__(self, cell: Cell, context: EditorContext, face: Face | None = None) -> None:
        self.cell: Any = cell
        self._context = context
        self._shown: object = None
        self._price_hint: PriceHint | None = None
        self.widget: Any
        match cell:
            case Name():
                self.widget = Words(face or context.face, centred=face == "badge")
                self.widget.clicked.connect(self._click)
            case Button():
                self.widget = QPushButton(autoDefault=False)
                self.widget.setProperty("look", cell.look)
                self.widget.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
                self.widget.clicked.connect(self._click)
            case Input():
                self.widget = editor_for(cell.blank, context.debouncer)
                self.widget.entered.connect(self._enter)
                if cell.bare:
                    self.widget.setProperty("look", "bare")
                    self.widget.setFont(LOOK.font(context.face))
                    self.widget.setPlaceholderText("—")
            case _:
                self.widget = _TRACKS[type(cell)]()
                self.widget.chosen.connect(self._enter)

    @staticmethod
    def kind_of(cell: Cell) -> Hashable:
        """Cells of one kind can take turns in one control."""
        if isinstance(cell, Input):
            return cell.blank.kind, cell.bare
        if isinstance(cell, Button):
            return cell.look, bool(cell.icon)
        return type(cell).__name__

    def _click(self) -> None:
        if self.cell.act:
            self._context.perform(self.cell.act, self.widget)

    def _enter(self, value: object) -> None:
        action = _action_maker(self.cell)(value)
        self._shown = None
        self._context.perform(action, self.widget)
        self.show(self.cell)  # If the edit was refused, the control goes back.

    def show(self, cell: Cell) -> None:
        """Does nothing to the control if the cell looks the same."""
        self.cell = cell
        self._keep_price_hint()
        shown = cell, _action_maker(cell) is None
        if shown == self._shown:
            return
        self._shown = shown
        match cell:
            case Name():
                self.widget.set_words(render(cell.text), render(cell.note), cell.tone)
                self.widget.set_use(cell.act is not None, cell.why)
                self.widget.setObjectName(cell.anchor)
            case Button():
                self.widget.setText(caption(render(cell.text)))
                self.widget.setToolTip(tip(cell.why))
                self.widget.setEnabled(cell.enabled)
                if cell.icon:
                    set_icon(self.widget, cell.icon)
            case Input():
                show_field(self.widget, cell.blank)
                self.widget.setObjectName(input_anchor(cell.blank.id))
            case _:
                self.widget.show_cell(cell)

    def _keep_price_hint(self) -> None:
        if self._price_hint:
            self._price_hint.set_cell(self.cell)
        elif self._context.price and _may_cost(self.cell):
            self._price_hint = PriceHint(self.widget, self.cell, self._context.price)


def _may_cost(cell: Cell) -> bool:
    if isinstance(cell, Name | Button):
        return isinstance(cell.act, Edit | ForMember)
    return _action_maker(cell) is not None


def _action_maker(cell: Cell) -> Any:
    match cell:
        case Name() | Button():
            return cell.act
        case Boxes():
            return cell.mark
        case Cards():
            return cell.choose
    return cell.set


class Editor(Protocol):
    """Whatever shows a part of a sheet in a widget."""

    widget: Any

    def show(self, part: Any, /) -> None: ...


class WidgetEditor:
    """Lets a widget's `display` stand in the list of editors, where QWidget.show is taken."""

    def __init__(self, widget: Any) -> None:
        self.widget = widget
        self.show = widget.display


P = TypeVar("P")


class Editors(Generic[P]):
    """A list of editors. Each is kept while its place holds the same kind of part."""

    def __init__(
        self,
        make: Callable[[P], Editor],
        place: Callable[[int, Any, P], object],
        kind_of: Callable[[P], Hashable] = type,
    ) -> None:
        """`place` puts an editor's widget in a layout, at a position that it is given."""
        self._make = make
        self._place = place
        self._kind_of = kind_of
        self._kinds: list[Hashable] = []
        self.editors: list[Editor] = []

    def show(self, parts: Sequence[P]) -> None:
        """Reuses the editors that fit, makes those that are lacking and discards the rest."""
        kinds = list(map(self._kind_of, parts))
        if kinds != self._kinds:
            self._rebuild(parts, kinds)
        for editor, part in zip(self.editors, parts, strict=True):
            editor.show(part)

    def least_widths(self) -> list[int]:
        """The narrowest that each editor can be."""
        return [editor.widget.minimumSizeHint().width() for editor in self.editors]

    def _rebuild(self, parts: Sequence[P], kinds: list[Hashable]) -> None:
        spare: dict[Hashable, list[Editor]] = {}
        for kind, editor in zip(self._kinds, self.editors, strict=True):
            spare.setdefault(kind, []).append(editor)
        before = self.editors
        self._kinds = kinds
        self.editors = []
        for kind, part in zip(kinds, parts, strict=True):
            self.editors.append(spare[kind].pop(0) if spare.get(kind) else self._make(part))
        for editor in chain.from_iterable(spare.values()):
            discard(editor.widget)
        moved = False
        for place, (editor, part) in enumerate(zip(self.editors, parts, strict=True)):
            moved = moved or before[place : place + 1] != [editor]
            if moved:
                # Placed while it is still empty: moving a widget restyles all that is in it.
                self._place(place, editor.widget, part)
                editor.show(part)
                if editor.widget.isHidden() and editor.widget.parentWidget().isVisible():
                    reveal(editor.widget)
