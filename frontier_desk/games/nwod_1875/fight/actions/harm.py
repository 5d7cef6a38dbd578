"""Wounds in a fight: how they land, and how a fighter drops."""

from frontier_desk.games.nwod_1875.fight import positions, wagons
from frontier_desk.games.nwod_1875.fight.actions import driving, riders
from frontier_desk.games.nwod_1875.fight.actions.common import FighterRoll
from frontier_desk.games.nwod_1875.fight.state import UNCONSCIOUS, GunfightScene
from frontier_desk.games.nwod_1875.rules import derived, rolls
from frontier_desk.games.nwod_1875.rules.dice import SUCCEEDING
from frontier_desk.games.nwod_1875.rules.wounds import Damage, wounds_of
from frontier_desk.tabletop.fight.state import Condition
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome


@immutable
class Hit:
    """Damage to a fighter or to a fighter's mount."""

    target: str
    damage: Damage
    points: int

    def verdict(self, scene: GunfightScene) -> tuple[str, Text]:
        """The outcome's word, "hit" or "down", and its headline."""
        track = derived.health_track(
            derived.hurt(scene.member(self.target), self.damage, self.points)
        )
        wounds = wounds_of(self.damage, self.points).summary
        if not track.is_dying:
            return "hit", wounds
        name = scene.name_of(self.target)
        if track.is_dead:
            return "down", say("{wounds}. {name} is dead.", wounds=wounds, name=name)
        return "down", say("{wounds}. {name} is dying.", wounds=wounds, name=name)

    def land(self, scene: GunfightScene) -> GunfightScene:
        """A rider who drops is thrown. So is one whose horse drops, and any other must hold on."""
        rider = positions.rider_of(scene, self.target)
        wounded = derived.hurt(scene.member(self.target), self.damage, self.points)
        drops = derived.health_track(wounded).is_dying
        scene = scene.with_member(wounded.character)
        if wagon := wagons.pulled_by(scene, self.target):
            befall = driving.team_brought_down if drops else driving.team_startled
            return befall(scene, wagon)
        if drops:
            return riders.thrown(scene, rider or self.target)
        if rider:
            return riders.shaken(scene, rider)
        return scene


@immutable(kw_only=True)
class StayConscious(FighterRoll, rolls.ConsciousnessRoll):
    """A reeling fighter's roll at the start of each turn."""

    procedure_id = "stay-conscious"

    def settle(self, scene: GunfightScene, outcome: Outcome) -> GunfightScene:
        """A failure puts the fighter out of the fight, and out of the saddle."""
        if outcome.word in SUCCEEDING:
            turn = scene.fight.turn(self.fighter)
            return scene.with_stance(self.fighter, turn=turn.but(conscious=True))
        unconscious = Condition(say("Unconscious"), id=UNCONSCIOUS)
        scene = scene.but(fight=scene.fight.with_condition(self.fighter, unconscious))
        return riders.thrown(scene, self.fighter)


def must_stay_conscious(scene: GunfightScene, id: str) -> bool:
    """Whether a fighter is reeling, and has not yet rolled for it this round."""
    return derived.health_track(scene.member(id)).is_reeling and not scene.fight.turn(id).conscious
