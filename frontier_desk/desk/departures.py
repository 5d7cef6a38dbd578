"""Files that leave the desk. Everything in them has passed through `Discretion`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from frontier_desk.desk import cast, journal, paperwork
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import Unreadable, plain
from frontier_desk.desk.moving_house import everything_in
from frontier_desk.desk.secrets import Discretion
from frontier_desk.desk.spreadsheet_columns import columns_of, row_of
from frontier_desk.exchange import parcel, spreadsheets
from frontier_desk.exchange.markdown import escaped
from frontier_desk.tabletop.blocks import Block, Page, Passage, Run, Section
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.cover import read_cover
from frontier_desk.tabletop.game import Game
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Refusal, Text, render, say
from frontier_desk.tabletop.rules import Rules
from frontier_desk.tabletop.scene import Scene

SUFFIXES = (".pdf", ".json", ".csv", ".xlsx", ".md")
_CARDS_AT_ONCE = 120


@dataclass(frozen=True)
class Order:
    """What to export, and how."""

    campaign: str = ""
    characters: Sequence[str] = ()
    pages: Sequence[str] = ()
    layout: str = "sheet"
    """sheet, cards, poster, book, rules, blank, or one of the game's own printouts."""
    paper: str = "letter"
    with_secrets: bool = False
    crime: str = ""
    reward: str = ""


@dataclass
class Departure:
    data: bytes = b""
    notes: list[Text] = field(default_factory=list)
    left_out_secrets: bool = False


def usual_paper(country: str) -> str:
    """Letter where that is the custom or the country is unknown."""
    return "letter" if country in ("", "US", "CA", "MX", "PH", "CL", "CO", "VE") else "a4"


def exporting(desk: Desk, order: Order, suffix: str) -> Job[Departure]:
    packer = Packer(desk, order)
    match suffix.lower():
        case ".pdf":
            data = yield from packer.pdf()
        case ".json":
            data = yield from packer.json()
        case ".md":
            data = yield from packer.markdown()
        case ".csv":
            data = spreadsheets.csv_bytes((yield from packer.rows()))
        case ".xlsx":
            data = yield from spreadsheets.xlsx_bytes((yield from packer.rows()))
        case _:
            raise Refusal(say("The file must end in one of {suffixes}.", suffixes=SUFFIXES))
    return packer.departure(data)


def blank_sheets(game: Game[Any], rules: Rules | None) -> list[Page]:
    scenes = [game.blank_scene(rules, form).but(medium="blank") for form in game.forms]
    return [game.paper(scene) for scene in scenes]


def printing_blank(game: Game[Any], paper: str, rules: Rules | None = None) -> Job[bytes]:
    from frontier_desk.printing.document import Document

    document = Document(paper, render(game.cover.name), blank=True)
    for page in blank_sheets(game, rules):
        yield from document.adding(page)
    return document.finish()


