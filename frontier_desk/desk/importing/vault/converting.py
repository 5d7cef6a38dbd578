"""Makes a page or a character of one note."""

import re
from collections.abc import Mapping
from typing import Any

from frontier_desk.desk.importing.vault.linking import Linker
from frontier_desk.desk.importing.vault.report import Report
from frontier_desk.exchange.notes import layout, vocabulary
from frontier_desk.exchange.notes.embeds import Embeds
from frontier_desk.exchange.notes.front_matter import Entry, Properties, as_text
from frontier_desk.exchange.notes.layout import CharacterText
from frontier_desk.exchange.notes.note import Note
from frontier_desk.exchange.notes.props import without_words_of
from frontier_desk.exchange.prose.passages import made_secret, without_passages
from frontier_desk.exchange.prose.spellings import picture_markup, pictures_in, readable
from frontier_desk.tabletop.campaign import JournalPage, Relation
from frontier_desk.tabletop.character.character import ROLES, STATUSES, Character, OwnField
from frontier_desk.tabletop.dates import read_date
from frontier_desk.tabletop.messages import Refusal, squeezed

_RELATION = re.compile(r"(?P<word>.*?) ?(?P<link>\[\[[^\[\]]+\]\])", re.S)
_OTHER_STATUSES = {"living": "alive", "deceased": "dead", "killed": "dead"}


