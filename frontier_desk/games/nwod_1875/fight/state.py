"""What is stored about a gunfight."""

from collections.abc import Mapping
from typing import Literal

from frontier_desk.games.nwod_1875.character import Mortal, Sheet
from frontier_desk.games.nwod_1875.rules import derived
from frontier_desk.tabletop.fight.scene import FightScene
from frontier_desk.tabletop.fight.state import Fight
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.entries import Level
from frontier_desk.tabletop.stored import Stored

Readiness = Literal["holstered", "drawn", "pointed", "slung"]
Threat = Literal["holstered", "drawn", "slung"]

THREATS: dict[Threat, Text] = {
    "holstered": say("draws a holstered pistol"),
    "drawn": say("brings a drawn gun to bear"),
    "slung": say("raises a slung longarm"),
}

# The ids of the conditions that the rules look for.
UNCONSCIOUS = "unconscious"
BOLTING = "bolting"
SURPRISED = "surprised"
PINNED = "pinned"
SHIELDED = "shielded"
PRONE = "prone"

STATIONARY = "stationary"


class Turn(Stored, frozen=True):
    """What one fighter has spent this round."""

    instant: bool = False
    move: bool = False
    defense: bool = False
    dodging: bool = False
    willpower: bool = False
    conscious: bool = False
    """Has made this round's roll to stay awake."""
    ride: Literal["", "passed", "failed"] = ""
    attacked: Level = 0
    """How many attacks this fighter's Defense has met."""
    last_target: str = ""
    last_weapon: str = ""
    second_pistol: bool = False
    """A Gunslinger's second shot is still to come."""
    done: bool = False
    holds: bool = False
    """Has let the turn go by, and may take it later."""
    held_over: bool = False
    """Held the last round's turn to its end, and may take this one at any moment."""
    cuts_in: bool = False
    """Is taking a turn that was held."""
    waits: bool = False
    """Will interrupt the next foe who goes for a gun."""

    @property
    def is_over(self) -> bool:
        """A turn ends by itself once nothing but movement is left in it."""
        return self.done or self.ride == "failed" or (self.instant and not self.second_pistol)

    def after_moving(self) -> "Turn":
        """Spends the free Movement action, or else Defense for another, or else the Instant."""
        if not self.move:
            return self.but(move=True)
        if not self.defense:
            return self.but(defense=True)
        return self.but(instant=True)


class Stance(Stored, frozen=True):
    """One fighter's place in the order, how they stand, and their turn."""

    initiative: Level | None = None
    rolled: Level | None = None
    """The Initiative as it was before an interrupt changed it."""
    tie_break: Level = 0
    """Puts an interrupter ahead of others with the same Initiative."""
    roll_off: tuple[Level, ...] = ()
    """The dice thrown to break a tie, compared from the first."""
    gun: Readiness = "holstered"
    weapon: str = ""
    """The entry of the weapon in use: the GM's choice, or the gun that was last fired."""
    gait: str = ""
    """Empty on foot."""
    seat: str = ""
    wagon: str = ""
    """The one that this fighter is aboard, whose gait is then theirs."""
    cover: str = "none"
    aim: Level = 0
    closed_with: str = ""
    """The foe whom this fighter has come within arm's length of."""
    grips: str = ""
    """Whom this fighter has hold of."""
    pinned_by: Level = 0
    """The successes that an immobilised fighter must beat."""
    began_armed: bool = False
    """Rolled Initiative with a gun in hand, so any Shoot First is in it already."""
    late_shoot_first: bool = False
    """Drew quickly in the first round, and gets Shoot First from the second."""
    turn: Turn = Turn()

    @property
    def gun_in_hand(self) -> bool:
        """Whether the gun is out, pointed or not."""
        return self.gun in ("drawn", "pointed")

    @property
    def in_full_cover(self) -> bool:
        """Whether the horse's body stops every ranged attack."""
        return self.seat == "side-hang"


class Shot(Stored, frozen=True):
    """One place in a standoff's order of fire. `second` is a Gunslinger's other pistol."""

    shooter: str
    target: str
    second: bool = False
    result: Text = ""
    """Empty until it is fired or passed up."""


class Standoff(Stored, frozen=True):
    """A draw and counter-draw. `threat` is the fighter who starts it."""

    threat: str
    target: str
    how: Threat
    interrupters: tuple[str, ...] = ()
    stage: Literal["declaring", "testing", "shooting"] = "declaring"
    spenders: tuple[str, ...] = ()
    """Those who put a point of Willpower into the opposed test."""
    successes: Mapping[str, Level] = {}
    shots: tuple[Shot, ...] = ()


class Wagon(Stored, frozen=True):
    """A wagon or a coach. Its team are mounts of `owner`, who drove it first."""

    id: str
    owner: str
    driver: str
    """Who last took the reins."""
    team: tuple[str, ...]
    name: str = ""
    gait: str = STATIONARY

    @property
    def title(self) -> Text:
        return self.name or say("The wagon")


class Gunfight(Fight[Stance], frozen=True, kw_only=True):
    """A fight in 1875."""

    blank_stance = Stance()

    standoff: Standoff | None = None
    wagons: Mapping[str, Wagon] = {}

    def stands(self, sheet: Sheet) -> bool:
        """The dying and the unconscious are out of the fight too."""
        character = sheet.character
        if character.wounds.total and derived.health_track(sheet).is_dying:
            return False
        return character.status != "dead" and not self.fighter(character.id).has(UNCONSCIOUS)

    def turn(self, id: str) -> Turn:
        """What a fighter has spent this round."""
        return self.stance(id).turn

    def wagon_of(self, id: str) -> Wagon | None:
        """The one that a fighter is aboard."""
        return self.wagons.get(self.stance(id).wagon)

    def with_wagon(self, wagon: Wagon) -> "Gunfight":
        """Adds or replaces a wagon. Everyone aboard moves at its gait."""
        fight = self.but(wagons={**self.wagons, wagon.id: wagon})
        for id, stance in self.stances.items():
            if stance.wagon == wagon.id:
                fight = fight.with_stance(id, gait=wagon.gait)
        return fight

    def with_initiative(self, id: str, total: int) -> "Gunfight":
        """Gives a fighter a new place in the order, and forgets what broke their old ties."""
        return self.with_stance(id, initiative=total, rolled=total, tie_break=0, roll_off=())


GunfightScene = FightScene[Mortal, Gunfight]
