"""What a figure may shoot at, what it usually would, and whom a shot then harms."""

from dataclasses import replace

from frontier_desk.games.lotow.fight import forces, machines
from frontier_desk.games.lotow.fight.machines import Machine
from frontier_desk.games.lotow.fight.state import SkirmishScene
from frontier_desk.games.lotow.rules import attacks, profile
from frontier_desk.games.lotow.rules.weapons import Vehicle, Weapon
from frontier_desk.games.lotow.rules.wounds import Target
from frontier_desk.tabletop.fight.tactics import usual_target
from frontier_desk.tabletop.messages import Refusal, Text, say


def name_of(scene: SkirmishScene, key: str) -> Text:
    """Of a figure, a gun or a vehicle."""
    if machine := machines.on_the_table(scene).get(key):
        return machine.kit.title
    return scene.name_of(key)


def is_fearsome(scene: SkirmishScene, key: str) -> bool:
    """A figure or a gun with the reputation, or one of such a gun's crew."""
    if machine := machines.on_the_table(scene).get(key):
        return machine.is_fearsome
    if key not in scene.members:
        return False
    if any(machine.is_fearsome for machine in machines.served_by(scene, key)):
        return True
    return profile.knows(scene.member(key), "fearsome-reputation")


def _whole_machines(scene: SkirmishScene) -> list[Machine]:
    return [
        machine
        for machine in machines.on_the_table(scene).values()
        if machine.can_be_shot and not scene.fight.wear_of(machine.key).knocked_out
    ]


def _hostile_machines(scene: SkirmishScene, id: str) -> list[Machine]:
    side = scene.fight.fighter(id).side
    return [machine for machine in _whole_machines(scene) if machine.band.side != side]


def _not_fighting(scene: SkirmishScene, ids: list[str] | tuple[str, ...]) -> list[str]:
    return [id for id in ids if not forces.opponents(scene, id)]


def clear_shots(scene: SkirmishScene, id: str, weapon: Weapon) -> list[str]:
    """Whatever can be shot without firing into a fight, the usual target first.

    That is the last one, or else the foe in the open whom the side's tactics pick. A vehicle
    comes before its own crew.
    """
    in_the_open = []
    aboard = []
    for foe in _not_fighting(scene, scene.foes(id)):
        if machines.ridden_by(scene, foe):
            aboard.append(foe)
        else:
            in_the_open.append(foe)
    manned = []
    for machine in _hostile_machines(scene, id):
        harmless = attacks.why_harmless(scene.rules, weapon, _as_target(scene, machine))
        if _not_fighting(scene, machine.crew) and not harmless:
            manned.append(machine.key)
    found = [*in_the_open, *manned, *aboard]
    usual = scene.fight.fighter(id).target
    if usual not in found:
        usual = usual_target(scene, id, among=in_the_open)
    return sorted(found, key=lambda key: key != usual)


def hostile(scene: SkirmishScene, id: str, weapon: Weapon) -> list[str]:
    """Everything on the other side. Those in a fight come late, and one's own opponents last."""
    own = forces.opponents(scene, id)
    hardware = [machine.key for machine in _hostile_machines(scene, id)]
    others = [foe for foe in scene.foes(id) if foe not in own]
    return list(dict.fromkeys([*clear_shots(scene, id, weapon), *others, *hardware, *own]))


def anything(scene: SkirmishScene, id: str, weapon: Weapon) -> list[str]:
    """Friends too, whom a template does not spare."""
    hardware = [machine.key for machine in _whole_machines(scene)]
    return list(dict.fromkeys([*hostile(scene, id, weapon), *hardware, *scene.standing]))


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
    passengers = _not_fighting(scene, machine.crew) or machine.crew
    return replace(Target.of(scene.member(passengers[-1])), hull=target.hull)


def _as_target(scene: SkirmishScene, machine: Machine) -> Target:
    kit = machine.kit
    if isinstance(kit, Vehicle):
        return Target(kit.title, hull=kit.hull, id=machine.key)
    left = machines.wounds_left(scene.fight, machine)
    return Target(kit.title, kit.grit, left, id=machine.key, is_gun=True)
