"""The base of the small values that a forecast makes by the million."""

from typing import TYPE_CHECKING, Any, Self

import msgspec


class Frozen(msgspec.Struct, frozen=True):
    """An immutable value, which is made several times as fast as a frozen dataclass."""

    if TYPE_CHECKING:

        def but(self, **changes: Any) -> Self:
            """A copy with some fields replaced. An unknown field raises a `TypeError`."""

    else:
        but = msgspec.Struct.__replace__
