"""Cells and actions of a fighter's sheet, lent to the fight board."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from frontier_desk.tabletop.fight.board import member_edit
from frontier_desk.tabletop.layout.actions import Action
from frontier_desk.tabletop.layout.blocks import Boxes, Button, Cell, Dots, Input
from frontier_desk.tabletop.messages import Text


def lent_by(id: str, cell: Cell) -> Cell:
    """The same cell, with its edits done to the fighter."""

    def redirected(action_for: Callable[[Any], Action]) -> Callable[[Any], Action]:
        return lambda value: member_edit(id, action_for(value))

    match cell:
        case Button():
            return replace(cell, act=member_edit(id, cell.act))
        case Input():
            return replace(cell, set=redirected(cell.set))
        case Dots() if cell.set:
            return replace(cell, set=redirected(cell.set))
        case Boxes() if cell.mark:
            return replace(cell, mark=redirected(cell.mark))
    return cell


def link_for(id: str, text: Text, action: Action) -> Button:
    """A link that does a sheet's action to the fighter."""
    return Button(text, member_edit(id, action), "link")


def lent_boxes(id: str, boxes: Boxes) -> Boxes:
    """A sheet's track for a fighter's row."""
    lent = lent_by(id, boxes)
    assert isinstance(lent, Boxes)
    return lent
