"""Weapons: their numbers, their kinds, and which of them a character has ready."""

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.rules.wounds import Damage
from frontier_desk.tabletop.character.memory import lasting, remembered
from frontier_desk.tabletop.character.weapons import BaseWeapon, fists
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, english, say, squeezed

_GUNS = ("pistol", "longarm", "shotgun")
_SKILLS = {
    "pistol": ("firearms",),
    "longarm": ("firearms",),
    "shotgun": ("firearms",),
    "bow": ("athletics", "firearms"),
    "thrown-knife": ("athletics", "weaponry"),
    "thrown": ("athletics",),
    "lasso": ("athletics",),
    "melee": ("weaponry",),
    "brawl": ("brawl",),
}
_SPECIALTIES = {
    "pistol": ("revolvers", "pistols", "handguns", "sixguns"),
    "longarm": ("rifles", "carbines", "longarms"),
    "shotgun": ("shotguns",),
    "bow": ("bows", "archery"),
    "thrown-knife": ("throwing", "knives"),
    "thrown": ("throwing",),
    "lasso": ("lasso", "roping"),
}
"""What people call a specialty in each type of weapon, the usual word first."""


@immutable(kw_only=True)
class Weapon(BaseWeapon):
    """`use` is its type, such as "pistol" or "melee". `damage` and `saddle` are bonus dice."""

    use: str
    damage: int
    lethal: bool
    short: int
    medium: int
    long: int
    strength: int
    again: int = 10
    piercing: int
    saddle: int
    two_handed: bool
    lever: bool
    specialty: str

    @property
    def is_gun(self) -> bool:
        """Whether it is a pistol, a longarm or a shotgun."""
        return self.use in _GUNS

    @property
    def is_pistol(self) -> bool:
        """Whether a Gunslinger can fire it as one of a pair."""
        return self.use == "pistol"

    @property
    def is_lasso(self) -> bool:
        """Whether a hit holds the target, and does no damage."""
        return self.use == "lasso"

    @property
    def is_small(self) -> bool:
        """Whether it can be used in a grapple."""
        if self.use == "melee":
            return self.strength <= 1 and not self.two_handed
        return self.use in ("pistol", "thrown-knife", "brawl")

    @property
    def is_shot(self) -> bool:
        """Whether it is too fast for Defense, except at arm's length."""
        return self.is_gun or self.use == "bow"

    @property
    def is_ranged(self) -> bool:
        """Whether it is shot or thrown."""
        return self.use not in ("melee", "brawl")

    @property
    def skills(self) -> tuple[str, ...]:
        """The Skills that it can be rolled with."""
        return _SKILLS.get(self.use, ("weaponry",))

    @property
    def damage_kind(self) -> Damage:
        """What its successes mark on the health track."""
        return "lethal" if self.lethal else "bashing"

    @property
    def damage_code(self) -> Text:
        """As the sheet writes it, such as "4L (9-again)"."""
        if self.is_lasso:
            return "—"
        code = say("{dice}B", dice=self.damage)
        if self.lethal:
            code = say("{dice}L", dice=self.damage)
        if self.again < 10:
            return say("{code} ({face}-again)", code=code, face=self.again)
        return code

    @property
    def ranges(self) -> str:
        """As the sheet writes them, such as "20 / 40 / 80"."""
        if not self.long:
            return ""
        return f"{self.short} / {self.medium} / {self.long}"

    @property
    def _specialties(self) -> list[str]:
        return [word for word in (self.specialty, *_SPECIALTIES.get(self.use, ())) if word]

    @property
    def usual_specialty(self) -> str:
        """What a specialty in it is usually called. Empty if there is no such word."""
        return next(iter(self._specialties), "")

    def fits(self, specialty: str) -> bool:
        """Whether a specialty names this weapon or its type, in the singular or the plural."""
        words = [*self._specialties, english(self.entry.name), self.held.pick.detail]
        return bool(_singular(specialty)) and _singular(specialty) in map(_singular, words)

    def reach(self, band: str) -> int:
        """Where a range band ends, in yards."""
        return {"short": self.short, "medium": self.medium, "long": self.long}.get(band, 0)

    def band(self, yards: int) -> str:
        """The range band that a distance falls in. Short for a weapon without ranges."""
        if not self.long or yards <= self.short:
            return "short"
        if yards <= self.medium:
            return "medium"
        return "long" if yards <= self.long else "beyond"

    def carries(self, yards: int) -> bool:
        """Whether it has any chance at that distance."""
        return not self.long or yards <= 2 * self.long


def _singular(word: str) -> str:
    return squeezed(word).removesuffix("s")


def carried(sheet: Sheet) -> list[Weapon]:
    """The weapons on the sheet."""
    return [Weapon.of(held) for held in sheet.held("weapon")]


@remembered
def usable(sheet: Sheet) -> tuple[Weapon, ...]:
    """What the character carries, and then bare fists, which an armed creature has no use for."""
    weapons = list(_usable_when_loaded(sheet))
    for pick in sheet.character.picks:
        if pick.fields.get("fired"):
            weapons = [
                Weapon.of(sheet.resolve(pick)) if each.id == pick.id else each for each in weapons
            ]
    return tuple(weapons)


@lasting
def _usable_when_loaded(sheet: Sheet) -> tuple[Weapon, ...]:
    if sheet.character.creature and carried(sheet):
        return tuple(carried(sheet))
    return (*carried(sheet), Weapon.of(fists(sheet)))


def loaded_guns(sheet: Sheet) -> list[Weapon]:
    """The guns that have a round in them."""
    return [weapon for weapon in usable(sheet) if weapon.is_gun and weapon.is_ready]


def loaded_pistols(sheet: Sheet) -> list[Weapon]:
    """The pistols that have a round in them."""
    return [gun for gun in loaded_guns(sheet) if gun.is_pistol]


def other_pistol(sheet: Sheet, fired_id: str) -> Weapon | None:
    """A loaded pistol besides the one just fired."""
    for pistol in loaded_pistols(sheet):
        if pistol.id != fired_id:
            return pistol
    return None


def emptiest_gun(sheet: Sheet) -> Weapon | None:
    """The one with the fewest rounds, among those with room for another."""
    emptiest = None
    for gun in usable(sheet):
        if gun.room and (emptiest is None or gun.loaded < emptiest.loaded):
            emptiest = gun
    return emptiest
