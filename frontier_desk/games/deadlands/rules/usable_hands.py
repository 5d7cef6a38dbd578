"""Which hands a hero can still use."""

from frontier_desk.games.deadlands.character import MAIMED, Area, Sheet
from frontier_desk.games.deadlands.core.picks import Hindrance, picks_of
from frontier_desk.tabletop.character.memory import lasting


def _is_usable(sheet: Sheet, arm: Area) -> bool:
    return sheet.character.wounds.get(arm, 0) < MAIMED


def has_gun_hand(sheet: Sheet) -> bool:
    """Whether the better hand is unmaimed."""
    return _is_usable(sheet, "left-arm" if sheet.character.left_handed else "right-arm")


@lasting
def _is_one_armed(sheet: Sheet) -> bool:
    return any(hindrance.one_armed for hindrance in picks_of(sheet, Hindrance))


def _has_off_hand(sheet: Sheet) -> bool:
    if _is_one_armed(sheet):
        return False
    return _is_usable(sheet, "right-arm" if sheet.character.left_handed else "left-arm")


def usable_hands(sheet: Sheet) -> int:
    """0, 1 or 2."""
    if MAIMED not in sheet.character.wounds.values():
        return 2 - _is_one_armed(sheet)
    return has_gun_hand(sheet) + _has_off_hand(sheet)
