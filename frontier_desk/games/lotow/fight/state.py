"""All that a fight has to remember between two clicks."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from msgspec import Meta

from frontier_desk.games.lotow.character import Count, Sheet
from frontier_desk.tabletop.fight.board import fight_in
from frontier_desk.tabletop.fight.state import Fight
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.stored import Stored

Step = Literal["start", "move", "shoot", "fight", "end"]
Move = Literal["none", "half", "full"]
Delay = Literal["jam", "reload", "limber"]
Trial = Literal["fortune", "dive", "hills"]
TOP_SPEED = 999
Speed = Annotated[int, Meta(ge=0, le=TOP_SPEED)]

STEPS: dict[Step, Text] = {
    "start": say("Start of turn"),
    "move": say("Movement"),
    "shoot": say("Shooting"),
    "fight": say("Fighting"),
    "end": say("End of turn"),
}
MOVES: dict[Move, Text] = {
    "none": say("Stands"),
    "half": say("Half move"),
    "full": say("Full move"),
}


class Place(Stored, frozen=True):
    """A character, or a unit with its leader first. A latecomer has no card."""

    ids: tuple[str, ...]
    card: Annotated[str, Meta(pattern=r"^(([2-9JQKA]|10)[CDHS]|[RB]J)?$")] = ""


class Melee(Stored, frozen=True):
    charger: str
    defender: str


class Due(Stored, frozen=True):
    """A roll that the board is waiting for."""

    trial: Trial
    id: str


class Wear(Stored, frozen=True):
    """The state of a gun or a vehicle. Turns are the fight's rounds, and 0 is never."""

    ready_in: int = 0
    delay: Delay = "reload"
    moved_in: int = 0
    fired_in: int = 0
    barrel_spent: bool = False
    spread_spent: bool = False
    limbered: bool = False
    broken: bool = False
    wounds_taken: Count = 0
    knocked_out: bool = False
    speed: Speed = 0
    last_speed: Speed = 0


class Skirmish(Fight[Any], frozen=True, kw_only=True):
    """A posse is among the fighters, for its guns and vehicles, and so is each of its figures."""

    step: Step = "start"
    order: tuple[Place, ...] = ()
    ahead: tuple[str, ...] = ()
    """Those who have broken the order in this step."""
    done: tuple[str, ...] = ()
    moved: Mapping[str, Move] = {}
    melees: tuple[Melee, ...] = ()
    due: tuple[Due, ...] = ()
    fled: tuple[str, ...] = ()
    grit_used: tuple[str, ...] = ()
    """Those whose True Grit has had its second try."""
    wear: Mapping[str, Wear] = {}

    def wear_of(self, key: str) -> Wear:
        return self.wear.get(key, Wear())

    def worn(self, key: str, **changes: object) -> Self:
        return self.but(wear={**self.wear, key: self.wear_of(key).but(**changes)})

    def finished_with(self, *ids: str) -> Self:
        return self.but(done=tuple(dict.fromkeys((*self.done, *ids))))

    def without_due(self, due: Due) -> Self:
        """Takes off one such roll, if any is waiting."""
        if due not in self.due:
            return self
        place = self.due.index(due)
        return self.but(due=self.due[:place] + self.due[place + 1 :])


def skirmish(scene: Sheet) -> Skirmish:
    return fight_in(scene, Skirmish)
