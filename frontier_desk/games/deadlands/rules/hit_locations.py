"""Where a hit lands, and the damage that gets through armor."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from frontier_desk.games.deadlands.character import Area, Blow
from frontier_desk.games.deadlands.core.dice import BandedTotal, DamageTotal, chances_of
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.rules.wounds import Body, blow_text
from frontier_desk.tabletop.dice.die_traits import DieTrait, read_die_trait
from frontier_desk.tabletop.dice.sources import Source
from frontier_desk.tabletop.dice.spread import Spread, gathered
from frontier_desk.tabletop.dice.throws import Die, Landing
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.messages import Refusal, Text, joined, render, say, squeezed
from frontier_desk.tabletop.rules.entries import Row, Table
from frontier_desk.tabletop.rules.rulebook import Rules

LADDER = (4, 6, 8, 10, 12, 20)
BARREL_SPREAD = 4
_NO_DICE = DieTrait(0, 4)
_MOST_WOUNDS = 12
"""Wounds past maiming still cost Wind, so the odds follow them this far."""

_LIMBS: dict[str, tuple[Area, Area]] = {
    "arm": ("right-arm", "left-arm"),
    "leg": ("right-leg", "left-leg"),
}


@dataclass(frozen=True)
class Damage:
    dice: DieTrait | None
    strength: DieTrait | None = None


def read_damage(typed: str) -> DieTrait | None:
    return read_die_trait(typed, say("Damage"), 50, LADDER) if typed.strip() else None


def through_armor(dice: DieTrait, steps: int) -> DieTrait:
    """Each step lowers the die type. Below d4, each takes a die away."""
    place = LADDER.index(dice.sides) - steps
    return DieTrait(max(0, dice.dice + min(0, place)), LADDER[max(0, place)], dice.plus)


class Spot(NamedTuple):
    roll: int
    """The die, before it was moved."""
    total: int
    row: Row
    area: Area

    @property
    def extra_dice(self) -> int:
        return self.row.values.number("dice")


class Aim(NamedTuple):
    """What bears on the location of a hit."""

    shift: int = 0
    """Raises, each of which may move it one either way."""
    bonus: int = 0
    called: Row | None = None
    near: Spot | None = None
    """The first barrel's hit."""
    barrels: bool = False
    """A second barrel hits too, so the die itself matters and not only its row."""

    def after(self, anchor: Spot) -> "Aim":
        """For the next hit of the same attack."""
        return self._replace(called=None, near=anchor if self.barrels else None)


@dataclass(frozen=True)
class Near(Total):
    """A location die, thrown again until it is close to the first."""

    first: int = 0

    @property
    def name(self) -> Text:
        return say(
            "{dice}, again until within {gap} of {first}",
            dice=self.text,
            gap=BARREL_SPREAD,
            first=self.first,
        )

    def _fits(self, total: int) -> bool:
        return abs(total - self.first) <= BARREL_SPREAD

    def roll(self, source: Source) -> Landing[int]:
        dice: list[Die] = []
        while not self._fits((landing := super().roll(source)).reading):
            dice += [die.but(dropped=True) for die in landing.dice]
        return Landing(landing.reading, (*dice, *landing.dice))

    def chances(self) -> Spread | None:
        fitting = {total: p for total, p in (super().chances() or {}).items() if self._fits(total)}
        return {total: chance / sum(fitting.values()) for total, chance in fitting.items()} or None

    def announced(self, typed: str) -> int:
        if not self._fits(total := super().announced(typed)):
            raise Refusal(say("That is too far from the first barrel’s {first}.", first=self.first))
        return total


def _deadliness(row: Row) -> tuple[int, bool]:
    return row.values.number("dice"), row.values.text("area") not in _LIMBS


