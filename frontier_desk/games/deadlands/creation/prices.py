"""What things cost, in points at creation and in Bounty afterwards."""

from frontier_desk.games.deadlands.character import Sheet, revised
from frontier_desk.games.deadlands.core.traits import split
from frontier_desk.games.deadlands.creation import budgets
from frontier_desk.games.deadlands.creation.budgets import points_a_level, rating_price
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.rules.entries import Rating

_LAST_CHEAP_LEVEL = 5


def price(sheet: Sheet, thing: Rating | Held, before: int | None, after: int) -> int:
    if isinstance(thing, Rating):
        return rating_price(sheet, thing, after)
    new, options = before is None, sheet.options
    match thing.entry.kind:
        case "aptitude":
            further = max(0, len(split(thing.pick.detail)) - 1) * new
            return _level_price(sheet, after) + further * options.number("concentration-price")
        case "concentration":
            return options.number("concentration-price")
        case "edge":
            points = (after - (before or 0)) * points_a_level(thing)
            return points * options.number("edge-price")
        case "hex" | "ritual" if not revised(sheet):
            return _level_price(sheet, after)
        case "favor" if budgets.favors_follow_rituals(sheet):
            return 0
        case "hex" | "ritual" | "favor" | "miracle":
            return options.number(f"{thing.entry.kind}-price") * new
        case "harrowed-power":
            return _power_price(sheet, thing, new, after)
    return 0


def _level_price(sheet: Sheet, level: int) -> int:
    option = "aptitude-price" if level <= _LAST_CHEAP_LEVEL else "high-aptitude-price"
    return level * sheet.options.number(option)


def _power_price(sheet: Sheet, power: Held, new: bool, level: int) -> int:
    """A hero who comes back during Play spends the starting points first."""
    held, budget = sheet.find(power.id), budgets.powers(sheet)
    more = level - (held.level if held else 0)
    if budget.spent + more <= budget.allowed and level <= budgets.power_cap(sheet):
        return 0
    options = sheet.options
    return options.number("power-price") if new else level * options.number("power-level-price")
