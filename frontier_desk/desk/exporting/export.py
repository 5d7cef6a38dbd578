"""A request that is being filled: all that its audience may be given."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

from frontier_desk.desk.campaign import cast, journal
from frontier_desk.desk.campaign.links import Links
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.exporting.originals import Originals
from frontier_desk.desk.exporting.requests import OF_A_CAMPAIGN, Audience, ExportRequest
from frontier_desk.desk.merging import exchanges
from frontier_desk.desk.players.copies import AllowedCopies
from frontier_desk.desk.players.values import PlayersPerson
from frontier_desk.desk.players.view import PlayersView
from frontier_desk.exchange.prose.tree import Prose
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.loading import Newer, Unreadable
from frontier_desk.tabletop.messages import Refusal, Text, name_order, say, say_count, tr


class Acquaintance(NamedTuple):
    """An NPC as the players know them, without any numbers."""

    person: PlayersPerson
    notes: str
    """Markdown."""


class Export:
    """Writers get all that they write from here. Without secrets, that is only allowed copies."""

    def __init__(self, desk: Desk, request: ExportRequest, audience: Audience) -> None:
        self.desk = desk
        self.request = request
        self.audience = audience
        self.notes: list[Text] = []
        """What the user is told about the file."""
        self.pages: list[JournalPage] = []
        """Those that were asked for and may be given, in the order asked."""
        self.acquaintances: list[Acquaintance] = []
        """What players are given in place of the known NPCs' sheets, by public name."""
        self._sources: dict[str, AllowedCopies | Originals] = {}
        self._view = cache(self._new_view)

    def gathering(self) -> Job[None]:
        """Fills `pages` and `acquaintances`, before anything is written."""
        if self.request.pages:
            yield from self._gathering_pages()
        if self.audience == "players":
            yield from self._gathering_acquaintances()

    @property
    def left_out_secrets(self) -> bool:
        """Whether anything that has been written was incomplete."""
        return any(source.left_out for source in self._sources.values())

    @cached_property
    def title(self) -> str:
        """What the file is called. Like its text, it names nothing that is left out."""
        request = self.request
        is_one_thing = len(request.characters) + len(request.pages) == 1
        if is_one_thing and request.layout not in OF_A_CAMPAIGN:
            if request.characters:
                return self._title_for(request.characters[0])
            if self.pages and self.pages[0].prop:
                return self.pages[0].prop.title()
            if self.pages:
                return journal.title_of(self.pages[0])
        if not request.campaign:
            return ""
        name = self.source().campaign().name
        if request.layout == "rules":
            return tr("{name} house rules", name=name)
        if request.layout == "screen":
            return tr("{name} GM’s screen", name=name)
        return name

    def _title_for(self, character_id: str) -> str:
        if self.request.layout == "poster" and (cover_name := self.cover_name(character_id)):
            return cover_name
        return self.name_of(character_id)

    def source(self, campaign_id: str = "") -> AllowedCopies | Originals:
        """A campaign's documents, by default those of the request's own."""
        id = campaign_id or self.request.campaign
        if id not in self._sources:
            self._sources[id] = self._new_source(id)
        return self._sources[id]

    def _new_source(self, campaign_id: str) -> AllowedCopies | Originals:
        if self.audience == "players":
            return self._view(campaign_id).copies
        if self.audience == "gm":
            return AllowedCopies(self.desk, campaign_id, ["known", "hidden"])
        return Originals(self.desk, campaign_id)

    def _new_view(self, campaign_id: str) -> PlayersView:
        return PlayersView(self.desk, campaign_id)

    # Characters

    def scenes(self, ids: Sequence[str] | None = None) -> Iterator[tuple[float, Scene[Any]]]:
        """Each with the share of them that is done. Players are given only heroes."""
        if ids is None:
            ids = self.request.characters
        for place, id in enumerate(ids):
            try:
                scene = self._scene(id)
            except Unreadable as error:
                if len(ids) == 1:
                    raise
                self._note_unreadable(error)
                continue
            if scene:
                yield place / len(ids), scene.but(medium="paper")

    def with_members(self) -> list[str]:
        """Those asked for, who may be of several campaigns, and whoever belongs to them."""
        by_campaign: dict[str, list[str]] = {}
        for id in self.request.characters:
            by_campaign.setdefault(self.request.campaign or self.desk.home_of(id), []).append(id)
        everyone = []
        for campaign_id, ids in by_campaign.items():
            everyone += cast.with_members(self.desk, campaign_id, ids)
        return everyone

    def with_figures(self) -> list[str]:
        """Who gets a card: those asked for, and their groups' figures, but not their mounts."""
        asked = set(self.request.characters)
        return [id for id in self.with_members() if id in asked or not self._is_mount(id)]

    def _is_mount(self, id: str) -> bool:
        return id in self.desk.roster.riders(self.desk.home_of(id))

    def _scene(self, id: str) -> Scene[Any] | None:
        campaign_id = self.desk.home_of(id)
        source = self.source(campaign_id)
        if self.audience != "players":
            return source.scene(id)
        hero = self._view(campaign_id).hero_scene(id)
        if hero is None:
            source.left_out = True
        return hero

    def _note_unreadable(self, error: Unreadable) -> None:
        if isinstance(error, Newer):
            self.notes.append(say("A character from a newer Frontier Desk was left out."))
        else:
            self.notes.append(say("A damaged character was left out."))

    def _gathering_acquaintances(self) -> Job[None]:
        ids = self.request.characters
        if self.request.layout == "cards":
            ids = self.with_figures()
        for id in ids:
            campaign_id = self.desk.home_of(id)
            view = self._view(campaign_id)
            person = view.person(id)
            if person and not person.is_hero and not self._is_unreadable(campaign_id, id):
                self.acquaintances.append(Acquaintance(person, view.notes(id)))
            yield None
        self.acquaintances.sort(key=lambda each: name_order(each.person.name))

    def _is_unreadable(self, campaign_id: str, id: str) -> bool:
        return self.desk.roster.of(campaign_id)[id].unreadable

    def name_of(self, id: str) -> str:
        """What the audience calls a character or a page that it may see."""
        if row := self.desk.find_row("pages", id):
            page = journal.page(self.desk, id)
            source = self.source(row.campaign_id)
            title = journal.title_of(page)
            if page.prop and self.audience == "players":
                title = page.prop.title()
            return title if isinstance(source, Originals) else source.line(title)
        campaign_id = self.desk.home_of(id)
        summary = self.desk.roster.of(campaign_id)[id]
        source = self.source(campaign_id)
        if isinstance(source, Originals):
            return summary.title
        if self.audience == "players":
            return source.line(summary.cover_name or summary.title)
        return source.line(summary.title)

    def cover_name(self, character_id: str) -> str:
        """The name that must stand for the true one on a handout, if there is one."""
        campaign_id = self.desk.home_of(character_id)
        source = self.source(campaign_id)
        if isinstance(source, Originals):
            return ""
        return source.line(self.desk.roster.of(campaign_id)[character_id].cover_name)

    def for_sending(self, scene: Scene[Any]) -> Character:
        """The character, with what the recipient's Update needs to tell who changed what."""
        record = exchanges.for_sending(self.desk, scene, self.request.with_secrets)
        character: Character = scene.character
        return character.but(exchanges=record)

    def picture(self, hash: str) -> bytes | None:
        """A portrait, a map or a picture in a text. An empty hash gives None."""
        if not hash:
            return None
        return self.desk.attachment(hash)

    # The journal

    def _gathering_pages(self) -> Job[None]:
        source = self.source()
        present = {page.id: page for page in journal.pages(self.desk, self.request.campaign)}
        for id in self.request.pages:
            if id in present and (page := source.page(present[id])):
                self.pages.append(page)
            yield None

    @cached_property
    def links(self) -> Links:
        """An allowed copy already has the names that it may show, so nothing is looked up."""
        if self.request.with_secrets:
            return journal.links_of(self.desk, self.request.campaign)
        return Links([])

    def prose(self, markdown: str) -> Prose:
        """A text that this export has given out, parsed."""
        return self.links.for_gm(markdown)

    # What is missing

    def how_much_is_left_out(self) -> Text:
        """A sentence about the characters and pages that players are not given, if any."""
        if self.audience != "players":
            return ""
        people = 0
        for id in self.request.characters:
            if self.desk.roster.visibility(self.desk.home_of(id), id) != "known":
                people += 1
        pages = len(self.request.pages) - len(self.pages)
        counts = []
        if people:
            counts.append(say_count("{count} character", "{count} characters", people))
        if pages:
            counts.append(say_count("{count} page", "{count} pages", pages))
        if not counts:
            return ""
        return say("Left out as unknown to the players: {counts}.", counts=tuple(counts))

    def nothing_to_give(self) -> Refusal:
        """Why no file can be made."""
        if self.acquaintances:
            return Refusal(say("That would give the players an NPC’s numbers."))
        if self.audience == "players":
            return Refusal(say("None of this is for the players. Make it known to them first."))
        return Refusal(say("There is nothing to export, or all of it is GM-only."))
