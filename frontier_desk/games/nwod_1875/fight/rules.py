"""Who acts when in a gunfight, what they may do, and what they usually would."""

from frontier_desk.games.nwod_1875.character import Mortal
from frontier_desk.games.nwod_1875.fight import positions, tactics, wagons
from frontier_desk.games.nwod_1875.fight.actions import (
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
from frontier_desk.games.nwod_1875.fight.state import (
    BOLTING,
    STATIONARY,
    Gunfight,
    GunfightScene,
    Standoff,
    Wagon,
)
from frontier_desk.games.nwod_1875.rules import derived, horses, weapons
from frontier_desk.tabletop.fight.actions import FightAction
from frontier_desk.tabletop.fight.rules import FightRules

GunfightAction = FightAction[GunfightScene]


class GunfightRules(FightRules[Mortal, Gunfight]):
    """Fighters take turns by Initiative, and a standoff holds the round up until it is settled."""

    fight_type = Gunfight
    follow_up_types = (riders.Fall, riders.StayOn, riders.RideCheck, waiting.NoticeAmbush)

    def order(self, scene: GunfightScene) -> list[str]:
        """The quickest first, and those without an Initiative last."""
        return initiative.in_order(scene, scene.fight.ids)

    def whose_turn(self, scene: GunfightScene) -> str | None:
        """In a standoff, the threat and then each shooter."""
        if scene.fight.stage != "running":
            return None
        if shot := standoff.next_shot(scene):
            return shot.shooter
        drawing = standoff.under_way(scene)
        if drawing and scene.stands(drawing.threat):
            return drawing.threat
        return initiative.next_in_order(scene)

    def legal_actions(self, scene: GunfightScene, id: str) -> list[GunfightAction]:
        """Nothing for one who is down, and in a standoff only their part in it."""
        if scene.fight.stage != "running" or not scene.stands(id):
            return []
        if drawing := standoff.under_way(scene):
            return _standoff_actions(scene, drawing, id)
        if waiting.may_act_now(scene, id):
            return [waiting.ActNow(id)]
        return [action for action, allowed in turn_actions(scene, id).items() if allowed]

    def usual_action(self, scene: GunfightScene) -> GunfightAction:
        """Any fall first, then Initiative, then any standoff, and then each turn."""
        if rider := riders.slumped_rider(scene):
            return riders.usual_fall(scene, rider)
        if initiative.unrolled(scene):
            return initiative.RollInitiative()
        if drawing := standoff.under_way(scene):
            return _standoff_step(scene, drawing)
        id = initiative.next_in_order(scene)
        if id is None or scene.fight.stage != "running":
            return initiative.NextRound()
        return _turn_step(scene, id)

    def acting_group(self, scene: GunfightScene) -> list[str]:
        """Those of it who are yet to act. Under a waiting gun they draw one by one."""
        id = self.whose_turn(scene)
        if not id or standoff.under_way(scene) or standoff.watchers(scene, id):
            return []
        if initiative.unrolled(scene) or riders.slumped_rider(scene):
            return []
        group = scene.fight.group_of(id)
        return [each for each in initiative.yet_to_act(scene) if each in group]

    def is_over(self, scene: GunfightScene) -> bool:
        """Everyone in a standoff gets to fire first, and a rider who is down falls."""
        if not super().is_over(scene):
            return False
        return not (standoff.under_way(scene) or riders.slumped_rider(scene))

    def is_dying(self, scene: GunfightScene, id: str) -> bool:
        """With a track full of lethal wounds, and not stabilised."""
        return derived.is_bleeding(scene.member(id))

    def join_group(self, scene: GunfightScene, id: str, other: str) -> GunfightScene:
        """The one who joins takes the group's Initiative."""
        scene = super().join_group(scene, id, other)
        return scene.but(fight=initiative.with_place_of(scene.fight, id, other))

    def before_leaving(self, scene: GunfightScene, id: str) -> GunfightScene:
        """A standoff goes on, unless it loses its threat or the last one to threaten."""
        scene = grapples.released(scene, id)
        scene = driving.before_leaving(scene, id)
        drawing = scene.fight.standoff
        if drawing is None:
            return scene
        others = [other for other in tactics.targets(scene, drawing.threat) if other != id]
        if id == drawing.threat or not others:
            return standoff.CallOff().apply(scene)
        drawing = standoff.without_fighter(drawing, id, new_target=others[0])
        return scene.but(fight=scene.fight.but(standoff=drawing))


def _standoff_step(scene: GunfightScene, drawing: Standoff) -> GunfightAction:
    if shot := standoff.next_shot(scene):
        return tactics.usual_shot(scene, shot)
    if not scene.stands(drawing.threat):
        return standoff.CallOff()
    if drawing.stage == "declaring":
        return standoff.GoForTheGuns()
    return standoff.CounterDraw()


def _standoff_actions(scene: GunfightScene, drawing: Standoff, id: str) -> list[GunfightAction]:
    if shot := standoff.next_shot(scene):
        if shot.shooter != id:
            return []
        usual = tactics.usual_shot(scene, shot)
        if isinstance(usual, standoff.HoldFire):
            return [usual]
        return [usual, standoff.HoldFire(shot)]
    offered: list[GunfightAction] = []
    if drawing.stage == "testing":
        offered = [_standoff_step(scene, drawing)]
    elif id == drawing.threat:
        offered = [standoff.GoForTheGuns(), standoff.CallOff()]
    elif id in drawing.interrupters:
        offered = [standoff.DeclareInterrupt(id, interrupts=False)]
    elif not standoff.why_no_interrupt(scene, id):
        offered = [standoff.DeclareInterrupt(id)]
    if standoff.may_strain(scene, id):
        offered.append(standoff.Strain(id))
    return offered


def _turn_step(scene: GunfightScene, id: str) -> GunfightAction:
    if harm.must_stay_conscious(scene, id):
        return harm.StayConscious(fighter=id)
    if not scene.foes(id):
        return common.EndTurn(id)
    if scene.fight.turn(id).second_pistol:
        target = tactics.usual_target(scene, id)
        return tactics.second_pistol_attack(scene, id, target) or common.EndTurn(id)
    if wagon := driving.runaway(scene, id):
        return driving.TakeReins(id, wagon.id)
    if riders.must_ride(scene, id):
        return riders.usual_ride_check(scene, id)
    deed = tactics.usual_deed(scene, id)
    if not (isinstance(deed, Attack) and standoff.watchers(scene, id)):
        return deed
    if not deed.weapon_on(scene.member(id)).is_gun:
        return deed
    return standoff.DrawOn(id, deed.target, tactics.usual_threat(scene, id, deed.target).how)


def may_threaten(scene: GunfightScene, id: str) -> bool:
    """Whether a fighter can start a standoff now, in their turn or out of it."""
    if not scene.fight.round or len(scene.fight.fighters) < 2 or not scene.stands(id):
        return False
    if initiative.unrolled(scene) or standoff.under_way(scene):
        return False
    return bool(standoff.ways_to_threaten(scene, id)) and not positions.grapplers(scene, id)


def may_wait(scene: GunfightScene, id: str) -> bool:
    """Out of turn the gun must be ready already. In the fighter's own it can be pointed."""
    turn = scene.fight.turn(id)
    if turn.instant or standoff.under_way(scene) or positions.grapplers(scene, id):
        return False
    if scene.fight.round and initiative.next_in_order(scene) == id:
        return bool(standoff.ways_to_threaten(scene, id))
    return not (turn.waits or standoff.why_no_interrupt(scene, id))


def turn_actions(scene: GunfightScene, id: str) -> dict[GunfightAction, bool]:
    """Everything that a fighter has to choose from in a turn, and whether it is allowed now."""
    stance = scene.fight.stance(id)
    sheet = scene.member(id)
    has_instant = not stance.turn.instant
    offered: dict[GunfightAction, bool] = {}
    if positions.grapplers(scene, id):
        for move in grapples.moves(scene, id):
            offered[grapples.usual_move(scene, id, move)] = has_instant
    else:
        offered |= _free_actions(scene, id)
    if harm.must_stay_conscious(scene, id):
        offered[harm.StayConscious(fighter=id)] = True
    if sheet.taken("fresh-start"):
        offered[common.FreshStart(id, stance.initiative or 0)] = has_instant
    offered |= _transport_actions(scene, id)
    for clause in clauses.affordable(scene, id, tactics.usual_target(scene, id)):
        offered[clause] = has_instant
    offered[common.EndTurn(id)] = True
    return offered


def _free_actions(scene: GunfightScene, id: str) -> dict[GunfightAction, bool]:
    """Those of a fighter who is in no grapple, the commonest first."""
    stance = scene.fight.stance(id)
    sheet = scene.member(id)
    has_instant = not stance.turn.instant
    target = tactics.usual_target(scene, id)
    can_aim = any(weapon.is_ranged for weapon in weapons.usable(sheet))
    offered: dict[GunfightAction, bool] = {
        common.Aim(id): has_instant and can_aim,
        waiting.Hold(id): has_instant,
    }
    if target:
        offered[tactics.usual_threat(scene, id, target)] = may_threaten(scene, id)
        offered |= _attack_actions(scene, id, target)
    offered[waiting.WaitToInterrupt(id)] = may_wait(scene, id)
    offered[common.PointGun(id)] = stance.gun != "pointed" and bool(weapons.loaded_guns(sheet))
    offered[common.Dodge(id)] = has_instant
    if gun := weapons.emptiest_gun(sheet):
        offered[common.Reload(id, gun.id)] = has_instant
    return offered


def _attack_actions(scene: GunfightScene, id: str, target: str) -> dict[GunfightAction, bool]:
    turn = scene.fight.turn(id)
    may_attack = not (turn.instant or riders.must_ride(scene, id))
    moves = positions.moves_to_reach(scene, id, target)
    attack = tactics.usual_attack(scene, id, target)
    weapon = attack.weapon_on(scene.member(id))
    can_hit = weapon.is_ready and tactics.can_hit(scene, id, target, weapon)
    offered: dict[GunfightAction, bool] = {attack: may_attack and can_hit}
    if turn.second_pistol and (shot := tactics.second_pistol_attack(scene, id, target)):
        offered[shot] = True
    if charge := tactics.usual_charge(scene, id, target):
        offered[charge] = may_attack and tactics.may_charge(scene, id, target)
    offered[grapples.Grapple(fighter=id, target=target)] = may_attack and moves <= 1
    offered[common.CloseIn(id, target)] = may_attack and moves > 1
    return offered


def _transport_actions(scene: GunfightScene, id: str) -> dict[GunfightAction, bool]:
    """Whatever has to do with horses and wagons."""
    if own := scene.fight.wagon_of(id):
        return _actions_aboard(scene, id, own)
    offered: dict[GunfightAction, bool] = {}
    if scene.fight.stance(id).gait:
        offered |= _rider_actions(scene, id)
    elif driving.spare_horses(scene, id):
        offered[riders.ChangeGait(id, STATIONARY)] = True
    if scene.members[id].is_person:
        for wagon in scene.fight.wagons.values():
            offered[driving.ClimbAboard(id, wagon.id)] = wagon.gait == STATIONARY
    return offered


def _actions_aboard(scene: GunfightScene, id: str, wagon: Wagon) -> dict[GunfightAction, bool]:
    offered: dict[GunfightAction, bool] = {riders.ChangeGait(id, ""): True}
    driver = wagons.driver(scene, wagon)
    if driver == id:
        offered[riders.usual_ride_check(scene, id)] = True
    else:
        offered[driving.TakeReins(id, wagon.id)] = not driver
    return offered | _calming(scene, id)


def _rider_actions(scene: GunfightScene, id: str) -> dict[GunfightAction, bool]:
    sheet = scene.member(id)
    gait = scene.fight.stance(id).gait
    offered: dict[GunfightAction, bool] = {
        riders.ChangeGait(id, ""): True,
        riders.usual_ride_check(scene, id): True,
        riders.StayOn(fighter=id, gait=gait): True,
    }
    if horses.style_dots(sheet, horses.usual_horse(sheet)) >= horses.FLYING_TURN:
        offered[riders.FlyingTurn(id)] = gait != "gallop"
    return offered | _calming(scene, id)


def _calming(scene: GunfightScene, id: str) -> dict[GunfightAction, bool]:
    if not scene.fight.fighter(id).has(BOLTING):
        return {}
    needed = scene.options.number("calming-successes")
    return {riders.CalmHorse(fighter=id, target=needed): True}
