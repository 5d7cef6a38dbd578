"""The fight board: everyone in the order of their first shots."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from frontier_desk.games.boot_hill.character import Gunfighter, Sheet
from frontier_desk.games.boot_hill.fight import (
    aftermath,
    fighter_rows,
    procedures,
    rulings,
    tactics,
    turns,
)
from frontier_desk.games.boot_hill.fight.actions import AttackAction, KeepNerve, ShootAction
from frontier_desk.games.boot_hill.fight.moves import Aim, ChangeSeat, CloseIn, Hold, Pass, Reload
from frontier_desk.games.boot_hill.fight.rules import ShootoutAction, ShootoutRules
from frontier_desk.games.boot_hill.fight.state import USUAL_DISTANCE, Shootout, ShootoutScene
from frontier_desk.games.boot_hill.rules import wounds
from frontier_desk.games.boot_hill.rules.tables import plays_percentile
from frontier_desk.games.boot_hill.rules.weapons import Weapon
from frontier_desk.games.boot_hill.sheet.percentile import strength_boxes
from frontier_desk.games.boot_hill.sheet.wounds import harm_boxes
from frontier_desk.tabletop.fight import public
from frontier_desk.tabletop.fight.board import Board
from frontier_desk.tabletop.fight.facts import FighterFacts, Setting
from frontier_desk.tabletop.fight.mount_lines import mounts_section
from frontier_desk.tabletop.fight.public import PublicFighter
from frontier_desk.tabletop.fight.state import Side
from frontier_desk.tabletop.layout.actions import Later
from frontier_desk.tabletop.layout.blocks import Block, Boxes, Button, Mark
from frontier_desk.tabletop.messages import Text, minus, say, say_count

_LOOKS = {
    "unhurt": public.UNHURT,
    "hurt": public.HURT,
    "badly-hurt": public.BADLY_HURT,
    "down": public.DOWN,
    "dead": public.DEAD,
}


class ShootoutBoard(Board[Gunfighter, Shootout]):
    """`Board` says what each method is for."""

    rules = ShootoutRules()
    procedures = procedures.PROCEDURES
    has_doctors = False
    usual_distance = USUAL_DISTANCE
    distance_unit = say("Spaces of six feet")
    how_they_fight = (
        say(
            "Each fires the gun in hand, or else the best for the range, and as many shots as add "
            "to the hits. With nothing ready they reload, or wait for a jam to clear."
        ),
        say(
            "Whoever is out of range closes in. Those with no gun run up and strike, with a blade "
            "if they have one. Nobody aims, waits, fires two pistols or shoots a horse."
        ),
        say("A spread gun catches only its target."),
    )

    def phase(self, scene: ShootoutScene) -> Text:
        if scene.fight.stage != "running":
            return ""
        if id := self.rules.whose_turn(scene):
            return say("{name} to act", name=scene.group_name(id))
        return say("Everyone has acted")

    def label(self, scene: ShootoutScene, action: ShootoutAction) -> Text:
        match action:
            case ShootAction():
                return _shot_label(scene, action)
            case AttackAction():
                return say("Strike {target}", target=scene.name_of(action.target))
            case CloseIn():
                return say("Close in on {target}", target=scene.name_of(action.target))
            case KeepNerve():
                return say("Check {name}’s nerve", name=scene.name_of(action.fighter))
            case ChangeSeat() if turns.is_mounted(scene, action.fighter):
                return say("Dismount")
            case ChangeSeat():
                return say("Mount ‹verb›")
            case Aim():
                return say("Aim")
            case Hold():
                return say("Hold")
            case Reload():
                return say("Reload")
            case Pass():
                return say("Pass")
        return say("Next round") if scene.fight.round else say("Start the fight")

    def distance_text(self, distance: int) -> Text:
        return say_count("{count} space", "{count} spaces", distance)

    def facts(self, scene: ShootoutScene, id: str) -> FighterFacts:
        return fighter_rows.facts(scene, id)

    def settings(self, scene: ShootoutScene, id: str) -> Sequence[Setting]:
        return fighter_rows.settings(scene, id)

    def rulings(self, scene: ShootoutScene, id: str) -> Sequence[Button]:
        deeds = [self.button(scene, action) for action in self.rules.legal_actions(scene, id)]
        return [*deeds, *rulings.for_fighter(scene, id)]

    def side_rulings(self, scene: ShootoutScene, side: Side) -> Sequence[Button]:
        return rulings.for_side(scene, side)

    def turn_buttons(self, scene: ShootoutScene) -> Sequence[Button]:
        id = self.rules.whose_turn(scene)
        if id is None or scene.fight.follow_ups or self.rules.is_over(scene):
            return []
        usual = self.rules.next_action(scene)
        buttons = []
        if targets := turns.targets(scene, id):
            buttons.append(self.other_targets(targets, partial(tactics.attack_on, id=id)))
        if isinstance(usual, ShootAction) and usual.shots > 1:
            single = self.button(scene, replace(usual, shots=1))
            buttons.append(replace(single, text=say("One shot")))
        shot = tactics.attack_on(scene, id, targets[0]) if targets else None
        if isinstance(shot, ShootAction) and shot.attack(scene).spread and len(targets) > 1:
            tick_list = Later(partial(rulings.spread, shot=shot))
            buttons.insert(1, Button(say("Catch several…"), tick_list))
        for action in self.rules.legal_actions(scene, id):
            if action != usual:
                buttons.append(self.button(scene, action))
        return buttons

    def below(self, scene: ShootoutScene) -> Sequence[Block]:
        return mounts_section(self, scene)

    # Afterwards

    def care(self, scene: ShootoutScene, id: str) -> Sequence[Button]:
        """Neither system has first aid, so what a doctor can do is the GM's word."""
        return [] if scene.member(id).injury == "dead" else rulings.healing(scene, id)

    def aftermath(self, scene: ShootoutScene) -> Sequence[Block]:
        return aftermath.blocks(scene)

    def reloaded(self, sheet: Sheet, gun_id: str) -> Sheet:
        """There is time to clear a jam too."""
        return sheet.with_fields(gun_id, {"fired": 0, "jammed": 0})

    # What the players see

    def public_fighter(self, scene: ShootoutScene, id: str) -> PublicFighter:
        """The order shows who is faster, but only a hero's first-shot score is told."""
        sheet = scene.member(id)
        badge = ""
        track: Sequence[Mark] = ()
        if sheet.character.role == "pc":
            cell = strength_boxes(sheet) if plays_percentile(sheet.rules) else harm_boxes(sheet)
            if isinstance(cell, Boxes):
                track = cell.marks
            badge = minus(turns.first_shot(scene, id).total)
        return PublicFighter(
            looks=_LOOKS[sheet.injury],
            wounds=wounds.in_words(sheet),
            track=track,
            badge=badge,
        )

    def acts_next(self, scene: ShootoutScene) -> str | None:
        """The next fastest who has yet to act."""
        later = set(turns.waiting(scene)) - set(self.rules.acting_group(scene))
        return next((id for id in self.rules.order(scene) if id in later), None)


def _shot_label(scene: ShootoutScene, shot: ShootAction) -> Text:
    target = scene.name_of(shot.target)
    if Weapon.of(scene.member(shot.fighter).get(shot.weapon)).is_blade:
        return say("Throw at {target}", target=target)
    if shot.shots > 1:
        return say("Shoot {target} ×{shots}", target=target, shots=shot.shots)
    return say("Shoot {target}", target=target)
