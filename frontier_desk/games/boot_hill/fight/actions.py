"""The shots and blows of a shootout, and the test of nerve."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from frontier_desk.games.boot_hill.character import Sheet, Wound
from frontier_desk.games.boot_hill.fight import turns
from frontier_desk.games.boot_hill.fight.state import ARMS_LENGTH, ShootoutScene
from frontier_desk.games.boot_hill.rules import attacks, weapons
from frontier_desk.games.boot_hill.rules.attacks import BaseShot, Blow, Positions, Shot
from frontier_desk.games.boot_hill.rules.bullet_odds import volley
from frontier_desk.games.boot_hill.rules.bullets import (
    Attack,
    Bullet,
    D20Attack,
    jammed_guns,
    wounds_of,
)
from frontier_desk.games.boot_hill.rules.systems import hurt, is_out, system_of
from frontier_desk.tabletop.dice.chance import Chance, Labelled, only_odds_wanted
from frontier_desk.tabletop.fight import riders
from frontier_desk.tabletop.fight.actions import NerveCheck, RolledAction
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome


def able_sheet(scene: ShootoutScene, id: str) -> Sheet:
    """The sheet that a fighter rolls with. Refuses one who is out of the fight."""
    if not turns.can_act(scene, id):
        raise Refusal(say("{name} is out of the fight.", name=scene.name_of(id)))
    return turns.acting_sheet(scene, id)


@immutable(kw_only=True)
class AttackAction(RolledAction[ShootoutScene]):
    """What a shot and a blow at another fighter have in common."""

    fighter: str
    target: str

    def title(self, scene: ShootoutScene) -> Text:
        """Such as "Ike strikes at Morgan"."""
        return say(
            "{fighter} strikes at {target}",
            fighter=scene.name_of(self.fighter),
            target=scene.name_of(self.target),
        )

    def sheet(self, scene: ShootoutScene) -> Sheet:
        """The attacker's. Refuses if the attack cannot be made."""
        if not riders.can_be_attacked(scene, self.target):
            raise Refusal(say("There is nobody to attack."))
        return able_sheet(scene, self.fighter)

    @abstractmethod
    def attack(self, scene: ShootoutScene) -> Attack:
        """Everything but the dice."""

    def roll(self, scene: ShootoutScene, chance: Chance) -> Outcome:
        """The outcome is named after the wounds as the target takes them."""
        attack = self.attack(scene)
        bullets = volley(attack, chance)
        made = wounds_of(bullets)
        target = scene.member(self.target)
        taken = system_of(scene.rules).as_taken(target, made)
        mortal = [wound for wound in taken if wound.severity == "mortal"]
        outcome = self._outcome(attack, bullets, mortal[:1] or taken)
        headline = outcome.headline
        steps = list(outcome.steps)
        if taken != made:
            steps.append(say("A full row of the harm track moves the wound up."))
        if made:
            headline = turns.with_fate(headline, hurt(target, made))

        def change(scene: ShootoutScene) -> ShootoutScene:
            scene = self.remember_target(scene)
            if made:
                scene = self._wound_target(scene, made)
            return self._spend(self.end_turn(scene), bullets)

        title = self.title(scene)
        outcome = Outcome(outcome.word, headline, outcome.values, steps, change, title=title)
        return self._with_bystanders(scene, outcome, bullets, chance)

    def _with_bystanders(
        self, scene: ShootoutScene, outcome: Outcome, bullets: Sequence[Bullet], chance: Chance
    ) -> Outcome:
        """Adds whatever the attack does to others than its target."""
        return outcome

    def remember_target(self, scene: ShootoutScene) -> ShootoutScene:
        """And how far off it is."""
        before = scene.fight.fighter(self.fighter)
        after = before.but(target=self.target, distance=self._distance_after(scene))
        return scene if after == before else scene.but(fight=scene.fight.with_fighter(after))

    def end_turn(self, scene: ShootoutScene) -> ShootoutScene:
        """An attack before the fight has begun costs no turn."""
        is_running = scene.fight.stage == "running"
        return scene.with_stance(self.fighter, reeling=0, unshaken=None, done=is_running)

    def _distance_after(self, scene: ShootoutScene) -> int | None:
        return ARMS_LENGTH

    def _outcome(self, attack: Attack, bullets: Sequence[Bullet], made: Sequence[Wound]) -> Outcome:
        return attacks.outcome_of(attack, bullets, made)

    def _spend(self, scene: ShootoutScene, bullets: Sequence[Bullet]) -> ShootoutScene:
        """What the attack does to the attacker's own weapons."""
        return scene

    def _wound_target(self, scene: ShootoutScene, made: Sequence[Wound]) -> ShootoutScene:
        rider = riders.fighter_at(scene, self.target)
        if self._target_fires_together(scene):
            scene = scene.with_stance(self.target, unshaken=scene.members[self.target].wounds)
        scene = scene.on_member(self.target, partial(hurt, made=made))
        if rider != self.target and is_out(scene.member(self.target)):
            return _unhorsed(scene, rider)
        return scene

    def _target_fires_together(self, scene: ShootoutScene) -> bool:
        """Whether this is the first hit on a target whose own turn comes in the same instant."""
        stance = scene.fight.stance(self.target)
        if stance.done or stance.unshaken is not None or not scene.stands(self.target):
            return False
        return turns.place(scene, self.target) == turns.place(scene, self.fighter)


