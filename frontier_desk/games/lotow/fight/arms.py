"""What a figure can fire in a game, and whether it is ready."""

from functools import lru_cache

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.fight import forces, machines
from frontier_desk.games.lotow.fight.machines import Machine
from frontier_desk.games.lotow.fight.state import Delay, Skirmish, SkirmishScene
from frontier_desk.games.lotow.rules import weapons
from frontier_desk.games.lotow.rules.weapons import Vehicle, Weapon
from frontier_desk.tabletop.character.memory import lasting
from frontier_desk.tabletop.fight.scene import kept_for_the_cast
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.lazy import lazy
from frontier_desk.tabletop.messages import Message, Refusal, Text, say

_DELAYS: dict[Delay, Message] = {
    "jam": say("Jammed until turn {turn}"),
    "reload": say("Reloading until turn {turn}"),
    "limber": say("The limber takes until turn {turn}"),
}
_TOO_FAR = {"half": ("full",), "full": ("half", "full")}
"""The moves that each move penalty forbids."""


@immutable
class Arm:
    """A weapon that is carried, served by a crew, or mounted in a vehicle."""

    key: str
    name: Text
    weapon: Weapon
    machine: Machine | None = None

    @lazy
    def is_mounted(self) -> bool:
        return self.machine is not None and self.machine.is_vehicle

    @lazy
    def crew(self) -> int:
        """A gun in a vehicle is never short-handed."""
        if self.machine and not self.is_mounted:
            return len(self.machine.crew)
        return self.weapon.crew


def of_machine(scene: SkirmishScene, machine: Machine) -> list[Arm]:
    """A gun itself, or the guns in a vehicle."""
    kit = machine.kit
    if isinstance(kit, Weapon):
        return [Arm(machine.key, kit.entry.name, kit, machine)] if kit.fire else []
    found = []
    for place, gun in enumerate(weapons.mounted_guns(scene.rules, kit), 1):
        name = say("{gun}, mount {place}", gun=gun.title, place=place)
        found.append(Arm(f"{machine.key}/{place}", name, gun, machine))
    return found


@lasting
def carried(figure: Sheet) -> list[Arm]:
    """The guns that take no crew."""
    guns = [gun for gun in weapons.guns(figure) if not gun.is_crewed]
    return [Arm(machines.key_of(figure, gun), gun.title, gun) for gun in guns]


@kept_for_the_cast
def _carried_by_each(scene: SkirmishScene) -> dict[str, list[Arm]]:
    return {id: carried(scene.sheet(id)) for id in forces.figures(scene)}


def of_figure(scene: SkirmishScene, id: str) -> list[Arm]:
    """The big guns first."""
    found = []
    for machine in machines.served_by(scene, id):
        found += of_machine(scene, machine)
    return found + (_carried_by_each(scene).get(id) or carried(forces.figure(scene, id)))


def find(scene: SkirmishScene, id: str, key: str) -> Arm:
    """Refuses if the figure has no such weapon."""
    for arm in of_figure(scene, id):
        if arm.key == key:
            return arm
    raise Refusal(say("{name} has nothing to shoot with.", name=scene.name_of(id)))


def is_wrecked(fight: Skirmish, arm: Arm) -> bool:
    """Whether it is lost for the rest of the game."""
    if arm.machine is None:
        return False
    wear = fight.wear_of(arm.machine.key)
    return wear.knocked_out or wear.weapons_out


def is_armed(scene: SkirmishScene, id: str) -> bool:
    """Whether the figure has anything to fire, now or later."""
    if _carried_by_each(scene).get(id):
        return True
    return any(not is_wrecked(scene.fight, arm) for arm in of_figure(scene, id))


def is_setting_up(scene: SkirmishScene, arm: Arm) -> bool:
    """Whether it has moved too lately to fire. A gun that needs no setting up loses that turn."""
    moved_in = scene.fight.wear_of(arm.key).moved_in
    if not moved_in:
        return False
    turns = scene.options.number("set-up-turns") if arm.weapon.sets_up else 0
    return scene.fight.round <= moved_in + turns


