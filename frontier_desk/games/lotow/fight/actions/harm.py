"""What hits and blows do to figures, guns and vehicles on the table."""

from functools import partial

from frontier_desk.games.lotow.fight import follow_ups, machines
from frontier_desk.games.lotow.fight.machines import Machine
from frontier_desk.games.lotow.fight.state import SkirmishScene
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.attacks import Shot, Volley
from frontier_desk.games.lotow.rules.tables import VehicleDamage
from frontier_desk.games.lotow.rules.wounds import Target
from frontier_desk.tabletop.fight.riders import riders_by_mount
from frontier_desk.tabletop.fight.state import Condition
from frontier_desk.tabletop.messages import say


def wounded(scene: SkirmishScene, id: str, wounds: int, by: str) -> SkirmishScene:
    """Marks the wounds, notes who put the figure down, and offers a Fortune roll against each."""
    if not wounds:
        return scene
    figure = scene.sheet(id)
    if 0 < profile.wounds_left(figure) <= wounds:
        scene = _felled(scene, id, by)
    scene = scene.with_member(profile.hurt(figure, wounds).character)
    if profile.fortune_left(figure) and scene.spends(id):
        return follow_ups.with_fortune(scene, id, wounds)
    return scene


def _felled(scene: SkirmishScene, id: str, by: str) -> SkirmishScene:
    """A horse that falls throws its rider."""
    if scene.fight.has_fighter(id):
        return scene.with_stance(id, felled_by=by)
    rider = riders_by_mount(scene).get(id)
    if rider and not scene.fight.stance(rider).afoot:
        return _knocked_down(scene, rider)
    return scene


def _knocked_down(scene: SkirmishScene, id: str) -> SkirmishScene:
    floored = Condition(say("Knocked down"), scene.fight.round + 1, "knocked-down")
    return scene.but(fight=scene.fight.with_condition(id, floored))


def healed(scene: SkirmishScene, id: str) -> SkirmishScene:
    """After a wound is taken off: a figure who is up again is nobody's kill."""
    if profile.wounds_left(scene.sheet(id)):
        return scene.with_stance(id, felled_by="")
    return scene


def struck(scene: SkirmishScene, target: Target, shot: Shot, volley: Volley) -> SkirmishScene:
    """The table after a shot has landed. A figure who is hit but unhurt must Dive for Cover."""
    if not volley.through:
        return scene
    shooter = shot.shooter.character.id
    if machine := machines.on_the_table(scene).get(target.id):
        return _machine_struck(scene, machine, volley, shooter)
    if scene.stands(target.id) and shot.knocks_down:
        scene = _knocked_down(scene, target.id)
    if scene.stands(target.id) and not volley.wounds:
        scene = follow_ups.with_dive(scene, target.id)
    return wounded(scene, target.id, volley.wounds, by=shooter)


def _machine_struck(
    scene: SkirmishScene, machine: Machine, volley: Volley, shooter: str
) -> SkirmishScene:
    if volley.wounds:
        taken = scene.fight.wear_of(machine.key).wounds_taken + volley.wounds
        scene = scene.but(fight=machines.with_wounds(scene.fight, machine, taken))
    if volley.damage:
        scene = _damaged(scene, machine, volley.damage, shooter)
    return scene


def _damaged(
    scene: SkirmishScene, vehicle: Machine, damage: VehicleDamage, shooter: str
) -> SkirmishScene:
    fight = scene.fight
    if damage.stops_motor:
        fight = fight.with_wear(vehicle.key, motor_out=True)
    if damage.wrecks_weapons:
        fight = fight.with_wear(vehicle.key, weapons_out=True)
    if damage.stuns_crew:
        for id in vehicle.crew:
            fight = fight.with_condition(id, Condition(say("Stunned"), fight.round + 1, "stunned"))
    scene = scene.but(fight=fight)
    if damage.kills_crew:
        for id in vehicle.crew:
            scene = wounded(scene, id, profile.wounds_left(scene.sheet(id)), by=shooter)
    return scene


def spending_fame(scene: SkirmishScene, id: str, fame: int) -> SkirmishScene:
    """Refuses if the figure has too little."""
    if not fame:
        return scene
    return scene.on_member(id, partial(profile.spend_fame, points=fame))
