"""Writes pages and characters as notes that link to each other, in Obsidian's spelling."""

import posixpath
import re
from collections.abc import Mapping, Sequence
from urllib.parse import quote

from frontier_desk.desk.campaign.campaigns import Names
from frontier_desk.desk.campaign.links import Links, LinkTarget, name_key
from frontier_desk.exchange.notes import front_matter, layout, vocabulary
from frontier_desk.exchange.notes.layout import CharacterText
from frontier_desk.exchange.notes.props import with_words_of
from frontier_desk.exchange.pictures import suffix_of
from frontier_desk.exchange.prose import spellings
from frontier_desk.exchange.prose.tree import Link, ReadPicture
from frontier_desk.tabletop.campaign import JournalPage, Relation
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.dates import day_of
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import squeezed

Document = JournalPage | Character


def page_properties(page: JournalPage) -> dict[str, object]:
    """Those that refer to nothing else, and so hold for a page that is exported alone."""
    properties: dict[str, object] = {"kind": page.kind}
    for name in vocabulary.DATES:
        properties[name] = day_of(getattr(page, name)) or getattr(page, name)
    for name in vocabulary.PAGE_FLAGS:
        properties[name] = getattr(page, name)
    return _filled(properties | _shared(page)) | _own(page.properties, vocabulary.OF_A_PAGE)


def _shared(document: Document) -> dict[str, object]:
    return {
        "known": document.visibility == "known",
        "gm-only": document.visibility == "secret",
        "aliases": list(document.aliases),
        "tags": list(document.tags),
    }


def _filled(properties: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in properties.items() if value}


def _own(properties: Mapping[str, str], taken: set[str]) -> dict[str, object]:
    free = {}
    clashing = {}
    for name, text in properties.items():
        if squeezed(name) in taken or not name[:1].isalnum():
            clashing[name] = text
        else:
            free[name] = text
    return {**free, **_filled({vocabulary.OWN: clashing})}


def _target(document: Document) -> LinkTarget:
    if isinstance(document, Character):
        return LinkTarget(document.id, document.name, False, document.visibility)
    return LinkTarget(
        id=document.id,
        name=document.title,
        is_page=True,
        visibility=document.visibility,
        aliases=document.aliases,
        file_name=document.file_name,
    )


class NoteWriter:
    """No two notes have one file name, so a link needs no path."""

    def __init__(self, read: ReadPicture) -> None:
        self._read = read
        self._links = Links(())
        self._picture_names = Names(())
        self._paths: dict[str, str] = {}
        self._stems: dict[str, str] = {}
        self.relations: list[Relation] = []
        self._relations_of: dict[str, list[Relation]] = {}
        self.files: dict[str, bytes] = {}
        self.pictures: dict[str, str] = {}
        """The path of each that has been written, by hash."""

    def naming(self, documents: Sequence[Document], relations: Sequence[Relation]) -> Job[None]:
        """Gives each note its path. This comes first, so that any note can link to any other."""
        self._links = Links(map(_target, documents))
        names = Names(())
        for document in documents:
            target = self._links.targets[document.id]
            stem = names.claim(layout.safe_name(target.file_name or target.name))
            self._stems[document.id] = stem
            self._paths[document.id] = posixpath.join(layout.folder_of(document), f"{stem}.md")
            yield None
        self.relations = [each for each in relations if {each.of, each.to} <= self._stems.keys()]
        for relation in self.relations:
            self._relations_of.setdefault(relation.of, []).append(relation)

    def add_page(self, page: JournalPage) -> None:
        """With its pictures."""
        linked = {
            "inside": self._link_to(page.inside),
            "pinned": list(filter(None, map(self._link_to, page.pinned))),
            "map": self._link_to_picture(page.map, page.id),
        }
        text = with_words_of(page.prop, self._text(page.text, page.id))
        self._add(page.id, page_properties(page) | _filled(linked), text)

    def add_character(self, character: Character, numbers: str) -> None:
        """`numbers` is Markdown, for people to read."""
        id = character.id
        properties: dict[str, object] = {"kind": "character", "role": character.role}
        for name in vocabulary.STORY:
            properties[name.replace("_", "-")] = getattr(character, name)
        properties["faction"] = self._link_to_title(character.faction)
        properties["whereabouts"] = self._link_to_title(character.whereabouts)
        properties["status"] = character.status
        properties["portrait"] = self._link_to_picture(character.portrait, id)
        names = Names(())
        own = {names.claim(field.name): field.text for field in character.own_fields}
        properties = _filled(properties | _shared(character)) | _own(own, vocabulary.OF_A_CHARACTER)
        notes = self._text(character.notes, id)
        text = CharacterText(notes, self._text(character.secrets, id), numbers).joined()
        self._add(id, properties, text)

    def _add(self, id: str, properties: dict[str, object], text: str) -> None:
        title = self._links.targets[id].name
        if title != self._stems[id]:
            properties = {"title": title} | properties
        listed: dict[str, list[str]] = {}
        for relation in self._relations_of.get(id, ()):
            name = "secret-relations" if relation.secret else "relations"
            listed.setdefault(name, []).append(f"{relation.word} {self._link_to(relation.to)}")
        front = front_matter.written({**properties, **listed, vocabulary.ID: id})
        self.files[self._paths[id]] = f"{front}{text}\n".encode()

    def _link_to(self, id: str) -> str:
        return f"[[{self._stems[id]}]]" if id in self._stems else ""

    def _link_to_title(self, name: str) -> str:
        """The name itself, unless it is a page's title."""
        target = self._links.target(Link("", name)) if name else None
        return self._link_to(target.id) if target and target.name == name else name

    def _link_to_picture(self, hash: str, owner: str) -> str:
        path = self._picture(hash, owner) if hash else ""
        return path and f"[[{path}]]"

    def _picture(self, hash: str, owner: str) -> str:
        """Its path. It is named after the first note that shows it."""
        if hash not in self.pictures and (data := self._read(hash)):
            stem = self._picture_names.claim(self._stems[owner])
            self.pictures[hash] = f"{layout.PICTURES}/{stem}{suffix_of(data)}"
            self.files[self.pictures[hash]] = data
        return self.pictures.get(hash, "")

    def _text(self, text: str, owner: str) -> str:
        """With files in place of ids and hashes."""
        to_the_top = "../" * self._paths[owner].count("/")

        def file_link(found: re.Match[str]) -> str:
            target = self._links.target(spellings.file_link(found))
            address = quote(to_the_top + self._paths[target.id]) if target else found["name"]
            return found["lead"] + address

        def picture(found: re.Match[str]) -> str:
            path = self._picture(found[1], owner)
            return quote(to_the_top + path) if path else found[0]

        text = spellings.WIKI_LINK.sub(self._wiki_link, text)
        text = spellings.FILE_LINK.sub(file_link, text)
        return spellings.PICTURE_ADDRESS.sub(picture, text)

    def _wiki_link(self, found: re.Match[str]) -> str:
        """Where the file's name is not what the link shows, it gets words."""
        link = spellings.wiki_link(found)
        rest = found["rest"] or ""
        target = self._links.target(link)
        if target is None:
            return f"{found['lead']}[[{link.name}{rest}]]"
        stem = self._stems[target.id]
        words = spellings.link_name(target.as_called(link))
        if "|" not in rest and words and name_key(words) != name_key(stem):
            line = found.string[found.string.rfind("\n", 0, found.start()) + 1 : found.start()]
            is_in_table = line.lstrip(" >").startswith("|")
            rest += f"\\|{words}" if is_in_table else f"|{words}"
        return f"{found['lead']}[[{stem}{rest}]]"
