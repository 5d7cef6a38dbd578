"""The choices that a fighter usually makes: whom to attack, with what, and when to reload."""

from collections.abc import Sequence
from functools import partial

from frontier_desk.games.nwod_1875.fight.actions import Reload, RideCheck
from frontier_desk.games.nwod_1875.fight.attacks import Attack
from frontier_desk.games.nwod_1875.fight.initiative import in_order
from frontier_desk.games.nwod_1875.fight.standoff import HoldFire, Threaten
from frontier_desk.games.nwod_1875.fight.state import GunfightScene, Readiness, Shot
from frontier_desk.games.nwod_1875.rules import attacks, horses, riding, weapons
from frontier_desk.games.nwod_1875.rules.weapons import Weapon
from frontier_desk.tabletop.character.weapons import usual_weapon

_GUNS_CARRIED: dict[Readiness, tuple[str, ...]] = {
    "holstered": ("pistol",),
    "slung": ("longarm", "shotgun"),
    "drawn": (),
    "pointed": (),
}
"""The types of gun that a stance speaks of, if it speaks of any."""


def targets(scene: GunfightScene, id: str) -> list[str]:
    """Everyone else, the likeliest first: standing before fallen, foes before friends."""
    foes = scene.foes(id)
    friends = [other for other in scene.standing if other not in foes and other != id]
    fallen = [other for other in scene.fight.ids if not scene.stands(other) and other != id]
    return in_order(scene, foes) + in_order(scene, friends) + in_order(scene, fallen)


def usual_target(scene: GunfightScene, id: str) -> str:
    """The quickest foe, passing over those in full cover. Empty for one who is alone."""
    foes = scene.foes(id)
    exposed = [foe for foe in foes if not scene.fight.stance(foe).in_full_cover]
    for target in in_order(scene, exposed or foes) or targets(scene, id):
        return target
    return ""


def _harm(scene: GunfightScene, id: str, target: str, weapon: Weapon) -> float:
    attack = Attack(fighter=id, target=target, weapon=weapon.id)
    return attacks.average_harm(scene.member(id), weapon.id, attack.situation(scene, weapon))


def _is_named_by_stance(scene: GunfightScene, id: str, weapon: Weapon) -> bool:
    return weapon.use in _GUNS_CARRIED[scene.fight.stance(id).gun]


def _merit(scene: GunfightScene, id: str, target: str, weapon: Weapon) -> tuple[float, bool]:
    return _harm(scene, id, target, weapon), _is_named_by_stance(scene, id, weapon)


def _weapons_that_reach(scene: GunfightScene, id: str, target: str) -> Sequence[Weapon]:
    usable = weapons.usable(scene.member(id))
    if scene.fight.stance(target).in_full_cover:
        return [weapon for weapon in usable if not weapon.is_ranged]
    return usable


def _best_attack(scene: GunfightScene, id: str, target: str, among: Sequence[Weapon]) -> Attack:
    last_used = scene.fight.turn(id).last_weapon
    weapon = usual_weapon(among, last_used, partial(_merit, scene, id, target))
    return Attack(fighter=id, target=target, weapon=weapon.id)


def usual_attack(scene: GunfightScene, id: str, target: str) -> Attack:
    """An attack with the ready weapon that does this target the most harm."""
    return _best_attack(scene, id, target, _weapons_that_reach(scene, id, target))


def attack_or_reload(scene: GunfightScene, id: str) -> Attack | Reload:
    """An empty gun is reloaded if one shot from it beats two attacks with what is ready."""
    target = usual_target(scene, id)
    attack = usual_attack(scene, id, target)
    empty = [gun for gun in _weapons_that_reach(scene, id, target) if gun.is_empty]
    if not empty:
        return attack
    harm = partial(_harm, scene, id, target)
    gun = max(empty, key=harm)
    if harm(gun) > 2 * harm(attack.weapon_on(scene.member(id))):
        return Reload(id, gun.id)
    return attack


def second_pistol_attack(scene: GunfightScene, id: str, target: str) -> Attack | None:
    """A Gunslinger's shot from the other pistol, if that is loaded and can reach the target."""
    pistol = weapons.other_pistol(scene.member(id), scene.fight.turn(id).last_weapon)
    if pistol is None or scene.fight.stance(target).in_full_cover:
        return None
    return Attack(fighter=id, target=target, weapon=pistol.id, second_pistol=True)


def usual_shot(scene: GunfightScene, shot: Shot) -> Attack | HoldFire:
    """A standoff's shot comes from the gun that the fighter went for, where they have it."""
    id = shot.shooter
    if shot.second:
        return second_pistol_attack(scene, id, shot.target) or HoldFire(shot)
    if scene.fight.stance(shot.target).in_full_cover:
        return HoldFire(shot)
    guns = weapons.loaded_guns(scene.member(id))
    if not guns:
        return usual_attack(scene, id, shot.target)
    named = [gun for gun in guns if _is_named_by_stance(scene, id, gun)]
    return _best_attack(scene, id, shot.target, named or guns)


def usual_threat(scene: GunfightScene, id: str, target: str) -> Threaten:
    """A threat made with the gun as the fighter now carries it."""
    gun = scene.fight.stance(id).gun
    if gun == "pointed":
        return Threaten(id, target, "drawn")
    return Threaten(id, target, gun)


def usual_ride_check(scene: GunfightScene, id: str) -> RideCheck:
    """A check on the fighter's own horse, at their gait and in their seat."""
    stance = scene.fight.stance(id)
    sheet = scene.member(id)
    horse = horses.usual_horse(sheet)
    seat = stance.seat if stance.seat in riding.seats(sheet, horse) else ""
    return RideCheck(fighter=id, horse=horse, gait=stance.gait, seat=seat)
