"""The contract for a game's order of play."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Generic

from frontier_desk.tabletop.character.character import C
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance, thrown_by
from frontier_desk.tabletop.fields import Value, Values
from frontier_desk.tabletop.fight.actions import (
    EndFight,
    FightAction,
    Flee,
    PlainAction,
    RolledAction,
    after_action,
)
from frontier_desk.tabletop.fight.scene import AnyFightScene, F, FightScene
from frontier_desk.tabletop.fight.state import Fighter, FollowUp, Side
from frontier_desk.tabletop.fight.tactics import side_that_runs
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.lazy import lazy
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.stored import new_id

MOST_ROUNDS = 100
"""After so many rounds, nobody is going to win."""


@lru_cache(maxsize=256)
def _read_action(kind: type[RolledAction[Any]], *inputs: tuple[str, Value]) -> RolledAction[Any]:
    """Kept, since a fight waits for the same few rolls again and again."""
    return kind.read(Values(dict(inputs)))


class FightRules(ABC, Generic[C, F]):
    """Who acts when, what they may do, and what they usually would."""

    fight_type: type[F]
    follow_up_types: Sequence[type[RolledAction[Any]]] = ()
    """The actions that a `FollowUp` can stand for."""

    @abstractmethod
    def order(self, scene: FightScene[C, F]) -> Sequence[str]:
        """Every fighter, as the board lists them."""

    @abstractmethod
    def whose_turn(self, scene: FightScene[C, F]) -> str | None:
        """Who acts now, if anyone does."""

    @abstractmethod
    def legal_actions(
        self, scene: FightScene[C, F], id: str
    ) -> Sequence[FightAction[FightScene[C, F]]]:
        """What a fighter can do now, each with its usual choices. None of them is refused."""

    @abstractmethod
    def usual_action(self, scene: FightScene[C, F]) -> FightAction[FightScene[C, F]]:
        """What comes next in a fight that is not over. It is never refused."""

    def is_over(self, scene: FightScene[C, F]) -> bool:
        """A game adds whatever must be settled first, such as a shot in the same instant."""
        return scene.fight.stage == "running" and scene.is_decided

    def is_dying(self, scene: FightScene[C, F], id: str) -> bool:
        """Whether a fighter who is still alive will die without help."""
        return False

    def acting_group(self, scene: FightScene[C, F]) -> list[str]:
        """Those who stand in the group of whoever acts now.

        A game keeps a group's members next to each other in its order. It gives nobody here while
        something other than their turns comes first.
        """
        id = self.whose_turn(scene)
        return scene.standing_with(id) if id else []

    def next_action(self, scene: FightScene[C, F]) -> FightAction[FightScene[C, F]]:
        """What Space and `autoplay` do."""
        fight = scene.fight
        if fight.follow_ups:
            return self.follow_up_action(fight.follow_ups[0])
        if self.is_over(scene) or fight.round > MOST_ROUNDS:
            return EndFight()
        if fight.tactics and (side := side_that_runs(scene)):
            return Flee(side)
        if scene.lineup.has_groups and len(self.acting_group(scene)) > 1:
            return GroupTurn(self)
        return self.usual_action(scene)

    def follow_up_action(self, follow_up: FollowUp) -> RolledAction[FightScene[C, F]]:
        """The roll that is waited for."""
        kind: Any = self._follow_ups_by_id[follow_up.procedure]
        return _read_action(kind, *follow_up.inputs.items())

    @lazy
    def _follow_ups_by_id(self) -> dict[str, type[RolledAction[Any]]]:
        return {each.procedure_id: each for each in self.follow_up_types}

    def interrupts(self, follow_up: FollowUp) -> bool:
        """Whether the roll must be made before the rest of a group acts."""
        return True

    def after_joining(self, scene: FightScene[C, F], id: str) -> FightScene[C, F]:
        """Gives a newcomer a place in the order."""
        return scene

    def before_leaving(self, scene: FightScene[C, F], id: str) -> FightScene[C, F]:
        """Takes a fighter out of the order, and their cards out of play."""
        return scene

    def join(
        self, scene: FightScene[C, F], newcomer: Scene[C], side: Side, group: str = ""
    ) -> FightScene[C, F]:
        """Brings a character, with any members, into the fight."""
        character = newcomer.character
        if character.id in scene.fight.ids:
            return scene
        members = {**newcomer.members, character.id: character, **scene.members}
        fight = scene.fight.with_fighter(Fighter(character.id, side, group=group))
        return self.after_joining(scene.but(members=members, fight=fight), character.id)

    def join_group(self, scene: FightScene[C, F], id: str, other: str) -> FightScene[C, F]:
        """Has a fighter act together with another. A game also gives them one place in order."""
        group = scene.fight.fighter(other).group or new_id()
        return scene.but(fight=scene.fight.with_fighters([id, other], group=group))

    def leave(self, scene: FightScene[C, F], id: str) -> FightScene[C, F]:
        """Takes a fighter out of the fight."""
        scene = self.before_leaving(scene, id)
        has_secrets = scene.fight.has_secrets or scene.visibility_of(id) == "secret"
        return scene.but(fight=scene.fight.without_fighter(id).but(has_secrets=has_secrets))

    def change_side(self, scene: FightScene[C, F], id: str, side: Side) -> FightScene[C, F]:
        """A group takes its members with it."""
        fight = scene.fight
        for going in (id, *scene.members[id].members):
            if going in fight.ids:
                fight = fight.with_fighter(fight.fighter(going).but(side=side))
        return scene.but(fight=fight)


@immutable
class GroupTurn(RolledAction[AnyFightScene]):
    """Each member of the acting group does the usual, in one step.

    It stops early if the fight is decided or someone else has to roll in between.
    """

    procedure_id = "group-turn"

    rules: FightRules[Any, Any]

    @property
    def inputs(self) -> dict[str, Value]:
        """None, since the fight knows whose turn it is."""
        return {}

    def roll(self, scene: AnyFightScene, chance: Chance) -> Outcome:
        """Its headline has a line for each thing that happened."""
        group = self.rules.acting_group(scene)
        if not group:
            raise Refusal(say("It is no group’s turn."))
        after = scene
        steps: list[Text] = []
        while self._goes_on(after, group):
            action = self.rules.usual_action(after)
            if isinstance(action, PlainAction):
                after = action.apply(after)
                continue
            thrown_by(chance, self.rules.whose_turn(after) or "")
            outcome = action.roll(after, chance)
            steps.extend(outcome.steps)
            after = after_action(after, action, outcome)
        events = after.fight.story[len(scene.fight.story) :]

        def change(told: AnyFightScene) -> AnyFightScene:
            return after.but(fight=after.fight.but(story=told.fight.story))

        title = scene.group_name(group[0])
        return Outcome("done", joined(events, "\n"), steps=steps, change=change, title=title)

    def _goes_on(self, scene: AnyFightScene, group: Sequence[str]) -> bool:
        if any(map(self.rules.interrupts, scene.fight.follow_ups)) or self.rules.is_over(scene):
            return False
        return any(id in group for id in self.rules.acting_group(scene))
