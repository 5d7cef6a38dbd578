"""What a sensible gunfighter does with a turn."""

from dataclasses import replace

from frontier_desk.games.boot_hill.fight import turns
from frontier_desk.games.boot_hill.fight.actions import AttackAction, Shoot, ShootAction, Strike
from frontier_desk.games.boot_hill.fight.moves import CloseIn, Pass, Reload
from frontier_desk.games.boot_hill.fight.percentile_actions import PercentileShoot, PercentileStrike
from frontier_desk.games.boot_hill.fight.state import ARMS_LENGTH, ShootoutScene
from frontier_desk.games.boot_hill.rules import weapon_choice, weapons
from frontier_desk.games.boot_hill.rules.percentile import harm
from frontier_desk.games.boot_hill.rules.tables import plays_percentile
from frontier_desk.games.boot_hill.rules.weapons import Weapon
from frontier_desk.tabletop.character.weapons import FISTS
from frontier_desk.tabletop.fight.actions import FightAction

_HITS_WORTH_A_BULLET = 0.12


def turn(scene: ShootoutScene, id: str, target: str) -> FightAction[ShootoutScene]:
    """Shoot; or else get in range, reload or wait out the jam. Anyone else strikes a blow."""
    if weapon := weapon_to_fire(scene, id, target):
        return shot(scene, id, target, weapon)
    distance = turns.distance(scene, id, target)
    gun = weapon_choice.best(scene.member(id), distance)
    if gun is None or gun.is_blade:
        if distance > turns.fastest_pace(scene, id) + ARMS_LENGTH:
            return CloseIn(id, target)
        return blow(scene, id, target)
    if not gun.reaches(distance):
        return CloseIn(id, target)
    for gun in weapons.ranged(scene.member(id)):
        if gun.room and not gun.is_jammed and gun.reaches(distance):
            return Reload(id, gun.id)
    return blow(scene, id, target) if distance <= ARMS_LENGTH else Pass(id)


def weapon_to_fire(scene: ShootoutScene, id: str, target: str) -> Weapon | None:
    """What is in hand if it will do, or else the best that will. Blades are thrown by choice."""
    sheet = scene.member(id)
    distance = turns.distance(scene, id, target)
    chosen = scene.fight.stance(id).weapon
    weapon = weapon_choice.in_hand(sheet, chosen, distance)
    if weapon and not weapon_choice.is_usable(weapon, distance):
        weapon = weapon_choice.best(sheet, distance)
    if weapon is None or not weapon_choice.is_usable(weapon, distance):
        return None
    return weapon if weapon.id == chosen or not weapon.is_blade else None


def shot(scene: ShootoutScene, id: str, target: str, weapon: Weapon) -> ShootAction:
    """As many shots as were asked for, or else as many as add enough to the hits."""
    if wanted := scene.fight.stance(id).shots:
        return _shots(scene, id, target, weapon, max(1, min(wanted, weapon.shots_ready)))
    best = _shots(scene, id, target, weapon, weapon.shots_ready)
    while best.shots > 1 and best.attack(scene).gain_of_last_shot < _HITS_WORTH_A_BULLET:
        best = replace(best, shots=best.shots - 1)
    return best


def _shots(scene: ShootoutScene, id: str, target: str, weapon: Weapon, count: int) -> ShootAction:
    """With the hand that is not wounded."""
    band = weapon.band_at(turns.distance(scene, id, target))
    if not plays_percentile(scene.rules):
        return Shoot(fighter=id, target=target, weapon=weapon.id, shots=count, range=band)
    shot = PercentileShoot(fighter=id, target=target, weapon=weapon.id, shots=count, range=band)
    sheet = turns.acting_sheet(scene, id)
    if harm.severity_in(sheet, "gun arm") and not harm.severity_in(sheet, "other arm"):
        return replace(shot, ticked=frozenset(["wrong-hand"]))
    return shot


def blow(scene: ShootoutScene, id: str, target: str) -> AttackAction:
    """With a blade or teeth if the fighter has them, or else with a club, hooves or a fist."""
    at_hand = sorted(weapons.for_blows(scene.member(id)), key=lambda weapon: not weapon.cuts)
    weapon = at_hand[0].id if at_hand else FISTS
    if plays_percentile(scene.rules):
        return PercentileStrike(fighter=id, target=target, weapon=weapon)
    return Strike(fighter=id, target=target, weapon=weapon)


def attack_on(scene: ShootoutScene, id: str, target: str) -> AttackAction:
    """A shot if one can be fired, and else a blow."""
    if weapon := weapon_to_fire(scene, id, target):
        return shot(scene, id, target, weapon)
    return blow(scene, id, target)
