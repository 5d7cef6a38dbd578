"""What the button for each action says."""

from dataclasses import replace

from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.fight.actions import (
    Attack,
    Delay,
    DrawBead,
    FighterRoll,
    GunfightAction,
    HoldJoker,
    LoadRound,
    MakeReady,
    Pass,
    PlayNow,
    Settle,
    SettleByHand,
    Sleeve,
)
from frontier_desk.games.deadlands.fight.reactions import Interrupt
from frontier_desk.games.deadlands.fight.rounds import DealCards, DealRound
from frontier_desk.games.deadlands.fight.state import GunfightScene
from frontier_desk.games.deadlands.rules.attacks import AttackRoll
from frontier_desk.games.deadlands.rules.waiting_wounds import TakeWounds
from frontier_desk.tabletop.dice.cards import card_name
from frontier_desk.tabletop.fight.board import action_button
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Text, say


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
            return say("Deal {name} in", name=scene.name_of(action.fighter))
        case Attack():
            return AttackRoll.name
        case Settle():
            return action.option.name
        case FighterRoll(sheet_roll=TakeWounds()):
            return say("{name} takes the wounds", name=scene.name_of(action.fighter))
        case FighterRoll(sheet_roll=Interrupt()):
            return say("Interrupt")
        case FighterRoll():
            return action.sheet_roll.name
        case PlayNow() if action.card.place == "sleeve":
            return say("Play the sleeved {card}", card=card_name(action.card.card))
    return _FIXED_LABELS[type(action)]


_FIXED_LABELS: dict[type, Text] = {
    Pass: say("Pass"),
    MakeReady: say("Make ready"),
    DrawBead: say("Draw a bead"),
    LoadRound: say("Load a round"),
    Sleeve: say("Up the sleeve"),
    PlayNow: say("Play a card now"),
    Delay: say("Go after the next"),
    HoldJoker: say("Hold the Joker"),
    SettleByHand: say("Settle it by hand"),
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
        case Settle() if action.option.at_once:
            return replace(button, act=Roll(action.procedure_id, action.inputs, at_once=True))
        case SettleByHand():
            return replace(button, look="link")
    return button


def roll_button(id: str, roll: type[SheetRoll], text: Text = "") -> Button:
    """Opens the form of one of a fighter's rolls, which need not be that fighter's turn."""
    return Button(text or roll.name, Roll(roll.procedure_id, {"fighter": id}))
