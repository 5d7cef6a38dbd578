"""Beside the text of a place or a faction: its people, its places and what happened there."""

from functools import partial

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.calendar import CalendarEntry
from frontier_desk.desk.places import people
from frontier_desk.desk.places.names import FIELDS
from frontier_desk.desk.places.people import Person
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.dates import long_date
from frontier_desk.tabletop.layout.actions import Do
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Buttons,
    Cell,
    Face,
    Faces,
    Lines,
    Name,
    Section,
    Tone,
)
from frontier_desk.tabletop.messages import Text, joined, render, say, say_count, tr
from frontier_desk.ui.campaign.choosing import choose_characters
from frontier_desk.ui.dialogs.chooser import Chooser, Offer, among
from frontier_desk.ui.editors.forms import callback_button
from frontier_desk.ui.journal.open_page import Commands, OpenPage
from frontier_desk.ui.places.map_part import choose_map
from frontier_desk.ui.places.relations import choose_other_end, relations_section
from frontier_desk.ui.session import Route

_MOST_LISTED = 12


def place_sections(opened: OpenPage) -> list[Block]:
    """Nothing for other kinds of page. Only the people's section is there when it is empty."""
    page = opened.page
    if page.kind not in FIELDS:
        return []
    session = opened.session
    blocks: list[Block] = [_people_section(opened)]
    if page.kind == "place":
        blocks += _places_sections(opened)
    blocks += _events_sections(opened)
    everyones = journal.relations(session.desk, session.campaign_id)
    if any(page.id in (relation.of, relation.to) for relation in everyones):
        blocks.append(relations_section(session, opened.parent, page.id))
    return blocks


def place_commands(opened: OpenPage) -> Commands:
    """For the More menu."""
    page = opened.page
    session = opened.session
    found: Commands = {}
    if page.kind == "place":
        found[tr("Add a place inside this one")] = partial(_add_place, opened)
        found[tr("Move into another place…")] = partial(_choose_outer, opened)
    if page.kind in FIELDS:
        found[tr("Add a relation…")] = partial(choose_other_end, session, opened.parent, page.id)
        found[tr("Who knows whom")] = partial(session.go, Route("relations", page.id))
    return found


def _people_section(opened: OpenPage) -> Section:
    session = opened.session
    page = opened.page
    found = people.people_of(session.desk, session.campaign_id, page)
    faces = Faces([_face(opened, person) for person in found[:_MOST_LISTED]])
    buttons = [callback_button(say("Add someone"), partial(_add_people, opened), "link")]
    if len(found) > _MOST_LISTED:
        text = say_count("See all {count} person", "See all {count} people", len(found))
        see_all = partial(session.show_in_roster, [person.summary.id for person in found])
        buttons.insert(0, callback_button(text, see_all, "link"))
    if page.kind == "place" and not page.map:
        buttons.append(callback_button(say("Add a map…"), partial(choose_map, opened), "link"))
    title = say("Who is here") if page.kind == "place" else say("Its people")
    return Section(title, [faces, Buttons(buttons)], anchor="people")


def _face(opened: OpenPage, person: Person) -> Face:
    summary = person.summary
    about: Text = summary.concept
    if person.page.id != opened.page.id:
        about = person.page.title
    return Face(
        name=summary.title,
        line=joined([summary.condition, about]),
        picture=summary.face,
        is_hero=summary.role == "pc",
        visibility=opened.links.targets[summary.id].visibility,
        act=Do(partial(opened.session.go, Route("characters", summary.id))),
    )


def _add_people(opened: OpenPage) -> None:
    def add(ids: list[str]) -> None:
        job = people.adding_people(opened.session.desk, opened.page, ids)
        opened.session.run(say("Add someone"), job)

    choose_characters(opened.session, opened.parent, tr("Add someone"), add)


def _places(opened: OpenPage) -> people.Places:
    return people.named_pages(opened.session.desk, opened.session.campaign_id, "place").pages


def _places_sections(opened: OpenPage) -> list[Block]:
    places = _places(opened)
    blocks: list[Block] = []
    if around := people.places_around(places, opened.page):
        lines = Lines([_page_line(opened, place) for place in around])
        blocks.append(Section(say("Lies in"), [lines], anchor="around"))
    if inside := people.places_inside(places.values(), opened.page):
        lines = Lines([_page_line(opened, place) for place in inside[: 3 * _MOST_LISTED]])
        blocks.append(Section(say("Places inside"), [lines], anchor="inside"))
    return blocks


def _page_line(opened: OpenPage, page: JournalPage) -> list[Cell]:
    go = Do(partial(opened.session.go, Route("pages", page.id)))
    if page.visibility == "secret":
        return [Name(journal.title_of(page), go, say("Secret"), tone="secret")]
    return [Name(journal.title_of(page), go, tone="link")]


def _events_sections(opened: OpenPage) -> list[Block]:
    """The latest dated pages and events that pin or link to it, or to a place inside it."""
    session = opened.session
    happened = people.happened_at(session.desk, session.campaign_id, opened.page)
    lines = [_event_line(opened, entry) for entry in happened[-_MOST_LISTED:]]
    title = say("Happened here") if opened.page.kind == "place" else say("What happened")
    return [Section(title, [Lines(lines)], anchor="happened")] if lines else []


def _event_line(opened: OpenPage, entry: CalendarEntry) -> list[Cell]:
    day = entry.first.isoformat()
    when = long_date(day)
    if entry.kind == "deadline" and not entry.done:
        when = say("Due {date}", date=when)
    route = Route("calendar", day) if entry.is_event else Route("pages", entry.id)
    go = Do(partial(opened.session.go, route))
    tone: Tone = "secret" if entry.visibility == "secret" else "link"
    return [Name(entry.line, go, f"\n{render(when)}", tone=tone)]


def _add_place(opened: OpenPage) -> None:
    session = opened.session
    place = JournalPage(kind="place", inside=opened.page.id)
    journal.add_page(session.desk, session.campaign_id, place)
    session.go(Route("pages", place.id))
    session.naming_asked.emit()


def _choose_outer(opened: OpenPage) -> None:
    page = opened.page
    places = _places(opened)
    offers = [Offer("", tr("No other place"))]
    for place in places.values():
        if place.id != page.id and not people.is_inside(places, place, page):
            offers.append(Offer(place.id, journal.title_of(place)))

    def move(ids: list[str]) -> None:
        people.move_inside(opened.session.desk, page.id, ids[0])

    Chooser(
        opened.parent, tr("Move into another place"), among(offers), move, tr("Move ‹verb›")
    ).present()
