"""Puts the pages of a request together as one PDF."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from frontier_desk.desk.book import chapters
from frontier_desk.desk.campaign import calendar
from frontier_desk.desk.exporting import card_pages, gm_screen, printed_pages
from frontier_desk.desk.exporting.export import Acquaintance, Export
from frontier_desk.desk.exporting.json_files import packing_characters
from frontier_desk.desk.exporting.prop_pages import poster_pages, prop_page
from frontier_desk.exchange.desk_file import ATTACHMENT
from frontier_desk.exchange.prose.printed import as_blocks
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.game import Game, game_of
from frontier_desk.tabletop.jobs import Job, stage
from frontier_desk.tabletop.layout.blocks import Block, Page
from frontier_desk.tabletop.messages import Refusal, render, say
from frontier_desk.tabletop.rules.rulebook import Rules

if TYPE_CHECKING:
    from frontier_desk.printing.document import Document

Pages = Iterator[tuple[float, Page | None]]
"""Each with the share of the job that is done. None is a pause while a page is gathered."""


def _document(paper: str, title: str, blank: bool = False) -> "Document":
    from frontier_desk.printing.document import Document

    return Document(paper, title, blank)


def printing_blank(game: Game[Any], paper: str, rules: Rules | None = None) -> Job[bytes]:
    """An empty sheet of each of the game's forms."""
    document = _document(paper, render(game.info.name), blank=True)
    for form in game.info.forms:
        blank = game.blank_scene(rules, form).but(medium="blank")
        yield from document.adding(printed_pages.sheet(blank))
    return document.finish()


def printing_screen(game: Game[Any], paper: str) -> Job[bytes]:
    """The GM's screen under the game's shipped rules."""
    document = _document(paper, render(game.info.name))
    yield from document.adding(gm_screen.screen_page("", game.blank_scene()))
    return document.finish()


def printing(export: Export) -> Job[bytes]:
    """The request's layout. Sheets carry their characters as an attached file."""
    request = export.request
    if request.layout == "blank":
        blank = export.desk.blank_scene(export.source().campaign())
        return (yield from printing_blank(game_of(blank), request.paper, blank.rules))
    if request.layout == "book":
        return (yield from _printing_book(export))
    document = _document(request.paper, export.title)
    attached: list[Scene[Any]] = []
    is_empty = True
    for done, page in _pages(export, attached):
        if page is None:
            yield done
            continue
        is_empty = False
        for _ in document.adding(page):
            yield done
    if is_empty:
        raise export.nothing_to_give()
    if len({scene.game.id for scene in attached}) == 1:
        file = yield from stage(packing_characters(export, attached), 1, 1)
        document.attach(ATTACHMENT, file.whole())
    return (yield from _finishing(export, document))


def _printing_book(export: Export) -> Job[bytes]:
    from frontier_desk.printing.book.binding import BookDocument

    book = yield from stage(chapters.gathering(export), 0, 0.25)
    document = BookDocument(export.request.paper, book)
    yield from stage(document.binding(), 0.25, 0.95)
    return (yield from stage(_finishing(export, document), 0.95, 1))


def _finishing(export: Export, document: "Document") -> Job[bytes]:
    data = yield from document.finishing()
    if document.missing:
        letters = " ".join(sorted(document.missing)[:20])
        export.notes.append(say("No bundled font has {letters}; a box stands in.", letters=letters))
    return data


def _pages(export: Export, attached: list[Scene[Any]]) -> Pages:
    layout = export.request.layout
    if layout == "rules":
        campaign = export.source().campaign()
        yield 0, printed_pages.house_rules(campaign, export.desk.blank_scene(campaign))
        return
    if layout == "screen":
        campaign = export.source().campaign()
        yield 0, gm_screen.screen_page(campaign.name, export.desk.blank_scene(campaign))
        return
    for page in _journal_pages(export):
        yield 0, page
    if layout == "cards":
        yield from card_pages.pages(export)
    elif layout == "poster":
        yield from poster_pages(export)
    elif layout == "sheet":
        yield from _sheets(export, attached)
    else:
        yield from _printouts(export)


def _journal_pages(export: Export) -> Iterator[Page]:
    if not export.request.campaign:
        return
    campaign = export.source().campaign()
    for page in _written_pages(export):
        if page.prop:
            yield prop_page(export, page.prop)
            continue
        text = as_blocks(export.prose(page.text), export.picture)
        map = printed_pages.numbered_map(export, page, export.picture(page.map))
        yield printed_pages.journal_page(campaign, page, [*map, *text])
    if events := _events(export):
        yield printed_pages.calendar_page(campaign, events)


def _written_pages(export: Export) -> list[JournalPage]:
    return [page for page in export.pages if not page.is_only_a_line]


def _events(export: Export) -> list[calendar.CalendarEntry]:
    return calendar.entries_of(page for page in export.pages if page.is_only_a_line)


def _sheets(export: Export, attached: list[Scene[Any]]) -> Pages:
    for done, scene in export.scenes():
        attached.append(scene)
        portrait = export.picture(scene.character.portrait)
        yield done, printed_pages.sheet(scene, portrait, second_side=export.request.second_side)
    if people := [_introduction(export, each) for each in export.acquaintances]:
        yield 1, printed_pages.people_page(people)


def _introduction(export: Export, acquaintance: Acquaintance) -> list[Block]:
    person = acquaintance.person
    heading = printed_pages.person_heading(person, export.picture(person.portrait))
    return [*heading, *as_blocks(export.prose(acquaintance.notes), export.picture)]


def _printouts(export: Export) -> Pages:
    for done, scene in export.scenes():
        printouts = game_of(scene).printouts(scene)
        if export.request.layout not in printouts:
            known = ("sheet", "cards", "poster", *printouts)
            raise Refusal(say("The layout must be one of {known}.", known=known))
        for page in printouts[export.request.layout].pages:
            yield done, page
