"""Journal pages, the links between them and the cast, and relations."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from frontier_desk.desk.desk import Desk
from frontier_desk.desk.documents import decode
from frontier_desk.desk.step import Step
from frontier_desk.tabletop.campaign import JournalPage, Relation
from frontier_desk.tabletop.messages import Text, folded, say, tr

_LINK = re.compile(r"\[\[(?:([0-9a-f-]{36})\|)?([^\[\]\n]{1,300})\]\]")
HIDDEN = "…"


@dataclass(frozen=True, slots=True)
class Target:
    """Something that can be linked to."""

    id: str
    name: str
    is_page: bool
    gm_only: bool


def pages(desk: Desk, campaign_id: str) -> list[JournalPage]:
    return desk.documents("pages", campaign_id, JournalPage)


def page(desk: Desk, id: str) -> JournalPage:
    found: JournalPage = decode(desk.row("pages", id), JournalPage)
    return found


def title_of(page: JournalPage) -> str:
    return page.title or tr("Untitled")


def link_name(name: str) -> str:
    return re.sub(r"[\[\]\n]", " ", name).strip()


class Links:
    """The links of one campaign, as it stands."""

    def __init__(self, desk: Desk, campaign_id: str) -> None:
        self.pages = pages(desk, campaign_id)
        cast = desk.roster.find(campaign_id)
        targets = [Target(each.id, each.title, False, each.gm_only) for each in cast]
        targets += [Target(each.id, title_of(each), True, each.gm_only) for each in self.pages]
        self.targets = {target.id: target for target in targets}
        self._by_name = {folded(link_name(target.name)): target for target in reversed(targets)}

    def named(self, name: str) -> Target | None:
        return self._by_name.get(folded(name.strip()))

    def _target(self, found: re.Match[str]) -> Target | None:
        return self.targets.get(found[1]) if found[1] else self.named(found[2])

    def rewritten(self, text: str, write: Callable[[Target | None, str], str]) -> str:
        """Each link as `write` gives it, from its target and the name that it last had."""
        return _LINK.sub(lambda found: write(self._target(found), found[2]), text)

    def for_editing(self, text: str) -> str:
        return self.rewritten(text, lambda to, name: f"[[{link_name(to.name) if to else name}]]")

    def for_storing(self, typed: str, before: str = "") -> str:
        """A link that `before` had keeps its target, even one in the trash or with a namesake."""
        kept = {
            folded(link_name(target.name) if (target := self._target(found)) else found[2]): found[
                1
            ]
            for found in _LINK.finditer(before)
            if found[1]
        }

        def bound(found: re.Match[str]) -> str:
            target = self._target(found)
            id = kept.get(folded(found[2].strip())) or (target and target.id)
            return f"[[{id}|{found[2].strip()}]]" if id else found[0]

        return _LINK.sub(bound, typed)

    def for_players(self, text: str) -> str:
        """Even the name of something secret is kept back, and of anything in the trash."""

        def shown(found: re.Match[str]) -> str:
            target = self._target(found)
            if target is None:
                return HIDDEN if found[1] else found[0]
            return HIDDEN if target.gm_only else f"[[{target.id}|{link_name(target.name)}]]"

        return _LINK.sub(shown, text)


def backlinks(among: list[JournalPage], id: str, name: str) -> list[JournalPage]:
    """The pages that pin or link to something."""

    def mentions(page: JournalPage) -> bool:
        links = _LINK.finditer(page.text)
        return any(found[1] == id or _is_loose(found, name) for found in links)

    return [page for page in among if id in page.pinned or mentions(page)]


def _is_loose(link: re.Match[str], name: str) -> bool:
    """A link that has only a name to go by, because its target came later."""
    return not link[1] and folded(link[2].strip()) == folded(name)


def without_ids(text: str) -> str:
    return _LINK.sub(r"\2", text)


def bind_links(desk: Desk, step: Step, campaign_id: str, id: str, name: str) -> None:
    """Before a rename, ties to their target the links that were typed before it existed."""

    def bound(found: re.Match[str]) -> str:
        return f"[[{id}|{found[2]}]]" if _is_loose(found, name) else found[0]

    for each in pages(desk, campaign_id):
        if (text := _LINK.sub(bound, each.text)) != each.text:
            step.put(each.but(text=text))


def add_page(desk: Desk, campaign_id: str, new: JournalPage) -> None:
    with desk.step(say("New journal page")) as step:
        step.put(new.but(text=Links(desk, campaign_id).for_storing(new.text)), campaign_id)


def change_page(desk: Desk, id: str, name: Text, gesture: str = "", **fields: Any) -> None:
    with desk.step(name, gesture) as step:
        campaign_id = desk.row("pages", id).campaign_id
        if "title" in fields:
            bind_links(desk, step, campaign_id, id, page(desk, id).title)
        present = decode(step.row("pages", id) or desk.row("pages", id), JournalPage)
        if "text" in fields:
            fields["text"] = Links(desk, campaign_id).for_storing(fields["text"], present.text)
        step.put(present.but(**fields))


def relations(desk: Desk, campaign_id: str) -> list[Relation]:
    """Those whose two ends are both in the cast."""
    cast: Mapping[str, object] = desk.roster.of(campaign_id)
    found = desk.documents("relations", campaign_id, Relation)
    return [relation for relation in found if relation.of in cast and relation.to in cast]


def relate(desk: Desk, relation: Relation) -> None:
    with desk.step(say("Change a relation")) as step:
        step.put(relation, desk.home_of(relation.of))


def unrelate(desk: Desk, id: str) -> None:
    with desk.step(say("Remove a relation")) as step:
        step.set_row("relations", id, None)
