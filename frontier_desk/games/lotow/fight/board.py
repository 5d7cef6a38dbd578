"""The fight board: a row for each card, and under them the horses, guns and vehicles."""

from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.games.lotow.character import Model, figure_of
from frontier_desk.games.lotow.fight import (
    action_bar,
    aftermath,
    fighter_rows,
    forces,
    machine_lines,
    machines,
    rulings,
    targets,
    turns,
)
from frontier_desk.games.lotow.fight.actions.melee import Brawl, Charge
from frontier_desk.games.lotow.fight.actions.shooting import FireMortar, Shoot
from frontier_desk.games.lotow.fight.actions.templates import Catch
from frontier_desk.games.lotow.fight.actions.turn import DealCards, Tidy
from frontier_desk.games.lotow.fight.procedures import checks, melee, shooting, templates
from frontier_desk.games.lotow.fight.rules import SkirmishAction, SkirmishRules
from frontier_desk.games.lotow.fight.state import STEPS, Skirmish, SkirmishScene
from frontier_desk.games.lotow.rules import movement
from frontier_desk.games.lotow.sheet import cells
from frontier_desk.tabletop.fight import public
from frontier_desk.tabletop.fight.board import Board
from frontier_desk.tabletop.fight.facts import FighterFacts, Setting
from frontier_desk.tabletop.fight.mount_lines import mounts_section
from frontier_desk.tabletop.fight.public import PublicFighter
from frontier_desk.tabletop.fight.state import Side
from frontier_desk.tabletop.layout.blocks import Block, Button, Lines, Name, Remark
from frontier_desk.tabletop.messages import Text, joined, say


