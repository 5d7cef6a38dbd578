from datetime import date
from functools import partial

import pytest
from PySide6.QtTest import QTest

from frontier_desk.desk.campaign import calendar
from frontier_desk.desk.exporting import requests
from frontier_desk.ui.session import Route
from tests.journal import click_day
from tests.keeping import export
from tests.paper import page_texts
from tests.window import LEFT


def open_line(user, row=0):
    view = user.page.lines.view
    point = view.visualRect(view.model().index(row, 0)).center()
    QTest.mouseClick(view.viewport(), LEFT, pos=point)
    user.settle()


@pytest.mark.sample("nwod-1875")
def test_an_event_is_added_changed_and_thrown_away(user):
    user.menu("Campaign", "Calendar")
    click_day(user, date(1875, 6, 25))
    user.press("Return")
    user.type("The circus <b>comes</b>")
    user.fill("Deadline", True)
    user.click("Add", within=user.page)
    assert "25 June 1875 · The circus <b>comes</b> · due in 11 days · Hidden" in user.text()
    assert "circus" not in user.text(user.window.rail)
    open_line(user)
    user.fill("Last day", "24 June 1875")
    user.click("OK")
    assert "cannot come before" in user.text()
    user.fill("Last day", "2 July 1875")
    user.fill("Where", "Dry Gulch")
    user.fill("It is a deadline", False)
    user.click("OK")
    user.page.grid.setFocus()
    user.press("Down")
    assert "Friday 2 July 1875" in user.text(user.page)
    assert "25 June 1875 to 2 July 1875 · The circus" in user.text(user.page)
    open_line(user)
    user.click("Move to the trash")
    assert "circus" not in user.text(user.page)
    user.press("Ctrl+Z")
    assert "circus" in user.text(user.page)


@pytest.mark.sample("nwod-1875")
def test_any_day_can_be_reached_and_a_dated_page_opens_from_the_list(user):
    user.session.go(Route("calendar", "1881-10-26"))
    assert "Wednesday 26 October 1881" in user.text(user.page)
    for day, words in [("29 July 1878", "new moon"), ("9999-12-31", "December 9999")]:
        user.click("Go to…")
        user.fill("Date in the story", day)
        user.click("OK")
        assert words in user.text(user.page)
    user.click("Next month")
    user.page.grab()
    user.click("Today")
    user.click("Previous month")
    assert "May 1875" in user.text(user.page)
    user.click("List")
    lines = user.text(user.page.lines).split(" | ")[1:]
    open_line(user, next(row for row, line in enumerate(lines) if "The stage to" in line))
    assert user.page.title.text() == "The stage to Red Mesa"


@pytest.mark.sample("nwod-1875")
def test_players_and_the_book_get_only_the_known_events_and_on_one_page(user):
    add = partial(calendar.add_event, user.desk, user.session.campaign_id)
    add("The circus", "1875-07-04", until="1875-07-06", visibility="known")
    add("The vote", "1875-07-09", deadline=True, visibility="known")
    add("The ambush", "1875-07-05", deadline=True)
    add("The poisoning", "1875-07-05", visibility="secret")
    request = requests.whole_campaign(user.desk, user.session.campaign_id)
    book = export(user.desk, request, user.folder / "book.pdf", for_players=True)
    sheets = page_texts(book.read_bytes())
    (printed,) = [sheet for sheet in sheets if "The circus" in sheet]
    user.press("F9")
    user.click("Journal")
    user.fill("Search", "Calendar")
    assert "4 July 1875 to 6 July 1875: The circus" in user.text()
    for text in (printed, user.text()):
        assert "The vote" in text
    for text in (*sheets, user.text()):
        assert "The ambush" not in text
        assert "The poisoning" not in text
