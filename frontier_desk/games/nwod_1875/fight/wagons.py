"""Who is aboard a wagon, who drives it, and which horses pull it."""

from collections.abc import Iterable

from frontier_desk.games.nwod_1875.fight.state import STATIONARY, GunfightScene, Wagon
from frontier_desk.games.nwod_1875.rules import derived
from frontier_desk.tabletop.character.mounts import mounts_of
from frontier_desk.tabletop.fight import riders
from frontier_desk.tabletop.messages import Text, say


def aboard(scene: GunfightScene, wagon: Wagon) -> list[str]:
    """Standing or not."""
    return [id for id in scene.fight.ids if scene.fight.stance(id).wagon == wagon.id]


def driver(scene: GunfightScene, wagon: Wagon) -> str:
    """Empty while nobody has the reins."""
    if scene.stands(wagon.driver) and scene.fight.stance(wagon.driver).wagon == wagon.id:
        return wagon.driver
    return ""


def team(scene: GunfightScene, wagon: Wagon) -> list[str]:
    """The horses that their owner still has, on their feet or not."""
    if wagon.owner not in scene.members:
        return []
    owned = [mount.character.id for mount in mounts_of(scene.member(wagon.owner))]
    return [id for id in wagon.team if id in owned and id not in scene.fight.ids]


def pulling(scene: GunfightScene, wagon: Wagon) -> list[str]:
    """Those of the team who are on their feet."""
    found = []
    for id in team(scene, wagon):
        horse = scene.member(id)
        if horse.status != "dead" and not derived.health_track(horse).is_dying:
            found.append(id)
    return found


def gaits(scene: GunfightScene, wagon: Wagon) -> dict[str, Text]:
    """With no horse on its feet, a wagon can only stop."""
    choices = scene.rules.tables["gaits"].choices
    if pulling(scene, wagon):
        return choices
    return {id: name for id, name in choices.items() if id in (STATIONARY, wagon.gait)}


def pulled_by(scene: GunfightScene, horse_id: str) -> Wagon | None:
    """The wagon to which a horse is hitched."""
    for wagon in scene.fight.wagons.values():
        if horse_id in wagon.team:
            return wagon
    return None


def target_choices(scene: GunfightScene, fighters: Iterable[str]) -> dict[str, Text]:
    """These fighters, then their mounts, and then every team, for a menu."""
    choices = riders.target_choices(scene, fighters)
    for wagon in scene.fight.wagons.values():
        for id in team(scene, wagon):
            choices.pop(id, None)
            choices[id] = say("{wagon}: {horse}", wagon=wagon.title, horse=scene.name_of(id))
    return choices
