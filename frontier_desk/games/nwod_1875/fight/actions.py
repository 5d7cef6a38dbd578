"""What a fighter can do with a turn, apart from attacks and standoffs."""

from dataclasses import dataclass, replace

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.fight.state import BOLTING, UNCONSCIOUS, GunfightScene, Readiness
from frontier_desk.games.nwod_1875.rules import (
    clause_rolls,
    derived,
    horses,
    riding,
    rolls,
    weapons,
)
from frontier_desk.games.nwod_1875.rules.attacks import MOST_AIM
from frontier_desk.games.nwod_1875.rules.dice import SUCCEEDING
from frontier_desk.games.nwod_1875.rules.merits import has_quick_draw
from frontier_desk.games.nwod_1875.rules.pools import PoolRoll
from frontier_desk.games.nwod_1875.rules.weapons import Weapon
from frontier_desk.tabletop.character.weapons import load
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fight.actions import PlainAction, RolledAction
from frontier_desk.tabletop.fight.state import Condition
from frontier_desk.tabletop.messages import joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome


@dataclass(frozen=True)
class FighterAction(PlainAction[GunfightScene]):
    """Something that one fighter does without dice."""

    fighter: str


@dataclass(frozen=True)
class EndTurn(FighterAction):
    """Lets the next fighter act."""

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """Unspent actions are kept, so the fighter may still interrupt a draw."""
        turn = scene.fight.turn(self.fighter)
        return scene.with_stance(self.fighter, turn=turn.but(done=True))


@dataclass(frozen=True)
class PointGun(FighterAction):
    """Gets a gun out and points it, ready to interrupt a draw."""

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """Getting it out takes a Movement action, unless it is a Quick Draw."""
        stance = scene.fight.stance(self.fighter)
        if stance.gun_in_hand:
            return scene.with_stance(self.fighter, gun="pointed")
        sheet = scene.member(self.fighter)
        if not has_quick_draw(sheet):
            return scene.with_stance(self.fighter, gun="pointed", turn=stance.turn.after_moving())
        if scene.fight.round == 1 and not stance.began_armed and derived.shoot_first(sheet):
            scene = scene.with_stance(self.fighter, late_shoot_first=True)
        return scene.with_stance(self.fighter, gun="pointed")


@dataclass(frozen=True)
class Aim(FighterAction):
    """Adds a die to the next shot, for the Instant action and Defense."""

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """Aiming a gun also points it."""
        if weapons.loaded_guns(scene.member(self.fighter)):
            scene = PointGun(self.fighter).apply(scene)
        stance = scene.fight.stance(self.fighter)
        turn = stance.turn.but(instant=True, defense=True)
        return scene.with_stance(self.fighter, aim=min(MOST_AIM, stance.aim + 1), turn=turn)


@dataclass(frozen=True)
class Dodge(FighterAction):
    """Raises Defense for the round, for the Instant action."""

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """Any aim is lost."""
        turn = scene.fight.turn(self.fighter).but(instant=True, dodging=True)
        return scene.with_stance(self.fighter, aim=0, turn=turn)


@dataclass(frozen=True)
class Reload(FighterAction):
    """Fills a gun with loose rounds, for the Instant action and Defense."""

    gun: str

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """Any aim is lost."""
        scene = scene.on_member(self.fighter, self._fill)
        turn = scene.fight.turn(self.fighter).but(instant=True, defense=True)
        return scene.with_stance(self.fighter, aim=0, turn=turn)

    def _fill(self, sheet: Sheet) -> Sheet:
        gun = Weapon.of(sheet.get(self.gun))
        return load(sheet, gun.id, gun.capacity)


@dataclass(frozen=True)
class FreshStart(FighterAction):
    """The merit that lets a fighter choose a new Initiative."""

    initiative: int

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """It costs the Instant action."""
        fight = scene.fight.with_initiative(self.fighter, self.initiative)
        turn = fight.turn(self.fighter).but(instant=True)
        return scene.but(fight=fight.with_stance(self.fighter, turn=turn))


@dataclass(frozen=True)
class FlyingTurn(FighterAction):
    """The riding style's turn on the spot."""

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """The board has no map, so only the story shows it."""
        name = scene.name_of(self.fighter)
        return scene.told(say("{name} wheels the horse on the spot.", name=name))


@dataclass(frozen=True, kw_only=True)
class ChangeStance(FighterAction):
    """Says how a fighter stands and what they hold."""

    gun: Readiness
    gait: str
    cover: str
    seat: str

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """Only a change of seat costs anything: a Movement action, once the fight is on."""
        stance = scene.fight.stance(self.fighter)
        seat = self.seat if self.gait else ""
        turn = stance.turn
        if seat != stance.seat and scene.fight.round:
            turn = turn.after_moving()
        return scene.with_stance(
            self.fighter, gun=self.gun, gait=self.gait, cover=self.cover, seat=seat, turn=turn
        )


