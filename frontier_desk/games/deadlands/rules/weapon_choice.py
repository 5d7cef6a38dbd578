"""Which weapon, and which way of firing it, a fighter would sensibly choose."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.checks import FAIR, Check, kept_as_checks_are
from frontier_desk.games.deadlands.core.dice import chances_of
from frontier_desk.games.deadlands.rules.attack_form import lacks_a_hand
from frontier_desk.games.deadlands.rules.damage import Damage
from frontier_desk.games.deadlands.rules.gunplay import (
    MOST_FANNED,
    Firing,
    firing_check,
    manners,
    swimming_in_lead,
    usual_firing,
    usual_manner,
)
from frontier_desk.games.deadlands.rules.hit_locations import CalledShot, location_table
from frontier_desk.games.deadlands.rules.usable_hands import usable_hands
from frontier_desk.games.deadlands.rules.weapons import (
    Weapon,
    all_weapons,
    damage_of,
    weapon_by_id,
    weapon_check,
)
from frontier_desk.tabletop.character.memory import lasting, remembered_of_picks
from frontier_desk.tabletop.dice.die_traits import DieTrait
from frontier_desk.tabletop.messages import Refusal
from frontier_desk.tabletop.rules.rulebook import Rules

_MANY_BULLETS = ("fan", "barrels", "double")
_WORTH_A_BULLET = 0.2
"""A further bullet has to be loaded again, so it must add this share of a single shot's hits."""


class Preference(NamedTuple):
    """Of two weapons, the one with the greater is used."""

    spares_friends: bool
    is_ranged: bool
    damage: float


def _has_damage(sheet: Sheet, weapon: Weapon) -> bool:
    try:
        damage_of(sheet, weapon, yards=0)
    except Refusal:
        return False
    return True


@remembered_of_picks
def working_weapons(sheet: Sheet, hands: int) -> Sequence[Weapon]:
    """Those that so many hands can attack with, now or after loading."""
    held = [each for each in all_weapons(sheet) if each.hands_needed <= hands]
    return [each for each in held if not each.is_spent and _has_damage(sheet, each)]


def usable_weapons(sheet: Sheet) -> Sequence[Weapon]:
    """Those that can attack now, or after loading."""
    return working_weapons(sheet, usable_hands(sheet))


def _expected_hits(check: Check, bullets: int) -> float:
    return _expected_successes(check.dice, check.tn - check.modifier, check.halved, bullets)


@lru_cache(maxsize=1024)
def _expected_successes(dice: DieTrait, tn: int, halved: bool, most: int) -> float:
    check = Check("", dice, tn=tn, halved=halved)
    chances = chances_of(check.throw(raises=most)) or {}
    return sum(chance * min(check.read(aced).successes, most) for aced, chance in chances.items())


def _rough_mean(damage: Damage) -> float:
    mean = 0.0
    if damage.dice:
        mean += damage.dice.dice * (damage.dice.sides + 1) / 2 + damage.dice.plus
    if damage.strength:
        mean += damage.strength.sides * 3 / 4
    return mean


@kept_as_checks_are
def preference(sheet: Sheet, yards: int, weapon_id: str) -> Preference:
    """Goes by the damage that one attack can be expected to do."""
    weapon = weapon_by_id(sheet, weapon_id)
    tn = FAIR if weapon.is_melee else weapon.tn_at(yards)
    hits = _expected_hits(weapon_check(sheet, weapon).against(tn), bullets=1)
    damage = hits * _rough_mean(damage_of(sheet, weapon, yards))
    return Preference(not weapon.burst, not weapon.is_melee, damage)


@lru_cache(maxsize=4)
def head_shot(rules: Rules) -> str:
    """The first called shot that lands on the head, or a blank if the table has none."""
    for row in CalledShot.all(rules):
        for place in location_table(rules).rows_named(row.location):
            if place.area == "head":
                return row.id
    return ""


def _yield_of(sheet: Sheet, gun: Weapon, yards: int, manner: str) -> float:
    firing = usual_firing(sheet, gun, manner)
    if gun.capacity and firing.rounds > gun.loaded:
        return 0
    return _yield_of_firing(sheet, gun.id, yards, firing)


@kept_as_checks_are
def _yield_of_firing(sheet: Sheet, gun_id: str, yards: int, firing: Firing) -> float:
    gun = weapon_by_id(sheet, gun_id)
    further = firing.rounds - 1
    check = firing_check(sheet, gun, firing).plus(swimming_in_lead(sheet, further))
    hits = _expected_hits(check.against(gun.tn_at(yards)), firing.rounds)
    return hits / (1 + _WORTH_A_BULLET * further)


@lasting
def _may_fire_many(sheet: Sheet, gun_id: str) -> bool:
    return any(manner in _MANY_BULLETS for manner in manners(sheet, weapon_by_id(sheet, gun_id)))


def better_manner(sheet: Sheet, gun: Weapon, yards: int) -> str:
    """Fannin’, both barrels or two shots where that pays, and otherwise a blank."""
    if not _may_fire_many(sheet, gun.id):
        return ""
    manner = _better_manner(sheet, gun.id, min(gun.loaded, MOST_FANNED), yards)
    if manner and lacks_a_hand(sheet, gun, usual_firing(sheet, gun, manner), two_weapons=False):
        return ""
    return manner


@kept_as_checks_are
def _better_manner(sheet: Sheet, gun_id: str, loaded: int, yards: int) -> str:
    gun = weapon_by_id(sheet, gun_id)
    for manner in manners(sheet, gun):
        if manner not in _MANY_BULLETS:
            continue
        usual = _yield_of(sheet, gun, yards, usual_manner(sheet, gun))
        if _yield_of(sheet, gun, yards, manner) > usual:
            return manner
    return ""
