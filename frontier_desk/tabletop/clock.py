"""The time of day in the story, and lengths of time. Both are counted in minutes."""

import re
from datetime import date, timedelta

from frontier_desk.tabletop.messages import Refusal, Text, joined, say, say_count

HOUR = 60
DAY = 24 * HOUR
WEEK = 7 * DAY
DAWN = 6 * HOUR
NOON = 12 * HOUR
_TIME = re.compile(
    r"(?P<hour>[01]?[0-9]|2[0-3])([:.](?P<minute>[0-5][0-9]))? ?((?P<half>[ap])\.?m\.?)?"
)


def time_of_day(minute: int) -> str:
    """Such as 18:05."""
    return f"{minute // HOUR}:{minute % HOUR:02}"


def read_time(typed: str) -> int:
    """Takes 18:05, 18.05, 18 and 6:05 pm."""
    found = _TIME.fullmatch(typed.strip().lower())
    if not found or (found["half"] and not 1 <= int(found["hour"]) <= 12):
        raise Refusal(say("“{typed}” is not a time of day, such as 18:05.", typed=typed[:40]))
    hour = int(found["hour"])
    if found["half"]:
        hour %= 12
    if found["half"] == "p":
        hour += 12
    return hour * HOUR + int(found["minute"] or 0)


def days_later(iso: str, days: int) -> str:
    """Text that is no date is left as it is."""
    try:
        return (date.fromisoformat(iso) + timedelta(days)).isoformat()
    except ValueError:
        return iso
    except OverflowError:
        raise Refusal(say("The calendar ends with the year 9999.")) from None


def until_dawn(minute: int) -> int:
    """From a time of day to the next dawn, which at dawn is a whole day."""
    return DAY - (minute - DAWN) % DAY


def duration(minutes: int) -> Text:
    """Such as "2 days, 6 hours"."""
    if minutes and not minutes % WEEK:
        return say_count("{count} week", "{count} weeks", minutes // WEEK)
    parts = []
    if days := minutes // DAY:
        parts.append(say_count("{count} day", "{count} days", days))
    if hours := minutes % DAY // HOUR:
        parts.append(say_count("{count} hour", "{count} hours", hours))
    if minutes % HOUR or not parts:
        parts.append(say_count("{count} minute", "{count} minutes", minutes % HOUR))
    return joined(parts, ", ")
