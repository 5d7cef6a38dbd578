"""Pluck, Fortune and Fame in a game, where they have consequences."""

from typing import ClassVar

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.fight import follow_ups, forces, targets
from frontier_desk.games.lotow.fight.actions import harm
from frontier_desk.games.lotow.fight.actions.next_step import moved_on
from frontier_desk.games.lotow.fight.state import SkirmishScene
from frontier_desk.games.lotow.rules import profile, rolls
from frontier_desk.games.lotow.rules.rolls import Nerve
from frontier_desk.games.lotow.rules.wounds import Target, undodged, wound_headline
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fight.actions import RolledAction
from frontier_desk.tabletop.fight.state import Condition
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.breakdown import Breakdown


def own_leader(scene: SkirmishScene, id: str) -> Sheet | None:
    """The leader of the figure's band, if he still stands."""
    for mate in forces.standing_in(scene, forces.band_of(scene, id)):
        if profile.rank(scene.sheet(mate)) == "leader":
            return scene.sheet(mate)
    return None


@immutable(kw_only=True)
class PluckAction(RolledAction[SkirmishScene]):
    """An action that may take a Pluck test, with whatever helps it."""

    fighter: str
    near: bool = False
    """The leader is within 6 inches."""
    crowd: int = 0

    def pluck(self, scene: SkirmishScene) -> Breakdown:
        """The Pluck that counts."""
        leader = own_leader(scene, self.fighter) if self.near else None
        borrowed = profile.stat(leader, "pluck") if leader else 0
        return rolls.pluck_of(forces.figure(scene, self.fighter), self.crowd, borrowed)

    def is_spared(self, scene: SkirmishScene, reason: str) -> bool:
        """Whether the figure passes without a roll."""
        if not rolls.is_unshakable(forces.figure(scene, self.fighter), reason):
            return False
        return own_leader(scene, self.fighter) is not None

    def _try_nerve(self, scene: SkirmishScene, reason: str, chance: Chance) -> Nerve:
        if self.is_spared(scene, reason):
            return Nerve()
        figure = scene.sheet(self.fighter)
        has_grit = profile.knows(figure, "true-grit")
        second_try = has_grit and not scene.fight.stance(self.fighter).grit_used
        return rolls.try_nerve(figure, self.pluck(scene), second_try, chance)

    def _after_nerve(self, scene: SkirmishScene, nerve: Nerve) -> SkirmishScene:
        if nerve.tried_twice:
            return scene.with_stance(self.fighter, grit_used=True)
        return scene


@immutable(kw_only=True)
class DaringAction(PluckAction):
    """A shot or a charge, which a fearsome target can put off."""

    target: str
    fearsome: bool = True
    """Whether a fearsome target is to be tested for."""

    def _dare(self, scene: SkirmishScene, chance: Chance) -> Nerve:
        if self.fearsome and targets.is_fearsome(scene, self.target):
            return self._try_nerve(scene, "fearsome", chance)
        return Nerve()


@immutable(kw_only=True)
class TryPluck(PluckAction):
    """A Pluck test for any reason, which changes nothing by itself."""

    procedure_id = "pluck"

    reason: ClassVar[str] = "nerve"

    def roll(self, scene: SkirmishScene, chance: Chance) -> Outcome:
        """Its value `shortfall` is what Fame would have to make up."""
        nerve = self._try_nerve(scene, self.reason, chance)

        def change(scene: SkirmishScene) -> SkirmishScene:
            scene = self._after_nerve(scene, nerve)
            return moved_on(self.settle(scene, passed=not nerve.shortfall))

        title = joined([scene.name_of(self.fighter), rolls.REASONS[self.reason]])
        return rolls.nerve_outcome(self.reason, nerve).but(change=change, title=title)

    def settle(self, scene: SkirmishScene, *, passed: bool) -> SkirmishScene:
        """Also puts a failure right again, when Fame makes up for it."""
        return scene


class DiveForCover(TryPluck):
    """A figure who fails is marked until the end of the next turn."""

    procedure_id = reason = "dive"

    def settle(self, scene: SkirmishScene, *, passed: bool) -> SkirmishScene:
        """One who passes is no longer diving."""
        if passed:
            return scene.but(fight=scene.fight.without_condition(self.fighter, "diving"))
        diving = Condition(say("Diving"), scene.fight.round + 1, "diving")
        return scene.but(fight=scene.fight.with_condition(self.fighter, diving))


class HeadForTheHills(TryPluck):
    """If its leader fails, the whole band flees."""

    procedure_id = reason = "hills"

    def settle(self, scene: SkirmishScene, *, passed: bool) -> SkirmishScene:
        """Fame brings back those who have just fled."""
        band = forces.band_of(scene, self.fighter)
        if not passed:
            going = forces.standing_in(scene, band)
            return scene.but(fight=scene.fight.with_fighters(going, fled=True))
        if scene.fight.fighter(self.fighter).fled:
            return scene.but(fight=scene.fight.with_fighters(band.ids, fled=False))
        return scene


@immutable(kw_only=True)
class SpendFortune(RolledAction[SkirmishScene]):
    """Tries to cancel a wound."""

    procedure_id = "fortune"

    fighter: str

    def roll(self, scene: SkirmishScene, chance: Chance) -> Outcome:
        """After a failure the roll stays due, for as long as there is Fortune to spend."""
        outcome = rolls.try_fortune(forces.figure(scene, self.fighter), chance)

        def change(scene: SkirmishScene) -> SkirmishScene:
            assert outcome.change
            scene = scene.with_member(outcome.change(scene.sheet(self.fighter)).character)
            if outcome.word == "failure":
                return moved_on(follow_ups.with_fortune(scene, self.fighter, wounds=1))
            return moved_on(harm.healed(scene, self.fighter))

        title = joined([scene.name_of(self.fighter), say("Fortune")])
        return outcome.but(change=change, title=title)


@immutable(kw_only=True)
class WoundWithFame(RolledAction[SkirmishScene]):
    """Shifts a die that failed to wound."""

    procedure_id = "famous-wound"

    fighter: str
    target: str
    fame: int = 1
    shot: bool = False
    """A shot can still be dodged."""

    def roll(self, scene: SkirmishScene, chance: Chance) -> Outcome:
        """Refuses if the figure has too little Fame."""
        paid = profile.spend_fame(forces.figure(scene, self.fighter), self.fame).character
        target = Target.of(forces.figure(scene, self.target))
        wounds = undodged(target, 1, chance) if self.shot else 1

        def change(scene: SkirmishScene) -> SkirmishScene:
            if wounds:
                scene = scene.but(fight=scene.fight.without_follow_up("dive", self.target))
            scene = harm.spending_fame(scene, self.fighter, self.fame)
            return moved_on(harm.wounded(scene, self.target, wounds, by=self.fighter))

        return Outcome(
            word="wounded" if wounds else "dodged",
            headline=wound_headline(target, wounds),
            change=change,
            title=joined([paid.title, say("Fame to wound")]),
        )
