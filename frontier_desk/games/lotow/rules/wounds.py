"""The roll to wound, for shots and blows alike."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.tables import WoundChart
from frontier_desk.games.lotow.rules.throws import SIX, Passed, Pool, Shortfalls
from frontier_desk.tabletop.character.memory import remembered
from frontier_desk.tabletop.dice.chance import Chance, thrown_by
from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, say, say_count
from frontier_desk.tabletop.rules.rulebook import Rules

EVEN_CHANCE = 4
"""The worst that Blown Away and Sidewinder can need."""


@immutable
class Target:
    """A figure, a gun or a vehicle, as far as a blow is concerned."""

    name: Text
    grit: int = 3
    wounds: int = 1
    """How many more put it down."""
    dodges: bool = False
    hull: str = ""
    """For a vehicle, its row of the penetration table."""
    id: str = ""
    """A figure's id, or the key of a gun or a vehicle."""
    is_gun: bool = False

    @classmethod
    def of(cls, figure: Sheet) -> "Target":
        """A figure as it stands now."""
        return _as_target(figure)


@remembered
def _as_target(figure: Sheet) -> Target:
    return Target(
        name=figure.character.title,
        grit=profile.stat(figure, "grit"),
        wounds=max(1, profile.wounds_left(figure)),
        dodges=profile.knows(figure, "dodge"),
        id=figure.character.id,
    )


class Blow(Frozen, frozen=True):
    """What a hit or a strike brings to the roll to wound."""

    strength: int
    modifier: int = 0
    never_worse_than_even: bool = False
    second_try: bool = False
    """A failed roll is thrown again, as for both barrels."""
    critical: int = 0
    """Extra wounds for a 6 and then another 6."""
    dirty: bool = False
    """A 6 earns another strike."""


class Needed(NamedTuple):
    """The roll to wound, and the second one that a very tough target takes."""

    first: int
    then: int = 0

    @property
    def caption(self) -> Text:
        if max(self) > SIX:
            return say("cannot wound")
        if self.then:
            return say("{first}+ then {then}+", first=self.first, then=self.then)
        return f"{self.first}+"


@lru_cache(maxsize=512)
def needed_to_wound(rules: Rules, blow: Blow, grit: int) -> Needed:
    """From the wound chart. A modifier helps both rolls, but a 1 always fails."""
    row = WoundChart.at(rules, grit - blow.strength)
    needed = Needed(row.needed)
    if row.needed <= SIX:
        second = max(2, row.then - blow.modifier) if row.then else 0
        needed = Needed(max(2, row.needed - blow.modifier), second)
    if blow.never_worse_than_even and (needed.then or needed.first > EVEN_CHANCE):
        return Needed(EVEN_CHANCE)
    return needed


class Wounding(Frozen, frozen=True):
    """How a roll to wound came out."""

    wounds: int = 0
    shortfalls: Shortfalls = ()


def _nearest(first: Shortfalls, second: Shortfalls) -> Shortfalls:
    if not (first and second):
        return first or second
    return tuple(sorted(set(map(min, product(first, second)))))


def roll_to_wound(rules: Rules, blow: Blow, target: Target, hits: int, chance: Chance) -> Wounding:
    """One die for each hit, with any second tries, criticals and dirty blows."""
    needed = needed_to_wound(rules, blow, target.grit)
    if hits <= 0 or max(needed) > SIX:
        return Wounding()
    watching = bool(blow.critical or blow.dirty) and not needed.then
    purpose = say("To wound {name}", name=target.name) if target.id else say("To wound")
    passed = chance.throw(Pool(hits, needed.first, watching), purpose)
    if needed.then and not passed.dice:
        passed = Passed(0)
    elif needed.then:
        passed = chance.throw(Pool(passed.dice, needed.then), say("Second roll to wound"))
    wounds = passed.dice
    if passed.sixes and blow.critical:
        wounds += blow.critical * chance.throw(Pool(passed.sixes, SIX), say("Critical hit")).dice
    more = (hits - passed.dice) * blow.second_try + passed.sixes * blow.dirty
    again = Wounding()
    if more:
        plain_blow = blow.but(second_try=False, dirty=False)
        again = roll_to_wound(rules, plain_blow, target, more, chance)
    standing = () if blow.second_try else passed.shortfalls
    return Wounding(wounds + again.wounds, _nearest(standing, again.shortfalls))


def undodged(target: Target, wounds: int, chance: Chance) -> int:
    """The wounds of a shot that Dodge does not cancel."""
    if not (wounds and target.dodges):
        return wounds
    if target.id:
        thrown_by(chance, target.id)
    purpose = say_count("To dodge {count} wound", "To dodge {count} wounds", wounds)
    return wounds - chance.throw(Pool(wounds, SIX), purpose).dice


def wound_word(target: Target, wounds: int) -> str:
    """The outcome of a shot that hit."""
    if wounds >= target.wounds:
        return "down"
    return "wounded" if wounds else "unharmed"


def wound_headline(target: Target, wounds: int) -> Text:
    """What so many wounds do to the target, in words."""
    if wounds >= target.wounds and target.is_gun:
        return say("Knocked out")
    if wounds >= target.wounds:
        return say("{name} is down", name=target.name)
    if not wounds:
        return say("{name} is hit but unhurt", name=target.name)
    return say_count(
        "{name} takes {count} wound", "{name} takes {count} wounds", wounds, name=target.name
    )
