"""Shots and brawls in a shootout of the percentile game."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from frontier_desk.games.boot_hill.character import Wound
from frontier_desk.games.boot_hill.fight import turns
from frontier_desk.games.boot_hill.fight.actions import AttackAction, ShootAction
from frontier_desk.games.boot_hill.fight.state import ShootoutScene
from frontier_desk.games.boot_hill.rules.bullets import Attack, Bullet
from frontier_desk.games.boot_hill.rules.percentile import brawls, harm, procedures, shots
from frontier_desk.games.boot_hill.rules.percentile.brawls import PercentileBlow, Stabs
from frontier_desk.games.boot_hill.rules.percentile.shots import D100Attack, PercentileShot
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.rolls.procedure import Outcome


@immutable(kw_only=True)
class PercentileShoot(PercentileShot, ShootAction):
    """Fires or throws a weapon with a d100 for each shot."""

    procedure_id = procedures.SHOOT.id

    def attack(self, scene: ShootoutScene) -> D100Attack:
        """One who drew for a shot from the hip has to fire it so."""
        shot = self
        if "hip" in scene.fight.stance(self.fighter).situations:
            shot = replace(self, ticked=self.ticked | {"hip"})
        return shots.aim(self.sheet(scene), shot, self.positions(scene))

    def _outcome(self, attack: Attack, bullets: Sequence[Bullet], made: Sequence[Wound]) -> Outcome:
        return shots.outcome_of(attack, bullets, made)


@immutable(kw_only=True)
class PercentileStrike(PercentileBlow, AttackAction):
    """A turn's punches, grapples or stabs."""

    procedure_id = procedures.BRAWL.id

    def attack(self, scene: ShootoutScene) -> Stabs:
        """For a weapon that cuts."""
        sheet = self.sheet(scene)
        reeling = scene.fight.stance(self.fighter).reeling
        hand = scene.members[self.target].hand_as_target
        return brawls.stabs(sheet, self, reeling, hand)

    def roll(self, scene: ShootoutScene, chance: Chance) -> Outcome:
        """Bruises come off Strength, and the last blow may leave either side reeling."""
        sheet = self.sheet(scene)
        if brawls.cuts(sheet, self):
            return super().roll(scene, chance)
        bout = brawls.brawl(sheet, self, chance, scene.fight.stance(self.fighter).reeling)
        outcome = bout.outcome

        def change(scene: ShootoutScene) -> ShootoutScene:
            scene = scene.on_member(self.target, partial(harm.bruise, damage=bout.damage))
            scene = scene.on_member(self.fighter, partial(harm.bruise, damage=bout.own_damage))
            scene = self.end_turn(self.remember_target(scene))
            scene = scene.with_stance(self.fighter, reeling=bout.last.own_reeling)
            if self.target not in scene.fight.ids:
                return scene
            return scene.with_stance(self.target, reeling=bout.last.reeling)

        bruised = harm.bruise(scene.member(self.target), bout.damage)
        headline = turns.with_fate(outcome.headline, bruised)
        return outcome.but(headline=headline, change=change, title=self.title(scene))

    def _outcome(self, attack: Attack, bullets: Sequence[Bullet], made: Sequence[Wound]) -> Outcome:
        return shots.outcome_of(attack, bullets, made)
