"""What things cost in Bounty."""

from frontier_desk.games.deadlands.character import Sheet, is_revised
from frontier_desk.games.deadlands.core.traits import split_at_commas
from frontier_desk.games.deadlands.creation import budgets
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.rules.entries import Rating

_LAST_CHEAP_LEVEL = 5


def step_price(sheet: Sheet, thing: Rating | Held, before: int | None, after: int) -> int:
    """One step of a rating or a pick. `before` is None for a pick that is new."""
    if isinstance(thing, Rating):
        return budgets.rating_price(sheet, thing, after)
    options = sheet.options
    match thing.entry.kind:
        case "aptitude" if before is None:
            further = max(0, len(split_at_commas(thing.pick.detail)) - 1)
            return _level_price(sheet, after) + further * options.number("concentration-price")
        case "aptitude":
            return _level_price(sheet, after)
        case "concentration":
            return options.number("concentration-price")
        case "edge":
            points = (after - (before or 0)) * budgets.points_a_level(thing)
            return points * options.number("edge-price")
        case "hex" | "ritual" if not is_revised(sheet):
            return _level_price(sheet, after)
        case "favor" if budgets.favors_follow_rituals(sheet):
            return 0
        case "hex" | "ritual" | "favor" | "miracle" if before is None:
            return options.number(f"{thing.entry.kind}-price")
        case "harrowed-power":
            return _power_price(sheet, thing, before, after)
    return 0


def _level_price(sheet: Sheet, level: int) -> int:
    option = "aptitude-price" if level <= _LAST_CHEAP_LEVEL else "high-aptitude-price"
    return level * sheet.options.number(option)


def _power_price(sheet: Sheet, power: Held, before: int | None, after: int) -> int:
    """A hero who comes back during Play spends the starting points first."""
    budget = budgets.harrowed_powers(sheet)
    spent = budget.spent + after
    if held := sheet.find(power.id):
        spent -= held.level
    if spent <= budget.allowed and after <= budgets.power_cap(sheet):
        return 0
    if before is None:
        return sheet.options.number("power-price")
    return after * sheet.options.number("power-level-price")
