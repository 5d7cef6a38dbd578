"""A shootout's order of play: what each fighter may do, and what they usually would."""

from frontier_desk.games.boot_hill.character import Gunfighter
from frontier_desk.games.boot_hill.fight import tactics, turns
from frontier_desk.games.boot_hill.fight.actions import KeepNerve
from frontier_desk.games.boot_hill.fight.moves import (
    Aim,
    ChangeSeat,
    CloseIn,
    Hold,
    NextRound,
    Pass,
    Reload,
)
from frontier_desk.games.boot_hill.fight.state import ARMS_LENGTH, Shootout, ShootoutScene
from frontier_desk.tabletop.character.mounts import usual_mount
from frontier_desk.tabletop.fight.actions import FightAction
from frontier_desk.tabletop.fight.rules import FightRules
from frontier_desk.tabletop.fight.tactics import usual_target

ShootoutAction = FightAction[ShootoutScene]


class ShootoutRules(FightRules[Gunfighter, Shootout]):
    """One turn each, by first shot. Fighters with the same score fire together."""

    fight_type = Shootout
    follow_up_types = (KeepNerve,)

    def order(self, scene: ShootoutScene) -> list[str]:
        """The highest first-shot score comes first."""
        return turns.order(scene)

    def whose_turn(self, scene: ShootoutScene) -> str | None:
        """The fastest of those who have yet to act."""
        return turns.whose_turn(scene)

    def acting_group(self, scene: ShootoutScene) -> list[str]:
        """With those who were killed in this very instant, and without those who have acted."""
        id = self.whose_turn(scene)
        if id is None:
            return []
        group = scene.fight.group_of(id)
        return [member for member in turns.waiting(scene) if member in group]

    def is_over(self, scene: ShootoutScene) -> bool:
        """The last of a side, killed in the instant of their own shot, still fires it."""
        if not super().is_over(scene):
            return False
        return not any(turns.can_act(scene, id) and scene.foes(id) for id in scene.fight.ids)

    def legal_actions(self, scene: ShootoutScene, id: str) -> list[ShootoutAction]:
        """A fighter who has yet to act may do so out of turn."""
        waiting = turns.waiting(scene)
        if id not in waiting:
            return []
        actions: list[ShootoutAction] = []
        targets = turns.targets(scene, id)
        weapon = tactics.weapon_to_fire(scene, id, targets[0]) if targets else None
        if weapon:
            actions += [tactics.shot(scene, id, targets[0], weapon), Aim(id, targets[0])]
        others_wait = set(waiting) - set(scene.fight.group_of(id))
        if others_wait and not scene.fight.stance(id).holding:
            actions.append(Hold(id))
        in_hand = turns.weapon_in_hand(scene, id)
        if in_hand and in_hand.room and not in_hand.is_jammed:
            actions.append(Reload(id, in_hand.id))
        if targets:
            actions.append(tactics.blow(scene, id, targets[0]))
        if targets and turns.distance(scene, id, targets[0]) > ARMS_LENGTH:
            actions.append(CloseIn(id, targets[0]))
        if turns.is_mounted(scene, id) or usual_mount(scene.member(id)):
            actions.append(ChangeSeat(id))
        return [*actions, Pass(id)]

    def usual_action(self, scene: ShootoutScene) -> ShootoutAction:
        """The turn of whoever is up, or else the next round."""
        id = self.whose_turn(scene)
        if id is None:
            return NextRound()
        if target := usual_target(scene, id):
            return tactics.turn(scene, id, target)
        return Pass(id)
