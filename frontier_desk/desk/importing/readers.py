"""The one list of readers, which serves the menu, a drop, a paste and the command line.

A reader only reads. What it gives is an `Arrival`, which the window previews
(`ui/files/importing.py`) and the command line stores at once (`unattended.py`).
"""

from collections.abc import Callable, Sequence
from pathlib import Path

from frontier_desk.desk.desk import Desk
from frontier_desk.desk.importing import outsiders
from frontier_desk.desk.importing.outsiders import Outsider
from frontier_desk.desk.importing.vault.lone_note import LoneNote, read_lone_note
from frontier_desk.desk.importing.vault.reading import NoteFolder
from frontier_desk.exchange import desk_file_reader, pictures, spreadsheets
from frontier_desk.exchange.notes import folder, layout, note
from frontier_desk.exchange.other_programs import records
from frontier_desk.exchange.sources import Source
from frontier_desk.exchange.spreadsheets import Spreadsheet
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, say

MOST_LOOSE_FILES = 1_000


@immutable
class OwnFile:
    """One of Frontier Desk's own. It may be huge, so it is opened later, as a job."""

    source: Source


@immutable
class Picture:
    path: Path


@immutable
class LooseFiles:
    """Files of a folder, each to be read by itself. One that is refused does not stop the rest."""

    sources: Sequence[Source]


Importable = OwnFile | Outsider | Spreadsheet | LoneNote | NoteFolder | Picture
Arrival = Importable | LooseFiles


@immutable
class Reader:
    """`knows` looks at the content. The suffixes only decide where no reader knows it."""

    suffixes: Sequence[str]
    knows: Callable[[Source], bool]
    read: Callable[[Desk, Source], Sequence[Arrival]]


def _own_file(desk: Desk, source: Source) -> list[Arrival]:
    return [OwnFile(source)]


def _outsider(desk: Desk, source: Source) -> list[Arrival]:
    return [outsiders.read(source)]


def _spreadsheets(desk: Desk, source: Source) -> Sequence[Arrival]:
    return spreadsheets.read_sheets(source)


def _note(desk: Desk, source: Source) -> list[Arrival]:
    return [read_lone_note(source)]


def _note_folder(desk: Desk, source: Source) -> list[Arrival]:
    """Among notes, a .txt file is more likely a scrap than a list of characters."""
    assert source.path
    wanted = set(suffixes()) - {*pictures.SUFFIXES, *note.SUFFIXES, ".txt"}
    loose = [each for each in source.files_inside() if each.suffix in wanted]
    loose = [each for each in loose if each.name != layout.RECORDS.name]
    return [NoteFolder(source.name, source.path, loose[:MOST_LOOSE_FILES], source.encoding)]


def _picture(desk: Desk, source: Source) -> list[Arrival]:
    return [Picture(source.path)] if source.path else []


def _is_folder(source: Source) -> bool:
    return source.is_folder


def _loose_files(desk: Desk, source: Source) -> list[Arrival]:
    """Those of a kind that can be imported, but for pictures, which other files bring in."""
    wanted = set(suffixes()) - set(pictures.SUFFIXES)
    sources = [each for each in source.files_inside() if each.suffix in wanted]
    if not sources:
        raise Refusal(say("{name} holds nothing that can be imported.", name=source.name))
    if len(sources) > MOST_LOOSE_FILES:
        most = f"{MOST_LOOSE_FILES:,}"
        raise Refusal(say("{name} holds over {most} files.", name=source.name, most=most))
    return [LooseFiles(sources)]


READERS = (
    Reader((), folder.holds_notes, _note_folder),
    Reader((), _is_folder, _loose_files),
    Reader(records.SUFFIXES, records.is_from_another_program, _outsider),
    Reader(desk_file_reader.SUFFIXES, desk_file_reader.is_desk_file, _own_file),
    Reader(pictures.SUFFIXES, pictures.starts_as_picture, _picture),
    Reader(note.SUFFIXES, note.is_note, _note),
    Reader(spreadsheets.SUFFIXES, spreadsheets.is_spreadsheet, _spreadsheets),
)
"""The first that knows a source reads it."""


def suffixes() -> list[str]:
    """Of all the files that can be imported."""
    return list(dict.fromkeys(suffix for reader in READERS for suffix in reader.suffixes))


def read(desk: Desk, source: Source) -> Sequence[Arrival]:
    """What a file, a folder or pasted text holds. This changes nothing."""
    for reader in READERS:
        if reader.knows(source):
            return reader.read(desk, source)
    for reader in READERS:
        if source.suffix in reader.suffixes:
            return reader.read(desk, source)
    raise Refusal(say("{name} is not a kind of file that can be imported.", name=source.name))


def not_a_portrait(picture: Picture) -> Refusal:
    message = say("{name} is a picture. Drop it on a journal page, or on a sheet as its portrait.")
    return Refusal(message.but(arguments={"name": picture.path.name}))
