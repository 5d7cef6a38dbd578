"""Paying dollars for weapons, gear and mounts. Free edit charges nothing."""

from frontier_desk.games.boot_hill.character import MOST_DOLLARS, Sheet
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.fields import Values


def price(sheet: Sheet, thing: Values) -> int:
    """What the gunfighter would pay for an entry or a pick with these fields."""
    if sheet.character.mode == "free" or sheet.character.creature:
        return 0
    return max(0, thing.number("price"))


def pay(sheet: Sheet, dollars: int) -> Sheet:
    """It may leave a debt, which the to-do list then shows."""
    left = sheet.character.dollars - dollars
    return sheet.changed(dollars=max(-MOST_DOLLARS, min(MOST_DOLLARS, left)))


def buy(sheet: Sheet, held: Held) -> Sheet:
    """Pays for a new pick, which remembers what it cost."""
    dollars = price(sheet, held.values)
    if not dollars:
        return sheet
    return pay(sheet, dollars).with_fields(held.id, {"paid": dollars})


def give_back(sheet: Sheet, held: Held) -> Sheet:
    """Create refunds what was paid. In Play, a thing that is gone brings nothing."""
    if not sheet.creating:
        return sheet
    return pay(sheet, -held.values.number("paid"))
