"""The contract for a game's order of play."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from frontier_desk.tabletop.character.character import C
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fight.actions import EndFight, FightAction
from frontier_desk.tabletop.fight.scene import F, FightScene
from frontier_desk.tabletop.fight.state import Fighter, Side

MOST_ROUNDS = 100
"""After so many rounds, nobody is going to win."""


class FightRules(ABC, Generic[C, F]):
    """Who acts when, what they may do, and what they usually would."""

    fight_type: type[F]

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

    def next_action(self, scene: FightScene[C, F]) -> FightAction[FightScene[C, F]]:
        """What Space and `autoplay` do."""
        if self.is_over(scene) or scene.fight.round > MOST_ROUNDS:
            return EndFight()
        return self.usual_action(scene)

    def after_joining(self, scene: FightScene[C, F], id: str) -> FightScene[C, F]:
        """Gives a newcomer a place in the order."""
        return scene

    def before_leaving(self, scene: FightScene[C, F], id: str) -> FightScene[C, F]:
        """Takes a fighter out of the order, and their cards out of play."""
        return scene

    def join(self, scene: FightScene[C, F], newcomer: Scene[C], side: Side) -> FightScene[C, F]:
        """Brings a character, with any members, into the fight."""
        character = newcomer.character
        if character.id in scene.fight.ids:
            return scene
        members = {**newcomer.members, character.id: character, **scene.members}
        fight = scene.fight.with_fighter(Fighter(character.id, side))
        return self.after_joining(scene.but(members=members, fight=fight), character.id)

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
