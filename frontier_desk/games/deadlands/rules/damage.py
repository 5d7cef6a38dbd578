"""Damage: its dice, what armor takes off them, and how many wounds the rest makes."""

from functools import lru_cache

from frontier_desk.games.deadlands.character import AREAS, Area, Blow, Sheet
from frontier_desk.games.deadlands.core.dice import BandedTotal, chances_of
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.games.deadlands.rules.hit_locations import Aim, location_table
from frontier_desk.games.deadlands.rules.wounds import (
    HURT_OUTCOMES,
    Protection,
    Victim,
    blow_text,
    hurt_outcome,
    strike,
    take_wind,
)
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.die_traits import DieTrait, read_die_trait
from frontier_desk.tabletop.dice.spread import Spread, combine, gathered
from frontier_desk.tabletop.dice.throws import Aces
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Values, choice, whole_number, words
from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome

_DIE_SIZES = (4, 6, 8, 10, 12, 20)
_NO_DICE = DieTrait(0, 4)
_MOST_DAMAGE_DICE = 50
_MOST_WOUNDS_A_BLOW = 99
_MOST_WOUNDS_IN_ODDS = 12
"""Wounds past maiming still cost Wind, so the odds follow them this far."""
_RARE = 1e-12

DAMAGE_FIELD = words(
    "damage",
    say("Damage"),
    "3d6",
    summary=say("Dice such as 3d6, or a total that has been rolled."),
)
AREA_FIELD = choice(
    "area", say("Where"), {"": say("Roll for it"), **{str(id): name for id, name in AREAS.items()}}
)


class Damage(Frozen, frozen=True):
    """Dice that are added up, and Strength dice of which the highest is added to them."""

    dice: DieTrait | None
    strength: DieTrait | None = None


@lru_cache(maxsize=256)
def read_damage(typed: str) -> DieTrait | None:
    """Dice such as `3d6`, or None for a blank."""
    if not typed.strip():
        return None
    return read_die_trait(typed, say("Damage"), _MOST_DAMAGE_DICE, _DIE_SIZES)


def _through_armor(dice: DieTrait, steps: int) -> DieTrait:
    """Each step lowers the die type. Below d4, each takes a die away."""
    place = _DIE_SIZES.index(dice.sides) - steps
    count = max(0, dice.dice + min(0, place))
    return DieTrait(count, _DIE_SIZES[max(0, place)], dice.plus)


def _likely(spread: Spread) -> Spread:
    return {total: chance for total, chance in spread.items() if chance > _RARE}


@lru_cache(maxsize=64)
def _highest(count: int, sides: int) -> Spread:
    chances = Aces(count, sides).chances()
    return _likely({aced.best: chance for aced, chance in chances.items()})


@lru_cache(maxsize=128)
def _summed(count: int, sides: int) -> Spread:
    if count == 0:
        return {0: 1.0}
    return _likely(finish(combine(_summed(count - 1, sides), _highest(1, sides))))


class DamageTotal(BandedTotal, frozen=True):
    """A throw of damage. Its odds share their partial sums with those of all other weapons."""

    dice: DieTrait = _NO_DICE
    strength: DieTrait = _NO_DICE

    @property
    def name(self) -> Text:
        """In words that can be read to a player."""
        if not self.strength.dice:
            return say("{dice} and add them up, aces thrown again", dice=self.dice.code)
        if not self.dice.dice:
            strength = self.strength._replace(plus=self.dice.plus).code
            return say("{strength} and keep the highest, aces thrown again", strength=strength)
        return say(
            "{strength} and keep the highest, then add all of {dice}, aces thrown again",
            strength=self.strength._replace(plus=0).code,
            dice=self.dice.code,
        )

    def _spread(self) -> Spread:
        spread = _summed(self.dice.dice, self.dice.sides)
        if self.strength.dice:
            spread = finish(combine(spread, _highest(self.strength.dice, self.strength.sides)))
        return {total + self.dice.plus: chance for total, chance in spread.items()}


