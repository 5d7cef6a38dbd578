"""Reads a whole folder of notes, before anything of it is stored."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path, PurePosixPath

from frontier_desk.desk.desk import Desk
from frontier_desk.desk.importing import own_files
from frontier_desk.desk.importing.own_files import IncomingFile
from frontier_desk.desk.importing.vault.report import Report
from frontier_desk.exchange import pictures
from frontier_desk.exchange.files import decode, read_file
from frontier_desk.exchange.notes import folder as folders
from frontier_desk.exchange.notes.embeds import Embeds
from frontier_desk.exchange.notes.folder import Folder, shown
from frontier_desk.exchange.notes.layout import RECORDS, manifest_in
from frontier_desk.exchange.notes.note import MOST_MEGABYTES, Note, note_of
from frontier_desk.exchange.sources import Source
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.jobs import Job, stage
from frontier_desk.tabletop.messages import Refusal, say


@immutable
class NoteFolder:
    """A folder with notes in it. It may be large, so it is read later, as a job."""

    name: str
    path: Path
    loose: list[Source]
    """Its spreadsheets and the like, which are imported after the notes."""
    encoding: str = ""
    """The user's choice, for notes that are not Unicode."""


@dataclass
class Vault:
    """A folder of notes that has been read."""

    name: str
    embeds: Embeds
    notes: list[Note] = field(default_factory=list)
    records: IncomingFile | None = None
    """What the notes do not say, if Frontier Desk exported them."""
    untouched: set[PurePosixPath] = field(default_factory=set)
    """The notes that are just as they were exported."""
    encoding: str = ""
    """That of the notes which are not Unicode, if any are not."""
    report: Report = field(default_factory=Report)

    @property
    def campaign(self) -> Campaign | None:
        """The one that it was exported from."""
        return self.records.desk_file.campaign if self.records else None


def reading(desk: Desk, source: NoteFolder) -> Job[Vault]:
    """A file that cannot be read is only reported."""
    folder = yield from folders.listing(source.path)
    vault = Vault(source.name, Embeds(folder))
    if RECORDS in folder.others:
        try:
            opening = own_files.opening(desk, Source.at(source.path / RECORDS))
            vault.records = yield from stage(opening, 0.0, 0.2)
        except Refusal as refusal:
            vault.report.add("refused", refusal.message)
    yield from stage(_reading_notes(vault, folder, source.encoding), 0.2, 1.0)
    if not vault.notes:
        reason = next(iter(vault.report.groups["refused"]), "")
        message = say("Nothing in {name} can be imported. {reason}")
        raise Refusal(message.but(arguments={"name": source.name, "reason": reason}))
    vault.notes = yield from stage(_giving_titles(vault.notes), 1.0, 1.0)
    _report_the_rest(vault, folder, {each.name for each in source.loose})
    return vault


def _reading_notes(vault: Vault, folder: Folder, encoding: str) -> Job[None]:
    exported = manifest_in(folder.root).checksums
    for number, path in enumerate(folder.notes):
        try:
            data = read_file(folder.root / path, MOST_MEGABYTES)
            decoded = decode(str(shown(path)), data, encoding)
            note = note_of(shown(path), decoded.text)
        except Refusal as refusal:
            vault.report.add("refused", refusal.message)
            continue
        vault.encoding = decoded.encoding or vault.encoding
        if decoded.encoding and not encoding:
            vault.report.add_guess(note.path.name, decoded.encoding)
        if exported.get(str(note.path)) == sha256(data).hexdigest():
            vault.untouched.add(note.path)
        vault.notes.append(note)
        done = number / len(folder.notes)
        yield from stage(vault.embeds.loading(note), done, done)
        yield done


def _giving_titles(notes: list[Note]) -> Job[list[Note]]:
    """A heading that several notes begin with, such as "Overview", is the title of none.

    Of the copies of an exported note, only one stands for its page or character.
    """
    headings = Counter(note.heading for note in notes)
    titled = []
    for note in notes:
        titled.append(note.titled(by_heading=headings[note.heading] == 1))
        yield None
    firsts: dict[str, Note] = {}
    exported = [note for note in titled if note.id]
    for note in sorted(exported, key=lambda note: len(note.path.stem)):
        firsts.setdefault(note.id, note)
    return [note if firsts.get(note.id, note) is note else replace(note, id="") for note in titled]


def _report_the_rest(vault: Vault, folder: Folder, loose: Collection[str]) -> None:
    report = vault.report
    report.add("refused", *vault.embeds.refusals)
    report.add("missing", *vault.embeds.missing)
    report.add("closed", *(str(shown(path)) for path in folder.closed))
    for path in folder.others:
        if path == RECORDS or path in vault.embeds.hashes or str(path) in loose:
            continue
        is_picture = path.suffix.lower() in pictures.SUFFIXES
        report.add("unshown" if is_picture else "other", str(shown(path)))
