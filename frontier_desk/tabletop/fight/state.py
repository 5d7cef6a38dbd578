"""What the fights of all games have in common. Each game adds its own order of play."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from operator import attrgetter
from typing import Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar

from msgspec import Meta, field

from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import Value
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.stored import Stored, new_id
from frontier_desk.tabletop.visibility import Visibility

Stage = Literal["prepared", "running", "finished"]
Side = Literal["posse", "opposition"]
SIDES: dict[str, Text] = {"posse": say("The posse"), "opposition": say("The opposition")}
OTHER_SIDE: dict[Side, Side] = {"posse": "opposition", "opposition": "posse"}

_ID = attrgetter("id")
_CONDITIONS = attrgetter("conditions")

FARTHEST = 9999
Distance = Annotated[int, Meta(ge=0, le=FARTHEST)]


class Condition(Stored, frozen=True):
    name: Text
    last_round: int | None = None
    """It ends with this round; None lasts until it is taken off."""
    id: str = ""
    """Set where the rules look for it."""


class Fighter(Stored, frozen=True):
    id: str
    """The character's."""
    side: Side = "opposition"
    conditions: tuple[Condition, ...] = ()
    group: str = ""
    """Those who share it are one row on the board, and act together."""
    target: str = ""
    """Whom the GM chose for this fighter, or whom the fighter last attacked."""
    distance: Distance | None = None
    """From the foe, where that differs from the distance between the sides."""
    fled: bool = False
    came_to_help: bool = False
    """Was fetched to the hurt, after the fight had ended."""

    def has(self, condition_id: str) -> bool:
        return bool(self.conditions) and condition_id in map(_ID, self.conditions)

    def in_round(self, number: int) -> Self:
        """Without the conditions that have ended before this round."""
        if not self.conditions:
            return self
        lasting = []
        for condition in self.conditions:
            if condition.last_round is None or condition.last_round >= number:
                lasting.append(condition)
        return self.but(conditions=tuple(lasting))


class FollowUp(Stored, frozen=True):
    """A roll that another has left to be made. It waits until it is made or waved away."""

    text: Text
    procedure: str
    inputs: Mapping[str, Value] = {}

    @property
    def fighter(self) -> str:
        """Who has to make it."""
        return str(self.inputs.get("fighter", ""))

    @property
    def target(self) -> str:
        """At whom, if it is at anyone."""
        return str(self.inputs.get("target", ""))


class Tactics(Stored, frozen=True):
    """How one side fights when the GM leaves the choices to the program."""

    first_target: str = ""
    """A fighter's id, or "hurt" for whoever is most hurt. If empty, each takes the foe opposite."""
    spends: bool | None = None
    """Whether they spend chips, Willpower and the like. None leaves it to `FightScene.spends`."""
    runs: Literal["never", "first-loss", "half"] = "never"


_USUAL_TACTICS = Tactics()

S = TypeVar("S", bound=Stored)


