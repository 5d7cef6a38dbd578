"""Hitching up a wagon, getting aboard, taking the reins, and a shot at the team."""

from collections.abc import Collection

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.fight import wagons
from frontier_desk.games.nwod_1875.fight.actions import riders
from frontier_desk.games.nwod_1875.fight.actions.common import FighterAction
from frontier_desk.games.nwod_1875.fight.state import STATIONARY, GunfightScene, Wagon
from frontier_desk.games.nwod_1875.rules import horses, riding
from frontier_desk.tabletop.character import mounts
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import say, tr
from frontier_desk.tabletop.stored import new_id

_TEAM_HORSE = "saddle-horse"


def spare_horses(scene: GunfightScene, id: str) -> list[str]:
    """A fighter's living mounts that are neither in a team nor fighting."""
    owned = [horse.character.id for horse in horses.owned(scene.member(id))]
    idle = [horse for horse in owned if horse not in scene.fight.ids]
    return [horse for horse in idle if not wagons.pulled_by(scene, horse)]


def _with_another_horse(owner: Sheet) -> Sheet:
    horse = owner.game.new_creature(owner.rules, owner.rules.entries[_TEAM_HORSE])
    name = tr("Horse {number}", number=len(owner.character.mounts) + 1)
    return mounts.add(owner, horse.but(name=name))


def hitched(
    scene: GunfightScene, driver: str, *, name: str, size: int, passengers: Collection[str]
) -> GunfightScene:
    """The fight with a new wagon. The driver is given whatever horses the team lacks."""
    for _ in range(size - len(spare_horses(scene, driver))):
        scene = scene.on_member(driver, _with_another_horse)
    team = tuple(spare_horses(scene, driver)[:size])
    gait = scene.fight.stance(driver).gait or STATIONARY
    wagon = Wagon(new_id(), owner=driver, driver=driver, team=team, name=name, gait=gait)
    return carrying(scene, wagon, {driver, *passengers})


def carrying(scene: GunfightScene, wagon: Wagon, ids: Collection[str]) -> GunfightScene:
    """The fight with just these fighters aboard, by the GM's word."""
    for id in wagons.aboard(scene, wagon):
        if id not in ids:
            scene = riders.on_foot(scene, id)
    for id in ids:
        scene = scene.with_stance(id, wagon=wagon.id, seat="")
    return scene.but(fight=scene.fight.with_wagon(wagon))


def without_wagon(scene: GunfightScene, wagon: Wagon) -> GunfightScene:
    """Whoever was aboard is on foot, and the team are their owner's mounts again."""
    scene = carrying(scene, wagon, ())
    others = {id: each for id, each in scene.fight.wagons.items() if id != wagon.id}
    return scene.but(fight=scene.fight.but(wagons=others))


def before_leaving(scene: GunfightScene, id: str) -> GunfightScene:
    """A wagon leaves the fight with the owner of its team."""
    for wagon in scene.fight.wagons.values():
        if wagon.owner == id:
            scene = without_wagon(scene, wagon)
        elif wagon.driver == id:
            scene = scene.but(fight=scene.fight.with_wagon(wagon.but(driver=wagon.owner)))
    return scene


@immutable
class ClimbAboard(FighterAction):
    """Gets onto a wagon that stands still, for a Movement action."""

    wagon: str

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """From the ground or from the saddle."""
        turn = scene.fight.turn(self.fighter).after_moving()
        scene = scene.with_stance(self.fighter, wagon=self.wagon, seat="", turn=turn)
        return scene.but(fight=scene.fight.with_wagon(scene.fight.wagons[self.wagon]))


@immutable
class TakeReins(FighterAction):
    """A passenger becomes the driver, for a Movement action."""

    wagon: str

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """The wagon keeps its gait."""
        wagon = scene.fight.wagons[self.wagon].but(driver=self.fighter)
        turn = scene.fight.turn(self.fighter).after_moving()
        fight = scene.fight.with_wagon(wagon).with_stance(self.fighter, turn=turn)
        line = say("{name} takes the reins.", name=scene.name_of(self.fighter))
        return scene.but(fight=fight.told(line))


def runaway(scene: GunfightScene, id: str) -> Wagon | None:
    """The wagon that a fighter is aboard, if it is moving and nobody has the reins."""
    wagon = scene.fight.wagon_of(id)
    if wagon and wagon.gait != STATIONARY and not wagons.driver(scene, wagon):
        return wagon
    return None


def team_startled(scene: GunfightScene, wagon: Wagon) -> GunfightScene:
    """A horse is hit, which leaves the driver a Ride check."""
    driver = wagons.driver(scene, wagon)
    if not driver:
        return scene
    check = riders.usual_ride_check(scene, driver)
    text = say("{name} tries to hold the team", name=scene.name_of(driver))
    follow_up = check.as_follow_up(text)
    return scene.but(fight=scene.fight.with_follow_ups(follow_up))


def team_brought_down(scene: GunfightScene, wagon: Wagon) -> GunfightScene:
    """A horse drops in the traces. The wagon stops, and everyone aboard must hold on."""
    if wagon.gait == STATIONARY:
        return scene
    if riding.Gait.find(scene.rules, wagon.gait).hurts:
        for id in filter(scene.stands, wagons.aboard(scene, wagon)):
            scene = riders.shaken(scene, id)
    fight = scene.fight.with_wagon(wagon.but(gait=STATIONARY))
    return scene.but(fight=fight.told(say("{wagon} lurches to a stop.", wagon=wagon.title)))
