"""Values that follow from the Traits, each with its parts."""

from functools import lru_cache

from frontier_desk.games.deadlands.character import MAIMED, Sheet, is_harrowed
from frontier_desk.games.deadlands.core.dice import size_of
from frontier_desk.games.deadlands.core.traits import by_level, trait_dice
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.rules.entries import Row

_FLOOR = say("Cannot go lower")


def sides_part(sheet: Sheet, trait: str) -> Part:
    name = say("{trait} die", trait=sheet.rules.ratings[trait].name)
    return Part(name, size_of(trait_dice(sheet, trait)))


def pace(sheet: Sheet) -> Breakdown:
    return sheet.derive("pace", say("Pace"), sides_part(sheet, "nimbleness")).at_least(2, _FLOOR)


def size(sheet: Sheet) -> Breakdown:
    return sheet.derive("size", say("Size"), Part(say("Grown person"), 6)).at_least(1, _FLOOR)


@lru_cache(maxsize=64)
def wind(sheet: Sheet) -> Breakdown:
    """A board asks this of every fighter, many times a step."""
    parts = sides_part(sheet, "vigor"), sides_part(sheet, "spirit")
    return sheet.derive("wind", say("Wind"), *parts).at_least(4, _FLOOR)


def wind_left(sheet: Sheet) -> int:
    return wind(sheet).total - sheet.character.wind_lost


def grit(sheet: Sheet) -> Breakdown:
    found = sheet.derive("grit", say("Grit"), Part(say("Earned"), sheet.rating("grit")))
    excess = max(0, found.total - sheet.rules.ratings["grit"].most)
    return found.plus(Part(say("Cannot go higher"), -excess)).at_least(0, _FLOOR)


def everything(sheet: Sheet) -> list[Breakdown]:
    return [pace(sheet), size(sheet), wind(sheet), grit(sheet)]


def wound_level(sheet: Sheet, wounds: int) -> Row:
    return sheet.rules.tables["wounds"].rows[min(wounds, MAIMED)]


def worst_wound(sheet: Sheet) -> int:
    return max(sheet.character.wounds.values(), default=0)


def wound_parts(sheet: Sheet) -> list[Part]:
    """The worst area's penalty, and what lightens or deepens it."""
    level = wound_level(sheet, worst_wound(sheet))
    left = level.values.number("penalty")
    if not left:
        return []
    parts = [Part(say("{level} wound", level=level.name), left)]
    for relief in sorted(sheet.bonuses("wound-relief"), key=lambda part: part.amount):
        parts.append(Part(relief.name, min(relief.amount, -left), relief.origin))
        left += parts[-1].amount
    return parts


def wound_penalty(sheet: Sheet) -> int:
    return sum(part.amount for part in wound_parts(sheet))


def bleeding(sheet: Sheet) -> int:
    """Wind lost each round."""
    if is_harrowed(sheet):
        return 0
    levels = (wound_level(sheet, wounds) for wounds in sheet.character.wounds.values())
    return sum(level.values.number("bleeding") for level in levels)


def purse(sheet: Sheet) -> Breakdown:
    """The starting cash, less the price of what the hero owns."""
    start = sheet.option_part("starting-cash")
    for held in sheet.held("edge", "hindrance"):
        if (dollars := by_level(held.text("cash"), held.level)) is not None:
            start = Part(held.title, dollars, held.entry.origin)
    prices = (
        Part(held.title, -held.number("price") * how_many(held), held.entry.origin_of("price"))
        for held in sheet.held("weapon", "armor", "gear")
    )
    return Breakdown(say("Cash"), (start,)).plus(*prices)


def how_many(item: Values) -> int:
    count = item.maybe("count")
    return 1 if count is None else count


def cash(sheet: Sheet) -> int:
    typed = sheet.character.cash
    return max(0, purse(sheet).total) if typed is None else typed
