"""Fears, madnesses and other ills that stay on the sheet, and what ends them."""

from typing import Literal

from frontier_desk.games.deadlands.character import Sheet, without_picks
from frontier_desk.games.deadlands.core.picks import Affliction, picks_of
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.character.memory import lasting

Ending = Literal["round", "guts", "encounter", "hours", "days"]


def afflict(sheet: Sheet, name: str, detail: str = "", hours: int = 0) -> Sheet:
    """An affliction that has no detail to tell it apart is not taken twice."""
    entry = sheet.rules.named("affliction", name)
    if entry is None or (not entry.prompt and sheet.taken(entry.id)):
        return sheet
    pick = Pick(entry, min(entry.levels), detail)
    if hours:
        pick = pick.but(fields={"hours": hours})
    return sheet.with_pick(pick)


@lasting
def lasting_until(sheet: Sheet, ending: Ending) -> list[str]:
    """The ids of the hero's afflictions that end in this way."""
    return [each.id for each in picks_of(sheet, Affliction) if each.ends == ending]


def end_afflictions(sheet: Sheet, ending: Ending) -> Sheet:
    """Takes off those that end in this way."""
    return without_picks(sheet, lasting_until(sheet, ending))


def pass_a_round(sheet: Sheet) -> Sheet:
    """Counts down what lasts for rounds, and takes off what has run out."""
    run_out = []
    for id in lasting_until(sheet, "round"):
        rounds = Affliction.of(sheet.get(id)).rounds
        if rounds > 1:
            sheet = sheet.with_fields(id, {"rounds": rounds - 1})
        else:
            run_out.append(id)
    return without_picks(sheet, run_out)


def lose_level(sheet: Sheet, pick_id: str) -> Sheet:
    """No Bounty comes back. The last level takes the pick with it."""
    held = sheet.get(pick_id)
    if held.level > 1:
        return sheet.with_pick(held.pick.but(level=held.level - 1))
    return without_picks(sheet, [pick_id])
