"""The tests of one figure: Pluck, Fortune and Archaeology."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from frontier_desk.games.lotow.character import Model, Sheet, figure_of
from frontier_desk.games.lotow.roller.figure_choice import (
    done_to,
    fame_buttons,
    subject,
    subject_inputs,
)
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.throws import Pool, Reach
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.layout.blocks import Block, Remark, Sum
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part

PASS_OR_FAIL: dict[str, Text] = {"failure": say("Failure"), "success": say("Success")}
REASONS: dict[str, Text] = {
    "nerve": say("Pluck test"),
    "dive": say("Dive for Cover"),
    "fearsome": say("Fearsome Reputation"),
    "hills": say("Head for the Hills"),
}
_FAILURES = {
    "nerve": say("Loses nerve"),
    "dive": say("Dives for cover"),
    "fearsome": say("Dares not attack"),
    "hills": say("The posse heads for the hills"),
}


class Nerve(NamedTuple):
    shortfall: int
    tried_twice: bool = False


def pluck_of(figure: Sheet, inputs: Values) -> Breakdown:
    """The figure's own, raised by a crowd, or else its leader's if that is better."""
    own = profile.breakdown(figure, "pluck")
    room = max(0, figure.options.number("crowd-pluck") - own.total)
    own = own.plus(Part(say("Others nearby"), min(inputs.number("crowd"), room)))
    if inputs.number("leader") <= own.total:
        return own
    return Breakdown(own.name, (Part(say("The leader’s Pluck"), inputs.number("leader")),))


def needed_for(figure: Sheet, pluck: Breakdown) -> int:
    return figure.options.number("pluck-target") - pluck.total


def is_unshakable(figure: Sheet, reason: str) -> bool:
    """Whether the figure would pass without a roll while its leader stands."""
    return profile.type_values(figure).flag("loyal") and reason not in ("dive", "hills")


def try_nerve(figure: Sheet, pluck: Breakdown, second_try: bool, chance: Chance) -> Nerve:
    needed = needed_for(figure, pluck)
    total = chance.throw(Reach(needed, 2), say("Pluck test"))
    if total < needed and second_try:
        return Nerve(needed - chance.throw(Reach(needed, 2), say("Again, with True Grit")), True)
    return Nerve(needed - total)


def nerve_outcome(reason: str, nerve: Nerve) -> Outcome:
    values = {"shortfall": nerve.shortfall}
    if nerve.shortfall:
        return Outcome("failure", _FAILURES[reason], values, title=REASONS[reason])
    return Outcome("success", say("Stands firm"), values, title=REASONS[reason])


def pluck_preview(figure: Sheet, pluck: Breakdown) -> list[Block]:
    return [Sum(pluck), Remark(say("Needs {total}+ on 2d6.", total=needed_for(figure, pluck)))]


def crowd_inputs(figure: Sheet) -> list[Field]:
    if not profile.type_values(figure).flag("crowd"):
        return []
    return [number("crowd", say("Others of its kind within 3”"), 0, 0, 20)]


def _pluck_inputs(scene: Sheet, inputs: Values) -> list[Field]:
    figure = subject(scene, inputs)
    fields = [*subject_inputs(scene), *crowd_inputs(figure)]
    fields.append(number("leader", say("Pluck of a leader within 6”"), None, 1, 10))
    if profile.type_values(figure).flag("loyal"):
        fields.append(flag("led", say("The leader still stands")))
    if profile.knows(figure, "true-grit"):
        fields.append(flag("true-grit", say("True Grit is unused"), True))
    return fields


def _pluck_preview(scene: Sheet, inputs: Values) -> Sequence[Block]:
    figure = subject(scene, inputs)
    return pluck_preview(figure, pluck_of(figure, inputs))


def _pluck(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    figure, reason = subject(scene, inputs), inputs.text("reason") or "fearsome"
    if inputs.flag("led") and is_unshakable(figure, reason):
        return nerve_outcome(reason, Nerve(0))
    nerve = try_nerve(figure, pluck_of(figure, inputs), inputs.flag("true-grit"), chance)
    return replace(nerve_outcome(reason, nerve), then=fame_buttons(figure, nerve.shortfall))


PLUCK: Procedure[Scene[Model]] = Procedure(
    id="pluck",
    name=say("Pluck test"),
    run=_pluck,
    outcomes=PASS_OR_FAIL,
    inputs=lambda scene, inputs: [
        choice("reason", say("Test"), REASONS),
        *_pluck_inputs(scene, inputs),
    ],
    preview=_pluck_preview,
    good=("success",),
    needs_character=False,
)
FEARSOME = replace(
    PLUCK,
    id="fearsome-reputation",
    name=REASONS["fearsome"],
    inputs=_pluck_inputs,
    summary=say("Before charging or shooting a fearsome figure or an HMG position."),
)


def try_fortune(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    figure = subject(scene, inputs)
    name = figure.character.title
    if not profile.fortune_left(figure):
        raise Refusal(say("{name} has no Fortune left.", name=name))
    saved = chance.throw(Pool(1, scene.options.number("fortune-save")), say("Fortune")).dice

    def spend(sheet: Sheet) -> Sheet:
        return profile.hurt(sheet, -saved).changed(fortune_spent=figure_of(sheet).fortune_spent + 1)

    headline = say("{name} shrugs off a wound", name=name) if saved else say("The wound stands")
    return Outcome("success" if saved else "failure", headline, change=done_to(figure, spend))


FORTUNE: Procedure[Scene[Model]] = Procedure(
    id="fortune",
    name=say("Fortune"),
    run=try_fortune,
    outcomes=PASS_OR_FAIL,
    inputs=lambda scene, inputs: subject_inputs(scene),
    good=("success",),
    summary=say("Spends a point to try to cancel a wound."),
)


def _archaeology_inputs(scene: Sheet, inputs: Values) -> Sequence[Field]:
    return [
        *subject_inputs(scene),
        number("skill", say("Archaeology"), None, 0, 5, summary=say("Blank for the figure’s own.")),
        number("tn", say("Target to beat"), 9, 0, 30),
        flag("trap", say("Failing sets off a trap")),
    ]


def _learning(scene: Sheet, inputs: Values) -> Breakdown:
    own = profile.breakdown(subject(scene, inputs), "archaeology")
    if inputs.maybe("skill") is None:
        return own
    return Breakdown(own.name, (Part(say("Skill"), inputs.number("skill")),))


def _archaeology(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    total, tn = chance.throw(Total("2d6")) + _learning(scene, inputs).total, inputs.number("tn")
    if total > tn:
        steps = [say("{total} beats {tn}.", total=total, tn=tn)]
        return Outcome("success", say("Solved"), {"total": total}, steps)
    steps = [say("{total} does not beat {tn}.", total=total, tn=tn)]
    headline = say("The trap goes off") if inputs.flag("trap") else say("Baffled")
    then = fame_buttons(subject(scene, inputs), tn + 1 - total)
    return Outcome("failure", headline, {"total": total}, steps, then=then)


ARCHAEOLOGY: Procedure[Scene[Model]] = Procedure(
    id="archaeology",
    name=say("Archaeology"),
    run=_archaeology,
    outcomes=PASS_OR_FAIL,
    inputs=_archaeology_inputs,
    preview=lambda scene, inputs: [Sum(_learning(scene, inputs))],
    good=("success",),
    summary=say("2d6 plus the skill must beat the target; equalling it fails."),
    needs_character=False,
)
