"""The roll to wound, for shots and blows alike."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.throws import SIX, Passed, Pool, Shortfalls
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.messages import Text, say, say_count
from frontier_desk.tabletop.rules.rulebook import Rules

EVEN_CHANCE = 4
"""The worst that Blown Away and Sidewinder can need."""


@dataclass(frozen=True)
class Target:
    name: Text
    grit: int = 3
    wounds: int = 1
    """How many more put it down."""
    dodges: bool = False
    hull: str = ""
    """For a vehicle, its row of the penetration table."""
    id: str = ""
    """For a figure."""
    is_gun: bool = False

    @classmethod
    def of(cls, figure: Sheet) -> "Target":
        grit, left = profile.stat(figure, "grit"), profile.wounds_left(figure)
        dodges = profile.knows(figure, "dodge")
        return cls(figure.character.title, grit, max(1, left), dodges, id=figure.character.id)


@dataclass(frozen=True)
class Blow:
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
    first: int
    then: int = 0

    @property
    def caption(self) -> Text:
        if max(self) > SIX:
            return say("cannot wound")
        if self.then:
            return say("{first}+ then {then}+", first=self.first, then=self.then)
        return f"{self.first}+"


def needed_to_wound(rules: Rules, blow: Blow, grit: int) -> Needed:
    row = rules.tables["wound-chart"].at(grit - blow.strength).values
    first, then = row.number("needed"), row.number("then")
    needed = Needed(first)
    if first <= SIX:
        needed = Needed(max(2, first - blow.modifier), then and max(2, then - blow.modifier))
    if blow.never_worse_than_even and (needed.then or needed.first > EVEN_CHANCE):
        return Needed(EVEN_CHANCE)
    return needed


class Wounding(NamedTuple):
    wounds: int = 0
    shortfalls: Shortfalls = ()


def _nearest(first: Shortfalls, second: Shortfalls) -> Shortfalls:
    if not (first and second):
        return first or second
    return tuple(sorted({min(one, other) for one in first for other in second}))


def roll_to_wound(rules: Rules, blow: Blow, grit: int, hits: int, chance: Chance) -> Wounding:
    needed = needed_to_wound(rules, blow, grit)
    if hits <= 0 or max(needed) > SIX:
        return Wounding()
    watching = bool(blow.critical or blow.dirty) and not needed.then
    passed = chance.throw(Pool(hits, needed.first, watching), say("To wound"))
    if needed.then and not passed.dice:
        passed = Passed(0)
    elif needed.then:
        passed = chance.throw(Pool(passed.dice, needed.then), say("Second roll to wound"))
    wounds = passed.dice
    if passed.sixes and blow.critical:
        wounds += blow.critical * chance.throw(Pool(passed.sixes, SIX), say("Critical hit")).dice
    more = (hits - passed.dice) * blow.second_try + passed.sixes * blow.dirty
    again = roll_to_wound(rules, replace(blow, second_try=False, dirty=False), grit, more, chance)
    standing = () if blow.second_try else passed.shortfalls
    return Wounding(wounds + again.wounds, _nearest(standing, again.shortfalls))


def undodged(target: Target, wounds: int, chance: Chance) -> int:
    if not (wounds and target.dodges):
        return wounds
    return wounds - chance.throw(Pool(wounds, SIX), say("Dodge")).dice


def wound_word(target: Target, wounds: int) -> str:
    if wounds >= target.wounds:
        return "down"
    return "wounded" if wounds else "unharmed"


def wound_headline(target: Target, wounds: int) -> Text:
    if wounds >= target.wounds and target.is_gun:
        return say("Knocked out")
    if wounds >= target.wounds:
        return say("{name} is down", name=target.name)
    if not wounds:
        return say("{name} is hit but unhurt", name=target.name)
    return say_count(
        "{name} takes {count} wound", "{name} takes {count} wounds", wounds, name=target.name
    )
