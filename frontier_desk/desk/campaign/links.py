"""`[[Links]]` in the journal. They are stored as `[[id|name]]`, so that they survive a rename."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from frontier_desk.tabletop.messages import folded
from frontier_desk.tabletop.visibility import Visibility

HIDDEN = "…"
_LINK = re.compile(r"\[\[(?:([0-9a-f-]{36})\|)?([^\[\]\n|#]{1,300})([|#][^\[\]\n]{0,300})?\]\]")


@dataclass(frozen=True, slots=True)
class Target:
    """Something that can be linked to."""

    id: str
    name: str
    is_page: bool
    visibility: Visibility


class Link(NamedTuple):
    id: str
    """Empty while the link is loose, with only a name to go by."""
    name: str
    rest: str
    """`|words to show` or `#heading`."""

    @property
    def alias(self) -> str:
        return self.rest.partition("|")[2]

    def __str__(self) -> str:
        return f"[[{self.id}|{self.name}{self.rest}]]" if self.id else f"[[{self.name}{self.rest}]]"


def link_name(name: str) -> str:
    return " ".join(re.sub(r"[\[\]|#]", " ", name).split())


def _link(found: re.Match[str]) -> Link:
    return Link(found[1] or "", found[2].strip(), found[3] or "")


def links_in(text: str) -> list[Link]:
    return list(map(_link, _LINK.finditer(text)))


def rewritten(text: str, write: Callable[[Link], object]) -> str:
    return _LINK.sub(lambda found: str(write(_link(found))), text)


class Links:
    """Everything in one campaign that can be linked to, as it stands."""

    def __init__(self, targets: Iterable[Target]) -> None:
        self.targets = {target.id: target for target in targets}
        self._by_name: dict[str, Target] | None = None

    def target(self, link: Link) -> Target | None:
        if link.id:
            return self.targets.get(link.id)
        if self._by_name is None:
            latest_first = reversed(self.targets.values())
            self._by_name = {folded(link_name(each.name)): each for each in latest_first}
        return self._by_name.get(folded(link_name(link.name)))

    def _current(self, link: Link) -> Link:
        target = self.target(link)
        return link._replace(id=target.id, name=link_name(target.name)) if target else link

    def for_reading(self, text: str, write: Callable[[Target | None, str], str]) -> str:
        """Each link as `write` gives it, from its target and the words to show."""

        def shown(link: Link) -> str:
            target = self.target(link)
            return write(target, link.alias or (target.name if target else link.name))

        return rewritten(text, shown)

    def for_editing(self, text: str) -> str:
        return rewritten(text, lambda link: self._current(link)._replace(id=""))

    def for_storing(self, typed: str, before: str = "") -> str:
        """A link that `before` had keeps its target, even one in the trash or with a namesake."""
        kept = {folded(self._current(link).name): link.id for link in links_in(before) if link.id}

        def bound(link: Link) -> Link:
            return link._replace(
                id=link.id or kept.get(folded(link.name)) or self._current(link).id
            )

        return rewritten(typed, bound)

    def for_players(self, text: str, shown: Collection[str] = ("known",)) -> str:
        """Even the name of something secret is kept back, and of anything in the trash."""

        def written(link: Link) -> Link | str:
            target = self.target(link)
            is_secret = target.visibility not in shown if target else bool(link.id)
            return link.alias or HIDDEN if is_secret else self._current(link)

        return rewritten(text, written)
