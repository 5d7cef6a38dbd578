"""Making a prop, and opening its page."""

from typing import Any

from frontier_desk.desk.campaign import journal, posters
from frontier_desk.desk.newspaper import issues
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.dates import long_date
from frontier_desk.tabletop.messages import render
from frontier_desk.tabletop.props.newspaper import Newspaper
from frontier_desk.tabletop.props.prop import Prop
from frontier_desk.ui.session import Route, Session

FIRST_BLANK = "first blank"
"""The anchor of the first line of a prop's form that is still empty."""


def new_prop(session: Session, kind: type[Prop]) -> None:
    """Adds a handout that is dated the day in the story, and opens it."""
    prop: Any = kind.started(render(long_date(session.campaign.date)))
    if kind is Newspaper:
        prop = issues.next_issue(session.desk, session.campaign_id, session.campaign.date)
    page = JournalPage(kind="handout", title=prop.title(), prop=prop)
    journal.add_page(session.desk, session.campaign_id, page)
    session.go(Route("pages", page.id))
    session.anchor_asked.emit(FIRST_BLANK)


def open_poster(session: Session, character_id: str) -> None:
    """Opens a character's wanted poster, which is made first if there is none."""
    session.debouncer.flush()
    session.go(Route("pages", posters.poster_for(session.desk, character_id)))
    session.anchor_asked.emit(FIRST_BLANK)
