"""A showdown's order of play: what each fighter may do, and what they usually would."""

from itertools import product

from frontier_desk.games.twtw.character import Hero
from frontier_desk.games.twtw.fight import spending, turns
from frontier_desk.games.twtw.fight.actions import (
    AttackFighter,
    Draw,
    EndTurn,
    LayCounters,
    NextRound,
    OtherDeed,
    PlaceCounters,
    Ready,
    Reload,
    Reveal,
)
from frontier_desk.games.twtw.fight.spending import Deed
from frontier_desk.games.twtw.fight.state import Showdown, ShowdownScene, Stack
from frontier_desk.games.twtw.rules import weapons
from frontier_desk.games.twtw.rules.action_classes import CLASSES
from frontier_desk.games.twtw.rules.allotments import HALF, NOTHING
from frontier_desk.games.twtw.rules.initiative import ALLOTMENTS
from frontier_desk.games.twtw.rules.weapons import Weapon
from frontier_desk.tabletop.character.weapons import usual_weapon
from frontier_desk.tabletop.fight.actions import FightAction
from frontier_desk.tabletop.fight.rules import FightRules

ShowdownAction = FightAction[ShowdownScene]

STACKS = [Stack(each.id, allotment) for allotment, each in product(ALLOTMENTS, CLASSES.values())]
"""Every pair of counters that can be laid."""
USUAL_STACK = Stack("attack", "full")
"""It suits any weapon, and bare fists."""


class ShowdownRules(FightRules[Hero, Showdown]):
    """Lay, draw and place; then reveal, and act phase by phase."""

    fight_type = Showdown

    def order(self, scene: ShowdownScene) -> list[str]:
        """Fighters keep their rows all through the round. The phases show who acts when."""
        return scene.fight.ids

    def whose_turn(self, scene: ShowdownScene) -> str | None:
        """Who is to lay, draw, place or act."""
        return turns.whose_turn(scene)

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
                return _ways_to_act(scene, id)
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
            case "lay":
                return LayCounters(id, USUAL_STACK)
            case "draw":
                return Draw(fighter=id)
        return self.legal_actions(scene, id)[0]


def _ways_to_lay(id: str) -> list[ShowdownAction]:
    return [LayCounters(id, stack) for stack in STACKS]


def _ways_to_act(scene: ShowdownScene, id: str) -> list[ShowdownAction]:
    """One who has begun may stop short of the whole allotment."""
    stop: list[ShowdownAction] = []
    if scene.fight.stance(id).spent != NOTHING:
        stop.append(EndTurn(id))
    weapon = _fitting_weapon(scene, id)
    if weapon and weapon.is_empty:
        return [Reload(id, weapon.id), *stop]
    if weapon is None or not scene.foes(id):
        as_declared = OtherDeed(id, turns.declared_class(scene, id).id)
        return [*(stop or [as_declared]), *_attacks(scene, id)]
    if spending.needs_readying(scene, id, weapon):
        return [Ready(id, weapon.id), *_attacks(scene, id), *stop]
    return [*_attacks(scene, id), *_late_reload(scene, id), *stop]


def _late_reload(scene: ShowdownScene, id: str) -> list[ShowdownAction]:
    """Topping up the gun in hand, if a Half action is left for it."""
    gun = scene.member(id).find(scene.fight.in_hand.get(id, ""))
    if gun and Weapon.of(gun).room and spending.fits(scene.fight.stance(id), Deed(takes=HALF)):
        return [Reload(id, gun.id)]
    return []


def _attacks(scene: ShowdownScene, id: str) -> list[ShowdownAction]:
    """The one that is nearest to what was declared, or none if nobody else is there."""
    targets = turns.targets(scene, id)
    if not targets:
        return []
    weapon = _fitting_weapon(scene, id)
    if weapon is None or weapon.is_empty:
        weapon = usual_weapon(weapons.usable(scene.member(id)))
    movement = "walks" if turns.declared_class(scene, id).moves else "still"
    return [AttackFighter(fighter=id, target=targets[0], weapon=weapon.id, movement=movement)]


def _fitting_weapon(scene: ShowdownScene, id: str) -> Weapon | None:
    """The first that suits the declared class; an empty gun only if no other gun is loaded."""
    usable = weapons.usable(scene.member(id))
    for reach in turns.declared_class(scene, id).attacks:
        if fitting := [weapon for weapon in usable if weapon.reach == reach]:
            return usual_weapon(fitting, scene.fight.in_hand.get(id, ""))
    return None
