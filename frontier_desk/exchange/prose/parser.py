"""Turns Markdown into `Prose`.

Secret passages and `[[links]]` may cross the bounds of Markdown's blocks and cells. So each is
set aside, a short stand-in is parsed in its place, and it is put back into the result.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from frontier_desk.exchange.prose import spellings
from frontier_desk.exchange.prose.cache import cached_by_text
from frontier_desk.exchange.prose.engine import is_too_long, markdown
from frontier_desk.exchange.prose.inline import joined_spans, spans_of
from frontier_desk.exchange.prose.passages import content_of, passages_in, stands_alone
from frontier_desk.exchange.prose.tick_boxes import tick_boxes_in
from frontier_desk.exchange.prose.tree import (
    NESTED,
    Divider,
    Heading,
    Item,
    Node,
    Paragraph,
    Prose,
    Quote,
    Secret,
    Span,
    Spans,
    Table,
    lines_of,
)

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

# Unicode keeps these three for a program's own use, and no HTML entity can spell them.
_OPEN = "\ufdd0"
_CLOSE = "\ufdd1"
_STAND_IN = re.compile(f"{_OPEN}(\\d+){_CLOSE}")
_NUMBER = "\ufdd2"
_BOX_NUMBER = re.compile(f"{_NUMBER}\\d+{_NUMBER}")
_TICK_BOX = re.compile(rf"\[([ xX])\](?:{_NUMBER}(\d+){_NUMBER})?(?:\s+|$)")
_FOOTNOTE = re.compile(r"^( *)(\[\^[^\[\]\n]{1,100}\]:)", re.M)
_SPACED_ADDRESS = re.compile(r"\]\(([^()<>\[\]\n\"]{1,300}\.md(?:#[^()<>\n]{0,300})?)\)", re.I)
_ADDRESS = re.compile(r"(?<=\])(?:\([^\n]{0,600}?\)|:.*)")
_PLAIN_PIECE = re.compile(r"\S.{0,4000}(?:\n|\Z)|\S.{0,4000}", re.S)
_MOST_DEPTH = 3


@cached_by_text
def parse(text: str) -> Prose:
    """All of the text, with its secret passages marked and its links not yet looked up."""
    return _Parser(depth=0, is_plain=is_too_long(text)).parse(_with_numbered_boxes(text))


def _with_numbered_boxes(text: str) -> str:
    """Each tick box carries its number through the parser, so that a click can find it again."""
    text = text.replace(_NUMBER, "\ufffd")
    pieces = []
    done = 0
    for box in tick_boxes_in(text):
        end = box.place + len("x]")
        pieces += [text[done:end], f"{_NUMBER}{box.number}{_NUMBER}"]
        done = end
    return "".join(pieces) + text[done:]


class _Parser:
    def __init__(self, depth: int, is_plain: bool) -> None:
        self._depth = depth
        self._is_plain = is_plain
        self._set_aside: list[Span | Secret] = []
        self._boxed: set[int] = set()
        self._put_back: set[int] = set()
        self._inlines: dict[int, list[Span]] = {}

    def parse(self, text: str) -> Prose:
        text = self._without_secrets(re.sub(f"[{_OPEN}{_CLOSE}]", "\ufffd", text))
        text = spellings.WIKI_LINK.sub(self._link_stand_in, text)
        nodes = list(self._plain(text) if self._is_plain else self._formatted(text))
        # A passage in an address or a title has no place in the text, but the GM must see it.
        for place, part in enumerate(self._set_aside):
            if isinstance(part, Secret) and place not in self._put_back:
                nodes.append(part)
        return tuple(nodes)

    def _stand_in(self, part: Span | Secret) -> str:
        self._set_aside.append(part)
        return f"{_OPEN}{len(self._set_aside) - 1}{_CLOSE}"

    def _link_stand_in(self, found: re.Match[str]) -> str:
        link = spellings.wiki_link(found)
        link = replace(link, name=_STAND_IN.sub("", link.name))
        words = _BOX_NUMBER.sub("", _STAND_IN.sub("", spellings.wiki_words(found)))
        return self._stand_in(Span(words, link=link))

    def _without_secrets(self, text: str) -> str:
        if self._depth == _MOST_DEPTH:
            return text
        pieces = []
        done = 0
        for number, passage in enumerate(passages_in(text)):
            nodes = _Parser(self._depth + 1, self._is_plain).parse(content_of(text, passage))
            is_words = len(nodes) == 1 and isinstance(nodes[0], Paragraph)
            if stands_alone(text, passage) or not is_words:
                self._boxed.add(len(self._set_aside))
            secret = Secret(nodes, NESTED if self._depth else number)
            pieces += [text[done : passage.start], self._stand_in(secret)]
            done = passage.end
        return "".join(pieces) + text[done:]

    def _plain(self, text: str) -> Iterator[Node]:
        """A text too long to format keeps its words, its secrets and its `[[links]]`."""
        for piece in _PLAIN_PIECE.findall(_ADDRESS.sub("", text)):
            yield from self._paragraphs([Span(piece)])

    def _formatted(self, text: str) -> Prose:
        from markdown_it.tree import SyntaxTreeNode

        text = _SPACED_ADDRESS.sub(r"](<\1>)", _FOOTNOTE.sub(r"\1\\\2", text))
        tokens = markdown().parse(text)
        for token in tokens:
            # Emphasis can nest deeper than Python can recurse, so it stays out of the tree.
            self._inlines[id(token)] = spans_of(token.children or ())
            token.children = None
        return self._nodes(SyntaxTreeNode(tokens).children)

    def _nodes(self, parsed: "Sequence[SyntaxTreeNode]") -> Prose:
        nodes: list[Node] = []
        for node in parsed:
            match node.type:
                case "paragraph":
                    nodes += self._paragraphs(self._inline(node))
                case "fence":
                    nodes += self._paragraphs([Span(node.content, code=True)])
                case "heading":
                    nodes.append(Heading(self._spans(self._inline(node)), int(node.tag[1])))
                case "blockquote":
                    nodes.append(Quote(self._nodes(node.children)))
                case "bullet_list":
                    nodes += [self._item(item, None) for item in node.children]
                case "ordered_list":
                    for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                        nodes.append(self._item(item, number))
                case "table":
                    nodes.append(self._table(node))
                case "hr":
                    nodes.append(Divider())
        return tuple(nodes)

    def _inline(self, node: "SyntaxTreeNode") -> list[Span]:
        return self._inlines[id(node.children[0].token)]

    def _item(self, item: "SyntaxTreeNode", number: int | None) -> Item:
        if item.children and item.children[0].type == "paragraph":
            first = item.children[0]
            spans = self._inline(first)
            if _TICK_BOX.match(first.children[0].content) and (
                box := _TICK_BOX.match(spans[0].text)
            ):
                spans[0] = replace(spans[0], text=spans[0].text[box.end() :])
                box_number = int(box[2]) if box[2] else None
                return Item(self._nodes(item.children), number, box[1] != " ", box_number)
        return Item(self._nodes(item.children), number)

    def _table(self, table: "SyntaxTreeNode") -> Table:
        rows = []
        for head_or_body in table.children:
            for row in head_or_body.children:
                rows.append(tuple(self._spans(self._inline(cell)) for cell in row.children))
        return Table(tuple(rows))

    def _paragraphs(self, spans: list[Span]) -> Iterator[Node]:
        """One paragraph, unless a secret passage in a box of its own divides it."""
        words: list[Span] = []
        for part in self._restored(spans, self._boxed):
            if isinstance(part, Span):
                words.append(part)
                continue
            if before := joined_spans(words):
                yield Paragraph(before)
            words = []
            yield part
        if rest := joined_spans(words):
            yield Paragraph(rest)

    def _spans(self, spans: list[Span]) -> Spans:
        return joined_spans(part for part in self._restored(spans, set()) if isinstance(part, Span))

    def _restored(self, spans: list[Span], boxed: set[int]) -> Iterator[Span | Secret]:
        """The spans, with what each stand-in stood for."""
        for span in spans:
            span = _without_stand_ins_in_address(span)
            first, *rest = _STAND_IN.split(_BOX_NUMBER.sub("", span.text))
            if first or not rest:
                yield replace(span, text=first)
            for place, words in zip(map(int, rest[::2]), rest[1::2], strict=True):
                self._put_back.add(place)
                part = self._set_aside[place]
                if isinstance(part, Span):
                    linked = replace(span, text=part.text, link=part.link)
                    yield replace(linked, url="", code=False, picture="")
                elif place in boxed:
                    yield part
                else:
                    yield from _secret_spans(part)
                if words:
                    yield replace(span, text=words)


def _without_stand_ins_in_address(span: Span) -> Span:
    if span.link:
        return replace(span, link=replace(span.link, name=_STAND_IN.sub("", span.link.name)))
    return replace(span, url=_STAND_IN.sub("", span.url)) if span.url else span


def _secret_spans(secret: Secret) -> Iterator[Span]:
    for place, spans in enumerate(lines_of(secret.nodes)):
        if place:
            yield Span("\n", secret=secret.number)
        for span in spans:
            yield replace(span, secret=secret.number)
