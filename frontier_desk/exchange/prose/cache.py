"""Remembers what was worked out from a text, or from a whole journal."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar

A = TypeVar("A")
T = TypeVar("T")

_LONG = 20_000


def cached_by_text(work: Callable[[str], T]) -> Callable[[str], T]:
    """Keeps results for a whole journal of pages, but for only a few that are very long."""
    for_short = lru_cache(maxsize=12_000)(work)
    for_long = lru_cache(maxsize=32)(work)

    @wraps(work)
    def cached(text: str) -> T:
        return for_long(text) if len(text) > _LONG else for_short(text)

    return cached


def cached_last(work: Callable[[list[A]], T]) -> Callable[[list[A]], T]:
    """Keeps the result for the latest list. Two lists of the very same things compare at once."""
    last: list[tuple[list[A], T]] = []

    @wraps(work)
    def cached(things: list[A]) -> T:
        if not last or last[0][0] != things:
            last[:] = [(list(things), work(things))]
        return last[0][1]

    return cached
