"""Acting later than one's Initiative: by choice, or by being surprised."""

from frontier_desk.games.nwod_1875.fight.actions import initiative
from frontier_desk.games.nwod_1875.fight.actions.common import FighterAction, FighterRoll, PointGun
from frontier_desk.games.nwod_1875.fight.state import SURPRISED, GunfightScene
from frontier_desk.games.nwod_1875.rules import rolls
from frontier_desk.games.nwod_1875.rules.dice import SUCCEEDING
from frontier_desk.games.nwod_1875.rules.merits import has_quick_draw
from frontier_desk.tabletop.fight.state import Condition, FollowUp
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rolls.procedure import Outcome


@immutable
class Hold(FighterAction):
    """Lets the others go first, and keeps the turn for later."""

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """A group holds together."""
        fight = scene.fight
        for id in scene.standing_with(self.fighter):
            fight = fight.with_stance(id, turn=fight.turn(id).but(holds=True, cuts_in=False))
        return scene.but(
            fight=fight.told(say("{name} holds.", name=scene.group_name(self.fighter)))
        )


@immutable
class WaitToInterrupt(FighterAction):
    """Watches the other side, and will interrupt the first of them to go for a gun."""

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """In the fighter's own turn it also holds the action, and points a gun that needs it."""
        id = self.fighter
        in_turn = scene.fight.round > 0 and initiative.next_in_order(scene) == id
        is_ready = scene.fight.stance(id).gun == "holstered" and has_quick_draw(scene.member(id))
        if in_turn and not is_ready:
            scene = PointGun(id).apply(scene)
        turn = scene.fight.turn(id)
        turn = turn.but(waits=True, holds=turn.holds or in_turn, cuts_in=False)
        scene = scene.with_stance(id, turn=turn)
        return scene.told(say("{name} waits to interrupt.", name=scene.name_of(id)))


def may_act_now(scene: GunfightScene, id: str) -> bool:
    """Whether a fighter holds an action, from this round or from the last."""
    turn = scene.fight.turn(id)
    if turn.is_over or not (turn.holds or turn.held_over):
        return False
    return initiative.next_in_order(scene) != id


@immutable
class ActNow(FighterAction):
    """Takes a turn that was held."""

    def apply(self, scene: GunfightScene) -> GunfightScene:
        """Initiative moves to this moment, unless the turn was held over from the last round."""
        fight = scene.fight
        acting = initiative.next_in_order(scene)
        lowest = min(fight.stance(id).initiative or 0 for id in scene.standing)
        for id in scene.standing_with(self.fighter):
            turn = fight.turn(id)
            if not turn.held_over and acting:
                place = fight.stance(acting)
                fight = fight.with_stance(
                    id, initiative=place.initiative, tie_break=place.tie_break + 1
                )
            elif not turn.held_over:
                fight = fight.with_initiative(id, max(initiative.LOWEST, lowest - 1))
            fight = fight.with_stance(id, turn=turn.but(holds=False, waits=False, cuts_in=True))
        return scene.but(fight=fight)


@immutable(kw_only=True)
class NoticeAmbush(FighterRoll, rolls.AmbushRoll):
    """Whether a fighter is surprised."""

    procedure_id = "notice-ambush"

    def settle(self, scene: GunfightScene, outcome: Outcome) -> GunfightScene:
        """One who fails has no action and no Defense for the round."""
        scene = super().settle(scene, outcome)
        if outcome.word in SUCCEEDING:
            return scene
        surprised = Condition(say("Surprised"), max(1, scene.fight.round), SURPRISED)
        return scene.but(fight=scene.fight.with_condition(self.fighter, surprised))


def ambush_roll(scene: GunfightScene, id: str) -> FollowUp:
    """What is left to do for one who walks into an ambush."""
    text = say("Does {name} notice the ambush?", name=scene.name_of(id))
    return FollowUp(text, NoticeAmbush.procedure_id, {"fighter": id})
