"""The book's running text, in which the names that the index lists are marked."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from frontier_desk.desk.campaign.links import Links, LinkTarget
from frontier_desk.desk.exporting.export import Export
from frontier_desk.exchange.pictures import for_paper
from frontier_desk.exchange.prose.printed import as_blocks
from frontier_desk.exchange.prose.spellings import pictures_in
from frontier_desk.exchange.prose.tree import Link, Span, Spans, with_spans
from frontier_desk.tabletop.jobs import Job, in_thread
from frontier_desk.tabletop.layout.blocks import Block, Run
from frontier_desk.tabletop.messages import Text, render

_WORD = re.compile(r"\w+")


class Texts:
    """It knows only the titles that are in the book, so it can give no other name away."""

    def __init__(self, export: Export, titles: dict[str, str], proper_names: Iterable[str]) -> None:
        """`titles` are by id. Those of `proper_names` are also found where they are not links."""
        self._export = export
        self._links = export.links
        if not export.request.with_secrets:
            self._links = Links(LinkTarget(id, name, False, "known") for id, name in titles.items())
        self._ids: dict[str, str] = {}
        self._lengths: dict[str, set[int]] = defaultdict(set)
        """Of the names that begin with each word."""
        for id in proper_names:
            for name in {titles[id], titles[id].removeprefix("The ")}:
                if first := _WORD.match(name):
                    self._ids.setdefault(name, id)
                    self._lengths[first[0]].add(len(name))
        self._pictures: dict[str, bytes | None] = {}

    def reading_picture(self, hash: str) -> Job[bytes | None]:
        """No larger than paper can show."""
        if hash not in self._pictures:
            picture = self._export.picture(hash)
            if stored := picture:
                picture = yield from in_thread(lambda: for_paper(stored))
            self._pictures[hash] = picture
        return self._pictures[hash]

    def setting(self, markdown: str) -> Job[list[Block]]:
        """A text that the export has given out, with its pictures."""
        for hash in pictures_in(markdown):
            yield from self.reading_picture(hash)
        prose = with_spans(self._links.for_gm(markdown), self._marked)
        return as_blocks(prose, self._pictures.get)

    def runs(self, line: Text, italic: bool = False) -> list[Run]:
        """Plain words."""
        return [Run(words, italic=italic, about=id) for words, id in self._divided(render(line))]

    def _marked(self, spans: Spans) -> Spans:
        marked: list[Span] = []
        for span in spans:
            if span.link or span.picture or span.url:
                marked.append(span)
                continue
            for words, id in self._divided(span.text):
                marked.append(replace(span, text=words, link=Link(id, words) if id else None))
        return tuple(marked)

    def _divided(self, text: str) -> Iterator[tuple[str, str]]:
        """Each name with its id, and the words between them with none."""
        done = 0
        for word in _WORD.finditer(text):
            start = word.start()
            if start >= done and (name := self._name_at(text, start, word[0])):
                if start > done:
                    yield text[done:start], ""
                yield name, self._ids[name]
                done = start + len(name)
        if done < len(text):
            yield text[done:], ""

    def _name_at(self, text: str, start: int, first_word: str) -> str:
        for length in sorted(self._lengths.get(first_word, ()), reverse=True):
            name = text[start : start + length]
            if name in self._ids and not _WORD.match(text, start + length):
                return name
        return ""
