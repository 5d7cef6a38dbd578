"""Where a hit lands."""

from collections.abc import Mapping
from functools import cache, lru_cache, partial

from frontier_desk.games.deadlands.character import Area
from frontier_desk.games.deadlands.core.dice import BandedTotal, chances_of
from frontier_desk.tabletop.character import listings
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.sources import Source
from frontier_desk.tabletop.dice.spread import Spread
from frontier_desk.tabletop.dice.throws import Die, Landing, Throw
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.lazy import lazy
from frontier_desk.tabletop.messages import Refusal, Text, render, say, squeezed
from frontier_desk.tabletop.rules.entries import Table
from frontier_desk.tabletop.rules.row_views import RowView
from frontier_desk.tabletop.rules.rulebook import Rules

BARREL_SPREAD = 4

_LOCATION = say("Hit location")
_LIMBS: dict[str, tuple[Area, ...]] = {
    "arm": ("right-arm", "left-arm"),
    "leg": ("right-leg", "left-leg"),
}


@immutable(kw_only=True)
class Location(RowView):
    """A row of the hit location table."""

    area: str
    dice: int
    """Added to the damage."""

    @lazy
    def areas(self) -> tuple[Area, ...]:
        """Its one area, or the right limb and the left."""
        if self.area in _LIMBS:
            return _LIMBS[self.area]
        if self.area == "head":
            return ("head",)
        return ("guts",)


@immutable(kw_only=True)
class CalledShot(RowView):
    """A row of the table of called shots."""

    table_id = "called-shots"

    location: str
    """The name of a row in the hit location table. Blank if no shot is called."""
    side: str


class Cover(Frozen, frozen=True):
    """What stands between a shooter and the target."""

    hides: frozenset[str] = frozenset()
    """The ids of rows in the hit location table."""
    stops: bool = False
    armor: int = 0

    def at(self, location: Location) -> "Cover":
        """Itself for a location that is behind it, and none for any other."""
        return self if location.row.id in self.hides else NO_COVER


NO_COVER = Cover()


@immutable(kw_only=True)
class _CoverRow(RowView):
    table_id = "cover"

    hides: str
    stops: bool
    armor: int


class _IsLeft(Throw[bool], frozen=True):
    """Which of two limbs is hit. Nobody is asked for so small a thing."""

    needs_dice = False

    @property
    def name(self) -> Text:
        return ""

    def roll(self, source: Source) -> Landing[bool]:
        return Landing(source.face(6) % 2 == 1)

    def chances(self) -> Mapping[bool, float]:
        return {False: 0.5, True: 0.5}


_IS_LEFT = _IsLeft()


class Impact(Frozen, frozen=True):
    """Where one hit has landed."""

    roll: int
    """The die, before it was moved."""
    total: int
    location: Location
    area: Area


class Aim(Frozen, frozen=True):
    """What bears on the location of a hit."""

    shift: int = 0
    """Raises, each of which may move it one either way."""
    bonus: int = 0
    called: CalledShot | None = None
    near: Impact | None = None
    """The first barrel's hit."""
    barrels: bool = False
    """A second barrel hits too, so the die itself matters and not only its row."""
    cover: Cover = NO_COVER

    def after(self, impact: Impact) -> "Aim":
        """For the next hit of the same attack."""
        if not self.called and not self.barrels:
            return self
        return self.but(called=None, near=impact if self.barrels else None)


class SecondBarrel(Total, frozen=True):
    """A location die, thrown again until it is close to the first barrel's."""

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
        """The dice that were too far off stay in the log, as dropped."""
        dropped: list[Die] = []
        landing = super().roll(source)
        while not self._fits(landing.reading):
            dropped += [die.but(dropped=True) for die in landing.dice]
            landing = super().roll(source)
        return Landing(landing.reading, (*dropped, *landing.dice))

    def chances(self) -> Spread | None:
        """The totals that fit share the whole chance."""
        spread = super().chances() or {}
        fitting = list(filter(self._fits, spread))
        whole = sum(spread[total] for total in fitting)
        return {total: spread[total] / whole for total in fitting} or None

    def announced(self, typed: str) -> int:
        """Refuses a total that would have been thrown again."""
        total = super().announced(typed)
        if not self._fits(total):
            raise Refusal(say("That is too far from the first barrel’s {first}.", first=self.first))
        return total


