"""The rows of a fight board: one for each fighter, or for each group that acts together."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from frontier_desk.tabletop.emblems import face_of
from frontier_desk.tabletop.fields import Field, Values, number
from frontier_desk.tabletop.fight.board import AnyBoard, fight_edit
from frontier_desk.tabletop.fight.facts import FighterFacts, Setting
from frontier_desk.tabletop.fight.forms import condition_buttons
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.fight.state import FARTHEST, OTHER_SIDE
from frontier_desk.tabletop.layout.actions import Action, Ask, Edit, Later, Menu, Open
from frontier_desk.tabletop.layout.blocks import Chip, FighterRow, Name, Order
from frontier_desk.tabletop.messages import Text, joined, say

_DISTANCE = say("Distance from the foe")

MenuItem = tuple[Text, Action]


def order(board: AnyBoard, scene: AnyFightScene) -> Order:
    """In the order of play, and those who are out of the fight last."""
    rows = _Rows(board, scene)
    standing = {}
    fallen = {}
    acting = ""
    listed: set[str] = set()
    for id in board.rules.order(scene):
        if id in listed:
            continue
        group = scene.fight.group_of(id)
        listed.update(group)
        if rows.acting in group:
            acting = group[0]
        if any(map(scene.stands, group)):
            standing[group[0]] = partial(rows.row, group)
        else:
            fallen[group[0]] = partial(rows.row, group)
    return Order(standing | fallen, rows.basis, acting)


def setting_edit(board: AnyBoard, setting: Setting, value: str, ids: Sequence[str]) -> Edit:
    """Makes one choice for each of these fighters who has it."""

    def change(scene: AnyFightScene) -> AnyFightScene:
        for id in ids:
            for own in board.settings(scene, id):
                if own.id == setting.id and value in own.choices:
                    scene = own.change(scene, id, value)
        return scene

    return Edit(joined([setting.name, setting.choices[value]], ": "), change)


def setting_menu(board: AnyBoard, setting: Setting, ids: Sequence[str]) -> Menu:
    """Every choice of a setting, for these fighters."""
    items = []
    for value, name in setting.choices.items():
        items.append((name, setting_edit(board, setting, value, ids)))
    return Menu(items)


def _menu_for_chip(
    board: AnyBoard, setting: Setting, ids: Sequence[str], scene: AnyFightScene
) -> Menu:
    return setting_menu(board, setting, ids)


class _Rows:
    def __init__(self, board: AnyBoard, scene: AnyFightScene) -> None:
        self._board = board
        self._scene = scene
        self.acting = ""
        self._next = ""
        self._target = ""
        if scene.fight.stage == "running":
            self.acting = board.acting(scene) or ""
            self._next = board.acts_next(scene) or ""
        if self.acting:
            self._target = board.target_of(scene, self.acting)

    def basis(self, id: str) -> object:
        scene = self._scene
        fight = scene.fight
        group = fight.group_of(id)
        own = [(scene.members[each], fight.fighter(each), fight.stance(each)) for each in group]
        shared = scene.rules, fight.stage, fight.round, fight.distance
        place = self._turn(group), self._target in group, self._is_foe(id)
        return own, shared, place

    def row(self, group: Sequence[str]) -> FighterRow:
        scene = self._scene
        standing = scene.standing_with(group[0])
        leader = (standing or group)[0]
        facts = self._board.facts(scene, leader)
        row = FighterRow(
            id=group[0],
            side=scene.fight.fighter(leader).side,
            name=self._name(leader),
            face=face_of(scene.members[leader]),
            badge=facts.badge,
            numbers=facts.numbers,
            chips=[*self._setting_chips(standing), *facts.notes],
            turn=self._turn(group),
            is_target=self._target in group,
            act=self._targeting(leader),
            more=Later(partial(_menu, self._board, group)),
        )
        if len(group) > 1:
            return replace(row, members=[self._member_chip(group, id) for id in group])
        if scene.fight.fighter(leader).fled:
            row = replace(row, numbers=say("Fled"))
        elif scene.fight.stage == "finished" and scene.fight.fighter(leader).came_to_help:
            row = replace(row, numbers=say("Came to help"))
        chips = [*row.chips, *self._condition_chips(leader)]
        return replace(row, chips=chips, track=facts.track, members=_wound_chips(facts, row.more))

    def _name(self, id: str) -> Name:
        title = self._scene.group_name(id)
        if id in self._scene.trashed:
            title = say("{name} (no longer in the cast)", name=title)
        return Name(title, Open(id), why=say("Open the sheet beside the board"), anchor=id)

    def _turn(self, group: Sequence[str]) -> Literal["", "acts", "next", "down"]:
        if self.acting in group:
            return "acts"
        if not any(map(self._scene.stands, group)):
            return "down"
        if self._next in group:
            return "next"
        return ""

    def _is_foe(self, id: str) -> bool:
        return bool(self.acting) and id in self._scene.foes(self.acting)

    def _targeting(self, id: str) -> Edit | None:
        return _target_edit(self._board, self._scene, id) if self._is_foe(id) else None

    def _setting_chips(self, standing: Sequence[str]) -> list[Chip]:
        if not standing or self._scene.fight.stage == "finished":
            return []
        chips = []
        for setting in self._board.settings(self._scene, standing[0]):
            if setting.is_shown:
                text = setting.text or setting.choices[setting.value]
                menu = Later(partial(_menu_for_chip, self._board, setting, standing))
                chips.append(Chip(text, menu, setting.name, "choice"))
        distance = self._scene.fight.fighter(standing[0]).distance
        if distance is not None and distance != self._scene.fight.distance:
            ask = _ask_distance(self._board, self._scene, standing)
            chips.append(Chip(self._board.distance_text(distance), ask, ask.name, "choice"))
        return chips

    def _condition_chips(self, id: str) -> list[Chip]:
        if not self._scene.fight.fighter(id).conditions:
            return []
        *conditions, _ = condition_buttons(self._scene, id)
        return [Chip(each.text, each.act, say("Click to end it.")) for each in conditions]

    def _member_chip(self, group: Sequence[str], id: str) -> Chip:
        scene = self._scene
        facts = self._board.facts(scene, id)
        conditions = [condition.name for condition in scene.fight.fighter(id).conditions]
        chip = Chip(
            joined([str(group.index(id) + 1), facts.brief]),
            Later(partial(_menu, self._board, [id])),
            joined([scene.name_of(id), facts.numbers, facts.wounds, *conditions]),
        )
        if not scene.stands(id):
            return replace(chip, look="struck")
        if id == self._target:
            return replace(chip, look="picked")
        return chip


def _wound_chips(facts: FighterFacts, menu: Action | None) -> list[Chip]:
    if facts.track or not facts.brief:
        return []
    return [Chip(facts.brief, menu, facts.wounds)]


def _target_edit(board: AnyBoard, scene: AnyFightScene, target: str) -> Edit:
    """For whoever acts when it is clicked."""

    def aim(scene: AnyFightScene) -> AnyFightScene:
        attackers = scene.fight.group_of(board.acting(scene) or "")
        return scene.but(fight=scene.fight.with_fighters(attackers, target=target))

    return Edit(say("Target {name}", name=scene.name_of(target)), aim)


def distance_field(board: AnyBoard, scene: AnyFightScene, id: str) -> Field:
    """How far a fighter stands from the foe, in the game's unit."""
    present = scene.fight.distance_of(id, board.usual_distance or 0)
    return number("distance", board.distance_unit, present, least=0, most=FARTHEST)


