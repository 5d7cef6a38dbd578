"""Keeps what is worked out from a hero for longer than one wound or one round of Wind."""

from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.tabletop.character.scene import remembered_of_picks

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_UNKNOWN: Any = object()
_MOST_BUILDS = 16
"""For one set of picks, which many blank heroes or many edits of a Trait may share."""


class _Build(NamedTuple):
    """Holding on to the ratings and the adjustments keeps their ids from being reused."""

    ratings: object
    adjustments: object
    results: dict[object, Any]


@remembered_of_picks
def _builds(sheet: Sheet) -> dict[tuple[int, int, bool], _Build]:
    return {}


def _results_of_build(sheet: Sheet) -> dict[object, Any]:
    hero = sheet.character
    builds = _builds(sheet)
    key = id(hero.ratings), id(hero.adjustments), hero.creature
    if key not in builds:
        if len(builds) >= _MOST_BUILDS:
            builds.clear()
        builds[key] = _Build(hero.ratings, hero.adjustments, {})
    return builds[key].results


def lasting(derive: Callable[[Sheet, *Arguments], T]) -> Callable[[Sheet, *Arguments], T]:
    """Like `remembered`, for what follows from the picks, ratings and adjustments alone."""

    @wraps(derive)
    def recall(sheet: Sheet, *arguments: *Arguments) -> T:
        results = sheet.results.get(_Build)
        if results is None:
            results = sheet.results[_Build] = _results_of_build(sheet)
        key = derive, arguments
        result: T = results.get(key, _UNKNOWN)
        if result is _UNKNOWN:
            result = results[key] = derive(sheet, *arguments)
        return result

    return recall
