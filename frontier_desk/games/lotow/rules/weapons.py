"""Typed views of weapons and vehicles, and what a gun loses with its crew."""

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.tabletop.character.memory import remembered_of_picks
from frontier_desk.tabletop.character.pick_views import PickView
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.rules.rulebook import Rules

_FULL_TEAM = 3


@immutable(kw_only=True)
class Weapon(PickView):
    """The game counts no rounds. What holds a gun up is kept by the fight."""

    kinds = ("weapon",)

    family: str
    fire: str
    """How it fires, or "" for a weapon that does not."""
    range: int
    strength: int
    """0 for the user's own."""
    close_strength: int
    move: str
    """The move penalty."""
    shots: int
    rate: str
    fighting: str
    """Its row of the table of weapons in a fight, if it has one."""
    two_handed: bool
    slow_reload: bool
    two_barrels: bool
    forceful: bool
    blown_away: bool
    fans: bool
    one_spread: bool
    never_jams: bool
    anti_armour: str
    """Its column of the penetration table, if it has one."""
    hit_die: int
    walking_shots: int
    crew: int
    grit: int
    """0 if only its crew can be shot at."""
    wounds: int
    sets_up: bool
    hand_move: int
    """How far a full crew drags it, or 0 for a gun that is carried."""
    limber: str
    fearsome: bool
    fixes: bool
    sabre: bool

    @property
    def is_crewed(self) -> bool:
        return self.family == "crewed"


@immutable(kw_only=True)
class Vehicle(PickView):
    """A cart, a car, a tank, a train or an aircraft."""

    kinds = ("vehicle",)

    going: str
    """Its row of the movement table."""
    move: int | None
    hull: str = "car"
    """Its row of the penetration table."""
    armour: int
    armament: str
    machine_guns: int
    field_guns: int
    horse_drawn: bool
    halts_to_fire: bool


@immutable(kw_only=True)
class Limber(PickView):
    """The team that pulls a cannon."""

    kinds = ("limber",)

    move: int


@remembered_of_picks
def carried(sheet: Sheet) -> tuple[Weapon, ...]:
    """All the weapons on a figure's or a posse's sheet."""
    return tuple(map(Weapon.of, sheet.held("weapon")))


def guns(sheet: Sheet) -> list[Weapon]:
    """The weapons that are fired or thrown."""
    return [weapon for weapon in carried(sheet) if weapon.fire]


def mounted_guns(rules: Rules, vehicle: Vehicle) -> list[Weapon]:
    """A vehicle's machine guns fire as HMGs."""
    ids = ["field-gun"] * vehicle.field_guns + ["hmg"] * vehicle.machine_guns
    return [Weapon.of_entry(rules.entries[id]) for id in ids]


def limber_of(rules: Rules, gun: Weapon) -> Limber | None:
    """The gun's team, if it has one."""
    if gun.limber not in rules.entries:
        return None
    return Limber.of_entry(rules.entries[gun.limber])


def lacks(rules: Rules, gun: Weapon, crew: int, role: str) -> bool:
    """Whether a machine gun's team is without its "spotter", or without its "loader"."""
    if gun.fire != "machine-gun" or gun.crew < _FULL_TEAM:
        return False
    return crew <= 1 or (crew < gun.crew and rules.options.text("first-missed") == role)


def fires_slowly(rules: Rules, gun: Weapon, crew: int) -> bool:
    """Whether so small a crew fires it only every other turn."""
    if gun.fire == "mortar":
        return crew < gun.crew and rules.options.flag("slow-mortar")
    return lacks(rules, gun, crew, "loader")
