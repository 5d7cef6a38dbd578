"""Puts the pages of an order together as one PDF."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from frontier_desk.desk import cast, journal, paperwork
from frontier_desk.desk.orders import Shipment
from frontier_desk.desk.packing import packed_characters
from frontier_desk.exchange.parcel import ATTACHMENT
from frontier_desk.tabletop.blocks import Block, Page, Passage, Run, Section
from frontier_desk.tabletop.cover import read_cover
from frontier_desk.tabletop.dates import long_date
from frontier_desk.tabletop.game import Game
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Refusal, Text, render, say
from frontier_desk.tabletop.rules import Rules
from frontier_desk.tabletop.scene import Scene

if TYPE_CHECKING:
    from frontier_desk.printing.document import Document

_CARDS_AT_ONCE = 120

Pages = Iterator[tuple[float, Page]]
"""Each with the share of the job that is done."""


def _document(paper: str, title: str, blank: bool = False) -> "Document":
    from frontier_desk.printing.document import Document

    return Document(paper, title, blank)


def printing_blank(game: Game[Any], paper: str, rules: Rules | None = None) -> Job[bytes]:
    document = _document(paper, render(game.cover.name), blank=True)
    for form in game.cover.forms:
        yield from document.adding(game.paper(game.blank_scene(rules, form).but(medium="blank")))
    return document.finish()


def printing(shipment: Shipment) -> Job[bytes]:
    desk, order = shipment.desk, shipment.order
    if order.layout == "blank":
        blank = desk.blank_scene(desk.campaign(order.campaign))
        return (yield from printing_blank(blank.game, order.paper, blank.rules))
    document, attached = _document(order.paper, _title(shipment)), list[Scene[Any]]()
    if order.layout == "book":
        yield from _open_book(shipment, document)
    for done, page in _pages(shipment, attached):
        for _ in document.adding(page):
            yield done
    if len({scene.game.id for scene in attached}) == 1:
        document.attach(ATTACHMENT, packed_characters(shipment, attached))
    data = document.finish()
    if document.missing:
        letters = " ".join(sorted(document.missing)[:20])
        shipment.notes.append(
            say("No bundled font has {letters}; a box stands in.", letters=letters)
        )
    return data


def _title(shipment: Shipment) -> str:
    order = shipment.order
    if len(order.characters) == 1 and order.layout != "book":
        return "".join(render(scene.character.title) for _, scene in shipment.scenes())
    return shipment.desk.campaign(order.campaign).name if order.campaign else ""


def _open_book(shipment: Shipment, document: "Document") -> Job[None]:
    campaign = shipment.discretion().campaign()
    titles: list[Text] = [journal.title_of(page) for page in shipment.journal()]
    titles += [say("Relations")] if shipment.discretion().relations() else []
    for _, scene in shipment.scenes():
        titles.append(scene.character.title)
        yield None
    cover = Page(read_cover(campaign.game).name, campaign.name, long_date(campaign.date), [])
    yield from document.adding_contents(cover, titles)


def _pages(shipment: Shipment, attached: list[Scene[Any]]) -> Pages:
    order = shipment.order
    if order.layout == "rules":
        campaign = shipment.discretion().campaign()
        yield 0, paperwork.house_rules(campaign, shipment.desk.blank_scene(campaign))
        return
    yield from ((0, page) for page in _journal_pages(shipment))
    if order.layout == "cards":
        yield from _cards(shipment)
        return
    for done, scene in shipment.scenes():
        portrait = shipment.portrait(scene.character.portrait)
        if order.layout == "poster":
            yield done, paperwork.poster(scene, portrait, order.crime, order.reward)
        elif order.layout in ("sheet", "book"):
            attached += [scene] if order.layout == "sheet" else []
            yield done, _sheet(scene, portrait)
        elif printout := scene.game.printouts(scene).get(order.layout):
            yield from ((done, page) for page in printout.pages)
        else:
            known = ("sheet", "cards", "poster", *scene.game.printouts(scene))
            raise Refusal(say("The layout must be one of {known}.", known=known))


def _cards(shipment: Shipment) -> Pages:
    cards: list[Sequence[Block]] = []
    for done, scene in shipment.scenes(cast.with_members(shipment.desk, shipment.order.characters)):
        cards.append(paperwork.card(scene, shipment.portrait(scene.character.portrait)))
        if len(cards) == _CARDS_AT_ONCE:
            yield done, paperwork.cards(cards)
            cards = []
    if cards:
        yield 1, paperwork.cards(cards)


def _journal_pages(shipment: Shipment) -> Iterator[Page]:
    if not shipment.order.campaign:
        return
    discretion, campaign = shipment.discretion(), shipment.desk.campaign(shipment.order.campaign)
    for page in shipment.journal():
        yield paperwork.journal_page(campaign, discretion.links, page)
    if shipment.order.layout == "book" and (relations := discretion.relations()):
        names = shipment.desk.roster.of(campaign.id)
        lines = [f"{names[each.of].title} {each.word} {names[each.to].title}" for each in relations]
        yield paperwork.relations_page(campaign, lines)


def _sheet(scene: Scene[Any], portrait: bytes | None) -> Page:
    """The scene has secrets only if they were asked for."""
    page = scene.game.paper(scene)
    blocks = list(page.blocks)
    if secrets := scene.character.secrets:
        blocks.append(Section(say("GM secrets"), [Passage([Run(secrets)], size=9)]))
    return replace(page, title=scene.character.title, blocks=blocks, portrait=portrait)
