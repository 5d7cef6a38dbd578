"""What the user asks of an import of notes, and what comes of it."""

from dataclasses import dataclass, field

from frontier_desk.desk.importing.vault.report import Report, some_of
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, joined, say, say_count


@immutable(kw_only=True)
class Choices:
    """What the user has asked for."""

    update: bool = False
    """Notes change the pages and characters that they stand for. Otherwise both are kept."""
    known: bool = False
    characters: bool = False
    """Notes about people become characters. Those that were exported as such always do."""


@dataclass
class Plan:
    """What the step does, once it is committed."""

    home: Campaign
    report: Report
    pages: list[str] = field(default_factory=list)
    """The titles of the new ones."""
    people: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    unchanged: int = 0
    pictures: int = 0
    first_page: str = ""
    """The id of one to open."""

    def summary(self) -> Text:
        """As in "12 new pages, 3 updated"."""
        parts = [
            say_count("{count} new page", "{count} new pages", len(self.pages)),
            say_count("{count} new character", "{count} new characters", len(self.people)),
            say_count("{count} picture", "{count} pictures", self.pictures),
            say("{count} updated", count=len(self.updated)),
            say("{count} unchanged", count=self.unchanged),
        ]
        return joined([part for part in parts if part.arguments["count"]], ", ")

    def names(self) -> list[Text]:
        """Some of what is new or updated, in a line for each kind."""
        lines: list[Text] = []
        if self.pages:
            lines.append(say("New pages: {names}", names=some_of(self.pages)))
        if self.people:
            lines.append(say("New characters: {names}", names=some_of(self.people)))
        if self.updated:
            lines.append(say("Updated: {names}", names=some_of(self.updated)))
        return lines

    def outcome(self, name: str) -> Text:
        """The sentence for a folder that has been imported."""
        names = {"name": name, "campaign": self.home.name}
        return say("{name}: {counts} in {campaign}.", counts=self.summary(), **names)
