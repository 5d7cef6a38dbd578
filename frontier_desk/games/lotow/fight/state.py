"""What is stored of a game on the table. Its turns are the fight's rounds."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal, Self

from msgspec import Meta, to_builtins
from msgspec.structs import replace

from frontier_desk.games.lotow.character import Count, Figure, Model, Sheet
from frontier_desk.games.lotow.posse import members
from frontier_desk.games.lotow.rules import profile
from frontier_desk.tabletop.fight.scene import FightScene
from frontier_desk.tabletop.fight.state import Fight, Side
from frontier_desk.tabletop.loading import Raw
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.stored import Stored

Step = Literal["start", "move", "shoot", "fight", "end"]
Move = Literal["none", "half", "full"]
Delay = Literal["jam", "reload", "limber"]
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
TRIALS: dict[str, Text] = {
    "fortune": say("Fortune"),
    "dive": say("Dive for Cover"),
    "hills": say("Head for the Hills"),
}
"""The rolls that a figure can be left to make, by their procedures' ids."""


class Stance(Stored, frozen=True):
    """What the game keeps about one figure."""

    done: bool = False
    """Has acted in this step."""
    moved: Move = "none"
    """In this turn."""
    grit_used: bool = False
    """True Grit has had its second try."""
    felled_by: str = ""
    """Who gave the wound that put the figure out of action."""
    weapon: str = ""
    """The entry of the gun that the GM chose. If empty, the best that is ready."""
    cover: str = ""
    """What is in the way of shots at the figure."""
    close: bool = False
    """Its target is within 6 inches."""
    afoot: bool = False
    """It has got off its horse."""


class Place(Stored, frozen=True):
    """A character, or a unit with its leader first. A latecomer has no card."""

    ids: tuple[str, ...]
    card: Annotated[str, Meta(pattern=r"^(([2-9JQKA]|10)[CDHS]|[RB]J)?$")] = ""


class Melee(Stored, frozen=True):
    """Two figures in base contact."""

    charger: str
    defender: str


class Wear(Stored, frozen=True):
    """The state of a weapon or a vehicle. A turn of 0 is never."""

    ready_in: int = 0
    delay: Delay = "reload"
    moved_in: int = 0
    fired_in: int = 0
    barrel_spent: bool = False
    spread_spent: bool = False
    limbered: bool = False
    broken: bool = False
    """Broken down off the road. A cart can be freed again."""
    motor_out: bool = False
    weapons_out: bool = False
    wounds_taken: Count = 0
    knocked_out: bool = False
    speed: Speed = 0
    last_speed: Speed = 0

    @property
    def is_stopped(self) -> bool:
        """Whether it cannot move."""
        return self.broken or self.motor_out or self.knocked_out


_NO_WEAR = Wear()


class Reckoning(Stored, frozen=True):
    """What the after-game gave."""

    winner: Side | Literal[""] = ""
    lines: Mapping[str, tuple[Text, ...]] = {}
    """What happened to each figure, and what each posse won and paid."""


class Skirmish(Fight[Stance], frozen=True, kw_only=True):
    """A posse is among the fighters, for its guns and vehicles, and so is each of its figures."""

    blank_stance = Stance()
    spending_is_offered = True

    step: Step = "start"
    order: tuple[Place, ...] = ()
    ahead: tuple[str, ...] = ()
    """Those who have broken the order in this step."""
    melees: tuple[Melee, ...] = ()
    wear: Mapping[str, Wear] = {}
    """By the key of a weapon or a vehicle."""
    casualties: tuple[str, ...] | None = None
    """Who was out of action at the end, since their sheets go on to other games."""
    reckoning: Reckoning | None = None
    """None until the after-game has been run."""

    def stands(self, sheet: Sheet) -> bool:
        """A posse does not stand; its figures do."""
        return isinstance(sheet.character, Figure) and not self.is_out(sheet)

    def is_out(self, figure: Sheet) -> bool:
        """Out of action. Wounds from before the first deal are those of the last game."""
        if self.stage == "finished" and self.casualties is not None:
            return figure.character.id in self.casualties
        if figure.character.status == "dead":
            return True
        return self.round > 0 and not profile.wounds_left(figure)

    def finished(self, sheets: Iterable[Sheet]) -> Self:
        """Keeps who is out of action. Of the rolls that wait, only Fortune still matters."""
        figures = [sheet for sheet in sheets if isinstance(sheet.character, Figure)]
        out = tuple(figure.character.id for figure in figures if self.is_out(figure))
        saves = tuple(each for each in self.follow_ups if each.procedure == "fortune")
        return self.but(stage="finished", casualties=out, follow_ups=saves)

    def declared_winner(self) -> Side | None:
        """As the after-game was told."""
        if self.reckoning and self.reckoning.winner:
            return self.reckoning.winner
        return None

    def name_of_group(self, characters: Sequence[Figure]) -> Text:
        """That of the unit to which they all belong."""
        units = {members.unit_key(figure.unit) for figure in characters}
        return characters[0].unit if len(units) == 1 else ""

    def with_stances(self, ids: Iterable[str], **changes: Any) -> Self:
        """The same change for several figures."""
        stances = dict(self.stances)
        for id in ids:
            stances[id] = replace(stances.get(id, self.blank_stance), **changes)
        return replace(self, stances=stances)

    def wear_of(self, key: str) -> Wear:
        """The state of a weapon or a vehicle."""
        return self.wear.get(key, _NO_WEAR)

    def with_wear(self, key: str, **changes: Any) -> Self:
        """Replaces some of the state of a weapon or a vehicle."""
        return self.but(wear={**self.wear, key: self.wear_of(key).but(**changes)})


SkirmishScene = FightScene[Model, Skirmish]


def upgrade_from_version_1(raw: Raw) -> None:
    """Version 1 had a list of figures for each thing that is now kept with each figure."""
    stances: Raw = {}
    for name in ("done", "grit_used"):
        for id in raw.pop(name, ()):
            stances.setdefault(id, {})[name] = True
    for id, move in raw.pop("moved", {}).items():
        stances.setdefault(id, {})["moved"] = move
    raw["stances"] = stances
    fled = raw.pop("fled", ())
    for fighter in raw.get("fighters", ()):
        if fighter["id"] in fled:
            fighter["fled"] = True
        for place in raw.get("order", ()):
            if len(place["ids"]) > 1 and fighter["id"] in place["ids"]:
                fighter["group"] = place["ids"][0]
    raw["follow_ups"] = [_as_follow_up(due) for due in raw.pop("due", ())]


def _as_follow_up(due: Raw) -> Raw:
    trial = due["trial"]
    text = to_builtins(TRIALS[trial])
    return {"text": text, "procedure": trial, "inputs": {"fighter": due["id"]}}