@lru_cache(maxsize=256)
def _damage_throw(damage: Damage, extra_dice: int, armor: Protection, cuts: range) -> DamageTotal:
    """Armor and a location's extra dice change the weapon's dice, or a bare hand's Strength."""
    dice = _NO_DICE
    strength = damage.strength or _NO_DICE
    if damage.dice:
        dice = _through_armor(damage.dice._replace(dice=damage.dice.dice + extra_dice), armor.steps)
    elif damage.strength:
        strength = _through_armor(strength, armor.steps)
        dice = DieTrait(extra_dice, strength.sides)
    terms = []
    plus = 0
    if strength.dice:
        terms.append(f"{strength.dice}d{strength.sides}!!kh1")
        plus += strength.plus
    if dice.dice:
        terms.append(f"{dice.dice}d{dice.sides}!!")
        plus += dice.plus
    text = "+".join(terms)
    if plus:
        text += f"{plus:+}"
    bands = tuple(total + armor.light for total in cuts)
    return DamageTotal(text, bands, dice._replace(plus=plus), strength)


def _wound_cuts(size: int) -> range:
    return range(size, size * _MOST_WOUNDS_IN_ODDS + 1, size)


def roll_damage(
    chance: Chance,
    victim: Victim,
    damage: Damage,
    *,
    area: Area,
    extra_dice: int = 0,
    cover: int = 0,
    cuts: range | None = None,
    purpose: Text = DAMAGE_FIELD.name,
) -> int:
    """The points that get through armor. The odds tell apart `cuts`, or else each wound."""
    armor = victim.protection(area).behind(cover)
    throw = _damage_throw(damage, extra_dice, armor, cuts or _wound_cuts(victim.size))
    if not throw.text:
        return 0
    return max(0, chance.throw(throw, purpose) - armor.light)


def wound_chances(damage: Damage, extra_dice: int, armor: Protection, size: int) -> Spread:
    """The chance of each number of wounds from one hit."""
    totals = chances_of(_damage_throw(damage, extra_dice, armor, _wound_cuts(size))) or {}
    chances = []
    for total, chance in totals.items():
        chances.append((max(0, total - armor.light) // size, chance))
    return gathered(chances)


def blow_of(
    builder: OutcomeBuilder, victim: Victim, points: int, area: Area, *, where: Text = ""
) -> Blow:
    """Turns points of damage into wounds, and tells of it."""
    blow = Blow(area, min(points // victim.size, _MOST_WOUNDS_A_BLOW))
    in_words = blow_text(blow)
    builder.tell(joined([where, say("{points} damage", points=points), in_words]))
    builder.gist.append(in_words)
    return blow


def hurt_guts(builder: OutcomeBuilder, dice: str) -> bool:
    """Damage from within, which no armor stops, to the hero who rolls. True if they go down."""
    victim = Victim(builder.sheet)
    points = max(0, builder.throw(Total(dice), say("Damage")))
    return strike(builder, victim, [blow_of(builder, victim, points, "guts")])


def deal_typed_damage(builder: OutcomeBuilder, victim: Victim, typed: str, area_id: str) -> Outcome:
    """Dice or a total, through location and armor to the wounds. With no area, it is rolled."""
    area = next((area for area in AREAS if area == area_id), None)
    extra_dice = 0
    where: Text = ""
    if area is None:
        impact = location_table(victim.sheet.rules).roll(builder, Aim())
        area = impact.area
        extra_dice = impact.location.dice
        where = impact.location.name
    if "d" in typed.lower():
        damage = Damage(read_damage(typed))
        points = roll_damage(builder, victim, damage, area=area, extra_dice=extra_dice)
    else:
        points = whole_number(typed.strip(), say("Damage"), 0, 999)
    blow = blow_of(builder, victim, points, area, where=where)
    return hurt_outcome(builder, strike(builder, victim, [blow]), blow_text(blow))


@immutable(kw_only=True)
class TakeDamage(SheetRoll):
    """Damage from anything but an attack that was rolled here."""

    procedure_id = "damage"
    name = say("Take damage")
    outcomes = HURT_OUTCOMES
    watch = ("down",)

    damage: str
    area: str

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        return [DAMAGE_FIELD, AREA_FIELD]

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """The hero who rolls is the victim."""
        builder = OutcomeBuilder(sheet, chance)
        return deal_typed_damage(builder, Victim(sheet), self.damage, self.area)


@immutable(kw_only=True)
class LoseWind(SheetRoll):
    """Damage that takes only Wind."""

    procedure_id = "lose-wind"
    name = say("Lose Wind")
    outcomes = {"lost": say("Wind lost")}
    chart = "wind"

    dice: str

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        return [words("dice", say("Dice"), "1d6")]

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """Wind dice do not ace."""
        builder = OutcomeBuilder(sheet, chance)
        points = max(0, chance.throw(Total(self.dice)))
        take_wind(builder, Victim(sheet), points)
        return builder.outcome("lost", say("{points} Wind lost", points=points), {"wind": points})
