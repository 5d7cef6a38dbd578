"""The real moon on a day of the story."""

from datetime import date, datetime, time
from functools import lru_cache
from typing import NamedTuple

from frontier_desk.tabletop.messages import Text, say

_QUARTERS = (say("new moon"), say("first quarter"), say("full moon"), say("last quarter"))
_BETWEEN = (
    say("waxing crescent"),
    say("waxing gibbous"),
    say("waning gibbous"),
    say("waning crescent"),
)
_MIDNIGHT_IN_THE_WEST = time(7)
"""In Greenwich time."""


class Moon(NamedTuple):
    """The moon of one day."""

    age: float
    """From 0 at new, through 0.5 at full, to 1."""
    name: Text
    is_quarter: bool
    """Whether it turns new, half or full on this very day."""


@lru_cache(maxsize=512)
def moon_on(day: date) -> Moon:
    """As it is seen in the American West."""
    start = _age_at(day)
    end = start
    if day < date.max:
        end = _age_at(date.fromordinal(day.toordinal() + 1))
    quarter = int(4 * end)
    if quarter != int(4 * start):
        return Moon(quarter / 4, _QUARTERS[quarter], is_quarter=True)
    return Moon((start + end) / 2, _BETWEEN[quarter], is_quarter=False)


def _age_at(day: date) -> float:
    from astral.moon import phase

    # astral counts to 28, and adds a half so that its figure can be rounded down.
    return (phase(datetime.combine(day, _MIDNIGHT_IN_THE_WEST)) - 0.5) / 28 % 1
