"""Puts the pages of an order together as one PDF."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from frontier_desk.desk.campaign import cast, journal
from frontier_desk.desk.exporting import printed_pages
from frontier_desk.desk.exporting.json_files import packed_characters
from frontier_desk.desk.exporting.requests import Export
from frontier_desk.exchange.desk_file import ATTACHMENT
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dates import long_date
from frontier_desk.tabletop.game import Game, game_of
from frontier_desk.tabletop.game_info import read_game_info
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.layout.blocks import Block, Page, Passage, Run, Section
from frontier_desk.tabletop.messages import Refusal, Text, render, say
from frontier_desk.tabletop.rules.rulebook import Rules

if TYPE_CHECKING:
    from frontier_desk.printing.document import Document

_CARDS_AT_ONCE = 120

Pages = Iterator[tuple[float, Page]]
"""Each with the share of the job that is done."""


def _document(paper: str, title: str, blank: bool = False) -> "Document":
    from frontier_desk.printing.document import Document

    return Document(paper, title, blank)


def printing_blank(game: Game[Any], paper: str, rules: Rules | None = None) -> Job[bytes]:
    document = _document(paper, render(game.info.name), blank=True)
    for form in game.info.forms:
        yield from document.adding(game.paper(game.blank_scene(rules, form).but(medium="blank")))
    return document.finish()


def printing(export: Export) -> Job[bytes]:
    desk, request = export.desk, export.request
    if request.layout == "blank":
        blank = desk.blank_scene(desk.campaign(request.campaign))
        return (yield from printing_blank(game_of(blank), request.paper, blank.rules))
    document, attached = _document(request.paper, _title(export)), list[Scene[Any]]()
    if request.layout == "book":
        yield from _open_book(export, document)
    for done, page in _pages(export, attached):
        for _ in document.adding(page):
            yield done
    if len({scene.game.id for scene in attached}) == 1:
        document.attach(ATTACHMENT, packed_characters(export, attached))
    data = document.finish()
    if document.missing:
        letters = " ".join(sorted(document.missing)[:20])
        export.notes.append(say("No bundled font has {letters}; a box stands in.", letters=letters))
    return data


def _title(export: Export) -> str:
    request = export.request
    if len(request.characters) == 1 and request.layout != "book":
        return "".join(render(scene.character.title) for _, scene in export.scenes())
    return export.desk.campaign(request.campaign).name if request.campaign else ""


def _open_book(export: Export, document: "Document") -> Job[None]:
    campaign = export.secret_filter().campaign()
    titles: list[Text] = [journal.title_of(page) for page in export.journal()]
    titles += [say("Relations")] if export.secret_filter().relations() else []
    for _, scene in export.scenes():
        titles.append(scene.character.title)
        yield None
    cover = Page(read_game_info(campaign.game).name, campaign.name, long_date(campaign.date), [])
    yield from document.adding_contents(cover, titles)


def _pages(export: Export, attached: list[Scene[Any]]) -> Pages:
    request = export.request
    if request.layout == "rules":
        campaign = export.secret_filter().campaign()
        yield 0, printed_pages.house_rules(campaign, export.desk.blank_scene(campaign))
        return
    yield from ((0, page) for page in _journal_pages(export))
    if request.layout == "cards":
        yield from _cards(export)
        return
    for done, scene in export.scenes():
        portrait = export.portrait(scene.character.portrait)
        if request.layout == "poster":
            yield done, printed_pages.poster(scene, portrait, request.crime, request.reward)
        elif request.layout in ("sheet", "book"):
            attached += [scene] if request.layout == "sheet" else []
            yield done, _sheet(scene, portrait)
        elif printout := game_of(scene).printouts(scene).get(request.layout):
            yield from ((done, page) for page in printout.pages)
        else:
            known = ("sheet", "cards", "poster", *game_of(scene).printouts(scene))
            raise Refusal(say("The layout must be one of {known}.", known=known))


def _cards(export: Export) -> Pages:
    cards: list[Sequence[Block]] = []
    for done, scene in export.scenes(cast.with_members(export.desk, export.request.characters)):
        cards.append(printed_pages.card(scene, export.portrait(scene.character.portrait)))
        if len(cards) == _CARDS_AT_ONCE:
            yield done, printed_pages.cards(cards)
            cards = []
    if cards:
        yield 1, printed_pages.cards(cards)


def _journal_pages(export: Export) -> Iterator[Page]:
    if not export.request.campaign:
        return
    secret_filter, campaign = export.secret_filter(), export.desk.campaign(export.request.campaign)
    for page in export.journal():
        yield printed_pages.journal_page(campaign, secret_filter.links, page)
    if export.request.layout == "book" and (relations := secret_filter.relations()):
        names = export.desk.roster.of(campaign.id)
        lines = [f"{names[each.of].title} {each.word} {names[each.to].title}" for each in relations]
        yield printed_pages.relations_page(campaign, lines)


def _sheet(scene: Scene[Any], portrait: bytes | None) -> Page:
    """The scene has secrets only if they were asked for."""
    page = game_of(scene).paper(scene)
    blocks = list(page.blocks)
    if secrets := scene.character.secrets:
        blocks.append(Section(say("GM secrets"), [Passage([Run(secrets)], size=9)]))
    return replace(page, title=scene.character.title, blocks=blocks, portrait=portrait)
