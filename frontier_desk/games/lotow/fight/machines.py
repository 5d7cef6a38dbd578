"""Crew-served guns and vehicles in a game: their crews, their damage and how they move."""

from frontier_desk.games.lotow.character import Sheet, figure_of
from frontier_desk.games.lotow.fight import forces
from frontier_desk.games.lotow.fight.forces import Band
from frontier_desk.games.lotow.fight.state import MOVES, Move, Skirmish, SkirmishScene
from frontier_desk.games.lotow.rules import movement, weapons
from frontier_desk.games.lotow.rules.weapons import Vehicle, Weapon
from frontier_desk.tabletop.character.memory import lasting
from frontier_desk.tabletop.fight.scene import kept_for_the_cast, kept_for_the_lineup
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text


@immutable
class Machine:
    """A crew-served gun or a vehicle, with those of its crew who still stand."""

    key: str
    kit: Weapon | Vehicle
    band: Band
    crew: tuple[str, ...]

    @property
    def is_vehicle(self) -> bool:
        return isinstance(self.kit, Vehicle)

    @property
    def can_be_shot(self) -> bool:
        """Of some guns, only the crew can."""
        return isinstance(self.kit, Vehicle) or self.kit.grit > 0

    @property
    def is_fearsome(self) -> bool:
        return isinstance(self.kit, Weapon) and self.kit.fearsome

    @property
    def wounds(self) -> int:
        """One penetration is enough for a vehicle."""
        if isinstance(self.kit, Vehicle):
            return 1
        return max(1, self.kit.wounds)


def key_of(owner: Sheet, kit: Weapon | Vehicle) -> str:
    """Copies of a character share their picks' ids."""
    return f"{owner.character.id}/{kit.id}"


@kept_for_the_cast
def _owned(scene: SkirmishScene) -> list[tuple[str, Weapon | Vehicle]]:
    found: list[tuple[str, Weapon | Vehicle]] = []
    for id in scene.fight.ids:
        found += [(id, kit) for kit in _own_kit(scene.sheet(id))]
    return found


@lasting
def _own_kit(owner: Sheet) -> list[Weapon | Vehicle]:
    found: list[Weapon | Vehicle] = []
    for held in owner.held("weapon", "vehicle"):
        if held.entry.kind == "vehicle":
            found.append(Vehicle.of(held))
        elif Weapon.of(held).is_crewed:
            found.append(Weapon.of(held))
    return found


@kept_for_the_lineup
def on_the_table(scene: SkirmishScene) -> dict[str, Machine]:
    """All of them by key. A posse's are crewed by the unit they name, a figure's by its own."""
    found = {}
    for id, kit in _owned(scene):
        machine = _crewed(scene, scene.sheet(id), kit)
        found[machine.key] = machine
    return found


def _crewed(scene: SkirmishScene, owner: Sheet, kit: Weapon | Vehicle) -> Machine:
    for band in forces.bands(scene):
        if band.posse and band.posse.character.id == owner.character.id:
            crew = forces.unit(scene, band, kit.held.pick.detail)
            return Machine(key_of(owner, kit), kit, band, tuple(crew))
    id = owner.character.id
    band = forces.band_of(scene, id)
    crew = forces.unit(scene, band, figure_of(owner).unit)
    if not crew and scene.stands(id):
        crew = [id]
    return Machine(key_of(owner, kit), kit, band, tuple(crew))


def served_by(scene: SkirmishScene, id: str) -> list[Machine]:
    """The guns and vehicles of which a figure is crew."""
    everything = on_the_table(scene)
    if not everything:
        return []
    return [machine for machine in everything.values() if id in machine.crew]


def ridden_by(scene: SkirmishScene, id: str) -> Machine | None:
    """The vehicle that a figure crews, unless it is knocked out."""
    for machine in served_by(scene, id):
        if machine.is_vehicle and not scene.fight.wear_of(machine.key).knocked_out:
            return machine
    return None


def moved_by(scene: SkirmishScene, id: str) -> Machine | None:
    """What sets a figure's pace: its vehicle, or else its gun. The crew of a wreck walks."""
    served = served_by(scene, id)
    if not served:
        return None
    going = [each for each in served if not scene.fight.wear_of(each.key).is_stopped]
    return max(going, key=lambda machine: machine.is_vehicle, default=None)


def moves(scene: SkirmishScene, machine: Machine) -> list[Move]:
    """How its crew may move it, the usual way first."""
    kit = machine.kit
    if isinstance(kit, Vehicle):
        return ["full"] if kit.going == "airplane" else ["none", "full"]
    wear = scene.fight.wear_of(machine.key)
    if wear.delay == "limber" and wear.ready_in > scene.fight.round:
        return ["none"]
    if wear.limbered:
        return ["none", "full"]
    if not kit.hand_move:
        return list(MOVES)
    return ["none", "full"] if len(machine.crew) >= kit.crew else ["none"]


def pace(scene: SkirmishScene, machine: Machine) -> Text:
    """How far it moves, or "" for a gun that is carried at its crew's own pace."""
    kit = machine.kit
    if isinstance(kit, Vehicle):
        if kit.going == "train":
            return movement.inches(scene.fight.wear_of(machine.key).speed)
        return movement.vehicle_pace(scene.rules, kit).caption
    if moves(scene, machine) == ["none"]:
        return movement.inches(0)
    limber = weapons.limber_of(scene.rules, kit)
    if limber and scene.fight.wear_of(machine.key).limbered:
        return movement.inches(limber.move)
    return movement.inches(kit.hand_move) if kit.hand_move else ""


def wounds_left(fight: Skirmish, machine: Machine) -> int:
    """How many more knock it out."""
    return max(1, machine.wounds - fight.wear_of(machine.key).wounds_taken)


def with_wounds(fight: Skirmish, machine: Machine, wounds: int) -> Skirmish:
    """Sets the wounds that it has taken. The last one knocks it out."""
    taken = min(wounds, machine.wounds)
    return fight.with_wear(machine.key, wounds_taken=taken, knocked_out=taken == machine.wounds)
