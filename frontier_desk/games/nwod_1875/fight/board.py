"""The fight board: a standoff if there is one, the choices of whoever acts, and the order."""

from frontier_desk.games.nwod_1875.character import Mortal
from frontier_desk.games.nwod_1875.fight import buttons, fighter_rows, initiative, standoff
from frontier_desk.games.nwod_1875.fight.procedures import PROCEDURES
from frontier_desk.games.nwod_1875.fight.rules import GunfightAction, GunfightRules
from frontier_desk.games.nwod_1875.fight.standoff_sections import standoff_sections
from frontier_desk.games.nwod_1875.fight.state import READINESS, Gunfight, GunfightScene
from frontier_desk.games.nwod_1875.rules import derived
from frontier_desk.tabletop.fight import public
from frontier_desk.tabletop.fight.board import Board
from frontier_desk.tabletop.fight.facts import FighterFacts, Setting
from frontier_desk.tabletop.fight.public import PublicFighter
from frontier_desk.tabletop.layout.blocks import Button, Section
from frontier_desk.tabletop.messages import Text, minus, say


class GunfightBoard(Board[Mortal, Gunfight]):
    """Shows a gunfight as a row for each fighter, in the order of Initiative."""

    rules = GunfightRules()
    procedures = PROCEDURES

    def phase(self, scene: GunfightScene) -> Text:
        """What the round is waiting for."""
        if initiative.unrolled(scene):
            return say("waiting for Initiative")
        if standoff.under_way(scene):
            return say("draw and counter-draw")
        if initiative.tied(scene):
            return say("a tie to break")
        if id := self.rules.whose_turn(scene):
            return say("{name} to act", name=scene.name_of(id))
        return say("everyone has acted")

    def facts(self, scene: GunfightScene, id: str) -> FighterFacts:
        """Initiative, Defense and Health."""
        return fighter_rows.facts(scene, id)

    def settings(self, scene: GunfightScene, id: str) -> list[Setting]:
        """Gun, gait, cover and seat."""
        return fighter_rows.settings(scene, id)

    def rulings(self, scene: GunfightScene, id: str) -> list[Button]:
        """What a fighter may do or suffer at any time."""
        return fighter_rows.rulings(scene, id)

    def turn_buttons(self, scene: GunfightScene) -> list[Button]:
        """A standoff that is under way has its own choices instead."""
        acting = self.rules.whose_turn(scene)
        if not acting or standoff.under_way(scene):
            return []
        return buttons.turn_buttons(scene, acting)

    def above(self, scene: GunfightScene) -> list[Section]:
        """This round's standoff."""
        return standoff_sections(scene)

    def label(self, scene: GunfightScene, action: GunfightAction) -> Text:
        """What the button for an action says."""
        return buttons.label(scene, action)

    def public_fighter(self, scene: GunfightScene, id: str) -> PublicFighter:
        """Initiative is called out, and anyone can see a gun in hand."""
        stance = scene.fight.stance(id)
        track = derived.health_track(scene.member(id))
        notes = []
        if scene.stands(id):
            if stance.gun_in_hand:
                notes.append(READINESS[stance.gun])
            if stance.turn.dodging:
                notes.append(say("dodging"))
        filled = sum(map(bool, track.marks))
        wounds: Text = ""
        if filled:
            wounds = say("{filled} of {health} boxes filled", filled=filled, health=track.health)
        return PublicFighter(
            looks=_looks(scene, id),
            wounds=wounds,
            track=track.marks,
            badge="" if stance.initiative is None else minus(stance.initiative),
            notes=notes,
        )

    def acts_next(self, scene: GunfightScene) -> str | None:
        """Nobody can tell during a standoff."""
        acting = self.acting(scene)
        if acting is None or standoff.under_way(scene):
            return None
        for id in self.rules.order(scene):
            if id != acting and scene.stands(id) and not scene.fight.turn(id).done:
                return id
        return None


def _looks(scene: GunfightScene, id: str) -> Text:
    if not scene.stands(id):
        return fighter_rows.why_down(scene, id)
    track = derived.health_track(scene.member(id))
    if track.penalty:
        return public.BADLY_HURT
    return public.HURT if track.wounds.total else public.UNHURT
