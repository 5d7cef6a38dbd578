"""Fills one step with all that a folder of notes adds to a campaign and changes in it."""

import re
from functools import partial
from pathlib import PurePosixPath
from typing import Any

from frontier_desk.desk.campaign import campaigns, cast, history, journal
from frontier_desk.desk.campaign.links import Links, LinkTarget
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import Document, attachment_hashes, encode, with_ids
from frontier_desk.desk.importing import matching, pages
from frontier_desk.desk.importing.vault import updating
from frontier_desk.desk.importing.vault.converting import Conversion
from frontier_desk.desk.importing.vault.linking import Linker
from frontier_desk.desk.importing.vault.plan import Choices, Plan
from frontier_desk.desk.importing.vault.reading import Vault
from frontier_desk.desk.importing.vault.report import Report
from frontier_desk.desk.places.names import following_rename
from frontier_desk.desk.step import Step
from frontier_desk.exchange.notes.note import Note, checksum_of
from frontier_desk.exchange.portraits import as_portrait, is_portrait
from frontier_desk.exchange.prose.spellings import link_name
from frontier_desk.tabletop.campaign import Campaign, JournalPage, Relation
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.jobs import Job, finish, in_thread, stage
from frontier_desk.tabletop.messages import tr
from frontier_desk.tabletop.stored import new_id

_PICTURE = re.compile(r"!\[[^\[\]]*\]\(picture:[0-9a-f]{64}\)")


def planning(desk: Desk, step: Step, vault: Vault, home: Campaign, choices: Choices) -> Job[Plan]:
    """`home` is stored too, if it is new."""
    if vault.campaign and vault.campaign.game != home.game:
        raise campaigns.other_game(home, vault.campaign.game)
    return _Planner(desk, step, vault, home, choices).planning()