def _unhorsed(scene: ShootoutScene, rider: str) -> ShootoutScene:
    if not turns.is_mounted(scene, rider):
        return scene
    scene = scene.told(say("{name} is left on foot.", name=scene.name_of(rider)))
    return scene.with_stance(rider, movement="still")


@immutable(kw_only=True)
class ShootAction(BaseShot, AttackAction):
    """Fires or throws a weapon at a fighter, who moves and hides as their stance says."""

    caught: str = ""
    """The ids of the others who stand in a spread gun's path, with spaces between."""

    def _with_bystanders(
        self, scene: ShootoutScene, outcome: Outcome, bullets: Sequence[Bullet], chance: Chance
    ) -> Outcome:
        """The outcome's word and its odds stay those of the target alone."""
        if not self.caught or only_odds_wanted(chance):
            return outcome
        fired = sum(bullet.verdict != "jam" for bullet in bullets)
        if fired:
            for id in self.others_caught(scene):
                outcome = replace(self, target=id)._also_catch(scene, outcome, chance, fired)
        return outcome

    def others_caught(self, scene: ShootoutScene) -> list[str]:
        """Nobody, unless the weapon is a spread gun."""
        weapon = weapons.to_hand(scene.member(self.fighter), self.weapon)
        if not (weapon and weapon.spread):
            return []
        others = [id for id in self.caught.split() if id not in (self.fighter, self.target)]
        return [id for id in others if riders.can_be_attacked(scene, id)]

    def _also_catch(
        self, scene: ShootoutScene, so_far: Outcome, chance: Chance, shots: int
    ) -> Outcome:
        """Rolls the same shots against this target too. That spends nothing and cannot jam."""
        attack = self.attack(scene).carried_on(shots)
        name = scene.name_of(self.target)
        bullets = volley(attack, Labelled(chance, say("At {name}", name=name)))
        made = wounds_of(bullets)
        target = scene.member(self.target)
        own = self._outcome(attack, bullets, system_of(scene.rules).as_taken(target, made))
        result = turns.with_fate(own.headline, hurt(target, made)) if made else own.headline

        def change(scene: ShootoutScene) -> ShootoutScene:
            if made:
                scene = self._wound_target(scene, made)
            return so_far.change(scene) if so_far.change else scene

        return so_far.but(
            headline=joined([so_far.headline, joined([name, result], ": ")], "\n"),
            steps=[*so_far.steps, *(joined([name, step], ": ") for step in own.steps)],
            change=change,
        )

    def title(self, scene: ShootoutScene) -> Text:
        """Such as "Ike shoots at Morgan"."""
        return say(
            "{fighter} shoots at {target}",
            fighter=scene.name_of(self.fighter),
            target=scene.name_of(self.target),
        )

    def positions(self, scene: ShootoutScene) -> Positions:
        """A mount moves as its rider does, and has none of the rider's cover."""
        stance = scene.fight.stance(self.fighter)
        targets = scene.fight.stance(self.target)
        return Positions(
            movement=stance.movement,
            target_movement=scene.fight.stance(riders.fighter_at(scene, self.target)).movement,
            covered=targets.covered,
            obscured=targets.obscured,
            target_hand=scene.members[self.target].hand_as_target,
            reeling=stance.reeling,
        )

    def _distance_after(self, scene: ShootoutScene) -> int | None:
        """A shot at another range than the board's moves the shooter to that range."""
        weapon = weapons.to_hand(scene.member(self.fighter), self.weapon)
        distance = turns.distance(scene, self.fighter, self.target)
        if weapon and self.range != weapon.band_at(distance) and self.range in weapon.ranges:
            return weapon.ranges[self.range]
        return scene.fight.fighter(self.fighter).distance

    def _spend(self, scene: ShootoutScene, bullets: Sequence[Bullet]) -> ShootoutScene:
        just_jammed = (*scene.fight.stance(self.fighter).just_jammed, *jammed_guns(bullets))
        scene = scene.with_stance(
            self.fighter, weapon=self.weapon, earned="same-target", just_jammed=just_jammed
        )
        return scene.on_member(self.fighter, partial(attacks.spend, bullets=bullets))


@immutable(kw_only=True)
class Shoot(Shot, ShootAction):
    """A d20 for each shot."""

    procedure_id = "shoot"

    def attack(self, scene: ShootoutScene) -> D20Attack:
        return attacks.aim(self.sheet(scene), self.alone(), self.positions(scene))


@immutable(kw_only=True)
class Strike(Blow, AttackAction):
    """Runs up to a fighter, and punches or stabs."""

    procedure_id = "brawl"

    def attack(self, scene: ShootoutScene) -> D20Attack:
        return attacks.swing(self.sheet(scene), self, scene.members[self.target].hand_as_target)


@immutable(kw_only=True)
class KeepNerve(NerveCheck[ShootoutScene]):
    """A check of Bravery."""

    dv: int = 0

    def roll_check(self, scene: ShootoutScene, chance: Chance) -> Outcome:
        return system_of(scene.rules).check_bravery(scene.member(self.fighter), self.dv, chance)
