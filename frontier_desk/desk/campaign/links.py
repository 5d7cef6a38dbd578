"""Looks up the links in a text, for the GM and for the players."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import cached_property, lru_cache, partial

from frontier_desk.exchange.prose.inline import joined_spans
from frontier_desk.exchange.prose.parser import parse
from frontier_desk.exchange.prose.passages import passages_in, without_passages
from frontier_desk.exchange.prose.spellings import (
    WIKI_LINK,
    bare_name,
    link_name,
    links_in,
    relinked,
)
from frontier_desk.exchange.prose.tree import Link, Prose, Span, Spans, plain_text, with_spans
from frontier_desk.exchange.prose.writer import as_markdown
from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.messages import folded, tr
from frontier_desk.tabletop.visibility import Visibility

KNOWN: tuple[Visibility, ...] = ("known",)


class LinkTarget(Frozen, frozen=True):
    """Something that can be linked to."""

    id: str
    name: str
    is_page: bool
    visibility: Visibility
    cover_name: str = ""
    aliases: tuple[str, ...] = ()
    file_name: str = ""
    page_kind: str = ""

    @property
    def other_names(self) -> tuple[str, ...]:
        """What else a link may call it."""
        return tuple(filter(None, (*self.aliases, self.file_name)))

    def as_called(self, link: Link) -> str:
        """Its name, unless the link calls it by an alias."""
        is_alias = name_key(link.name) in map(name_key, self.aliases)
        return link.name if is_alias else self.name


class Links:
    """Everything in one campaign that can be linked to, as it stands."""

    def __init__(self, targets: Iterable[LinkTarget]) -> None:
        self.targets = {target.id: target for target in targets}

    @cached_property
    def _by_name(self) -> dict[str, LinkTarget]:
        """A name comes before an alias, and an earlier namesake before a later one."""
        found: dict[str, LinkTarget] = {}
        for target in self.targets.values():
            found.setdefault(name_key(target.name), target)
        for target in self.targets.values():
            for name in target.other_names:
                found.setdefault(name_key(name), target)
        return found

    @cached_property
    def names(self) -> list[str]:
        """Every name and alias, as a link can hold it."""
        found = [name for each in self.targets.values() for name in (each.name, *each.aliases)]
        return list(dict.fromkeys(map(link_name, found)))

    def target(self, link: Link) -> LinkTarget | None:
        """None for a link to something in the trash, or to nothing."""
        if link.id:
            return self.targets.get(link.id)
        named = self._by_name.get(name_key(link.name))
        return named or self._by_name.get(name_key(bare_name(link.name)))

    def for_gm(self, text: str) -> Prose:
        """All of the text. A link that leads nowhere has no id."""
        return with_spans(parse(text), self._looked_up)

    def for_players(self, text: str, shown: Collection[Visibility] = KNOWN) -> Prose:
        """The text as players may read it: no secret passage, and no name that they do not know."""
        return with_spans(parse(without_passages(text)), partial(self._reduced, shown))

    def text_for_players(self, text: str, shown: Collection[Visibility] = KNOWN) -> str:
        """`for_players` as Markdown. It is written afresh unless it has only words and styles."""
        if passages_in(text) or re.search(r"[\[<]", text):
            return as_markdown(self.for_players(text, shown))
        return text

    def line_for_players(self, plain: str) -> str:
        """Text that is no Markdown, with each `[[link]]` as the words that players may read."""

        def read(link: re.Match[str]) -> str:
            return plain_text(self.for_players(link[0])) or tr("(name withheld)")

        return WIKI_LINK.sub(read, plain)

    def has_secrets(self, text: str, shown: Collection[Visibility] = KNOWN) -> bool:
        """Whether the players' version lacks a passage, or a name that the GM would see."""
        for link in links_in(text):
            target = self.target(link)
            if target and (target.visibility not in shown or target.cover_name):
                return True
            if link.id and not target:
                return True
        return bool(passages_in(text))

    def for_editing(self, text: str) -> str:
        """The text without ids, and with the present names of what it links to."""
        return relinked(text, lambda link: Link("", self._present_name(link)))

    def for_storing(self, typed: str, before: str = "") -> str:
        """A link that `before` had keeps its target, even one in the trash or with a namesake."""
        kept = {folded(self._present_name(link)): link.id for link in links_in(before) if link.id}

        def bound(link: Link) -> Link:
            if link.id:
                return link
            if id := kept.get(folded(link.name)):
                return Link(id, link.name)
            target = self.target(link)
            return Link(target.id, link.name) if target else link

        return relinked(typed, bound)

    def _present_name(self, link: Link) -> str:
        """As it was typed, unless the target has been renamed since."""
        target = self.target(link)
        if not target or self.target(Link("", link.name)) == target:
            return link.name
        return link_name(target.name)

    def _looked_up(self, spans: Spans) -> Spans:
        found = []
        for span in spans:
            if span.link:
                target = self.target(span.link)
                link = Link(target.id, target.name) if target else Link("", span.link.name)
                name = target.as_called(span.link) if target else link.name
                span = replace(span, text=span.text or name, link=link)
            found.append(span)
        return tuple(found)

    def _reduced(self, shown: Collection[Visibility], spans: Spans) -> Spans:
        """A name that is taken from among other words leaves a mark, so that they still read."""
        reduced = [self._for_players(span, shown) for span in spans]
        if any(re.search(r"\w", span.text) for span in reduced):
            for place, span in enumerate(reduced):
                if spans[place].link and not span.text:
                    reduced[place] = replace(span, text=tr("(name withheld)"))
        return joined_spans(reduced)

    def _for_players(self, span: Span, shown: Collection[Visibility]) -> Span:
        if not span.link:
            return span
        target = self.target(span.link)
        names = [bare_name(span.link.name)]
        if target:
            names.append(target.name)
        if not target or target.visibility not in shown:
            gives_away = any(_has_name(span.text, name) for name in names)
            return replace(span, text="" if gives_away else span.text, link=None)
        name = target.cover_name or without_passages(target.name)
        words = span.text
        if not words and target.is_page:
            words = without_passages(target.as_called(span.link))
        if target.cover_name and _words_in(words) & _words_in(" ".join(names)):
            words = name
        return replace(span, text=words or name, link=Link(target.id, name))


@lru_cache(maxsize=20_000)
def name_key(name: str) -> str:
    """What two spellings of one name have in common."""
    return folded(link_name(name))


def _words_in(text: str) -> set[str]:
    return set(re.findall(r"\w+", folded(text)))


def _has_name(words: str, name: str) -> bool:
    parts = _words_in(name)
    return bool(parts) and parts <= _words_in(words)
