"""What can be done in a shootout."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from frontier_desk.games.boot_hill.character import Sheet, Wound
from frontier_desk.games.boot_hill.fight import turns
from frontier_desk.games.boot_hill.fight.state import Deed, ShootoutScene, Verb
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
from frontier_desk.games.boot_hill.rules.systems import is_out, system_of
from frontier_desk.games.boot_hill.rules.tables import Movement
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fight import riders
from frontier_desk.tabletop.fight.actions import PlainAction, RolledAction
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome

_DEEDS = {
    "shoots": say("{fighter} shoots at {target}"),
    "strikes": say("{fighter} strikes at {target}"),
    "reloads": say("{fighter} reloads"),
    "passes": say("{fighter} holds fire"),
}


def deed_title(scene: ShootoutScene, deed: Deed) -> Text:
    """Such as "Ike shoots at Morgan"."""
    names = {"fighter": scene.name_of(deed.fighter), "target": scene.name_of(deed.target)}
    return _DEEDS[deed.verb].but(arguments=names)


@dataclass(frozen=True, kw_only=True)
class AttackAction(RolledAction[ShootoutScene]):
    """What a shot and a blow at another fighter have in common."""

    verb: ClassVar[Verb]

    fighter: str
    target: str

    @property
    def deed(self) -> Deed:
        """The turn, as yet without its result."""
        return Deed(self.fighter, self.verb, self.target)

    def sheet(self, scene: ShootoutScene) -> Sheet:
        """The attacker's. Refuses if the attack cannot be made."""
        if not riders.can_be_attacked(scene, self.target):
            raise Refusal(say("There is nobody to attack."))
        if not turns.can_act(scene, self.fighter):
            raise Refusal(say("{name} is out of the fight.", name=scene.name_of(self.fighter)))
        return turns.acting_sheet(scene, self.fighter)

    @abstractmethod
    def attack(self, scene: ShootoutScene) -> Attack:
        """Everything but the dice."""

    def roll(self, scene: ShootoutScene, chance: Chance) -> Outcome:
        """The outcome is named after the wounds as the target takes them."""
        attack = self.attack(scene)
        bullets = volley(attack, chance)
        made = wounds_of(bullets)
        system = system_of(scene.rules)
        target = scene.member(self.target)
        taken = system.as_taken(target, made)
        outcome = self._outcome(attack, bullets, taken)
        steps = list(outcome.steps)
        if taken != made:
            steps.append(say("A full row of the harm track moves the wound up."))
        if made:
            steps.extend(turns.fate(system.hurt(target, made)))

        def change(scene: ShootoutScene) -> ShootoutScene:
            if made:
                scene = self._wound_target(scene, made)
            return self.end_turn(self._spend(scene, bullets), outcome.headline)

        return replace(outcome, steps=steps, change=change, title=deed_title(scene, self.deed))

    def end_turn(self, scene: ShootoutScene, result: Text) -> ShootoutScene:
        """Notes the deed, and whom it was aimed at."""
        fight = scene.fight.with_stance(self.fighter, target=self.target, reeling=0)
        if fight.stage == "running":
            fight = fight.after(self.deed.but(result=result))
        return scene.but(fight=fight)

    def _outcome(self, attack: Attack, bullets: Sequence[Bullet], made: Sequence[Wound]) -> Outcome:
        return attacks.outcome_of(attack, bullets, made)

    def _spend(self, scene: ShootoutScene, bullets: Sequence[Bullet]) -> ShootoutScene:
        """What the attack does to the attacker's own weapons."""
        return scene

    def _wound_target(self, scene: ShootoutScene, made: Sequence[Wound]) -> ShootoutScene:
        rider = riders.riders_by_mount(scene).get(self.target)
        if self._target_fires_together(scene):
            scene = scene.with_stance(self.target, unshaken=scene.members[self.target].wounds)
        hurt = system_of(scene.rules).hurt
        scene = scene.on_member(self.target, lambda sheet: hurt(sheet, made))
        if rider and is_out(scene.member(self.target)):
            return _unhorsed(scene, rider)
        return scene

    def _target_fires_together(self, scene: ShootoutScene) -> bool:
        """Whether this is the first hit on a target whose own turn comes in the same instant."""
        stance = scene.fight.stance(self.target)
        if stance.done or stance.unshaken is not None or not scene.stands(self.target):
            return False
        own_score = turns.first_shot(scene, self.fighter).total
        return turns.first_shot(scene, self.target).total == own_score


