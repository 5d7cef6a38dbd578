"""What a fight board shows of a fighter: the name, the side, and cells lent by the sheet."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from frontier_desk.tabletop.fight.board import member_edit
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.fight.state import SIDES
from frontier_desk.tabletop.layout.actions import Action, Menu
from frontier_desk.tabletop.layout.blocks import Boxes, Button, Cell, Dots, Input
from frontier_desk.tabletop.messages import Text, say


def side_name(scene: AnyFightScene, id: str) -> Text:
    return SIDES[scene.fight.fighter(id).side]


def condition_names(scene: AnyFightScene, id: str) -> list[Text]:
    return [condition.name for condition in scene.fight.fighter(id).conditions]


def more_button(scene: AnyFightScene, id: str, buttons: Iterable[Button]) -> Button:
    """One link in place of many, which keeps a long order short and quick to repaint."""
    menu = Menu([(button.text, button.act) for button in buttons if button.enabled])
    title = scene.members[id].title
    return Button(say("More…"), menu, "link", say("Rolls and rulings for {name}", name=title))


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
