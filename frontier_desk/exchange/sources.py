"""Something to be imported, before it is known what kind of thing it is."""

import json
from functools import cached_property
from pathlib import Path

from frontier_desk.exchange.files import MEGABYTE, Decoded, decode, opened, read_file, too_large
from frontier_desk.tabletop.immutable import immutable

_BYTES_IN_THE_START = 8192


@immutable
class Source:
    """A file or a folder, or else pasted text, which has no path."""

    name: str
    path: Path | None = None
    pasted: str = ""
    encoding: str = ""
    """The user's choice, for text that is not Unicode."""

    @classmethod
    def at(cls, path: Path, encoding: str = "") -> "Source":
        return cls(path.name or path.resolve().name, path, encoding=encoding)

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower() if self.path else ""

    @property
    def is_folder(self) -> bool:
        return self.path is not None and self.path.is_dir()

    @cached_property
    def start(self) -> bytes:
        """Enough of the content to tell its kind by. A folder has none."""
        if self.path is None:
            return self.pasted[:_BYTES_IN_THE_START].encode(errors="replace")
        if self.is_folder:
            return b""
        with opened(self.path) as file:
            return file.read(_BYTES_IN_THE_START)

    @cached_property
    def first_words(self) -> str:
        """The start as text, without any blanks before it."""
        return self.start.decode(json.detect_encoding(self.start), "replace").lstrip()

    def files_inside(self) -> list["Source"]:
        """Those right in a folder, by name, without hidden ones and links to elsewhere."""
        if self.path is None:
            return []
        paths = sorted(self.path.glob("[!.~]*"))
        files = [path for path in paths if path.is_file() and not path.is_symlink()]
        return [Source.at(path, self.encoding) for path in files]

    def is_larger_than(self, megabytes: int) -> bool:
        size = self.path.stat().st_size if self.path else len(self.pasted)
        return size > megabytes * MEGABYTE

    def data(self, most_megabytes: int) -> bytes:
        if self.path:
            return read_file(self.path, most_megabytes)
        if self.is_larger_than(most_megabytes):
            raise too_large(self.name, most_megabytes)
        return self.pasted.encode(errors="replace")

    def text(self, most_megabytes: int) -> str:
        return self.decoded(most_megabytes).text

    def decoded(self, most_megabytes: int) -> Decoded:
        return decode(self.name, self.data(most_megabytes), self.encoding)
