"""Finishes a dealt hero as an archetype would be, around whatever the player has chosen."""

from collections.abc import Iterable

from frontier_desk.games.deadlands.arcane.powers import POWER_KINDS
from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.cash import purse
from frontier_desk.games.deadlands.core.picks import Edge, picks_of
from frontier_desk.games.deadlands.core.traits import (
    aptitude_for,
    aptitudes,
    in_edition,
    with_aptitude,
)
from frontier_desk.games.deadlands.creation import budgets, deal
from frontier_desk.games.deadlands.creation.problems import starting_needs
from frontier_desk.games.deadlands.creatures import carry_over_horses
from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.character.creatures import is_for_quick_start
from frontier_desk.tabletop.character.listings import listed_picks, listed_ratings
from frontier_desk.tabletop.character.requirements import qualifies
from frontier_desk.tabletop.messages import render
from frontier_desk.tabletop.rules.entries import Entry

_FIRST_POWERS = 3
_SOLID_LEVEL = 3


def hero_archetypes(sheet: Sheet) -> list[Entry]:
    """Those that list what a person takes, and that a player may see."""
    return list(filter(is_for_quick_start, sheet.rules.offered("archetype")))


def fill_in(sheet: Sheet, archetype: Entry) -> Sheet:
    """Nothing that is on the sheet is taken off, and no budget is overspent."""

    def listed(field: str, *kinds: str) -> list[Pick]:
        return list(listed_picks(sheet.rules, kinds, archetype.values.text(field)))

    best = listed_ratings(sheet.rules, archetype.values.text("traits"))
    sheet = deal.place_the_rest(sheet, best)
    sheet = _with_hindrances(sheet, listed("hindrances", "hindrance"))
    sheet = _with_affordable(sheet, listed("edges", "edge")[:2])
    for edge in picks_of(sheet, Edge):
        for need in starting_needs(sheet, edge):
            sheet = with_aptitude(sheet, need)
    sheet = _with_affordable(sheet, listed("powers", "hex", "ritual", "gizmo")[:_FIRST_POWERS])
    wanted = [pick for pick in listed("aptitudes", "aptitude") if in_edition(sheet, pick.entry.id)]
    sheet = _with_affordable(sheet, wanted)
    sheet = _with_points_spent(sheet, wanted)
    sheet = _with_affordable(sheet, listed("powers", "miracle", "favor"))
    sheet = _with_affordable(sheet, listed("equipment", "weapon", "armor", "book", "gear"))
    sheet = sheet.changed(concept=sheet.character.concept or render(archetype.name))
    return carry_over_horses(sheet)


def _with_hindrances(sheet: Sheet, hindrances: Iterable[Pick]) -> Sheet:
    for pick in hindrances:
        budget = budgets.hindrances(sheet)
        if budget.spent + pick.level <= budget.allowed and not sheet.taken(pick.entry.id):
            sheet = sheet.with_pick(pick)
    return sheet


def _points_left(sheet: Sheet) -> int:
    budget = budgets.points(sheet)
    return budget.allowed - budget.spent


def _is_within_means(sheet: Sheet, kind: str) -> bool:
    if kind in POWER_KINDS and (counted := budgets.starting(sheet, kind)):
        return counted.spent <= counted.allowed
    return _points_left(sheet) >= 0 and purse(sheet) >= 0


def _with_affordable(sheet: Sheet, picks: Iterable[Pick]) -> Sheet:
    for pick in picks:
        is_had = sheet.taken(pick.entry.id) is not None
        if pick.entry.kind == "aptitude":
            is_had = _held_aptitude(sheet, pick) is not None
        if is_had or not qualifies(sheet, pick.entry):
            continue
        if _is_within_means(sheet.with_pick(pick), pick.entry.kind):
            sheet = sheet.with_pick(pick)
    return sheet


def _held_aptitude(sheet: Sheet, pick: Pick) -> Held | None:
    return aptitude_for(sheet, pick.entry.id, pick.detail.split(",")[0])


def _with_points_spent(sheet: Sheet, wanted: Iterable[Pick]) -> Sheet:
    """Raises everything a level at a time, with the first two Aptitudes a level ahead."""
    chosen = filter(None, (_held_aptitude(sheet, pick) for pick in wanted))
    ahead = [held.id for held in (*chosen, *budgets.leveled_powers(sheet))]
    ids = list(dict.fromkeys([*ahead, *(held.id for held in aptitudes(sheet))]))
    cap = sheet.options.number("aptitude-cap")

    def lag(held: Held) -> int:
        if held.id in ahead[:2]:
            return held.level - 1
        return held.level if held.id in ahead else held.level + _SOLID_LEVEL

    while _points_left(sheet) > 0:
        raisable = [held for held in map(sheet.get, ids) if held.level < cap]
        if not raisable:
            break
        held = min(raisable, key=lag)
        sheet = sheet.with_pick(held.pick.but(level=held.level + 1))
    return sheet
