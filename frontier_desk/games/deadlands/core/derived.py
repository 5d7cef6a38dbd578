"""Values that follow from the Traits, wounds and belongings, each with its parts."""

from operator import attrgetter

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.dice import size_of
from frontier_desk.games.deadlands.core.picks import (
    Belonging,
    Wealth,
    by_level,
    is_harrowed,
    picks_of,
)
from frontier_desk.games.deadlands.core.tables import wound_level
from frontier_desk.games.deadlands.core.traits import trait_dice
from frontier_desk.tabletop.character.scene import remembered
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part

_FLOOR = say("Cannot go lower")


def _sides_part(sheet: Sheet, trait: str) -> Part:
    name = say("{trait} die", trait=sheet.rules.ratings[trait].name)
    return Part(name, size_of(trait_dice(sheet, trait)))


def pace(sheet: Sheet) -> Breakdown:
    """The yards walked in a round."""
    found = sheet.derive("pace", say("Pace"), _sides_part(sheet, "nimbleness"))
    return found.at_least(2, _FLOOR)


@remembered
def size(sheet: Sheet) -> Breakdown:
    """The damage that makes one wound."""
    found = sheet.derive("size", say("Size"), Part(say("Grown person"), 6))
    return found.at_least(1, _FLOOR)


@remembered
def wind(sheet: Sheet) -> Breakdown:
    """All the Wind of a rested hero."""
    vigor = _sides_part(sheet, "vigor")
    spirit = _sides_part(sheet, "spirit")
    return sheet.derive("wind", say("Wind"), vigor, spirit).at_least(4, _FLOOR)


def wind_left(sheet: Sheet) -> int:
    """It can fall below 0."""
    return wind(sheet).total - sheet.character.wind_lost


def grit(sheet: Sheet) -> Breakdown:
    """What is added to guts checks."""
    found = sheet.derive("grit", say("Grit"), Part(say("Earned"), sheet.rating("grit")))
    excess = max(0, found.total - sheet.rules.ratings["grit"].most)
    return found.plus(Part(say("Cannot go higher"), -excess)).at_least(0, _FLOOR)


def scores(sheet: Sheet) -> list[Breakdown]:
    """The four numbers at the head of a sheet."""
    return [pace(sheet), size(sheet), wind(sheet), grit(sheet)]


def worst_wound(sheet: Sheet) -> int:
    """The most wounds in any one area."""
    return max(sheet.character.wounds.values(), default=0)


@remembered
def wound_parts(sheet: Sheet) -> tuple[Part, ...]:
    """The worst area's penalty, and what lightens or deepens it."""
    level = wound_level(sheet, worst_wound(sheet))
    penalty = level.penalty
    if not penalty:
        return ()
    parts = [Part(say("{level} wound", level=level.name), penalty)]
    for relief in sorted(sheet.bonuses("wound-relief"), key=attrgetter("amount")):
        amount = min(relief.amount, -penalty)
        parts.append(Part(relief.name, amount, relief.origin))
        penalty += amount
    return tuple(parts)


def wound_penalty(sheet: Sheet) -> int:
    """What wounds do to every roll."""
    return sum(part.amount for part in wound_parts(sheet))


def bleeding(sheet: Sheet) -> int:
    """Wind lost each round."""
    if is_harrowed(sheet):
        return 0
    return sum(wound_level(sheet, count).bleeding for count in sheet.character.wounds.values())


def _starting_cash(sheet: Sheet) -> Part:
    start = sheet.option_part("starting-cash")
    for wealth in picks_of(sheet, Wealth):
        dollars = by_level(wealth.cash, wealth.level)
        if dollars is not None:
            start = Part(wealth.title, dollars, wealth.entry.origin)
    return start


def purse(sheet: Sheet) -> Breakdown:
    """The starting cash, less the price of what the hero owns."""
    found = Breakdown(say("Cash"), (_starting_cash(sheet),))
    for item in picks_of(sheet, Belonging):
        price = Part(item.title, -item.price * item.count, item.entry.origin_of("price"))
        found = found.plus(price)
    return found


def cash(sheet: Sheet) -> int:
    """The figure that was typed, or else what is left in the purse."""
    if sheet.character.cash is not None:
        return sheet.character.cash
    return max(0, purse(sheet).total)
