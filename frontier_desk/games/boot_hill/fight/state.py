"""What is stored of a shootout."""

from typing import Literal, Self

from frontier_desk.games.boot_hill.character import Gunfighter, Sheet, Wound
from frontier_desk.games.boot_hill.rules import systems
from frontier_desk.tabletop.fight.scene import FightScene
from frontier_desk.tabletop.fight.state import Fight
from frontier_desk.tabletop.messages import Text
from frontier_desk.tabletop.rules.entries import Level
from frontier_desk.tabletop.stored import Stored

Verb = Literal["shoots", "strikes", "reloads", "passes"]


class Stance(Stored, frozen=True):
    """How one fighter stands."""

    weapon: str = ""
    movement: str = "still"
    covered: tuple[str, ...] = ()
    target: str = ""
    band: str = "medium"
    """The range of the last shot."""
    reeling: Level = 0
    """What a percentile brawl adds to the fighter's next roll."""

    # The rest lasts for one round.
    situations: tuple[str, ...] = ()
    first_shot: Level | None = None
    """The GM's word, instead of the sum."""
    done: bool = False
    fired: bool = False
    just_jammed: tuple[str, ...] = ()
    unshaken: tuple[Wound, ...] | None = None
    """The wounds from before a hit in the same instant: all that the return fire feels."""

    def lasting(self) -> "Stance":
        """Without what lasts for one round."""
        return Stance(
            weapon=self.weapon,
            movement=self.movement,
            covered=self.covered,
            target=self.target,
            band=self.band,
            reeling=self.reeling,
        )


class Deed(Stored, frozen=True):
    """One turn. It holds ids, not names, so that a secret fighter can stay nameless."""

    fighter: str
    verb: Verb
    target: str = ""
    result: Text = ""


class Shootout(Fight[Stance], frozen=True, kw_only=True):
    """Everyone has one turn a round, in the order of their first-shot scores."""

    blank_stance = Stance()

    deeds: tuple[Deed, ...] = ()
    """This round's."""
    counted: bool = False
    """The survivors have had their experience for it, in the percentile game."""

    def stands(self, sheet: Sheet) -> bool:
        """Only the percentile game can knock a gunfighter out alive."""
        return not systems.is_out(sheet)

    def after(self, deed: Deed) -> Self:
        """The fighter has had a turn."""
        fight = self.with_stance(deed.fighter, done=True, unshaken=None)
        return fight.but(deeds=(*self.deeds, deed))


ShootoutScene = FightScene[Gunfighter, Shootout]
