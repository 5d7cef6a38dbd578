"""Finds the secret passages of a text. What any reading of the text makes secret is secret."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate, islice
from typing import NamedTuple

from frontier_desk.exchange.prose.cache import cached_by_text
from frontier_desk.exchange.prose.engine import is_too_long, markdown

MOST_MARKERS = 4000
"""With more than this, all that follows the first is one passage."""

_CALLOUT = re.compile(r"\[! *(?:secret|gm|spoiler)s?(?![a-z])[^\]\n]{0,80}\][+-]? *", re.I)
_PERCENTS = re.compile(r"%%+")
_COMMENT = re.compile(r"(<!--)|-->")
_DETAILS = re.compile(r"(<details\b(?:[^<>]{0,300}>)?)|</details\s*>", re.I)
_OPENING = re.compile(rf"%%|<!--|<details\b|{_CALLOUT.pattern}", re.I)
_QUOTED_MARKER = re.compile(r"(?<![^\s(])`(?:%%|<!--|<details>)`(?![^\s.,;:)])")
_SUMMARY = re.compile(r"<summary\b[^<>]{0,300}>(.{0,300}?)</summary\s*>\s*", re.I | re.S)
_LINE_PREFIX = re.compile(r"(?:[ \t>]|[-*+] |\d{1,9}[.)] )*")
_RUN_ON_LINES = re.compile(r"(?:\n(?![ \t>]*+(?:\n|#+ |[-*+] |\d+[.)] |\Z))[^\n]*)*")
_LABEL = re.compile(r"\[([^\[\]\n]{1,100})\](?!:)")
_DEFINITION = re.compile(
    r"^[ >]*\[([^\[\]\n]{1,100})\]:.*(?:\n(?![ >]*\[.{1,100}\]:).+|\n+(?: {2}|\t).*)*", re.M
)


class Passage(NamedTuple):
    """A secret stretch of a text, from its opening marker to its closing one."""

    start: int
    end: int
    opened: str
    """What stands in its place once it is revealed."""


@cached_by_text
def passages_in(text: str) -> tuple[Passage, ...]:
    """The outermost passages, in order. A passage's number is its place here."""
    if "%%" not in text and "<" not in text and "[!" not in text:
        return ()
    searched = _QUOTED_MARKER.sub(lambda found: "x" * len(found[0]), text)
    openings = list(islice(_OPENING.finditer(searched), MOST_MARKERS + 1))
    if not openings:
        return ()
    if len(openings) > MOST_MARKERS:
        return (_to_the_end(text, openings[0]),)
    tagged = [*_nesting(text, searched, _COMMENT), *_nesting(text, searched, _DETAILS)]
    percents = list(_between_percents(text, searched))
    callouts = list(_callouts(text, searched))
    found = [*tagged, *percents, *callouts]
    # A marker or a blank line inside one kind of passage may not have been meant for another.
    if percents and (tagged or callouts):
        found += _between_percents(text, masked(searched, [*tagged, *callouts]))
    if callouts and (tagged or percents):
        found += _callouts(text, masked(searched, [*tagged, *percents]))
    found += _definitions(text, _joined(text, found))
    return _joined(text, found)


def may_have_passages(text: str) -> bool:
    """A quick look for any opening marker."""
    return bool(_OPENING.search(text))


def without_passages(text: str) -> str:
    """The text as it was typed, less its secret passages and the room that they took."""
    passages = passages_in(text)
    if not passages:
        return text
    kept = text[: passages[0].start]
    next_starts = [*(each.start for each in passages[1:]), len(text)]
    for passage, next_start in zip(passages, next_starts, strict=True):
        kept = _closed_up(kept, text[passage.end : next_start], is_last=passage is passages[-1])
    # The two sides of a cut may have come together as a new marker.
    if left := passages_in(kept):
        kept = kept[: left[0].start]
    return kept.rstrip()


def revealed(text: str, number: int) -> str:
    """The text with one passage no longer secret. Passages inside that one stay secret."""
    passage = passages_in(text)[number]
    return text[: passage.start] + passage.opened + text[passage.end :]


def content_of(text: str, passage: Passage) -> str:
    """What the passage says, free of the list or the quote that it stands in."""
    before = _line_before(text, passage.start)
    prefix = _LINE_PREFIX.match(before)
    assert prefix
    return _unquoted(passage.opened, prefix[0].count(">"))


def stands_alone(text: str, passage: Passage) -> bool:
    """Whether nothing else is written on the passage's lines."""
    after = text[passage.end : passage.end + 80].partition("\n")[0]
    return bool(_LINE_PREFIX.fullmatch(_line_before(text, passage.start))) and not after.strip()


def made_secret(words: str) -> str:
    """The words as one passage. Any `%%` among them would end it, and so is dropped."""
    words = _PERCENTS.sub("", words)
    return f"%%{words} %%" if words.endswith("%") else f"%%{words}%%"


def in_a_secret_box(text: str, title: str) -> str:
    """The text as one passage, whose own passages stay secret if it is revealed."""
    quoted = [f"> {line}".rstrip() for line in text.split("\n")]
    return "\n".join([f"> [!secret] {title}", ">", *quoted])


def _line_before(text: str, place: int) -> str:
    """The start of the line, or as much of it as could matter."""
    return text[max(0, place - 200) : place].rpartition("\n")[2]


