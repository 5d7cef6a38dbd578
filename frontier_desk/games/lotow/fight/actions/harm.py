"""What hits and blows do to figures, guns and vehicles on the table."""

from functools import partial

from frontier_desk.games.lotow.fight import machines
from frontier_desk.games.lotow.fight.machines import Machine
from frontier_desk.games.lotow.fight.state import Due, SkirmishScene
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.attacks import Shot, Volley
from frontier_desk.games.lotow.rules.tables import VehicleDamage
from frontier_desk.games.lotow.rules.wounds import Target
from frontier_desk.tabletop.fight.state import Condition
from frontier_desk.tabletop.messages import say


def wounded(scene: SkirmishScene, id: str, wounds: int, by: str) -> SkirmishScene:
    """Marks the wounds, notes who put the figure down, and offers a Fortune roll against each."""
    if not wounds:
        return scene
    figure = scene.member(id)
    saves = [Due("fortune", id)] * min(wounds, profile.fortune_left(figure))
    fight = scene.fight.but(due=(*saves, *scene.fight.due))
    if 0 < profile.wounds_left(figure) <= wounds:
        fight = fight.with_stance(id, felled_by=by)
    return scene.but(fight=fight).with_member(profile.hurt(figure, wounds).character)


def healed(scene: SkirmishScene, id: str) -> SkirmishScene:
    """After a wound is taken off: a figure who is up again is nobody's kill."""
    if profile.wounds_left(scene.member(id)):
        return scene.with_stance(id, felled_by="")
    return scene


def struck(scene: SkirmishScene, target: Target, shot: Shot, volley: Volley) -> SkirmishScene:
    """The table after a shot has landed. A figure who is hit but unhurt must Dive for Cover."""
    if not volley.through:
        return scene
    shooter = shot.shooter.character.id
    if machine := machines.on_the_table(scene).get(target.id):
        return _machine_struck(scene, machine, volley, shooter)
    fight = scene.fight
    if shot.knocks_down:
        floored = Condition(say("Knocked down"), fight.round + 1, "knocked-down")
        fight = fight.with_condition(target.id, floored)
    dive = Due("dive", target.id)
    if not volley.wounds and dive not in fight.due:
        fight = fight.but(due=(*fight.due, dive))
    return wounded(scene.but(fight=fight), target.id, volley.wounds, by=shooter)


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
            scene = wounded(scene, id, profile.wounds_left(scene.member(id)), by=shooter)
    return scene


def spending_fame(scene: SkirmishScene, id: str, fame: int) -> SkirmishScene:
    """Refuses if the figure has too little."""
    if not fame:
        return scene
    return scene.on_member(id, partial(profile.spend_fame, points=fame))
