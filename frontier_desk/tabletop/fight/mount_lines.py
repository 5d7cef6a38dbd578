"""The fighters' mounts, as they stand under the order."""

from collections.abc import Collection, Iterable, Sequence

from frontier_desk.tabletop.character.character import INJURIES
from frontier_desk.tabletop.character.mounts import mounts_of
from frontier_desk.tabletop.fight.board import AnyBoard
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.layout.actions import Open
from frontier_desk.tabletop.layout.blocks import Block, Columns, Name, Section, TraitCard
from frontier_desk.tabletop.messages import Text, say

_ACROSS = 3


def mounts_section(
    board: AnyBoard,
    scene: AnyFightScene,
    vehicles: Sequence[TraitCard] = (),
    hitched: Collection[str] = (),
) -> list[Block]:
    """A small card for each mount that is not fighting for itself. A group's share one.

    Those who are `hitched` are on the card of one of the `vehicles` instead.
    """
    cards = list(vehicles)
    elsewhere = {*scene.fight.ids, *hitched}
    for group in _groups(scene):
        riders = _riders_by_mount(scene, group, elsewhere)
        if len(group) > 1 and len(riders) > 1:
            cards.append(_herd_card(board, scene, riders))
        else:
            cards += [_card(board, scene, id, rider) for id, rider in riders.items()]
    if not cards:
        return []
    title = say("Mounts and vehicles") if vehicles else say("Mounts")
    columns = [cards[start::_ACROSS] for start in range(_ACROSS)]
    return [Section(title, [Columns(columns)], anchor="mounts")]


def health(board: AnyBoard, scene: AnyFightScene, id: str) -> Name:
    """How a mount fares, in a few letters."""
    injury = scene.member(id).injury
    facts = board.facts(scene, id)
    text = facts.brief or INJURIES[injury]
    if injury == "unhurt":
        return Name(text, tone="quiet")
    return Name(text, why=facts.wounds, tone="warning")


def _groups(scene: AnyFightScene) -> Iterable[list[str]]:
    groups: dict[object, list[str]] = {}
    for fighter in scene.fight.fighters:
        key = fighter.group or fighter.id, fighter.side
        groups.setdefault(key, []).append(fighter.id)
    return groups.values()


def _riders_by_mount(
    scene: AnyFightScene, group: Sequence[str], elsewhere: Collection[str]
) -> dict[str, str]:
    riders = {}
    for rider in group:
        for mount in mounts_of(scene.member(rider)):
            if mount.character.id not in elsewhere:
                riders[mount.character.id] = rider
    return riders


def _card(board: AnyBoard, scene: AnyFightScene, id: str, rider: str) -> TraitCard:
    head = [Name(scene.name_of(id), Open(id)), health(board, scene, id)]
    return TraitCard(head, [[Name(scene.name_of(rider), tone="quiet")]])


def _herd_card(board: AnyBoard, scene: AnyFightScene, riders: dict[str, str]) -> TraitCard:
    """The unhurt are counted in its head, and each of the others has a line."""
    unhurt = [id for id in riders if scene.member(id).injury == "unhurt"]
    lines = []
    for id, rider in riders.items():
        if id not in unhurt:
            lines.append([Name(scene.name_of(rider), Open(id)), health(board, scene, id)])
    first = (unhurt or list(riders))[0]
    head = [Name(_herd_name(scene, list(riders)), Open(first))]
    if unhurt:
        head.append(health(board, scene, first))
    owners = Name(scene.group_name(riders[first]), tone="quiet")
    return TraitCard(head, [[owners], *lines])


def _herd_name(scene: AnyFightScene, ids: Sequence[str]) -> Text:
    names = {scene.members[id].name_without_number for id in ids}
    name: Text = say("Mounts")
    if len(names) == 1 and all(names):
        name = names.pop()
    return say("{name} × {count}", name=name, count=len(ids))
