"""What is stored of a showdown: each fighter's counters, and where they lie."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from msgspec import Meta, field

from frontier_desk.games.twtw.character import Hero, Sheet
from frontier_desk.games.twtw.rules import wounds
from frontier_desk.games.twtw.rules.action_classes import ClassId
from frontier_desk.games.twtw.rules.allotments import NOTHING, Actions
from frontier_desk.games.twtw.rules.initiative import LAST_PHASE, Allotment
from frontier_desk.tabletop.fight.scene import FightScene
from frontier_desk.tabletop.fight.state import Fight, Side
from frontier_desk.tabletop.loading import Raw
from frontier_desk.tabletop.stored import Stored

Step = Literal["lay", "draw", "place", "act", "done"]

USUAL_DISTANCE = 10
"""In paces, as are the next two."""
ARMS_LENGTH = 1
PACES_A_MOVE = 20
SURPRISED = "surprised"
"""The id of a condition."""


class Stack(Stored, frozen=True):
    """The two counters that a fighter lays face down."""

    declared: ClassId
    allotment: Allotment


class Stance(Stored, frozen=True):
    """One fighter's round."""

    declared: ClassId | None = None
    allotment: Allotment = "full"
    drawn: bool = False
    result: int | None = None
    """None after the draw is a critical failure."""
    phase: Annotated[int, Meta(ge=1, le=LAST_PHASE)] | None = None
    late: bool = False
    """Met no TN."""
    rank: Annotated[int, Meta(ge=1)] | None = None
    """A place within the phase, by the Judge's word."""
    spent: Actions = NOTHING
    moved: bool = False
    attacked: Annotated[str, Meta(pattern="^(none|melee|ranged)$")] = "none"
    """The kind of the last attack."""
    done: bool = False
    misfit: ClassId | None = None
    """The class of what was really done, if not the declared one."""

    @property
    def stack(self) -> Stack | None:
        """The counters, once they are laid."""
        if self.declared is None:
            return None
        return Stack(self.declared, self.allotment)

    @property
    def step(self) -> Step:
        """What the fighter has to do next."""
        if self.done:
            return "done"
        if self.declared is None:
            return "lay"
        if self.phase:
            return "act"
        if self.drawn:
            return "place"
        return "draw"


class Footing(Stored, frozen=True):
    """What lasts of a fighter from round to round."""

    mounted: bool = False
    cover: str = ""
    doctored: bool = False


_ON_FOOT_IN_THE_OPEN = Footing()


class Showdown(Fight[Stance], frozen=True, kw_only=True):
    """Everyone lays counters, draws and takes a phase. Then all is revealed, and they act."""

    blank_stance = Stance()

    stances: Mapping[str, Stance] = field(default={}, name="counters")
    revealed: bool = False
    last_laid: Mapping[str, Stack] = {}
    """Each fighter's counters in the last round."""
    in_hand: Mapping[str, str] = {}
    """The id of the weapon that each fighter last used or readied."""
    footings: Mapping[str, Footing] = {}
    wins_ties: Side = "posse"
    """In this round, by the toss at the reveal."""

    def stands(self, sheet: Sheet) -> bool:
        """A hero who is down is out, even if alive."""
        return not wounds.is_out(sheet)

    def holding(self, id: str, weapon_id: str) -> Self:
        """Puts a weapon in a fighter's hand."""
        return self.but(in_hand={**self.in_hand, id: weapon_id})

    def footing(self, id: str) -> Footing:
        """How a fighter stands."""
        return self.footings.get(id, _ON_FOOT_IN_THE_OPEN)

    def with_footing(self, id: str, **changes: Any) -> Self:
        """Replaces some of it."""
        return self.but(footings={**self.footings, id: self.footing(id).but(**changes)})

    def next_round(self) -> Self:
        """Everyone takes their counters back."""
        laid = {}
        for id, stance in self.stances.items():
            if stack := stance.stack:
                laid[id] = stack
        return super().next_round().but(stances={}, revealed=False, last_laid=laid)


ShowdownScene = FightScene[Hero, Showdown]


def upgrade_from_version_1(raw: Raw) -> None:
    """Version 1 kept each of last round's stacks as one text, such as "attack full".

    With the counters it kept what had been done, and to whom.
    """
    fighters = {fighter["id"]: fighter for fighter in raw.get("fighters", [])}
    for id, counters in raw.get("counters", {}).items():
        counters.pop("did", None)
        fighters.get(id, {})["target"] = counters.pop("target", "")
    last_laid = raw.get("last_laid", {})
    for id, text in last_laid.items():
        declared, _, allotment = text.partition(" ")
        last_laid[id] = {"declared": declared, "allotment": allotment}
