"""The fight board: a row for each fighter, phase by phase."""

from collections.abc import Sequence
from functools import partial

from frontier_desk.games.twtw.character import Hero
from frontier_desk.games.twtw.fight import (
    declaring,
    fighter_rows,
    procedures,
    rulings,
    spending,
    turns,
)
from frontier_desk.games.twtw.fight.actions import (
    AttackFighter,
    ChangeSeat,
    CloseIn,
    EndTurn,
    OtherDeed,
    Ready,
    Reload,
)
from frontier_desk.games.twtw.fight.checks import KeepNerve
from frontier_desk.games.twtw.fight.opening import (
    Draw,
    DrawForNpcs,
    LayCounters,
    LayForHeroes,
    PlaceCounters,
    Reveal,
)
from frontier_desk.games.twtw.fight.rules import ShowdownAction, ShowdownRules, attack_on
from frontier_desk.games.twtw.fight.spending import Deed
from frontier_desk.games.twtw.fight.state import USUAL_DISTANCE, Showdown, ShowdownScene
from frontier_desk.games.twtw.rules import initiative, wounds
from frontier_desk.games.twtw.rules.allotments import QUICK
from frontier_desk.games.twtw.rules.initiative import PHASES
from frontier_desk.games.twtw.rules.weapons import Weapon
from frontier_desk.tabletop.fight import public
from frontier_desk.tabletop.fight.board import Board
from frontier_desk.tabletop.fight.facts import FighterFacts, Setting
from frontier_desk.tabletop.fight.mount_lines import mounts_section
from frontier_desk.tabletop.fight.public import PublicFighter
from frontier_desk.tabletop.fight.state import Side
from frontier_desk.tabletop.layout.blocks import Block, Button
from frontier_desk.tabletop.messages import Text, say, say_count


