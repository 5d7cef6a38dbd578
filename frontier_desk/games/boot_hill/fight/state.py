"""What is stored of a shootout."""

from typing import Literal

from frontier_desk.games.boot_hill.character import Gunfighter, Sheet, Wound
from frontier_desk.games.boot_hill.rules import systems
from frontier_desk.tabletop.fight.scene import FightScene
from frontier_desk.tabletop.fight.state import Fight
from frontier_desk.tabletop.loading import Raw
from frontier_desk.tabletop.rules.entries import Level
from frontier_desk.tabletop.stored import Stored

USUAL_DISTANCE = 10
"""In spaces: medium range for a revolver."""
ARMS_LENGTH = 1


class Stance(Stored, frozen=True, cache_hash=True):
    """How one fighter stands."""

    weapon: str = ""
    shots: Level = 0
    """How many to fire in a turn. With 0, as many as pay."""
    movement: str = "still"
    covered: tuple[str, ...] = ()
    obscured: bool = False
    reeling: Level = 0
    """What a percentile brawl adds to the fighter's next roll."""

    # The rest lasts for one round.
    situations: tuple[str, ...] = ()
    first_shot: Level | None = None
    """The GM's word, instead of the sum."""
    holding: bool = False
    done: bool = False
    earned: Literal["", "same-target", "aimed"] = ""
    """The situation that the next round begins with, if the target still stands."""
    just_jammed: tuple[str, ...] = ()
    unshaken: tuple[Wound, ...] | None = None
    """The wounds from before a hit in the same instant: all that the return fire feels."""

    def lasting(self) -> "Stance":
        """Without what lasts for one round."""
        return Stance(
            weapon=self.weapon,
            shots=self.shots,
            movement=self.movement,
            covered=self.covered,
            obscured=self.obscured,
            reeling=self.reeling,
        )


class Shootout(Fight[Stance], frozen=True, kw_only=True):
    """Everyone has one turn a round, in the order of their first-shot scores."""

    blank_stance = Stance()

    counted: bool = False
    """The survivors have had their experience for it, in the percentile game."""

    def stands(self, sheet: Sheet) -> bool:
        """Only the percentile game can knock a gunfighter out alive."""
        return not systems.is_out(sheet)


ShootoutScene = FightScene[Gunfighter, Shootout]


def upgrade_from_version_1(raw: Raw) -> None:
    """Version 1 kept the round's deeds, and a target and a band of range in each stance.

    A band becomes the distance at which a revolver has it.
    """
    spaces = {"short": 4, "long": 20, "extreme": 40}
    raw.pop("deeds", None)
    fighters = {fighter["id"]: fighter for fighter in raw.get("fighters", [])}
    for id, stance in raw.get("stances", {}).items():
        fighter = fighters.get(id, {})
        fighter["target"] = stance.pop("target", "")
        fighter["distance"] = spaces.get(stance.pop("band", ""))
        if stance.pop("fired", False):
            stance["earned"] = "same-target"
