"""What a figure can fire in a fight, and whether it is ready."""

from dataclasses import dataclass
from functools import lru_cache

from frontier_desk.games.lotow.character import Sheet, figure_of
from frontier_desk.games.lotow.fight.forces import Band, Battlefield, survey
from frontier_desk.games.lotow.fight.state import Delay, Skirmish
from frontier_desk.games.lotow.rules import weapons
from frontier_desk.games.lotow.rules.weapons import Vehicle, Weapon
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.messages import Message, Text, say

_DELAYS: dict[Delay, Message] = {
    "jam": say("Jammed until turn {turn}"),
    "reload": say("Reloading until turn {turn}"),
    "limber": say("The limber takes until turn {turn}"),
}


@dataclass(frozen=True)
class Machine:
    """A crew-served gun or a vehicle, with those of its crew who still stand."""

    key: str
    held: Held
    owner: str
    """The posse or the figure on whose sheet it is."""
    band: Band
    crew: tuple[str, ...]

    @property
    def is_vehicle(self) -> bool:
        return self.held.entry.kind == "vehicle"

    @property
    def can_be_shot(self) -> bool:
        return self.is_vehicle or bool(self.held.number("grit"))

    @property
    def wounds(self) -> int:
        """One penetration is enough for a vehicle."""
        return max(1, self.held.number("wounds"))


@dataclass(frozen=True)
class Arm:
    key: str
    name: Text
    weapon: Held
    machine: Machine | None = None

    @property
    def is_mounted(self) -> bool:
        return self.machine is not None and self.machine.is_vehicle

    @property
    def crew(self) -> int:
        """A gun in a vehicle is never short-handed."""
        if self.machine and not self.is_mounted:
            return len(self.machine.crew)
        return self.weapon.number("crew")


def _key(owner: Sheet, held: Held) -> str:
    """Copies of a character share their picks' ids."""
    return f"{owner.character.id}/{held.id}"


@lru_cache(maxsize=4)
def machines(scene: Sheet) -> dict[str, Machine]:
    """A posse's are crewed by the unit that they name, and a figure's by the figure's own."""
    field, found = survey(scene), {}
    for band in field.bands:
        for owner in [*([band.posse] if band.posse else []), *map(field.figure, band.ids)]:
            for held in owner.held("weapon", "vehicle"):
                if held.entry.kind == "vehicle" or Weapon.of(held).is_crewed:
                    key, crew = _key(owner, held), _crew(field, band, owner, held)
                    found[key] = Machine(key, held, owner.character.id, band, crew)
    return found


def _crew(field: Battlefield, band: Band, owner: Sheet, held: Held) -> tuple[str, ...]:
    if owner is band.posse:
        return tuple(field.unit(band, held.pick.detail))
    alone = [id for id in field.standing if id == owner.character.id]
    return tuple(field.unit(band, figure_of(owner).unit) or alone)


def wounds_left(fight: Skirmish, machine: Machine) -> int:
    return max(1, machine.wounds - fight.wear_of(machine.key).wounds_taken)


def with_wounds(fight: Skirmish, machine: Machine, wounds: int) -> Skirmish:
    taken = min(wounds, machine.wounds)
    return fight.worn(machine.key, wounds_taken=taken, knocked_out=taken == machine.wounds)


def damaged(fight: Skirmish, machine: Machine, wounds: int) -> Skirmish:
    if not wounds:
        return fight
    return with_wounds(fight, machine, fight.wear_of(machine.key).wounds_taken + wounds)


def arms_of(scene: Sheet, machine: Machine) -> list[Arm]:
    if not machine.is_vehicle:
        name = machine.held.entry.name
        return [Arm(machine.key, name, machine.held, machine)] if machine.held.text("fire") else []
    return [
        Arm(
            f"{machine.key}/{place}",
            say("{gun}, mount {place}", gun=entry.title, place=place),
            entry.held,
            machine,
        )
        for place, entry in enumerate(
            weapons.mounted_guns(scene.rules, Vehicle.of(machine.held)), 1
        )
    ]


