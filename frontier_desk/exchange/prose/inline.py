"""The styled words within a paragraph. HTML is read for its line breaks and styles alone."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING

from frontier_desk.exchange.prose.spellings import PICTURE_ADDRESS, is_web_address, link_to
from frontier_desk.exchange.prose.tree import Span, Spans

if TYPE_CHECKING:
    from markdown_it.token import Token

_TAG = re.compile(r"<(/?)([a-z][a-z0-9]*)", re.I)
_STYLES = {
    "strong": "bold",
    "b": "bold",
    "em": "italic",
    "i": "italic",
    "s": "struck",
    "del": "struck",
    "code": "code",
}
_SILENT_TAGS = re.compile(r"a|u|p|div|span|font|center|small|sub|sup|mark|summary|details")


def spans_of(tokens: "Sequence[Token]") -> list[Span]:
    """A link is one span, whatever styles its words have.

    A picture that is not in the library is only a link to its file.
    """
    spans: list[Span] = []
    styles = Counter[str]()
    link_start = 0
    address = ""
    for token in tokens:
        if token.type == "link_open":
            link_start = len(spans)
            address = str(token.attrs["href"])
        elif token.type == "link_close":
            pictures = [span for span in spans[link_start:] if span.picture]
            words = "".join(span.text for span in spans[link_start:] if not span.picture)
            spans[link_start:] = [*pictures, _linked(_styled(words, styles), address)]
        elif token.type == "image":
            words = "".join(span.text for span in spans_of(token.children or ()))
            spans.append(_linked(_styled(words, styles), str(token.attrs["src"])))
        elif token.type == "code_inline":
            spans.append(replace(_styled(token.content, styles), code=True))
        elif token.type in ("softbreak", "hardbreak"):
            spans.append(_styled("\n", styles))
        elif token.type == "html_inline":
            spans.append(_styled(_read_tag(token.content, styles), styles))
        elif token.nesting:
            styles[_STYLES[token.tag]] += token.nesting
        else:
            spans.append(_styled(token.content, styles))
    return spans


def joined_spans(spans: Iterable[Span]) -> Spans:
    """Neighbours in one style become one span, and blank space at either end is dropped."""
    joined: list[Span] = []
    for style, group in groupby(filter(_says_something, spans), _style_of):
        if style.link or style.url or style.picture:
            joined += group
        else:
            joined.append(replace(style, text="".join(span.text for span in group)))
    if joined and not joined[0].code:
        joined[0] = replace(joined[0], text=joined[0].text.lstrip())
    if joined:
        joined[-1] = replace(joined[-1], text=joined[-1].text.rstrip())
    return tuple(filter(_says_something, joined))


def _says_something(span: Span) -> bool:
    return bool(span.text or span.link or span.url or span.picture)


def _style_of(span: Span) -> Span:
    return replace(span, text="")


def _styled(text: str, styles: Counter[str]) -> Span:
    return Span(
        text,
        bold=styles["bold"] > 0,
        italic=styles["italic"] > 0,
        struck=styles["struck"] > 0,
        code=styles["code"] > 0,
    )


def _linked(span: Span, address: str) -> Span:
    if picture := PICTURE_ADDRESS.fullmatch(address):
        return Span(span.text, picture=picture[1])
    if is_web_address(address):
        return replace(span, text=span.text or address, url=address)
    return replace(span, link=link_to(address))


def _read_tag(html: str, styles: Counter[str]) -> str:
    """Applies the tag's style and gives what it shows. `<gasp>` is no tag, but the user's word."""
    tag = _TAG.match(html)
    if not tag:
        return html
    name = tag[2].lower()
    if name == "br":
        return "\n"
    if style := _STYLES.get(name):
        styles[style] = max(0, styles[style] + (-1 if tag[1] else 1))
        return ""
    return "" if "=" in html or _SILENT_TAGS.fullmatch(name) else html
