"""What can be done in a fight, as plain values that know no buttons."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, Self, TypeVar

from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Value, Values
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.fight.state import FollowUp, Side
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.views import read_view, view_values

S = TypeVar("S", bound=AnyFightScene)


class PlainAction(Generic[S]):
    """An action without dice, such as reloading. Subclasses are `@immutable`."""

    @abstractmethod
    def apply(self, scene: S) -> S:
        """The fight afterwards. May raise a `Refusal`."""


class RolledAction(Generic[S]):
    """An action that throws dice or deals cards. Subclasses are `@immutable`.

    Its attributes are the inputs of its procedure, so the roller and `autoplay` run the same code.
    """

    procedure_id: ClassVar[str]

    @abstractmethod
    def roll(self, scene: S, chance: Chance) -> Outcome:
        """How it came out, with a title and its change to the fight. May raise a `Refusal`."""

    @classmethod
    def read(cls, inputs: Values) -> Self:
        """The action that a filled-in form asks for."""
        return read_view(cls, inputs)

    @property
    def inputs(self) -> dict[str, Value]:
        """What fills the form in for this action."""
        return view_values(self)

    def as_follow_up(self, text: Text) -> FollowUp:
        """This roll, left waiting on the board."""
        return FollowUp(text, self.procedure_id, self.inputs)

    @classmethod
    def run(cls, scene: S, inputs: Values, chance: Chance) -> Outcome:
        """The `run` of its procedure."""
        return cls.read(inputs).roll(scene, chance)


FightAction = PlainAction[S] | RolledAction[S]


@immutable
class EndFight(PlainAction[Any]):
    """Closes the fight, and so opens its aftermath."""

    def apply(self, scene: S) -> S:
        sheets = map(scene.member, scene.fight.ids)
        fight = scene.fight.finished(sheets)
        return scene.but(fight=fight.but(left_standing=scene.standing))


@immutable
class Flee(PlainAction[Any]):
    """All who stand on one side run."""

    side: Side

    def apply(self, scene: S) -> S:
        running = [id for id, side in scene.standing.items() if side == self.side]
        names = tuple(map(scene.name_of, running))
        scene = scene.but(fight=scene.fight.with_fighters(running, fled=True))
        return scene.told(say("Ran from the fight: {names}", names=names))


@immutable(kw_only=True)
class NerveCheck(RolledAction[S]):
    """A check after a scare. An NPC who fails runs; a player decides."""

    procedure_id = "nerve"

    fighter: str

    @abstractmethod
    def roll_check(self, scene: S, chance: Chance) -> Outcome:
        """The game's own roll. The nerve holds unless its word is "failure"."""

    def title(self, scene: S) -> Text:
        """Whose it is."""
        return say("{name}’s nerve", name=scene.name_of(self.fighter))

    def roll(self, scene: S, chance: Chance) -> Outcome:
        """One who has fallen since the scare has nothing to roll."""
        id = self.fighter
        title = self.title(scene)
        if not scene.stands(id):
            return Outcome("failure", say("Already out of the fight"), title=title)
        outcome = self.roll_check(scene, chance)
        if outcome.word != "failure":
            return outcome.but(headline=say("It holds"), title=title)
        if scene.members[id].role != "npc":
            return outcome.but(headline=say("It fails"), title=title)

        def run_away(scene: S) -> S:
            return scene.but(fight=scene.fight.with_fighters([id], fled=True))

        return outcome.but(headline=say("It fails, and they run"), change=run_away, title=title)


def after_roll(scene: S, title: Text, outcome: Outcome, *, tells: bool = True) -> S:
    """The fight with the roll's change made, and if it `tells` with the roll in its story."""
    if tells:
        scene = scene.told(joined([title, outcome.headline], ": "))
    if outcome.change:
        scene = outcome.change(scene)
    return scene


def settled(scene: S, procedure_id: str, inputs: Mapping[str, Value]) -> S:
    """The fight without the follow-up that a roll makes good, if it makes one good."""
    fighter_id = str(inputs.get("fighter", ""))
    target_id = str(inputs.get("target", ""))
    return scene.but(fight=scene.fight.without_follow_up(procedure_id, fighter_id, target_id))


def after_action(scene: S, action: RolledAction[S], outcome: Outcome, *, tells: bool = True) -> S:
    """The fight after a rolled action has come out so."""
    if scene.fight.follow_ups:
        scene = settled(scene, action.procedure_id, action.inputs)
    return after_roll(scene, outcome.title, outcome, tells=tells)


def play(scene: S, action: FightAction[S], chance: Chance, *, tells: bool = True) -> S:
    """The fight after one action. Where nobody will read the story, it need not tell of a roll."""
    if isinstance(action, PlainAction):
        return action.apply(scene)
    return after_action(scene, action, action.roll(scene, chance), tells=tells)
