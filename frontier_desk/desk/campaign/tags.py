"""The tags of characters and pages. Two that differ only in case or accents are the same tag."""

from collections.abc import Iterable

from frontier_desk.tabletop.character import listings
from frontier_desk.tabletop.messages import folded


def split_tags(typed: str) -> tuple[str, ...]:
    """Tags typed with commas or semicolons between them, each once."""
    return tuple(dict.fromkeys(listings.items(typed.replace(",", ";"))))


def retagged(
    present: Iterable[str], add: Iterable[str], remove: Iterable[str] = ()
) -> tuple[str, ...]:
    """A tag that is added again keeps its place, and takes the new spelling."""
    tags = {folded(tag): tag for tag in (*present, *add)}
    for tag in remove:
        tags.pop(folded(tag), None)
    return tuple(tags.values())
