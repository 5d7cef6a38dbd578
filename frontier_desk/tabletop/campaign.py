"""A campaign and what it keeps besides characters and fights."""

from collections.abc import Mapping
from typing import Literal

from msgspec import field

from frontier_desk.tabletop.chance import Thrown
from frontier_desk.tabletop.character import Amount
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules import Amendments
from frontier_desk.tabletop.value import Stored, new_id

PageKind = Literal["night", "place", "faction", "handout", "note"]

PAGE_KINDS: dict[str, Text] = {
    "night": say("Game night"),
    "place": say("Place"),
    "faction": say("Faction"),
    "handout": say("Handout"),
    "note": say("Note"),
}


class Campaign(Stored, frozen=True, kw_only=True):
    id: str = field(default_factory=new_id)
    name: str
    game: str
    date: str = ""
    """The day in the story, as ISO 8601."""
    amendments: Amendments = Amendments()
    stock: Mapping[str, Amount] = {}


class JournalPage(Stored, frozen=True, kw_only=True):
    id: str = field(default_factory=new_id)
    title: str = ""
    kind: PageKind = "note"
    date: str = ""
    text: str = ""
    """Markdown. A link is stored as `[[id|name]]`, so that it survives a rename."""
    gm_only: bool = False
    pinned: tuple[str, ...] = ()
    closed: bool = False
    """A game night whose experience has been awarded."""


class Relation(Stored, frozen=True, kw_only=True):
    id: str = field(default_factory=new_id)
    of: str
    word: str
    to: str
    gm_only: bool = False


class LogEntry(Stored, frozen=True, kw_only=True):
    id: str = field(default_factory=new_id)
    who: Text = ""
    about: tuple[str, ...] = ()
    """The characters whose numbers it shows."""
    title: Text
    headline: Text
    steps: tuple[Text, ...] = ()
    thrown: tuple[Thrown, ...] = ()
