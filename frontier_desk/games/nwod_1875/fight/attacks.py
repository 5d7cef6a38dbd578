"""An attack on another fighter. Its modifiers come from both sheets and from the board."""

from dataclasses import dataclass
from functools import partial

from frontier_desk.games.nwod_1875.fight import standoff
from frontier_desk.games.nwod_1875.fight.actions import PointGun
from frontier_desk.games.nwod_1875.fight.state import GunfightScene, Shot
from frontier_desk.games.nwod_1875.rules import attacks, derived, pools, weapons
from frontier_desk.games.nwod_1875.rules.attacks import AttackChoices, Situation
from frontier_desk.games.nwod_1875.rules.dice import Successes
from frontier_desk.games.nwod_1875.rules.pools import Attempt
from frontier_desk.games.nwod_1875.rules.weapons import Weapon
from frontier_desk.games.nwod_1875.rules.wounds import HealthTrack
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fight.actions import RolledAction
from frontier_desk.tabletop.fight.state import Condition
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome


@dataclass(frozen=True, kw_only=True)
class Attack(AttackChoices, RolledAction[GunfightScene]):
    """One fighter shoots, throws at or strikes another."""

    procedure_id = "fight-attack"

    fighter: str = ""
    target: str = ""
    point_blank: bool = False
    resists: bool = False
    """The target spends Willpower on Defense."""

    def meets_defense(self, scene: GunfightScene, weapon: Weapon) -> bool:
        """Whether the target's Defense counts against this attack."""
        if weapon.is_shot and not self.point_blank:
            return False
        stance = scene.fight.stance(self.target)
        return scene.stands(self.target) and not (stance.turn.defense or stance.aim)

    def situation(self, scene: GunfightScene, weapon: Weapon) -> Situation:
        """What the board and the target's sheet bring to the pool."""
        stance = scene.fight.stance(self.fighter)
        armor = derived.ballistic_armor if weapon.is_gun else derived.general_armor
        return Situation(
            gait=stance.gait,
            aim=stance.aim,
            concealment=scene.fight.stance(self.target).cover,
            own_concealment=stance.cover,
            defense=self._defense(scene, weapon),
            armor=armor(scene.member(self.target)).total,
        )

    def attempt(self, scene: GunfightScene) -> Attempt:
        """The pool. Refuses an attack that cannot be made."""
        if not (self.fighter and self.target):
            raise Refusal(say("There is nobody to attack."))
        sheet = scene.member(self.fighter)
        weapon = self.weapon_on(sheet)
        self._check(scene, weapon)
        return attacks.attempt(sheet, self, self.situation(scene, weapon))

    def roll(self, scene: GunfightScene, chance: Chance) -> Outcome:
        """Each success is a point of damage."""
        attempt = self.attempt(scene)
        result = chance.throw(attempt.pool)
        weapon = self.weapon_on(scene.member(self.fighter))
        word = "hit" if result.number else "miss"
        steps = []
        if result.number and not weapon.is_lasso and self._wounded(scene, weapon, result).is_dying:
            word = "down"
            steps.append(say("{name} is down.", name=scene.name_of(self.target)))
        return Outcome(
            word=word,
            headline=_headline(weapon, result),
            values={"pool": attempt.dice.total, "successes": result.number},
            steps=steps,
            change=partial(self._carry_out, weapon=weapon, result=result),
            title=self._title(scene, weapon),
        )

    def standoff_shot(self, scene: GunfightScene) -> Shot | None:
        """The shot of the standoff that this attack would be, if any."""
        shot = standoff.next_shot(scene)
        if shot and shot.shooter == self.fighter:
            return shot
        return None

    def _check(self, scene: GunfightScene, weapon: Weapon) -> None:
        if not scene.stands(self.fighter):
            raise Refusal(say("{name} is down.", name=scene.name_of(self.fighter)))
        if weapon.is_ranged and scene.fight.stance(self.target).in_full_cover:
            name = scene.name_of(self.target)
            raise Refusal(say("{name} hangs behind the horse, in full cover.", name=name))
        if self.resists:
            _check_willpower(scene, self.target)
        weapon.check_loaded(self.rounds)
        if self.willpower:
            _check_willpower(scene, self.fighter)

    def _defense(self, scene: GunfightScene, weapon: Weapon) -> int:
        """Each attack that meets Defense wears it down for the rest of the round."""
        if not self.meets_defense(scene, weapon):
            return 0
        turn = scene.fight.turn(self.target)
        sheet = scene.member(self.target)
        defense = derived.defense(sheet).total
        if turn.dodging:
            defense = derived.dodge(sheet).total
        if weapon.use == "brawl" and sheet.taken("spear"):
            defense += 1
        if self.resists:
            defense += 2
        return max(0, defense - turn.attacked)

    def _title(self, scene: GunfightScene, weapon: Weapon) -> Text:
        name = scene.name_of(self.fighter)
        target = scene.name_of(self.target)
        if weapon.is_gun:
            return say("{name} shoots {target}", name=name, target=target)
        return say("{name} attacks {target}", name=name, target=target)

    def _wounded(self, scene: GunfightScene, weapon: Weapon, result: Successes) -> HealthTrack:
        track = derived.health_track(scene.member(self.target))
        return track.take(weapon.damage_kind, result.number)

    def _carry_out(self, scene: GunfightScene, weapon: Weapon, result: Successes) -> GunfightScene:
        shot = self.standoff_shot(scene)
        scene = self._defend(scene, weapon)
        scene = self._spend(scene, weapon)
        if shot:
            scene = self._settle(scene, shot, _headline(weapon, result))
        return self._land(scene, weapon, result)

    def _defend(self, scene: GunfightScene, weapon: Weapon) -> GunfightScene:
        if not self.meets_defense(scene, weapon):
            return scene
        turn = scene.fight.turn(self.target)
        if self.resists:
            scene = scene.on_member(self.target, pools.spend_willpower)
            turn = turn.but(willpower=True)
        return scene.with_stance(self.target, turn=turn.but(attacked=turn.attacked + 1))

    def _spend(self, scene: GunfightScene, weapon: Weapon) -> GunfightScene:
        """The attacker's rounds, Willpower, aim and actions."""
        second_follows = self._allows_second_pistol(scene, weapon)
        if weapon.is_gun:
            scene = PointGun(self.fighter).apply(scene)
        scene = scene.on_member(self.fighter, partial(attacks.pay_for, choices=self))
        turn = scene.fight.turn(self.fighter)
        two_targets = self.second_pistol and turn.last_target not in ("", self.target)
        turn = turn.but(
            instant=True,
            defense=turn.defense or two_targets or self.all_out,
            willpower=turn.willpower or self.willpower,
            last_target=self.target,
            last_weapon=weapon.id,
            second_pistol=second_follows,
        )
        return scene.with_stance(self.fighter, aim=0, turn=turn)

    def _allows_second_pistol(self, scene: GunfightScene, weapon: Weapon) -> bool:
        """A Gunslinger's second pistol follows only an unaimed shot from the first."""
        if self.second_pistol or not weapon.is_pistol or scene.fight.stance(self.fighter).aim:
            return False
        sheet = scene.member(self.fighter)
        return bool(sheet.taken("gunslinger") and weapons.other_pistol(sheet, weapon.id))

    def _settle(self, scene: GunfightScene, shot: Shot, result: Text) -> GunfightScene:
        """In a standoff the second pistol has its own place in the line, and costs a Move."""
        turn = scene.fight.turn(self.fighter)
        fired = shot.but(target=self.target, result=result)
        scene = standoff.settle_shot(scene, shot, fired, second_follows=turn.second_pistol)
        if shot.second:
            turn = turn.after_moving()
        return scene.with_stance(self.fighter, turn=turn.but(second_pistol=False))

    def _land(self, scene: GunfightScene, weapon: Weapon, result: Successes) -> GunfightScene:
        if not result.number:
            return scene
        if weapon.is_lasso:
            lassoed = Condition(say("Lassoed"), id="lassoed")
            return scene.but(fight=scene.fight.with_condition(self.target, lassoed))
        wounds = self._wounded(scene, weapon, result).wounds
        return scene.with_member(scene.members[self.target].but(wounds=wounds))


def _check_willpower(scene: GunfightScene, id: str) -> None:
    if scene.fight.turn(id).willpower:
        raise Refusal(say("Only one point of Willpower can be spent in a turn."))
    pools.check_willpower(scene.member(id))


def _headline(weapon: Weapon, result: Successes) -> Text:
    if result.dramatic:
        return say("a mishap")
    if not result.number:
        return say("a miss")
    if weapon.is_lasso:
        return say("held fast")
    if weapon.lethal:
        return say("{points} lethal", points=result.number)
    return say("{points} bashing", points=result.number)
