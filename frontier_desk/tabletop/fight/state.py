"""What the fights of all games have in common. Each game adds its own order of play."""

from collections.abc import Mapping
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from msgspec import field

from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.stored import Stored, new_id
from frontier_desk.tabletop.visibility import Visibility

Stage = Literal["prepared", "running", "finished"]
Side = Literal["posse", "opposition"]
SIDES: dict[str, Text] = {"posse": say("The posse"), "opposition": say("The opposition")}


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

    def has(self, condition_id: str) -> bool:
        return any(condition.id == condition_id for condition in self.conditions)


S = TypeVar("S", bound=Stored)


class Fight(Stored, Generic[S], frozen=True, kw_only=True):
    """`S` is a fighter's stance: whatever the game keeps about each one during a fight."""

    blank_stance: ClassVar[Any]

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

    def stands(self, sheet: Scene[Any]) -> bool:
        """Whether a fighter is still in the fight. Each game adds its own wounds to this."""
        return sheet.status != "dead"

    def stance(self, id: str) -> S:
        """What the fight keeps about one fighter."""
        stance: S = self.stances.get(id, self.blank_stance)
        return stance

    def with_stance(self, id: str, **changes: Any) -> Self:
        """Replaces some fields of a fighter's stance."""
        return self.but(stances={**self.stances, id: self.stance(id).but(**changes)})

    def without_fighter(self, id: str) -> Self:
        """Forgets the fighter and their stance."""
        fighters = tuple(fighter for fighter in self.fighters if fighter.id != id)
        stances = {other: stance for other, stance in self.stances.items() if other != id}
        return self.but(fighters=fighters, stances=stances)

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
        return [fighter.id for fighter in self.fighters]

    def fighter(self, id: str) -> Fighter:
        for fighter in self.fighters:
            if fighter.id == id:
                return fighter
        return Fighter(id)

    def with_fighter(self, fighter: Fighter) -> Self:
        if fighter.id not in self.ids:
            return self.but(fighters=(*self.fighters, fighter))
        return self.but(
            fighters=tuple(fighter if each.id == fighter.id else each for each in self.fighters)
        )

    def with_condition(self, id: str, condition: Condition) -> Self:
        """Replaces a condition with the same id."""
        fighter = self.without_condition(id, condition.id).fighter(id)
        return self.with_fighter(fighter.but(conditions=(*fighter.conditions, condition)))

    def without_condition(self, id: str, condition_id: str) -> Self:
        fighter = self.fighter(id)
        kept = tuple(each for each in fighter.conditions if not each.id or each.id != condition_id)
        return self.with_fighter(fighter.but(conditions=kept))

    def told(self, *lines: Text) -> Self:
        return self.but(story=(*self.story, *lines))

    def next_round(self) -> Self:
        """Starts the fight or its next round, and ends the conditions whose time is up."""
        number = self.round + 1
        fighters = tuple(
            fighter.but(
                conditions=tuple(
                    condition
                    for condition in fighter.conditions
                    if condition.last_round is None or condition.last_round >= number
                )
            )
            for fighter in self.fighters
        )
        started = self.but(stage="running", round=number, fighters=fighters)
        return started.told(say("Round {number}", number=number))


AnyFight = Fight[Any]
