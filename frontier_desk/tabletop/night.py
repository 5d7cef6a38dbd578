"""What a game night keeps besides its page's text. All of it is the GM's."""

from frontier_desk.tabletop.messages import Text
from frontier_desk.tabletop.stored import Stored


class Outset(Stored, frozen=True):
    """How things stood as a night began, so that closing it can tell what has happened.

    It holds lineages, which are shorter than ids and stay the same in a copy of the campaign.
    """

    known: tuple[str, ...] = ()
    dead: tuple[str, ...] = ()
    fought: tuple[str, ...] = ()


class Revealed(Stored, frozen=True):
    """A passage of a page that is no longer secret."""

    page: str
    markdown: str


class Fought(Stored, frozen=True):
    """A fight, and how it came out."""

    fight: str
    name: Text
    outcome: Text


class Recap(Stored, frozen=True, kw_only=True):
    """What happened in one night. People and pages are given by id."""

    notes: str = ""
    fights: tuple[Fought, ...] = ()
    deaths: tuple[str, ...] = ()
    met: tuple[str, ...] = ()
    """The people whom the players came to know."""
    learned: tuple[str, ...] = ()
    """The pages and events that they came to know."""
    passages: tuple[Revealed, ...] = ()


class Night(Stored, frozen=True, kw_only=True):
    """A night has an outset while it is under way, and a recap once it is closed."""

    place: str = ""
    """The page of the place where the party is."""
    notes: str = ""
    passages: tuple[Revealed, ...] = ()
    outset: Outset | None = None
    recap: Recap | None = None
