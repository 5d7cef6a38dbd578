"""Which weapon suits a distance."""

from statistics import fmean

from frontier_desk.games.boot_hill.character import Sheet
from frontier_desk.games.boot_hill.rules import tables, weapons
from frontier_desk.games.boot_hill.rules.tables import RangeBand
from frontier_desk.games.boot_hill.rules.weapons import Weapon
from frontier_desk.tabletop.character.memory import remembered_of_picks

_AVERAGE_ACCURACY = 11
_WORTH_OF_SPEED = 0.02
"""What a point of the first shot adds to a weapon's merit, as a share."""


def is_usable(weapon: Weapon, distance: int) -> bool:
    """Whether it can be fired that far now."""
    return weapon.is_ready and weapon.reaches(distance)


def _preference(sheet: Sheet, weapon: Weapon, distance: int) -> tuple[bool, bool, bool, float]:
    """Guns before blades, those that can be used first, and then roughly by wounds a turn."""
    band = weapon.band_at(distance)
    faces = _AVERAGE_ACCURACY - RangeBand.find(sheet.rules, band).dv - weapon.dv
    wounds = 1.0
    if spread := tables.find(sheet.rules, "spread", weapon.spread):
        wounds = fmean(row.values.number(band) for row in spread.rows)
    per_turn = faces * wounds * weapon.shots_a_round * (1 + weapon.speed * _WORTH_OF_SPEED)
    return not weapon.is_blade, weapon.reaches(distance), weapon.is_ready, per_turn


@remembered_of_picks
def best(sheet: Sheet, distance: int) -> Weapon | None:
    """Of the ranged weapons."""
    merits = {weapon.id: _preference(sheet, weapon, distance) for weapon in weapons.ranged(sheet)}
    return max(weapons.ranged(sheet), key=lambda weapon: merits[weapon.id], default=None)


@remembered_of_picks
def in_hand(sheet: Sheet, chosen: str, distance: int) -> Weapon | None:
    """The ranged weapon with this id, or else the best."""
    for weapon in weapons.ranged(sheet):
        if weapon.id == chosen:
            return weapon
    return best(sheet, distance)
