"""What the button for each action says."""

from dataclasses import replace

from frontier_desk.games.deadlands.arcane.hexes import CastHex
from frontier_desk.games.deadlands.arcane.mad_science import UseGizmo
from frontier_desk.games.deadlands.arcane.miracles import InvokeMiracle
from frontier_desk.games.deadlands.character import DecisionOption, Sheet
from frontier_desk.games.deadlands.core import chips
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.fight.actions import (
    Attack,
    Bandage,
    ChangeSeat,
    CloseIn,
    Delay,
    DrawBead,
    FighterRoll,
    GunfightAction,
    HoldJoker,
    LoadRound,
    MakeReady,
    Pass,
    PassOver,
    PlayNow,
    Settle,
    SettleByHand,
    Sleeve,
)
from frontier_desk.games.deadlands.fight.reactions import Interrupt
from frontier_desk.games.deadlands.fight.rounds import DealCards, DealRound
from frontier_desk.games.deadlands.fight.state import GunfightScene
from frontier_desk.games.deadlands.rules.waiting_wounds import TakeWounds, chips_to_live
from frontier_desk.games.deadlands.rules.weapons import weapon_by_id
from frontier_desk.games.deadlands.rules.wounds import would_be_slain
from frontier_desk.tabletop.dice.cards import card_name
from frontier_desk.tabletop.fight.board import action_button
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Text, say


def _attack_label(scene: GunfightScene, attack: Attack) -> Text:
    if not attack.target:
        return say("Attack")
    name = scene.name_of(attack.target)
    if attack.dodge:
        return say("Foe dodges")
    if attack.called_shots:
        return say("Aim for the head of {name}", name=name)
    if attack.manner == "fan":
        return say("Fan at {name}", name=name)
    if attack.manner == "barrels":
        return say("Both barrels at {name}", name=name)
    weapon = weapon_by_id(scene.member(attack.fighter), attack.weapon)
    if weapon.is_melee:
        return say("Attack {name}", name=name)
    if weapon.use == "thrown":
        return say("Throw at {name}", name=name)
    return say("Shoot {name}", name=name)


def _wounds_label(sheet: Sheet, roll: TakeWounds) -> Text:
    if not roll.spent:
        if would_be_slain(sheet, sheet.character.blows):
            return say("Take the killing wounds")
        return say("Take the wounds")
    spent = chips.listed(sheet, roll.spent)
    if sum(roll.spent.values()) == 1:
        (color,) = roll.spent
        spent = chips.chip(sheet, color).name
    if roll == TakeWounds.spending(chips_to_live(sheet)):
        return say("{chips}: stay alive", chips=spent)
    return say("{chips}: stop {count}", chips=spent, count=roll.wounds_stopped(sheet))


def _roll_label(sheet: Sheet, roll: SheetRoll) -> Text:
    match roll:
        case TakeWounds():
            return _wounds_label(sheet, roll)
        case Interrupt():
            return say("Interrupt")
        case CastHex():
            return say("Cast {hex}", hex=sheet.get(roll.hex).title)
        case InvokeMiracle():
            return say("Invoke {miracle}", miracle=sheet.get(roll.miracle).title)
        case UseGizmo():
            return say("Use {gizmo}", gizmo=sheet.get(roll.gizmo).title)
    return roll.name


def action_label(scene: GunfightScene, action: GunfightAction) -> Text:
    """The text on the button."""
    match action:
        case DealRound() if scene.fight.round:
            return say("Deal the next round")
        case DealRound():
            return say("Deal the first round")
        case DealCards(why="swap"):
            return say("Level-Headed")
        case DealCards():
            return say("Deal {name} in", name=scene.group_name(action.fighter))
        case Attack():
            return _attack_label(scene, action)
        case Settle():
            return action.option.name
        case FighterRoll():
            return _roll_label(scene.member(action.fighter), action.sheet_roll)
        case CloseIn():
            return say("Close in on {name}", name=scene.name_of(action.target))
        case ChangeSeat() if action.mount:
            return say("Mount up")
        case Bandage():
            return say("Bandage {name}", name=scene.name_of(action.patient))
        case PlayNow():
            return say("Play the {card} now", card=card_name(action.card.card))
    return _FIXED_LABELS[type(action)]


_FIXED_LABELS: dict[type, Text] = {
    Pass: say("Pass"),
    MakeReady: say("Make ready"),
    DrawBead: say("Draw a bead"),
    LoadRound: say("Load a round"),
    ChangeSeat: say("Dismount"),
    Sleeve: say("Sleeve"),
    Delay: say("Go after the next"),
    HoldJoker: say("Hold the Joker"),
    SettleByHand: say("Settle it by hand"),
    PassOver: say("Pass over it"),
}
_HINTS: dict[type, Text] = {
    Pass: say("Spends the card on moving or anything else."),
    MakeReady: say("The first of the two actions of an aimed or a cocked shot."),
    Sleeve: say("Keeps the card, across rounds, to interrupt with."),
    HoldJoker: say("It can be played at any moment of this round."),
    SettleByHand: say("Takes this off the sheet, and applies nothing."),
}


def labelled(scene: GunfightScene, action: GunfightAction) -> Button:
    """The button that plays an action, with its hint."""
    button = action_button(action_label(scene, action), action)
    button = replace(button, why=_HINTS.get(type(action), ""))
    match action:
        case LoadRound():
            return replace(button, why=scene.member(action.fighter).get(action.gun).title)
        case Settle(option=DecisionOption(at_once=True)) | FighterRoll(sheet_roll=TakeWounds()):
            return replace(button, act=Roll(action.procedure_id, action.inputs, at_once=True))
        case SettleByHand():
            return replace(button, look="link")
    return button


def roll_button(id: str, roll: type[SheetRoll], text: Text = "") -> Button:
    """Opens the form of one of a fighter's rolls, which need not be that fighter's turn."""
    return Button(text or roll.name, Roll(roll.procedure_id, {"fighter": id}))
