"""Taking hold of someone, and what either can do in the hold."""

from functools import partial

from frontier_desk.games.nwod_1875.fight import guns, positions
from frontier_desk.games.nwod_1875.fight.actions.harm import Hit
from frontier_desk.games.nwod_1875.fight.state import PINNED, PRONE, SHIELDED, GunfightScene
from frontier_desk.games.nwod_1875.rules import attacks, pools
from frontier_desk.games.nwod_1875.rules.pools import Attempt, Choices
from frontier_desk.games.nwod_1875.rules.weapons import Weapon
from frontier_desk.tabletop.character.weapons import chosen_weapon, fire
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fight.actions import RolledAction
from frontier_desk.tabletop.fight.state import Condition
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.breakdown import Part

MOVES: dict[str, Text] = {
    "seize": say("Grapple ‹verb›"),
    "hurt": say("Do damage"),
    "escape": say("Break free"),
    "pin": say("Immobilise"),
    "floor": say("Take to the ground"),
    "disarm": say("Disarm ‹verb›"),
    "shield": say("Use as cover"),
}
_RESULTS: dict[str, Text] = {
    "seize": say("gets a hold"),
    "escape": say("breaks free"),
    "pin": say("immobilised"),
    "floor": say("both are on the ground"),
    "disarm": say("disarmed"),
    "shield": say("held as a shield"),
}


def moves(scene: GunfightScene, id: str) -> list[str]:
    """Those of `MOVES` that are open to a fighter."""
    if positions.is_pinned(scene, id):
        return ["escape"]
    if positions.grapplers(scene, id):
        return [move for move in MOVES if move != "seize"]
    return ["seize"]


def small_weapons(scene: GunfightScene, id: str) -> list[Weapon]:
    """What can be used in a hold, the most harmful first."""
    found = [weapon for weapon in guns.at_hand(scene, id) if weapon.is_small and weapon.is_ready]
    return sorted(found, key=lambda weapon: (weapon.lethal, weapon.damage), reverse=True)


@immutable(kw_only=True)
class Grapple(Choices, RolledAction[GunfightScene]):
    """Strength + Brawl: against Defense to get a hold, and after that against Strength."""

    procedure_id = "grapple"

    fighter: str = ""
    target: str = ""
    move: str = "seize"
    weapon: str = ""

    def _weapon(self, scene: GunfightScene) -> Weapon | None:
        among = small_weapons(scene, self.fighter)
        if self.move != "hurt" or not among:
            return None
        return chosen_weapon(among, self.weapon)

    def attempt(self, scene: GunfightScene) -> Attempt:
        """Several holders count as the strongest, and one more for each of the others."""
        if not (self.fighter and self.target):
            raise Refusal(say("There is nobody to attack."))
        if self.move == "seize":
            parts = [Part(say("Target’s Defense"), -positions.defense(scene, self.target))]
        else:
            holders = positions.grapplers(scene, self.fighter) or [self.target]
            strength = max(scene.member(id).rating("strength") for id in holders)
            parts = [
                Part(say("Opponent’s Strength"), -strength),
                Part(say("Other holders"), 1 - len(holders)),
            ]
        if weapon := self._weapon(scene):
            parts.append(attacks.weapon_part(weapon))
        return pools.attempt(scene.member(self.fighter), ["strength", "brawl"], self, extra=parts)

    def roll(self, scene: GunfightScene, chance: Chance) -> Outcome:
        """One success is enough, but one who is immobilised must beat the holder's."""
        attempt = self.attempt(scene)
        title = say(
            "{name} grapples with {target}",
            name=scene.name_of(self.fighter),
            target=scene.name_of(self.target),
        )
        successes = chance.throw(attempt.pool, title).number
        to_beat = 0
        if positions.is_pinned(scene, self.fighter):
            to_beat = scene.fight.stance(self.fighter).pinned_by
        values = {"pool": attempt.dice.total, "successes": successes}
        if successes <= to_beat:
            successes = 0
        word, headline = self._verdict(scene, successes)
        change = partial(self._carry_out, attempt=attempt, successes=successes)
        return Outcome(word, headline, values, change=change, title=title)

    def _verdict(self, scene: GunfightScene, successes: int) -> tuple[str, Text]:
        if not successes:
            return "miss", say("to no effect")
        if self.move == "hurt":
            return self._hit(scene, successes).verdict(scene)
        return "hit", _RESULTS[self.move]

    def _hit(self, scene: GunfightScene, successes: int) -> Hit:
        weapon = self._weapon(scene)
        return Hit(self.target, weapon.damage_kind if weapon else "bashing", successes)

    def _carry_out(self, scene: GunfightScene, attempt: Attempt, successes: int) -> GunfightScene:
        hit = self._hit(scene, successes)
        weapon = self._weapon(scene)
        if weapon and weapon.capacity:
            scene = scene.on_member(self.fighter, partial(fire, gun_id=weapon.id))
        scene = scene.on_member(self.fighter, attempt.paid_for)
        if self.move == "seize":
            scene = positions.closed_in(scene, self.fighter, self.target)
            met = scene.fight.turn(self.target)
            scene = scene.with_stance(self.target, turn=met.but(attacked=met.attacked + 1))
        turn = scene.fight.turn(self.fighter)
        turn = turn.but(instant=True, willpower=turn.willpower or self.willpower)
        scene = scene.with_stance(self.fighter, aim=0, turn=turn)
        if not successes:
            return scene
        if self.move == "hurt":
            return hit.land(scene)
        return self._overpower(scene, successes)

    def _overpower(self, scene: GunfightScene, successes: int) -> GunfightScene:
        fight = scene.fight
        match self.move:
            case "seize":
                fight = fight.with_stance(self.fighter, grips=self.target)
                fight = fight.with_stance(self.target, aim=0)
            case "escape":
                return released(scene, self.fighter)
            case "pin":
                fight = fight.with_condition(self.target, Condition(say("Immobilised"), id=PINNED))
                fight = fight.with_stance(self.target, pinned_by=successes)
            case "floor":
                for id in (self.fighter, self.target):
                    fight = fight.with_condition(id, Condition(say("Prone"), id=PRONE))
            case "disarm":
                weapon = guns.usual_gun(scene, self.target) or guns.at_hand(scene, self.target)[0]
                if scene.member(self.target).find(weapon.id):
                    dropped = say("Dropped: {weapon}", weapon=weapon.title)
                    condition = Condition(dropped, id=guns.dropped_id(weapon))
                    fight = fight.with_condition(self.target, condition)
            case "shield":
                shielded = Condition(say("Shielded"), id=SHIELDED)
                fight = fight.with_condition(self.fighter, shielded)
        return scene.but(fight=fight)


def released(scene: GunfightScene, id: str) -> GunfightScene:
    """With every hold on a fighter ended, and the fighter's own."""
    fight = scene.fight
    for each in (id, *positions.grapplers(scene, id)):
        fight = fight.without_condition(each, PINNED).without_condition(each, SHIELDED)
        if id in (each, fight.stance(each).grips):
            fight = fight.with_stance(each, grips="")
    return scene.but(fight=fight)


def usual_move(scene: GunfightScene, id: str, move: str = "") -> Grapple:
    """In a hold: damage with the best small weapon, if the fighter is free to do any."""
    move = move or moves(scene, id)[0]
    holders = positions.grapplers(scene, id)
    wanted = scene.fight.fighter(id).target
    return Grapple(fighter=id, target=wanted if wanted in holders else holders[0], move=move)
