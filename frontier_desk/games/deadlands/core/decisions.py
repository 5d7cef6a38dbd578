"""Choices that a roll leaves open. They stay on the character until someone makes them."""

from collections.abc import Callable
from functools import partial

from frontier_desk.games.deadlands.character import Decision, Sheet
from frontier_desk.tabletop.layout.actions import Edit, Roll
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.rolls.procedure import Outcome


def add_decision(sheet: Sheet, decision: Decision) -> Sheet:
    """It waits behind any that are there."""
    return sheet.changed(decisions=(*sheet.character.decisions, decision))


def close_decision(sheet: Sheet, id: str) -> Sheet:
    """Takes it off the sheet, and applies nothing."""
    kept = tuple(each for each in sheet.character.decisions if each.id != id)
    return sheet.changed(decisions=kept)


def option_buttons(decision: Decision) -> list[Button]:
    """A button for each way to settle it."""
    buttons = []
    for option in decision.options:
        inputs = {**option.inputs, "decision": decision.id}
        roll = Roll(option.procedure, inputs, at_once=option.at_once)
        buttons.append(Button(option.name, roll))
    return buttons


def dismissal(decision: Decision) -> Button:
    """The link for those who settle it at the table."""
    name = say("Settle it by hand")
    hint = say("Takes this off the sheet, and applies nothing.")
    return Button(name, Edit(name, partial(close_decision, id=decision.id)), "link", hint)


def settling(sheet: Sheet, id: str, roll: Callable[[], Outcome]) -> Outcome:
    """Makes a roll that also closes a decision, and then offers the next one."""
    others = [each for each in sheet.character.decisions if each.id != id]
    if len(others) == len(sheet.character.decisions):
        raise Refusal(say("That has been settled already."))
    outcome = roll()

    def change(sheet: Sheet) -> Sheet:
        sheet = close_decision(sheet, id)
        if outcome.change:
            sheet = outcome.change(sheet)
        return sheet

    if others and not outcome.then:
        return outcome.but(change=change, then=option_buttons(others[0]))
    return outcome.but(change=change)
