"""A campaign's book, ready to be printed."""

from collections.abc import Callable, Sequence

from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.blocks import Block, Page, Picture, Run
from frontier_desk.tabletop.messages import Text


@immutable(slots=True, kw_only=True)
class Article:
    """A person or a page. Its title stands in the margin, and it runs on from the one before."""

    id: str
    title: str
    blocks: Sequence[Block]
    facts: Sequence[Text] = ()
    """A line each, under the title."""
    likeness: Picture | None = None
    wide: Sequence[Block] = ()
    """What follows across the whole page, such as a map."""
    aliases: Sequence[str] = ()
    """Other names to find it by in the index."""


@immutable(slots=True, kw_only=True)
class Plate:
    """Whole pages among the others, such as a sheet. They are made when their turn comes."""

    id: str
    title: str
    make: Callable[[], Page]
    about: str = ""
    """The article under which the index lists it."""


@immutable(slots=True, kw_only=True)
class Moment:
    """One line of the timeline."""

    month: Text
    days: Text
    runs: Sequence[Run]
    article: str = ""
    """The id of one that says more."""


@immutable(slots=True)
class Chapter:
    """It has only one kind of part."""

    title: Text
    articles: Sequence[Article] = ()
    moments: Sequence[Moment] = ()
    plates: Sequence[Plate] = ()


@immutable(slots=True, kw_only=True)
class Cover:
    """The first page."""

    title: str
    game: Text
    dates: Text
    emblem: str
    heroes: Sequence[Article]
    edition: Text
    """Whom the book is for."""


@immutable(slots=True)
class Book:
    """Its contents and its index follow from the chapters."""

    cover: Cover
    chapters: Sequence[Chapter]
    remark: Text = ""
    """Stands under the contents."""
