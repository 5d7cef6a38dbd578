"""Shooting in a game: the numbers come from the sheets, and the results go onto them."""

from dataclasses import replace

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.fight import arms, targets
from frontier_desk.games.lotow.fight.actions import harm, templates
from frontier_desk.games.lotow.fight.actions.checks import DaringAction
from frontier_desk.games.lotow.fight.actions.next_step import moved_on
from frontier_desk.games.lotow.fight.arms import Arm
from frontier_desk.games.lotow.fight.state import Skirmish, SkirmishScene
from frontier_desk.games.lotow.rules import attacks, mortars, profile, shot_outcomes
from frontier_desk.games.lotow.rules.attacks import Aim, Shot, Volley
from frontier_desk.games.lotow.rules.wounds import Target
from frontier_desk.tabletop.character.memory import remembered
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fight.actions import RolledAction
from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome

BALKS = say("Dares not shoot")
IN_THE_OPEN = "open"
"""As an `Aim.cover`: nothing is in the way, whatever the target's own cover. Blank takes that."""


class Attack(Frozen, frozen=True):
    """Everything about a shot but the dice."""

    arm: Arm
    shot: Shot
    target: Target

    @property
    def title(self) -> Text:
        name = self.shot.shooter.character.title
        weapon = self.arm.name
        target = self.target.name
        return say("{name} at {target} ({weapon})", name=name, target=target, weapon=weapon)


class Fired(Frozen, frozen=True):
    """A shot's outcome with what lies behind it. One who dared not shoot has no volley."""

    outcome: Outcome
    attack: Attack
    volley: Volley | None = None


def set_up(scene: SkirmishScene, aim: Aim, target: str) -> Attack:
    """A cannon is laid by the best shot of its crew. Refuses a target that it cannot harm."""
    arm = arms.find(scene, aim.fighter, aim.weapon)
    shooter = scene.sheet(aim.fighter)
    cover = aim.cover or scene.fight.stance(targets.row_of(scene, target)).cover
    if cover == IN_THE_OPEN:
        cover = ""
    if cover != aim.cover:
        aim = replace(aim, cover=cover)
    if arm.machine is None:
        shot = _carried_shot(shooter, aim)
    else:
        layers = arm.machine.crew if arm.weapon.fire == "cannon" else [aim.fighter]
        skills = [profile.breakdown(scene.sheet(id), "shootin") for id in layers]
        shot = Shot(shooter, arm.weapon, min(skills, key=lambda skill: skill.total), aim)
    return Attack(arm, shot, targets.harmed(scene, target, arm.weapon))


@remembered
def _carried_shot(shooter: Sheet, aim: Aim) -> Shot:
    """Kept with all that it has worked out."""
    gun = next(arm.weapon for arm in arms.carried(shooter) if arm.key == aim.weapon)
    return Shot(shooter, gun, profile.breakdown(shooter, "shootin"), aim)


def _acted(fight: Skirmish, id: str, arm: Arm) -> Skirmish:
    """A gun takes its whole crew's turn, but a vehicle's guns have a man each."""
    if fight.step != "shoot":
        return fight
    if arm.machine and not arm.is_mounted:
        return fight.with_stances(arm.machine.crew, done=True)
    return fight.with_stances([id], done=True)


def _aiming(fight: Skirmish, id: str, target: str) -> Skirmish:
    if fight.fighter(id).target == target:
        return fight
    return fight.with_fighters([id], target=target)


def _landed(scene: SkirmishScene, attack: Attack, volley: Volley) -> SkirmishScene:
    scene = templates.with_spare_hits(scene, attack.shot, attack.target.id, volley)
    return moved_on(harm.struck(scene, attack.target, attack.shot, volley))


@immutable(kw_only=True)
class Shoot(Aim, DaringAction):
    """Fires or throws one weapon at a figure, a gun or a vehicle."""

    procedure_id = "shoot"

    def roll(self, scene: SkirmishScene, chance: Chance) -> Outcome:
        """Refuses a weapon that is not ready."""
        return self.fire(scene, chance).outcome

    def fire(self, scene: SkirmishScene, chance: Chance) -> Fired:
        """The same roll, with the details from which Fame and spare hits are offered."""
        attack = set_up(scene, self, self.target)
        arm = attack.arm
        shot = attack.shot
        target = attack.target
        arms.check_ready(scene, arm, self.mode)
        nerve = self._dare(scene, chance)

        def balk(scene: SkirmishScene) -> SkirmishScene:
            scene = self._after_nerve(scene, nerve)
            return moved_on(scene.but(fight=_acted(scene.fight, self.fighter, arm)))

        if nerve.shortfall:
            return Fired(Outcome("balks", BALKS, change=balk, title=attack.title), attack)
        volley = attacks.land(shot, target, attacks.roll_to_hit(shot, chance), chance)

        def change(scene: SkirmishScene) -> SkirmishScene:
            scene = self._after_nerve(scene, nerve)
            fight = arms.after_firing(scene, arm, self.mode, volley.hits.jammed)
            fight = _aiming(fight, self.fighter, self.target)
            scene = scene.but(fight=_acted(fight, self.fighter, arm))
            scene = templates.with_template(scene, shot, self.target, volley)
            return _landed(scene, attack, volley)

        outcome = shot_outcomes.outcome_of(shot, target, volley, attack.title, change)
        return Fired(outcome, attack, volley)


@immutable(kw_only=True)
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
        shot = attack.shot
        target = attack.target
        volley = attacks.land(shot, target, attacks.given_hits(shot, self.count, chance), chance)

        def change(scene: SkirmishScene) -> SkirmishScene:
            scene = harm.spending_fame(scene, self.fighter, self.fame)
            if self.fame:
                scene = templates.with_template(scene, shot, self.target, volley)
            return _landed(scene, attack, volley)

        outcome = shot_outcomes.outcome_of(shot, target, volley, attack.title, change)
        return Fired(outcome, attack, volley)


@immutable(kw_only=True)
class FireMortar(RolledAction[SkirmishScene]):
    """Lobs a bomb, and then asks who is under its template."""

    procedure_id = "mortar"

    fighter: str
    weapon: str
    target: str = ""

    def roll(self, scene: SkirmishScene, chance: Chance) -> Outcome:
        """Refuses a mortar that is not ready."""
        arm = arms.find(scene, self.fighter, self.weapon)
        arms.check_ready(scene, arm)
        outcome = mortars.scatter(scene.rules, chance)
        caught = self.target if outcome.word == "on-target" else ""
        catch = templates.Catch(fighter=self.fighter, weapon=self.weapon, caught=caught)

        def change(scene: SkirmishScene) -> SkirmishScene:
            fight = arms.after_firing(scene, arm, mode="", jammed=False)
            if outcome.word != "misfire":
                fight = fight.with_follow_ups(catch.follow_up(scene))
            fight = _aiming(fight, self.fighter, self.target)
            return moved_on(scene.but(fight=_acted(fight, self.fighter, arm)))

        return outcome.but(change=change, title=arm.name)
