"""The pictures that notes show, taken from their own folder."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from hashlib import sha256
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from frontier_desk.exchange import pictures
from frontier_desk.exchange.files import MEGABYTE, read_file
from frontier_desk.exchange.notes import vocabulary
from frontier_desk.exchange.notes.folder import ByPath, Folder, has_file, past_limit, shown
from frontier_desk.exchange.notes.front_matter import Properties, as_text
from frontier_desk.exchange.notes.note import Note
from frontier_desk.exchange.prose.spellings import is_web_address, picture_markup
from frontier_desk.tabletop.jobs import Job, in_thread
from frontier_desk.tabletop.messages import Refusal, Text, say

MOST_MEGABYTES = 500
_BYTES_READ_AT_ONCE = 20_000

_SPELLINGS = (
    re.compile(r"!?\[\[(?P<name>[^\[\]\n|#]{1,300}?)(?P<words>(?:\\?\||#)[^\[\]\n]{0,300})?\]\]"),
    re.compile(
        r"!?\[(?P<words>[^\[\]\n]{0,300})\]\( ?<?"
        r"(?P<name>(?:[^()<>\n\"]|\([^()\n]{0,40}\)){1,600}?)"
        r">?(?: {1,9}[\"'][^\n\"']{0,300}[\"'])? ?\)"
    ),
    re.compile(
        r"<img\b[^<>]{0,300}?\bsrc=[\"'](?P<name>[^\"'<>]{1,600})[\"'](?P<words>)[^<>]{0,300}>",
        re.I,
    ),
)
_NO_CAPTION = re.compile(r"\d+(?:x\d+)?|left|right|center|#.*", re.I)


def _is_picture_file(name: str) -> bool:
    return name.strip().lower().endswith(pictures.SUFFIXES) and not is_web_address(name)


def _replaced(text: str, change: Callable[[str, str], str]) -> str:
    """`change` gets each picture's file and caption, and gives new markup, or none to leave it."""

    def replacement(found: re.Match[str]) -> str:
        if not _is_picture_file(found["name"]):
            return found[0]
        parts = [part.strip() for part in re.split(r"\\?\|", found["words"] or "")]
        caption = " ".join(part for part in parts if not _NO_CAPTION.fullmatch(part))
        return change(found["name"].strip(), caption) or found[0]

    for spelling in _SPELLINGS:
        text = spelling.sub(replacement, text)
    return text


def _names_in(text: str) -> list[str]:
    names = [found["name"] for spelling in _SPELLINGS for found in spelling.finditer(text)]
    return [name.strip() for name in names if _is_picture_file(name)]


def _name_in_property(value: str) -> str:
    """It may be a bare file name."""
    return next(iter(_names_in(value)), value.strip())


class Embeds:
    """The pictures of one folder that its notes have asked for, each read once."""

    def __init__(self, folder: Folder | None) -> None:
        """Pasted text has no folder."""
        self._folder = folder
        self._files = ByPath((str(path), path) for path in (folder.others if folder else ()))
        self._shown: dict[PurePosixPath, dict[str, str]] = {}
        self._size = 0
        self.hashes: dict[PurePosixPath, str] = {}
        """Of each file that was asked for. It is empty for one that cannot be read."""
        self.data: dict[str, bytes] = {}
        self.missing: list[str] = []
        self.refusals: list[Text] = []

    def loading(self, note: Note) -> Job[None]:
        """Reads the pictures in a note's text and properties."""
        names = _names_in(note.text)
        for _, value in Properties(note.properties).named(*vocabulary.PICTURE, "map"):
            names += filter(_is_picture_file, [_name_in_property(as_text(value))])
        found = self._shown[note.path] = {}
        for name in dict.fromkeys(names):
            path = self._find(name, note) or self._find(unquote(name), note)
            if path is None or self._folder is None:
                self.missing.append(unquote(name))
                continue
            if path not in self.hashes:
                self.hashes[path] = yield from self._reading(self._folder.root, path)
            if self.hashes[path]:
                found[name] = self.hashes[path]

    def _find(self, name: str, note: Note) -> PurePosixPath | None:
        """A note that comes alone has no list of files, and only finds what it gives a path to."""
        if path := self._files.find(name, note.folder):
            return path
        path = PurePosixPath(note.folder, name)
        if self._folder is None or path.is_absolute() or re.search(r"[\0:\\]", name):
            return None
        return path if has_file(self._folder.root, path) else None

    def _reading(self, root: Path, path: PurePosixPath) -> Job[str]:
        try:
            data = read_file(root / path, pictures.MOST_MEGABYTES)
            convert = partial(pictures.as_picture, str(shown(path)), data)
            picture = (yield from in_thread(convert)) if data[_BYTES_READ_AT_ONCE:] else convert()
        except Refusal as refusal:
            self.refusals.append(refusal.message)
            return ""
        self._size += len(picture)
        if self._size > MOST_MEGABYTES * MEGABYTE:
            message = say("The notes in {name} show over {most} MB of pictures.")
            raise past_limit(message, root, MOST_MEGABYTES)
        hash = sha256(picture).hexdigest()
        self.data[hash] = picture
        return hash

    def of(self, note: Note) -> Iterable[str]:
        """The hashes of its pictures."""
        return self._shown[note.path].values()

    def in_property(self, note: Note, value: str) -> str:
        """The hash of the picture that a property names, if it names one."""
        return self._shown[note.path].get(_name_in_property(value), "")

    def in_text(self, note: Note, text: str) -> str:
        """The text with its pictures as the library writes them. A missing one stays as typed."""
        found = self._shown[note.path]

        def markup(name: str, caption: str) -> str:
            return picture_markup(found[name], caption) if name in found else ""

        return _replaced(text, markup) if found else text