@dataclass(frozen=True)
class Dismount(FighterAction):
    """Leaves the saddle, as one who is thrown does."""

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """Any aim is lost."""
        return scene.with_stance(self.fighter, gait="", seat="", aim=0)


@dataclass(frozen=True, kw_only=True)
class FighterRoll(PoolRoll, RolledAction[GunfightScene]):
    """One of the sheet's rolls, made by a fighter. A subclass says what it does to the fight."""

    fighter: str = ""

    def roll(self, scene: GunfightScene, chance: Chance) -> Outcome:
        """The sheet's own outcome, under the fighter's name."""
        outcome = self.throw(scene.member(self.fighter), chance)

        def change(scene: GunfightScene) -> GunfightScene:
            if outcome.change:
                scene = scene.on_member(self.fighter, outcome.change)
            return self.settle(scene, outcome)

        title = joined([scene.name_of(self.fighter), outcome.title])
        return replace(outcome, change=change, title=title)

    def settle(self, scene: GunfightScene, outcome: Outcome) -> GunfightScene:
        """Notes any Willpower spent, since a turn allows only one point."""
        if not self.willpower:
            return scene
        turn = scene.fight.turn(self.fighter)
        return scene.with_stance(self.fighter, turn=turn.but(willpower=True))


@dataclass(frozen=True, kw_only=True)
class RollTraits(FighterRoll, rolls.TraitRoll):
    """Whatever traits the GM calls for."""

    procedure_id = "traits"


@dataclass(frozen=True, kw_only=True)
class Invoke(FighterRoll, clause_rolls.ClauseRoll):
    """A changeling uses a clause of a Contract."""

    procedure_id = "clause"


@dataclass(frozen=True, kw_only=True)
class StayConscious(FighterRoll, rolls.ConsciousnessRoll):
    """A reeling fighter's roll at the start of each turn."""

    procedure_id = "stay-conscious"

    def settle(self, scene: GunfightScene, outcome: Outcome) -> GunfightScene:
        """A failure puts the fighter out of the fight."""
        if outcome.word in SUCCEEDING:
            turn = scene.fight.turn(self.fighter)
            return scene.with_stance(self.fighter, turn=turn.but(conscious=True))
        unconscious = Condition(say("Unconscious"), id=UNCONSCIOUS)
        return scene.but(fight=scene.fight.with_condition(self.fighter, unconscious))


@dataclass(frozen=True, kw_only=True)
class RideCheck(FighterRoll, riding.RideRoll):
    """Keeps the horse on track, so that its rider can do something else."""

    procedure_id = "ride"

    def settle(self, scene: GunfightScene, outcome: Outcome) -> GunfightScene:
        """The result holds for the round. On a dramatic failure the horse bolts."""
        scene = super().settle(scene, outcome)
        turn = scene.fight.turn(self.fighter)
        if outcome.word in SUCCEEDING:
            return scene.with_stance(self.fighter, turn=turn.but(ride="passed"))
        if outcome.word == "dramatic-failure":
            bolting = Condition(say("Horse bolting"), id=BOLTING)
            scene = scene.but(fight=scene.fight.with_condition(self.fighter, bolting))
        return scene.with_stance(self.fighter, turn=turn.but(ride="failed"))


@dataclass(frozen=True, kw_only=True)
class StayOn(FighterRoll, riding.StayOnRoll):
    """A rider resists being thrown."""

    procedure_id = "stay-on"


@dataclass(frozen=True, kw_only=True)
class CalmHorse(FighterRoll, riding.CalmingRoll):
    """A rider works on a bolting horse."""

    procedure_id = "calm-horse"

    def settle(self, scene: GunfightScene, outcome: Outcome) -> GunfightScene:
        """With enough successes, the horse stops bolting."""
        scene = super().settle(scene, outcome)
        if outcome.word != "done":
            return scene
        return scene.but(fight=scene.fight.without_condition(self.fighter, BOLTING))


def must_ride(scene: GunfightScene, id: str) -> bool:
    """Whether a Ride check stands between this fighter and any other action."""
    stance = scene.fight.stance(id)
    if not stance.gait or stance.turn.ride == "passed":
        return False
    return horses.needs_ride_check(scene.member(id))


def must_stay_conscious(scene: GunfightScene, id: str) -> bool:
    """Whether a fighter is reeling, and has not yet rolled for it this round."""
    return derived.health_track(scene.member(id)).is_reeling and not scene.fight.turn(id).conscious
