"""A shootout's order of play: what each fighter may do, and what they usually would."""

from dataclasses import replace

from frontier_desk.games.boot_hill.character import Gunfighter
from frontier_desk.games.boot_hill.fight import turns
from frontier_desk.games.boot_hill.fight.actions import NextRound, Pass, Reload, Shoot, Strike
from frontier_desk.games.boot_hill.fight.percentile_actions import PercentileShoot, PercentileStrike
from frontier_desk.games.boot_hill.fight.state import Shootout, ShootoutScene
from frontier_desk.games.boot_hill.rules import weapons
from frontier_desk.games.boot_hill.rules.percentile import harm
from frontier_desk.games.boot_hill.rules.tables import plays_percentile
from frontier_desk.games.boot_hill.rules.weapons import Weapon
from frontier_desk.tabletop.character.weapons import FISTS, usual_weapon
from frontier_desk.tabletop.fight.actions import FightAction
from frontier_desk.tabletop.fight.rules import FightRules

ShootoutAction = FightAction[ShootoutScene]


class ShootoutRules(FightRules[Gunfighter, Shootout]):
    """One turn each, by first shot. Fighters with the same score fire together."""

    fight_type = Shootout

    def order(self, scene: ShootoutScene) -> list[str]:
        """The highest first-shot score comes first."""
        return list(turns.order(scene))

    def whose_turn(self, scene: ShootoutScene) -> str | None:
        """The fastest of those who have yet to act."""
        return turns.whose_turn(scene)

    def is_over(self, scene: ShootoutScene) -> bool:
        """The last of a side, killed in the instant of their own shot, still fires it."""
        if not super().is_over(scene):
            return False
        return not any(turns.can_act(scene, id) and scene.foes(id) for id in scene.fight.ids)

    def legal_actions(self, scene: ShootoutScene, id: str) -> list[ShootoutAction]:
        """A fighter who has yet to act may do so out of turn."""
        fight = scene.fight
        if fight.stage != "running" or fight.stance(id).done or not turns.can_act(scene, id):
            return []
        targets = turns.targets(scene, id)
        in_hand = turns.weapon_in_hand(scene, id)
        actions: list[ShootoutAction] = []
        if targets and (weapon := _weapon_to_fire(scene, id)):
            actions.append(_shoot(scene, id, weapon))
        if in_hand and in_hand.room and not in_hand.is_jammed:
            actions.append(Reload(id, in_hand.id))
        if targets:
            actions.append(_strike(scene, id))
        actions.append(Pass(id))
        return actions

    def usual_action(self, scene: ShootoutScene) -> ShootoutAction:
        """Shoot; or else reload, or wait out the jam. Anyone else strikes a blow."""
        id = self.whose_turn(scene)
        if id is None:
            return NextRound()
        if not scene.foes(id):
            return Pass(id)
        if weapon := _weapon_to_fire(scene, id):
            return _shoot(scene, id, weapon)
        in_hand = turns.weapon_in_hand(scene, id)
        if in_hand is None:
            return _strike(scene, id)
        if in_hand.is_jammed:
            return Pass(id)
        return Reload(id, in_hand.id)


def _weapon_to_fire(scene: ShootoutScene, id: str) -> Weapon | None:
    """What is in hand if it is ready, or else another weapon that is. Blades stay in the belt."""
    in_hand = turns.weapon_in_hand(scene, id)
    if in_hand is None:
        return None
    spares = [weapon for weapon in weapons.ranged(scene.member(id)) if not weapon.is_blade]
    weapon = usual_weapon([in_hand, *spares])
    return weapon if weapon.is_ready else None


def _shoot(scene: ShootoutScene, id: str, weapon: Weapon) -> ShootoutAction:
    """One shot, from the fighter's last target and range, with the hand that is not wounded."""
    target = turns.targets(scene, id)[0]
    band = scene.fight.stance(id).band
    if not plays_percentile(scene.rules):
        return Shoot(fighter=id, target=target, weapon=weapon.id, range=band)
    shot = PercentileShoot(fighter=id, target=target, weapon=weapon.id, range=band)
    sheet = turns.acting_sheet(scene, id)
    if harm.severity_in(sheet, "gun arm") and not harm.severity_in(sheet, "other arm"):
        return replace(shot, ticked=frozenset(["wrong-hand"]))
    return shot


def _strike(scene: ShootoutScene, id: str) -> ShootoutAction:
    """With teeth, hooves or a club if the fighter has them. A blade is drawn only by choice."""
    target = turns.targets(scene, id)[0]
    at_hand = [weapon.id for weapon in weapons.for_blows(scene.member(id)) if not weapon.is_blade]
    weapon = at_hand[0] if at_hand else FISTS
    if plays_percentile(scene.rules):
        return PercentileStrike(fighter=id, target=target, weapon=weapon)
    return Strike(fighter=id, target=target, weapon=weapon)
