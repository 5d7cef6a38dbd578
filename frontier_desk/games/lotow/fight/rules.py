"""A game's order of play: what each figure may do, and what it usually would."""

from collections.abc import Iterator

from frontier_desk.games.lotow.character import Model
from frontier_desk.games.lotow.fight import arms, forces, joining, machines, turns
from frontier_desk.games.lotow.fight.actions.checks import roll_for
from frontier_desk.games.lotow.fight.actions.melee import Brawl, Charge
from frontier_desk.games.lotow.fight.actions.shooting import usual_shot
from frontier_desk.games.lotow.fight.actions.turn import (
    Dash,
    DealCards,
    GoTo,
    HoldFire,
    March,
    usual_break,
)
from frontier_desk.games.lotow.fight.state import MOVES, Move, Skirmish, SkirmishScene
from frontier_desk.games.lotow.rules import profile
from frontier_desk.tabletop.fight.actions import EndFight, FightAction
from frontier_desk.tabletop.fight.rules import FightRules
from frontier_desk.tabletop.fight.tactics import usual_target

SkirmishAction = FightAction[SkirmishScene]


class SkirmishRules(FightRules[Model, Skirmish]):
    """Cards are dealt, and then movement, shooting and fighting each go through their order."""

    fight_type = Skirmish

    def order(self, scene: SkirmishScene) -> list[str]:
        """The figures by their cards. A posse has no place of its own."""
        return [id for place in turns.places(scene) for id in place.ids]

    def whose_turn(self, scene: SkirmishScene) -> str | None:
        """The first who has yet to act in this step. `turns.acting` adds the rest of a unit."""
        return next(turns.waiting(scene), None)

    def acting_group(self, scene: SkirmishScene) -> list[str]:
        """A group shoots in one volley. Its move is one action anyway, and each fights alone."""
        if scene.fight.step != "shoot" or turns.due(scene):
            return []
        return [id for id in super().acting_group(scene) if turns.is_waiting(scene, id)]

    def is_over(self, scene: SkirmishScene) -> bool:
        """The last of a side may yet be saved by Fortune."""
        if not super().is_over(scene):
            return False
        return not any(due.trial == "fortune" for due in turns.due(scene))

    def legal_actions(self, scene: SkirmishScene, id: str) -> list[SkirmishAction]:
        """The usual one comes first. A move is for everyone on the figure's card."""
        if not turns.is_waiting(scene, id):
            return []
        actions = list(_step_actions(scene, id))
        if turns.can_break_order(scene, id):
            actions.append(usual_break(scene, id))
        return actions

    def usual_action(self, scene: SkirmishScene) -> SkirmishAction:
        """Rolls that are due come first. Those with guns stand and shoot, and the rest charge."""
        fight = scene.fight
        if due := turns.due(scene):
            return roll_for(due[0])
        if not scene.standing:
            return EndFight()
        if fight.stage != "running" or fight.step == "end":
            return DealCards()
        if id := self.whose_turn(scene):
            return next(_step_actions(scene, id))
        return GoTo(turns.following(scene))

    def after_joining(self, scene: SkirmishScene, id: str) -> SkirmishScene:
        """A posse brings its figures."""
        return joining.admit(scene, id)

    def before_leaving(self, scene: SkirmishScene, id: str) -> SkirmishScene:
        """A posse takes its figures with it."""
        return joining.withdraw(scene, id)


def _step_actions(scene: SkirmishScene, id: str) -> Iterator[SkirmishAction]:
    if scene.fight.step == "move":
        yield from _moves(scene, id)
    elif scene.fight.step == "shoot":
        yield from _shots(scene, id)
    else:
        yield Brawl(fighter=id, target=forces.opponents(scene, id)[0])


def _moves(scene: SkirmishScene, id: str) -> Iterator[SkirmishAction]:
    """A crew moves as its gun or vehicle does. Those with nothing to fire are left to charge."""
    machine = machines.moved_by(scene, id)
    is_armed = arms.is_armed(scene, id)
    if not is_armed:
        yield from _charges(scene, id)
    group = [id]
    for mate in turns.acting_with(scene, id)[1:]:
        if machines.moved_by(scene, mate) is machine:
            group.append(mate)
    for move in machines.moves(scene, machine) if machine else MOVES:
        yield March(_marching(scene, group, move), move)
    if is_armed and machine is None:
        yield from _charges(scene, id)


def _marching(scene: SkirmishScene, group: list[str], move: Move) -> tuple[str, ...]:
    """When a unit stands to shoot, those in it who have no gun are still free to charge."""
    first, *mates = group
    if move == "none" and mates and arms.is_armed(scene, first):
        mates = [mate for mate in mates if arms.is_armed(scene, mate)]
    return (first, *mates)


def _charges(scene: SkirmishScene, id: str) -> Iterator[Charge]:
    """At a foe who is not yet in a fight, if there is one."""
    foes = scene.foes(id)
    free = [foe for foe in foes if not forces.opponents(scene, foe)]
    if target := usual_target(scene, id, among=free or foes):
        yield Charge(fighter=id, target=target)


def _shots(scene: SkirmishScene, id: str) -> Iterator[SkirmishAction]:
    for arm in arms.ready(scene, id):
        if shot := usual_shot(scene, id, arm):
            yield shot
    yield HoldFire((id,))
    if profile.knows(scene.member(id), "lightning-jack"):
        yield Dash(fighter=id)
    group = turns.acting_with(scene, id)
    if len(group) > 1:
        yield HoldFire(tuple(group))
