"""What another program saved of one character, as text under flat keys."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal

Container = Literal["roll20", "foundry", "form", "nwod", "roster"]
RecordRow = Mapping[str, str]
"""What each `<wildcard>` of a key stands for."""

_WILDCARD = re.compile(r"<(\w+)>")
_NOTHING = ("", "0", "0.0", "false")


class Record:
    """Keys ignore letter case. It notes which were read, so that none of the rest is lost."""

    def __init__(self, container: Container, values: Mapping[str, str]) -> None:
        self.container = container
        self._given = values
        self._values = {key.lower(): text.strip() for key, text in values.items()}
        self._read: set[str] = set()
        self._titles: dict[str, str] = {}

    def unread_copy(self) -> "Record":
        return Record(self.container, self._given)

    def has(self, key: str) -> bool:
        return key.lower() in self._values

    def text(self, key: str) -> str:
        """Empty if there is no such key."""
        self._read.add(key.lower())
        return self._values.get(key.lower(), "")

    def was_read(self, key: str) -> bool:
        return key.lower() in self._read

    def is_ticked(self, key: str) -> bool:
        return self.text(key).lower() not in _NOTHING

    def put(self, key: str, text: str) -> None:
        """Adds a value that was worked out from others."""
        self._values[key.lower()] = text
        self._read.add(key.lower())

    def rows(self, pattern: str) -> list[RecordRow]:
        """One for each key like `merit<n>_name`, where `<n>` is a number and any other a word."""
        matches = map(_regex(pattern).fullmatch, self._values)
        return [match.groupdict() for match in matches if match]

    def elements(self, key: str) -> Iterator[str]:
        """The keys of the named things in a list, such as `forces.0` and `forces.1`."""
        place = 0
        while self.has(f"{key}.{place}.name"):
            yield f"{key}.{place}"
            place += 1

    def give_title(self, start: str, title: str) -> None:
        """What to call the unread keys that begin so."""
        self._titles[start.lower()] = title

    def unread(self) -> Iterator[tuple[str, str]]:
        """The keys that nothing has asked for and that say something, with their values."""
        for key, text in self._values.items():
            if key not in self._read and text.lower() not in _NOTHING:
                yield key, text

    def label(self, key: str) -> str:
        """A key for people to read: `Colt, calibre` and not `items.3.system.calibre`."""
        for separator in reversed(list(re.finditer(r"[._]", key))):
            if title := self._titles.get(key[: separator.start()]):
                return f"{title}, {_in_words(key[separator.end() :])}"
        return _in_words(key)


def key_in(row: RecordRow, pattern: str) -> str:
    """The pattern with its wildcards filled in."""
    return _WILDCARD.sub(lambda found: row[found[1]], pattern)


def _in_words(key: str) -> str:
    return re.sub(r"[._]", " ", key.removeprefix("system."))


def _regex(pattern: str) -> re.Pattern[str]:
    escaped = re.escape(pattern.lower()).replace("<n>", "(?P<n>[0-9]+)")
    return re.compile(re.sub(r"(?<!\?P)<(\w+)>", r"(?P<\1>[^.]+)", escaped))
