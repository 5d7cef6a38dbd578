"""Mounts that are in a fight only because their riders are, and that can be hit all the same."""

from collections.abc import Iterable

from frontier_desk.tabletop.character.mounts import usual_mount
from frontier_desk.tabletop.fight.scene import AnyFightScene, kept_for_the_lineup
from frontier_desk.tabletop.messages import Text, say


@kept_for_the_lineup
def riders_by_mount(scene: AnyFightScene) -> dict[str, str]:
    """The id of each fighter's usual mount, with the fighter's."""
    found = {}
    for id in scene.fight.ids:
        if not scene.members[id].mounts:
            continue
        mount = usual_mount(scene.member(id))
        if mount and mount.character.id not in scene.fight.ids:
            found[mount.character.id] = id
    return found


def fighter_at(scene: AnyFightScene, target: str) -> str:
    """The target, or the rider of one that is a mount."""
    if scene.stands(target) or target in scene.fight.ids:
        return target
    return riders_by_mount(scene).get(target, target)


def can_be_attacked(scene: AnyFightScene, id: str) -> bool:
    """Whether this is a fighter or a fighter's mount."""
    return scene.stands(id) or id in scene.fight.ids or id in riders_by_mount(scene)


def target_choices(scene: AnyFightScene, fighters: Iterable[str]) -> dict[str, Text]:
    """These fighters and then their mounts, for a menu."""
    choices = {id: scene.name_of(id) for id in fighters}
    for mount, rider in riders_by_mount(scene).items():
        if rider in choices:
            choices[mount] = say(
                "{mount} of {rider}", mount=scene.name_of(mount), rider=choices[rider]
            )
    return choices
