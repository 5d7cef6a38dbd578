"""What has a date in the story: events, deadlines, game nights, other pages and fights.

An event is stored as a journal page whose title is its one line.
"""

from collections.abc import Container, Iterable
from datetime import date
from typing import Any, Literal

from msgspec import Struct

from frontier_desk.desk.campaign import fights, journal
from frontier_desk.desk.desk import Desk
from frontier_desk.tabletop.campaign import JournalPage, PageKind
from frontier_desk.tabletop.dates import day_of, days_between, long_date
from frontier_desk.tabletop.messages import Refusal, Text, render, say, say_count
from frontier_desk.tabletop.visibility import Visibility

NEAR_DAYS = 7
"""A deadline warns from so many days before it."""
LONGEST_LINE = 300


class CalendarEntry(Struct, frozen=True, kw_only=True):
    """One line of the calendar, from its `first` day to its `last`."""

    id: str
    kind: PageKind | Literal["deadline", "fight"]
    line: str
    first: date
    last: date
    visibility: Visibility
    about: tuple[str, ...] = ()
    """The places and people that it is pinned to."""
    done: bool = False

    @property
    def is_event(self) -> bool:
        """Whether it is only this line."""
        return self.kind in ("event", "deadline")

    @property
    def days(self) -> Text:
        """Its day, or its first and its last."""
        return days_between(self.first.isoformat(), self.last.isoformat())

    def is_pressing(self, today: date) -> bool:
        """Whether it is a deadline that is near or past, and has not been dealt with."""
        is_open = self.kind == "deadline" and not self.done
        return is_open and (self.first - today).days <= NEAR_DAYS

    def due(self, today: date) -> Text:
        """How long a deadline has to run."""
        days = (self.first - today).days
        if self.done:
            return say("dealt with")
        if days < 0:
            return say_count("{count} day overdue", "{count} days overdue", -days)
        if days == 0:
            return say("due today")
        return say_count("due in {count} day", "due in {count} days", days)


def entries(desk: Desk, campaign_id: str) -> list[CalendarEntry]:
    """In order of their first days. A fight is among them once it has begun."""
    found = entries_of(journal.pages(desk, campaign_id))
    for fight in fights.fights(desk, campaign_id):
        day = day_of(fight.date)
        if day and fight.stage != "prepared":
            line = render(fight.title)
            found.append(
                CalendarEntry(
                    id=fight.id, kind="fight", line=line, first=day, last=day, visibility="known"
                )
            )
    return sorted(found, key=_first_day)


def entries_of(pages: Iterable[JournalPage]) -> list[CalendarEntry]:
    """Those that have a date, in its order."""
    found = []
    for page in pages:
        first = day_of(page.date)
        if first is None:
            continue
        entry = CalendarEntry(
            id=page.id,
            kind="deadline" if page.kind == "event" and page.deadline else page.kind,
            line=journal.title_of(page),
            first=first,
            last=max(first, day_of(page.until or page.date) or first),
            visibility=page.visibility,
            about=page.pinned,
            done=page.closed,
        )
        found.append(entry)
    return sorted(found, key=_first_day)


def _first_day(entry: CalendarEntry) -> date:
    return entry.first


def pressing(
    desk: Desk, campaign_id: str, today: date, also: Container[str] = ()
) -> list[CalendarEntry]:
    """The deadlines that are near or past, and those whose ids are in `also`, earliest first."""
    deadlines = entries_of(page for page in journal.pages(desk, campaign_id) if page.deadline)
    return [entry for entry in deadlines if entry.is_pressing(today) or entry.id in also]


def warnings(desk: Desk, campaign_id: str, before: str, after: str) -> list[Text]:
    """A sentence for each deadline that is crossed between two dates, or is near at the second."""
    start = day_of(before)
    today = day_of(after)
    if start is None or today is None or start == today:
        return []
    found: list[Text] = []
    for entry in pressing(desk, campaign_id, today):
        if entry.first > today:
            message = say_count(
                "A deadline is {count} day away: {line}",
                "A deadline is {count} days away: {line}",
                (entry.first - today).days,
                line=entry.line,
            )
            found.append(message)
        elif entry.first >= start:
            day = long_date(entry.first.isoformat())
            found.append(say("A deadline falls on {day}: {line}", day=day, line=entry.line))
    return found


def add_event(desk: Desk, campaign_id: str, line: str, day: str, **fields: Any) -> str:
    """Gives its id. Like a page, it is hidden unless `fields` say otherwise."""
    event = _checked(JournalPage(kind="event", title=line, date=day, **fields))
    with desk.step(say("Add an event")) as step:
        step.put(event, campaign_id)
    return event.id


def change_event(desk: Desk, id: str, **fields: Any) -> None:
    """Refuses what would leave it without a line or a date."""
    event = _checked(journal.page(desk, id).but(**fields))
    with desk.step(say("Change an event")) as step:
        step.put(event)


def _checked(event: JournalPage) -> JournalPage:
    line = " ".join(event.title.split())
    if not line or not event.date:
        raise Refusal(say("An event needs a few words and a date."))
    if len(line) > LONGEST_LINE:
        message = say(
            "An event has up to {most} letters. Write a page for more.", most=LONGEST_LINE
        )
        raise Refusal(message)
    check_days(event.date, event.until)
    return event.but(title=line)


def check_days(first: str, last: str) -> None:
    """Refuses a last day that has no first day before it."""
    if last and not "" < first <= last:
        raise Refusal(say("The last day cannot come before the first."))
