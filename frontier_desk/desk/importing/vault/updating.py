"""Which page or character a note stands for already, and what the note changes there."""

from collections.abc import Callable, Sequence
from pathlib import PurePosixPath
from typing import Any

from frontier_desk.desk.campaign.links import name_key
from frontier_desk.desk.campaign.story import with_numbers_of
from frontier_desk.desk.merging.texts import both_texts, with_passages_of
from frontier_desk.desk.players.notes import without_secret_passages
from frontier_desk.exchange.notes import vocabulary
from frontier_desk.exchange.notes.note import Note
from frontier_desk.exchange.prose.passages import passages_in
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.stored import lineage_of
from frontier_desk.tabletop.visibility import least_visible

_IN_A_NOTE = (
    *("name", "portrait", "status", "visibility", "tags", "aliases"),
    *("notes", "secrets", "own_fields", *vocabulary.STORY),
)


def _file_of(page: JournalPage) -> str:
    return name_key(page.file_name or page.title)


_SAME_PAGE: Sequence[tuple[Callable[[Note], object], Callable[[JournalPage], object]]] = (
    (lambda note: lineage_of(note.id), lambda page: lineage_of(page.id)),
    (
        lambda note: (note.folder, name_key(note.path.stem)),
        lambda page: (page.folder, _file_of(page)),
    ),
    (lambda note: name_key(note.path.stem), _file_of),
    (lambda note: name_key(note.title), lambda page: name_key(page.title)),
)
"""What a note and its page may have in common, the surest first."""


def matching_pages(
    notes: Sequence[Note], pages: Sequence[JournalPage]
) -> Job[dict[PurePosixPath, str]]:
    """The id of each note's page. A name that several of either have decides nothing."""
    matches: dict[PurePosixPath, str] = {}
    for of_note, of_page in _SAME_PAGE:
        taken = set(matches.values())
        paths = [(of_note(note), note.path) for note in notes if note.path not in matches]
        ids = [(of_page(page), page.id) for page in pages if page.id not in taken]
        matches |= _paired(paths, ids)
        yield None
    return matches


def character_matches(notes: Sequence[Note], names: dict[str, str]) -> dict[PurePosixPath, str]:
    """The id of each note's character. `names` are the cast's, by id."""
    paths = [(lineage_of(note.id), note.path) for note in notes]
    matches = _paired(paths, [(lineage_of(id), id) for id in names])
    taken = set(matches.values())
    paths = [(name_key(note.title), note.path) for note in notes if note.path not in matches]
    ids = [(name_key(name), id) for id, name in names.items() if id not in taken]
    return matches | _paired(paths, ids)


def _paired(
    paths: Sequence[tuple[object, PurePosixPath]], ids: Sequence[tuple[object, str]]
) -> dict[PurePosixPath, str]:
    by_key: dict[object, tuple[list[PurePosixPath], list[str]]] = {}
    for key, path in paths:
        by_key.setdefault(key, ([], []))[0].append(path)
    for key, id in ids:
        by_key.setdefault(key, ([], []))[1].append(id)
    return {notes[0]: here[0] for notes, here in by_key.values() if len(notes) == len(here) == 1}


def _said(new: Any, base: Any, present: Any, names: Sequence[str]) -> dict[str, Any]:
    """The fields in which `new` differs from `base`. Only the GM shows anything to the players."""
    said = {name: getattr(new, name) for name in names if getattr(new, name) != getattr(base, name)}
    if "visibility" in said:
        said["visibility"] = least_visible(present.visibility, new.visibility)
    return said


def updated_page(
    present: JournalPage, new: JournalPage, exported: JournalPage | None = None
) -> JournalPage:
    """What `new` does not say is kept. Against the page as it was `exported`, it may also erase."""
    names = [name for name in new.__struct_fields__ if name != "id"]
    said = _said(new, exported or JournalPage(), present, names)
    if (
        "text" in said
        and not passages_in(new.text)
        and not (exported and passages_in(exported.text))
    ):
        # A file without secrets lacks the passages, which is not a deletion.
        said["text"] = with_passages_of(present.text, new.text)
    if present.prop and new.prop:
        # Nor has it a prop's passages, or the title that the GM gave to its page.
        if new.prop == without_secret_passages(present.prop):
            said.pop("prop", None)
        if new.title == new.prop.title() and present.title != present.prop.title():
            said.pop("title", None)
    if "properties" in said and not exported:
        said["properties"] = {**present.properties, **new.properties}
    return present.but(**said)


def updated_character(present: Character, new: Character, exported: Character | None) -> Character:
    """Likewise. The numbers on a sheet stay as they are, and GM secrets are only added to."""
    said = _said(new, exported or Character(), present, _IN_A_NOTE)
    if new.name == present.cover_name:
        said.pop("name", None)
    if "secrets" in said and not (exported and exported.secrets == present.secrets):
        said["secrets"] = both_texts(present.secrets, new.secrets)
    if "notes" in said and not (exported or present.note_checksum):
        said["notes"] = both_texts(present.notes, new.notes)
    elif "notes" in said and not passages_in(new.notes):
        said["notes"] = with_passages_of(present.notes, new.notes)
    if "own_fields" in said:
        fields = {each.name: each for each in (*present.own_fields, *new.own_fields)}
        said["own_fields"] = tuple(fields.values())
    updated = present.but(**said)
    if present.story_only and not new.story_only:
        return with_numbers_of(updated, new).but(members=present.members)
    return updated
