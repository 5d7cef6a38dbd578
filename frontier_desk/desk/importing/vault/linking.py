"""Ties the links of notes to the pages and characters that the notes become."""

import re
from collections.abc import Sequence

from frontier_desk.desk.campaign.links import Links, LinkTarget, name_key
from frontier_desk.exchange.notes.folder import ByPath
from frontier_desk.exchange.notes.note import Note
from frontier_desk.exchange.prose.spellings import (
    WIKI_LINK,
    is_web_address,
    link_name,
    links_in,
    readable,
    relinked,
    wiki_words,
)
from frontier_desk.exchange.prose.tree import Link

_SUFFIX = re.compile(r"\.(?:md|markdown)$", re.I)


class Linker:
    """A link means a file before a title or an alias, and a note before what the campaign has."""

    def __init__(self, notes: Sequence[tuple[Note, LinkTarget]], campaign: Links) -> None:
        self._own = {note.path: target for note, target in notes}
        self._files = ByPath((_SUFFIX.sub("", str(note.path)), target) for note, target in notes)
        self._notes = Links(target for _, target in notes)
        self._campaign = campaign
        self.dead: list[str] = []

    def target(self, note: Note, name: str) -> LinkTarget | None:
        """What a name leads to, in one note. A link to a heading alone has no name."""
        if not name.strip():
            return self._own.get(note.path)
        link = Link("", name)
        file = self._files.find(_SUFFIX.sub("", name.strip()), note.folder)
        return file or self._notes.target(link) or self._campaign.target(link)

    def in_property(self, note: Note, value: str) -> LinkTarget | None:
        """A property may hold a link or a bare name."""
        name = next((link.name for link in links_in(value)), value)
        return self.target(note, name) if name.strip() else None

    def name_in_property(self, note: Note, value: str) -> str:
        """The value, or the name of what it is a link to."""
        target = WIKI_LINK.fullmatch(value) and self.in_property(note, value)
        return target.name if target else readable(value)

    def for_a_page(self, note: Note, text: str) -> str:
        """The text with an id in each link."""

        def bound(link: Link) -> Link:
            target = self._looked_up(note, link)
            if target is None:
                return link
            return Link(target.id, link.name or link_name(target.name))

        return relinked(self._simplified(note, text), bound)

    def for_a_character(self, note: Note, text: str) -> str:
        """A character's notes hold no ids, so each link gets its target's name."""

        def named(link: Link) -> Link:
            target = self._looked_up(note, link)
            if target is None:
                return link
            return Link("", link_name(target.as_called(link) if target.is_page else target.name))

        return relinked(self._simplified(note, text), named)

    def _looked_up(self, note: Note, link: Link) -> LinkTarget | None:
        if link.id or is_web_address(link.name):
            return None
        target = self.target(note, link.name)
        if target is None and link.name:
            self.dead.append(link.name)
        return target

    def _simplified(self, note: Note, text: str) -> str:
        """`[[03 Gulch|Tinder Gulch]]` needs no words if they are the title, and then follows it.

        `[[#Heading]]` shows the heading.
        """

        def simplified(found: re.Match[str]) -> str:
            words = wiki_words(found)
            rest = found["rest"] or ""
            if not found["name"] and rest.startswith("#") and not words:
                return f"[[{rest}\\|{rest.lstrip('#^')}]]"
            target = self.target(note, found["name"]) if words and "#" not in rest else None
            is_title = target and name_key(words) == name_key(target.name)
            if is_title and self.target(note, words) == target:
                return f"{found['lead']}[[{link_name(words)}]]"
            return found[0]

        return WIKI_LINK.sub(simplified, text)
