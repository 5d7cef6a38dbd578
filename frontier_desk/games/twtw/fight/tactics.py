"""What a sensible fighter declares, and with which weapon."""

from collections.abc import Sequence

from frontier_desk.games.twtw.character import Sheet
from frontier_desk.games.twtw.fight import turns
from frontier_desk.games.twtw.fight.state import ARMS_LENGTH, PACES_A_MOVE, ShowdownScene, Stack
from frontier_desk.games.twtw.rules import attacks, weapons
from frontier_desk.games.twtw.rules.attacks import Attack
from frontier_desk.games.twtw.rules.weapons import Weapon
from frontier_desk.tabletop.character.memory import remembered_of_picks
from frontier_desk.tabletop.fight.tactics import usual_target

USUAL_STACK = Stack("attack", "full")
"""It suits any weapon, and bare fists."""


def usual_stack(scene: ShowdownScene, id: str) -> Stack:
    """Two attacks if the target is in reach, and else a move toward it."""
    if _has_ranged_weapon(scene.member(id)):
        return USUAL_STACK
    distance = turns.distance(scene, id, usual_target(scene, id) or id)
    if distance <= ARMS_LENGTH:
        return USUAL_STACK
    if distance <= ARMS_LENGTH + PACES_A_MOVE:
        return Stack("advance", "partial")
    return Stack("maneuver", "partial")


@remembered_of_picks
def _has_ranged_weapon(sheet: Sheet) -> bool:
    return any(weapon.is_ranged for weapon in weapons.carried(sheet))


def weapon_for(
    scene: ShowdownScene, id: str, distance: int, reaches: Sequence[str] = ("ranged", "melee")
) -> Weapon | None:
    """Of the first of these kinds that the fighter has: the one in hand, or else the best."""
    sheet = scene.member(id)
    usable = weapons.usable(sheet)
    in_hand = scene.fight.in_hand.get(id)
    for weapon in usable:
        is_near_enough = weapon.is_ranged or distance <= ARMS_LENGTH
        if weapon.id == in_hand and weapon.reach in reaches and is_near_enough:
            return weapon
    for reach in reaches:
        fitting = [weapon for weapon in usable if weapon.reach == reach]
        if len(fitting) == 1:
            return fitting[0]
        if fitting:
            return max(fitting, key=lambda each: _preference(sheet, each, in_hand, distance))
    return None


def _preference(
    sheet: Sheet, weapon: Weapon, in_hand: str | None, paces: int
) -> tuple[bool, bool, float]:
    chance = attacks.chance_to_hit(sheet, Attack(weapon=weapon.id, paces=paces))
    return weapon.id == in_hand, weapon.is_ready, chance


def usual_movement(scene: ShowdownScene, id: str) -> str:
    """The row of the movement table that goes with the declared class."""
    moves = turns.declared_class(scene, id).moves
    if scene.fight.footing(id).mounted:
        return "rides" if moves else "sits"
    return "walks" if moves else "still"