class Packer:
    def __init__(self, desk: Desk, order: Order) -> None:
        self.desk = desk
        self.order = order
        self.notes: list[Text] = []
        self._discretions: dict[str, Discretion] = {}

    def departure(self, data: bytes) -> Departure:
        return Departure(data, self.notes, any(d.left_out for d in self._discretions.values()))

    def discretion(self, campaign_id: str) -> Discretion:
        if campaign_id not in self._discretions:
            self._discretions[campaign_id] = Discretion(
                self.desk, campaign_id, self.order.with_secrets
            )
        return self._discretions[campaign_id]

    def _scenes(self, ids: Sequence[str]) -> Iterator[tuple[float, Scene[Any]]]:
        """Each with the share of them that is done."""
        any_found = bool(self.order.pages) or self.order.layout == "book"
        for place, id in enumerate(ids):
            try:
                scene = self.discretion(self.desk.home_of(id)).scene(id)
            except Unreadable:
                if len(ids) == 1:
                    raise
                self.notes.append(say("A damaged character was left out."))
                continue
            if scene:
                any_found = True
                yield place / len(ids), scene.but(medium="paper")
        if not any_found:
            raise Refusal(say("There is nothing to export, or all of it is GM-only."))

    def _journal(self) -> list[JournalPage]:
        if not self.order.pages:
            return []
        open_pages = {page.id: page for page in self.discretion(self.order.campaign).pages()}
        pages = [open_pages[id] for id in self.order.pages if id in open_pages]
        if not pages and not self.order.characters:
            raise Refusal(say("There is nothing to export, or all of it is GM-only."))
        return pages

    def _portrait(self, scene: Scene[Any]) -> bytes | None:
        return (
            self.desk.store.portrait(scene.character.portrait) if scene.character.portrait else None
        )

    def rows(self) -> Job[list[list[str]]]:
        rows, columns = [], {}
        for done, scene in self._scenes(cast.with_members(self.desk, self.order.characters)):
            if scene.rules not in columns:
                columns[scene.rules] = type(scene.game.blank(scene.rules)), columns_of(scene)
            single, of_game = columns[scene.rules]
            if type(scene.character) is single:
                rows.append(row_of(scene, of_game))
            else:
                name = scene.character.title
                self.notes.append(
                    say("{name} is a group, which only JSON and PDF hold.", name=name)
                )
            yield done
        secret = () if self.order.with_secrets else ("Secrets", "GM only")
        named = (column.header for _, of_game in columns.values() for column in of_game)
        headers = [header for header in dict.fromkeys(named) if header not in secret]
        return [headers, *([row.get(header, "") for header in headers] for row in rows)]

    def markdown(self) -> Job[bytes]:
        parts = []
        for done, scene in self._scenes(self.order.characters):
            parts.append(paperwork.stat_markdown(scene))
            yield done
        for page in self._journal():
            text = self.discretion(self.order.campaign).links.for_editing(page.text)
            parts.append(f"# {escaped(journal.title_of(page))}\n\n{text}")
        return ("\n\n".join(parts) + "\n").encode()

    def json(self) -> Job[bytes]:
        if self.order.layout == "rules":
            campaign = self.discretion(self.order.campaign).campaign().but(stock={})
            return parcel.pack(parcel.parcel_of("rules", campaign))
        if self.order.layout == "book":
            return (yield from self._whole_campaign())
        ids = self.order.characters
        if len(ids) == 1 and self.order.with_secrets and self._is_damaged(ids[0]):
            return self.desk.row("characters", ids[0]).document
        scenes = []
        for done, scene in self._scenes(ids):
            scenes.append(scene)
            yield done
        if len({scene.game.id for scene in scenes}) > 1:
            raise Refusal(say("One JSON file holds characters of one game; name a campaign."))
        return self._characters(scenes)

    def _is_damaged(self, id: str) -> bool:
        summary = self.desk.roster.of(self.desk.home_of(id)).get(id)
        return summary is not None and summary.damaged

    def _characters(self, scenes: Sequence[Scene[Any]]) -> bytes:
        """Each pick carries its entry as the campaign has it now."""
        campaign = self.discretion(self.desk.home_of(scenes[0].character.id)).campaign()
        everyone = {
            each.character.id: each
            for scene in scenes
            for each in (scene, *map(scene.member, scene.members))
        }
        characters = [
            scene.character.but(
                picks=tuple(held.pick.but(entry=held.entry) for held in scene.everything_held)
            )
            for scene in everyone.values()
        ]
        portraits = self._portraits({character.portrait for character in characters})
        parts = {"characters": tuple(map(plain, characters)), "portraits": portraits}
        return parcel.pack(parcel.parcel_of("characters", campaign.but(stock={}), **parts))

    def _portraits(self, hashes: set[str]) -> dict[str, bytes]:
        return {
            hash: jpeg
            for hash in sorted(hashes)
            if hash and (jpeg := self.desk.store.portrait(hash))
        }

    def _whole_campaign(self) -> Job[bytes]:
        discretion = self.discretion(self.order.campaign)
        if self.order.with_secrets:
            parts = yield from everything_in(self.desk, self.order.campaign)
        else:
            characters = []
            for done, scene in self._scenes(self.order.characters):
                characters.append(plain(scene.character))
                yield done
            relations = tuple(discretion.relations())
            parts = {"characters": characters, "pages": discretion.pages(), "relations": relations}
            self.notes.append(say("Fights, the log, histories and the trash go only with secrets."))
        documents = [*parts["characters"], *(past.character for past in parts.get("history", ()))]
        parts["portraits"] = self._portraits({each.get("portrait", "") for each in documents})
        return parcel.pack(parcel.parcel_of("campaign", discretion.campaign(), **parts))

    def pdf(self) -> Job[bytes]:
        from frontier_desk.printing.document import Document

        order = self.order
        if order.layout == "blank":
            blank = self.desk.blank_scene(self.desk.campaign(order.campaign))
            return (yield from printing_blank(blank.game, order.paper, blank.rules))
        document, attached = Document(order.paper, self._title()), list[Scene[Any]]()
        if order.layout == "book":
            yield from self._open_book(document)
        for done, page in self._pages(attached):
            for _ in document.adding(page):
                yield done
        if attached and len({scene.game.id for scene in attached}) == 1:
            document.attach(parcel.ATTACHMENT, self._characters(attached))
        data = document.finish()
        if document.missing:
            letters = " ".join(sorted(document.missing)[:20])
            self.notes.append(
                say("No bundled font has {letters}; a box stands in.", letters=letters)
            )
        return data

    def _title(self) -> str:
        if len(self.order.characters) == 1 and self.order.layout != "book":
            scenes = [scene for _, scene in self._scenes(self.order.characters)]
            return render(scenes[0].character.title) if scenes else ""
        return self.desk.campaign(self.order.campaign).name if self.order.campaign else ""

    def _open_book(self, document: Any) -> Job[None]:
        discretion = self.discretion(self.order.campaign)
        campaign = discretion.campaign()
        titles: list[Text] = [journal.title_of(page) for page in self._journal()]
        titles += [say("Relations")] if discretion.relations() else []
        for _, scene in self._scenes(self.order.characters):
            titles.append(scene.character.title)
            yield None
        cover = Page(
            read_cover(campaign.game).name, campaign.name, paperwork.long_date(campaign.date), []
        )
        yield from document.adding_contents(cover, titles)

    def _pages(self, attached: list[Scene[Any]]) -> Iterator[tuple[float, Page]]:
        order = self.order
        if order.layout == "rules":
            campaign = self.discretion(order.campaign).campaign()
            yield 0, paperwork.house_rules(campaign, self.desk.blank_scene(campaign))
            return
        yield from ((0, page) for page in self._journal_pages())
        cards: list[Sequence[Block]] = []
        ids = (
            cast.with_members(self.desk, order.characters)
            if order.layout == "cards"
            else order.characters
        )
        for done, scene in self._scenes(ids):
            portrait = self._portrait(scene)
            if order.layout == "cards":
                cards.append(paperwork.card(scene, portrait))
                if len(cards) == _CARDS_AT_ONCE:
                    yield done, paperwork.cards(cards)
                    cards = []
            elif order.layout == "poster":
                yield done, paperwork.poster(scene, portrait, order.crime, order.reward)
            elif order.layout in ("sheet", "book"):
                attached += [scene] if order.layout == "sheet" else []
                yield done, _sheet(scene, portrait)
            elif printout := scene.game.printouts(scene).get(order.layout):
                yield from ((done, page) for page in printout.pages)
            else:
                known = ("sheet", "cards", "poster", *scene.game.printouts(scene))
                raise Refusal(say("The layout must be one of {known}.", known=known))
        if cards:
            yield 1, paperwork.cards(cards)

    def _journal_pages(self) -> Iterator[Page]:
        if not self.order.campaign:
            return
        discretion = self.discretion(self.order.campaign)
        campaign = self.desk.campaign(self.order.campaign)
        for page in self._journal():
            yield paperwork.journal_page(campaign, discretion.links, page)
        if self.order.layout == "book" and (relations := discretion.relations()):
            names = self.desk.roster.of(campaign.id)
            lines = [
                f"{names[each.of].title} {each.word} {names[each.to].title}" for each in relations
            ]
            yield paperwork.relations_page(campaign, lines)


def whole_campaign(desk: Desk, campaign_id: str, **choices: Any) -> Order:
    ids = [summary.id for summary in desk.roster.find(campaign_id)]
    ids.sort(key=lambda id: desk.roster.of(campaign_id)[id].role != "pc")
    pages = sorted(journal.pages(desk, campaign_id), key=lambda page: (page.kind, page.date))
    return Order(campaign_id, ids, [page.id for page in pages], "book", **choices)


def _sheet(scene: Scene[Any], portrait: bytes | None) -> Page:
    """The scene has secrets only if they were asked for."""
    page = scene.game.paper(scene)
    blocks = list(page.blocks)
    if secrets := scene.character.secrets:
        blocks.append(Section(say("GM secrets"), [Passage([Run(secrets)], size=9)]))
    return replace(page, title=scene.character.title, blocks=blocks, portrait=portrait)
