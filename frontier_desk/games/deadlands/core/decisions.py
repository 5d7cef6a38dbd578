"""Choices that a roll leaves open. They stay on the character until someone makes them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from frontier_desk.games.deadlands.character import Decision, Hero, Sheet
from frontier_desk.games.deadlands.core.outcomes import buttons_for, in_turn
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, words
from frontier_desk.tabletop.layout.actions import Edit
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure


def _close(sheet: Sheet, id: str) -> Sheet:
    return sheet.changed(decisions=tuple(d for d in sheet.character.decisions if d.id != id))


def dismissal(decision: Decision) -> Button:
    name = say("Settle it by hand")
    hint = say("Takes this off the sheet, and applies nothing.")
    return Button(name, Edit(name, partial(_close, id=decision.id)), "link", hint)


def deciding(procedure: Procedure[Scene[Hero]]) -> Procedure[Scene[Hero]]:
    """The procedure also closes the decision that led to it, and then offers the next one."""

    def inputs(sheet: Sheet, given: Values) -> Sequence[Field]:
        return [*procedure.inputs(sheet, given), words("decision", procedure.name, place="hidden")]

    def run(sheet: Sheet, given: Values, chance: Chance) -> Outcome:
        id = given.text("decision")
        if not id:
            return procedure.run(sheet, given, chance)
        others = [each for each in sheet.character.decisions if each.id != id]
        if len(others) == len(sheet.character.decisions):
            raise Refusal(say("That has been settled already."))
        outcome = procedure.run(sheet, given, chance)
        change = in_turn(partial(_close, id=id), outcome.change)
        then = outcome.then or (buttons_for(others[0]) if others else ())
        return replace(outcome, change=change, then=then)

    return replace(procedure, inputs=inputs, run=run)