class ShowdownBoard(Board[Hero, Showdown]):
    """`Board` says what each method is for."""

    rules = ShowdownRules()
    procedures = procedures.PROCEDURES
    usual_distance = USUAL_DISTANCE
    distance_unit = say("Paces")
    how_they_fight = (
        say(
            "Each declares a full Attack, takes the earliest phase, and attacks twice with the "
            "weapon in hand or else the likeliest to hit. An empty gun is reloaded."
        ),
        say("Those with no gun advance and strike. Nobody waits, mounts or shoots a horse."),
    )

    def phase(self, scene: ShowdownScene) -> Text:
        fight = scene.fight
        if fight.stage != "running":
            return ""
        id = self.rules.whose_turn(scene)
        if id is None:
            return say("Everyone has acted") if fight.revealed else say("Everyone has drawn")
        stance = fight.stance(id)
        name = scene.group_name(id)
        if stance.step == "act" and stance.phase:
            return say("{phase}: {name} acts", phase=initiative.phase_name(stance.phase), name=name)
        if stance.step == "place":
            return say("{name} chooses a phase", name=name)
        if turns.is_npc(scene, id):
            return say("The NPCs lay and draw")
        if stance.step == "lay":
            return say("The heroes lay counters")
        return say("{name} draws", name=name)

    def label(self, scene: ShowdownScene, action: ShowdownAction) -> Text:
        match action:
            case LayCounters():
                return declaring.stack_name(action.stack)
            case LayForHeroes():
                return say("Lay the usual counters")
            case Draw():
                return say("Draw ‹a card›")
            case DrawForNpcs():
                return say("Draw for the NPCs")
            case PlaceCounters():
                return initiative.phase_name(action.phase)
            case Reveal():
                return say("Reveal")
            case AttackFighter():
                return _attack_label(scene, action)
            case Reload():
                return say("Reload")
            case Ready():
                weapon = scene.member(action.fighter).get(action.weapon)
                return say("Ready {weapon}", weapon=weapon.title)
            case CloseIn():
                return say("Close in on {target}", target=scene.name_of(action.target))
            case ChangeSeat() if scene.fight.footing(action.fighter).mounted:
                return say("Dismount")
            case ChangeSeat():
                return say("Mount ‹verb›")
            case KeepNerve():
                return say("Check {name}’s nerve", name=scene.name_of(action.fighter))
            case EndTurn():
                return say("End the turn")
            case OtherDeed():
                return say("As declared")
        return say("Next round") if scene.fight.round else say("Start the fight")

    def group_label(self, scene: ShowdownScene) -> Text:
        id = self.rules.acting_group(scene)[0]
        if "none" in turns.declared_class(scene, id).attacks:
            return say("All act as declared")
        return super().group_label(scene)

    def distance_text(self, distance: int) -> Text:
        return say_count("{count} pace", "{count} paces", distance)

    def facts(self, scene: ShowdownScene, id: str) -> FighterFacts:
        return fighter_rows.facts(scene, id)

    def settings(self, scene: ShowdownScene, id: str) -> Sequence[Setting]:
        return fighter_rows.settings(scene, id)

    def rulings(self, scene: ShowdownScene, id: str) -> Sequence[Button]:
        return [*self._deeds(scene, id), *rulings.for_fighter(scene, id)]

    def side_rulings(self, scene: ShowdownScene, side: Side) -> Sequence[Button]:
        return rulings.for_side(scene, side)

    def turn_buttons(self, scene: ShowdownScene) -> Sequence[Button]:
        id = self.rules.whose_turn(scene)
        if id is None or scene.fight.follow_ups or self.rules.is_over(scene):
            return []
        step = scene.fight.stance(id).step
        if step in ("lay", "draw"):
            return declaring.shortcuts(scene)
        buttons = self._deeds(scene, id, without=self.rules.next_action(scene))
        if step == "act" and (targets := turns.targets(scene, id)):
            buttons.insert(0, self.other_targets(targets, partial(attack_on, id=id)))
        return buttons

    def _deeds(
        self, scene: ShowdownScene, id: str, without: ShowdownAction | None = None
    ) -> list[Button]:
        """The ways to lay counters are in the row's chip instead."""
        actions = self.rules.legal_actions(scene, id)
        buttons = []
        for action in actions:
            if action != without and not isinstance(action, LayCounters):
                buttons.append(self.button(scene, action))
        stance = scene.fight.stance(id)
        has_time = stance.done and spending.fits(stance, Deed(takes=QUICK))
        if actions and (stance.step == "act" or has_time):
            buttons.insert(0, Button(say("Act…"), rulings.describe_deed(scene, id)))
        return buttons

    def below(self, scene: ShowdownScene) -> Sequence[Block]:
        return mounts_section(self, scene)

    def care(self, scene: ShowdownScene, id: str) -> Sequence[Button]:
        return rulings.care(scene, id)

    # What the players see

    def public_fighter(self, scene: ShowdownScene, id: str) -> PublicFighter:
        """The phase is there for all to see, and the counters only once they are turned over."""
        sheet = scene.member(id)
        stance = scene.fight.stance(id)
        notes = []
        if stance.stack and scene.fight.revealed:
            notes.append(declaring.stack_name(stance.stack))
        elif stance.stack:
            notes.append(say("Face down"))
        return PublicFighter(
            looks=_looks(sheet.character),
            wounds=wounds.in_words(sheet),
            badge=PHASES[stance.phase] if stance.phase else "",
            notes=notes,
        )

    def acts_next(self, scene: ShowdownScene) -> str | None:
        """Only after the reveal."""
        acting = self.rules.acting_group(scene)
        if not acting:
            return None
        later = set(turns.at_step(scene, "act")) - set(acting)
        return next((id for id in self.rules.order(scene) if id in later), None)


def _attack_label(scene: ShowdownScene, attack: AttackFighter) -> Text:
    target = scene.name_of(attack.target)
    held = scene.member(attack.fighter).find(attack.weapon)
    is_again = scene.fight.stance(attack.fighter).attacked != "none"
    if held and Weapon.of(held).is_ranged:
        if is_again:
            return say("Shoot {target} again", target=target)
        return say("Shoot {target}", target=target)
    if is_again:
        return say("Strike {target} again", target=target)
    return say("Strike {target}", target=target)


def _looks(hero: Hero) -> Text:
    if hero.status == "dead":
        return public.DEAD
    if hero.down:
        return public.DOWN
    return public.HURT if hero.wounds else public.UNHURT
