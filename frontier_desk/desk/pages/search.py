"""Searching the journal: names and aliases first, and a typo is forgiven."""

import re
from collections.abc import Iterable
from functools import lru_cache
from importlib import import_module
from sys import intern
from typing import NamedTuple

from frontier_desk.desk.campaign import journal
from frontier_desk.exchange.prose.cache import cached_by_text, cached_last
from frontier_desk.exchange.prose.engine import markdown
from frontier_desk.exchange.prose.spellings import links_in, readable
from frontier_desk.exchange.prose.tick_boxes import tick_boxes_in
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import folded

_WORD = re.compile(r"\w+")
_MARKS = re.compile(r"^(?:[\s>#|]|[-*+] |\[[ xX]\]|\[!\w+\])+|%%|\*+|~~|<!--|-->|\\|[\s|]+$")
_SHORTEST_FORGIVEN = 4
_SHORTEST_FORGIVEN_TWICE = 8
_MOST_GUESSES = 4
_MANY_PAGES = 100
_LETTERS_BEFORE = 12

Spellings = tuple[str, ...]
"""A word of a search, or what it may have been meant as."""


class Match(NamedTuple):
    """A page that a search has found."""

    page: JournalPage
    words: tuple[Spellings, ...]
    is_named: bool
    """Whether its title and aliases have every word."""

    def line(self) -> str:
        """Why it was found, from just before the word. It is empty if the title says it all."""
        page = self.page
        wanted = [word for word in self.words if not _has(folded(page.title), word)]
        if not wanted:
            return ""
        facts = [*page.aliases, *_facts(page)]
        text = _text_of(page)
        lines = [*facts, *_readable(text).split("\n")]
        keys = [*map(folded, facts), *_folded_text(text).split("\n")]
        scores = [0] * len(keys)
        for word in wanted:
            for place, key in enumerate(keys):
                scores[place] += _has(key, word)
        best = lines[scores.index(max(scores))]
        return _from_before(_MARKS.sub("", best), wanted)


def find(pages: list[JournalPage], search: str) -> list[Match]:
    """The pages that have every word, best first. A word that is nowhere is taken for a typo."""
    typed = folded(search).split()
    searched = _searched(pages)
    words = tuple(_spellings(word, searched) for word in typed)
    found = list(zip(pages, searched, strict=True))
    for word in words:
        found = [(page, parts) for page, parts in found if parts.has(word)]
    phrase = " ".join(word[0] for word in words)
    ranked = []
    for place, (page, parts) in enumerate(found):
        named = sum(_has(parts.names, word) for word in words)
        is_exact = f"\n{phrase}\n" in parts.names
        starts = f"\n{phrase}" in parts.names
        rank = (not is_exact, not starts, -named, parts.names, place)
        ranked.append((rank, Match(page, words, named == len(words))))
    return [match for _, match in sorted(ranked)]


def preparing(pages: list[JournalPage]) -> Job[None]:
    """Works out ahead of time what searching and listing need of each page."""
    for page in pages:
        _words_in(_Searched.of(page).text)
        journal.ends_of_links(page.text)
        tick_boxes_in(page.text)
        yield None
    if len(pages) > _MANY_PAGES:
        _vocabulary([parts.text for parts in _searched(pages)])
        yield None
        import_module("rapidfuzz.process")
        yield None
        markdown()


def meant_by(typo: str, words: Iterable[str]) -> Spellings:
    """The words, or beginnings of words, that are a slip of the hand away. Nearest first."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    if len(typo) < _SHORTEST_FORGIVEN or not typo.isalpha():
        return ()
    slips = 1 if len(typo) < _SHORTEST_FORGIVEN_TWICE else 2
    whole = list(words)
    for choices in (whole, [word[: len(typo)] for word in whole]):
        near = process.extract(typo, choices, scorer=OSA.distance, score_cutoff=slips, limit=None)
        if near:
            guesses = {word for word, distance, _ in near if distance == near[0][1]}
            return tuple(sorted(guesses)[:_MOST_GUESSES])
    return ()


def corrected(search: str, names: Iterable[str]) -> str:
    """The search, with each word that is in none of the names replaced by the nearest that is."""
    text = " ".join(map(folded, names))
    words = []
    for word in folded(search).split():
        guesses = () if word in text else meant_by(word, set(_WORD.findall(text)))
        words.append(guesses[0] if guesses else word)
    return " ".join(words)


class _Searched(NamedTuple):
    """A page's words, folded."""

    names: str
    facts: str
    text: str

    @staticmethod
    def of(page: JournalPage) -> "_Searched":
        facts = ""
        if page.tags or page.properties or page.folder:
            facts = folded("\n".join(_facts(page)))
        return _Searched(_names(page.title, page.aliases), facts, _folded_text(_text_of(page)))

    def has(self, spellings: Spellings) -> bool:
        for spelling in spellings:
            if spelling in self.names or spelling in self.facts or spelling in self.text:
                return True
        return False


@cached_last
def _searched(pages: list[JournalPage]) -> list[_Searched]:
    return list(map(_Searched.of, pages))


def _text_of(page: JournalPage) -> str:
    if page.prop:
        return "\n".join([*page.prop.words(), page.text])
    return page.text


def _facts(page: JournalPage) -> list[str]:
    tags = [f"#{tag}" for tag in page.tags]
    properties = [f"{name}: {value}" for name, value in page.properties.items()]
    return [*tags, *properties, page.folder]


@lru_cache(maxsize=12_000)
def _names(title: str, aliases: tuple[str, ...]) -> str:
    return folded("\n".join(["", title, *aliases, ""]))


@cached_by_text
def _folded_text(text: str) -> str:
    return folded(_readable(text))


@cached_by_text
def _readable(text: str) -> str:
    """A link is found by its words, and by the name behind them."""
    return "\n".join([readable(text), *(link.name for link in links_in(text))])


@cached_by_text
def _words_in(text: str) -> tuple[str, ...]:
    return tuple(set(map(intern, _WORD.findall(text))))


def _spellings(word: str, searched: list[_Searched]) -> Spellings:
    """A name is the likelier thing to have been meant."""
    if any(parts.has((word,)) for parts in searched):
        return (word,)
    named = "".join(parts.names + parts.facts for parts in searched)
    names = {*_WORD.findall(named), *named.split()}
    texts = [parts.text for parts in searched]
    return meant_by(word, names) or meant_by(word, _vocabulary(texts)) or (word,)


@cached_last
def _vocabulary(texts: list[str]) -> set[str]:
    return set[str]().union(*map(_words_in, texts))


def _has(text: str, spellings: Spellings) -> bool:
    return any(map(text.__contains__, spellings))


def _from_before(line: str, words: list[Spellings]) -> str:
    places = [folded(line).find(spelling) for word in words for spelling in word]
    first = min((place for place in places if place >= 0), default=0)
    start = line.rfind(" ", 0, max(0, first - _LETTERS_BEFORE // 2))
    if first <= _LETTERS_BEFORE or start < 0:
        return line[:200]
    return "…" + line[start + 1 : start + 200]
