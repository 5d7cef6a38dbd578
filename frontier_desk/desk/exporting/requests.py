"""What is to be exported, and the characters and pages that this lets through."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.merging import exchanges
from frontier_desk.desk.players.secrets import SecretFilter
from frontier_desk.exchange.desk_file import BACKUP_SUFFIX
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.loading import Newer, Unreadable
from frontier_desk.tabletop.messages import Refusal, Text, say

SUFFIXES = (".pdf", ".json", ".csv", ".xlsx", ".md")
OF_A_CAMPAIGN = {
    "book": (".pdf", BACKUP_SUFFIX, ".json", ".md"),
    "rules": (".pdf", ".json"),
    "blank": (".pdf",),
}
"""The layouts that take a whole campaign, and the files that each can be."""
_NOTHING = say("There is nothing to export, or all of it is GM-only.")


@dataclass(frozen=True)
class ExportRequest:
    campaign: str = ""
    characters: Sequence[str] = ()
    pages: Sequence[str] = ()
    layout: str = "sheet"
    """sheet, cards, poster, book, rules, blank, or one of the game's own printouts."""
    paper: str = "letter"
    with_secrets: bool = False
    crime: str = ""
    reward: str = ""

    @property
    def suffixes(self) -> Sequence[str]:
        if self.layout == "sheet":
            return (".pdf", ".md") if self.pages else SUFFIXES
        return OF_A_CAMPAIGN.get(self.layout, (".pdf",))


def whole_campaign(desk: Desk, campaign_id: str, **choices: Any) -> ExportRequest:
    cast = sorted(desk.roster.find(campaign_id), key=lambda summary: summary.role != "pc")
    pages = sorted(journal.pages(desk, campaign_id), key=lambda page: (page.kind, page.date))
    return ExportRequest(
        campaign_id, [each.id for each in cast], [each.id for each in pages], "book", **choices
    )


def usual_paper(country: str) -> str:
    """Letter where that is the custom or the country is unknown."""
    return "letter" if country in ("", "US", "CA", "MX", "PH", "CL", "CO", "VE") else "a4"


class Export:
    """An order being filled. Writers get all that they write from here, past `Discretion`."""

    def __init__(self, desk: Desk, request: ExportRequest, *, for_players: bool = False) -> None:
        self.desk = desk
        self.for_players = for_players
        self.request = request
        self.notes: list[Text] = []
        self._secret_filters: dict[str, SecretFilter] = {}

    @property
    def left_out_secrets(self) -> bool:
        return any(secret_filter.left_out for secret_filter in self._secret_filters.values())

    def secret_filter(self, campaign_id: str = "") -> SecretFilter:
        id = campaign_id or self.request.campaign
        if id not in self._secret_filters:
            self._secret_filters[id] = SecretFilter(
                self.desk, id, self.request.with_secrets, for_players=self.for_players
            )
        return self._secret_filters[id]

    def scenes(self, ids: Sequence[str] | None = None) -> Iterator[tuple[float, Scene[Any]]]:
        """Each with the share of them that is done."""
        ids = self.request.characters if ids is None else ids
        any_found = bool(self.request.pages) or self.request.layout == "book"
        for place, id in enumerate(ids):
            try:
                scene = self.secret_filter(self.desk.home_of(id)).scene(id)
            except Unreadable as error:
                if len(ids) == 1:
                    raise
                if isinstance(error, Newer):
                    self.notes.append(say("A character from a newer Frontier Desk was left out."))
                else:
                    self.notes.append(say("A damaged character was left out."))
                continue
            if scene:
                any_found = True
                yield place / len(ids), scene.but(medium="paper")
        if not any_found:
            raise Refusal(_NOTHING)

    def for_sending(self, scene: Scene[Any]) -> Character:
        """The character, with what the recipient's Update needs to tell who changed what."""
        record = exchanges.for_sending(self.desk, scene, self.request.with_secrets)
        character: Character = scene.character
        return character.but(exchanges=record)

    def journal(self) -> list[JournalPage]:
        if not self.request.pages:
            return []
        open_pages = {page.id: page for page in self.secret_filter().pages()}
        pages = [open_pages[id] for id in self.request.pages if id in open_pages]
        if not pages and not self.request.characters:
            raise Refusal(_NOTHING)
        return pages

    def portrait(self, hash: str) -> bytes | None:
        return self.desk.attachment(hash) if hash else None
