"""The exact chance that some hits put a body down.

Six hits can fall in millions of ways, which are too many to replay one by one. Here they are
added up by what matters: wounds to the head, to the guts and elsewhere, and grazes.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from frontier_desk.games.deadlands.character import MAIMED
from frontier_desk.games.deadlands.rules import hit_locations as hits
from frontier_desk.games.deadlands.rules.hit_locations import Aim, Damage, Spot
from frontier_desk.games.deadlands.rules.wounds import Body
from frontier_desk.tabletop.dice.sources import Source
from frontier_desk.tabletop.dice.spread import gathered
from frontier_desk.tabletop.dice.throws import Landing, Throw
from frontier_desk.tabletop.messages import Text

Hurt = tuple[int, int, int, int]
"""Wounds to the head, to the guts and elsewhere, and hits without a wound."""
Hurts = Mapping[Hurt, float]

_UNLIKELY = 1e-9
_FINE = 10**9


@dataclass(frozen=True)
class Felled(Throw[bool]):
    """Stands in the odds for every throw that follows the roll to hit."""

    chance: float

    @property
    def name(self) -> Text:
        return f"{self.chance:.1%}"

    def roll(self, source: Source) -> Landing[bool]:
        return Landing(source.face(_FINE) <= self.chance * _FINE)

    def chances(self) -> Mapping[bool, float]:
        return gathered([(True, self.chance), (False, 1 - self.chance)])


def chance_to_fell(body: Body, damage: Damage, aim: Aim, count: int) -> float:
    locations = hits.locations(body.sheet.rules)

    def one_hit(spots: Sequence[tuple[Spot, float]]) -> Hurts:
        return gathered(
            (_hurt(body, anchor, wounds), here * deep)
            for anchor, here in spots
            for wounds, deep in hits.wound_chances(body, damage, anchor).items()
        )

    def survived(first: Sequence[tuple[Spot, float]]) -> float:
        later = one_hit(locations.chances(aim.after(first[0][0])))
        return _chance_to_stand(body, [one_hit(first), *[later] * (count - 1)])

    spots = locations.chances(aim)
    # Only a second barrel depends on where the first hit landed.
    groups = [[anchor] for anchor in spots] if aim.barrels else [spots]
    return 1 - sum(map(survived, groups))


def _hurt(body: Body, anchor: Spot, wounds: int) -> Hurt:
    if anchor.area == "head":
        return wounds, 0, 0, not wounds
    if anchor.area == "guts" and not body.undead:
        return 0, wounds, 0, not wounds
    return 0, 0, wounds, not wounds


def _chance_to_stand(body: Body, each_hit: Sequence[Hurts]) -> float:
    wounds = body.sheet.character.wounds
    head_room = MAIMED - wounds.get("head", 0)
    guts_room = MAIMED if body.undead else MAIMED - wounds.get("guts", 0)
    alive: Hurts = {(0, 0, 0, 0): 1.0}
    for hit in each_hit:
        alive = gathered(
            ((head + h, guts + g, other + o, grazes + z), so_far * chance)
            for (head, guts, other, grazes), so_far in alive.items()
            for (h, g, o, z), chance in hit.items()
            if so_far * chance > _UNLIKELY and head + h < head_room and guts + g < guts_room
        )
    return sum(chance * _chance_to_keep_wind(body, hurt) for hurt, chance in alive.items())


def _chance_to_keep_wind(body: Body, hurt: Hurt) -> float:
    wounds, grazes = sum(hurt[:3]), hurt[3]
    if body.undead or not body.real or (wounds and body.has_chips):
        return 1
    graze_die = body.sheet.options.number("graze-die")
    return _chance_under(body.wind_left, (graze_die,) * grazes + (6,) * wounds)


@lru_cache(maxsize=4096)
def _chance_under(total: int, dice: tuple[int, ...]) -> float:
    if total <= len(dice) or total > sum(dice):
        return float(total > len(dice))
    return sum(_chance_under(total - face, dice[1:]) for face in range(1, dice[0] + 1)) / dice[0]
