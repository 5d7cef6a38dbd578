"""Cells of a sheet, lent to a fight board."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from frontier_desk.tabletop.actions import Action
from frontier_desk.tabletop.blocks import Boxes, Button, Cell, Dots, Input
from frontier_desk.tabletop.board import member_edit


def for_fighter(id: str, cell: Cell) -> Cell:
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
