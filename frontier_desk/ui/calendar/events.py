"""Opening an entry of the calendar. An event opens as a small form."""

from functools import partial

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import calendar, journal, trash
from frontier_desk.desk.campaign.calendar import CalendarEntry
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.dates import long_date, read_date
from frontier_desk.tabletop.fields import Field, Values, choice, flag, words
from frontier_desk.tabletop.messages import Text, name_order, render, say, tr
from frontier_desk.tabletop.visibility import VISIBILITIES
from frontier_desk.ui.dialogs.dialog import Dialog, ask
from frontier_desk.ui.session import Route, Session
from frontier_desk.ui.widgets.basics import button


def open_entry(session: Session, parent: QWidget, entry: CalendarEntry) -> None:
    """Goes to a page or a fight, or offers to change an event."""
    if entry.is_event:
        edit_event(session, parent, entry.id)
    else:
        session.go(Route("fights" if entry.kind == "fight" else "pages", entry.id))


def edit_event(session: Session, parent: QWidget, id: str) -> None:
    """Its line, its days, its place and who knows of it."""
    event = journal.page(session.desk, id)
    places = _places(session)

    def finish(answers: Values) -> None:
        pinned = [each for each in event.pinned if each not in places]
        calendar.change_event(
            session.desk,
            id,
            title=answers.text("line"),
            date=read_date(answers.text("date")),
            until=read_date(answers.text("until")),
            pinned=tuple(filter(None, [answers.text("place"), *pinned])),
            visibility=answers.text("visibility"),
            deadline=answers.flag("deadline"),
            closed=answers.flag("closed"),
        )

    dialog = ask(parent, say("Event"), partial(_fields, event, places), finish)
    delete = partial(dialog.attempt, partial(_throw_away, session, dialog, id))
    dialog.buttons.insertWidget(0, button(tr("Move to the trash"), delete))


def _places(session: Session) -> dict[str, Text]:
    pages = journal.pages(session.desk, session.campaign_id)
    places = [page for page in pages if page.kind == "place"]
    places.sort(key=lambda page: name_order(page.title))
    return {"": say("Nowhere in particular")} | {each.id: journal.title_of(each) for each in places}


def _fields(event: JournalPage, places: dict[str, Text], answers: Values) -> list[Field]:
    place = next((id for id in event.pinned if id in places), "")
    fields = [
        words("line", say("What happens"), event.title),
        words("date", say("Date in the story"), render(long_date(event.date))),
        words("until", say("Last day, if it takes several"), render(long_date(event.until))),
        choice("place", say("Where"), places, place),
        choice("visibility", say("Who knows of it"), VISIBILITIES, event.visibility),
        flag("deadline", say("It is a deadline"), event.deadline),
    ]
    if answers.given.get("deadline", event.deadline):
        fields.append(flag("closed", say("It has been dealt with"), event.closed))
    return fields


def _throw_away(session: Session, dialog: Dialog, id: str) -> None:
    trash.throw_away(session.desk, "pages", [id])
    dialog.accept()
