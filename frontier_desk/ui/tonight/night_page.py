"""What stands beside the text of a game night's page."""

from functools import partial

from frontier_desk.desk.campaign import calendar, journal
from frontier_desk.desk.newspaper import issues
from frontier_desk.desk.nights import threads, tonight
from frontier_desk.tabletop.dates import days_between, full_date, long_date, read_date
from frontier_desk.tabletop.fields import Values, words
from frontier_desk.tabletop.layout.actions import Do
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Lines,
    Name,
    Remark,
    Section,
)
from frontier_desk.tabletop.messages import render, say, tr
from frontier_desk.ui.dialogs.chooser import Chooser, Offer, among
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.editors.forms import callback_button
from frontier_desk.ui.journal.open_page import OpenPage, go_to, link_button
from frontier_desk.ui.session import Route
from frontier_desk.ui.tonight import choosing

_MOST_PINS = 20
_MOST_THREADS = 10


def night_sections(opened: OpenPage) -> list[Block]:
    """Its dates, what is pinned to it, and while it is under way the threads of other pages."""
    if opened.page.kind != "night":
        return []
    return [_dates(opened), _pinned(opened), *_threads_that_remain(opened)]


def _dates(opened: OpenPage) -> Section:
    page = opened.page
    blocks: list[Block] = []
    if page.played:
        blocks.append(Remark(say("Played on {day}.", day=full_date(page.played)), "plain"))
    if page.date:
        days = days_between(page.date, page.until)
        blocks.append(Remark(say("In the story: {days}.", days=days), "plain"))
    buttons = [callback_button(say("Change the dates…"), partial(_ask_dates, opened), "link")]
    if page.is_under_way:
        buttons.append(callback_button(say("Go to Tonight"), opened.session.tonight_asked.emit))
    elif not page.closed:
        buttons.append(callback_button(say("Play it tonight"), partial(_play, opened)))
    else:
        buttons.append(_newspaper(opened))
    title = say("Closed") if page.closed else say("Game night")
    return Section(title, [*blocks, Buttons(buttons)])


def _newspaper(opened: OpenPage) -> Button:
    session = opened.session
    if issue := issues.issue_of(session.desk, session.campaign_id, opened.page):
        reading = partial(session.go, Route("pages", issue.id))
        return callback_button(say("Read the newspaper"), reading, "link")
    return callback_button(say("Draft the newspaper"), partial(_draft_newspaper, opened), "link")


def _draft_newspaper(opened: OpenPage) -> None:
    id = issues.draft_for(opened.session.desk, opened.page.id)
    opened.session.go(Route("pages", id))


def _play(opened: OpenPage) -> None:
    tonight.switch_to(opened.session.desk, opened.page.id)
    opened.session.tonight_asked.emit()


def _ask_dates(opened: OpenPage) -> None:
    page = opened.page
    name = say("Change the dates")
    fields = [
        words("played", say("Real date"), render(long_date(page.played))),
        words("date", say("First day in the story"), render(long_date(page.date))),
        words("until", say("Last day in the story"), render(long_date(page.until))),
    ]

    def finish(answers: Values) -> None:
        dates = {field.id: read_date(answers.text(field.id)) for field in fields}
        calendar.check_days(dates["date"], dates["until"])
        journal.change_page(opened.session.desk, page.id, name, **dates)

    ask(opened.parent, name, fields, finish)


def _pinned(opened: OpenPage) -> Section:
    session = opened.session
    targets = [opened.links.targets[id] for id in opened.page.pinned if id in opened.links.targets]
    pin = partial(choosing.ask_what_to_pin, session, opened.parent, opened.page.id)
    tools = [callback_button(say("Pin…"), pin)]
    if targets:
        offers = [Offer(target.id, target.name) for target in targets]
        printing = partial(choosing.print_pinned, session, opened.parent, opened.page)
        tools.append(callback_button(say("Unpin…"), partial(_ask_what_to_unpin, opened, offers)))
        tools.append(callback_button(say("Print the pinned"), printing))
    names = [link_button(session, target) for target in targets[:_MOST_PINS]]
    return Section(say("Pinned"), [Buttons(names), Buttons(tools)])


def _ask_what_to_unpin(opened: OpenPage, offers: list[Offer]) -> None:
    unpin = partial(tonight.unpin, opened.session.desk, opened.page.id)
    Chooser(opened.parent, tr("Unpin"), among(offers), unpin, verb=tr("Unpin"), many=True).present()


def _threads_that_remain(opened: OpenPage) -> list[Block]:
    if not opened.page.is_under_way:
        return []
    session = opened.session
    everything = threads.open_threads(session.desk, session.campaign_id)
    elsewhere = [thread for thread in everything if thread.page.id != opened.page.id]
    lines: list[list[Cell]] = []
    for thread in elsewhere[:_MOST_THREADS]:
        opening = Do(partial(go_to, session, opened.links.targets[thread.page.id]))
        name = Name(
            thread.words(opened.links),
            opening,
            why=journal.title_of(thread.page),
            tone="secret" if thread.is_secret else "plain",
        )
        lines.append([name])
    return [Section(say("Still open"), [Lines(lines)])] if lines else []
