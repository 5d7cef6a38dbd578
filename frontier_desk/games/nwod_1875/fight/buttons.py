"""The label and the button for each action of a gunfight."""

from dataclasses import replace

from frontier_desk.games.nwod_1875.fight import actions, initiative, standoff, tactics
from frontier_desk.games.nwod_1875.fight.attacks import Attack
from frontier_desk.games.nwod_1875.fight.rules import GunfightAction, turn_actions
from frontier_desk.games.nwod_1875.fight.state import THREATS, GunfightScene
from frontier_desk.tabletop.fields import Values, choice, number
from frontier_desk.tabletop.fight.board import action_button, fighter_choices
from frontier_desk.tabletop.layout.actions import Ask, Edit
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Text, say

_LABELS: dict[type, Text] = {
    initiative.RollInitiative: say("Roll Initiative"),
    initiative.RollOff: say("Break the tie"),
    initiative.NextRound: say("Next round"),
    initiative.SetInitiative: say("Initiative"),
    Attack: say("Attack ‹verb›"),
    actions.PointGun: say("Point the gun"),
    actions.Aim: say("Aim ‹verb›"),
    actions.Dodge: say("Dodge ‹verb›"),
    actions.Reload: say("Reload"),
    actions.StayConscious: say("Stay conscious"),
    actions.RideCheck: say("Ride check"),
    actions.StayOn: say("Stay in the saddle"),
    actions.FlyingTurn: say("Flying Turn"),
    actions.CalmHorse: say("Calm the horse"),
    actions.EndTurn: say("End the turn"),
    standoff.Threaten: say("Make a threat"),
    standoff.DeclareInterrupt: say("Declare interrupts"),
    standoff.CallOff: say("Call it off"),
    standoff.GoForTheGuns: say("Go for the guns"),
    standoff.CounterDraw: say("Who sees it coming"),
    standoff.HoldFire: say("Hold fire"),
}
_HINTS: dict[type, Text] = {
    actions.PointGun: say("Ready to interrupt a draw."),
    actions.FlyingTurn: say("At a canter or slower."),
}


def label(scene: GunfightScene, action: GunfightAction) -> Text:
    """What an action is called."""
    match action:
        case Attack() if action.standoff_shot(scene):
            return say("Shoot")
        case Attack(second_pistol=True):
            return say("Second pistol")
        case actions.FreshStart():
            return scene.rules.entries["fresh-start"].name
    return _LABELS[type(action)]


def button(scene: GunfightScene, action: GunfightAction) -> Button:
    """The button for an action. One with choices and no roll asks for them first."""
    text = label(scene, action)
    match action:
        case standoff.Threaten():
            return Button(text, _ask_threat(scene, action, text))
        case actions.FreshStart() | initiative.SetInitiative():
            return Button(text, _ask_initiative(action, text))
    return replace(action_button(text, action), why=_HINTS.get(type(action), ""))


def turn_buttons(scene: GunfightScene, id: str) -> list[Button]:
    """What a fighter can do, with what they cannot do just now greyed out."""
    buttons = []
    for action, allowed in turn_actions(scene, id).items():
        # The GM may allow an attack that the rules do not, and the roller then warns.
        enabled = allowed or isinstance(action, Attack)
        buttons.append(replace(button(scene, action), enabled=enabled))
    return buttons


def _ask_threat(scene: GunfightScene, usual: standoff.Threaten, name: Text) -> Ask:
    def answered(answers: Values) -> Edit:
        (how,) = [how for how in THREATS if how == answers.text("how")]
        threat = standoff.Threaten(usual.fighter, answers.text("target"), how)
        return Edit(name, threat.apply)

    others = fighter_choices(scene, tactics.targets(scene, usual.fighter))
    ways = {str(how): words for how, words in THREATS.items()}
    fields = [
        choice("target", say("Target"), others, usual.target),
        choice("how", say("How"), ways, usual.how),
    ]
    return Ask(name, fields, answered)


def _ask_initiative(usual: actions.FreshStart | initiative.SetInitiative, name: Text) -> Ask:
    def answered(answers: Values) -> Edit:
        return Edit(name, replace(usual, initiative=answers.number("initiative")).apply)

    return Ask(name, [number("initiative", say("Initiative"), usual.initiative)], answered)
