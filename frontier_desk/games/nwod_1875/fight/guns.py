"""Which gun a fighter goes for, and how it is carried."""

from collections.abc import Sequence

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.fight.positions import USUAL_DISTANCE
from frontier_desk.games.nwod_1875.fight.state import GunfightScene, Readiness
from frontier_desk.games.nwod_1875.rules import attacks, weapons
from frontier_desk.games.nwod_1875.rules.attacks import Situation
from frontier_desk.games.nwod_1875.rules.merits import has_merit, has_quick_draw
from frontier_desk.games.nwod_1875.rules.weapons import Weapon

_SECOND_PISTOL = 1.6
"""About what a Gunslinger's two shots are worth, if one is worth 1."""


def dropped_id(weapon: Weapon) -> str:
    """The id of the condition that says that this weapon lies on the ground."""
    return f"dropped {weapon.id}"


def at_hand(scene: GunfightScene, id: str) -> Sequence[Weapon]:
    """A fighter's weapons, without any that they have dropped."""
    usable = weapons.usable(scene.member(id))
    fighter = scene.fight.fighter(id)
    if not fighter.conditions:
        return usable
    return [weapon for weapon in usable if not fighter.has(dropped_id(weapon))] or usable


def has_two_pistols(sheet: Sheet) -> bool:
    """Whether this is a Gunslinger with a round in each of two."""
    return has_merit(sheet, "gunslinger") and len(weapons.loaded_pistols(sheet)) > 1


def worth(sheet: Sheet, weapon: Weapon, situation: Situation) -> float:
    """The harm that a turn with this weapon does on average."""
    harm = attacks.average_harm(sheet, weapon.id, situation)
    if weapon.is_pistol and has_two_pistols(sheet):
        return harm * _SECOND_PISTOL
    return harm


def usual_gun(scene: GunfightScene, id: str) -> Weapon | None:
    """The one in use while it is loaded, or else the best. Empty only if all are."""
    guns = [weapon for weapon in at_hand(scene, id) if weapon.is_gun]
    guns = [gun for gun in guns if gun.is_ready] or guns
    if len(guns) < 2:
        return next(iter(guns), None)
    sheet = scene.member(id)
    stance = scene.fight.stance(id)
    preferred = [gun for gun in guns if gun.entry.id == stance.weapon]
    if not preferred and stance.gun == "slung":
        preferred = [gun for gun in guns if not gun.is_pistol]
    elif not preferred and stance.gun == "holstered" and has_quick_draw(sheet):
        preferred = [gun for gun in guns if gun.is_pistol]
    if len(preferred) == 1:
        return preferred[0]
    distance = scene.fight.distance_of(id, USUAL_DISTANCE)

    def preference(gun: Weapon) -> tuple[float, bool]:
        situation = Situation(gait=stance.gait, range=gun.band(distance))
        return worth(sheet, gun, situation), gun.is_pistol

    return max(preferred or guns, key=preference)


def put_away(gun: Weapon) -> Readiness:
    """How a gun is carried when it is not in hand."""
    return "holstered" if gun.is_pistol else "slung"


def readiness(scene: GunfightScene, id: str) -> Readiness:
    """Only a pistol is holstered, and only a longarm slung."""
    stance = scene.fight.stance(id)
    if stance.gun_in_hand:
        return stance.gun
    gun = usual_gun(scene, id)
    return put_away(gun) if gun else stance.gun
