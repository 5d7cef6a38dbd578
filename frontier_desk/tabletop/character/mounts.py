"""A mount is a creature among its rider's `members`, so it goes wherever the rider's sheet goes."""

from typing import Any, TypeVar
from uuid import NAMESPACE_OID, uuid5

from frontier_desk.tabletop.character.character import C, Character, Held
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.messages import Refusal, render, say

S = TypeVar("S", bound=Scene[Any])

_MOST_FROM_AN_ITEM = 6


def mounts_of(rider: Scene[C]) -> list[Scene[C]]:
    """The rider's mounts that are not in the trash, the usual one first."""
    found = []
    for id in rider.character.mounts:
        if id in rider.members and id not in rider.trashed:
            found.append(rider.member(id))
    return found


def usual_mount(rider: Scene[C]) -> Scene[C] | None:
    """The first of the rider's mounts that is alive."""
    for mount in mounts_of(rider):
        if mount.status == "alive":
            return mount
    return None


def like_rider(mount: C, rider: Character) -> C:
    """A mount has its rider's role and visibility, and is in the cast only if the rider is."""
    return mount.but(role=rider.role, visibility=rider.visibility, extra=rider.extra)


def add(rider: S, mount: Character) -> S:
    """Ties a new or an existing creature to the rider."""
    character = rider.character
    if not mount.creature or character.creature or character.is_group:
        raise Refusal(say("{rider} cannot ride {name}.", rider=character.title, name=mount.title))
    rider = rider.with_member(like_rider(mount, character))
    if mount.id in character.members:
        return rider
    return rider.changed(members=(*character.members, mount.id))


def make_usual(rider: S, id: str) -> S:
    """Puts one of the mounts first."""
    others = [other for other in rider.character.members if other != id]
    return rider.changed(members=(id, *others))


def release(rider: S, id: str) -> S:
    """The mount stays in the cast as an NPC of its own, no more visible than it was."""
    loose = rider.members[id].but(role="npc", visibility=rider.character.own_visibility)
    return _untied(rider, id).with_member(loose)


def discard(rider: S, id: str) -> S:
    """The mount goes to the trash."""
    members = {key: member for key, member in rider.members.items() if key != id}
    return _untied(rider, id).but(members=members)


def _untied(rider: S, id: str) -> S:
    return rider.changed(members=tuple(each for each in rider.character.members if each != id))


def id_for(rider_id: str, pick_id: str, number: int = 0) -> str:
    """The id of the mount that a pick becomes, in any library and in any file.

    Its last group comes from the pick alone, so that the mounts of two copies of one rider have
    the same lineage.
    """
    start, _, _ = str(uuid5(NAMESPACE_OID, f"{rider_id} {pick_id}")).rpartition("-")
    _, _, lineage = str(uuid5(NAMESPACE_OID, f"{pick_id} {number}")).rpartition("-")
    return f"{start}-{lineage}"


def from_pick(rider: S, held: Held, creature: Character, count: int = 1) -> S:
    """Replaces a horse that was a line on the sheet with so many mounts like `creature`."""
    rider = rider.with_character(rider.character.without_pick(held.id))
    name = render(held.detail or held.entry.name)
    for number in range(count):
        id = id_for(rider.character.id, held.id, number)
        picks = []
        for place, pick in enumerate(creature.picks):
            picks.append(pick.but(id=id_for(held.id, held.id, -1 - place)))
        rider = add(rider, creature.but(id=id, name=name, picks=tuple(picks)))
    return rider


def from_gear(rider: S, item_id: str, archetype_id: str) -> S:
    """Turns each such item of gear into mounts of an archetype. A herd stays an item."""
    if rider.character.creature:
        return rider
    for held in rider.held("gear"):
        count = held.values.maybe("count")
        if count is None:
            count = 1
        if held.entry.id == item_id and 1 <= count <= _MOST_FROM_AN_ITEM:
            creature = rider.game.new_creature(rider.rules, rider.rules.entries[archetype_id])
            rider = from_pick(rider, held, creature, count)
    return rider
