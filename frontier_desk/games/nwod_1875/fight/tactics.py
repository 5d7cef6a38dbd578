"""The choices that a fighter usually makes: whom to attack, with what, and when to reload."""

from frontier_desk.games.nwod_1875.fight import guns, positions
from frontier_desk.games.nwod_1875.fight.actions import clauses, grapples
from frontier_desk.games.nwod_1875.fight.actions.attacks import Attack, situation
from frontier_desk.games.nwod_1875.fight.actions.clauses import Invoke
from frontier_desk.games.nwod_1875.fight.actions.common import CloseIn, Reload
from frontier_desk.games.nwod_1875.fight.actions.grapples import Grapple
from frontier_desk.games.nwod_1875.fight.actions.standoff import HoldFire, Threaten
from frontier_desk.games.nwod_1875.fight.state import GunfightScene, Shot
from frontier_desk.games.nwod_1875.rules import derived, manoeuvres, weapons
from frontier_desk.games.nwod_1875.rules.attacks import BURST, Situation
from frontier_desk.games.nwod_1875.rules.dice import average_successes
from frontier_desk.games.nwod_1875.rules.weapons import Weapon
from frontier_desk.tabletop.fight import tactics

_UNOPPOSED = Situation()


def targets(scene: GunfightScene, id: str) -> list[str]:
    """Everyone else, the likeliest first: standing before fallen, foes before friends."""
    side = scene.fight.fighter(id).side
    others = [other for other in scene.fight.ids if other != id]
    return sorted(
        others, key=lambda other: (not scene.stands(other), scene.standing.get(other) == side)
    )


def usual_target(scene: GunfightScene, id: str) -> str:
    """The side's choice, passing over those in full cover. Empty for one who is alone."""
    foes = scene.foes(id)
    if not foes:
        return next(iter(targets(scene, id)), "")
    exposed = [foe for foe in foes if not scene.fight.stance(foe).in_full_cover]
    return tactics.usual_target(scene, id, exposed or foes)


def can_hit(scene: GunfightScene, id: str, target: str, weapon: Weapon) -> bool:
    """A blade always can, though its bearer may have to run first."""
    if not weapon.is_ranged:
        return True
    if scene.fight.stance(target).in_full_cover:
        return False
    return weapon.carries(positions.yards(scene, id, target))


def _worth(scene: GunfightScene, id: str, target: str, weapon: Weapon) -> float:
    """The harm of a turn with a weapon, shared out over any turns of running."""
    harm = guns.worth(scene.member(id), weapon, situation(scene, id, target, weapon))
    if weapon.is_ranged:
        return harm
    return harm / max(1, positions.moves_to_reach(scene, id, target) / 2)


def _best_weapon(scene: GunfightScene, id: str, target: str) -> Weapon:
    """The one in use, or else the one that does this target the most harm."""
    in_use = scene.fight.stance(id).weapon
    at_hand = guns.at_hand(scene, id)
    ready = [weapon for weapon in at_hand if weapon.is_ready]
    for weapon in ready:
        if weapon.entry.id == in_use and can_hit(scene, id, target, weapon):
            return weapon
    best = guns.usual_gun(scene, id)
    most = -1.0
    if best and best.is_ready and can_hit(scene, id, target, best):
        most = _worth(scene, id, target, best)
        ready = [weapon for weapon in ready if not weapon.is_gun]
    sheet = scene.member(id)
    for weapon in ready:
        # Most weapons lose even before the target's Defense and armor are counted.
        if guns.worth(sheet, weapon, _UNOPPOSED) <= most or not can_hit(scene, id, target, weapon):
            continue
        worth = _worth(scene, id, target, weapon)
        if worth > most:
            best = weapon
            most = worth
    return best or at_hand[0]


def _spends_willpower(scene: GunfightScene, id: str) -> bool:
    """It is kept for when wounds cost dice."""
    sheet = scene.member(id)
    if not derived.health_track(sheet).penalty or sheet.character.creature:
        return False
    has_a_point = derived.willpower_left(sheet) > 0 and not scene.fight.turn(id).willpower
    return has_a_point and scene.spends(id)


def _both_barrels_pay(scene: GunfightScene, id: str, target: str, gun: Weapon) -> bool:
    """Only where no second shot will be wanted: at the last foe, who is likely to drop."""
    if gun.use != "shotgun" or gun.loaded < 2 or scene.foes(id) != [target]:
        return False
    return _worth(scene, id, target, gun) >= derived.health_track(scene.member(target)).empty


