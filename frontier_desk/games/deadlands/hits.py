"""Where a hit lands, and the damage that gets through armor."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from frontier_desk.games.deadlands.dice import BandedTotal, HighestPlus
from frontier_desk.games.deadlands.harm import Body, blow_text
from frontier_desk.games.deadlands.hero import Area, Blow
from frontier_desk.games.deadlands.tale import Tale
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.die_traits import DieTrait, read_die_trait
from frontier_desk.tabletop.entries import Row, Table
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.rules import Rules
from frontier_desk.tabletop.sources import Source
from frontier_desk.tabletop.spread import Spread
from frontier_desk.tabletop.throws import Aces, Die, Landing

LADDER = (4, 6, 8, 10, 12, 20)
BARREL_SPREAD = 4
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


class Aim(NamedTuple):
    """What bears on the location of a hit."""

    shift: int = 0
    """Raises, each of which may move it one either way."""
    bonus: int = 0
    called: Row | None = None
    near: Spot | None = None
    """The first barrel's hit."""
    exact: bool = False
    """The die itself matters to a later hit, and not only its row."""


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
        return Total(self._table.dice) if aim.exact else self._banded(aim.bonus, aim.shift)

    def find(self, tale: Tale, aim: Aim) -> Spot:
        if aim.called:
            row = self._table.row(aim.called.values.text("location"))
            total = (row.low + row.high) // 2
            roll = min(self._rolls, key=lambda each: abs(each + aim.bonus - total))
        else:
            roll = tale.chance.throw(self._throw(aim), say("Hit location"))
            total = self._moved(roll + aim.bonus, aim.shift, aim.near and aim.near.total)
            row = self._row_at(total)
        return Spot(roll, total, row, _area(tale, row, aim.called))


@lru_cache(maxsize=4)
def locations(rules: Rules) -> Locations:
    return Locations(rules.tables["locations"])


def _area(tale: Tale, row: Row, called: Row | None) -> Area:
    part = row.values.text("area")
    if part not in _LIMBS:
        return "head" if part == "head" else "guts"
    side = called.values.text("side") if called else ""
    if side:
        return _LIMBS[part][side == "left"]
    return _LIMBS[part][tale.chance.throw(Total("d6"), say("Odd is left"), aside=True) % 2]


def roll_damage(
    tale: Tale, body: Body, damage: Damage, area: Area, extra: int = 0, cuts: range = range(0)
) -> int:
    """The odds tell apart the totals in `cuts`, or else each number of wounds."""
    steps, light = body.armor[area]
    cuts = cuts or range(body.size, body.size * _MOST_WOUNDS + 1, body.size)
    throw = _damage_throw(damage, extra, steps, light, cuts)
    return max(0, tale.chance.throw(throw, say("Damage")) - light) if throw.text else 0


@lru_cache(maxsize=256)
def _damage_throw(damage: Damage, extra: int, steps: int, light: int, cuts: range) -> BandedTotal:
    """Armor and a location's extra dice change the weapon's dice, or a bare hand's Strength."""
    dice, strength = damage.dice, damage.strength
    if dice:
        dice = through_armor(dice._replace(dice=dice.dice + extra), steps)
    elif strength:
        strength = through_armor(strength, steps)
        dice = DieTrait(extra, strength.sides)
    bands = tuple(total + light for total in cuts)
    summed = f"{dice.dice}d{dice.sides}!!" if dice and dice.dice else ""
    plus = sum(each.plus for each in (dice, strength) if each and each.dice)
    rest = f"{summed}{plus:+}" if plus else summed
    if not (strength and strength.dice):
        return BandedTotal(rest, bands)
    text = f"{strength.dice}d{strength.sides}!!kh1{'+' * bool(summed)}{rest}"
    return HighestPlus(text, bands, Aces(strength.dice, strength.sides), rest or "0")


def wound(tale: Tale, body: Body, points: int, area: Area, where: Text = "") -> Blow:
    blow = Blow(area, min(points // body.size, 99))
    damage = say("{points} damage", points=points)
    tale.tell(joined([where, damage, blow_text(blow)]))
    return blow