class _Planner:
    def __init__(
        self, desk: Desk, step: Step, vault: Vault, home: Campaign, choices: Choices
    ) -> None:
        self._desk = desk
        self._step = step
        self._vault = vault
        self._home = home
        self._choices = choices
        self._plan = Plan(home, Report(vault.report))
        self._blank: Character = cast.as_npc(desk.blank_scene(home)).character.but(story_only=True)
        self._records = vault.records.documents if vault.records else {}
        self._is_its_origin = bool(vault.campaign and vault.campaign.id == home.id)
        self._pages = {page.id: page for page in pages.pages_in(desk, step, home)}
        self._cast = matching.living_names(desk, step, home)
        self._taken_names = campaigns.Names(self._cast.values())
        self._matches: dict[PurePosixPath, str] = {}
        self._ids = campaigns.fresh_ids([id for table in self._records.values() for id in table])
        """The id here of each record."""
        self._pictures = dict(vault.embeds.data)
        self._relations: list[Relation] = []
        self._exported_relations: dict[str, list[Relation]] = {}

    def planning(self) -> Job[Plan]:
        is_new = self._step.row("campaigns", self._home.id) is None
        attached = len(self._step.attachments)
        if self._choices.update:
            yield from self._matching()
        targets = []
        for note in self._vault.notes:
            targets.append((note, self._target_for(note)))
            yield None
        is_stored = self._desk.find_row("campaigns", self._home.id)
        here = journal.links_of(self._desk, self._home.id) if is_stored else Links([])
        linker = Linker(targets, here)
        for relation in self._records.get("relations", {}).values():
            assert isinstance(relation, Relation)
            self._exported_relations.setdefault(relation.of, []).append(relation)
        if is_new:
            self._step.put(with_ids(self._home, self._ids))
        for number, (note, target) in enumerate(targets):
            done = number / len(targets)
            yield from stage(self._placing(note, target, linker), done, done)
            yield done
        if is_new:
            yield from stage(self._adding_fights(), 1.0, 1.0)
        ends = {target.id for _, target in targets} | here.targets.keys()
        relations = [each for each in self._relations if each.to in ends]
        pages.add_relations(self._desk, self._step, self._home, relations)
        missing = set(self._vault.embeds.missing)
        self._plan.report.add("dead", *(name for name in linker.dead if name not in missing))
        self._plan.pictures = len(self._step.attachments) - attached
        return self._plan

    def _matching(self) -> Job[None]:
        """A note about a person stays whichever of the two it became the last time."""
        notes = self._vault.notes
        may_be_pages = [note for note in notes if not (note.id and note.is_about_a_person)]
        self._matches = yield from updating.matching_pages(may_be_pages, list(self._pages.values()))
        people = []
        for note in notes:
            if note.is_about_a_person and note.path not in self._matches:
                people.append(note)
            yield None
        self._matches |= updating.character_matches(people, self._cast)

    def _target_for(self, note: Note) -> LinkTarget:
        if id := self._matches.get(note.path):
            is_page = id in self._pages
        else:
            id = self._ids.get(note.id) or new_id()
            is_wanted = self._choices.characters or bool(note.id)
            is_page = not (is_wanted and note.is_about_a_person)
        if note.id:
            self._ids[note.id] = id
        return LinkTarget(
            id, note.title, is_page, note.visibility, "", note.aliases, note.path.stem
        )

    def _placing(self, note: Note, target: LinkTarget, linker: Linker) -> Job[None]:
        record = self._record("pages" if target.is_page else "characters", note.id)
        conversion = Conversion(note, linker, self._vault.embeds, self._plan.report)
        relations = conversion.relations(target.id)
        new: JournalPage | Character
        if target.is_page:
            new = conversion.page(record or JournalPage(id=target.id))
            self._plan.first_page = self._plan.first_page or target.id
        else:
            new = conversion.character(record or self._blank.but(id=target.id))
        is_untouched = note.path in self._vault.untouched and self._has_pictures_of(record)
        present = self._present(target)
        checksum = self._checksum(note)
        is_old_news = is_untouched and self._is_its_origin
        if present and (is_old_news or present.note_checksum == checksum):
            self._plan.unchanged += 1
            self._put(present)
            return
        if is_untouched:
            new = record
            exported = self._exported_relations.get(note.id, [])
            relations = [with_ids(each, self._ids) for each in exported]
        elif isinstance(new, Character):
            new = new.but(portrait=(yield from self._cutting(new.portrait)))
            if not note.id:
                new = self._with_pictures_aside(new, note)
        self._relations += relations
        if present:
            self._put(self._updated(present, new, note, record).but(note_checksum=checksum))
        else:
            self._put(self._added(new, note).but(note_checksum=checksum))

    def _present(self, target: LinkTarget) -> JournalPage | Character | None:
        if target.is_page:
            return self._pages.get(target.id)
        return matching.character_in(self._desk, self._step, self._home, target.id)

    def _checksum(self, note: Note) -> str:
        """It changes if the note moves, or if one of its pictures is replaced."""
        return checksum_of(" ".join([str(note.path), note.checksum, *self._vault.embeds.of(note)]))

    def _record(self, table_name: Any, id: str) -> Any:
        """An exported document, with the ids that things have here."""
        record = self._records.get(table_name, {}).get(id)
        return record and with_ids(record, self._ids)

    def _has_pictures_of(self, record: Document | None) -> bool:
        if record is None:
            return False
        return all(map(self._picture, attachment_hashes(encode(record))))

    def _picture(self, hash: str) -> bytes | None:
        records = self._vault.records
        return self._pictures.get(hash) or (records.portraits.get(hash) if records else None)

    def _cutting(self, hash: str) -> Job[str]:
        """Gives the hash of the portrait that is cut from a picture."""
        data = self._picture(hash)
        if data is None:
            return ""
        if is_portrait(data):
            return hash
        portrait = yield from in_thread(partial(as_portrait, self._vault.name, data))
        return self._step.attach(portrait)

    def _with_pictures_aside(self, character: Character, note: Note) -> Character:
        """A sheet shows only a portrait, so the other pictures go on a page for the GM."""
        pictures = _PICTURE.findall(character.notes)
        if not pictures:
            return character
        title = tr("Pictures of {name}", name=character.name)
        page = JournalPage(title=title, folder=note.folder, visibility="secret")
        page = next((each for each in self._pages.values() if each.title == title), page)
        new = [each for each in pictures if each not in page.text]
        self._put(page.but(text="\n\n".join(filter(None, [page.text, *new]))))
        return character.but(
            notes=_PICTURE.sub(lambda _: f"[[{link_name(title)}]]", character.notes)
        )

    def _added(self, new: JournalPage | Character, note: Note) -> JournalPage | Character:
        if isinstance(new, JournalPage):
            self._plan.pages.append(journal.title_of(new))
            return new
        self._plan.people.append(new.name)
        self._add_mounts(note.id)
        if new.name in self._taken_names:
            return new.but(name=self._taken_names.claim(new.name))
        return new

    def _add_mounts(self, exported_id: str) -> None:
        """They have no notes, and come with their rider."""
        rider: Any = self._records.get("characters", {}).get(exported_id)
        for id in rider.mounts if rider else ():
            if mount := self._record("characters", id):
                self._put(mount)

    def _updated(self, present: Any, new: Any, note: Note, record: Any) -> Any:
        exported = record if self._is_its_origin else None
        if isinstance(present, JournalPage):
            updated: Any = updating.updated_page(present, new, exported)
            history.keep_present(self._desk, self._step, present.id, "pages")
            if updated.title != present.title and self._desk.find_row("pages", present.id):
                before = list(self._pages.values())
                finish(following_rename(self._desk, self._step, before, updated))
            if present.text not in updated.text:
                self._plan.report.add("replaced", journal.title_of(present))
        else:
            updated = updating.updated_character(present, new, exported)
            history.keep_present(self._desk, self._step, present.id)
            if present.notes not in updated.notes:
                self._plan.report.add("replaced", present.title)
        if updated == present:
            self._plan.unchanged += 1
        else:
            self._plan.updated.append(note.title)
        return updated

    def _put(self, document: Any) -> None:
        if self._choices.known and getattr(document, "visibility", "") == "hidden":
            document = document.but(visibility="known")
        for hash in attachment_hashes(encode(document)):
            if data := self._picture(hash):
                self._step.attach(data)
        self._step.put(document, self._home.id)

    def _adding_fights(self) -> Job[None]:
        """With their extras, who have no notes."""
        for id in self._records.get("characters", {}):
            character = self._record("characters", id)
            if character.extra:
                self._put(character)
                self._add_mounts(id)
            yield None
        for id in self._records.get("fights", {}):
            self._put(self._record("fights", id))
            yield None
