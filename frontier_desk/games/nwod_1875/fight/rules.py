"""Who acts when in a gunfight, what they may do, and what they usually would."""

from frontier_desk.games.nwod_1875.character import Mortal
from frontier_desk.games.nwod_1875.fight import actions, initiative, standoff, tactics
from frontier_desk.games.nwod_1875.fight.state import BOLTING, Gunfight, GunfightScene, Standoff
from frontier_desk.games.nwod_1875.rules import horses, weapons
from frontier_desk.tabletop.fight.actions import FightAction
from frontier_desk.tabletop.fight.rules import FightRules

GunfightAction = FightAction[GunfightScene]


class GunfightRules(FightRules[Mortal, Gunfight]):
    """Fighters take turns by Initiative, and a standoff holds the round up until it is settled."""

    fight_type = Gunfight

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
        return [action for action, allowed in turn_actions(scene, id).items() if allowed]

    def usual_action(self, scene: GunfightScene) -> GunfightAction:
        """Initiative first, then any standoff, then ties, and then each turn."""
        if initiative.unrolled(scene):
            return initiative.RollInitiative()
        if drawing := standoff.under_way(scene):
            return _standoff_step(scene, drawing)
        if initiative.tied(scene):
            return initiative.RollOff()
        id = initiative.next_in_order(scene)
        if id is None or scene.fight.stage != "running":
            return initiative.NextRound()
        return _turn_step(scene, id)

    def is_over(self, scene: GunfightScene) -> bool:
        """Everyone in a standoff gets to fire first."""
        return super().is_over(scene) and not standoff.under_way(scene)

    def before_leaving(self, scene: GunfightScene, id: str) -> GunfightScene:
        """A standoff goes on, unless it loses its threat or the last one to threaten."""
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
    if drawing.stage == "testing":
        return [_standoff_step(scene, drawing)]
    if id == drawing.threat:
        return [standoff.GoForTheGuns(), standoff.CallOff()]
    if id in drawing.interrupters:
        return [standoff.DeclareInterrupt(id, interrupts=False)]
    if standoff.why_no_interrupt(scene, id):
        return []
    return [standoff.DeclareInterrupt(id)]


def _turn_step(scene: GunfightScene, id: str) -> GunfightAction:
    turn = scene.fight.turn(id)
    if actions.must_stay_conscious(scene, id):
        return actions.StayConscious(fighter=id)
    if turn.instant or turn.ride == "failed" or not scene.foes(id):
        return actions.EndTurn(id)
    if actions.must_ride(scene, id):
        return tactics.usual_ride_check(scene, id)
    return tactics.attack_or_reload(scene, id)


def may_threaten(scene: GunfightScene, id: str) -> bool:
    """Whether a fighter can start a standoff now, in their turn or out of it."""
    if scene.members[id].creature:
        return False
    if not scene.fight.round or len(scene.fight.fighters) < 2 or not scene.stands(id):
        return False
    return not (initiative.unrolled(scene) or standoff.under_way(scene))


def turn_actions(scene: GunfightScene, id: str) -> dict[GunfightAction, bool]:
    """Everything that a fighter has to choose from in a turn, and whether it is allowed now."""
    stance = scene.fight.stance(id)
    sheet = scene.member(id)
    has_instant = not stance.turn.instant
    offered: dict[GunfightAction, bool] = {}
    if actions.must_stay_conscious(scene, id):
        offered[actions.StayConscious(fighter=id)] = True
    if target := tactics.usual_target(scene, id):
        may_attack = has_instant and not actions.must_ride(scene, id)
        offered[tactics.usual_attack(scene, id, target)] = may_attack
        offered[tactics.usual_threat(scene, id, target)] = may_threaten(scene, id)
    offered[actions.PointGun(id)] = stance.gun != "pointed" and bool(weapons.loaded_guns(sheet))
    can_aim = any(weapon.is_ranged for weapon in weapons.usable(sheet))
    offered[actions.Aim(id)] = has_instant and can_aim
    offered[actions.Dodge(id)] = has_instant
    if gun := weapons.emptiest_gun(sheet):
        offered[actions.Reload(id, gun.id)] = has_instant
    else:
        offered[actions.Reload(id, gun="")] = False
    if stance.turn.second_pistol and target:
        if stance.turn.last_target in scene.fight.ids:
            target = stance.turn.last_target
        if second_shot := tactics.second_pistol_attack(scene, id, target):
            offered[second_shot] = True
    if sheet.taken("fresh-start"):
        offered[actions.FreshStart(id, stance.initiative or 0)] = has_instant
    if stance.gait:
        offered |= _rider_actions(scene, id)
    offered[actions.EndTurn(id)] = True
    return offered


def _rider_actions(scene: GunfightScene, id: str) -> dict[GunfightAction, bool]:
    sheet = scene.member(id)
    gait = scene.fight.stance(id).gait
    offered: dict[GunfightAction, bool] = {
        tactics.usual_ride_check(scene, id): True,
        actions.StayOn(fighter=id, gait=gait): True,
    }
    if horses.style_dots(sheet, horses.usual_horse(sheet)) >= horses.FLYING_TURN:
        offered[actions.FlyingTurn(id)] = gait != "gallop"
    if scene.fight.fighter(id).has(BOLTING):
        needed = scene.options.number("calming-successes")
        offered[actions.CalmHorse(fighter=id, target=needed)] = True
    return offered
