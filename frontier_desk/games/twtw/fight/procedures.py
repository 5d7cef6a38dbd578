"""The draws and attacks of a fight."""

from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.games.twtw import character
from frontier_desk.games.twtw.character import Hero, Sheet, Wound
from frontier_desk.games.twtw.fight.actions import place_buttons
from frontier_desk.games.twtw.fight.state import (
    acted,
    at_step,
    drawn,
    misfit_warning,
    open_phases,
    place,
    showdown,
    whose_turn,
)
from frontier_desk.games.twtw.rules import attacks, initiative, rolls
from frontier_desk.games.twtw.sheet import naming
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice
from frontier_desk.tabletop.fight.board import (
    concealed,
    fighter_choices,
    fighter_input,
    for_fighter,
)
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Refusal, Text, joined, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure


def _fighter_input(scene: Sheet, inputs: Values) -> Field:
    return fighter_input(scene, inputs, whose_turn(scene) or "")


def _fighter(scene: Sheet, inputs: Values, role: str = "fighter") -> Sheet:
    if inputs.text(role) not in showdown(scene).ids:
        raise Refusal(say("Choose someone who is in the fight."))
    return scene.member(inputs.text(role))


def _draw_inputs(scene: Sheet, inputs: Values) -> list[Field]:
    who = _fighter_input(scene, inputs)
    return [who, *initiative.reflex_inputs(scene.member(str(who.default)))] if who.default else []


def _drawer(scene: Sheet, inputs: Values) -> Sheet:
    sheet = _fighter(scene, inputs)
    step, name = showdown(scene).of(sheet.character.id).step, sheet.character.title
    if step == "lay":
        raise Refusal(say("{name} must lay counters before drawing.", name=name))
    if step != "draw":
        raise Refusal(say("{name} has drawn for this round.", name=name))
    return sheet


def _draw_title(sheet: Sheet) -> Text:
    return say("{name} draws for initiative", name=sheet.character.title)


def _draw_preview(scene: Sheet, inputs: Values) -> list[Block]:
    sheet, id = _drawer(scene, inputs), inputs.text("fighter")
    blocks: list[Block] = [Remark(_draw_title(sheet), "strong")]
    if not concealed(scene, id):
        blocks += initiative.reflex_check(sheet, inputs).preview()
    for allotment, name in initiative.ALLOTMENTS.items():  # Both, as the counter is face down.
        blocks += [Remark(name), initiative.tn_strip(scene.rules, allotment)]
    return blocks


def _draw(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    sheet, id = _drawer(scene, inputs), inputs.text("fighter")
    result = initiative.reflex_check(sheet, inputs).draw(chance)
    allotment = showdown(scene).of(id).allotment
    phases = initiative.phases_met(scene.rules, result, allotment)
    return replace(
        initiative.reached(scene.rules, result, allotment),
        change=lambda scene: drawn(scene, id, result),
        then=place_buttons(id, phases) if len(phases) > 1 else (),
        title=_draw_title(sheet),
    )


DRAW: Procedure[Scene[Hero]] = replace(
    initiative.INITIATIVE, id="draw", run=_draw, inputs=_draw_inputs, preview=_draw_preview
)


def waiting_npcs(scene: Sheet) -> list[str]:
    return [id for id in at_step(scene, "draw") if scene.members[id].role == "npc"]


def _draw_for_npcs(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    if not (ids := waiting_npcs(scene)):
        raise Refusal(say("No NPC is waiting to draw."))
    steps = []
    for id in ids:
        name = scene.members[id].title
        scene = drawn(
            scene, id, initiative.reflex_check(scene.member(id)).draw(chance, name, aside=True)
        )
        earliest = open_phases(scene, id)[0]
        if id in at_step(scene, "place"):
            scene = place(scene, id, earliest)
        steps.append(joined([name, initiative.phase_name(earliest)], ": "))
    placed = {id: showdown(scene).of(id) for id in ids}

    def change(scene: Sheet) -> Sheet:
        fight = showdown(scene)
        return scene.but(fight=fight.but(counters={**fight.counters, **placed}))

    return Outcome("placed", joined(steps, "; "), change=change)


DRAW_FOR_NPCS: Procedure[Scene[Hero]] = Procedure(
    id="draw-for-npcs",
    name=say("Draw for the NPCs"),
    summary=say("Each one with counters laid draws, and takes the earliest phase."),
    run=_draw_for_npcs,
    outcomes={"placed": say("Placed")},
)


def _attack_inputs(scene: Sheet, inputs: Values) -> list[Field]:
    who = _fighter_input(scene, inputs)
    fight, id = showdown(scene), str(who.default)
    if id not in fight.ids:
        return []

    def unlikely(other: str) -> tuple[bool, bool]:
        is_friend = fight.fighter(other).side == fight.fighter(id).side
        return is_friend, character.is_out(scene.member(other))

    others = sorted((other for other in fight.ids if other != id), key=unlikely)
    return [
        who,
        choice("target", say("Target"), fighter_choices(scene, others)),
        *attacks.attack_inputs(scene.member(id), inputs),
    ]


def _attack_title(scene: Sheet, inputs: Values) -> Text:
    names = {role: _fighter(scene, inputs, role).character.title for role in ("fighter", "target")}
    return say("{fighter} attacks {target}", **names)


def _attack_preview(scene: Sheet, inputs: Values) -> Sequence[Block]:
    sheet, id = _fighter(scene, inputs), inputs.text("fighter")
    blocks: list[Block] = [Remark(_attack_title(scene, inputs), "strong")]
    if not concealed(scene, id):
        blocks += attacks.preview(sheet, inputs)
    if warning := misfit_warning(scene, id, attacks.class_of(sheet, inputs)):
        blocks.append(Remark(warning, "warning"))
    return blocks


def _wound_name(hit: Outcome) -> Text:
    bumps = hit.values["bumps"]
    if not isinstance(bumps, int) or bumps == 0:
        return say("{weapon} wound", weapon=hit.title)
    return say_count(
        "{weapon} wound, {count} bump", "{weapon} wound, {count} bumps", bumps, weapon=hit.title
    )


def _attack(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    title, sheet = _attack_title(scene, inputs), _fighter(scene, inputs)
    id, target = inputs.text("fighter"), inputs.text("target")
    really, outcome = attacks.class_of(sheet, inputs), attacks.attack(sheet, inputs, chance)

    def wound(victim: Sheet) -> Sheet:
        penalty = victim.options.number("wound-penalty")
        victim = naming.wounded(victim, Wound(_wound_name(outcome), penalty))
        return victim.changed(down=victim.character.down or outcome.word == "down")

    def change(scene: Sheet) -> Sheet:
        if outcome.change:
            scene = scene.on_member(id, outcome.change)
        if outcome.word != "miss":
            scene = scene.on_member(target, wound)
        return acted(scene, id, outcome.headline, really, target)

    steps = [*outcome.steps, *filter(None, [misfit_warning(scene, id, really)])]
    return replace(outcome, steps=steps, change=change, title=title)


ATTACK: Procedure[Scene[Hero]] = replace(
    attacks.ATTACK, run=_attack, inputs=_attack_inputs, preview=_attack_preview
)

CHECK = for_fighter(rolls.CHECK)
