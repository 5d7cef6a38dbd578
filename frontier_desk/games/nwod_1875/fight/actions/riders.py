"""A rider's rolls in a fight, and what puts a rider on the ground."""

from frontier_desk.games.nwod_1875.fight import wagons
from frontier_desk.games.nwod_1875.fight.actions.common import FighterAction, FighterRoll
from frontier_desk.games.nwod_1875.fight.state import BOLTING, STATIONARY, GunfightScene
from frontier_desk.games.nwod_1875.rules import horses, riding
from frontier_desk.games.nwod_1875.rules.dice import SUCCEEDING
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fight.actions import RolledAction
from frontier_desk.tabletop.fight.state import Condition
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.rolls.procedure import Outcome


@immutable(kw_only=True)
class Fall(RolledAction[GunfightScene]):
    """The damage of being thrown."""

    procedure_id = "thrown"

    fighter: str = ""
    gait: str = ""
    tumble: bool = False

    def roll(self, scene: GunfightScene, chance: Chance) -> Outcome:
        """It also leaves the rider on foot."""
        if not self.fighter:
            raise Refusal(say("Add some fighters first."))
        gait = riding.Gait.find(scene.rules, self.gait)
        outcome = riding.fall(scene.member(self.fighter), gait, chance, tumbles=self.tumble)

        def land(scene: GunfightScene) -> GunfightScene:
            if outcome.change:
                scene = scene.on_member(self.fighter, outcome.change)
            return on_foot(scene, self.fighter)

        title = say("{name} is thrown", name=scene.name_of(self.fighter))
        return outcome.but(change=land, title=title)


def on_foot(scene: GunfightScene, id: str) -> GunfightScene:
    """Out of the saddle or off the wagon, and without any aim."""
    fight = scene.fight.without_condition(id, BOLTING)
    return scene.but(fight=fight.with_stance(id, gait="", seat="", wagon="", aim=0))


def usual_fall(scene: GunfightScene, id: str) -> Fall:
    """Only a rider who is awake can tumble."""
    return Fall(fighter=id, gait=scene.fight.stance(id).gait, tumble=scene.stands(id))


def thrown(scene: GunfightScene, id: str) -> GunfightScene:
    """Unseats a fighter who is mounted, and leaves the fall to be rolled if it can hurt.

    One who drops aboard a wagon lies where they are.
    """
    if scene.fight.wagon_of(id) and not scene.stands(id):
        return scene
    fall = usual_fall(scene, id)
    if not fall.gait:
        return scene
    scene = on_foot(scene, id)
    if scene.member(id).status == "dead" or not riding.Gait.find(scene.rules, fall.gait).hurts:
        return scene
    text = say("{name} takes the fall", name=scene.name_of(id))
    follow_up = fall.as_follow_up(text)
    return scene.but(fight=scene.fight.with_follow_ups(follow_up))


def shaken(scene: GunfightScene, id: str) -> GunfightScene:
    """Leaves a fighter who is mounted the roll to stay on."""
    check = StayOn(fighter=id, gait=scene.fight.stance(id).gait)
    if not check.gait:
        return scene
    text = say("{name} tries to stay in the saddle", name=scene.name_of(id))
    if scene.fight.wagon_of(id):
        text = say("{name} tries to hold on", name=scene.name_of(id))
    follow_up = check.as_follow_up(text)
    return scene.but(fight=scene.fight.with_follow_ups(follow_up))


def slumped_rider(scene: GunfightScene) -> str:
    """One who is down and still in the saddle, as after wounds that were marked by hand."""
    for id, stance in scene.fight.stances.items():
        if not stance.gait or stance.wagon or scene.stands(id) or scene.fight.fighter(id).fled:
            continue
        if scene.member(id).status != "dead":
            return id
    return ""


@immutable
class FlyingTurn(FighterAction):
    """The riding style's turn on the spot."""

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """The board has no map, so only the story shows it."""
        name = scene.name_of(self.fighter)
        return scene.told(say("{name} wheels the horse on the spot.", name=name))


@immutable
class ChangeGait(FighterAction):
    """Mounts, dismounts, or sets the pace of a horse or of a whole wagon."""

    gait: str

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """Getting on or off takes a Movement action, once the fight is on."""
        stance = scene.fight.stance(self.fighter)
        if scene.fight.round and bool(self.gait) != bool(stance.gait):
            scene = scene.with_stance(self.fighter, turn=stance.turn.after_moving())
        if not self.gait:
            return on_foot(scene, self.fighter)
        if wagon := scene.fight.wagon_of(self.fighter):
            return scene.but(fight=scene.fight.with_wagon(wagon.but(gait=self.gait)))
        return scene.with_stance(self.fighter, gait=self.gait)


@immutable(kw_only=True)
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
            scene = shaken(scene, self.fighter)
        return scene.with_stance(self.fighter, turn=turn.but(ride="failed"))


@immutable(kw_only=True)
class StayOn(FighterRoll, riding.StayOnRoll):
    """A rider resists being thrown."""

    procedure_id = "stay-on"

    def settle(self, scene: GunfightScene, outcome: Outcome) -> GunfightScene:
        """A failure leaves the fall to be rolled."""
        scene = super().settle(scene, outcome)
        if outcome.word in SUCCEEDING:
            return scene
        return thrown(scene.with_stance(self.fighter, gait=self.gait, wagon=""), self.fighter)


@immutable(kw_only=True)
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
    wagon = scene.fight.wagon_of(id)
    if wagon and (wagon.driver != id or wagon.gait == STATIONARY):
        return False
    return horses.needs_ride_check(scene.member(id))


def usual_ride_check(scene: GunfightScene, id: str) -> RideCheck:
    """On the fighter's own horse, at their gait, in their seat and with the better Attribute."""
    stance = scene.fight.stance(id)
    sheet = scene.member(id)
    horse = horses.usual_horse(sheet)
    wagon = scene.fight.wagon_of(id)
    if wagon and horse not in wagons.pulling(scene, wagon):
        horse = ""
    seat = stance.seat if stance.seat in riding.seats(sheet, horse) else ""
    attribute = max(("presence", "dexterity"), key=sheet.rating)
    return RideCheck(fighter=id, attribute=attribute, horse=horse, gait=stance.gait, seat=seat)
