"""A game's order of play: what each figure may do, and what it usually would."""

from collections.abc import Iterator

from frontier_desk.games.lotow.character import Model
from frontier_desk.games.lotow.fight import (
    arms,
    follow_ups,
    forces,
    joining,
    machines,
    tactics,
    turns,
)
from frontier_desk.games.lotow.fight.actions.checks import (
    DiveForCover,
    HeadForTheHills,
    SpendFortune,
)
from frontier_desk.games.lotow.fight.actions.melee import Brawl, Charge
from frontier_desk.games.lotow.fight.actions.shooting import PlaceHits
from frontier_desk.games.lotow.fight.actions.templates import Catch
from frontier_desk.games.lotow.fight.actions.turn import (
    Dash,
    DealCards,
    GoTo,
    HoldFire,
    March,
    Tidy,
    Wait,
    usual_break,
)
from frontier_desk.games.lotow.fight.state import MOVES, Move, Skirmish, SkirmishScene
from frontier_desk.games.lotow.rules import profile
from frontier_desk.tabletop.fight.actions import EndFight, FightAction
from frontier_desk.tabletop.fight.rules import FightRules
from frontier_desk.tabletop.fight.state import FollowUp
from frontier_desk.tabletop.fight.tactics import usual_target

SkirmishAction = FightAction[SkirmishScene]


class SkirmishRules(FightRules[Model, Skirmish]):
    """Cards are dealt, and then movement, shooting and fighting each go through their order."""

    fight_type = Skirmish
    follow_up_types = (SpendFortune, DiveForCover, HeadForTheHills, Catch, PlaceHits)

    def order(self, scene: SkirmishScene) -> list[str]:
        """The figures by their cards. A posse has no place of its own."""
        return [id for place in turns.places(scene) for id in place.ids]

    def whose_turn(self, scene: SkirmishScene) -> str | None:
        """The first who has yet to act in this step. `turns.acting` adds the rest of a unit."""
        return turns.first_waiting(scene)

    def acting_group(self, scene: SkirmishScene) -> list[str]:
        """A group shoots in one volley. A move is one action anyway, as is a crew's one gun."""
        if scene.fight.step != "shoot":
            return []
        acting = turns.acting(scene)
        if len(acting) < 2:
            return acting
        armed = [id for id in acting if id == acting[0] or arms.ready(scene, id)]
        for arm in tactics.best_first(scene, acting[0], arms.ready(scene, acting[0]))[:1]:
            if arm.machine and not arm.is_mounted:
                return acting[:1]
        return armed

    def interrupts(self, follow_up: FollowUp) -> bool:
        """Those who were hit dive for cover once the whole volley is fired."""
        return follow_up.procedure != DiveForCover.procedure_id

    def next_action(self, scene: SkirmishScene) -> SkirmishAction:
        """A roll may have become needless since it was left to be made."""
        waiting = scene.fight.follow_ups
        if waiting and not follow_ups.is_wanted(scene, waiting[0]):
            return Tidy()
        return super().next_action(scene)

    def legal_actions(self, scene: SkirmishScene, id: str) -> list[SkirmishAction]:
        """The usual one comes first. A move is for everyone on the figure's card."""
        if not turns.is_waiting(scene, id):
            return []
        actions = list(_step_actions(scene, id))
        if scene.fight.step != "fight":
            actions.append(Wait(id))
        if turns.can_break_order(scene, id):
            actions.append(usual_break(scene, id))
        return actions

    def usual_action(self, scene: SkirmishScene) -> SkirmishAction:
        """Those with guns stand and shoot, and the rest charge."""
        fight = scene.fight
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

    def join_group(self, scene: SkirmishScene, id: str, other: str) -> SkirmishScene:
        """The figure acts on the other's card from now on."""
        return joining.on_one_card(super().join_group(scene, id, other), id, other)

    def before_leaving(self, scene: SkirmishScene, id: str) -> SkirmishScene:
        """A posse takes its figures with it."""
        return joining.withdraw(scene, id)


def _step_actions(scene: SkirmishScene, id: str) -> Iterator[SkirmishAction]:
    if scene.fight.step == "move":
        return _moves(scene, id)
    if scene.fight.step == "shoot":
        return _shots(scene, id)
    return iter([Brawl(fighter=id, target=forces.opponents(scene, id)[0])])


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
    free = forces.not_fighting(scene, foes)
    if target := usual_target(scene, id, among=free or foes):
        yield Charge(fighter=id, target=target)


def _shots(scene: SkirmishScene, id: str) -> Iterator[SkirmishAction]:
    for arm in tactics.best_first(scene, id, arms.ready(scene, id)):
        if shot := tactics.usual_shot(scene, id, arm):
            yield shot
    yield HoldFire(tuple(turns.acting_with(scene, id)))
    if profile.knows(scene.sheet(id), "lightning-jack"):
        yield Dash(fighter=id)
