"""The base of everything that is stored."""

from uuid import uuid4

from frontier_desk.tabletop.frozen import Frozen


class Stored(Frozen, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """An immutable value. Defaults are left out when written, so they are part of the format."""


LINEAGE_LENGTH = 12


def new_id() -> str:
    """An id that no other library will ever make."""
    return str(uuid4())


def lineage_of(id: str) -> str:
    """The end of an id, which a copy shares with its original."""
    return id[-LINEAGE_LENGTH:]
