"""The label and the button for each action of a gunfight."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from frontier_desk.games.nwod_1875.fight import positions, tactics
from frontier_desk.games.nwod_1875.fight.actions import (
    care,
    clauses,
    common,
    driving,
    grapples,
    harm,
    initiative,
    riders,
    standoff,
    waiting,
)
from frontier_desk.games.nwod_1875.fight.actions.attacks import Attack
from frontier_desk.games.nwod_1875.fight.rules import GunfightAction, turn_actions
from frontier_desk.games.nwod_1875.fight.state import THREATS, GunfightScene
from frontier_desk.games.nwod_1875.fight.wagons import target_choices
from frontier_desk.tabletop.fields import Values, choice, number
from frontier_desk.tabletop.fight.board import action_button
from frontier_desk.tabletop.fight.forms import ask_who_is_caught, fighter_choices
from frontier_desk.tabletop.layout.actions import Ask, Edit, Later, Menu
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Text, joined, say

_LABELS: dict[type, Text] = {
    initiative.RollInitiative: say("Roll Initiative"),
    initiative.NextRound: say("Next round"),
    initiative.SetInitiative: say("Initiative"),
    common.PointGun: say("Point the gun"),
    common.Aim: say("Aim ‹verb›"),
    common.Dodge: say("Dodge ‹verb›"),
    common.Reload: say("Reload"),
    common.EndTurn: say("End the turn"),
    harm.StayConscious: say("Stay conscious"),
    riders.RideCheck: say("Ride check"),
    riders.StayOn: say("Stay in the saddle"),
    riders.FlyingTurn: say("Flying Turn"),
    riders.CalmHorse: say("Calm the horse"),
    driving.TakeReins: say("Take the reins"),
    waiting.Hold: say("Hold ‹an action›"),
    waiting.WaitToInterrupt: say("Wait to interrupt"),
    waiting.ActNow: say("Act now"),
    waiting.NoticeAmbush: say("Notice an ambush"),
    standoff.Threaten: say("Make a threat"),
    standoff.DeclareInterrupt: say("Declare interrupts"),
    standoff.Strain: say("Willpower +3"),
    standoff.CallOff: say("Call it off"),
    standoff.GoForTheGuns: say("Go for the guns"),
    standoff.CounterDraw: say("Who sees it coming"),
    standoff.HoldFire: say("Hold fire"),
    care.Bleed: say("A minute passes"),
}
_HINTS: dict[type, Text] = {
    common.PointGun: say("Ready to interrupt a draw."),
    riders.FlyingTurn: say("At a canter or slower."),
    waiting.Hold: say("Act later, at any moment, with Act now on this fighter’s row."),
    waiting.WaitToInterrupt: say("Wait, and try to fire first when a foe goes for a gun."),
    standoff.Strain: say("Three more dice in the test of who sees it coming."),
}


def label(scene: GunfightScene, action: GunfightAction) -> Text:
    """What an action is called."""
    match action:
        case Attack():
            return _attack_label(scene, action)
        case grapples.Grapple():
            return joined([grapples.MOVES[action.move], scene.name_of(action.target)], ": ")
        case standoff.DrawOn():
            return say("Draw on {target}", target=scene.name_of(action.target))
        case common.CloseIn():
            return say("Run at {target}", target=scene.name_of(action.target))
        case common.FreshStart():
            return scene.rules.entries["fresh-start"].name
        case riders.Fall():
            return say("{name} takes the fall", name=scene.name_of(action.fighter))
        case driving.ClimbAboard():
            return say("Climb aboard: {wagon}", wagon=scene.fight.wagons[action.wagon].title)
        case riders.ChangeGait() if scene.fight.wagon_of(action.fighter):
            return say("Get down")
        case riders.ChangeGait():
            return say("Mount ‹verb›") if action.gait else say("Dismount")
        case clauses.Invoke():
            return action.clause_on(scene.member(action.fighter)).title
        case clauses.UseClause():
            return action.clause.title
        case care.Treat():
            return care.TREATMENTS[action.treatment]
    return _LABELS[type(action)]


def _attack_label(scene: GunfightScene, attack: Attack) -> Text:
    target = scene.name_of(attack.target)
    if attack.second_pistol:
        text = say("Second pistol at {target}", target=target)
    elif attack.charge:
        text = say("Charge {target}", target=target)
    elif attack.weapon_on(scene.member(attack.fighter)).is_shot:
        text = say("Shoot {target}", target=target)
    else:
        text = say("Attack {target}", target=target)
    if attack.willpower:
        return joined([text, say("with Willpower")], ", ")
    return text


def button(scene: GunfightScene, action: GunfightAction) -> Button:
    """The button for an action. One with choices and no roll asks for them first."""
    text = label(scene, action)
    match action:
        case standoff.Threaten() if not isinstance(action, standoff.DrawOn):
            return Button(text, _ask_threat(scene, action, text))
        case common.FreshStart() | initiative.SetInitiative():
            return Button(text, _ask_initiative(action, text))
        case common.EndTurn():
            return Button(text, Edit(text, partial(_end_the_groups_turn, action.fighter)))
    return replace(action_button(text, action), why=_HINTS.get(type(action), ""))


def _end_the_groups_turn(id: str, scene: GunfightScene) -> GunfightScene:
    for member in dict.fromkeys([id, *scene.standing_with(id)]):
        scene = common.EndTurn(member).apply(scene)
    return scene


def turn_buttons(scene: GunfightScene, id: str, usual: GunfightAction) -> list[Button]:
    """What a fighter can do besides the usual, with what they cannot do just now greyed out."""
    buttons = [Button(say("Other target ▾"), Later(partial(_target_menu, id)))]
    if positions.grapplers(scene, id) or not tactics.usual_target(scene, id):
        buttons = []
    for action, allowed in turn_actions(scene, id).items():
        if action != usual:
            buttons.append(replace(button(scene, action), enabled=allowed))
    return buttons


def _target_menu(id: str, scene: GunfightScene) -> Menu:
    """Anyone at all, mounts included. A click on a row is the quick way to a foe."""
    items = []
    for target, name in target_choices(scene, tactics.targets(scene, id)).items():
        attack = None
        if scene.fight.turn(id).second_pistol:
            attack = tactics.second_pistol_attack(scene, id, target)
        items.append((name, button(scene, attack or tactics.usual_attack(scene, id, target)).act))
    return Menu(items)


def ambush_button(scene: GunfightScene, ticked: Collection[str] = ()) -> Button:
    """Asks who walks into it."""
    ask = ask_who_is_caught(
        scene, say("Ambush"), lambda id, _: waiting.ambush_roll(scene, id), ticked=ticked
    )
    return Button(say("Ambush…"), ask, why=say("Whoever fails to notice it loses the first round."))


def care_buttons(scene: GunfightScene, id: str) -> list[Button]:
    """One for each treatment that would help, if anyone is there to give it."""
    if not care.medics(scene) or scene.fight.fighter(id).fled:
        return []
    treatments = care.treatments(scene.member(id))
    return [button(scene, care.usual_treatment(scene, id, each)) for each in treatments]


def _ask_threat(scene: GunfightScene, usual: standoff.Threaten, name: Text) -> Ask:
    def answered(answers: Values) -> Edit:
        (how,) = [how for how in THREATS if how == answers.text("how")]
        threat = standoff.Threaten(usual.fighter, answers.text("target"), how)
        return Edit(name, threat.apply)

    others = fighter_choices(scene, tactics.targets(scene, usual.fighter))
    ways = {str(how): THREATS[how] for how in standoff.ways_to_threaten(scene, usual.fighter)}
    fields = [
        choice("target", say("Target"), others, usual.target),
        choice("how", say("How"), ways, usual.how),
    ]
    return Ask(name, fields, answered)


def _ask_initiative(usual: common.FreshStart | initiative.SetInitiative, name: Text) -> Ask:
    def answered(answers: Values) -> Edit:
        return Edit(name, replace(usual, initiative=answers.number("initiative")).apply)

    return Ask(name, [number("initiative", say("Initiative"), usual.initiative)], answered)
