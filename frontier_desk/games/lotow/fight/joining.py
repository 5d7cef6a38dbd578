"""Coming to the table and leaving it."""

from collections.abc import Collection, Iterable

from frontier_desk.games.lotow.character import Figure, Posse
from frontier_desk.games.lotow.fight import forces, turns
from frontier_desk.games.lotow.fight.state import Place, SkirmishScene
from frontier_desk.games.lotow.posse import members, treasury
from frontier_desk.games.lotow.rules import profile
from frontier_desk.tabletop.fight.state import Fighter

_UNIT = "unit:"


def rested(scene: SkirmishScene, ids: Iterable[str]) -> SkirmishScene:
    """These figures and their mounts, rid of the last game's wounds and spent points."""
    for rider in ids:
        for id in (rider, *scene.members[rider].members):
            if isinstance(scene.members.get(id), Figure):
                fresh = profile.rested(scene.sheet(id)).character
                if fresh != scene.members[id]:
                    scene = scene.with_member(fresh)
    return scene


def in_units(scene: SkirmishScene, ids: Collection[str]) -> SkirmishScene:
    """Makes a group of each unit among these figures, as their sheets have it now."""
    fight = scene.fight
    for band in forces.bands(scene):
        owner = band.posse.character.id if band.posse else band.side
        for id in band.ids:
            if id not in ids:
                continue
            if unit := members.unit_of(scene.sheet(id)):
                fight = fight.with_fighters([id], group=f"{_UNIT}{owner}/{unit}")
            elif fight.fighter(id).group.startswith(_UNIT):
                fight = fight.with_fighters([id], group="")
    return scene.but(fight=fight)


def on_one_card(scene: SkirmishScene, id: str, other: str) -> SkirmishScene:
    """Moves a figure to another's place in the order."""
    order = []
    for place in scene.fight.order:
        ids = [each for each in place.ids if each != id]
        if other in ids:
            ids.append(id)
        if ids:
            order.append(place.but(ids=tuple(ids)))
    return scene.but(fight=scene.fight.but(order=tuple(order)))


def admit(scene: SkirmishScene, id: str) -> SkirmishScene:
    """A posse pays up and brings its figures. Latecomers act with their group, or else last."""
    newcomers = [id]
    if isinstance(scene.members[id], Posse):
        scene = scene.on_member(id, treasury.settled_in_play)
        fit = filter(members.is_fit, members.members(scene.member(id)))
        newcomers = [each.character.id for each in fit if each.character.id not in scene.fight.ids]
        side = scene.fight.fighter(id).side
        for newcomer in newcomers:
            scene = scene.but(fight=scene.fight.with_fighter(Fighter(newcomer, side)))
    scene = in_units(scene, newcomers)
    fight = scene.fight
    if fight.stage != "running":
        return scene
    scene = rested(scene, newcomers)
    order = list(fight.order)
    for place in turns.muster(scene):
        if late := tuple(each for each in place.ids if each in newcomers):
            order.append(Place(late))
    scene = scene.but(fight=fight.but(order=tuple(order)))
    first = fight.group_of(id)[0]
    if any(first in place.ids for place in fight.order):
        return on_one_card(scene, id, first)
    return scene


def withdraw(scene: SkirmishScene, id: str) -> SkirmishScene:
    """Gives up the figure's place in the order. A posse takes its figures with it."""
    fight = scene.fight
    gone = {id}
    if isinstance(posse := scene.members.get(id), Posse):
        gone.update(posse.members)
        for figure in posse.members:
            fight = fight.without_fighter(figure)
    order = []
    for place in fight.order:
        if left := tuple(each for each in place.ids if each not in gone):
            order.append(place.but(ids=left))
    return scene.but(fight=fight.but(order=tuple(order)))
