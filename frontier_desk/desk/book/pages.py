"""The book's articles on journal pages, and its timeline."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from frontier_desk.desk.book.texts import Texts
from frontier_desk.desk.campaign import calendar, journal
from frontier_desk.desk.exporting import printed_pages
from frontier_desk.desk.exporting.export import Export
from frontier_desk.desk.exporting.prop_pages import prop_page
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.dates import days_between, month_and_year
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.layout.blocks import Block, PropBlock, Run
from frontier_desk.tabletop.layout.book import Article, Moment, Plate
from frontier_desk.tabletop.messages import Text, joined, name_order, render, say
from frontier_desk.tabletop.props.newspaper import Newspaper
from frontier_desk.tabletop.props.poster import Poster

_PROP_SCALE = 0.55
_POSTER_SCALE = 0.39
"""So that two fit on a page."""


def has_article(page: JournalPage) -> bool:
    """A bare event is only in the timeline, and a newspaper has pages of its own."""
    if isinstance(page.prop, Newspaper):
        return bool(page.text)
    return not page.is_only_a_line


def newspapers(export: Export) -> list[Plate]:
    """At full size, as their type is too small to shrink."""
    plates = []
    for page in by_date(export.pages):
        if isinstance(page.prop, Newspaper):
            id = f"issue {page.id}"
            make = partial(prop_page, export, page.prop)
            plates.append(Plate(id=id, title=journal.title_of(page), make=make, about=page.id))
    return plates


def describing(
    export: Export, texts: Texts, page: JournalPage, titles: Mapping[str, str]
) -> Job[Article]:
    """`titles` are those of all that is in the book, by id."""
    blocks: list[Block] = []
    if page.prop and not isinstance(page.prop, Newspaper):
        scale = _POSTER_SCALE if isinstance(page.prop, Poster) else _PROP_SCALE
        blocks.append(PropBlock(page.prop, export.picture, scale))
    blocks += yield from texts.setting(page.text)
    picture = yield from texts.reading_picture(page.map)
    facts: list[Text] = [days_between(page.date, page.until)]
    if page.inside in titles:
        facts.append(say("in {place}", place=titles[page.inside]))
    facts += journal.facts_of(page.but(date=""))
    if page.visibility == "secret":
        facts.append(say("GM only"))
    return Article(
        id=page.id,
        title=journal.title_of(page),
        blocks=blocks,
        facts=facts,
        wide=printed_pages.numbered_map(export, page, picture),
        aliases=page.aliases,
    )


def by_title(pages: Iterable[JournalPage]) -> list[JournalPage]:
    """In the order of the alphabet."""
    return sorted(pages, key=lambda page: name_order(journal.title_of(page)))


def by_date(pages: Iterable[JournalPage]) -> list[JournalPage]:
    """Those without one come last."""
    return sorted(pages, key=lambda page: (not page.date, page.date))


def as_played(pages: Sequence[JournalPage]) -> list[JournalPage]:
    """By date. Nights without one were brought in from earlier notes, and so come first."""
    earlier = [page for page in pages if page.kind == "night" and not page.date]
    return by_title(earlier) + by_date(page for page in pages if page.kind != "night" or page.date)


def outer_places_first(places: Sequence[JournalPage]) -> list[JournalPage]:
    """Each is followed by those that lie inside it."""
    by_id = {place.id: place for place in places}

    def path(place: JournalPage) -> list[object]:
        outward = {place.id: place}
        while place.inside in by_id and place.inside not in outward:
            place = by_id[place.inside]
            outward[place.id] = place
        return [
            (not each.map, name_order(each.title), each.id) for each in reversed(outward.values())
        ]

    return sorted(places, key=path)


def moments(texts: Texts, pages: Iterable[JournalPage]) -> Iterator[Moment]:
    """Everything that has a date, in its order."""
    for entry in calendar.entries_of(pages):
        runs = texts.runs(entry.line)
        if notes := printed_pages.remarks_on(entry):
            runs.append(Run(f"  {render(joined(notes))}", italic=True))
        yield Moment(
            month=month_and_year(entry.first), days=entry.days, runs=runs, article=entry.id
        )