class Fight(Stored, Generic[S], frozen=True, kw_only=True):
    """`S` is a fighter's stance: whatever the game keeps about each one during a fight."""

    blank_stance: ClassVar[Any]
    spending_is_offered: ClassVar[bool] = False
    """Whether what can be spent waits on the board, where a player may wave it away."""

    id: str = field(default_factory=new_id)
    name: str = ""
    stage: Stage = "prepared"
    date: str = ""
    round: int = 0
    fighters: tuple[Fighter, ...] = ()
    story: tuple[Text, ...] = ()
    """What has happened, for the journal."""
    has_secrets: bool = False
    """Someone secret has been in it, so the story may name them."""
    shown: bool = False
    """The GM has shown it to the players before it began."""
    stances: Mapping[str, S] = {}
    distance: Distance | None = None
    """Between the sides, in the game's own unit. None is the game's usual distance."""
    follow_ups: tuple[FollowUp, ...] = ()
    tactics: Mapping[Side, Tactics] = {}
    left_standing: Mapping[str, Side] | None = None
    """Who stood when it ended, since their sheets go on changing. Version 1 did not keep it."""
    minutes_of_care: int = 0
    """How long the hurt have been seen to. The campaign's clock moves on with it."""

    def stands(self, sheet: Scene[Any]) -> bool:
        """Whether a fighter is still in the fight. Each game adds its own wounds to this.

        It is asked again only when the character, their `Fighter` or the stage changes, and when
        the first round begins.
        """
        return sheet.status != "dead"

    def finished(self, sheets: Iterable[Scene[Any]]) -> Self:
        """The fight at its end. A game may keep from the fighters' sheets what it needs later."""
        return self.but(stage="finished")

    def declared_winner(self) -> Side | None:
        """The side that the GM has given the fight to, in a game that asks."""
        return None

    def name_of_group(self, characters: Sequence[Any]) -> Text:
        """The name of a group that has one of its own, as a unit does."""
        return ""

    def stance(self, id: str) -> S:
        """What the fight keeps about one fighter."""
        stance: S = self.stances.get(id, self.blank_stance)
        return stance

    def with_stance(self, id: str, **changes: Any) -> Self:
        """Replaces some fields of a fighter's stance."""
        return self.but(stances={**self.stances, id: self.stance(id).but(**changes)})

    def without_fighter(self, id: str) -> Self:
        """Forgets the fighter, with their stance and what they had left to roll."""
        fighters = tuple(fighter for fighter in self.fighters if fighter.id != id)
        stances = {other: stance for other, stance in self.stances.items() if other != id}
        follow_ups = tuple(each for each in self.follow_ups if each.fighter != id)
        return self.but(fighters=fighters, stances=stances, follow_ups=follow_ups)

    @property
    def title(self) -> Text:
        return self.name or say("A fight")

    @property
    def visibility(self) -> Visibility:
        """Hidden until it is shown or under way."""
        if self.stage == "prepared" and not self.shown:
            return "hidden"
        return "known"

    @property
    def ids(self) -> list[str]:
        return list(map(_ID, self.fighters))

    def has_fighter(self, id: str) -> bool:
        return id in map(_ID, self.fighters)

    def fighter(self, id: str) -> Fighter:
        for fighter in self.fighters:
            if fighter.id == id:
                return fighter
        return Fighter(id)

    def with_fighter(self, fighter: Fighter) -> Self:
        """Adds the fighter, or replaces the one with that id."""
        fighters = list(self.fighters)
        for place, each in enumerate(fighters):
            if each.id == fighter.id:
                fighters[place] = fighter
                break
        else:
            fighters.append(fighter)
        return self.but(fighters=tuple(fighters))

    def with_fighters(self, ids: Collection[str], **changes: Any) -> Self:
        """Replaces some fields of these fighters."""
        fighters = list(self.fighters)
        for place, fighter in enumerate(fighters):
            if fighter.id in ids:
                fighters[place] = fighter.but(**changes)
        return self.but(fighters=tuple(fighters))

    def group_of(self, id: str) -> list[str]:
        """The fighter and all on the same side who act together with them, standing or not."""
        own = self.fighter(id)
        if not own.group:
            return [id]
        return [
            each.id for each in self.fighters if (each.group, each.side) == (own.group, own.side)
        ]

    @property
    def groups(self) -> list[list[str]]:
        """Everyone's `group_of`, each once."""
        found: dict[object, list[str]] = {}
        for each in self.fighters:
            key = (each.group, each.side) if each.group else each.id
            found.setdefault(key, []).append(each.id)
        return list(found.values())

    def on_side(self, side: Side) -> list[str]:
        """Standing or not."""
        return [fighter.id for fighter in self.fighters if fighter.side == side]

    def tactics_of(self, side: Side) -> Tactics:
        """As the GM has set them, or else the usual ones."""
        return self.tactics.get(side, _USUAL_TACTICS)

    def distance_of(self, id: str, usual: int) -> int:
        """How far a fighter is from the foe."""
        return self.distance_from_foe(self.fighter(id), usual)

    def distance_from_foe(self, fighter: Fighter, usual: int) -> int:
        """The same, for a fighter who is at hand."""
        if fighter.distance is not None:
            return fighter.distance
        return usual if self.distance is None else self.distance

    def distance_between(self, id: str, other: str, usual: int) -> int:
        """A fighter's own distance comes before the sides'. Of two such, the shorter counts."""
        own = self.fighter(id)
        others = self.fighter(other).distance
        if others is None:
            return self.distance_from_foe(own, usual)
        return others if own.distance is None else min(own.distance, others)

    def with_distance(self, distance: int) -> Self:
        """Puts the sides so far apart, and everyone with their side."""
        return self.with_fighters(self.ids, distance=None).but(distance=distance)

    def with_follow_ups(self, *follow_ups: FollowUp) -> Self:
        """They wait behind those that are there already."""
        return self.but(follow_ups=(*self.follow_ups, *follow_ups))

    def without_follow_up(self, procedure_id: str, fighter_id: str, target_id: str = "") -> Self:
        """Takes off one such roll, if any is waiting: the one at this target, or else the first."""
        wanted = procedure_id, fighter_id
        found = [each for each in self.follow_ups if (each.procedure, each.fighter) == wanted]
        if not found:
            return self
        if len(found) > 1:
            found.sort(key=lambda each: each.target != target_id)
        waiting = list(self.follow_ups)
        waiting.remove(found[0])
        return self.but(follow_ups=tuple(waiting))

    def with_condition(self, id: str, condition: Condition) -> Self:
        """Replaces a condition with the same id."""
        fighter = self.without_condition(id, condition.id).fighter(id)
        return self.with_fighter(fighter.but(conditions=(*fighter.conditions, condition)))

    def without_condition(self, id: str, condition_id: str) -> Self:
        fighter = self.fighter(id)
        if not fighter.has(condition_id):
            return self
        kept = tuple(each for each in fighter.conditions if not each.id or each.id != condition_id)
        return self.with_fighter(fighter.but(conditions=kept))

    def told(self, *lines: Text) -> Self:
        return self.but(story=self.story + lines)

    def later(self, minutes: int) -> Self:
        """After so many more minutes of seeing to the hurt."""
        return self.but(minutes_of_care=self.minutes_of_care + minutes)

    def next_round(self) -> Self:
        """Starts the fight or its next round, and ends the conditions whose time is up."""
        number = self.round + 1
        fighters = self.fighters
        if any(map(_CONDITIONS, fighters)):
            fighters = tuple(fighter.in_round(number) for fighter in fighters)
        started = self.but(stage="running", round=number, fighters=fighters)
        return started.told(say("Round {number}", number=number))


AnyFight = Fight[Any]