def distance_edit(ids: Sequence[str], distance: int) -> Edit:
    """Puts them all so far from the foe."""
    return fight_edit(_DISTANCE, lambda fight: fight.with_fighters(ids, distance=distance))


def _ask_distance(board: AnyBoard, scene: AnyFightScene, ids: Sequence[str]) -> Ask:
    def answered(answers: Values) -> Edit:
        return distance_edit(ids, answers.number("distance"))

    return Ask(_DISTANCE, [distance_field(board, scene, ids[0])], answered)


def _menu(board: AnyBoard, ids: Sequence[str], scene: AnyFightScene) -> Menu:
    """All that can be done to one fighter, or to a whole group."""
    items: list[MenuItem] = []
    if len(ids) == 1:
        items += _own_items(board, scene, ids[0])
    standing = [id for id in ids if scene.stands(id)]
    if standing:
        for setting in board.settings(scene, standing[0]):
            items.append((setting.name, setting_menu(board, setting, standing)))
        if board.usual_distance is not None:
            items.append((say("Distance…"), _ask_distance(board, scene, standing)))
    items.append((say("Place in the fight"), Menu(_place_items(board, scene, ids))))
    return Menu(items)


def _own_items(board: AnyBoard, scene: AnyFightScene, id: str) -> list[MenuItem]:
    items: list[MenuItem] = []
    acting = board.acting(scene)
    if acting and id in scene.foes(acting):
        target = _target_edit(board, scene, id)
        items.append((target.name, target))
    items.append((say("Open the sheet"), Open(id)))
    for button in (*board.rulings(scene, id), *condition_buttons(scene, id)):
        if button.enabled:
            items.append((button.text, button.act))
    return items


def _place_items(board: AnyBoard, scene: AnyFightScene, ids: Sequence[str]) -> list[MenuItem]:
    """Groups, sides and leaving."""
    fighter = scene.fight.fighter(ids[0])

    def change_sides(scene: AnyFightScene) -> AnyFightScene:
        for id in ids:
            scene = board.rules.change_side(scene, id, OTHER_SIDE[fighter.side])
        return scene

    def leave(scene: AnyFightScene) -> AnyFightScene:
        for id in ids:
            scene = board.rules.leave(scene, id)
        return scene

    def marking(name: Text, **changes: object) -> Edit:
        return fight_edit(name, lambda fight: fight.with_fighters(ids, **changes))

    edits = []
    if len(scene.fight.group_of(fighter.id)) > 1:
        edits.append(marking(say("Act alone"), group=""))
    else:
        edits += _ways_to_join_a_group(board, scene, fighter.id)
    if fighter.fled:
        edits.append(marking(say("Come back"), fled=False))
    elif any(map(scene.stands, ids)):
        edits.append(marking(say("Run away"), fled=True))
    edits.append(Edit(say("Change sides"), change_sides))
    edits.append(Edit(say("Leave the fight"), leave))
    return [(edit.name, edit) for edit in edits]


def _ways_to_join_a_group(board: AnyBoard, scene: AnyFightScene, id: str) -> list[Edit]:
    """Only NPCs, since a player wants a turn of their own."""
    if scene.members[id].role != "npc":
        return []
    edits = []
    for other in scene.came(scene.fight.fighter(id).side):
        is_first = scene.fight.group_of(other)[0] == other
        if other != id and is_first and scene.members[other].role == "npc":
            name = say("Act together with {name}", name=scene.group_name(other))
            edits.append(Edit(name, partial(board.rules.join_group, id=id, other=other)))
    return edits
