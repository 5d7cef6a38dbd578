"""Finding names in plain text, and keeping secret people out of the newspaper."""

import re
from collections.abc import Iterable
from functools import lru_cache

from frontier_desk.desk.campaign.links import Links, LinkTarget
from frontier_desk.desk.players.notes import without_secret_passages
from frontier_desk.tabletop.messages import folded
from frontier_desk.tabletop.props.newspaper import Newspaper
from frontier_desk.tabletop.props.prop import Prop

_WORD = re.compile(r"\w+")


def words_of(text: str) -> tuple[str, ...]:
    """Without capitals, accents and punctuation."""
    return tuple(_WORD.findall(folded(text)))


@lru_cache(maxsize=30_000)
def words_of_name(name: str) -> tuple[str, ...]:
    """Without its article."""
    words = words_of(name)
    return words[1:] if words[:1] == ("the",) else words


def secret_people_in(prop: Prop, links: Links) -> list[str]:
    """Only a newspaper counts, as it is drafted for the GM. A letter may name them as a clue."""
    if not isinstance(prop, Newspaper):
        return []
    secret = {each.name for each in links.targets.values() if _is_secret_person(each)}
    if not secret:
        return []
    named = _named(secret, *without_secret_passages(prop).words())
    namesakes = {each.name for each in links.targets.values() if each.visibility != "secret"}
    return sorted(named - namesakes)


def without_secrets(prop: Prop, links: Links) -> Prop:
    """Without secret passages, and without any piece or headline that names a secret person."""
    prop = without_secret_passages(prop)
    names = secret_people_in(prop, links)
    if not (names and isinstance(prop, Newspaper)):
        return prop
    pieces = [
        piece
        for piece in prop.pieces
        if not _named(names, piece.heading, piece.subheading, piece.text)
    ]
    headline = "" if _named(names, prop.headline) else prop.headline
    return prop.but(headline=headline, pieces=tuple(pieces))


def _is_secret_person(target: LinkTarget) -> bool:
    return target.visibility == "secret" and not target.is_page and bool(words_of_name(target.name))


def _named(names: Iterable[str], *texts: str) -> set[str]:
    """Those of the names that stand whole in the texts."""
    spaced = "".join(_spaced(words_of(text)) for text in texts)
    return {name for name in names if _spaced(words_of_name(name)) in spaced}


def _spaced(words: tuple[str, ...]) -> str:
    return f" {' '.join(words)} "
