"""Who knows whom: a campaign's people, factions and places, and the ties between them."""

from collections import Counter
from collections.abc import Mapping
from functools import cache, partial
from typing import Literal

from frontier_desk.desk.campaign import journal
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.places import people
from frontier_desk.desk.places.names import NamedPages, key_of
from frontier_desk.desk.roster import visibility_among
from frontier_desk.desk.summary import Summary
from frontier_desk.tabletop.campaign import JournalPage, Point, Relation
from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.visibility import Visibility

_WITHOUT_PAGE = "faction "
"""Starts the id of a faction that is only a name."""
_MOST_AT_TWO_STEPS = 24


class Node(Frozen, frozen=True):
    """A character, a faction or a place."""

    id: str
    name: str
    kind: Literal["pc", "npc", "faction", "place"]
    visibility: Visibility = "known"
    face: str = ""
    is_dead: bool = False

    @property
    def is_character(self) -> bool:
        """Whether it leads to a sheet."""
        return self.kind in ("pc", "npc")

    @property
    def lacks_page(self) -> bool:
        """Whether it is a faction that is only a name on its people's sheets."""
        return self.id.startswith(_WITHOUT_PAGE)


class Tie(Frozen, frozen=True):
    """Without a relation, it says that `of` belongs to a faction, or is in a place."""

    of: str
    to: str
    relation: Relation | None = None


@immutable
class Graph:
    """Every tie has both its ends among the nodes."""

    nodes: Mapping[str, Node]
    ties: tuple[Tie, ...]

    def neighbours(self) -> dict[str, list[str]]:
        """Whatever each node is tied to, in either direction."""
        found: dict[str, list[str]] = {id: [] for id in self.nodes}
        for tie in self.ties:
            found[tie.of].append(tie.to)
            found[tie.to].append(tie.of)
        return found

    def around(self, centre: str) -> "Graph":
        """Whatever is tied to the centre, and whatever is tied to those unless it is a crowd."""
        neighbours = self.neighbours()
        near = {centre, *neighbours[centre]}
        wider = near.union(*(neighbours[id] for id in near))
        return self._with_only(wider if len(wider) <= _MOST_AT_TWO_STEPS else near)

    def thinned(self, most: int) -> "Graph":
        """Only so many nodes: the heroes, and then whatever has the most ties."""
        if len(self.nodes) <= most:
            return self
        counts = Counter([tie.of for tie in self.ties] + [tie.to for tie in self.ties])
        ranked = sorted(self.nodes.values(), key=lambda node: (node.kind != "pc", -counts[node.id]))
        return self._with_only({node.id for node in ranked[:most]})

    def _with_only(self, kept: set[str]) -> "Graph":
        nodes = {id: node for id, node in self.nodes.items() if id in kept}
        return Graph(nodes, tuple(tie for tie in self.ties if tie.of in kept and tie.to in kept))


def whole(desk: Desk, campaign_id: str) -> Graph:
    """Extras and mounts are left out."""
    factions = people.named_pages(desk, campaign_id, "faction")
    places = people.named_pages(desk, campaign_id, "place")
    nodes: dict[str, Node] = {}
    for page in (*factions.pages.values(), *places.pages.values()):
        nodes[page.id] = _page_node(page)
    ties = [Tie(place.id, place.inside) for place in places.pages.values()]
    owners = desk.roster.owners(campaign_id)
    faction_node = cache(partial(_faction_node, factions=factions))
    place_named = cache(places.named)
    for summary in desk.roster.find(campaign_id):
        nodes[summary.id] = _character_node(summary, owners)
        faction = faction_node(summary.faction)
        if faction and not _is_only_their_group(faction, owners.get(summary.id)):
            nodes.setdefault(faction.id, faction)
            ties.append(Tie(summary.id, faction.id))
        if place := place_named(summary.whereabouts):
            ties.append(Tie(summary.id, place.id))
        ties += [Tie(member, summary.id) for member in summary.members]
    ties += [Tie(each.of, each.to, each) for each in journal.relations(desk, campaign_id)]
    whole_ties = [tie for tie in ties if tie.of in nodes and tie.to in nodes and tie.of != tie.to]
    return Graph(nodes, tuple(whole_ties))


def _page_node(page: JournalPage) -> Node:
    node = Node(id=page.id, name=journal.title_of(page), kind="place", visibility=page.visibility)
    return node.but(kind="faction") if page.kind == "faction" else node


def character_node(desk: Desk, campaign_id: str, id: str) -> Node:
    """Also of an extra or a mount."""
    return _character_node(desk.roster.of(campaign_id)[id], desk.roster.owners(campaign_id))


def _character_node(summary: Summary, owners: Mapping[str, Summary]) -> Node:
    return Node(
        id=summary.id,
        name=summary.title,
        kind="pc" if summary.role == "pc" else "npc",
        visibility=visibility_among(summary, owners),
        face=summary.face,
        is_dead=summary.status == "dead",
    )


def _faction_node(name: str, factions: NamedPages) -> Node | None:
    if page := factions.named(name):
        return _page_node(page)
    if not key_of(name):
        return None
    return Node(id=_WITHOUT_PAGE + key_of(name), name=name, kind="faction")


def _is_only_their_group(faction: Node, group: Summary | None) -> bool:
    """A posse's figures bear its name as their faction, and it is drawn already."""
    return faction.lacks_page and group is not None and key_of(group.name) == key_of(faction.name)


def arrange(
    desk: Desk, campaign_id: str, centre: str, points: Mapping[str, Point], gesture: str = ""
) -> None:
    """Remembers where the nodes of one view stand. No points forgets it."""
    with desk.step(say("Arrange who knows whom"), gesture) as step:
        campaign = desk.campaign(campaign_id)
        arrangements = dict(campaign.arrangements)
        arrangements[centre] = {id: (round(x, 0), round(y, 0)) for id, (x, y) in points.items()}
        if not points:
            del arrangements[centre]
        step.put(campaign.but(arrangements=arrangements))


def relate(desk: Desk, campaign_id: str, ends: tuple[Node, Node], word: str, secret: bool) -> None:
    """Adds a relation. A faction that has no page gets one, and keeps its spot."""
    with desk.step(say("Add a relation")) as step:
        campaign = desk.campaign(campaign_id)
        ids = {}
        for node in ends:
            ids[node.id] = node.id
            if node.lacks_page:
                ids[node.id] = people.put_page(desk, step, campaign_id, "faction", node.name).id
        arrangements = {}
        for centre, points in campaign.arrangements.items():
            arrangements[centre] = {ids.get(id, id): point for id, point in points.items()}
        step.put(campaign.but(arrangements=arrangements))
        of, to = ids.values()
        step.put(Relation(of=of, word=word, to=to, secret=secret), campaign_id)
