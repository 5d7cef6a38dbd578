"""Weapons, and bare fists."""

from frontier_desk.games.twtw.character import Sheet
from frontier_desk.tabletop.character.memory import remembered_of_picks
from frontier_desk.tabletop.character.weapons import BaseWeapon, fists
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.lazy import lazy


@immutable(kw_only=True)
class Weapon(BaseWeapon):
    """`kinds.toml` describes its fields."""

    skill: str
    trait: str
    increment: int
    damage: str
    natural: bool

    @lazy
    def is_ranged(self) -> bool:
        """A weapon without a range increment is used hand to hand."""
        return self.increment > 0

    @lazy
    def reach(self) -> str:
        """The kind of attack that it makes, by which a deed is classed."""
        return "ranged" if self.is_ranged else "melee"


@remembered_of_picks
def carried(sheet: Sheet) -> tuple[Weapon, ...]:
    """The hero's weapons, in the order of the sheet."""
    return tuple(map(Weapon.of, sheet.held("weapon")))


def usable(sheet: Sheet) -> tuple[Weapon, ...]:
    """What the hero carries, and then bare fists. A creature with natural weapons has none."""
    if sheet.character.creature and carried(sheet):
        return carried(sheet)
    return _with_fists(sheet)


@remembered_of_picks
def _with_fists(sheet: Sheet) -> tuple[Weapon, ...]:
    return *carried(sheet), Weapon.of(fists(sheet))
