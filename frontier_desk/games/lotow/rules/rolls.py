"""Jumping and climbing, and the two skills that help."""

from collections.abc import Sequence

from frontier_desk.games.lotow.character import Model, Sheet
from frontier_desk.games.lotow.roller.figure_choice import subject, subject_inputs
from frontier_desk.games.lotow.rules import profile
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Values, flag
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure


def _inputs(scene: Sheet, inputs: Values) -> Sequence[Field]:
    figure, fields = subject(scene, inputs), subject_inputs(scene)
    if figure.bonuses("riding"):
        fields.append(flag("mounted", say("In the saddle"), bool(figure.held("mount"))))
    return fields


def _jump(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    figure, table = subject(scene, inputs), scene.rules.tables["jump"]
    dice, worst = Total(table.dice or "d6"), table.at(0)
    bonus = sum(part.amount for part in figure.bonuses("riding")) if inputs.flag("mounted") else 0
    row = table.at(chance.throw(dice) + bonus)
    if row is worst and profile.knows(figure, "nimble"):
        row = table.at(chance.throw(dice, say("Again, for being Nimble")) + bonus)
    return Outcome("failure" if row is worst else "success", row.name, {"row": row.id})


JUMP: Procedure[Scene[Model]] = Procedure(
    id="jump",
    name=say("Jump or climb"),
    run=_jump,
    outcomes={"failure": say("Failure"), "success": say("Success")},
    inputs=_inputs,
    good=("success",),
    needs_character=False,
)