def _unhorsed(scene: ShootoutScene, rider: str) -> ShootoutScene:
    if not Movement.find(scene.rules, scene.fight.stance(rider).movement).mounted:
        return scene
    scene = scene.told(say("{name} is left on foot.", name=scene.name_of(rider)))
    return scene.with_stance(rider, movement="still")


@dataclass(frozen=True, kw_only=True)
class ShootAction(BaseShot, AttackAction):
    """Fires or throws a weapon at a fighter, who moves and hides as their stance says."""

    verb = "shoots"

    def positions(self, scene: ShootoutScene) -> Positions:
        """A mount moves as its rider does, and has none of the rider's cover."""
        stance = scene.fight.stance(self.fighter)
        moving = riders.riders_by_mount(scene).get(self.target, self.target)
        return Positions(
            movement=stance.movement,
            target_movement=scene.fight.stance(moving).movement,
            covered=scene.fight.stance(self.target).covered,
            target_hand=scene.members[self.target].hand_as_target,
            reeling=stance.reeling,
        )

    def _spend(self, scene: ShootoutScene, bullets: Sequence[Bullet]) -> ShootoutScene:
        just_jammed = (*scene.fight.stance(self.fighter).just_jammed, *jammed_guns(bullets))
        scene = scene.with_stance(
            self.fighter, weapon=self.weapon, band=self.range, fired=True, just_jammed=just_jammed
        )
        return scene.on_member(self.fighter, partial(attacks.spend, bullets=bullets))


@dataclass(frozen=True, kw_only=True)
class Shoot(Shot, ShootAction):
    """A d20 for each shot."""

    procedure_id = "shoot"

    def attack(self, scene: ShootoutScene) -> D20Attack:
        return attacks.aim(self.sheet(scene), self, self.positions(scene))


@dataclass(frozen=True, kw_only=True)
class Strike(Blow, AttackAction):
    """Punches or stabs a fighter."""

    procedure_id = "brawl"
    verb = "strikes"

    def attack(self, scene: ShootoutScene) -> D20Attack:
        return attacks.swing(self.sheet(scene), self, scene.members[self.target].hand_as_target)


@dataclass(frozen=True)
class Reload(PlainAction[ShootoutScene]):
    """Spends the turn loading a gun."""

    fighter: str
    gun: str

    def apply(self, scene: ShootoutScene) -> ShootoutScene:
        """The gun takes as many rounds as its rate of reloading allows."""
        scene = scene.on_member(self.fighter, partial(weapons.reload, gun_id=self.gun))
        return _end_turn(scene, Deed(self.fighter, "reloads"))


@dataclass(frozen=True)
class Pass(PlainAction[ShootoutScene]):
    """Holds fire."""

    fighter: str

    def apply(self, scene: ShootoutScene) -> ShootoutScene:
        """Only the turn is spent."""
        return _end_turn(scene, Deed(self.fighter, "passes"))


def _end_turn(scene: ShootoutScene, deed: Deed) -> ShootoutScene:
    return scene.but(fight=scene.fight.after(deed).told(deed_title(scene, deed)))


@dataclass(frozen=True)
class NextRound(PlainAction[ShootoutScene]):
    """Starts the fight, or its next round."""

    def apply(self, scene: ShootoutScene) -> ShootoutScene:
        """Every whole round takes one off a jam. Staying on a target speeds the next shot."""
        fight = scene.fight
        if fight.stage != "running":
            return scene.but(fight=fight.next_round())
        stances = {}
        for id in fight.ids:
            stance = fight.stance(id)
            stances[id] = stance.lasting()
            if stance.fired and stance.target in scene.foes(id):
                stances[id] = stances[id].but(situations=("same-target",))
        scene = _work_on_jams(scene)
        return scene.but(fight=fight.but(stances=stances, deeds=()).next_round())


def _work_on_jams(scene: ShootoutScene) -> ShootoutScene:
    """The round in which a gun jammed does not count."""
    for id in scene.standing:
        just_jammed = scene.fight.stance(id).just_jammed
        for gun in weapons.carried(scene.member(id)):
            if gun.is_jammed and gun.id not in just_jammed:
                scene = scene.on_member(id, partial(weapons.work_on_jam, gun_id=gun.id))
    return scene
