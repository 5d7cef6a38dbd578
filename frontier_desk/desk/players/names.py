"""Finding names in plain text, and keeping secret names off what players read."""

import re
from collections.abc import Iterable
from functools import lru_cache

from frontier_desk.desk.campaign.links import Links, LinkTarget
from frontier_desk.desk.players.notes import with_texts, without_secret_passages
from frontier_desk.exchange.prose.passages import without_passages
from frontier_desk.tabletop.messages import folded, tr
from frontier_desk.tabletop.props.newspaper import Newspaper
from frontier_desk.tabletop.props.prop import Prop
from frontier_desk.tabletop.visibility import Visibility

_WORD = re.compile(r"\w+")


def words_of(text: str) -> tuple[str, ...]:
    """Without capitals, accents and punctuation."""
    return tuple(_WORD.findall(folded(text)))


@lru_cache(maxsize=30_000)
def words_of_name(name: str) -> tuple[str, ...]:
    """Without its article."""
    words = words_of(name)
    return words[1:] if words[:1] == ("the",) else words


class NameFinder:
    """Looks for some names, but not for those that have a namesake among the `allowed`."""

    def __init__(self, names: Iterable[str], allowed: Iterable[str]) -> None:
        self._names = {words_of_name(name): name for name in names}
        if self._names:
            for name in allowed:
                self._names.pop(words_of_name(name), None)
        self._longest = max(map(len, self._names), default=0)

    def found_in(self, *texts: str) -> set[str]:
        """The names that stand whole in any of the texts."""
        found = set()
        for words in map(words_of, texts):
            for start in range(len(words)):
                for end in range(start + 1, min(len(words), start + self._longest) + 1):
                    if name := self._names.get(words[start:end]):
                        found.add(name)
        return found


@lru_cache(maxsize=2)
def unshown_names(links: Links, shown: tuple[Visibility, ...]) -> NameFinder:
    """Whatever is not shown and, for the players, the true name of anyone under a cover name."""
    is_for_players = "hidden" not in shown
    allowed = []
    unshown: list[str] = []
    for target in links.targets.values():
        is_covered = target.cover_name and not target.is_page
        if target.visibility in shown and not (is_covered and is_for_players):
            allowed.append(target.name)
        else:
            unshown += (target.name, *target.other_names)
    return NameFinder(unshown, allowed)


@lru_cache(maxsize=1)
def _secret_names(links: Links) -> NameFinder:
    secret = [each.name for each in links.targets.values() if _has_a_secret_name(each)]
    allowed = (each.name for each in links.targets.values() if each.visibility != "secret")
    return NameFinder(secret, allowed)


def _has_a_secret_name(target: LinkTarget) -> bool:
    """The title of any other page, such as "Gold", may be an ordinary word."""
    is_a_name = not target.is_page or target.page_kind in ("place", "faction")
    return is_a_name and target.visibility == "secret"


@lru_cache(maxsize=1)
def _true_names(links: Links) -> NameFinder:
    """Of those who go by a cover name."""
    people = [each for each in links.targets.values() if not each.is_page]
    covered = [each.name for each in people if each.cover_name]
    return NameFinder(covered, (each.cover_name or each.name for each in people))


def public_title(title: str, links: Links) -> str:
    """A fight's, unless it has a secret name or the true name of someone under cover."""
    title = links.line_for_players(without_passages(title))
    if _secret_names(links).found_in(title) or _true_names(links).found_in(title):
        return tr("A fight")
    return title


def secret_names_in(prop: Prop, links: Links) -> list[str]:
    """Only a newspaper counts, as it is drafted for the GM. A letter may name them as a clue."""
    if not isinstance(prop, Newspaper):
        return []
    return sorted(_secret_names(links).found_in(*_as_read(prop, links).words()))


def _as_read(prop: Prop, links: Links) -> Prop:
    return with_texts(without_secret_passages(prop), links.line_for_players)


def without_secrets(prop: Prop, links: Links) -> Prop:
    """Without secret passages, and without any piece or headline that has a secret name."""
    prop = _as_read(prop, links)
    if not isinstance(prop, Newspaper):
        return prop
    names = _secret_names(links)
    pieces = [
        piece
        for piece in prop.pieces
        if not names.found_in(piece.heading, piece.subheading, piece.text)
    ]
    headline = "" if names.found_in(prop.headline) else prop.headline
    name = Newspaper.started(prop.date).name if names.found_in(prop.name) else prop.name
    return prop.but(name=name, headline=headline, pieces=tuple(pieces))
