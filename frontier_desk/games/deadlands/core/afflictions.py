"""Fears, madnesses and other ills that stay on the sheet, and what ends them."""

from frontier_desk.games.deadlands.character import Sheet, without
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.fields import Value


def afflict(sheet: Sheet, name: str, detail: str = "", **fields: Value) -> Sheet:
    """An affliction that has no detail to tell it apart is not taken twice."""
    entry = sheet.rules.named("affliction", name)
    if entry is None or (not entry.prompt and sheet.taken(entry.id)):
        return sheet
    return sheet.with_pick(Pick(entry, min(entry.levels), detail, fields=fields))


def recover(sheet: Sheet, *endings: str) -> Sheet:
    over = {held.id for held in sheet.held("affliction") if held.text("ends") in endings}
    return without(sheet, over)


def suffers_until(sheet: Sheet, ending: str) -> bool:
    return any(held.text("ends") == ending for held in sheet.held("affliction"))


def lose_level(sheet: Sheet, pick_id: str) -> Sheet:
    """No Bounty comes back. The last level takes the pick with it."""
    held = sheet.get(pick_id)
    if held.level > 1:
        return sheet.with_pick(held.pick.but(level=held.level - 1))
    return sheet.with_character(sheet.character.without_pick(pick_id))