class Locations:
    """The hit location table, read once for all the odds."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._rolls = sorted(Total(table.dice).chances() or [1])
        self._row_at = cache(table.at)
        self._moved = cache(self._move)
        self._banded = cache(self._band)

    def _move(self, total: int, shift: int, near: int | None) -> int:
        """The deadliest total in reach, moving as little as it takes."""
        reach = sorted(range(total - shift, total + shift + 1), key=lambda each: abs(each - total))
        if near is not None:
            reach = [each for each in reach if abs(each - near) <= BARREL_SPREAD] or reach
        return max(reach, key=lambda each: _deadliness(self._row_at(each)))

    def _band(self, bonus: int, shift: int) -> Total:
        rows = [self._row_at(self._moved(each + bonus, shift, None)) for each in self._rolls]
        changes = zip(self._rolls[1:], pairwise(rows), strict=True)
        return BandedTotal(self._table.dice, tuple(at for at, (a, b) in changes if a is not b))

    def _throw(self, aim: Aim) -> Total:
        if aim.near:
            return Near(self._table.dice, aim.near.roll)
        return Total(self._table.dice) if aim.barrels else self._banded(aim.bonus, aim.shift)

    def _spot(self, roll: int, aim: Aim) -> Spot:
        total = self._moved(roll + aim.bonus, aim.shift, aim.near and aim.near.total)
        row = self._row_at(total)
        return Spot(roll, total, row, _areas(row)[0])

    def _called_spot(self, called: Row, bonus: int) -> Spot:
        wanted = squeezed(called.values.text("location"))
        named = (r for r in self._table.rows if wanted in map(squeezed, (r.id, render(r.name))))
        row = next(named, self._table.rows[0])
        total = (row.low + row.high) // 2
        roll = min(self._rolls, key=lambda each: abs(each + bonus - total))
        return Spot(roll, total, row, _areas(row)[0])

    def find(self, builder: OutcomeBuilder, aim: Aim) -> Spot:
        if aim.called:
            anchor = self._called_spot(aim.called, aim.bonus)
        else:
            anchor = self._spot(builder.chance.throw(self._throw(aim), say("Hit location")), aim)
        if len(areas := _areas(anchor.row)) == 1:
            return anchor
        if side := aim.called and aim.called.values.text("side"):
            return anchor._replace(area=areas[side == "left"])
        face = builder.chance.throw(Total("d6"), say("Odd is left"), aside=True)
        return anchor._replace(area=areas[face % 2])

    def chances(self, aim: Aim) -> list[tuple[Spot, float]]:
        """The right limb stands for both."""
        if aim.called:
            return [(self._called_spot(aim.called, aim.bonus), 1.0)]
        rolls = chances_of(self._throw(aim)) or {}
        return [(self._spot(roll, aim), chance) for roll, chance in rolls.items()]


@lru_cache(maxsize=4)
def locations(rules: Rules) -> Locations:
    return Locations(rules.tables["locations"])


def _areas(row: Row) -> tuple[Area, ...]:
    part = row.values.text("area")
    return _LIMBS.get(part) or ("head" if part == "head" else "guts",)


def _wound_cuts(body: Body) -> range:
    return range(body.size, body.size * _MOST_WOUNDS + 1, body.size)


def roll_damage(
    builder: OutcomeBuilder,
    body: Body,
    damage: Damage,
    area: Area,
    extra: int = 0,
    cuts: range = range(0),
) -> int:
    """The odds tell apart the totals in `cuts`, or else each number of wounds."""
    steps, light = body.armor[area]
    throw = _damage_throw(damage, extra, steps, light, cuts or _wound_cuts(body))
    return max(0, builder.chance.throw(throw, say("Damage")) - light) if throw.text else 0


def wound_chances(body: Body, damage: Damage, anchor: Spot) -> Spread:
    steps, light = body.armor[anchor.area]
    throw = _damage_throw(damage, anchor.extra_dice, steps, light, _wound_cuts(body))
    totals = chances_of(throw) or {}
    return gathered((max(0, total - light) // body.size, p) for total, p in totals.items())


@lru_cache(maxsize=256)
def _damage_throw(damage: Damage, extra: int, steps: int, light: int, cuts: range) -> BandedTotal:
    """Armor and a location's extra dice change the weapon's dice, or a bare hand's Strength."""
    dice, strength = damage.dice, damage.strength
    if dice:
        dice = through_armor(dice._replace(dice=dice.dice + extra), steps)
    elif strength:
        strength = through_armor(strength, steps)
        dice = DieTrait(extra, strength.sides)
    dice, strength = dice or _NO_DICE, strength or _NO_DICE
    plus = sum(each.plus for each in (dice, strength) if each.dice)
    terms = [
        f"{strength.dice}d{strength.sides}!!kh1" if strength.dice else "",
        f"{dice.dice}d{dice.sides}!!" if dice.dice else "",
    ]
    text = "+".join(filter(None, terms)) + (f"{plus:+}" if plus else "")
    bands = tuple(total + light for total in cuts)
    return DamageTotal(text, bands, dice._replace(plus=plus), strength)


def wound(builder: OutcomeBuilder, body: Body, points: int, area: Area, where: Text = "") -> Blow:
    blow = Blow(area, min(points // body.size, 99))
    damage = say("{points} damage", points=points)
    builder.tell(joined([where, damage, blow_text(blow)]))
    return blow
