"""A hero's weapons: what each is rolled with, and the damage that it does."""

from collections.abc import Sequence

from frontier_desk.games.deadlands.character import Sheet, is_revised, without_picks
from frontier_desk.games.deadlands.core.checks import FAIR, Check, aptitude_check
from frontier_desk.games.deadlands.core.creatures import Harm, HarmKind
from frontier_desk.games.deadlands.core.dice import BandedTotal
from frontier_desk.games.deadlands.core.forms import titles
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.picks import HarrowedPower, picks_of
from frontier_desk.games.deadlands.core.tables import roll_on
from frontier_desk.games.deadlands.core.traits import aptitude_level, trait_dice
from frontier_desk.games.deadlands.rules.damage import Damage, read_damage
from frontier_desk.games.deadlands.rules.usable_hands import usable_hands
from frontier_desk.tabletop.character import listings
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.character.memory import lasting, remembered_of_picks
from frontier_desk.tabletop.character.weapons import BaseWeapon, chosen_weapon, fists
from frontier_desk.tabletop.fields import Field, choice
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.lazy import lazy
from frontier_desk.tabletop.messages import Refusal, Text, joined, say, tr
from frontier_desk.tabletop.rules.row_views import RowView

_APTITUDES = {"bow": "bow", "thrown": "throwin", "melee": "fightin"}
_USUAL_CONCENTRATIONS = {
    "single-action": "pistol",
    "double-action": "pistol",
    "gun": "rifle",
    "shotgun": "shotgun",
    "automatic": "automatics",
    "thrown": "balanced",
    "melee": "brawlin’",
}
_HARMS: dict[str, HarmKind] = {"bow": "arrows", "thrown": "hand weapons", "melee": "hand weapons"}


@immutable(kw_only=True)
class Weapon(BaseWeapon):
    """A gun, a bow, or something thrown or swung."""

    use: str
    concentration: str
    damage: str
    rof: int
    speed: int
    increment: int
    two_handed: bool
    strength: bool
    defense: int
    reliability: int | None
    burst: int
    """The radius of its blast, in yards."""
    brawling: bool
    natural: bool
    venom: int | None
    """The TN of the victim's Vigor roll."""

    @property
    def aptitude(self) -> str:
        """The id of the Aptitude that it is used with."""
        return _APTITUDES.get(self.use, "shootin")

    @property
    def specialty(self) -> str:
        """Its concentration. One that is blank, or a gun's on another weapon, goes by its type."""
        is_misfit = not self.is_gun and self.concentration == "pistol"
        if self.concentration and not is_misfit and self.use != "bow":
            return self.concentration
        return _USUAL_CONCENTRATIONS.get(self.use, "")

    @lazy
    def dice(self) -> str:
        """Its damage without the Strength of `STR+2d8`."""
        terms = [term.strip() for term in self.damage.split("+")]
        words = {"str", "strength", tr("STR").casefold()}
        return "+".join(term for term in terms if term.casefold() not in words)

    @lazy
    def adds_strength(self) -> bool:
        """By its tick box, or by the way its damage is written."""
        return self.strength or self.dice.replace(" ", "") != self.damage.replace(" ", "")

    @lazy
    def harm(self) -> Harm:
        """What an immunity or a weakness knows it as."""
        if self.burst:
            return Harm("blasts", self.title)
        return Harm(_HARMS.get(self.use, "bullets"), self.title)

    @lazy
    def is_melee(self) -> bool:
        """Whether it is used hand to hand."""
        return self.use == "melee"

    @lazy
    def is_gun(self) -> bool:
        """Whether it is fired with shootin’."""
        return self.use not in _APTITUDES

    @property
    def is_spent(self) -> bool:
        """It has been thrown, or its quiver is empty. Only a gun is loaded in a fight."""
        return self.is_empty and not self.is_gun

    @lazy
    def fires_buckshot(self) -> bool:
        """Whether its damage goes by range."""
        return self.use == "shotgun" and not self.damage

    @lazy
    def hands_needed(self) -> int:
        """A brawler without arms can still kick, and a beast bite."""
        if self.brawling or self.natural:
            return 0
        return 2 if self.two_handed else 1

    def tn_at(self, yards: int) -> int:
        """For a shot or a throw."""
        return FAIR + yards // max(1, self.increment)


@immutable(kw_only=True)
class _Buckshot(RowView):
    table_id = "buckshot"

    yards: int
    damage: str


