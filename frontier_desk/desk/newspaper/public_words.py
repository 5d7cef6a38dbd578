"""The GM's own text as a newspaper may print it."""

import re
from collections.abc import Iterator

from frontier_desk.desk.players.copies import AllowedCopies
from frontier_desk.exchange.prose.parser import parse
from frontier_desk.exchange.prose.passages import without_passages
from frontier_desk.exchange.prose.tree import (
    Paragraph,
    Span,
    Spans,
    nodes_in,
    with_spans,
)
from frontier_desk.exchange.prose.writer import as_markdown

_ARTICLES = ("The ", "A ", "An ")
_GAP = "\N{OBJECT REPLACEMENT CHARACTER}"
"""Stands where a link led to something that the players do not know."""
_BETWEEN_SENTENCES = re.compile(r"(?<=[^\W\d]{4}[.!?])\s+|(?<=\b[a-z]{3}[.!?])\s+")
"""A short word before the stop may be a title, as in “Dr. Peña”."""


def excerpt(copies: AllowedCopies, markdown: str, letters: int) -> str:
    """The first sentences that name nothing unknown, up to about so many letters."""
    kept = ""
    for paragraph in _paragraphs(copies, markdown):
        for sentence in _BETWEEN_SENTENCES.split(paragraph):
            if kept and len(kept) + len(sentence) > letters:
                return kept
            if _may_print(copies, sentence):
                kept = f"{kept} {with_stop(sentence)}".lstrip()
    return kept


def whole_line(copies: AllowedCopies, typed: str) -> str:
    """A line without its secret passages. It is empty if it names anything unknown."""
    line = " ".join(_paragraphs(copies, typed))
    return line if _may_print(copies, line) else ""


def with_stop(sentence: str) -> str:
    """With a full stop, unless it ends in some mark already."""
    return f"{sentence}." if sentence[-1:].isalnum() else sentence


def mid_sentence(name: str) -> str:
    """“The Tall Stranger” becomes “the Tall Stranger”."""
    if name.startswith(_ARTICLES):
        return name[0].lower() + name[1:]
    return name


def _may_print(copies: AllowedCopies, words: str) -> bool:
    return _GAP not in words and bool(copies.label(words))


def _paragraphs(copies: AllowedCopies, markdown: str) -> Iterator[str]:
    """As plain text, without headings, tables and pictures."""

    def with_gaps(spans: Spans) -> Spans:
        return tuple(_or_gap(copies, span) for span in spans if not span.picture)

    marked = as_markdown(with_spans(parse(without_passages(markdown)), with_gaps))
    for node in nodes_in(copies.links.for_players(marked)):
        if isinstance(node, Paragraph):
            yield _in_plain_words(node.spans)


def _in_plain_words(spans: Spans) -> str:
    words = ""
    for span in spans:
        is_inside = words.rstrip()[-1:].isalnum() or words.rstrip().endswith(",")
        words += mid_sentence(span.text) if span.link and is_inside else span.text
    return " ".join(words.split())


def _or_gap(copies: AllowedCopies, span: Span) -> Span:
    if not span.link:
        return span
    target = copies.links.target(span.link)
    return span if target and target.visibility == "known" else Span(_GAP)
