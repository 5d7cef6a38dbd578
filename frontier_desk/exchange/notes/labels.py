"""Parts of a note that are labelled as the GM's in words, such as a heading `## Secrets`."""

import re
from collections.abc import Iterator
from heapq import merge
from typing import NamedTuple

from frontier_desk.exchange.prose.passages import MOST_MARKERS, made_secret, masked, passages_in

_GM = r"(?:[gd]m|game ?master|marshal|storyteller|referee)(?:['’]s)?"
_LABEL = (
    r"[*_]{0,3}(?:secrets?|secretos?|spoilers?|private(?: notes?)?|[gd]m"
    rf"|{_GM}[ -](?:only|eyes only|notes?|info|secrets?)|for the {_GM}(?: only)?)[*_]{{0,3}}"
)
_SECRET_TITLE = re.compile(
    rf"^\W{{0,9}}{_LABEL}(?:\W{{0,9}}$| ?[:(\[]| [-–—] )|[(\[]{_LABEL}[)\]]|\b{_GM}[ -]only\b"
    r"|\b(?:(?:don['’]?t|do not) (?:tell|show)|not for|hidden from) (?:the )?players\b"
    r"|\b(?:don['’]?t|do not) read (?:aloud|out)\b",
    re.I,
)
_HEADING = re.compile(
    r"^(?:(?P<hashes>#{1,6}) .*|.+\n(?P<rule>={3,}|-{3,}) *|\*\*[^*\n]{1,100}\*\*:? *)$", re.M
)
_BOLD_RANK = 7
_LINE = re.compile(
    rf"^(?P<indent>[ \t>]{{0,20}})(?P<bullet>[-*+] |\d{{1,3}}[.)] )?(?P<label>{_LABEL} ?:[*_]*)",
    re.I | re.M,
)
_PARAGRAPH = re.compile(r"\s*.*(?:\n(?![ \t>]*$|#+ ).*)*", re.M)
_ASIDE = re.compile(rf"\({_LABEL} ?:(?:.*\)|.*)|\[{_LABEL} ?:(?:.*\]|.*)", re.I)
_TABLE = re.compile(r"^\|.*(?:\n\|.*)*", re.M)
_CELL = re.compile(rf"\| {{0,40}}{_LABEL}:? {{0,40}}\|", re.I)


class _Part(NamedTuple):
    start: int
    end: int
    is_block: bool


def with_labelled_secrets(text: str) -> str:
    """Each such section, table, paragraph, item of a list or aside becomes a secret passage."""
    searched = masked(text, passages_in(text))
    pieces: list[str] = []
    done = 0
    parts = merge(_sections(text, searched), _lines(searched), _others(searched))
    for start, end, is_block in _joined(parts):
        start = max(start, done)
        if len(pieces) > MOST_MARKERS // 4:
            end = len(text)
        if secret := text[start:end].rstrip():
            pieces += [text[done:start], made_secret(f"\n{secret}\n" if is_block else secret)]
            done = start + len(secret)
    return "".join(pieces) + text[done:]


def _joined(parts: Iterator[_Part]) -> list[_Part]:
    joined: list[_Part] = []
    for part in parts:
        if not joined or part.start >= joined[-1].end:
            joined.append(part)
        elif part.end > joined[-1].end:
            joined[-1] = joined[-1]._replace(end=part.end)
    return joined


def _sections(text: str, searched: str) -> Iterator[_Part]:
    """Each runs to the next heading of its rank that is not in a secret passage."""
    opening = None
    for heading in _HEADING.finditer(searched):
        if searched[heading.start()] != text[heading.start()]:
            continue
        if opening and _rank(heading) <= _rank(opening):
            yield _Part(opening.start(), heading.start(), is_block=True)
            opening = None
        if not opening and _says_secret(text[heading.start() : heading.end()]):
            opening = heading
    if opening:
        yield _Part(opening.start(), len(text), is_block=True)


def _says_secret(heading: str) -> bool:
    return bool(_SECRET_TITLE.search(heading[:300].partition("\n")[0]))


def _rank(heading: re.Match[str]) -> int:
    if heading["hashes"]:
        return len(heading["hashes"])
    if heading["rule"]:
        return 1 if heading["rule"][0] == "=" else 2
    return _BOLD_RANK


def _lines(text: str) -> Iterator[_Part]:
    """A label on a line of its own takes the next paragraph along."""
    end = 0
    while found := _LINE.search(text, end):
        if found["bullet"]:
            depth = len(found["indent"])
            next_item = re.compile(rf"\n[ \t>]{{0,{depth}}}(?:[-*+]|#+|\d+[.)]) |\n\n(?![ \t])|\Z")
            following = next_item.search(text, found.end())
            assert following
            end = following.start()
        else:
            paragraph = _PARAGRAPH.match(text, found.end())
            assert paragraph
            end = paragraph.end()
        yield _Part(found.start("label"), end, is_block=False)


def _others(text: str) -> list[_Part]:
    """Asides in brackets, and whole tables that have a label in any cell."""
    parts = [_Part(*found.span(), is_block=False) for found in _ASIDE.finditer(text)]
    for table in _TABLE.finditer(text):
        if _CELL.search(table[0]):
            parts.append(_Part(*table.span(), is_block=True))
    return sorted(parts)
