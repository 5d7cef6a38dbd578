"""The exact odds of all the shots of a turn.

Six shots can fall in too many ways to replay one by one. Here they are added up by what
matters: how bad the wounds are, and which guns jam.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from frontier_desk.games.boot_hill.character import Severity, Wound
from frontier_desk.games.boot_hill.rules.bullets import (
    Attack,
    Bullet,
    Impact,
    SeverityRoll,
    fire,
    spread_dice,
    spread_wounds,
)
from frontier_desk.tabletop.dice.chance import Chance, Rolling, only_odds_wanted
from frontier_desk.tabletop.dice.exact_odds import TooLarge
from frontier_desk.tabletop.dice.sources import Source
from frontier_desk.tabletop.dice.spread import Spread
from frontier_desk.tabletop.dice.throws import Landing, Throw
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.messages import Text

_UNLIKELY = 1e-12


def volley(attack: Attack, chance: Chance) -> Sequence[Bullet]:
    """Real dice fall one by one. The odds take the whole turn as one throw."""
    if only_odds_wanted(chance):
        return chance.throw(_Volley(attack))
    return fire(attack, chance)


class _Volley(Throw[tuple[Bullet, ...]], frozen=True):
    attack: Attack

    @property
    def name(self) -> Text:
        return self.attack.dice.name

    def roll(self, source: Source) -> Landing[tuple[Bullet, ...]]:
        return Landing(tuple(fire(self.attack, Rolling(source))))

    def chances(self) -> Mapping[tuple[Bullet, ...], float] | None:
        try:
            tolls = _all_shots(self.attack)
        except TooLarge:
            return None
        return {toll.as_bullets(): chance for toll, chance in tolls.items()}


class _Toll(NamedTuple):
    """What some shots come to."""

    wounds: tuple[Severity, ...] = ()
    jammed: frozenset[str] = frozenset()

    def plus(self, other: "_Toll") -> "_Toll":
        """Beside a mortal wound, the others no longer matter."""
        wounds = tuple(sorted(self.wounds + other.wounds))
        if "mortal" in wounds:
            wounds = ("mortal",)
        return _Toll(wounds, self.jammed | other.jammed)

    def as_bullets(self) -> tuple[Bullet, ...]:
        """Bullets that would come to the same."""
        bullets = [Bullet("", 0, "hit", tuple(map(Wound, self.wounds)))]
        for gun in sorted(self.jammed):
            bullets.append(Bullet(gun, 20, "jam"))
        return tuple(bullets)


_Tolls = Mapping[_Toll, float]
"""The chance of each toll."""
_NOTHING: _Tolls = {_Toll(): 1.0}


def _all_shots(attack: Attack) -> _Tolls:
    tolls = _NOTHING
    for place, gun in enumerate(attack.guns):
        one_shot = _one_shot(attack, place)
        cases = []
        for toll, chance in tolls.items():
            shot = _NOTHING if gun in toll.jammed else one_shot
            cases.append((_both({toll: 1.0}, shot), chance))
        tolls = _either(cases)
    return tolls


def _one_shot(attack: Attack, place: int) -> _Tolls:
    rolled = _rolled_wound(attack)
    counts = _wound_counts(attack)
    rolled_hit = _hit(rolled, rolled, counts)
    cases = []
    for face, chance in _totals(attack.dice).items():
        match attack.verdict(face, place):
            case "jam":
                tolls: _Tolls = {_Toll(jammed=frozenset([attack.guns[place]])): 1.0}
            case "hit" if attack.reads_the_d20:
                tolls = _hit(_wound_from(attack.impact(face)), rolled, counts)
            case "hit" | "lucky":
                tolls = rolled_hit
            case _:
                tolls = _NOTHING
        cases.append((tolls, chance))
    return _either(cases)


def _hit(first: _Tolls, later: _Tolls, counts: Spread) -> _Tolls:
    """One hit, from its first wound, each later one, and how many there are."""
    by_count = [_NOTHING, first]
    while len(by_count) <= max(counts):
        by_count.append(_both(by_count[-1], later))
    return _either((by_count[count], chance) for count, chance in counts.items())


def _wound_counts(attack: Attack) -> Spread:
    if attack.spread is None:
        return {1: 1.0}
    counts: dict[int, float] = defaultdict(float)
    for total, chance in _totals(spread_dice(attack.spread)).items():
        counts[spread_wounds(attack.spread, attack.band, total)] += chance
    return counts


def _rolled_wound(attack: Attack) -> _Tolls:
    impacts: dict[Impact, float] = defaultdict(float)
    for total, chance in _totals(attack.wound_dice).items():
        unnamed = attack.impact(total)._replace(note="", place="")
        impacts[unnamed] += chance
    return _either((_wound_from(impact), chance) for impact, chance in impacts.items())


def _wound_from(impact: Impact) -> _Tolls:
    if impact.is_covered:
        return _NOTHING
    if not isinstance(impact.severity, SeverityRoll):
        return {_Toll((impact.severity,)): 1.0}
    tolls: dict[_Toll, float] = defaultdict(float)
    for d100 in range(1, 101):
        tolls[_Toll((impact.severity.severity(d100),))] += 1 / 100
    return tolls


def _totals(dice: Total) -> Spread:
    totals = dice.chances()
    if totals is None:
        raise TooLarge
    return totals


def _either(cases: Iterable[tuple[_Tolls, float]]) -> _Tolls:
    """One of the cases happens, each with its own chance."""
    mixed: dict[_Toll, float] = defaultdict(float)
    for tolls, weight in cases:
        for toll, chance in tolls.items():
            if chance * weight > _UNLIKELY:
                mixed[toll] += chance * weight
    return mixed


def _both(first: _Tolls, second: _Tolls) -> _Tolls:
    """The two happen independently."""
    added: dict[_Toll, float] = defaultdict(float)
    for first_toll, first_chance in first.items():
        for second_toll, second_chance in second.items():
            added[first_toll.plus(second_toll)] += first_chance * second_chance
    return added
