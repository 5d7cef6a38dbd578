"""The roller's forms for a showdown's rolled actions."""

from dataclasses import replace

from frontier_desk.games.twtw.fight import spending, turns
from frontier_desk.games.twtw.fight.actions import (
    AttackFighter,
    Draw,
    DrawForNpcs,
    PlaceCounters,
    acting_sheet,
)
from frontier_desk.games.twtw.fight.state import ShowdownScene
from frontier_desk.games.twtw.rules import attacks, initiative, rolls
from frontier_desk.games.twtw.rules.initiative import ALLOTMENTS
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice
from frontier_desk.tabletop.fight import riders
from frontier_desk.tabletop.fight.board import (
    action_button,
    fighter_input,
    for_fighter,
)
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure


def _fighter_input(scene: ShowdownScene, inputs: Values) -> Field:
    return fighter_input(scene, inputs, turns.whose_turn(scene) or "")


def _draw_inputs(scene: ShowdownScene, inputs: Values) -> list[Field]:
    if not scene.fight.ids:
        return []
    who = _fighter_input(scene, inputs)
    return [who, *initiative.reflex_inputs(scene.member(str(who.default)))]


def _draw_preview(scene: ShowdownScene, inputs: Values) -> list[Block]:
    """It shows the TNs and odds of both allotments, since the counter lies face down."""
    draw = Draw.read(inputs)
    check = draw.check(scene)
    blocks: list[Block] = [Remark(draw.title(scene), "strong")]
    blocks.extend(check.preview())
    for allotment, name in ALLOTMENTS.items():
        blocks.append(Remark(name))
        blocks.append(initiative.tn_strip(scene.rules, allotment, check))
    return blocks


def _draw(scene: ShowdownScene, inputs: Values, chance: Chance) -> Outcome:
    """The roller offers the same choice of phases as the board will."""
    draw = Draw.read(inputs)
    outcome = draw.roll(scene, chance)
    phases = outcome.values["phases"]
    buttons = []
    if isinstance(phases, list) and len(phases) > 1:
        for phase in phases:
            place = PlaceCounters(draw.fighter, phase)
            buttons.append(action_button(initiative.phase_name(phase), place))
    return replace(outcome, then=buttons)


def _attack_inputs(scene: ShowdownScene, inputs: Values) -> list[Field]:
    if not scene.fight.ids:
        return []
    who = _fighter_input(scene, inputs)
    id = str(who.default)
    target = choice("target", say("Target"), riders.target_choices(scene, turns.targets(scene, id)))
    return [who, target, *attacks.ATTACK.inputs(scene.member(id), inputs)]


def _attack_preview(scene: ShowdownScene, inputs: Values) -> list[Block]:
    attack = AttackFighter.read(inputs)
    sheet = acting_sheet(scene, attack.fighter)
    blocks: list[Block] = [Remark(attack.title(scene), "strong")]
    blocks.extend(attacks.ATTACK.preview(sheet, inputs))
    deed = attack.deed(scene)
    takes = spending.cost(scene.fight.stance(attack.fighter), deed)
    blocks.append(Remark(say("It takes {actions}.", actions=takes.in_words)))
    for warning in spending.warnings(scene, attack.fighter, deed):
        blocks.append(Remark(warning, "warning"))
    return blocks


DRAW: Procedure[ShowdownScene] = replace(
    initiative.INITIATIVE.for_scene(run=_draw, inputs=_draw_inputs, preview=_draw_preview),
    id=Draw.procedure_id,
    summary=say("The odds are of the result, since the allotment lies face down."),
    outcomes={"drawn": say("Drawn")},
    good=(),
    chart="result",
)
DRAW_FOR_NPCS: Procedure[ShowdownScene] = Procedure(
    id=DrawForNpcs.procedure_id,
    name=say("Draw for the NPCs"),
    summary=say("Each one with counters laid draws, and takes the earliest phase."),
    run=DrawForNpcs.run,
    outcomes={"placed": say("Placed")},
)
ATTACK: Procedure[ShowdownScene] = attacks.ATTACK.for_scene(
    run=AttackFighter.run, inputs=_attack_inputs, preview=_attack_preview
)
CHECK: Procedure[ShowdownScene] = for_fighter(rolls.CHECK)