def served_by(scene: Sheet, id: str) -> list[Machine]:
    return [machine for machine in machines(scene).values() if id in machine.crew]


def arms(scene: Sheet, id: str) -> list[Arm]:
    """The big guns first."""
    figure = survey(scene).figure(id)
    served = [arm for machine in served_by(scene, id) for arm in arms_of(scene, machine)]
    carried = [weapon.held for weapon in weapons.guns(figure) if not weapon.is_crewed]
    return served + [Arm(_key(figure, weapon), weapon.title, weapon) for weapon in carried]


def is_setting_up(scene: Sheet, arm: Arm) -> bool:
    fight = survey(scene).fight
    moved_in = fight.wear_of(arm.key).moved_in
    turns = scene.options.number("set-up-turns") if arm.weapon.flag("sets-up") else 0
    return moved_in > 0 and fight.round <= moved_in + turns


def hindrance(scene: Sheet, arm: Arm) -> Text:
    """Why the weapon cannot fire now, if anything."""
    fight = survey(scene).fight
    if arm.machine:
        wear = fight.wear_of(arm.machine.key)
        if wear.knocked_out:
            return say("Knocked out")
        if arm.machine.held.flag("halts-to-fire") and 0 < wear.moved_in == fight.round:
            return say("Cannot fire after moving")
    return delay(scene, arm)


def delay(scene: Sheet, arm: Arm) -> Text:
    """A hindrance in the weapon itself, which the GM can overrule."""
    fight = survey(scene).fight
    wear = fight.wear_of(arm.key)
    if wear.ready_in > fight.round:
        return _DELAYS[wear.delay].but(arguments={"turn": wear.ready_in})
    if wear.limbered:
        return say("Limbered")
    if arm.machine and 0 < wear.fired_in == fight.round:
        return say("Has fired")
    if is_setting_up(scene, arm) and not arm.weapon.number("walking-shots"):
        return say("Moved") if wear.moved_in == fight.round else say("Setting up")
    return ""


def moved_too_far(fight: Skirmish, id: str, arm: Arm, mode: str) -> bool:
    moved = "none" if arm.is_mounted else fight.moved.get(id, "none")
    penalty = "half" if mode == "walking" else arm.weapon.text("move")
    return (penalty, moved) in (("half", "full"), ("full", "half"), ("full", "full"))


def usual_mode(scene: Sheet, arm: Arm) -> str:
    """A BAR that is not set up can still be fired on the move."""
    return "walking" if arm.weapon.number("walking-shots") and is_setting_up(scene, arm) else ""


def ready(scene: Sheet, id: str) -> list[Arm]:
    fight = survey(scene).fight
    return [
        arm
        for arm in arms(scene, id)
        if not hindrance(scene, arm) and not moved_too_far(fight, id, arm, usual_mode(scene, arm))
    ]


def after_firing(scene: Sheet, arm: Arm, mode: str, jammed: bool) -> Skirmish:
    """A jam or a reload costs the whole of the next turn."""
    fight = survey(scene).fight
    weapon, wear = arm.weapon, fight.wear_of(arm.key)
    half_spent = weapon.flag("two-barrels") and mode != "both" and not wear.barrel_spent
    empty = (
        weapon.flag("slow-reload")
        or mode == "fan"
        or (weapon.flag("two-barrels") and not half_spent)
        or (mode != "walking" and weapons.fires_slowly(scene.rules, Weapon.of(weapon), arm.crew))
    )
    fight = fight.worn(
        arm.key,
        fired_in=fight.round,
        barrel_spent=half_spent,
        spread_spent=wear.spread_spent or mode == "spread",
    )
    if jammed or empty:
        return fight.worn(arm.key, ready_in=fight.round + 2, delay="jam" if jammed else "reload")
    return fight


def made_ready(fight: Skirmish, key: str) -> Skirmish:
    """The GM's overruling."""
    return fight.worn(key, ready_in=0, moved_in=0, fired_in=0, barrel_spent=False, limbered=False)
