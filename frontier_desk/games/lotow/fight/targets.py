"""What a figure may shoot at, what it usually would, and whom a shot then harms."""

from collections.abc import Iterable
from dataclasses import replace

from frontier_desk.games.lotow.fight import forces, machines
from frontier_desk.games.lotow.fight.machines import Machine
from frontier_desk.games.lotow.fight.state import SkirmishScene
from frontier_desk.games.lotow.rules import attacks, profile, riding
from frontier_desk.games.lotow.rules.weapons import Vehicle, Weapon
from frontier_desk.games.lotow.rules.wounds import Target
from frontier_desk.tabletop.fight.riders import riders_by_mount
from frontier_desk.tabletop.fight.tactics import usual_target
from frontier_desk.tabletop.messages import Refusal, Text, say


def name_of(scene: SkirmishScene, key: str) -> Text:
    """Of a figure, a horse, a gun or a vehicle."""
    if machine := machines.on_the_table(scene).get(key):
        return machine.kit.title
    if not scene.stands(key) and (rider := riders_by_mount(scene).get(key)):
        return say("{mount} of {rider}", mount=scene.name_of(key), rider=scene.name_of(rider))
    return scene.name_of(key)


def is_fearsome(scene: SkirmishScene, key: str) -> bool:
    """A figure or a gun with the reputation, or one of such a gun's crew."""
    for machine in machines.on_the_table(scene).values():
        if machine.is_fearsome and (key == machine.key or key in machine.crew):
            return True
    return key in scene.members and profile.knows(scene.sheet(key), "fearsome-reputation")


def _whole_machines(scene: SkirmishScene) -> list[Machine]:
    return [
        machine
        for machine in machines.on_the_table(scene).values()
        if machine.can_be_shot and not scene.fight.wear_of(machine.key).knocked_out
    ]


def _hostile_machines(scene: SkirmishScene, id: str) -> list[Machine]:
    side = scene.fight.fighter(id).side
    return [machine for machine in _whole_machines(scene) if machine.band.side != side]


def row_of(scene: SkirmishScene, key: str) -> str:
    """The figure in whose row a target is shown. A gun or a vehicle is in its crew's."""
    if machine := machines.on_the_table(scene).get(key):
        return machine.crew[0] if machine.crew else ""
    return key


def _manned(scene: SkirmishScene, id: str, weapon: Weapon) -> list[str]:
    found = []
    for machine in _hostile_machines(scene, id):
        if forces.not_fighting(scene, machine.crew) and _can_harm(scene, weapon, machine):
            found.append(machine.key)
    return found


def clear_shots(scene: SkirmishScene, id: str, weapon: Weapon) -> list[str]:
    """Whatever can be shot without firing into a fight. A vehicle comes before its own crew."""
    foes = forces.not_fighting(scene, scene.foes(id))
    if not machines.on_the_table(scene):
        return foes
    aboard = [foe for foe in foes if machines.ridden_by(scene, foe)]
    in_the_open = [foe for foe in foes if foe not in aboard]
    return [*in_the_open, *_manned(scene, id, weapon), *aboard]


def usual(scene: SkirmishScene, id: str, weapon: Weapon) -> str:
    """The last target or the next of its group, or else the foe whom the side's tactics pick.

    A shot at one of a crew goes to their vehicle, if it can. Empty if there is no clear shot.
    """
    clear = clear_shots(scene, id, weapon)
    last = scene.fight.fighter(id).target
    if last and last not in clear:
        last = next((mate for mate in scene.fight.group_of(last) if mate in clear), "")
    if last:
        ride = machines.ridden_by(scene, last)
        return ride.key if ride and ride.key in clear else last
    in_the_open = clear
    if machines.on_the_table(scene):
        in_the_open = [
            key for key in clear if scene.stands(key) and not machines.ridden_by(scene, key)
        ]
    return usual_target(scene, id, among=in_the_open) or next(iter(clear), "")


def _horses(scene: SkirmishScene, riders: Iterable[str]) -> list[str]:
    found = []
    for rider in riders:
        horse = riding.horse_ridden(scene.member(rider))
        if horse and horse.character.id not in scene.fight.ids:
            found.append(horse.character.id)
    return found


def hostile(scene: SkirmishScene, id: str, weapon: Weapon) -> list[str]:
    """Everything on the other side, the usual target first and one's own opponents last."""
    own = forces.opponents(scene, id)
    keys = [
        usual(scene, id, weapon),
        *clear_shots(scene, id, weapon),
        *(foe for foe in scene.foes(id) if foe not in own),
        *(machine.key for machine in _hostile_machines(scene, id)),
        *_horses(scene, scene.foes(id)),
        *own,
    ]
    return [key for key in dict.fromkeys(keys) if key]


def anything(scene: SkirmishScene, id: str, weapon: Weapon) -> list[str]:
    """All that the weapon can harm, foes first. A template does not spare friends."""
    hardware = [each.key for each in _whole_machines(scene) if _can_harm(scene, weapon, each)]
    keys = [*scene.foes(id), *hardware, *scene.standing, *_horses(scene, scene.standing)]
    return list(dict.fromkeys(keys))


def _can_harm(scene: SkirmishScene, weapon: Weapon, machine: Machine) -> bool:
    target = _as_target(scene, machine)
    if attacks.why_harmless(scene.rules, weapon, target):
        return False
    return bool(machine.crew) or not attacks.hits_crew(weapon, target)


def harmed(scene: SkirmishScene, key: str, weapon: Weapon) -> Target:
    """What takes a shot aimed at this: small arms aimed at a car hit one of its crew."""
    if key in scene.members:
        return Target.of(forces.figure(scene, key))
    machine = machines.on_the_table(scene).get(key)
    if machine is None:
        raise Refusal(say("There is nobody left to shoot at."))
    target = _as_target(scene, machine)
    if why := attacks.why_harmless(scene.rules, weapon, target):
        raise Refusal(why)
    if not attacks.hits_crew(weapon, target):
        return target
    if not machine.crew:
        raise Refusal(say("Small arms hit only the crew, and {name} has none.", name=target.name))
    passengers = forces.not_fighting(scene, machine.crew) or machine.crew
    return replace(Target.of(scene.sheet(passengers[-1])), hull=target.hull)


def _as_target(scene: SkirmishScene, machine: Machine) -> Target:
    kit = machine.kit
    if isinstance(kit, Vehicle):
        return Target(kit.title, hull=kit.hull, id=machine.key)
    left = machines.wounds_left(scene.fight, machine)
    return Target(kit.title, kit.grit, left, id=machine.key, is_gun=True)
