"""What is to be exported, and who it is for."""

from collections.abc import Sequence
from typing import Any, Literal

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.campaign.visibility import visibility_of
from frontier_desk.desk.desk import Desk
from frontier_desk.exchange.desk_file import BACKUP_SUFFIX
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, say

Audience = Literal["players", "gm", "gm-with-secrets"]

SUFFIXES = (".pdf", ".json", ".csv", ".xlsx", ".md")
OF_A_CAMPAIGN = {
    "book": (".pdf", BACKUP_SUFFIX, ".json", ".md"),
    "rules": (".pdf", ".json"),
    "blank": (".pdf",),
    "screen": (".pdf",),
}
"""The layouts that take a whole campaign, and the files that each can be."""
WHOSE_SHEETS: dict[str, Text] = {
    "heroes": say("Of the heroes"),
    "everyone": say("Of everyone"),
    "nobody": say("Of nobody"),
}
_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO", "VE")
_LETTER_COUNTRY_NAMES = (
    "United States",
    "Canada",
    "Mexico",
    "Philippines",
    "Chile",
    "Colombia",
    "Venezuela",
)
"""Windows names the country of a locale in English, as in English_United States."""


@immutable
class ExportRequest:
    """Which characters and pages to write, by id, and how."""

    campaign: str = ""
    characters: Sequence[str] = ()
    pages: Sequence[str] = ()
    layout: str = "sheet"
    """sheet, cards, poster, book, rules, blank, screen, or one of the game's own printouts."""
    paper: str = "letter"
    second_side: bool = True
    """Whether a sheet has its rules and the game's tables on its back."""
    groups: Sequence[Sequence[str]] = ()
    """Characters who act together in a fight, and so share a card if their numbers allow."""
    sheets: str = "heroes"
    """Whose sheets a book has: one of `WHOSE_SHEETS`."""
    with_secrets: bool = False
    for_players: bool | None = None
    """Unless this is set, a book to read is for the players and anything else is for the GM."""
    crime: str = ""
    reward: str = ""

    @property
    def suffixes(self) -> Sequence[str]:
        """The formats that it can be written in."""
        if self.layout != "sheet":
            return OF_A_CAMPAIGN.get(self.layout, (".pdf",))
        if self.pages:
            return ".pdf", ".md"
        return SUFFIXES

    def audience(self, suffix: str) -> Audience:
        """Who the file is for, in one of its formats."""
        if self.with_secrets:
            return "gm-with-secrets"
        is_book_to_read = self.layout == "book" and suffix in (".pdf", ".md")
        if self.for_players or (self.for_players is None and is_book_to_read):
            return "players"
        return "gm"


def whole_campaign(desk: Desk, campaign_id: str, **choices: Any) -> ExportRequest:
    """The book: the heroes before the NPCs, and the pages by kind and date."""
    cast = sorted(desk.roster.find(campaign_id), key=lambda summary: summary.role != "pc")
    pages = sorted(journal.pages(desk, campaign_id), key=lambda page: (page.kind, page.date))
    return ExportRequest(
        campaign=campaign_id,
        characters=[summary.id for summary in cast],
        pages=[page.id for page in pages],
        layout="book",
        **choices,
    )


def suits_players(desk: Desk, request: ExportRequest) -> bool:
    """Whether the players' version has everything that is asked for, or is meant to have less."""
    if request.layout in OF_A_CAMPAIGN:
        return True
    for id in request.characters:
        if desk.roster.visibility(request.campaign, id) != "known":
            return False
        summary = desk.roster.of(request.campaign)[id]
        is_plain_hero = summary.role == "pc" and not summary.cover_name
        if not is_plain_hero and request.layout != "poster":
            return False
    return all(visibility_of(desk, id) == "known" for id in request.pages)


def usual_paper(country: str) -> str:
    """Letter where that is the custom or the country is unknown."""
    if not country or country in (*_LETTER_COUNTRIES, *_LETTER_COUNTRY_NAMES):
        return "letter"
    return "a4"
