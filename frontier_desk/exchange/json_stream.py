"""Reading JSON of any length a value at a time, however it is indented."""

import json
import re
from collections.abc import Iterator
from typing import TextIO

from frontier_desk.exchange.files import MEGABYTE

MOST_MEGABYTES_IN_A_VALUE = 100

_SPACE = re.compile(r"[ \t\r\n]*")
_HALF_A_NUMBER = re.compile(r"\.|[eE][+-]?")
_LONGEST_TOKEN = 16
"""Other than a string. An error this near the end of what has been read may only need more."""


class BadJson(Exception):
    """The text is not JSON. The message says why, and on which line."""


class CutShort(BadJson):
    """The text ends before the JSON does."""


def _refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is not a number")


_DECODER = json.JSONDecoder(parse_constant=_refuse_constant)


class JsonStream:
    """The caller walks into the outer objects and arrays, and takes what is in them as text."""

    def __init__(self, file: TextIO) -> None:
        self.characters_read = 0
        self._file = file
        self._text = ""
        self._position = 0
        self._lines_dropped = 0

    def peek(self) -> str:
        """The next character that is not a space. Empty at the end."""
        while True:
            space = _SPACE.match(self._text, self._position)
            self._position += len(space[0]) if space else 0
            if self._position < len(self._text) or not self._read_more():
                return self._text[self._position : self._position + 1]

    def walk_object(self) -> Iterator[str]:
        """Gives each key. The caller takes its value before asking for the next."""
        seen = set()
        for _ in self._members("{", "}"):
            if self.peek() != '"':
                raise self._unexpected("a name in quotes")
            key = json.loads(self.value())
            if key in seen:
                raise self._error(f"“{key}” is given twice", self._position)
            seen.add(key)
            self._take(":")
            yield key

    def walk_array(self) -> Iterator[bytes]:
        """Gives each item, as `value` does."""
        for _ in self._members("[", "]"):
            yield self.value()

    def value(self) -> bytes:
        """The whole of the next value, as JSON in UTF-8."""
        self.peek()
        while True:
            try:
                _, end = _DECODER.raw_decode(self._text, self._position)
            except json.JSONDecodeError as error:
                if not self._is_near_end(error.pos) and not error.msg.startswith("Unterminated"):
                    raise self._error(error.msg, error.pos) from error
                if not self._read_more():
                    raise self._at_the_end(error) from error
            except ValueError as error:
                raise self._error(str(error), self._position) from error
            except RecursionError as error:
                raise self._error("a value is nested too deeply", self._position) from error
            else:
                # A number may go on in what has not been read yet.
                if not self._is_near_end(end) or not self._read_more():
                    start = self._position
                    self._position = end
                    return self._text[start:end].encode()

    def end(self) -> None:
        """Checks that nothing follows."""
        if self.peek():
            raise self._unexpected("the end of the file")

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        if self.peek() != closing:
            yield
        while self.peek() != closing:
            self._take(",")
            yield
        self._take(closing)

    def _take(self, mark: str) -> None:
        if self.peek() != mark:
            raise self._unexpected(f"“{mark}”")
        self._position += 1

    def _is_near_end(self, position: int) -> bool:
        return len(self._text) - position <= _LONGEST_TOKEN

    def _read_more(self) -> bool:
        """Drops what has been taken, and at least doubles the rest. False if there is no more."""
        rest = self._text[self._position :]
        if len(rest) > MOST_MEGABYTES_IN_A_VALUE * MEGABYTE:
            raise self._error(f"one value is over {MOST_MEGABYTES_IN_A_VALUE} MB", self._position)
        more = self._file.read(max(MEGABYTE, len(rest)))
        if more:
            self.characters_read += len(more)
            self._lines_dropped += self._text.count("\n", 0, self._position)
            self._text = rest + more
            self._position = 0
        return bool(more)

    def _at_the_end(self, error: json.JSONDecodeError) -> BadJson:
        """A slip just before the last bracket is a slip, not a cut."""
        in_a_string = error.msg.startswith("Unterminated")
        if not in_a_string and self._text[error.pos :].rstrip().endswith("}"):
            return self._error(error.msg, error.pos)
        return CutShort()

    def _unexpected(self, wanted: str) -> BadJson:
        if not self.peek() or _HALF_A_NUMBER.fullmatch(self._text, self._position):
            return CutShort()
        return self._error(f"Expecting {wanted}", self._position)

    def _error(self, reason: str, position: int) -> BadJson:
        line = self._lines_dropped + self._text.count("\n", 0, position) + 1
        return BadJson(f"line {line}: {reason}")