def attack_with(scene: GunfightScene, id: str, target: str, weapon: Weapon) -> Attack:
    """With a charge, a burst, both barrels or Willpower wherever they pay."""
    can_burst = weapon.lever and weapon.loaded >= BURST
    is_far = not weapon.is_ranged and positions.moves_to_reach(scene, id, target) > 1
    return Attack(
        fighter=id,
        target=target,
        weapon=weapon.id,
        charge=is_far and not scene.fight.turn(id).attacked,
        double_tap=can_burst and manoeuvres.knows(scene.member(id), "double-tap"),
        both_barrels=_both_barrels_pay(scene, id, target, weapon),
        willpower=_spends_willpower(scene, id),
    )


def usual_attack(scene: GunfightScene, id: str, target: str) -> Attack:
    """An attack with the best weapon that is ready."""
    return attack_with(scene, id, target, _best_weapon(scene, id, target))


def may_charge(scene: GunfightScene, id: str, target: str) -> bool:
    """Up to twice Speed, and not once Defense has been used this round."""
    return (
        0 < positions.moves_to_reach(scene, id, target) <= 2 and not scene.fight.turn(id).attacked
    )


def usual_charge(scene: GunfightScene, id: str, target: str) -> Attack | None:
    """With the best weapon for close work, if the fighter has any."""
    close = [weapon for weapon in guns.at_hand(scene, id) if not weapon.is_ranged]
    if not close:
        return None
    weapon = max(close, key=lambda weapon: _worth(scene, id, target, weapon))
    return Attack(fighter=id, target=target, weapon=weapon.id, charge=True)


def _better_clause(scene: GunfightScene, id: str, target: str, weapon: Weapon) -> Invoke | None:
    """A clause that does more harm than the weapon, and can be paid for in one turn."""
    sheet = scene.member(id)
    if not (sheet.character.changeling and scene.spends(id)):
        return None
    for clause in clauses.quick_attacks(sheet):
        if not clauses.can_pay(sheet, clause):
            continue
        action = Invoke(fighter=id, target=target, clause=clause.id)
        attempt = action.resisted(scene).attempt(sheet)
        if average_successes(attempt.dice.total, attempt.again) > _worth(scene, id, target, weapon):
            return action
    return None


def _gun_to_reload(scene: GunfightScene, id: str, target: str, ready: Weapon) -> Weapon | None:
    """An empty gun, if one shot from it beats two attacks with what is ready."""
    for gun in guns.at_hand(scene, id):
        if not (gun.is_empty and can_hit(scene, id, target, gun)):
            continue
        if ready.is_empty or _worth(scene, id, target, gun) > 2 * _worth(scene, id, target, ready):
            return gun
    return None


def usual_deed(scene: GunfightScene, id: str) -> Attack | Grapple | Invoke | Reload | CloseIn:
    """What a fighter does with the Instant action."""
    if positions.grapplers(scene, id):
        return grapples.usual_move(scene, id)
    target = usual_target(scene, id)
    weapon = _best_weapon(scene, id, target)
    if clause := _better_clause(scene, id, target, weapon):
        return clause
    if gun := _gun_to_reload(scene, id, target, weapon):
        return Reload(id, gun.id)
    if weapon.is_ranged:
        in_reach = can_hit(scene, id, target, weapon)
    else:
        in_reach = positions.moves_to_reach(scene, id, target) <= 1 or may_charge(scene, id, target)
    if not in_reach:
        return CloseIn(id, target)
    return attack_with(scene, id, target, weapon)


def second_pistol_attack(scene: GunfightScene, id: str, target: str) -> Attack | None:
    """A Gunslinger's shot from the other pistol, if that is loaded and can reach the target."""
    pistol = weapons.other_pistol(scene.member(id), scene.fight.turn(id).last_weapon)
    if pistol is None or not can_hit(scene, id, target, pistol) or positions.grapplers(scene, id):
        return None
    return Attack(fighter=id, target=target, weapon=pistol.id, second_pistol=True)


def usual_shot(scene: GunfightScene, shot: Shot) -> Attack | HoldFire:
    """A standoff's shot comes from the gun that the fighter went for."""
    id = shot.shooter
    if shot.second:
        return second_pistol_attack(scene, id, shot.target) or HoldFire(shot)
    gun = guns.usual_gun(scene, id)
    if not (gun and gun.is_ready):
        gun = _best_weapon(scene, id, shot.target)
    if gun.is_empty or not can_hit(scene, id, shot.target, gun) or positions.grapplers(scene, id):
        return HoldFire(shot)
    return attack_with(scene, id, shot.target, gun)


def usual_threat(scene: GunfightScene, id: str, target: str) -> Threaten:
    """A threat made with the gun as the fighter now carries it."""
    carried = guns.readiness(scene, id)
    if carried == "pointed":
        return Threaten(id, target, "drawn")
    return Threaten(id, target, carried)
