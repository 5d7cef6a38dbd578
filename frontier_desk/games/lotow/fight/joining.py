"""Coming to the table and leaving it."""

from collections.abc import Iterable

from frontier_desk.games.lotow.character import Figure, Posse
from frontier_desk.games.lotow.fight import turns
from frontier_desk.games.lotow.fight.state import Place, SkirmishScene
from frontier_desk.games.lotow.posse import members, treasury
from frontier_desk.games.lotow.rules import profile
from frontier_desk.tabletop.fight.state import Fighter


def rested(scene: SkirmishScene, ids: Iterable[str]) -> SkirmishScene:
    """These figures and their mounts, rid of the last game's wounds and spent points."""
    for rider in ids:
        for id in (rider, *scene.members[rider].members):
            if isinstance(scene.members.get(id), Figure):
                fresh = profile.rested(scene.member(id)).character
                if fresh != scene.members[id]:
                    scene = scene.with_member(fresh)
    return scene


def admit(scene: SkirmishScene, id: str) -> SkirmishScene:
    """A posse pays up and brings its figures. Latecomers act last until the next deal."""
    newcomers = [id]
    if isinstance(scene.members[id], Posse):
        scene = scene.on_member(id, treasury.settled_in_play)
        fit = filter(members.is_fit, members.members(scene.member(id)))
        newcomers = [each.character.id for each in fit if each.character.id not in scene.fight.ids]
        side = scene.fight.fighter(id).side
        for newcomer in newcomers:
            scene = scene.but(fight=scene.fight.with_fighter(Fighter(newcomer, side)))
    fight = scene.fight
    if fight.stage != "running":
        return scene
    scene = rested(scene, newcomers)
    order = list(fight.order)
    for place in turns.muster(scene):
        if late := tuple(each for each in place.ids if each in newcomers):
            order.append(Place(late))
    return scene.but(fight=fight.but(order=tuple(order)))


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
