"""A character's whereabouts and faction on their sheet, as links to pages."""

from functools import partial

from frontier_desk.desk.places import people
from frontier_desk.desk.places.names import FIELDS, Kind
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.fields import Field, words
from frontier_desk.tabletop.layout.actions import Do
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import say
from frontier_desk.ui.session import Route, Session


def name_field(session: Session, kind: Kind, of: Character | None = None) -> Field:
    """A line of text that completes the campaign's places, or its factions."""
    name = getattr(of, FIELDS[kind]) if of else ""
    without = of.id if of else ""
    field = words("faction", say("Faction"), name)
    if kind == "place":
        field = words("whereabouts", say("Whereabouts"), name)
    return field.offering(people.suggestions(session.desk, session.campaign_id, kind, without))


def page_buttons(session: Session, kind: Kind, name: str) -> list[Button]:
    """One that opens the page of that name, or makes it. None for an empty name."""
    if not name.strip():
        return []
    if page := people.named_pages(session.desk, session.campaign_id, kind).named(name):
        go = Do(partial(session.go, Route("pages", page.id)))
        return [Button(say("Go to {name}", name=page.title[:28]), go, "link")]
    text = say("Make a page for this place")
    if kind == "faction":
        text = say("Make a page for this faction")
    return [Button(text, Do(partial(_make_page, session, kind, name)), "link")]


def _make_page(session: Session, kind: Kind, name: str) -> None:
    page = people.make_page(session.desk, session.campaign_id, kind, name)
    session.go(Route("pages", page.id))
