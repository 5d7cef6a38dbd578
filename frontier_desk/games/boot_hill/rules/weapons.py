"""Weapons, their jams and their reloading."""

from frontier_desk.games.boot_hill.character import Sheet
from frontier_desk.tabletop.character.memory import remembered_of_picks
from frontier_desk.tabletop.character.weapons import BaseWeapon, chosen_weapon, load, usual_weapon
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.lazy import lazy
from frontier_desk.tabletop.messages import Refusal, Text, say, say_count

_MOST_SHOTS = 6


@immutable(kw_only=True)
class Weapon(BaseWeapon):
    """A gun, a bow or a blade. `kinds.toml` describes its fields."""

    state = ("fired", "jammed", "paid")

    use: str
    short: int
    medium: int
    long: int
    extreme: int
    rate: int
    reload: int
    speed: int
    dv: int
    wound_table: str
    spread: str
    price: int
    jammed: int
    """The rounds of work that it takes to clear it."""

    @property
    def is_blade(self) -> bool:
        """A blade can be thrown, or used in the hand."""
        return self.use == "blade"

    @property
    def is_ranged(self) -> bool:
        """Whether it can be fired or thrown."""
        return self.use not in ("teeth", "blunt")

    @property
    def is_for_blows(self) -> bool:
        """Whether it can be used hand to hand."""
        return self.is_blade or not self.is_ranged

    @property
    def cuts(self) -> bool:
        """Whether a blow with it reads a wound table."""
        return self.use in ("blade", "teeth")

    @property
    def is_pistol(self) -> bool:
        """Two pistols can be fired by turns."""
        return self.use == "pistol"

    @property
    def is_gun(self) -> bool:
        """Only a gun jams, and only a gun is fired with Gun Accuracy."""
        return self.is_ranged and self.use not in ("bow", "blade")

    @lazy
    def is_jammed(self) -> bool:
        """Whether it needs work before it fires again."""
        return self.jammed > 0

    @property
    def is_ready(self) -> bool:
        """Whether it is neither empty nor jammed."""
        return not self.is_empty and not self.is_jammed

    @lazy
    def ranges(self) -> dict[str, int]:
        """How many spaces each band of range reaches."""
        return {
            "short": self.short,
            "medium": self.medium,
            "long": self.long,
            "extreme": self.extreme,
        }

    def reaches(self, spaces: int) -> bool:
        """One whose ranges were left blank reaches any distance."""
        return spaces <= self.extreme or not self.extreme

    def band_at(self, spaces: int) -> str:
        """The band of range that a distance falls in."""
        for band, farthest in self.ranges.items():
            if spaces <= farthest:
                return band
        return "extreme" if self.extreme else "medium"

    @property
    def short_title(self) -> Text:
        """For a chip: the name that its owner gave it, or else the sort of weapon."""
        if self.held.detail:
            return self.held.detail
        if self.use == "longarm":
            return say("Shotgun") if self.spread else say("Rifle")
        return say("Pistol") if self.is_pistol else self.title

    @property
    def range_code(self) -> str:
        """Such as "4 / 10 / 20 / 40"."""
        if not self.is_ranged:
            return ""
        return " / ".join(map(str, self.ranges.values()))

    @property
    def verb(self) -> Text:
        """What one does with it at range."""
        return say("Throw") if self.is_blade else say("Shoot")

    @lazy
    def shots_a_round(self) -> int:
        """Its rate of fire, kept within what the rules allow."""
        return max(1, min(_MOST_SHOTS, self.rate))

    @lazy
    def shots_ready(self) -> int:
        """How many shots it can fire this round."""
        if self.is_jammed:
            return 0
        if not self.capacity:
            return self.shots_a_round
        return min(self.shots_a_round, self.loaded)

    def check_ready(self, shots: int) -> None:
        """Refuses if it is jammed or holds too few rounds."""
        if self.is_jammed:
            message = say_count(
                "{gun} is jammed for {count} more round.",
                "{gun} is jammed for {count} more rounds.",
                self.jammed,
                gun=self.title,
            )
            raise Refusal(message)
        self.check_loaded(shots)


@remembered_of_picks
def carried(sheet: Sheet) -> tuple[Weapon, ...]:
    """The gunfighter's weapons, in the order of the sheet."""
    return tuple(map(Weapon.of, sheet.held("weapon")))


@remembered_of_picks
def ranged(sheet: Sheet) -> tuple[Weapon, ...]:
    """Those that can be fired or thrown."""
    return tuple(weapon for weapon in carried(sheet) if weapon.is_ranged)


@remembered_of_picks
def jammed(sheet: Sheet) -> tuple[Weapon, ...]:
    """Those that need work before they fire again."""
    return tuple(weapon for weapon in carried(sheet) if weapon.is_jammed)


def for_blows(sheet: Sheet) -> list[Weapon]:
    """Those that can be used hand to hand."""
    return [weapon for weapon in carried(sheet) if weapon.is_for_blows]


def choices(sheet: Sheet) -> dict[str, Text]:
    """The ranged weapons, for a menu."""
    return {weapon.id: weapon.title for weapon in ranged(sheet)}


@remembered_of_picks
def to_hand(sheet: Sheet, id: str = "") -> Weapon | None:
    """The ranged weapon with this id, or else the first that is ready, or else the first."""
    weapons = ranged(sheet)
    if not weapons:
        return None
    return chosen_weapon([usual_weapon(weapons), *weapons], id)


def other_pistols(sheet: Sheet, weapon: Weapon) -> list[Weapon]:
    """What could be fired from the other hand."""
    if not weapon.is_pistol:
        return []
    return [other for other in carried(sheet) if other.is_pistol and other.id != weapon.id]


def jam(sheet: Sheet, gun_id: str) -> Sheet:
    """Stops the gun for as many rounds as the campaign says."""
    return sheet.with_fields(gun_id, {"jammed": sheet.options.number("jam-rounds")})


def work_on_jam(sheet: Sheet, gun_id: str) -> Sheet:
    """One round's work."""
    gun = Weapon.of(sheet.get(gun_id))
    return sheet.with_fields(gun_id, {"jammed": max(0, gun.jammed - 1)})


def reload(sheet: Sheet, gun_id: str) -> Sheet:
    """One round's loading."""
    gun = Weapon.of(sheet.get(gun_id))
    return load(sheet, gun_id, gun.loaded + max(1, gun.reload))
