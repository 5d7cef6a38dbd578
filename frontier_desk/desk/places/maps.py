"""A page's map and its pins."""

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.places.people import is_inside, named_pages
from frontier_desk.desk.step import Step
from frontier_desk.exchange.prose.passages import without_passages
from frontier_desk.exchange.prose.spellings import pictures_in
from frontier_desk.tabletop.campaign import JournalPage, Point
from frontier_desk.tabletop.messages import Refusal, say


def set_map(desk: Desk, id: str, picture: bytes) -> None:
    """`picture` has been through `as_picture`. The pins of an earlier map stay where they were."""
    with desk.step(say("Change the map")) as step:
        step.put(journal.page(desk, id).but(map=step.attach(picture)))


def use_as_map(desk: Desk, id: str, hash: str) -> None:
    """Makes a picture of the page's text its map."""
    with desk.step(say("Change the map")) as step:
        page = journal.page(desk, id)
        if hash not in pictures_in(without_passages(page.text)):
            raise Refusal(say("That picture is secret, and a map is as known as its page."))
        step.put(page.but(map=hash))


def remove_map(desk: Desk, id: str) -> None:
    """Its pins go with it."""
    journal.change_page(desk, id, say("Remove the map"), map="", pins={})


def place_pin(desk: Desk, id: str, target: str, point: Point, gesture: str = "") -> None:
    """Pins a page or a character on the map, or moves the pin that they have."""
    page = journal.page(desk, id)
    name = say("Move a pin") if target in page.pins else say("Add a pin")
    with desk.step(name, gesture) as step:
        page = journal.page(desk, id)
        if target not in page.pins:
            _take_in(desk, step, page, target)
        step.put(_with_pin(page, target, point))


def pin_new_place(desk: Desk, id: str, title: str, point: Point) -> None:
    """Adds a hidden place, with a pin on the map."""
    with desk.step(say("Add a pin")) as step:
        page = journal.page(desk, id)
        inside = id if page.kind == "place" else ""
        place = JournalPage(title=title.strip(), kind="place", inside=inside)
        step.put(place, desk.row("pages", id).campaign_id)
        step.put(_with_pin(page, place.id, point))


def remove_pin(desk: Desk, id: str, target: str) -> None:
    """What it led to is left alone."""
    with desk.step(say("Remove a pin")) as step:
        page = journal.page(desk, id)
        pins = {each: point for each, point in page.pins.items() if each != target}
        step.put(page.but(pins=pins))


def _with_pin(page: JournalPage, target: str, point: Point) -> JournalPage:
    across, down = (round(min(1.0, max(0.0, share)), 5) for share in point)
    return page.but(pins={**page.pins, target: (across, down)})


def _take_in(desk: Desk, step: Step, page: JournalPage, target: str) -> None:
    """A place that lies nowhere yet is taken to lie in the place on whose map it is pinned."""
    places = named_pages(desk, desk.row("pages", page.id).campaign_id, "place").pages
    if page.id not in places or target not in places or target == page.id:
        return
    inner = places[target]
    if inner.inside not in places and not is_inside(places, page, inner):
        step.put(inner.but(inside=page.id))
