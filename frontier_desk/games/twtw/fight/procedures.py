"""The roller's forms for a showdown's rolled actions."""

from dataclasses import replace

from frontier_desk.games.twtw.fight import checks, spending, turns
from frontier_desk.games.twtw.fight.actions import AttackFighter
from frontier_desk.games.twtw.fight.checks import Doctor, KeepNerve
from frontier_desk.games.twtw.fight.opening import (
    Draw,
    DrawForNpcs,
    PlaceCounters,
    Reveal,
    acting_sheet,
)
from frontier_desk.games.twtw.fight.state import ShowdownScene
from frontier_desk.games.twtw.rules import attacks, initiative, rolls
from frontier_desk.games.twtw.rules.initiative import ALLOTMENTS
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice
from frontier_desk.tabletop.fight import riders
from frontier_desk.tabletop.fight.board import action_button
from frontier_desk.tabletop.fight.forms import fighter_choices, fighter_input, for_fighter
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
    buttons = []
    after = outcome.change(scene) if outcome.change else scene
    if after.fight.stance(draw.fighter).step == "place":
        for phase in turns.open_phases(after, draw.fighter):
            place = PlaceCounters(draw.fighter, phase)
            buttons.append(action_button(initiative.phase_name(phase), place))
    return outcome.but(then=buttons)


def _attack_inputs(scene: ShowdownScene, inputs: Values) -> list[Field]:
    if not scene.fight.ids:
        return []
    who = _fighter_input(scene, inputs)
    id = str(who.default)
    target = choice("target", say("Target"), riders.target_choices(scene, turns.targets(scene, id)))
    fields = [who, target]
    for field in attacks.ATTACK.inputs(scene.member(id), inputs):
        if field.id == "paces":
            paces = turns.distance(scene, id, inputs.text("target") or str(target.default))
            fields.append(field.but(default=max(1, paces)))
        elif field.id != "cover":
            fields.append(field)
    return fields


def _attack_preview(scene: ShowdownScene, inputs: Values) -> list[Block]:
    attack = AttackFighter.read(inputs)
    sheet = acting_sheet(scene, attack.fighter)
    blocks: list[Block] = [Remark(attack.title(scene), "strong")]
    blocks.extend(attacks.preview(sheet, attack.against_cover(scene)))
    deed = attack.deed(scene)
    takes = spending.cost(scene.fight.stance(attack.fighter), deed)
    blocks.append(Remark(say("It takes {actions}.", actions=takes.in_words)))
    for warning in spending.warnings(scene, attack.fighter, deed):
        blocks.append(Remark(warning, "warning"))
    return blocks


def _standing(scene: ShowdownScene) -> list[str]:
    return list(scene.standing)


def _nerve_inputs(scene: ShowdownScene, inputs: Values) -> list[Field]:
    return [_fighter_input(scene, inputs), rolls.tn_input(scene.rules)]


def _nerve_preview(scene: ShowdownScene, inputs: Values) -> list[Block]:
    nerve = KeepNerve.read(inputs)
    if not scene.stands(nerve.fighter):
        return []
    return [Remark(nerve.title(scene), "strong"), *nerve.check(scene).preview()]


def _doctor_inputs(scene: ShowdownScene, inputs: Values) -> list[Field]:
    """The likeliest to succeed on the patient's own side comes first."""
    patients = [id for id in scene.members if checks.can_be_doctored(scene, id)]
    patient = choice("target", say("Patient"), fighter_choices(scene, patients))
    tn = rolls.tn_input(scene.rules)
    side = scene.fight.fighter(riders.fighter_at(scene, inputs.text("target"))).side

    def preference(id: str) -> tuple[bool, float]:
        chance = initiative.chance_to_meet(checks.doctoring(scene, id), int(tn.default or 0))
        return scene.standing[id] == side, chance

    doctors = sorted(scene.standing, key=preference, reverse=True)
    return [choice("fighter", say("Doctor"), fighter_choices(scene, doctors)), patient, tn]


def _doctor_preview(scene: ShowdownScene, inputs: Values) -> list[Block]:
    doctor = Doctor.read(inputs)
    return [Remark(doctor.title(scene), "strong"), *doctor.check(scene).preview()]


def _is_finished(scene: ShowdownScene) -> bool:
    return scene.fight.stage == "finished"


def _is_face_down(scene: ShowdownScene) -> bool:
    return scene.fight.stage == "running" and not scene.fight.revealed


PROCEDURES: tuple[Procedure[ShowdownScene], ...] = (
    replace(
        initiative.INITIATIVE.for_scene(run=_draw, inputs=_draw_inputs, preview=_draw_preview),
        id=Draw.procedure_id,
        summary="",
        outcomes={"drawn": say("Drawn")},
        good=(),
        has_odds=False,
    ),
    Procedure(
        id=DrawForNpcs.procedure_id,
        name=say("Draw for the NPCs"),
        summary=say("They lay counters if they have none, draw, and take the earliest phase."),
        run=DrawForNpcs.run,
        outcomes={"placed": say("Placed")},
        has_odds=False,
    ),
    Procedure(
        id=Reveal.procedure_id,
        name=say("Reveal"),
        run=Reveal.run,
        outcomes={"revealed": say("Revealed")},
        has_odds=False,
        listed=_is_face_down,
    ),
    attacks.ATTACK.for_scene(run=AttackFighter.run, inputs=_attack_inputs, preview=_attack_preview),
    for_fighter(rolls.CHECK, among=_standing),
    replace(
        rolls.CHECK.for_scene(run=KeepNerve.run, inputs=_nerve_inputs, preview=_nerve_preview),
        id=KeepNerve.procedure_id,
        name=say("Nerve"),
        summary=say("A check of Bravery. An NPC who fails runs. This is a Frontier Desk default."),
    ),
    replace(
        rolls.CHECK.for_scene(run=Doctor.run, inputs=_doctor_inputs, preview=_doctor_preview),
        id=Doctor.procedure_id,
        name=say("Doctoring"),
        summary=say("A success heals one wound. This is a Frontier Desk default."),
        listed=_is_finished,
    ),
)
