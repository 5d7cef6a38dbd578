"""A campaign and what it keeps besides characters and fights."""

from collections.abc import Mapping
from typing import Literal

from msgspec import field

from frontier_desk.tabletop.character.character import Amount
from frontier_desk.tabletop.dice.chance import Thrown
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.rulebook import Amendments
from frontier_desk.tabletop.stored import Stored, new_id
from frontier_desk.tabletop.visibility import Visibility

PageKind = Literal["night", "place", "faction", "handout", "note"]

PAGE_KINDS: dict[str, Text] = {
    "night": say("Game night"),
    "place": say("Place"),
    "faction": say("Faction"),
    "handout": say("Handout"),
    "note": say("Note"),
}


class Draft(Stored, frozen=True):
    """Changes to the rules that the GM has not applied yet."""

    base: Amendments
    wanted: Amendments

    def over(self, present: Amendments) -> Amendments:
        """Keeps whatever else has changed since the draft began."""
        parts = {}
        for part in ("options", "entries", "tables"):
            base, wanted, now = (getattr(each, part) for each in (self.base, self.wanted, present))
            kept = {id: value for id, value in now.items() if id in wanted or id not in base}
            changed = {
                id: value for id, value in wanted.items() if id not in base or base[id] != value
            }
            parts[part] = kept | changed
        return Amendments(**parts)


class Campaign(Stored, frozen=True, kw_only=True):
    id: str = field(default_factory=new_id)
    name: str
    game: str
    date: str = ""
    """The day in the story, as ISO 8601."""
    amendments: Amendments = Amendments()
    draft: Draft | None = None
    stock: Mapping[str, Amount] = {}


class JournalPage(Stored, frozen=True, kw_only=True):
    id: str = field(default_factory=new_id)
    title: str = ""
    kind: PageKind = "note"
    date: str = ""
    text: str = ""
    """Markdown. A link is stored as `[[id|name]]`, so that it survives a rename."""
    visibility: Visibility = "hidden"
    pinned: tuple[str, ...] = ()
    closed: bool = False
    """A game night whose experience has been awarded."""


class Relation(Stored, frozen=True, kw_only=True):
    id: str = field(default_factory=new_id)
    of: str
    word: str
    to: str
    secret: bool = False


class LogEntry(Stored, frozen=True, kw_only=True):
    id: str = field(default_factory=new_id)
    who: Text = ""
    about: tuple[str, ...] = ()
    """The characters whose numbers it shows."""
    by: str = ""
    """Which of them threw the dice, if one did."""
    title: Text
    headline: Text
    steps: tuple[Text, ...] = ()
    thrown: tuple[Thrown, ...] = ()
    private: bool = False
    """Rolled for the GM's eyes alone."""
