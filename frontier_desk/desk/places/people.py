"""The people of a place or a faction, and places within places."""

from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING

from frontier_desk.desk.campaign import cast, journal
from frontier_desk.desk.campaign.links import name_key
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.places.names import FIELDS, Kind, NamedPages, key_of, name_in
from frontier_desk.desk.step import Step
from frontier_desk.desk.summary import Summary
from frontier_desk.exchange.prose.passages import without_passages
from frontier_desk.exchange.prose.spellings import links_in
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Refusal, name_order, say

if TYPE_CHECKING:
    from frontier_desk.desk.campaign import calendar

Places = Mapping[str, JournalPage]
"""A campaign's places by id."""


@immutable(slots=True)
class Person:
    """One of a page's people. `page` is that page, or the place inside it where they are."""

    summary: Summary
    page: JournalPage


def named_pages(desk: Desk, campaign_id: str, kind: str) -> NamedPages:
    """The campaign's places, or its factions."""
    return NamedPages(journal.pages(desk, campaign_id), kind)


def suggestions(desk: Desk, campaign_id: str, kind: Kind, without: str = "") -> list[str]:
    """The titles of such pages, and the names without a page that anyone but `without` has."""
    named = named_pages(desk, campaign_id, kind)
    names = {key_of(page.title): page.title for page in named.pages.values()}
    others = dict(desk.roster.of(campaign_id))
    others.pop(without, None)
    for name in set(map(attrgetter(FIELDS[kind]), others.values())):
        if not named.named(name):
            names.setdefault(key_of(name), name)
    names.pop("", None)
    return sorted(names.values(), key=name_order)


def people_of(desk: Desk, campaign_id: str, page: JournalPage) -> list[Person]:
    """The living before the dead, and player characters first."""
    named = named_pages(desk, campaign_id, page.kind)
    everyone = desk.roster.find(campaign_id)
    their_name = attrgetter(FIELDS[page.kind])
    pages_here = {}
    for name in set(map(their_name, everyone)):
        theirs = named.named(name)
        if theirs and (theirs.id == page.id or is_inside(named.pages, theirs, page)):
            pages_here[name] = theirs
    here = [each for each in everyone if their_name(each) in pages_here]
    found = [Person(each, pages_here[their_name(each)]) for each in here]
    found.sort(key=lambda person: (person.summary.status == "dead", person.summary.role != "pc"))
    return found


def happened_at(desk: Desk, campaign_id: str, page: JournalPage) -> "list[calendar.CalendarEntry]":
    """The events and dated pages that pin or link to the page, or to a place inside it."""
    from frontier_desk.desk.campaign import calendar

    pages = journal.pages(desk, campaign_id)
    dated = [each for each in pages if each.date and each.id != page.id]
    places = NamedPages(pages, "place").pages
    inner = [place for place in places.values() if is_inside(places, place, page)]
    ids = {each.id for each in (page, *inner)}
    names = {name_key(name) for each in (page, *inner) for name in (each.title, *each.aliases)}

    def is_about_it(other: JournalPage) -> bool:
        for link in links_in(other.text):
            if link.id in ids or (not link.id and name_key(link.name) in names):
                return True
        return not ids.isdisjoint(other.pinned)

    return calendar.entries_of(filter(is_about_it, dated))


def adding_people(desk: Desk, page: JournalPage, ids: Sequence[str]) -> Job[int]:
    """Puts them at a place, or in a faction."""
    if not page.title.strip():
        raise Refusal(say("Give the page a title first."))
    name = say("Set the whereabouts") if page.kind == "place" else say("Set the faction")
    change = {FIELDS[page.kind]: page.title}
    return cast.changing_all(desk, ids, name, lambda scene: scene.changed(**change))


def make_page(desk: Desk, campaign_id: str, kind: Kind, name: str) -> JournalPage:
    """Gives a whereabouts or a faction its page."""
    with desk.step(say("New journal page")) as step:
        return put_page(desk, step, campaign_id, kind, name)


def put_page(desk: Desk, step: Step, campaign_id: str, kind: Kind, name: str) -> JournalPage:
    """A note of that name becomes the page. A new one is known if players know the name."""
    if note := named_pages(desk, campaign_id, "note").named(name):
        page = note.but(kind=kind)
    else:
        page = JournalPage(title=name.strip(), kind=kind)
        if _players_know(desk, campaign_id, kind, name):
            page = page.but(visibility="known")
    step.put(page, campaign_id)
    return page


def _players_know(desk: Desk, campaign_id: str, kind: Kind, name: str) -> bool:
    from frontier_desk.desk.players.view import PlayersView

    view = PlayersView(desk, campaign_id)
    for summary in desk.roster.find(campaign_id):
        if key_of(without_passages(name_in(summary, kind))) != key_of(name):
            continue
        person = view.person(summary.id)
        if person and key_of(getattr(person, FIELDS[kind])) == key_of(name):
            return True
    return False


def places_around(places: Places, place: JournalPage) -> list[JournalPage]:
    """The place that holds this one, then the one that holds that, and so on."""
    found: dict[str, JournalPage] = {}
    id = place.inside
    while id in places and id not in found and id != place.id:
        found[id] = places[id]
        id = places[id].inside
    return list(found.values())


def is_inside(places: Places, inner: JournalPage, outer: JournalPage) -> bool:
    """At any depth."""
    return any(each.id == outer.id for each in places_around(places, inner))


def places_inside(places: Iterable[JournalPage], outer: JournalPage) -> list[JournalPage]:
    """Those that lie directly in it, by title."""
    found = [place for place in places if place.inside == outer.id]
    return sorted(found, key=lambda place: name_order(place.title))


def move_inside(desk: Desk, id: str, outer_id: str) -> None:
    """An empty `outer_id` takes the place out of whatever held it."""
    with desk.step(say("Move a place")) as step:
        place = journal.page(desk, id)
        places = named_pages(desk, desk.row("pages", id).campaign_id, "place").pages
        if outer_id == id or (outer_id in places and is_inside(places, places[outer_id], place)):
            raise Refusal(say("A place cannot lie inside itself."))
        step.put(place.but(inside=outer_id))