class SkirmishBoard(Board[Model, Skirmish]):
    """`Board` says what each method is for."""

    rules: SkirmishRules = SkirmishRules()
    procedures = (
        checks.DEAL,
        shooting.SHOOT,
        shooting.MORTAR,
        shooting.HITS,
        templates.TEMPLATE,
        checks.FAMOUS_WOUND,
        melee.CHARGE,
        melee.FIGHT,
        checks.PLUCK,
        checks.DIVE,
        checks.HILLS,
        checks.FORTUNE,
        checks.ARCHAEOLOGY,
        checks.JUMP,
        checks.DASH,
        checks.BREAKDOWN,
        checks.FREE_CART,
        *aftermath.PROCEDURES,
    )
    has_own_aftermath = True
    spending = say("Spends Fortune")
    how_they_fight = (
        say(
            "Everyone is taken to be in range and in sight. A figure with a gun stands still and "
            "fires the best one that is ready, never into a fight. One without a gun charges."
        ),
        say(
            "They fire extra shots and both barrels when that pays. Those whose Range is set to "
            "within 6” also fan, throw dynamite and use a sawn-off shotgun when that pays."
        ),
        say(
            "A template catches only the figure that it is aimed at, and a mortar bomb that drifts "
            "catches nobody. Nobody spends Fame. A broken posse tests Head for the Hills."
        ),
    )

    def phase(self, scene: SkirmishScene) -> Text:
        if scene.fight.stage != "running":
            return ""
        acting = turns.acting(scene)
        name: Text = ""
        if len(acting) > 1 and scene.fight.step != "fight":
            name = scene.group_name(acting[0])
        elif acting:
            name = scene.name_of(acting[0])
        return joined([STEPS[scene.fight.step], name])

    def label(self, scene: SkirmishScene, action: SkirmishAction) -> Text:
        return action_bar.label(scene, action)

    def group_label(self, scene: SkirmishScene) -> Text:
        """Names the target if they all have the same row in their sights."""
        aimed_at = {scene.fight.fighter(id).target for id in self.rules.acting_group(scene)}
        target = self.target_of(scene, self.rules.acting_group(scene)[0])
        if target and aimed_at <= set(scene.fight.group_of(target)):
            return say("All shoot {target}", target=scene.group_name(target))
        return say("All shoot")

    def next_step(self, scene: SkirmishScene) -> Button:
        """Nothing can be dealt until there is a figure."""
        if scene.fight.stage == "prepared" and not scene.standing:
            return replace(self.button(scene, DealCards()), look="primary", enabled=False)
        if scene.fight.follow_ups:
            action = self.rules.next_action(scene)
            if isinstance(action, Catch | Tidy):
                return replace(self.button(scene, action), look="primary")
        return super().next_step(scene)

    def facts(self, scene: SkirmishScene, id: str) -> FighterFacts:
        return fighter_rows.facts(scene, id)

    def target_of(self, scene: SkirmishScene, id: str) -> str:
        """A gun or a vehicle is in its crew's row."""
        if scene.fight.step == "move" and scene.stands(scene.fight.fighter(id).target):
            return scene.fight.fighter(id).target
        action = next(iter(self.rules.legal_actions(scene, id)), None)
        if isinstance(action, Shoot | FireMortar | Charge | Brawl):
            return targets.row_of(scene, action.target)
        return ""

    def settings(self, scene: SkirmishScene, id: str) -> Sequence[Setting]:
        return fighter_rows.settings(scene, id)

    def rulings(self, scene: SkirmishScene, id: str) -> Sequence[Button]:
        return rulings.buttons(scene, id)

    def side_rulings(self, scene: SkirmishScene, side: Side) -> Sequence[Button]:
        return rulings.for_a_side(scene, side)

    def turn_buttons(self, scene: SkirmishScene) -> Sequence[Button]:
        return action_bar.buttons(self.rules, scene)

    def above(self, scene: SkirmishScene) -> Sequence[Block]:
        """Always one line, so that the rows stay where they are."""
        if not scene.fight.round:
            return [Remark(say("The first deal restores everyone’s Wounds, Fame and Fortune."))]
        if id := self.rules.whose_turn(scene):
            return [Lines([[Name(_reminder(scene, id), tone="quiet")]])]
        return [Remark(say("Everyone has acted."))]

    def below(self, scene: SkirmishScene) -> Sequence[Block]:
        if scene.fight.stage == "finished":
            return ()
        losses = joined(_breaking(scene, band) for band in forces.bands(scene) if band.ids)
        return [Remark(losses), *machine_lines.section(scene), *mounts_section(self, scene)]

    def closing_step(self, scene: SkirmishScene) -> Button | None:
        return aftermath.run_button(scene)

    def aftermath(self, scene: SkirmishScene) -> Sequence[Block]:
        return aftermath.blocks(scene)

    def public_fighter(self, scene: SkirmishScene, id: str) -> PublicFighter:
        """The cards lie face up. Wounds from before the first deal are not this game's."""
        if id not in forces.figures(scene):
            return PublicFighter(looks="")
        shown = PublicFighter(
            looks=_looks(scene, id),
            wounds=fighter_rows.wounds_in_words(scene, id),
            cards=[place.card for place in scene.fight.order if id in place.ids and place.card],
            notes=[say("In a fight")] if forces.opponents(scene, id) else [],
        )
        if not scene.fight.round:
            return shown
        return replace(shown, track=cells.track(scene.member(id), "wounds").marks)

    def acts_next(self, scene: SkirmishScene) -> str | None:
        """A unit moves and shoots as one, but each figure fights alone."""
        acting = turns.acting(scene)
        together = acting[:1] if scene.fight.step == "fight" else acting
        return next((id for id in turns.waiting(scene) if id not in together), None)


def _reminder(scene: SkirmishScene, id: str) -> Text:
    """The pace while moving and otherwise the profile, and then the skills."""
    figure = scene.member(id)
    skills = [skill.title for skill in figure.held("skill")]
    if scene.fight.step != "move":
        return joined([cells.profile_line(figure), *skills])
    machine = machines.moved_by(scene, id)
    pace = machines.pace(scene, machine) if machine else ""
    pace = pace or movement.figure_pace(figure, afoot=scene.fight.stance(id).afoot).caption
    return joined(
        [say("Moves {pace} on a road, good going and difficult ground", pace=pace), *skills]
    )


def _breaking(scene: SkirmishScene, band: forces.Band) -> Text:
    if any(scene.fight.fighter(id).fled for id in band.ids) and not forces.standing_in(scene, band):
        return say("{posse}: fled", posse=band.name)
    if forces.losses(scene, band) >= band.break_point:
        return say("{posse}: broken", posse=band.name)
    return say("{posse}: breaks at {limit} lost", posse=band.name, limit=band.break_point)


def _looks(scene: SkirmishScene, id: str) -> Text:
    figure = scene.member(id)
    if figure.character.status == "dead":
        return public.DEAD
    if scene.fight.is_out(figure):
        return public.DOWN
    if scene.fight.fighter(id).fled:
        return say("fled")
    if scene.fight.round and figure_of(figure).wounds_taken:
        return public.HURT
    return public.UNHURT
