"""The roller's forms for the tests of one figure: Pluck, Fortune, Archaeology and jumps."""

from dataclasses import replace

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.roller import fame
from frontier_desk.games.lotow.roller.figure_choice import done_to, subject, subject_inputs
from frontier_desk.games.lotow.rules import profile, riding, rolls
from frontier_desk.games.lotow.rules.rolls import Nerve
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.layout.blocks import Block, Remark, Sum
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part

_PASS_OR_FAIL: dict[str, Text] = {"failure": say("Failure"), "success": say("Success")}
REASON_INPUT = choice("reason", say("Test"), rolls.REASONS)


def pluck_preview(figure: Sheet, pluck: Breakdown) -> list[Block]:
    """The Pluck that counts, and the roll that it leaves to make."""
    needed = rolls.needed_for(figure, pluck)
    return [Sum(pluck), Remark(say("Needs {total}+ on 2d6.", total=needed))]


def crowd_inputs(figure: Sheet) -> list[Field]:
    """Only for a type that takes heart from a crowd."""
    if not rolls.gains_from_a_crowd(figure):
        return []
    return [number("crowd", say("Others of its kind within 3”"), 0, least=0, most=20)]


def _nerve_inputs(scene: Sheet, inputs: Values) -> list[Field]:
    figure = subject(scene, inputs)
    fields = [*subject_inputs(scene), *crowd_inputs(figure)]
    fields.append(number("leader", say("Pluck of a leader within 6”"), None, least=1, most=10))
    if rolls.is_unshakable(figure):
        fields.append(flag("led", say("The leader still stands")))
    if profile.knows(figure, "true-grit"):
        fields.append(flag("true-grit", say("True Grit is unused"), True))
    return fields


def _pluck_inputs(scene: Sheet, inputs: Values) -> list[Field]:
    return [REASON_INPUT, *_nerve_inputs(scene, inputs)]


def _pluck_of(figure: Sheet, inputs: Values) -> Breakdown:
    return rolls.pluck_of(figure, inputs.number("crowd"), inputs.number("leader"))


def _pluck_preview(scene: Sheet, inputs: Values) -> list[Block]:
    figure = subject(scene, inputs)
    return pluck_preview(figure, _pluck_of(figure, inputs))


def _pluck(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    figure = subject(scene, inputs)
    reason = inputs.text("reason") or "fearsome"
    if inputs.flag("led") and rolls.is_unshakable(figure, reason):
        return rolls.nerve_outcome(reason, Nerve())
    nerve = rolls.try_nerve(figure, _pluck_of(figure, inputs), inputs.flag("true-grit"), chance)
    outcome = rolls.nerve_outcome(reason, nerve)
    return outcome.but(then=fame.to_succeed(figure, nerve.shortfall))


PLUCK: Procedure[Sheet] = Procedure(
    id="pluck",
    name=say("Pluck test"),
    run=_pluck,
    outcomes=_PASS_OR_FAIL,
    inputs=_pluck_inputs,
    preview=_pluck_preview,
    good=("success",),
    needs_character=False,
)
FEARSOME = replace(
    PLUCK,
    id="fearsome-reputation",
    name=rolls.REASONS["fearsome"],
    inputs=_nerve_inputs,
    summary=say("Before charging or shooting a fearsome figure or an HMG position."),
)


def _fortune(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    figure = subject(scene, inputs)
    outcome = rolls.try_fortune(figure, chance)
    assert outcome.change
    return outcome.but(change=done_to(figure, outcome.change))


FORTUNE: Procedure[Sheet] = Procedure(
    id="fortune",
    name=say("Fortune"),
    run=_fortune,
    outcomes=_PASS_OR_FAIL,
    inputs=subject_inputs,
    good=("success",),
    summary=say("Spends a point to try to cancel a wound."),
)


def _archaeology_inputs(scene: Sheet, inputs: Values) -> list[Field]:
    hint = say("Blank for the figure’s own.")
    return [
        *subject_inputs(scene),
        number("skill", say("Archaeology"), None, least=0, most=5, summary=hint),
        number("tn", say("Target to beat"), 9, least=0, most=30),
        flag("trap", say("Failing sets off a trap")),
    ]


def _learning(scene: Sheet, inputs: Values) -> Breakdown:
    own = profile.breakdown(subject(scene, inputs), "archaeology")
    if inputs.maybe("skill") is None:
        return own
    return Breakdown(own.name, (Part(say("Skill"), inputs.number("skill")),))


def _archaeology_preview(scene: Sheet, inputs: Values) -> list[Block]:
    return [Sum(_learning(scene, inputs))]


def _archaeology(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    total = chance.throw(Total("2d6")) + _learning(scene, inputs).total
    tn = inputs.number("tn")
    if total > tn:
        steps = [say("{total} beats {tn}.", total=total, tn=tn)]
        return Outcome("success", say("Solved"), {"total": total}, steps)
    steps = [say("{total} does not beat {tn}.", total=total, tn=tn)]
    headline = say("The trap goes off") if inputs.flag("trap") else say("Baffled")
    then = fame.to_succeed(subject(scene, inputs), tn + 1 - total)
    return Outcome("failure", headline, {"total": total}, steps, then=then)


ARCHAEOLOGY: Procedure[Sheet] = Procedure(
    id="archaeology",
    name=say("Archaeology"),
    run=_archaeology,
    outcomes=_PASS_OR_FAIL,
    inputs=_archaeology_inputs,
    preview=_archaeology_preview,
    good=("success",),
    summary=say("2d6 plus the skill must beat the target; equalling it fails."),
    needs_character=False,
)


def _jump_inputs(scene: Sheet, inputs: Values) -> list[Field]:
    figure = subject(scene, inputs)
    fields = subject_inputs(scene)
    if figure.bonuses("riding"):
        fields.append(flag("mounted", say("In the saddle"), riding.is_mounted(figure)))
    return fields


def _jump(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    figure = subject(scene, inputs)
    table = scene.rules.tables["jump"]
    dice = Total(table.dice or "d6")
    worst = table.at(0)
    bonus = 0
    if inputs.flag("mounted"):
        bonus = sum(part.amount for part in figure.bonuses("riding"))
    row = table.at(chance.throw(dice) + bonus)
    if row is worst and profile.knows(figure, "nimble"):
        row = table.at(chance.throw(dice, say("Again, for being Nimble")) + bonus)
    return Outcome("failure" if row is worst else "success", row.name, {"row": row.id})


JUMP: Procedure[Sheet] = Procedure(
    id="jump",
    name=say("Jump or climb"),
    run=_jump,
    outcomes=_PASS_OR_FAIL,
    inputs=_jump_inputs,
    good=("success",),
    needs_character=False,
)