class Conversion:
    """Each property is used once, so ask for `relations` first, and then for one of the two."""

    def __init__(self, note: Note, linker: Linker, embeds: Embeds, report: Report) -> None:
        self._note = note
        self._linker = linker
        self._embeds = embeds
        self._report = report
        self._properties = Properties(note.properties)
        self._unplaced = list(note.unread)
        if note.unread:
            report.add("unread", note.path.name)
        if note.is_labelled:
            report.add("labelled", note.path.name)

    def relations(self, id: str) -> list[Relation]:
        """Each is written as in `owes money to [[Orla Pruitt]]`."""
        relations = []
        for keys in (vocabulary.RELATIONS, vocabulary.SECRET_RELATIONS):
            for typed in self._properties.take_list(*keys):
                found = _RELATION.fullmatch(typed)
                target = found and self._linker.in_property(self._note, found["link"])
                if found and target:
                    secret = keys == vocabulary.SECRET_RELATIONS
                    relations.append(
                        Relation(of=id, word=found["word"], to=target.id, secret=secret)
                    )
                else:
                    self._keep_secret(keys[0], typed)
        return relations

    def page(self, start: JournalPage) -> JournalPage:
        """`start` has the id, and whatever is known of the page that a note cannot say."""
        note = self._note
        page = start.as_kind(note.page_kind).but(
            title=note.title,
            visibility=note.visibility,
            tags=note.tags,
            aliases=note.aliases,
            map=self._picture("map"),
            inside=next(iter(self._ids("inside")), ""),
            pinned=self._ids("pinned"),
            date=self._date("date"),
            until=self._date("until"),
            played=self._date("played"),
            deadline=self._flag("deadline"),
            closed=self._flag("closed"),
        )
        if not note.id:
            page = self._as_others_write(page)
        elif note.folder != layout.folder_of(page):
            page = page.but(folder=note.folder)
        if self._properties.named(*vocabulary.SECRETS):
            page = page.but(visibility="secret")
        text = without_words_of(start.prop, note.text)
        text = self._linker.for_a_page(note, self._embeds.in_text(note, text))
        picture = self._picture(*vocabulary.PICTURE)
        parts = [text]
        if picture and picture not in pictures_in(text):
            parts.insert(0, picture_markup(picture))
        if self._unplaced:
            parts.append(made_secret("\n".join(self._unplaced)))
        return page.but(text="\n\n".join(filter(None, parts)), properties=self._the_rest())

    def _as_others_write(self, page: JournalPage) -> JournalPage:
        """What is read into a note that another program wrote."""
        note = self._note
        page = page.but(folder=note.folder)
        if note.path.stem != note.title:
            page = page.but(file_name=note.path.stem)
        if page.kind == "night" and note.kind != "night":
            page = page.but(closed=True)  # Or Tonight would take an old session for the next.
        for _, value in self._properties.named(*vocabulary.LOCATION):
            target = self._linker.in_property(note, as_text(value))
            if target is None or not target.is_page or target.id in (page.id, *page.pinned):
                continue
            if page.kind == "place":
                return page.but(inside=page.inside or target.id)
            return page.but(pinned=(*page.pinned, target.id))
        return page

    def character(self, start: Character) -> Character:
        """`start` has the id and the numbers. The portrait is a picture that is yet to be cut."""
        note = self._note
        parts = CharacterText.of(self._embeds.in_text(note, note.text))
        notes = self._linker.for_a_character(note, parts.notes)
        portrait = self._picture(*vocabulary.PICTURE)
        if not portrait and not note.id:
            portrait = next(iter(pictures_in(without_passages(notes))), "")
            notes = notes.replace(picture_markup(portrait), "", 1).strip("\n")
        story: dict[str, Any] = {}
        for name, keys in vocabulary.STORY.items():
            story[name] = self._linker.name_in_property(note, self._properties.take_text(*keys))
        story["status"] = self._one_of("status", STATUSES, _OTHER_STATUSES) or "alive"
        role = self._one_of("role", ROLES, {})
        if role and not start.story_only:
            story["role"] = role
        story["concept"] = story["concept"] or self._properties.take_text("role")
        secrets = [parts.secrets, *self._properties.take_list(*vocabulary.SECRETS), *self._unplaced]
        if start.story_only:
            secrets.append(parts.sheet)
        ids = {each.name: each.id for each in start.own_fields}
        own_fields = [OwnField(name, text) for name, text in self._the_rest().items()]
        return start.but(
            name=note.title,
            visibility=note.visibility,
            tags=note.tags,
            aliases=note.aliases,
            portrait=portrait,
            notes=notes,
            secrets=self._linker.for_a_character(note, "\n".join(filter(None, secrets))),
            own_fields=tuple(each.but(id=ids.get(each.name, each.id)) for each in own_fields),
            **story,
        )

    def _keep_secret(self, name: str, typed: str) -> None:
        self._unplaced.append(f"{name}: {typed}")
        self._report.add("unread", self._note.path.name)

    def _date(self, key: str) -> str:
        typed = self._properties.take_text(key)
        try:
            return read_date(typed)
        except Refusal:
            self._unplaced.append(f"{key}: {typed}")
            self._report.add("dates", f"“{typed[:40]}” ({self._note.path.name})")
            return ""

    def _flag(self, key: str) -> bool:
        return (
            self._one_of(key, dict.fromkeys(vocabulary.YES + vocabulary.NO), {}) in vocabulary.YES
        )

    def _one_of(self, key: str, words: Mapping[str, object], synonyms: Mapping[str, str]) -> str:
        """Any other value is left to be one of the GM's own properties."""
        for entry in self._properties.named(key):
            word = squeezed(as_text(entry[1]))
            if word in words or word in synonyms:
                self._properties.left.remove(entry)
                return synonyms.get(word, word)
        return ""

    def _picture(self, *keys: str) -> str:
        for entry in self._properties.named(*keys):
            if hash := self._embeds.in_property(self._note, as_text(entry[1])):
                self._properties.left.remove(entry)
                return hash
        return ""

    def _ids(self, key: str) -> tuple[str, ...]:
        ids = []
        for typed in self._properties.take_list(key):
            if target := self._linker.in_property(self._note, typed):
                ids.append(target.id)
            else:
                self._keep_secret(key, typed)
        return tuple(dict.fromkeys(ids))

    def _the_rest(self) -> dict[str, str]:
        """The GM's own properties. Those that another program's template left empty are dropped."""
        entries: list[Entry] = []
        for name, value in self._properties.left:
            if name == vocabulary.OWN and isinstance(value, dict):
                entries += value.items()
            else:
                entries.append((name, value))
        rest: dict[str, str] = {}
        for name, value in entries:
            text = as_text(value) if self._note.id else readable(as_text(value)).strip()
            if text or self._note.id:
                rest[name] = as_text([rest.get(name, ""), text])
        return rest
