"""A showdown's order of play: what each fighter may do, and what they usually would."""

from itertools import product

from frontier_desk.games.twtw.character import Hero
from frontier_desk.games.twtw.fight import spending, tactics, turns
from frontier_desk.games.twtw.fight.actions import (
    AttackFighter,
    ChangeSeat,
    CloseIn,
    EndTurn,
    OtherDeed,
    Ready,
    Reload,
)
from frontier_desk.games.twtw.fight.checks import KeepNerve
from frontier_desk.games.twtw.fight.opening import (
    Draw,
    DrawForNpcs,
    LayCounters,
    LayForHeroes,
    NextRound,
    PlaceCounters,
    Reveal,
)
from frontier_desk.games.twtw.fight.spending import Deed
from frontier_desk.games.twtw.fight.state import Showdown, ShowdownScene, Stack
from frontier_desk.games.twtw.rules import weapons
from frontier_desk.games.twtw.rules.action_classes import CLASSES
from frontier_desk.games.twtw.rules.allotments import HALF, NOTHING
from frontier_desk.games.twtw.rules.initiative import ALLOTMENTS
from frontier_desk.games.twtw.rules.weapons import Weapon
from frontier_desk.tabletop.character.mounts import usual_mount
from frontier_desk.tabletop.character.weapons import usual_weapon
from frontier_desk.tabletop.fight.actions import FightAction
from frontier_desk.tabletop.fight.rules import FightRules
from frontier_desk.tabletop.fight.tactics import usual_target

ShowdownAction = FightAction[ShowdownScene]

STACKS = [Stack(each.id, allotment) for allotment, each in product(ALLOTMENTS, CLASSES.values())]
"""Every pair of counters that can be laid."""


class ShowdownRules(FightRules[Hero, Showdown]):
    """Lay, draw and place; then reveal, and act phase by phase."""

    fight_type = Showdown
    follow_up_types = (KeepNerve,)

    def order(self, scene: ShowdownScene) -> list[str]:
        """Phase by phase, and then those who have taken none."""
        return turns.order(scene)

    def whose_turn(self, scene: ShowdownScene) -> str | None:
        """Who is to lay, draw, place or act."""
        return turns.whose_turn(scene)

    def acting_group(self, scene: ShowdownScene) -> list[str]:
        """Only after the reveal, and only those who have yet to act."""
        id = self.whose_turn(scene)
        if id is None or scene.fight.stance(id).step != "act":
            return []
        return [each for each in scene.standing_with(id) if scene.fight.stance(each).step == "act"]

    def legal_actions(self, scene: ShowdownScene, id: str) -> list[ShowdownAction]:
        """Anyone may take their next step out of turn. The likeliest way to act comes first."""
        fight = scene.fight
        if fight.stage != "running" or not scene.stands(id):
            return []
        match fight.stance(id).step:
            case "lay":
                return _ways_to_lay(id)
            case "draw":
                return [Draw(fighter=id), *_ways_to_lay(id)]
            case "place":
                return [PlaceCounters(id, phase) for phase in turns.open_phases(scene, id)]
            case "act" if fight.revealed:
                return list(dict.fromkeys([_usual_deed(scene, id), *_other_deeds(scene, id)]))
            case "done" if fight.revealed:
                return [*_attacks(scene, id), *_late_reload(scene, id)]
        return []

    def usual_action(self, scene: ShowdownScene) -> ShowdownAction:
        """Declare an attack, take the earliest phase, and do as declared."""
        fight = scene.fight
        id = self.whose_turn(scene)
        if id is None:
            if fight.stage == "running" and not fight.revealed:
                return Reveal()
            return NextRound()
        match fight.stance(id).step:
            case "lay" | "draw" if turns.is_npc(scene, id):
                return DrawForNpcs()
            case "lay":
                return LayForHeroes()
            case "draw":
                return Draw(fighter=id)
            case "place":
                return PlaceCounters(id, turns.open_phases(scene, id)[0])
        return _usual_deed(scene, id)


def _ways_to_lay(id: str) -> list[ShowdownAction]:
    return [LayCounters(id, stack) for stack in STACKS]


def _usual_deed(scene: ShowdownScene, id: str) -> ShowdownAction:
    declared = turns.declared_class(scene, id)
    target = usual_target(scene, id)
    distance = turns.distance(scene, id, target or id)
    weapon = tactics.weapon_for(scene, id, distance, declared.attacks)
    if weapon and weapon.is_empty:
        return Reload(id, weapon.id)
    if weapon and target:
        if spending.needs_readying(scene, id, weapon):
            return Ready(id, weapon.id)
        return _attack_with(scene, id, target, weapon)
    if scene.fight.stance(id).spent != NOTHING:
        return EndTurn(id)
    if declared.moves and target and tactics.usual_stack(scene, id) != tactics.USUAL_STACK:
        return CloseIn(id, target)
    return OtherDeed(id, declared.id)


def _other_deeds(scene: ShowdownScene, id: str) -> list[ShowdownAction]:
    """One who has begun may stop short of the whole allotment."""
    actions = [*_attacks(scene, id), *_late_reload(scene, id)]
    sheet = scene.member(id)
    if scene.fight.stance(id).spent != NOTHING:
        actions.append(EndTurn(id))
    if scene.fight.footing(id).mounted or usual_mount(sheet):
        actions.append(ChangeSeat(id))
    for weapon in weapons.carried(sheet):
        if spending.needs_readying(scene, id, weapon):
            actions.append(Ready(id, weapon.id))
    return actions


def _late_reload(scene: ShowdownScene, id: str) -> list[ShowdownAction]:
    """Topping up the gun in hand, if a Half action is left for it."""
    gun = scene.member(id).find(scene.fight.in_hand.get(id, ""))
    if gun and Weapon.of(gun).room and spending.fits(scene.fight.stance(id), Deed(takes=HALF)):
        return [Reload(id, gun.id)]
    return []


def _attacks(scene: ShowdownScene, id: str) -> list[ShowdownAction]:
    """The likeliest one, or none if nobody else is there."""
    return [attack_on(scene, id, target) for target in turns.targets(scene, id)[:1]]


def attack_on(scene: ShowdownScene, id: str, target: str) -> AttackFighter:
    """The attack that is nearest to what was declared."""
    distance = turns.distance(scene, id, target)
    weapon = tactics.weapon_for(scene, id, distance, turns.declared_class(scene, id).attacks)
    if weapon is None or weapon.is_empty:
        weapon = usual_weapon(weapons.usable(scene.member(id)))
    return _attack_with(scene, id, target, weapon)


def _attack_with(scene: ShowdownScene, id: str, target: str, weapon: Weapon) -> AttackFighter:
    return AttackFighter(
        fighter=id,
        target=target,
        weapon=weapon.id,
        movement=tactics.usual_movement(scene, id),
        paces=max(1, turns.distance(scene, id, target)),
    )
