"""Parsed text: frozen values that hold no markup."""

from collections.abc import Callable, Iterator
from dataclasses import field, replace

from frontier_desk.tabletop.immutable import immutable

NESTED = -1
"""The number of a secret passage inside another, which waits until the outer one is revealed."""


@immutable(slots=True)
class Link:
    """A link to a character or a page. With no id, there is only the name to go by."""

    id: str
    name: str


@immutable(slots=True)
class Span:
    """Words in one style. They may hold line breaks."""

    text: str
    bold: bool = False
    italic: bool = False
    struck: bool = False
    code: bool = False
    link: Link | None = None
    url: str = ""
    """A web address, which is shown and never fetched."""
    secret: int | None = None
    """The number of the secret passage that the words are in."""
    picture: str = ""
    """The hash of a picture in the library, of which the words are the caption."""

    @property
    def shown(self) -> str:
        """The words, followed by their web address if that says more."""
        if self.url and self.url.removeprefix("mailto:") != self.text:
            return f"{self.text} ({self.url})"
        return self.text


Spans = tuple[Span, ...]


@immutable(slots=True)
class Paragraph:
    spans: Spans


@immutable(slots=True)
class Heading:
    spans: Spans
    level: int


@immutable(slots=True)
class Quote:
    nodes: "Prose"


@immutable(slots=True)
class Item:
    """One item of a list."""

    nodes: "Prose"
    number: int | None = None
    ticked: bool | None = None
    """None if it has no tick box."""
    box: int | None = field(default=None, compare=False)
    """The number of its tick box in the text that was parsed."""


@immutable(slots=True)
class Table:
    """The first row holds the headings."""

    rows: tuple[tuple[Spans, ...], ...]


@immutable(slots=True)
class Divider:
    """A line across the page."""


@immutable(slots=True)
class Secret:
    """A secret passage that stands by itself. Text for players never has one."""

    nodes: "Prose"
    number: int


Node = Paragraph | Heading | Quote | Item | Table | Divider | Secret
Prose = tuple[Node, ...]
ReadPicture = Callable[[str], bytes | None]
"""Gives a picture by its hash, if the library has it."""


def with_spans(prose: Prose, change: Callable[[Spans], Spans]) -> Prose:
    """A copy in which each paragraph, heading and cell has been through `change`."""
    nodes: list[Node] = []
    for node in prose:
        match node:
            case Paragraph() | Heading():
                if spans := change(node.spans):
                    nodes.append(replace(node, spans=spans))
            case Quote() | Item() | Secret():
                nodes.append(replace(node, nodes=with_spans(node.nodes, change)))
            case Table():
                nodes.append(Table(tuple(tuple(map(change, row)) for row in node.rows)))
            case Divider():
                nodes.append(node)
    return tuple(nodes)


def lines_of(prose: Prose) -> Iterator[Spans]:
    """Each paragraph, heading and cell, in reading order."""
    for node in prose:
        match node:
            case Paragraph() | Heading():
                yield node.spans
            case Quote() | Item() | Secret():
                yield from lines_of(node.nodes)
            case Table():
                for row in node.rows:
                    yield from row


def nodes_in(prose: Prose) -> Iterator[Node]:
    """Every node, each before those inside it."""
    for node in prose:
        yield node
        if isinstance(node, Quote | Item | Secret):
            yield from nodes_in(node.nodes)


def words_of(spans: Spans) -> str:
    """The spans without their styles."""
    return "".join(span.shown for span in spans)


def plain_text(prose: Prose) -> str:
    """The words alone, with a line for each paragraph, heading and cell."""
    return "\n".join(map(words_of, lines_of(prose)))
