"""The base of everything that is stored."""

from typing import Any, Self
from uuid import uuid4

import msgspec


class Stored(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """An immutable value. Defaults are left out when written, so they are part of the format."""

    def but(self, **changes: Any) -> Self:
        """A copy with some fields replaced. An unknown field raises a `TypeError`."""
        return msgspec.structs.replace(self, **changes)


def new_id() -> str:
    """An id that no other library will ever make."""
    return str(uuid4())
