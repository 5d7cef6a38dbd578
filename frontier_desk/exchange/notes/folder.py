"""The files of a folder of notes. Nothing outside it is ever read, whatever a note asks for."""

import os
import posixpath
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Generic, TypeVar

from frontier_desk.exchange.files import MEGABYTE
from frontier_desk.exchange.notes import note
from frontier_desk.exchange.sources import Source
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Message, Refusal, say

MOST_FILES = 100_000
MOST_DEPTH = 30
MOST_NOTES = 20_000
MOST_MEGABYTES_OF_NOTES = 100
_PASSED_OVER = (".", "__MACOSX", "Thumbs.db", "desktop.ini")

T = TypeVar("T")


@dataclass
class Folder:
    """What a folder and those inside it hold, by paths within it, without what is hidden."""

    root: Path
    notes: list[PurePosixPath] = field(default_factory=list)
    others: list[PurePosixPath] = field(default_factory=list)
    closed: list[PurePosixPath] = field(default_factory=list)
    """Links to elsewhere, devices, and folders that cannot be listed."""


def holds_notes(source: Source) -> bool:
    """Whether it is a folder with a note anywhere in it."""
    if source.path is None or not source.is_folder:
        return False
    return any(_is_note(path) for path, size in _walk(source.path) if size is not None)


def listing(root: Path) -> Job[Folder]:
    """Refuses a folder that is past a limit, before any file is read."""
    folder = Folder(root)
    size_of_notes = 0
    for path, size in _walk(root):
        if size is None:
            folder.closed.append(path)
        elif _is_note(path):
            folder.notes.append(path)
            size_of_notes += min(size, note.MOST_MEGABYTES * MEGABYTE)
        else:
            folder.others.append(path)
        if len(folder.notes) > MOST_NOTES:
            raise past_limit(say("{name} holds over {most} notes."), root, MOST_NOTES)
        if size_of_notes > MOST_MEGABYTES_OF_NOTES * MEGABYTE:
            message = say("{name} holds over {most} MB of notes.")
            raise past_limit(message, root, MOST_MEGABYTES_OF_NOTES)
        yield None
    for paths in (folder.notes, folder.others, folder.closed):
        paths.sort(key=str)
    return folder


def past_limit(message: Message, root: Path, most: int) -> Refusal:
    """The refusal of a whole folder."""
    return Refusal(message.but(arguments={"name": Source.at(root).name, "most": f"{most:,}"}))


def _is_note(path: PurePosixPath) -> bool:
    return path.suffix.lower() in note.SUFFIXES


def _walk(root: Path) -> Iterator[tuple[PurePosixPath, int | None]]:
    """Each file with its size, or with None if it is not to be opened."""
    waiting = [PurePosixPath()]
    count = 0
    for folder in waiting:
        if len(folder.parts) > MOST_DEPTH:
            raise past_limit(say("{name} has folders over {most} deep."), root, MOST_DEPTH)
        try:
            with os.scandir(root / folder) as entries:
                for entry in entries:
                    count += 1
                    if count > MOST_FILES:
                        raise past_limit(say("{name} holds over {most} files."), root, MOST_FILES)
                    if entry.name.startswith(_PASSED_OVER):
                        continue
                    if entry.is_dir(follow_symlinks=False) and is_inside(root, folder / entry.name):
                        waiting.append(folder / entry.name)
                    elif entry.is_file(follow_symlinks=False):
                        yield folder / entry.name, entry.stat().st_size
                    else:
                        yield folder / entry.name, None
        except OSError:
            yield folder, None


def is_inside(root: Path, path: PurePosixPath) -> bool:
    """Whether the path is still within the folder once links and `..` have been followed."""
    return Path(os.path.realpath(root / path)).is_relative_to(os.path.realpath(root))


def has_file(root: Path, path: PurePosixPath) -> bool:
    """Whether there is an ordinary file at the path, within the folder."""
    try:
        return (root / path).is_file() and is_inside(root, path)
    except OSError:
        return False


def shown(path: PurePosixPath) -> PurePosixPath:
    """The path as text that can be stored, and as it is typed on any system."""
    return PurePosixPath(unicodedata.normalize("NFC", str(path).encode(errors="replace").decode()))


class ByPath(Generic[T]):
    """Finds a file as a link names it: from the linking note, from the top, or by its end."""

    def __init__(self, files: Iterable[tuple[str, T]]) -> None:
        self._by_path: dict[str, T] = {}
        self._by_end: dict[str, T] = {}
        for path, value in sorted(files, key=lambda file: file[0].count("/")):
            parts = _key(path).split("/")
            self._by_path.setdefault(_key(path), value)
            for start in range(len(parts)):
                self._by_end.setdefault("/".join(parts[start:]), value)

    def find(self, typed: str, folder: str) -> T | None:
        """`folder` is that of the note with the link. Of namesakes, the nearest is meant."""
        key = _key(typed)
        beside = posixpath.normpath(posixpath.join(_key(folder), key))
        if beside in self._by_path:
            return self._by_path[beside]
        return self._by_end.get(posixpath.normpath(key).lstrip("/"))


def _key(path: str) -> str:
    return unicodedata.normalize("NFC", path.strip().replace("\\", "/")).casefold()
