"""An attack on another fighter. Its modifiers come from both sheets and from the board."""

from dataclasses import replace
from functools import partial

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.fight import guns, positions
from frontier_desk.games.nwod_1875.fight.actions import standoff
from frontier_desk.games.nwod_1875.fight.actions.common import PointGun
from frontier_desk.games.nwod_1875.fight.actions.harm import Hit
from frontier_desk.games.nwod_1875.fight.state import PRONE, GunfightScene, Shot
from frontier_desk.games.nwod_1875.rules import attacks, derived, pools
from frontier_desk.games.nwod_1875.rules.attacks import AttackChoices, Situation
from frontier_desk.games.nwod_1875.rules.dice import Successes
from frontier_desk.games.nwod_1875.rules.pools import Attempt
from frontier_desk.games.nwod_1875.rules.weapons import Weapon
from frontier_desk.tabletop.character.memory import lasting
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fight.actions import RolledAction
from frontier_desk.tabletop.fight.state import Condition
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome


def _meets_defense(weapon: Weapon, yards: int) -> bool:
    return not weapon.is_shot or yards <= positions.ARMS_LENGTH


@lasting
def _has_a_spear(sheet: Sheet) -> bool:
    return sheet.taken("spear") is not None


def situation(
    scene: GunfightScene,
    id: str,
    target: str,
    weapon: Weapon,
    *,
    point_blank: bool = False,
    resists: bool = False,
) -> Situation:
    """What the board and the target's sheet bring to the pool."""
    stance = scene.fight.stance(id)
    sheet = scene.member(target)
    yards = 0 if point_blank else positions.yards(scene, id, target)
    defense = 0
    if _meets_defense(weapon, yards):
        has_reach = weapon.use == "brawl" and _has_a_spear(sheet)
        defense = positions.defense(scene, target, has_reach + 2 * resists)
    armor = derived.ballistic_armor if weapon.is_gun else derived.general_armor
    return Situation(
        gait=stance.gait,
        range=weapon.band(yards),
        aim=stance.aim,
        concealment=positions.cover(scene, target),
        own_concealment=stance.cover,
        defense=defense,
        armor=armor(sheet).total,
    )