def hindrance(scene: SkirmishScene, arm: Arm) -> Text:
    """Why the weapon cannot fire now, if anything."""
    fight = scene.fight
    if arm.machine:
        if is_wrecked(fight, arm):
            return say("Knocked out")
        if all(fight.fighter(id).has("stunned") for id in arm.machine.crew):
            return say("The crew is stunned") if arm.machine.crew else say("No crew")
        kit = arm.machine.kit
        has_moved = 0 < fight.wear_of(arm.machine.key).moved_in == fight.round
        if has_moved and isinstance(kit, Vehicle) and kit.halts_to_fire:
            return say("Cannot fire after moving")
    return delay(scene, arm)


def delay(scene: SkirmishScene, arm: Arm) -> Text:
    """A hindrance in the weapon itself, which the GM can overrule."""
    turn = scene.fight.round
    wear = scene.fight.wear.get(arm.key)
    if wear is None:
        return ""
    if wear.ready_in > turn:
        return _DELAYS[wear.delay].but(arguments={"turn": wear.ready_in})
    if wear.limbered:
        return say("Limbered")
    if arm.machine and 0 < wear.fired_in == turn:
        return say("Has fired")
    if is_setting_up(scene, arm) and not arm.weapon.walking_shots:
        return say("Moved") if wear.moved_in == turn else say("Setting up")
    return ""


def check_ready(scene: SkirmishScene, arm: Arm, mode: str = "") -> None:
    """Refuses if the weapon cannot be fired in this way now."""
    wear = scene.fight.wear_of(arm.key)
    why = hindrance(scene, arm)
    if (mode == "both" and wear.barrel_spent) or (mode == "spread" and wear.spread_spent):
        why = why or say("That barrel is spent")
    if mode != "walking" and is_setting_up(scene, arm):
        why = why or say("Setting up")
    if why:
        raise Refusal(say("{weapon} cannot fire. {why}.", weapon=arm.name, why=why))


def moved_too_far(fight: Skirmish, id: str, arm: Arm, mode: str) -> bool:
    """Whether the weapon's move penalty forbids the shot. It never does in a vehicle."""
    penalty = "half" if mode == "walking" else arm.weapon.move
    return not arm.is_mounted and fight.stance(id).moved in _TOO_FAR.get(penalty, ())


def usual_mode(scene: SkirmishScene, arm: Arm) -> str:
    """A BAR that is not set up can still be fired on the move."""
    if arm.weapon.walking_shots and is_setting_up(scene, arm):
        return "walking"
    return ""


@lru_cache(maxsize=8)
def ready(scene: SkirmishScene, id: str) -> list[Arm]:
    """What the figure can fire now."""
    found = []
    has_moved = scene.fight.stance(id).moved != "none"
    for arm in of_figure(scene, id):
        too_far = has_moved and moved_too_far(scene.fight, id, arm, usual_mode(scene, arm))
        if not too_far and not hindrance(scene, arm):
            found.append(arm)
    return found


def after_firing(scene: SkirmishScene, arm: Arm, mode: str, jammed: bool) -> Skirmish:
    """A jam or a reload costs the whole of the next turn."""
    weapon = arm.weapon
    turn = scene.fight.round
    wear = scene.fight.wear_of(arm.key)
    one_barrel_left = weapon.two_barrels and mode != "both" and not wear.barrel_spent
    is_empty = (
        weapon.slow_reload
        or mode == "fan"
        or (weapon.two_barrels and not one_barrel_left)
        or (mode != "walking" and weapons.fires_slowly(scene.rules, weapon, arm.crew))
    )
    if not (jammed or is_empty or arm.machine or weapon.two_barrels or mode == "spread"):
        return scene.fight
    fight = scene.fight.with_wear(
        arm.key,
        fired_in=turn,
        barrel_spent=one_barrel_left,
        spread_spent=wear.spread_spent or mode == "spread",
    )
    if jammed or is_empty:
        return fight.with_wear(arm.key, ready_in=turn + 2, delay="jam" if jammed else "reload")
    return fight
