"""The buttons for the game's actions, and the bar of them for whoever acts."""

from dataclasses import replace
from functools import partial

from frontier_desk.games.lotow.fight import arms, follow_ups, forces, machines, targets, turns
from frontier_desk.games.lotow.fight.actions.checks import SpendFortune, TryPluck
from frontier_desk.games.lotow.fight.actions.melee import Brawl, Charge
from frontier_desk.games.lotow.fight.actions.shooting import FireMortar, PlaceHits, Shoot
from frontier_desk.games.lotow.fight.actions.templates import Catch
from frontier_desk.games.lotow.fight.actions.turn import (
    BreakOrder,
    Dash,
    GoTo,
    HoldFire,
    March,
    Tidy,
    Wait,
    usual_break,
)
from frontier_desk.games.lotow.fight.procedures.templates import tick_list_button
from frontier_desk.games.lotow.fight.rules import SkirmishAction, SkirmishRules
from frontier_desk.games.lotow.fight.state import MOVES, STEPS, TRIALS, Skirmish, SkirmishScene
from frontier_desk.tabletop.fields import Values, flag
from frontier_desk.tabletop.fight.board import action_button, fight_edit
from frontier_desk.tabletop.fight.forms import ask_who_is_caught
from frontier_desk.tabletop.fight.state import FollowUp
from frontier_desk.tabletop.layout.actions import Ask, Edit, Later, Menu
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Text, joined, say

_PLAIN_LABELS: dict[type, Text] = {
    Dash: say("Move instead of shooting"),
    Wait: say("Wait until last"),
    Tidy: say("Go on"),
    PlaceHits: say("Hits already scored"),
}
_BEFORE_THE_HEROES = 3


def label(scene: SkirmishScene, action: SkirmishAction) -> Text:
    """A few words for each action."""
    match action:
        case Shoot() | FireMortar():
            return _shot_label(scene, action)
        case Charge():
            return say("Charge {target}", target=scene.name_of(action.target))
        case Brawl():
            return say("Fight {target}", target=scene.name_of(action.target))
        case March():
            return _march_label(scene, action)
        case HoldFire():
            return say("All hold fire") if len(action.fighters) > 1 else say("Hold fire")
        case GoTo():
            return say("On to: {step}", step=STEPS[action.step])
        case BreakOrder():
            return action.title(scene)
        case Catch():
            return action.in_words(scene)
        case SpendFortune() | TryPluck():
            return joined([scene.name_of(action.fighter), TRIALS[action.procedure_id]], ": ")
    return _PLAIN_LABELS.get(type(action), say("Deal the cards"))


def _shot_label(scene: SkirmishScene, shot: Shoot | FireMortar) -> Text:
    target = targets.name_of(scene, shot.target)
    fire = arms.find(scene, shot.fighter, shot.weapon).weapon.fire
    if isinstance(shot, FireMortar) or fire == "cannon":
        return say("Shell {target}", target=target)
    if fire == "blast":
        return say("Throw at {target}", target=target)
    if shot.mode == "fan":
        return say("Fan at {target}", target=target)
    if shot.mode == "both":
        return say("Both barrels at {target}", target=target)
    return say("Shoot {target}", target=target)


def _march_label(scene: SkirmishScene, march: March) -> Text:
    """A crew's buttons name what it moves."""
    machine = machines.moved_by(scene, march.fighters[0])
    if machine is None:
        return MOVES[march.move]
    name = machine.kit.entry.name
    if march.move == "none":
        return say("{machine} stays", machine=name)
    if pace := machines.pace(scene, machine):
        return say("{machine} moves {pace}", machine=name, pace=pace)
    if march.move == "half":
        return say("Half move")
    return say("Full move")


