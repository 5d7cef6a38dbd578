"""The order of play: who acts, and what comes next."""

from frontier_desk.games.deadlands.character import Hero
from frontier_desk.games.deadlands.core.creatures import is_fearless
from frontier_desk.games.deadlands.fight.actions import (
    DueRoll,
    FighterRoll,
    GunfightAction,
    PassOver,
)
from frontier_desk.games.deadlands.fight.choices import (
    out_of_turn_actions,
    settling_actions,
    turn_actions,
    usual_way_to_take_wounds,
)
from frontier_desk.games.deadlands.fight.reactions import FIGHTER_ROLLS, LeapClear
from frontier_desk.games.deadlands.fight.rounds import DealCards, DealRound
from frontier_desk.games.deadlands.fight.state import (
    Gunfight,
    GunfightScene,
    countdown,
    has_lost_mount,
    held_up_by,
    next_card,
)
from frontier_desk.games.deadlands.fight.tactics import usual_turn
from frontier_desk.games.deadlands.rules.attacks import BLAST
from frontier_desk.games.deadlands.rules.damage import TakeDamage
from frontier_desk.games.deadlands.rules.fear import GutsCheck
from frontier_desk.games.deadlands.rules.wounds import is_bleeding, is_down
from frontier_desk.tabletop.fields import Values
from frontier_desk.tabletop.fight.rules import FightRules
from frontier_desk.tabletop.fight.state import FollowUp


def _unhorsed(scene: GunfightScene) -> str | None:
    """A rider whose mount has just gone down."""
    for id, stance in scene.fight.stances.items():
        if stance.mount and scene.stands(id) and has_lost_mount(scene, id):
            return id
    return None


def _latecomer(scene: GunfightScene) -> str | None:
    for id, stance in scene.fight.stances.items():
        if stance.late and scene.stands(id):
            return id
    return None


def _cannot_be_rolled(scene: GunfightScene, follow_up: FollowUp) -> bool:
    """Its victims are not named yet, one of them has left, or the one to roll is past caring."""
    if BLAST in follow_up.inputs:
        return True
    if target := follow_up.inputs.get("target"):
        return target not in scene.fight.ids
    if follow_up.procedure == TakeDamage.procedure_id:
        return False
    if follow_up.procedure == GutsCheck.procedure_id and is_fearless(
        scene.member(follow_up.fighter)
    ):
        return True
    return not scene.stands(follow_up.fighter)


class GunfightRules(FightRules[Hero, Gunfight]):
    """Cards are played from the highest down, and whatever waits is settled in between."""

    fight_type = Gunfight

    def order(self, scene: GunfightScene) -> list[str]:
        """By the next card, then those without one, then the fallen."""
        holders = [card.holder for card in countdown(scene)]
        if scene.fight.stage != "running":
            holders = []
        return list(dict.fromkeys([*holders, *scene.standing, *scene.fight.ids]))

    def whose_turn(self, scene: GunfightScene) -> str | None:
        """Whoever holds the fight up, or else the holder of the next card."""
        if id := held_up_by(scene) or _unhorsed(scene):
            return id
        card = next_card(scene)
        if card and scene.fight.stage == "running":
            return card.holder
        return None

    def acting_group(self, scene: GunfightScene) -> list[str]:
        """Those who share the next card."""
        card = next_card(scene)
        if card is None or not scene.fight.fighter(card.holder).group:
            return []
        if held_up_by(scene) or _unhorsed(scene) or _latecomer(scene):
            return []
        group = scene.standing_with(card.holder)
        sharing = [each for each in scene.fight.cards if each.is_same(card)]
        return [each.holder for each in sharing if each.place == "hand" and each.holder in group]

    def next_action(self, scene: GunfightScene) -> GunfightAction:
        """Passes over a follow-up that nobody can roll."""
        if scene.fight.follow_ups and _cannot_be_rolled(scene, scene.fight.follow_ups[0]):
            return PassOver()
        return super().next_action(scene)

    def follow_up_action(self, follow_up: FollowUp) -> DueRoll:
        """Each is a roll from one fighter's sheet."""
        roll = FIGHTER_ROLLS[follow_up.procedure].read(Values(follow_up.inputs))
        return DueRoll(follow_up.fighter, roll)

    def is_dying(self, scene: GunfightScene, id: str) -> bool:
        """Down, and bleeding."""
        sheet = scene.member(id)
        return is_down(sheet) and is_bleeding(sheet)

    def legal_actions(self, scene: GunfightScene, id: str) -> list[GunfightAction]:
        """Whatever waits comes before the fighter's card."""
        if id == held_up_by(scene):
            return settling_actions(scene, id)
        if id == _unhorsed(scene):
            return [FighterRoll(id, LeapClear())]
        if id == self.whose_turn(scene):
            return [*turn_actions(scene, id), *out_of_turn_actions(scene, id)]
        return out_of_turn_actions(scene, id)

    def usual_action(self, scene: GunfightScene) -> GunfightAction:
        """Settles what waits, deals latecomers in, plays the next card, or deals a round."""
        if id := held_up_by(scene):
            if scene.members[id].blows:
                return usual_way_to_take_wounds(scene, id)
            return settling_actions(scene, id)[0]
        if id := _unhorsed(scene):
            return FighterRoll(id, LeapClear())
        if id := _latecomer(scene):
            return DealCards(id, why="join")
        if card := next_card(scene):
            return usual_turn(scene, card.holder)
        return DealRound()

    def is_over(self, scene: GunfightScene) -> bool:
        """Not while anything waits, or a fallen side has a shot that fell at the same moment."""
        if not super().is_over(scene) or held_up_by(scene):
            return False
        sides_up = set(scene.standing.values())
        return all(scene.fight.fighter(card.holder).side in sides_up for card in countdown(scene))

    def after_joining(self, scene: GunfightScene, id: str) -> GunfightScene:
        """One who joins during a round has yet to roll for cards."""
        if scene.fight.stage != "running":
            return scene
        return scene.with_stance(id, late=True)

    def join_group(self, scene: GunfightScene, id: str, other: str) -> GunfightScene:
        """The newcomer gives up their own cards for a share in the group's."""
        scene = super().join_group(scene, id, other)
        fight = scene.fight.discarded(scene.fight.hand(id))
        cards = []
        for card in fight.cards:
            cards.append(card)
            if card.holder == other and card.place == "hand":
                cards.append(card.but(holder=id))
        return scene.but(fight=fight.but(cards=tuple(cards)))

    def before_leaving(self, scene: GunfightScene, id: str) -> GunfightScene:
        """The cards in hand and up the sleeve are discarded."""
        held = [card for card in scene.fight.cards if card.holder == id]
        return scene.but(fight=scene.fight.discarded(held))
