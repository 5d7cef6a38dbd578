"""Parts of a note that are labelled as the GM's in words, such as a heading `## Secrets`."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from operator import attrgetter

from frontier_desk.exchange.prose.passages import MOST_MARKERS, Passage, made_secret, passages_in

_GM = r"(?:[gd]m|game ?master|marshal|storyteller|referee)(?:['’]s)?"
_LABEL = (
    r"(?:secrets?|secretos?|spoilers?|private(?: notes?)?|[gd]m"
    rf"|{_GM}[ -](?:only|eyes only|notes?|info|secrets?)|for the {_GM}(?: only)?)"
)
_WARNING = (
    rf"[(\[]{_LABEL}[)\]]|\b{_GM}[ -]only\b"
    r"|\b(?:(?:don['’]?t|do not) (?:tell|show)|not for|hidden from) (?:the )?players\b"
)
_SECTION = (
    rf"^(?P<level>#{{1,6}}) +(?=[^\w\n]{{0,9}}{_LABEL}[^\w\n]{{0,9}}$|.{{0,200}}?(?:{_WARNING}))"
)
_LINE = (
    r"^(?P<indent>[ \t>]{0,20})(?P<bullet>[-*+] |\d{1,3}[.)] )?"
    rf"(?P<label>[*_]{{0,3}}{_LABEL}[*_]{{0,3}} ?:[*_]{{0,3}})"
)
_LABELLED = re.compile(f"{_SECTION}|{_LINE}", re.I | re.M)
_PARAGRAPH = re.compile(r"\s*.*(?:\n(?![ \t>]*$|#+ ).*)*", re.M)


def with_labelled_secrets(text: str) -> str:
    """Each such section, paragraph or item of a list becomes a secret passage."""
    passages = passages_in(text)
    pieces: list[str] = []
    done = 0
    for found in _LABELLED.finditer(text):
        start = found.start() if found["level"] else found.start("label")
        if start < done or _passage_at(passages, start):
            continue
        end = _end_of(found) if len(pieces) < MOST_MARKERS // 4 else len(text)
        if last := _passage_at(passages, end - 1):
            end = last.end
        secret = text[start:end].rstrip()
        pieces += [text[done:start], made_secret(f"\n{secret}\n" if found["level"] else secret)]
        done = start + len(secret)
    return "".join(pieces) + text[done:]


def _passage_at(passages: Sequence[Passage], place: int) -> Passage | None:
    begun = bisect_right(passages, place, key=attrgetter("start"))
    if begun and place < passages[begun - 1].end:
        return passages[begun - 1]
    return None


def _end_of(found: re.Match[str]) -> int:
    """A label on a line of its own takes the next paragraph along."""
    text = found.string
    if found["level"]:
        following = rf"^#{{1,{len(found['level'])}}} "
    elif found["bullet"]:
        following = rf"^[ \t>]{{0,{len(found['indent'])}}}(?:[-*+]|#+|\d+[.)]) |\n\n(?![ \t])"
    else:
        paragraph = _PARAGRAPH.match(text, found.end())
        assert paragraph
        return paragraph.end()
    end = re.compile(following, re.M).search(text, found.end())
    return end.start() if end else len(text)
