from datetime import date, timedelta

import pytest

from frontier_desk.desk.campaign import calendar, campaigns, time_passes, trash
from frontier_desk.tabletop import clock
from frontier_desk.tabletop.dates import days_after, full_date, months_after
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.messages import Refusal, english
from frontier_desk.tabletop.moon import moon_on


@pytest.fixture
def home(desk):
    campaign = campaigns.blank_campaign(desk, "nwod-1875").but(date="1875-06-14")
    campaigns.create(desk, campaign)
    return campaign.id


def test_the_weekday_is_the_real_one():
    assert english(full_date("1881-10-26")) == "Wednesday 26 October 1881"


@pytest.mark.parametrize(
    ("day", "name"),
    [
        (date(1878, 7, 29), "new moon"),  # The total eclipse over Wyoming.
        (date(1878, 7, 28), "waning crescent"),
        (date(1878, 7, 30), "waxing crescent"),
        (date(1869, 8, 7), "new moon"),  # Another, over Iowa.
        (date(1878, 8, 12), "full moon"),  # An eclipse of the moon.
    ],
)
def test_the_moon_is_the_real_one(day, name):
    assert english(moon_on(day).name) == name


def test_each_quarter_falls_on_one_day_and_in_turn():
    moons = [moon_on(date(1875, 1, 1) + timedelta(days)) for days in range(365)]
    quarters = [round(4 * moon.age) for moon in moons if moon.is_quarter]
    assert len(quarters) in (49, 50)
    assert quarters[1:] == [(quarter + 1) % 4 for quarter in quarters[:-1]]


def test_turning_stops_at_short_months_and_at_the_ends_of_the_calendar():
    assert months_after(date(1876, 1, 31), 1) == date(1876, 2, 29)
    assert months_after(date(1876, 1, 31), -1) == date(1875, 12, 31)
    assert months_after(date.max, 1) == days_after(date.max, 7) == date.max
    assert months_after(date.min, -1) == days_after(date.min, -7) == date.min
    assert moon_on(date.min).name
    assert moon_on(date.max).name


def test_time_that_passes_warns_of_deadlines_crossed_and_near(desk, home):
    for line, day in [("Old", 10), ("Judge", 16), ("Hanging", 20), ("Election", 30)]:
        calendar.add_event(desk, home, line, f"1875-06-{day}", deadline=True)
    calendar.add_event(desk, home, "Paid", "1875-06-15", deadline=True, closed=True)
    calendar.add_event(desk, home, "A dance", "1875-06-15")
    assert time_passes.pass_time(desk, home, clock.HOUR).notes == []
    passage = time_passes.pass_time(desk, home, 3 * clock.DAY)
    assert list(map(english, passage.notes)) == [
        "A deadline falls on 16 June 1875: Judge",
        "A deadline is 3 days away: Hanging",
    ]
    today = date(1875, 6, 17)
    pressing = [english(each.due(today)) for each in calendar.pressing(desk, home, today)]
    assert pressing == ["7 days overdue", "1 day overdue", "due in 3 days"]


def test_an_event_starts_hidden_and_comes_back_from_the_trash(desk, home):
    id = calendar.add_event(desk, home, " The  fair ", "1875-07-04", until="1875-07-06")
    (entry,) = calendar.entries(desk, home)
    assert (entry.line, entry.last.day, entry.visibility) == ("The fair", 6, "hidden")
    trash.throw_away(desk, "pages", [id])
    assert calendar.entries(desk, home) == []
    finish(trash.restoring(desk, finish(trash.listing(desk))))
    assert calendar.entries(desk, home) == [entry]


@pytest.mark.parametrize(
    "change", [{"title": " "}, {"title": "x" * 301}, {"date": ""}, {"until": "1875-07-03"}]
)
def test_an_event_that_makes_no_sense_is_refused(desk, home, change):
    id = calendar.add_event(desk, home, "The fair", "1875-07-04")
    with pytest.raises(Refusal):
        calendar.change_event(desk, id, **change)
