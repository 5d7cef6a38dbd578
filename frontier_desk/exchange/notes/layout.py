"""Where things are in an exported folder and in its notes, which writing and reading share."""

import re
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import msgspec

from frontier_desk.exchange.files import read_file
from frontier_desk.tabletop.campaign import JournalPage
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.messages import Refusal

RECORDS = PurePosixPath("Frontier Desk.json")
"""A campaign file, for what notes do not say, such as the numbers on a sheet."""
MANIFEST = PurePosixPath(".frontier-desk")
PICTURES = "Pictures"

_FOLDERS = {
    "night": "Game nights",
    "place": "Places",
    "faction": "Factions",
    "handout": "Handouts",
    "event": "Events",
    "note": "",
}
_MOST_LETTERS_IN_A_NAME = 60
_MOST_FOLDERS = 8
_MOST_MEGABYTES_IN_A_MANIFEST = 30

_SECRETS_START = "> [!secret]- GM secrets\n"
_SHEET_START = "<!-- Frontier Desk writes the numbers below, and does not read them back. -->"
_SHEET_END = "<!-- End of the numbers. -->"
_UP_TO_A_BLANK_LINE = re.compile(r"(?:.+(?:\n|\Z))*")


class Manifest(msgspec.Struct):
    """What an export wrote, by which it is later told from what somebody else has."""

    campaign: str = ""
    checksums: dict[str, str] = {}
    """By path."""


def manifest_in(root: Path) -> Manifest:
    """An empty one, if the folder has none that can be read."""
    path = root / MANIFEST
    with suppress(Refusal, OSError, UnicodeError, RecursionError, msgspec.MsgspecError):
        if path.is_file() and not path.is_symlink():
            data = read_file(path, _MOST_MEGABYTES_IN_A_MANIFEST)
            return msgspec.json.decode(data, type=Manifest)
    return Manifest()


def safe_name(title: str) -> str:
    """A name for a file or a folder that every system accepts, and that a link can hold."""
    from pathvalidate import sanitize_filename

    words = re.sub(r"[\[\]#^|/\\:%]", " ", title).split()
    name = " ".join(words)[:_MOST_LETTERS_IN_A_NAME]
    name = sanitize_filename(name, platform="universal", max_len=200)
    return name.strip(" .") or "Untitled"


def folder_of(document: JournalPage | Character) -> str:
    """A page's own folder, or else the one for its kind."""
    if isinstance(document, Character):
        return "People"
    if not document.folder:
        return _FOLDERS[document.kind]
    return "/".join(map(safe_name, document.folder.split("/")[:_MOST_FOLDERS]))


class CharacterText(NamedTuple):
    """The three parts of the text of a character's note."""

    notes: str
    secrets: str
    sheet: str

    def joined(self) -> str:
        """As the note has them."""
        parts = [self.notes]
        if self.secrets:
            parts.append(_SECRETS_START + re.sub(r"(?m)^", "> ", self.secrets))
        if self.sheet:
            parts += [_SHEET_START, self.sheet, _SHEET_END]
        return "\n\n".join(filter(None, parts))

    @classmethod
    def of(cls, text: str) -> "CharacterText":
        """Whatever stands outside the other two parts is notes."""
        text, _, rest = text.partition(_SHEET_START)
        sheet, _, below = rest.partition(_SHEET_END)
        above, _, rest = f"\n{text}".partition(f"\n{_SECRETS_START}")
        callout = _UP_TO_A_BLANK_LINE.match(rest)
        assert callout
        pieces = [piece.strip("\n") for piece in (above, rest[callout.end() :], below)]
        secrets = re.sub(r"(?m)^> ?", "", callout[0].removesuffix("\n"))
        return cls("\n\n".join(filter(None, pieces)), secrets, sheet.strip())
