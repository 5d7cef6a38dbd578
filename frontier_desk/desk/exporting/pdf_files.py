"""Puts the pages of a request together as one PDF."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from frontier_desk.desk.campaign import calendar, journal
from frontier_desk.desk.exporting import card_pages, gm_screen, printed_pages
from frontier_desk.desk.exporting.export import Acquaintance, Export
from frontier_desk.desk.exporting.json_files import packed_characters
from frontier_desk.desk.exporting.prop_pages import poster_pages, prop_page
from frontier_desk.exchange.desk_file import ATTACHMENT
from frontier_desk.exchange.prose.printed import as_blocks
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dates import long_date
from frontier_desk.tabletop.game import Game, game_of
from frontier_desk.tabletop.game_info import read_game_info
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Page,
    Passage,
    Remark,
    Run,
)
from frontier_desk.tabletop.messages import Refusal, Text, joined, render, say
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
    document = _document(request.paper, export.title)
    if request.layout == "book":
        yield from _open_book(export, document)
    attached: list[Scene[Any]] = []
    is_empty = request.layout != "book"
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
        document.attach(ATTACHMENT, packed_characters(export, attached))
    data = document.finish()
    if document.missing:
        letters = " ".join(sorted(document.missing)[:20])
        export.notes.append(say("No bundled font has {letters}; a box stands in.", letters=letters))
    return data


def _open_book(export: Export, document: "Document") -> Job[None]:
    campaign = export.source().campaign()
    titles: list[Text] = [journal.title_of(page) for page in _written_pages(export)]
    if _events(export):
        titles.append(printed_pages.CALENDAR)
    if export.source().relations():
        titles.append(printed_pages.RELATIONS)
    for _, scene in export.scenes():
        titles.append(scene.character.title)
        yield None
    if export.acquaintances:
        titles.append(printed_pages.PEOPLE)
    blocks = []
    if left_out := export.how_much_is_left_out():
        blocks.append(Remark(left_out))
    game_name = read_game_info(campaign.game).name
    cover = Page(game_name, campaign.name, long_date(campaign.date), blocks)
    yield from document.adding_contents(cover, titles)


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
    elif layout in ("sheet", "book"):
        yield from _sheets(export, attached)
    else:
        yield from _printouts(export)


def _map(export: Export, page: JournalPage) -> list[Block]:
    """With its pins numbered, over their key. A copy without secrets lacks the secret pins."""
    picture = export.portrait(page.map)
    if not picture:
        return []
    targets = journal.links_of(export.desk, export.request.campaign).targets
    ids = [id for id in page.pins if id in targets]
    key: list[Text] = []
    for number, id in enumerate(ids, 1):
        line = f"{number}\N{NO-BREAK SPACE}{export.name_of(id)}"
        is_secret = targets[id].visibility == "secret"
        key.append(say("{name} (secret)", name=line) if is_secret else line)
    pins = [page.pins[id] for id in ids]
    return [Passage([Run(joined(key), italic=True, picture=picture, pins=pins)])]


def _journal_pages(export: Export) -> Iterator[Page]:
    if not export.request.campaign:
        return
    campaign = export.source().campaign()
    for page in _written_pages(export):
        if page.prop:
            yield prop_page(export, page.prop)
            continue
        text = as_blocks(export.prose(page.text), export.portrait)
        yield printed_pages.journal_page(campaign, page, [*_map(export, page), *text])
    if events := _events(export):
        yield printed_pages.calendar_page(campaign, events)
    if export.request.layout != "book":
        return
    lines = []
    for relation in export.source().relations():
        lines.append(f"{export.name_of(relation.of)} {relation.word} {export.name_of(relation.to)}")
    if lines:
        yield printed_pages.relations_page(campaign, lines)


def _written_pages(export: Export) -> list[JournalPage]:
    return [page for page in export.pages if not page.is_only_a_line]


def _events(export: Export) -> list[calendar.CalendarEntry]:
    return calendar.entries_of(page for page in export.pages if page.is_only_a_line)


def _sheets(export: Export, attached: list[Scene[Any]]) -> Pages:
    for done, scene in export.scenes():
        if export.request.layout == "sheet":
            attached.append(scene)
        portrait = export.portrait(scene.character.portrait)
        yield done, printed_pages.sheet(scene, portrait, second_side=export.request.second_side)
    if people := [_introduction(export, each) for each in export.acquaintances]:
        yield 1, printed_pages.people_page(people)


def _introduction(export: Export, acquaintance: Acquaintance) -> list[Block]:
    person = acquaintance.person
    heading = printed_pages.person_heading(person, export.portrait(person.portrait))
    return [*heading, *as_blocks(export.prose(acquaintance.notes), export.portrait)]


def _printouts(export: Export) -> Pages:
    for done, scene in export.scenes():
        printouts = game_of(scene).printouts(scene)
        if export.request.layout not in printouts:
            known = ("sheet", "cards", "poster", *printouts)
            raise Refusal(say("The layout must be one of {known}.", known=known))
        for page in printouts[export.request.layout].pages:
            yield done, page
