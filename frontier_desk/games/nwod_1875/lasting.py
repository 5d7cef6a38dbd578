"""Remembers what wounds, spent Willpower and fired rounds do not change."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Concatenate, ParamSpec, TypeVar

from frontier_desk.games.nwod_1875.character import Mortal, Sheet, Wounds
from frontier_desk.tabletop.character.character import Pick
from frontier_desk.tabletop.character.scene import remembered

T = TypeVar("T")
P = ParamSpec("P")

_NO_WOUNDS = Wounds()


def lasting(derive: Callable[Concatenate[Sheet, P], T]) -> Callable[Concatenate[Sheet, P], T]:
    """Like `remembered`, but `derive` sees the character unhurt, rested and fully loaded.

    So its result outlives every shot of a fight, which is what makes a forecast quick.
    """
    recall = remembered(derive)

    @remembered
    @wraps(derive)
    def when_fresh(sheet: Sheet, /, *arguments: P.args, **keywords: P.kwargs) -> T:
        return recall(sheet.with_character(_fresh(sheet)), *arguments, **keywords)

    return when_fresh


@remembered
def _fresh(sheet: Sheet) -> Mortal:
    """The same object for as long as nothing else about the character changes."""
    character = sheet.character
    picks = tuple(map(_loaded, character.picks))
    fresh = character.but(wounds=_NO_WOUNDS, willpower_spent=0, picks=picks)
    latest = _latest(character.id)
    if fresh not in latest:
        latest[:] = [fresh]
    return latest[0]


@lru_cache(maxsize=256)
def _latest(id: str) -> list[Mortal]:
    """Holds the last fresh version of one character."""
    return []


def _loaded(pick: Pick) -> Pick:
    if "fired" not in pick.fields:
        return pick
    return pick.but(fields={id: value for id, value in pick.fields.items() if id != "fired"})
