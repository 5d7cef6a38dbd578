"""The exact chance that some hits put a victim down.

Six hits can fall in millions of ways, which are too many to replay one by one. Here they are
added up by what matters: wounds to the head, to the guts and elsewhere, and grazes.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial

from frontier_desk.games.deadlands.character import AREAS, MAIMED, Area
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.creatures import has_one_track, is_undead
from frontier_desk.games.deadlands.rules.damage import Damage, wound_chances
from frontier_desk.games.deadlands.rules.hit_locations import (
    Aim,
    Cover,
    Impact,
    LocationTable,
    location_table,
)
from frontier_desk.games.deadlands.rules.wounds import Protection, Victim
from frontier_desk.tabletop.dice.sources import Source
from frontier_desk.tabletop.dice.spread import gathered
from frontier_desk.tabletop.dice.throws import Landing, Throw
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text

_UNLIKELY = 1e-9
_FINE_DIE = 10**9

_Tally = tuple[int, int, int, int]
"""Wounds to the head, to the guts and elsewhere, and hits without a wound."""
_Tallies = Mapping[_Tally, float]


class Knockdown(Throw[bool], frozen=True):
    """Stands in the odds for every throw that follows the roll to hit."""

    chance: float

    @property
    def name(self) -> Text:
        return f"{self.chance:.1%}"

    def roll(self, source: Source) -> Landing[bool]:
        """True with the given chance."""
        return Landing(source.face(_FINE_DIE) <= self.chance * _FINE_DIE)

    def chances(self) -> Mapping[bool, float]:
        """True is a victim who goes down."""
        return gathered([(True, self.chance), (False, 1 - self.chance)])


@immutable
class _Toughness:
    """All that decides whether a victim goes down, as a value under which odds can be kept."""

    size: int
    armor: tuple[tuple[Area, Protection], ...]
    head_wounds: int
    guts_wounds: int | None
    """None if wounds there cannot kill."""
    has_one_track: bool
    """Then every wound counts as one to the guts."""
    wind_left: int | None
    """None if no Wind is lost."""
    has_chips: bool
    graze_die: int


def _toughness(victim: Victim) -> _Toughness:
    sheet = victim.sheet
    guts_wounds = None
    wind_left = None
    if has_one_track(sheet):
        guts_wounds = derived.worst_wound(sheet)
    elif not is_undead(sheet):
        guts_wounds = sheet.character.wounds.get("guts", 0)
    if victim.is_real and victim.feels_wounds:
        wind_left = derived.wind_left(sheet)
    return _Toughness(
        size=victim.size,
        armor=tuple((area, victim.protection(area)) for area in AREAS),
        head_wounds=sheet.character.wounds.get("head", 0),
        guts_wounds=guts_wounds,
        has_one_track=has_one_track(sheet),
        wind_left=wind_left,
        has_chips=victim.has_chips,
        graze_die=sheet.options.number("graze-die"),
    )


def knockdown(victim: Victim, damage: Damage, aim: Aim, hits: int) -> Knockdown:
    """The one throw that says whether so many hits put the victim down."""
    table = location_table(victim.sheet.rules)
    chance = _chance_to_stand(table, _toughness(victim), damage, aim=aim, hits=hits)
    return Knockdown(1 - chance)


@lru_cache(maxsize=256)
def _chance_to_stand(
    table: LocationTable, victim: _Toughness, damage: Damage, *, aim: Aim, hits: int
) -> float:
    impacts = table.chances(aim)
    groups = [impacts]
    # Only a second barrel depends on where the first hit landed.
    if aim.barrels:
        groups = [[impact] for impact in impacts]
    total = 0.0
    one_hit = partial(_one_hit, victim, damage, aim.cover)
    for group in groups:
        first_impact, _ = group[0]
        later = one_hit(table.chances(aim.after(first_impact)))
        alive = _survivors(victim, {(0, 0, 0, 0): 1.0}, one_hit(group))
        for _ in range(hits - 1):
            alive = _survivors(victim, alive, later)
        for tally, chance in alive.items():
            total += chance * _chance_to_keep_wind(victim, tally)
    return total


def _one_hit(
    victim: _Toughness, damage: Damage, cover: Cover, impacts: Sequence[tuple[Impact, float]]
) -> _Tallies:
    armor = dict(victim.armor)
    tallies: list[tuple[_Tally, float]] = []
    for impact, chance_of_impact in impacts:
        in_the_way = cover.at(impact.location)
        if in_the_way.stops:
            tallies.append(((0, 0, 0, 0), chance_of_impact))
            continue
        protection = armor[impact.area].behind(in_the_way.armor)
        spread = wound_chances(damage, impact.location.dice, protection, victim.size)
        for wounds, chance in spread.items():
            tallies.append((_tally(victim, impact.area, wounds), chance_of_impact * chance))
    return gathered(tallies)


def _tally(victim: _Toughness, area: Area, wounds: int) -> _Tally:
    if not wounds:
        return 0, 0, 0, 1
    if victim.has_one_track:
        return 0, wounds, 0, 0
    if area == "head":
        return wounds, 0, 0, 0
    if area == "guts" and victim.guts_wounds is not None:
        return 0, wounds, 0, 0
    return 0, 0, wounds, 0


def _survivors(victim: _Toughness, alive: _Tallies, hit: _Tallies) -> _Tallies:
    """The tallies after one more hit, without those that kill."""
    head_room = MAIMED - victim.head_wounds
    guts_room = MAIMED - (victim.guts_wounds or 0)
    after: dict[_Tally, float] = defaultdict(float)
    for (head, guts, other, grazes), so_far in alive.items():
        for (to_head, to_guts, to_other, graze), chance in hit.items():
            if head + to_head >= head_room or guts + to_guts >= guts_room:
                continue
            if so_far * chance > _UNLIKELY:
                tally = head + to_head, guts + to_guts, other + to_other, grazes + graze
                after[tally] += so_far * chance
    return after


def _chance_to_keep_wind(victim: _Toughness, tally: _Tally) -> float:
    head, guts, other, grazes = tally
    wounds = head + guts + other
    if victim.wind_left is None or (wounds and victim.has_chips):
        return 1
    return _chance_under(victim.wind_left, (victim.graze_die,) * grazes + (6,) * wounds)


@lru_cache(maxsize=4096)
def _chance_under(total: int, dice: tuple[int, ...]) -> float:
    """The chance that dice with these numbers of sides add up to less than `total`."""
    if total <= len(dice):
        return 0
    if total > sum(dice):
        return 1
    sides = dice[0]
    return sum(_chance_under(total - face, dice[1:]) for face in range(1, sides + 1)) / sides
