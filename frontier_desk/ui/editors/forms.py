"""Fields as blocks, and blocks for the window's own panels."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, Literal

from PySide6.QtWidgets import QWidget

from frontier_desk.tabletop.fields import Field, Value
from frontier_desk.tabletop.layout.actions import Action, Do
from frontier_desk.tabletop.layout.blocks import Button, Cell, Input, Lines, Name
from frontier_desk.tabletop.messages import Text
from frontier_desk.ui.editors.blocks import Stack
from frontier_desk.ui.editors.cells import EditorContext


def labelled(cell: Input) -> list[Cell]:
    """A line with the field's name before it. A tick box carries its own."""
    return [cell] if cell.blank.kind == "flag" else [Name(cell.blank.name), cell]


def inputs(
    fields: Iterable[Field], values: Mapping[str, Value], enter: Callable[[str, Value], object]
) -> dict[str, Input]:
    """A cell for each field, by its id. `enter` gets a field's id and its new value."""
    cells = {}
    for field in fields:
        shown = field.showing(values.get(field.id, field.default))
        cells[field.id] = callback_input(shown, partial(enter, field.id))
    return cells


def form(
    fields: Iterable[Field], values: Mapping[str, Value], enter: Callable[[str, Value], object]
) -> Lines:
    """A line for each of the `inputs`."""
    return Lines([labelled(cell) for cell in inputs(fields, values, enter).values()])


def callback_input(field: Field, enter: Callable[[Any], object]) -> Input:
    """An input that calls a function of the window, where a game's would make an edit."""
    return Input(field, lambda value: Do(partial(enter, value)))


def callback_button(
    text: Text,
    call: Callable[[], object],
    look: Literal["plain", "primary", "link"] = "plain",
    enabled: bool = True,
    icon: str = "",
) -> Button:
    """A button that calls a function of the window, where a game's would make an edit."""
    return Button(text, Do(call), look, enabled=enabled, icon=icon)


def _call_back(action: Action, control: QWidget) -> None:
    if isinstance(action, Do):
        action.call()


def panel(least_column: int = 0) -> Stack:
    """For blocks whose only action is `Do`."""
    return Stack(EditorContext(_call_back, face="plain", least_column=least_column), spacing=7)
