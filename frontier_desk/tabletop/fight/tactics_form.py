"""What the fighters do when the choices are left to the program, and the form that changes it."""

from functools import partial
from typing import Any

from frontier_desk.tabletop.fields import Field, choice, flag
from frontier_desk.tabletop.fight.board import AnyBoard, fight_edit
from frontier_desk.tabletop.fight.forms import fighter_choices
from frontier_desk.tabletop.fight.order_rows import distance_edit, distance_field, setting_edit
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.fight.state import AnyFight, Side
from frontier_desk.tabletop.fight.tactics import MOST_HURT
from frontier_desk.tabletop.layout.actions import Edit
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Cell,
    Columns,
    Input,
    Lines,
    Name,
    Remark,
    Section,
)
from frontier_desk.tabletop.messages import Text, say

_RUNNING = {
    "never": say("Never"),
    "first-loss": say("When the first of them falls"),
    "half": say("When half of them are down"),
}


def assumptions_of(board: AnyBoard) -> list[Text]:
    """In plain words: what is played, what the fighters do, and what is left out."""
    same_rules = say(
        "Each fight is played by this campaign’s rules, from the wounds and bullets that everyone "
        "has now. The fighters do just what Space does on the board."
    )
    left_out = say(
        "Nobody talks, surrenders, looks for better ground or tends the wounded, so players with "
        "a plan will do better than this."
    )
    return [same_rules, *board.how_they_fight, left_out]


def tactics_blocks(board: AnyBoard, scene: AnyFightScene) -> list[Block]:
    """A column of choices for each side, and then the assumptions."""
    sides: list[Side] = ["posse", "opposition"]
    columns = []
    for side in sides:
        lines = _side_lines(board, scene, side)
        columns.append([Section(scene.side_name(side), [Lines(lines)])])
    return [Columns(columns), *(Remark(text, "plain") for text in assumptions_of(board))]


def _side_lines(board: AnyBoard, scene: AnyFightScene, side: Side) -> list[list[Cell]]:
    ids = [id for id in scene.fight.on_side(side) if scene.stands(id)]
    if not ids:
        return []
    inputs = [*_distance_input(board, scene, ids), *_cover_input(board, scene, ids)]
    tactics = scene.fight.tactics_of(side)
    targets = {
        "": say("Each the foe opposite"),
        MOST_HURT: say("Whoever is most hurt"),
        **fighter_choices(scene, scene.foes(ids[0])),
    }
    fields = [
        choice("first_target", say("Shoots first at"), targets).showing(tactics.first_target),
        choice("runs", say("Runs ‹away›"), _RUNNING, tactics.runs),
    ]
    if board.spending:
        fields.append(flag("spends", board.spending, scene.spends(ids[0])))
    inputs += [Input(field, partial(_tactics_edit, side, field)) for field in fields]
    lines: list[list[Cell]] = []
    for each in inputs:
        lines.append([each] if each.blank.kind == "flag" else [Name(each.blank.name), each])
    return lines


def _tactics_edit(side: Side, field: Field, value: Any) -> Edit:
    def change(fight: AnyFight) -> AnyFight:
        tactics = fight.tactics_of(side).but(**{field.id: value})
        if field.id == "first_target":
            fight = fight.with_fighters(fight.on_side(side), target="")
        return fight.but(tactics={**fight.tactics, side: tactics})

    return fight_edit(say("Change how they fight"), change)


def _distance_input(board: AnyBoard, scene: AnyFightScene, ids: list[str]) -> list[Input]:
    if board.usual_distance is None:
        return []
    return [Input(distance_field(board, scene, ids[0]), partial(distance_edit, ids))]


def _cover_input(board: AnyBoard, scene: AnyFightScene, ids: list[str]) -> list[Input]:
    for setting in board.settings(scene, ids[0]):
        if setting.id == "cover":
            field = choice(setting.id, setting.name, setting.choices, setting.value)
            return [Input(field, partial(setting_edit, board, setting, ids=ids))]
    return []