@remembered_of_picks
def all_weapons(sheet: Sheet) -> Sequence[Weapon]:
    """What the hero carries, what a power grows, and bare fists for one without fangs or claws."""
    weapons = picks_of(sheet, Weapon)
    for power in picks_of(sheet, HarrowedPower):
        entry = sheet.rules.named("weapon", power.weapon) if power.weapon else None
        if entry is None:
            continue
        grown = Pick(entry, id=f"grown-{power.id}")
        if dice := listings.items(power.damage)[: power.level]:
            grown = grown.but(fields={"damage": dice[-1]})
        weapons.append(Weapon.of(sheet.resolve(grown)))
    if any(weapon.natural for weapon in weapons):
        return weapons
    return [*weapons, Weapon.of(fists(sheet))]


@remembered_of_picks
def weapon_by_id(sheet: Sheet, id: str) -> Weapon:
    """Refuses if the hero no longer has it."""
    weapon = chosen_weapon(all_weapons(sheet), id)
    if weapon.id != id:
        raise Refusal(say("{name} has nothing to do that with.", name=sheet.character.title))
    return weapon


def weapon_field(sheet: Sheet) -> Field:
    """Asks which weapon is used."""
    return choice("weapon", say("Weapon"), titles(all_weapons(sheet)))


def can_wield(sheet: Sheet, weapon: Weapon) -> bool:
    """Whether the hero has the good arms for it."""
    return weapon.hands_needed <= usable_hands(sheet)


def is_slow(sheet: Sheet, weapon: Weapon) -> bool:
    """Whether an aimed shot takes two actions."""
    return weapon.speed > 1 and not weapon.is_melee and not is_revised(sheet)


def wielding(sheet: Sheet, weapon: Weapon) -> Sheet:
    """Without the other weapons, whose bonuses do not help this one."""
    idle = {held.id for held in sheet.held("weapon") if held.entry.bonuses}
    return without_picks(sheet, idle - {weapon.id})


def weapon_check(sheet: Sheet, weapon: Weapon) -> Check:
    """The roll to hit, before range and circumstances."""
    return aptitude_check(wielding(sheet, weapon), weapon.aptitude, weapon.specialty, "attack")


def _buckshot_dice(sheet: Sheet, yards: int) -> str:
    bands = _Buckshot.all(sheet.rules)
    for band in bands:
        if yards <= band.yards:
            return band.damage
    return bands[-1].damage


def damage_of(sheet: Sheet, weapon: Weapon, yards: int, slugs: bool = False) -> Damage:
    """Refuses a weapon whose damage is not written as dice."""
    typed = weapon.dice
    if slugs:
        typed = f"{sheet.options.number('slug-dice')}d6"
    elif weapon.fires_buckshot:
        typed = _buckshot_dice(sheet, yards)
    if weapon.adds_strength:
        return Damage(read_damage(typed), trait_dice(sheet, "strength"))
    return Damage(read_damage(typed))


def damage_code(sheet: Sheet, weapon: Weapon) -> Text:
    """Its damage as a sheet lists it."""
    if weapon.fires_buckshot:
        bands = _Buckshot.all(sheet.rules)
        return joined([bands[-1].damage, bands[0].damage], "–")
    if weapon.adds_strength:
        return joined([say("STR"), weapon.dice], "+")
    return weapon.damage


def guard(sheet: Sheet) -> int:
    """What a defender adds to the TN of a blow: fightin’, and the best Defensive Bonus."""
    return _guard(sheet, usable_hands(sheet))


@lasting
def _guard(sheet: Sheet, hands: int) -> int:
    best = 0
    for weapon in all_weapons(sheet):
        if weapon.is_melee and weapon.hands_needed <= hands:
            best = max(best, weapon.defense)
    return aptitude_level(sheet, "fightin") + best


def passes_reliability(builder: OutcomeBuilder, reliability: int | None) -> bool:
    """Rolls for a gun or a gizmo, and for its malfunction. One without a Reliability works."""
    if reliability is None:
        return True
    purpose = say("Reliability {number}", number=reliability)
    if builder.throw(BandedTotal("d20", (reliability + 1,)), purpose) <= reliability:
        return True
    row = roll_on(builder.sheet.rules.tables["malfunction"], builder)
    builder.tell(row.name, row.summary)
    return False
