"""All the shots of a turn at once, with exact odds.

Six shots can fall in too many ways to replay one by one. Here they are added up by what
matters: how bad the wounds are, and which guns jam.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from frontier_desk.games.boot_hill.character import Severity, Wound, as_severity
from frontier_desk.games.boot_hill.rules.bullets import Attack, Bullet, Split, fire
from frontier_desk.tabletop.dice.chance import Chance, Rolling, only_odds_wanted
from frontier_desk.tabletop.dice.exact_odds import TooLarge
from frontier_desk.tabletop.dice.sources import Source
from frontier_desk.tabletop.dice.spread import Spread, gathered
from frontier_desk.tabletop.dice.throws import Landing, Throw
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.messages import Text

_UNLIKELY = 1e-12


class _Toll(NamedTuple):
    wounds: tuple[Severity, ...] = ()
    jammed: frozenset[str] = frozenset()

    def plus(self, other: "_Toll") -> "_Toll":
        wounds = tuple(sorted(self.wounds + other.wounds))
        return _Toll(("mortal",) if "mortal" in wounds else wounds, self.jammed | other.jammed)

    def as_bullets(self) -> tuple[Bullet, ...]:
        """Bullets that would come to the same."""
        hit = Bullet("", 0, "hit", tuple(Wound(severity) for severity in self.wounds))
        return (hit, *(Bullet(gun, 20, "jam") for gun in sorted(self.jammed)))


_Tolls = Mapping[_Toll, float]
_NOTHING: _Tolls = {_Toll(): 1.0}


def _totals(dice: str) -> Spread:
    if (totals := Total(dice).chances()) is None:
        raise TooLarge
    return totals


def _either(cases: Iterable[tuple[_Tolls, float]]) -> _Tolls:
    return gathered(
        (toll, chance * weight)
        for tolls, weight in cases
        for toll, chance in tolls.items()
        if chance * weight > _UNLIKELY
    )


def _both(first: _Tolls, second: _Tolls) -> _Tolls:
    return gathered((a.plus(b), p * q) for a, p in first.items() for b, q in second.items())


def _wound_at(attack: Attack, total: int) -> _Tolls:
    cell = attack.cell(total)
    if cell.covered:
        return _NOTHING
    if isinstance(cell.severity, Split):
        severities = map(cell.severity, range(1, 101))
        return gathered((_Toll((as_severity(each),)), 1 / 100) for each in severities)
    return {_Toll((as_severity(cell.severity),)): 1.0}


def _rolled_wound(attack: Attack) -> _Tolls:
    totals = _totals(attack.wound_dice).items()
    return _either((_wound_at(attack, total), chance) for total, chance in totals)


def _pellet_counts(attack: Attack) -> Spread:
    if attack.spread is None:
        return {1: 1.0}
    totals = _totals(attack.spread.dice or "d10").items()
    return gathered((attack.pellets(total), chance) for total, chance in totals)


def _hit(first: _Tolls, later: _Tolls, counts: Spread) -> _Tolls:
    by_count = [_NOTHING, first]
    while len(by_count) <= max(counts):
        by_count.append(_both(by_count[-1], later))
    return _either((by_count[count], chance) for count, chance in counts.items())


def _faces(attack: Attack, gun: str) -> Iterator[_Tolls]:
    rolled, counts = _rolled_wound(attack), _pellet_counts(attack)
    for face in range(1, 21):
        match attack.verdict(face):
            case "jam":
                yield {_Toll(jammed=frozenset([gun])): 1.0}
            case "hit" if attack.reads_the_d20:
                yield _hit(_wound_at(attack, face), rolled, counts)
            case "hit" | "lucky":
                yield _hit(rolled, rolled, counts)
            case _:
                yield _NOTHING


def _tolls(attack: Attack) -> _Tolls:
    shots = {
        gun: _either((face, 1 / 20) for face in _faces(attack, gun)) for gun in set(attack.guns)
    }
    tolls = _NOTHING
    for gun in attack.guns:
        tolls = _either(
            (_both({toll: 1.0}, _NOTHING if gun in toll.jammed else shots[gun]), chance)
            for toll, chance in tolls.items()
        )
    return tolls


@dataclass(frozen=True)
class _Volley(Throw[tuple[Bullet, ...]]):
    attack: Attack

    @property
    def name(self) -> Text:
        return f"{len(self.attack.guns)}d20"

    def roll(self, source: Source) -> Landing[tuple[Bullet, ...]]:
        return Landing(tuple(fire(self.attack, Rolling(source))))

    def chances(self) -> Mapping[tuple[Bullet, ...], float] | None:
        try:
            return {toll.as_bullets(): chance for toll, chance in _tolls(self.attack).items()}
        except TooLarge:
            return None


def volley(attack: Attack, chance: Chance) -> Sequence[Bullet]:
    """Real dice fall one by one. The odds take the whole turn as one throw."""
    if only_odds_wanted(chance):
        return chance.throw(_Volley(attack))
    return fire(attack, chance)
