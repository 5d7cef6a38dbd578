"""Dates in the story, on the real calendar. They are stored as 1875-06-14, or empty."""

import re
from calendar import monthrange
from contextlib import suppress
from datetime import date

from frontier_desk.tabletop.messages import Refusal, Text, english, folded, render, say

_MONTHS = (
    say("January"),
    say("February"),
    say("March"),
    say("April"),
    say("May"),
    say("June"),
    say("July"),
    say("August"),
    say("September"),
    say("October"),
    say("November"),
    say("December"),
)
WEEKDAYS = (
    say("Monday"),
    say("Tuesday"),
    say("Wednesday"),
    say("Thursday"),
    say("Friday"),
    say("Saturday"),
    say("Sunday"),
)
_TIME_OF_DAY = re.compile(r"[T ]\d{1,2}:\d\d.*")


def day_of(iso: str) -> date | None:
    """None for text that is no date."""
    try:
        return date.fromisoformat(iso)
    except ValueError:
        return None


def long_date(iso: str) -> Text:
    """As in 14 June 1875. Text that is no date is left as it is."""
    day = day_of(iso)
    if day is None:
        return iso
    return say("{day} {month} {year}", day=day.day, month=_MONTHS[day.month - 1], year=day.year)


def full_date(iso: str) -> Text:
    """As in Monday 14 June 1875."""
    day = day_of(iso)
    if day is None:
        return iso
    return say("{weekday} {date}", weekday=WEEKDAYS[day.weekday()], date=long_date(iso))


def day_and_month(day: date) -> Text:
    """As in 14 June."""
    return say("{day} {month}", day=day.day, month=_MONTHS[day.month - 1])


def month_and_year(day: date) -> Text:
    """As in June 1875."""
    return say("{month} {year}", month=_MONTHS[day.month - 1], year=day.year)


def days_between(first: str, last: str) -> Text:
    """As in 14 June 1875 to 17 June 1875, or just the one day."""
    if last <= first:
        return long_date(first)
    return say("{first} to {last} ‹days›", first=long_date(first), last=long_date(last))


def days_after(day: date, days: int) -> date:
    """It stops at the ends of the calendar."""
    return date.fromordinal(min(max(1, day.toordinal() + days), date.max.toordinal()))


def months_after(day: date, months: int) -> date:
    """The same day of another month, or that month's last. It stops at the calendar's ends."""
    year, earlier_months = divmod(12 * day.year + day.month - 1 + months, 12)
    if not date.min.year <= year <= date.max.year:
        return day
    month = earlier_months + 1
    return date(year, month, min(day.day, monthrange(year, month)[1]))


def read_date(typed: str) -> str:
    """Takes 1875-06-14, 14 June 1875, Jun 14th, 1875 and 14/6/1875, but not 6/7/1875."""
    if not typed.strip():
        return ""
    days = set()
    for year, month, day in _readings(_TIME_OF_DAY.sub("", typed[:100])):
        with suppress(ValueError, OverflowError):
            days.add(date(year, month, day).isoformat())
    if len(days) > 1:
        first, second = map(long_date, sorted(days))
        message = say(
            "“{typed}” could be {first} or {second}. Name the month.",
            typed=typed[:40],
            first=first,
            second=second,
        )
        raise Refusal(message)
    if not days:
        message = say("“{typed}” is not a date, such as 14 June 1875.", typed=typed[:40])
        raise Refusal(message)
    return days.pop()


def _readings(typed: str) -> list[tuple[int, int, int]]:
    """Each year, month and day that the words could mean."""
    digits = re.findall(r"[0-9]+", typed)
    years = [each for each in digits if len(each) > 2]
    others = [int(each) for each in digits if len(each) <= 2]
    if len(years) != 1:
        return []
    year = int(years[0])
    months = _months_named(typed)
    if len(others) == 1 and months:
        return [(year, months[0], others[0])]
    if len(others) != 2 or months:
        return []
    first, second = others
    if digits[0] == years[0]:
        return [(year, first, second)]
    return [(year, first, second), (year, second, first)]


def _months_named(typed: str) -> list[int]:
    """In English or the user's language, whole or cut to three letters or more."""
    found = []
    for word in re.findall(r"[^\W\d]{3,}", folded(typed)):
        for number, month in enumerate(_MONTHS, 1):
            spellings = folded(english(month)), folded(render(month))
            if any(spelling.startswith(word) for spelling in spellings):
                found.append(number)
    return found[::-1]  # A weekday comes first, and Spanish "mar" is also Tuesday.