def _closed_up(before: str, after: str, is_last: bool) -> str:
    """Joins the two sides of a cut, leaving no empty line, bullet or double space."""
    line = _line_before(before, len(before))
    rest, newline, below = after.partition("\n")
    ends_line = not rest.strip() and (bool(newline) or is_last)
    if ends_line and _LINE_PREFIX.fullmatch(line):
        above = before[: len(before) - len(line)]
        if not above or above.endswith("\n\n"):
            below = below.lstrip("\n")
        return above + below
    if ends_line:
        return before.rstrip(" ") + newline + below
    if not line or line.endswith(" "):
        return before + after.lstrip(" ")
    return before + after


def _to_the_end(text: str, opening: re.Match[str]) -> Passage:
    return Passage(opening.start(), len(text), text[opening.end() :].lstrip(" "))


def _between(text: str, opening: re.Match[str], closing: re.Match[str]) -> Passage:
    inside = _SUMMARY.sub(r"\1\n", text[opening.end() : closing.start()], count=1)
    return Passage(opening.start(), closing.end(), inside.strip())


def _nesting(text: str, searched: str, markers: re.Pattern[str]) -> Iterator[Passage]:
    """Passages whose opening marker, the pattern's group, differs from the closing one."""
    openings: list[re.Match[str]] = []
    for marker in markers.finditer(searched):
        if marker[1]:
            openings.append(marker)
        elif openings:
            opening = openings.pop()
            if not openings:
                yield _between(text, opening, marker)
    if openings:
        yield _to_the_end(text, openings[0])


def _between_percents(text: str, searched: str) -> Iterator[Passage]:
    """With a marker missing, any `%%` that could be an opening one may be the unclosed one."""
    markers = list(re.finditer("%%", searched))
    is_one_missing = len(markers) % 2 == 1
    for place in range(0, len(markers), 2):
        opening, *closing = markers[place : place + 2]
        if not closing or (is_one_missing and not _plainly_closes(searched, closing[0])):
            yield _to_the_end(text, opening)
            return
        yield _between(text, opening, closing[0])


def _plainly_closes(text: str, marker: re.Match[str]) -> bool:
    before = _line_before(text, marker.start())
    after = text[marker.end() : marker.end() + 1]
    if _LINE_PREFIX.fullmatch(before):
        return False
    return after in ("", "\n") or (not before[-1].isspace() and after in " .,;:")


def _callouts(text: str, searched: str) -> Iterator[Passage]:
    """A callout runs to the end of its quote, or else of its row, list item or paragraph."""
    markers = list(_CALLOUT.finditer(searched))
    if not markers:
        return
    if is_too_long(searched):
        yield _to_the_end(text, markers[0])
        return
    ends = _block_ends(searched)
    done = 0
    for marker in markers:
        end = ends.get(searched.count("\n", 0, marker.start()), len(text))
        end = max(marker.end(), len(searched[:end].rstrip()))
        if end > done:
            # Text on the very next line looks like more of it, even where Markdown says otherwise.
            run_on = _RUN_ON_LINES.match(searched, end)
            assert run_on
            done = run_on.end()
            yield _callout(text, marker, done)


def _block_ends(text: str) -> dict[int, int]:
    """For each line, where the innermost quote around it ends, or else the innermost block."""
    line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    tokens = markdown().parse(text.replace("\r", " "))
    blocks = ("paragraph_open", "heading_open", "fence"), ("list_item_open", "tr_open")
    ends = {}
    for kinds in (*blocks, ("blockquote_open",)):
        for token in tokens:
            if token.type in kinds and token.map:
                first, last = token.map
                ends.update(dict.fromkeys(range(first, last), line_starts[last]))
    return ends


def _callout(text: str, marker: re.Match[str], end: int) -> Passage:
    before = _line_before(text, marker.start())
    inside = text[marker.end() : end]
    if not before.rstrip().endswith(">"):
        return Passage(marker.start(), end, inside)
    start = marker.start() - len(before) + before.rindex(">")
    outer_quotes = before.count(">") - 1
    inside = re.sub(rf"\n((?:[ \t]*>){{{outer_quotes}}}[ \t]*)> ?", r"\n\1", inside)
    inside = re.sub(rf"\A\s*\n(?:[ \t]*>){{0,{outer_quotes}}}", "", inside)
    return Passage(start, end, inside.lstrip())


def _unquoted(text: str, depth: int) -> str:
    return re.sub(rf"\n(?:[ \t]*> ?){{0,{depth}}}", "\n", text)


def _definitions(text: str, passages: tuple[Passage, ...]) -> Iterator[Passage]:
    """Footnotes and link definitions that only secret passages refer to."""
    searched = masked(text, passages)
    only_secret = _labels(text) - _labels(searched)
    if only_secret:
        for found in islice(_DEFINITION.finditer(searched), MOST_MARKERS):
            if found[1].casefold() in only_secret:
                yield Passage(found.start(), found.end(), text[found.start() : found.end()])


def _labels(text: str) -> set[str]:
    return {label.casefold() for label in _LABEL.findall(text)}


def masked(text: str, passages: Iterable[Passage]) -> str:
    """The text with each passage turned into one word of the same length."""
    pieces = []
    done = 0
    for passage in _joined(text, passages):
        pieces += [text[done : passage.start], "x" * (passage.end - passage.start)]
        done = passage.end
    return "".join(pieces) + text[done:]


def _joined(text: str, passages: Iterable[Passage]) -> tuple[Passage, ...]:
    """In order, with those that overlap made one."""
    joined: list[Passage] = []
    for passage in sorted(passages, key=lambda each: (each.start, -each.end)):
        if not joined or passage.start >= joined[-1].end:
            joined.append(passage)
        elif passage.end > joined[-1].end:
            start, end, opened = joined[-1]
            joined[-1] = Passage(start, passage.end, opened + text[end : passage.end])
    return tuple(joined)
