"""Data that may be too large for memory, kept in a temporary file and read a piece at a time."""

import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from tempfile import SpooledTemporaryFile, gettempdir
from typing import IO, Any, TypeVar

from frontier_desk.exchange.files import MEGABYTE
from frontier_desk.tabletop.messages import Refusal, say

T = TypeVar("T")


class Spool:
    """Bytes that are only ever added to. They stay in memory until there is a megabyte."""

    def __init__(self, data: bytes = b"") -> None:
        # It lasts as long as anything refers to it, so no `with` block can own the file.
        self._file = SpooledTemporaryFile(max_size=MEGABYTE)  # noqa: SIM115
        weakref.finalize(self, _discard, self._file)
        self.size = 0
        self.append(data)

    def append(self, data: bytes) -> range:
        """Gives the place of `data`, for `read`."""
        start = self.size
        with _explained():
            self._file.seek(start)
            self.size += self._file.write(data)
        return range(start, self.size)

    def read(self, place: range) -> bytes:
        with _explained():
            self._file.seek(place.start)
            return self._file.read(len(place))

    def whole(self) -> bytes:
        """For what is known to fit in memory."""
        return self.read(range(self.size))

    def pieces(self) -> Iterator[bytes]:
        """All of it, a megabyte at a time."""
        for start in range(0, self.size, MEGABYTE):
            yield self.read(range(start, start + MEGABYTE))


def _discard(file: IO[bytes]) -> None:
    # Closing writes out what is buffered, which a full disk refuses and nobody needs.
    with suppress(OSError):
        file.close()


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = say(
            "The temporary folder {path} cannot be used: {reason}.",
            path=gettempdir(),
            reason=error.strerror or "",
        )
        raise Refusal(message) from error


class SpooledList(Sequence[T]):
    """Items that are added as bytes, and decoded each time that they are read."""

    def __init__(self, decode: Callable[[bytes], T]) -> None:
        self._decode = decode
        self._spool = Spool()
        self._places: list[range] = []

    def add(self, data: bytes) -> None:
        self._places.append(self._spool.append(data))

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        return self._decode(self._spool.read(self._places[index]))


class SpooledDict(Mapping[str, T]):
    """Values that are added as bytes, and decoded each time that they are read."""

    def __init__(self, decode: Callable[[bytes], T]) -> None:
        self._decode = decode
        self._spool = Spool()
        self._places: dict[str, range] = {}

    def add(self, key: str, data: bytes) -> None:
        self._places[key] = self._spool.append(data)

    def __len__(self) -> int:
        return len(self._places)

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __contains__(self, key: object) -> bool:
        return key in self._places

    def __getitem__(self, key: str) -> T:
        return self._decode(self._spool.read(self._places[key]))