class LocationTable:
    """The hit location table, read once for all attacks and their odds."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._rolls = sorted(Total(table.dice).chances() or [1])
        self._at = cache(self._read_row)
        self._moved = cache(self._move)
        self._banded = cache(self._band)
        self._called_impact = cache(self._call)

    def _read_row(self, total: int) -> Location:
        return Location.of(self._table, self._table.at(total))

    def _deadliness(self, cover: Cover, total: int) -> tuple[bool, int, bool]:
        location = self._at(total)
        return location.row.id not in cover.hides, location.dice, location.area not in _LIMBS

    def _move(self, total: int, shift: int, near: int | None, cover: Cover) -> int:
        """The deadliest total in reach, moving as little as it takes."""
        reach = [total]
        for step in range(1, shift + 1):
            reach += [total - step, total + step]
        if near is not None:
            reach = [each for each in reach if abs(each - near) <= BARREL_SPREAD] or reach
        return max(reach, key=partial(self._deadliness, cover))

    def _band(self, bonus: int, shift: int, cover: Cover) -> Total:
        """The table's die, with a band for each run of rolls that end on the same row."""
        cuts = []
        previous = None
        for roll in self._rolls:
            row = self._at(self._moved(roll + bonus, shift, None, cover)).row
            if previous is not None and row is not previous:
                cuts.append(roll)
            previous = row
        return BandedTotal(self._table.dice, tuple(cuts))

    def _throw(self, aim: Aim) -> Total:
        if aim.near:
            return SecondBarrel(self._table.dice, aim.near.roll)
        if aim.barrels:
            return Total(self._table.dice)
        return self._banded(aim.bonus, aim.shift, aim.cover)

    def _impact(self, roll: int, aim: Aim) -> Impact:
        near = aim.near.total if aim.near else None
        total = self._moved(roll + aim.bonus, aim.shift, near, aim.cover)
        location = self._at(total)
        return Impact(roll, total, location, location.areas[0])

    def rows_named(self, name: str) -> list[Location]:
        """By id or by name, in English or in the user's language."""
        found = []
        for row in self._table.rows:
            if squeezed(name) in (squeezed(row.id), squeezed(render(row.name))):
                found.append(Location.of(self._table, row))
        return found

    def _call(self, called: CalledShot, bonus: int) -> Impact:
        """It counts as the middle of its row, for a second barrel to land near."""
        named = self.rows_named(called.location)
        location = named[0] if named else Location.of(self._table, self._table.rows[0])
        total = (location.row.low + location.row.high) // 2
        roll = min(self._rolls, key=lambda each: abs(each + bonus - total))
        return Impact(roll, total, location, location.areas[0])

    def roll(self, chance: Chance, aim: Aim, purpose: Text = _LOCATION) -> Impact:
        """Finds the location, and for a limb which one it is."""
        if aim.called:
            impact = self._called_impact(aim.called, aim.bonus)
        else:
            impact = self._impact(chance.throw(self._throw(aim), purpose), aim)
        if len(impact.location.areas) == 1:
            return impact
        if aim.called and aim.called.side:
            is_left = aim.called.side == "left"
        else:
            is_left = chance.throw(_IS_LEFT, aside=True)
        right, left = impact.location.areas
        return impact.but(area=left if is_left else right)

    def chances(self, aim: Aim) -> list[tuple[Impact, float]]:
        """Each way that a hit can land. The right limb stands for both."""
        if aim.called:
            return [(self._called_impact(aim.called, aim.bonus), 1.0)]
        rolls = chances_of(self._throw(aim)) or {}
        return [(self._impact(roll, aim), chance) for roll, chance in rolls.items()]


@lru_cache(maxsize=4)
def location_table(rules: Rules) -> LocationTable:
    """The campaign's own, which may have been edited."""
    return LocationTable(rules.tables["locations"])


@lru_cache(maxsize=32)
def cover_named(rules: Rules, id: str) -> Cover:
    """A row of the cover table. A blank is the first."""
    row = _CoverRow.find(rules, id)
    hidden: set[str] = set()
    for name in listings.items(row.hides):
        hidden.update(each.id for each in location_table(rules).rows_named(name))
    return Cover(frozenset(hidden), row.stops, row.armor)
