"""The buttons beside the one for Space."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from frontier_desk.games.deadlands.fight.actions import (
    Attack,
    CloseIn,
    DrawBead,
    GunfightAction,
    HoldJoker,
    MakeReady,
    Pass,
    Settle,
    Sleeve,
)
from frontier_desk.games.deadlands.fight.buttons import labelled, roll_button
from frontier_desk.games.deadlands.fight.choices import settling_actions, turn_actions
from frontier_desk.games.deadlands.fight.rules import GunfightRules
from frontier_desk.games.deadlands.fight.state import GunfightScene, held_up_by, next_card
from frontier_desk.games.deadlands.rules.waiting_wounds import TakeWounds
from frontier_desk.tabletop.fight import riders
from frontier_desk.tabletop.fight.actions import PlainAction
from frontier_desk.tabletop.fight.board import fight_edit
from frontier_desk.tabletop.layout.actions import Action, Edit, Later, Menu, Roll
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Text, say


def _target_menu(attackers: Sequence[str], attack: Attack, scene: GunfightScene) -> Menu:
    """A foe is remembered as the target. A mount is shot at just this once."""
    items: list[tuple[Text, Action]] = []
    for id, name in riders.target_choices(scene, scene.foes(attack.fighter)).items():
        if id in scene.fight.ids:
            items.append((name, _aim_at(attackers, id, name)))
        else:
            items.append((name, Roll(attack.procedure_id, replace(attack, target=id).inputs)))
    if len(attackers) > 1:
        spread = say("Each the foe opposite")
        items.append((spread, _aim_at(attackers, "", spread)))
    return Menu(items)


def _aim_at(attackers: Sequence[str], id: str, name: Text) -> Edit:
    title = say("Target {name}", name=name)
    return fight_edit(title, lambda fight: fight.with_fighters(attackers, target=id))


def _for_all(button: Button, action: GunfightAction, group: Sequence[str]) -> Button:
    """Has every member of a group do the same."""
    if not isinstance(action, Pass | DrawBead | MakeReady | CloseIn):
        return button
    each_own: list[PlainAction[GunfightScene]] = [replace(action, fighter=id) for id in group]

    def change(scene: GunfightScene) -> GunfightScene:
        for each in each_own:
            scene = each.apply(scene)
        return scene

    return replace(button, act=Edit(button.text, change))


def _place_in_the_bar(action: GunfightAction) -> int:
    if isinstance(action, Attack) and action.dodge:
        return 0
    if isinstance(action, DrawBead):
        return 1
    if isinstance(action, Sleeve | HoldJoker):
        return 2
    if isinstance(action, Pass):
        return 3
    return 4


def _card_buttons(rules: GunfightRules, scene: GunfightScene, id: str) -> list[Button]:
    group = rules.acting_group(scene)
    is_volley = len(group) > 1
    usual = None if is_volley else rules.usual_action(scene)
    actions = turn_actions(scene, id)
    buttons = []
    attack = next((each for each in actions if isinstance(each, Attack) and each.target), None)
    if attack:
        menu = Later(partial(_target_menu, scene.fight.group_of(id), attack))
        buttons.append(Button(say("Other target ▾"), menu))
        if not any(isinstance(each, Attack) and each.dodge for each in actions):
            why = say("The target is stunned, or has no card to give up.")
            buttons.append(Button(say("Foe dodges"), Menu(()), why=why, enabled=False))
    for action in sorted(actions, key=_place_in_the_bar):
        if action == usual:
            continue
        button = labelled(scene, action)
        buttons.append(_for_all(button, action, group) if is_volley else button)
    return buttons


def _settling_buttons(scene: GunfightScene, id: str) -> list[Button]:
    usual, *others = settling_actions(scene, id)
    buttons = [labelled(scene, action) for action in others]
    if scene.fight.follow_ups:
        buttons.insert(0, labelled(scene, usual))
    elif isinstance(usual, Settle) and not usual.option.at_once:
        buttons.insert(0, replace(labelled(scene, usual), text=say("Choose the target…")))
    if scene.members[id].blows:
        buttons.append(roll_button(id, TakeWounds, say("Chips…")))
    return buttons


def turn_buttons(rules: GunfightRules, scene: GunfightScene) -> list[Button]:
    """The other ways to settle what waits, or else to use the card."""
    if id := held_up_by(scene):
        return _settling_buttons(scene, id)
    card = next_card(scene)
    if card is None or rules.whose_turn(scene) != card.holder or rules.is_over(scene):
        return []
    return _card_buttons(rules, scene, card.holder)