@immutable(kw_only=True)
class Attack(AttackChoices, RolledAction[GunfightScene]):
    """One fighter shoots, throws at or strikes another, or another's mount."""

    procedure_id = "fight-attack"

    fighter: str = ""
    target: str = ""
    point_blank: bool = False
    charge: bool = False
    """Up to twice Speed before the blow, for the fighter's Defense."""
    resists: bool = False
    """The target spends Willpower on Defense."""

    def _yards(self, scene: GunfightScene) -> int:
        return 0 if self.point_blank else positions.yards(scene, self.fighter, self.target)

    def meets_defense(self, scene: GunfightScene, weapon: Weapon) -> bool:
        """Whether the target's Defense counts against this attack."""
        if not _meets_defense(weapon, self._yards(scene)):
            return False
        return positions.has_defense(scene, self.target)

    def attempt(self, scene: GunfightScene) -> Attempt:
        """The pool. Refuses an attack that cannot be made."""
        if not (self.fighter and self.target):
            raise Refusal(say("There is nobody to attack."))
        sheet = scene.member(self.fighter)
        weapon = self.weapon_on(sheet)
        self._check(scene, weapon)
        choices = self
        if scene.fight.fighter(self.target).has(PRONE):
            is_near = _meets_defense(weapon, self._yards(scene))
            choices = replace(self, posture="underfoot" if is_near else "prone")
        known = situation(
            scene,
            self.fighter,
            self.target,
            weapon,
            point_blank=self.point_blank,
            resists=self.resists,
        )
        return attacks.attempt(sheet, choices, known)

    def roll(self, scene: GunfightScene, chance: Chance) -> Outcome:
        """Each success is a point of damage."""
        attempt = self.attempt(scene)
        weapon = self.weapon_on(scene.member(self.fighter))
        title = self.title(scene, weapon)
        result = chance.throw(attempt.pool, title)
        word, headline = self._verdict(scene, weapon, result)
        change = partial(
            self._carry_out,
            weapon=weapon,
            points=result.number,
            headline=headline,
        )
        values = {"pool": attempt.dice.total, "successes": result.number}
        return Outcome(word, headline, values, change=change, title=title)

    def _verdict(self, scene: GunfightScene, weapon: Weapon, result: Successes) -> tuple[str, Text]:
        if result.dramatic:
            return "miss", say("A mishap")
        if not result.number:
            return "miss", say("A miss")
        if weapon.is_lasso:
            return "hit", say("Held fast")
        return Hit(self.target, weapon.damage_kind, result.number).verdict(scene)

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
        if weapon.is_ranged and not weapon.carries(self._yards(scene)):
            raise Refusal(say("{name} is out of range.", name=scene.name_of(self.target)))
        if weapon.is_ranged and positions.grapplers(scene, self.fighter):
            raise Refusal(say("In a grapple, a weapon is used through the Grapple roll."))
        if self.charge and self.all_out:
            raise Refusal(say("A charge cannot also be an all-out attack."))
        if self.resists:
            _check_willpower(scene, self.target)
        weapon.check_loaded(self.rounds)
        if self.willpower:
            _check_willpower(scene, self.fighter)

    def title(self, scene: GunfightScene, weapon: Weapon) -> Text:
        """Who attacks whom."""
        name = scene.name_of(self.fighter)
        target = scene.name_of(self.target)
        if weapon.is_gun:
            return say("{name} shoots {target}", name=name, target=target)
        if self.charge:
            return say("{name} charges {target}", name=name, target=target)
        return say("{name} attacks {target}", name=name, target=target)

    def _carry_out(
        self, scene: GunfightScene, weapon: Weapon, points: int, headline: Text
    ) -> GunfightScene:
        shot = self.standoff_shot(scene)
        scene = self._defend(scene, weapon)
        if not weapon.is_ranged:
            scene = positions.closed_in(scene, self.fighter, self.target)
        scene = self._spend(scene, weapon)
        if shot:
            scene = self._settle(scene, shot, headline)
        if not points:
            return scene
        if weapon.is_lasso:
            lassoed = Condition(say("Lassoed"), id="lassoed")
            held = positions.rider_of(scene, self.target) or self.target
            return scene.but(fight=scene.fight.with_condition(held, lassoed))
        return Hit(self.target, weapon.damage_kind, points).land(scene)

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
        paid = attacks.pay_for(scene.member(self.fighter), self).character
        fight = scene.fight
        if self.target != fight.fighter(self.fighter).target:
            fight = fight.with_fighters([self.fighter], target=self.target)
        stance = fight.stance(self.fighter)
        turn = stance.turn
        two_targets = self.second_pistol and turn.last_target not in ("", self.target)
        turn = turn.but(
            instant=True,
            defense=turn.defense or two_targets or self.all_out or self.charge,
            willpower=turn.willpower or self.willpower,
            last_target=self.target,
            last_weapon=weapon.id,
            second_pistol=second_follows,
        )
        in_use = weapon.entry.id if weapon.is_gun else stance.weapon
        fight = fight.with_stance(self.fighter, aim=0, weapon=in_use, turn=turn)
        return scene.but(fight=fight, members={**scene.members, paid.id: paid})

    def _allows_second_pistol(self, scene: GunfightScene, weapon: Weapon) -> bool:
        """A Gunslinger's second pistol follows only an unaimed shot from the first."""
        if self.second_pistol or not weapon.is_pistol or scene.fight.stance(self.fighter).aim:
            return False
        sheet = scene.member(self.fighter)
        return guns.has_two_pistols(sheet)

    def _settle(self, scene: GunfightScene, shot: Shot, result: Text) -> GunfightScene:
        """In a standoff the second pistol has its own place in the line, and costs a Move."""
        turn = scene.fight.turn(self.fighter)
        fired = shot.but(target=self.target, result=result)
        scene = standoff.settle_shot(scene, shot, fired, second_follows=turn.second_pistol)
        if shot.second:
            turn = turn.after_moving()
        return scene.with_stance(self.fighter, turn=turn.but(second_pistol=False))


def _check_willpower(scene: GunfightScene, id: str) -> None:
    if scene.fight.turn(id).willpower:
        raise Refusal(say("Only one point of Willpower can be spent in a turn."))
    pools.check_willpower(scene.member(id))