def buttons(rules: SkirmishRules, scene: SkirmishScene) -> list[Button]:
    """The other things that the acting row can do, the heroes' call, and then the rarer ones."""
    fight = scene.fight
    if fight.stage != "running":
        return []
    if fight.follow_ups:
        upcoming = rules.next_action(scene)
        return [tick_list_button(upcoming)] if isinstance(upcoming, Catch) else []
    id = rules.whose_turn(scene)
    if id is None or scene.is_decided:
        return []
    own = _moves_and_shots(rules, scene, id)
    step = turns.following(scene)
    heroes = _heroes_button(scene)
    dives = Button(say("Who dives for cover…"), Later(_ask_who_dives))
    if fight.step == "move":
        why = say("Nobody else moves in this turn.")
        rest = replace(action_button(say("The rest stand"), GoTo(step)), why=why)
        return [rest, *own, *heroes, dives]
    skip = action_button(say("Skip to: {step}", step=STEPS[step]), GoTo(step))
    return [*own[:_BEFORE_THE_HEROES], *heroes, *own[_BEFORE_THE_HEROES:], skip, dives]


def _moves_and_shots(rules: SkirmishRules, scene: SkirmishScene, id: str) -> list[Button]:
    """Another gun is chosen with the row's chip, so it has no button."""
    usual, *others = rules.legal_actions(scene, id)
    found = []
    if isinstance(usual, Shoot | FireMortar):
        found.append(Button(say("Other target ▾"), Later(partial(_targets_menu, usual))))
        if len(rules.acting_group(scene)) > 1:
            found.append(action_button(say("One at a time"), usual))
    for action in others:
        if isinstance(action, Charge):
            # With the target's name, the bar would take a second line for some rows.
            charge = action_button(label(scene, action), action)
            found.append(replace(charge, text=say("Charge ‹verb›"), why=charge.text))
        elif not isinstance(action, BreakOrder | Shoot | FireMortar):
            found.append(action_button(label(scene, action), action))
    return found


def _targets_menu(shot: Shoot | FireMortar, scene: SkirmishScene) -> Menu:
    """A figure, a gun or a vehicle becomes the target of the whole row."""
    weapon = arms.find(scene, shot.fighter, shot.weapon).weapon
    shooters = scene.fight.group_of(shot.fighter)
    clear = targets.clear_shots(scene, shot.fighter, weapon)
    items = []
    for key in targets.hostile(scene, shot.fighter, weapon):
        name = targets.name_of(scene, key)
        act = action_button(name, replace(shot, target=key)).act
        if key in clear:
            aiming = partial(Skirmish.with_fighters, ids=shooters, target=key)
            act = fight_edit(say("Target {name}", name=name), aiming)
        items.append((name, act))
    return Menu(items)


def _dive(scene: SkirmishScene, id: str, answers: Values) -> FollowUp:
    return follow_ups.trial(scene, "dive", id)


def _ask_who_dives(scene: SkirmishScene) -> Ask:
    ask = ask_who_is_caught(scene, TRIALS["dive"], partial(_dive, scene))
    why = say("Tick those within 3” of a friend who was shot, or under a machine gun’s fire.")
    return replace(ask, summary=why)


def _heroes_button(scene: SkirmishScene) -> list[Button]:
    heroes = [id for id in scene.standing if turns.can_break_order(scene, id)]
    menu = Menu([(scene.name_of(id), Later(partial(ask_to_break_order, id))) for id in heroes])
    text = say("{call} ▾", call=turns.HEROIC_ACTIONS[scene.fight.step])
    why = say("A hero spends Fame to act before the cards.")
    return [Button(text, menu, why=why, enabled=bool(heroes))]


def _friends(scene: SkirmishScene, id: str) -> list[str]:
    """Those who could join in. A fight is called for the hero alone."""
    if scene.fight.step == "fight":
        return []
    band = forces.band_of(scene, id)
    return [each for each in band.ids if each != id and turns.is_waiting(scene, each)]


def ask_to_break_order(id: str, scene: SkirmishScene) -> Ask:
    """Whether it costs Fame, and which friends join in."""
    usual = usual_break(scene, id)
    name = usual.title(scene)
    friends = _friends(scene, id)
    free = say("A Fast Draw alone and a Seasoned Veteran’s copy are free.")
    fields = [flag("fame", say("Spend a point of Fame"), usual.pays_fame, summary=free)]
    for friend in friends:
        fields.append(flag(friend, say("With {name}", name=scene.name_of(friend))))

    def call(answers: Values) -> Edit:
        joining = tuple(filter(answers.flag, friends))
        return Edit(name, BreakOrder(id, answers.flag("fame"), joining).apply)

    return Ask(name, fields, call, say("Acts before the cards. Friends within 6” may join in."))
