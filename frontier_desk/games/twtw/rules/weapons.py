"""Weapons, and bare fists."""

from dataclasses import dataclass

from frontier_desk.games.twtw.character import Sheet
from frontier_desk.tabletop.character.scene import remembered
from frontier_desk.tabletop.character.weapons import BaseWeapon, fists


@dataclass(frozen=True, kw_only=True)
class Weapon(BaseWeapon):
    """`kinds.toml` describes its fields."""

    skill: str
    trait: str
    increment: int
    damage: str
    natural: bool

    @property
    def is_ranged(self) -> bool:
        """A weapon without a range increment is used hand to hand."""
        return self.increment > 0

    @property
    def reach(self) -> str:
        """The kind of attack that it makes, by which a deed is classed."""
        return "ranged" if self.is_ranged else "melee"


def carried(sheet: Sheet) -> list[Weapon]:
    """The hero's weapons, in the order of the sheet."""
    return list(map(Weapon.of, sheet.held("weapon")))


@remembered
def usable(sheet: Sheet) -> tuple[Weapon, ...]:
    """What the hero carries, and then bare fists. A creature with natural weapons has none."""
    if sheet.character.creature and carried(sheet):
        return tuple(carried(sheet))
    return *carried(sheet), Weapon.of(fists(sheet))
