"""Which hands a hero can still use, and what takes them."""

from frontier_desk.games.deadlands.character import MAIMED, Area, Sheet
from frontier_desk.tabletop.character.character import Held


def _is_usable(sheet: Sheet, arm: Area) -> bool:
    return sheet.character.wounds.get(arm, 0) < MAIMED


def has_gun_hand(sheet: Sheet) -> bool:
    return _is_usable(sheet, "left-arm" if sheet.character.left_handed else "right-arm")


def has_off_hand(sheet: Sheet) -> bool:
    if any(hindrance.flag("one-armed") for hindrance in sheet.held("hindrance")):
        return False
    return _is_usable(sheet, "right-arm" if sheet.character.left_handed else "left-arm")


def usable(sheet: Sheet) -> int:
    return has_gun_hand(sheet) + has_off_hand(sheet)


def needed_for(weapon: Held) -> int:
    """A brawler without arms can still kick."""
    if weapon.flag("brawling"):
        return 0
    return 2 if weapon.flag("two-handed") else 1


def can_wield(sheet: Sheet, weapon: Held) -> bool:
    return needed_for(weapon) <= usable(sheet)
