"""Shooting in a game: the numbers come from the sheets, and the results go onto them."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from frontier_desk.games.lotow.fight import arms, targets
from frontier_desk.games.lotow.fight.actions import harm
from frontier_desk.games.lotow.fight.actions.checks import DaringAction
from frontier_desk.games.lotow.fight.arms import Arm
from frontier_desk.games.lotow.fight.state import SkirmishScene
from frontier_desk.games.lotow.rules import attacks, mortars, profile, shot_outcomes
from frontier_desk.games.lotow.rules.attacks import Aim, Shot, Volley
from frontier_desk.games.lotow.rules.wounds import Target
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fight.actions import RolledAction
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome

BALKS = say("Dares not shoot")


class Attack(NamedTuple):
    """Everything about a shot but the dice."""

    arm: Arm
    shot: Shot
    target: Target

    @property
    def title(self) -> Text:
        name = self.shot.shooter.character.title
        weapon = self.arm.name
        return say(
            "{name} at {target}, {weapon}", name=name, target=self.target.name, weapon=weapon
        )


class Fired(NamedTuple):
    """A shot's outcome with what lies behind it. One who dared not shoot has no volley."""

    outcome: Outcome
    attack: Attack
    volley: Volley | None = None


def set_up(scene: SkirmishScene, aim: Aim, target: str) -> Attack:
    """A cannon is laid by the best shot of its crew. Refuses a target that it cannot harm."""
    arm = arms.find(scene, aim.fighter, aim.weapon)
    gunners: tuple[str, ...] = (aim.fighter,)
    if arm.machine and arm.weapon.fire == "cannon":
        gunners = arm.machine.crew
    skills = [profile.breakdown(scene.member(id), "shootin") for id in gunners]
    best = min(skills, key=lambda skill: skill.total)
    shot = Shot(scene.member(aim.fighter), arm.weapon, best, aim)
    return Attack(arm, shot, targets.harmed(scene, target, arm.weapon))


def _acted(scene: SkirmishScene, id: str, arm: Arm) -> SkirmishScene:
    """A gun takes its whole crew's turn, but a vehicle's guns have a man each."""
    if scene.fight.step != "shoot":
        return scene
    busy: tuple[str, ...] = (id,)
    if arm.machine and not arm.is_mounted:
        busy = arm.machine.crew
    return scene.but(fight=scene.fight.with_stances(busy, done=True))


@dataclass(frozen=True, kw_only=True)
class Shoot(Aim, DaringAction):
    """Fires or throws one weapon at a figure, a gun or a vehicle."""

    procedure_id = "shoot"

    def roll(self, scene: SkirmishScene, chance: Chance) -> Outcome:
        """Refuses a weapon that is not ready."""
        return self.fire(scene, chance).outcome

    def fire(self, scene: SkirmishScene, chance: Chance) -> Fired:
        """The same roll, with the details from which Fame and spare hits are offered."""
        attack = set_up(scene, self, self.target)
        arm, shot, target = attack
        arms.check_ready(scene, arm, self.mode)
        nerve = self._dare(scene, chance)

        def spend_turn(scene: SkirmishScene) -> SkirmishScene:
            return _acted(self._after_nerve(scene, nerve), self.fighter, arm)

        if nerve.shortfall:
            return Fired(Outcome("balks", BALKS, change=spend_turn, title=attack.title), attack)
        volley = attacks.land(shot, target, attacks.roll_to_hit(shot, chance), chance)

        def change(scene: SkirmishScene) -> SkirmishScene:
            fight = arms.after_firing(scene, arm, self.mode, volley.hits.jammed)
            fight = fight.with_fighters([self.fighter], target=self.target)
            return harm.struck(spend_turn(scene.but(fight=fight)), target, shot, volley)

        outcome = shot_outcomes.outcome_of(shot, target, volley)
        return Fired(replace(outcome, change=change, title=attack.title), attack, volley)


@dataclass(frozen=True, kw_only=True)
class PlaceHits(Aim, RolledAction[SkirmishScene]):
    """Lands hits that are already scored: spare ones, a template's, or one bought with Fame."""

    procedure_id = "hits"

    target: str
    count: int | None = None
    """None for a model under the template."""
    fame: int = 0

    def roll(self, scene: SkirmishScene, chance: Chance) -> Outcome:
        """It takes nobody's turn."""
        return self.fire(scene, chance).outcome

    def fire(self, scene: SkirmishScene, chance: Chance) -> Fired:
        """The same roll, with the details from which Fame and spare hits are offered."""
        attack = set_up(harm.spending_fame(scene, self.fighter, self.fame), self, self.target)
        _, shot, target = attack
        volley = attacks.land(shot, target, attacks.given_hits(shot, self.count, chance), chance)

        def change(scene: SkirmishScene) -> SkirmishScene:
            scene = harm.spending_fame(scene, self.fighter, self.fame)
            return harm.struck(scene, target, shot, volley)

        outcome = shot_outcomes.outcome_of(shot, target, volley)
        return Fired(replace(outcome, change=change, title=attack.title), attack, volley)


@dataclass(frozen=True, kw_only=True)
class FireMortar(RolledAction[SkirmishScene]):
    """Lobs a bomb. Whoever is under its template is then hit with `PlaceHits`."""

    procedure_id = "mortar"

    fighter: str
    weapon: str

    def roll(self, scene: SkirmishScene, chance: Chance) -> Outcome:
        """Refuses a mortar that is not ready."""
        arm = arms.find(scene, self.fighter, self.weapon)
        arms.check_ready(scene, arm)

        def change(scene: SkirmishScene) -> SkirmishScene:
            fight = arms.after_firing(scene, arm, mode="", jammed=False)
            return _acted(scene.but(fight=fight), self.fighter, arm)

        return replace(mortars.scatter(scene.rules, chance), change=change, title=arm.name)


def usual_shot(scene: SkirmishScene, id: str, arm: Arm) -> Shoot | FireMortar | None:
    """What a figure would do with a weapon that is ready. It never fires into a fight."""
    clear = targets.clear_shots(scene, id, arm.weapon)
    if not clear:
        return None
    if arm.weapon.fire == "mortar":
        return FireMortar(fighter=id, weapon=arm.key)
    return Shoot(fighter=id, weapon=arm.key, target=clear[0], mode=arms.usual_mode(scene, arm))
