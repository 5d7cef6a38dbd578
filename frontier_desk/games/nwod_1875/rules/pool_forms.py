"""The inputs, the preview and the procedure that every roll of a pool shares."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.rules.dice import EXCEPTIONAL, MOST_DICE, OUTCOMES, SUCCEEDING
from frontier_desk.games.nwod_1875.rules.merits import specialties_in
from frontier_desk.games.nwod_1875.rules.pools import Attempt, PoolRoll, bonus_targets
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.layout.blocks import Block, Button, Remark, Sum
from frontier_desk.tabletop.layout.common_blocks import circumstance_flags
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

R = TypeVar("R", bound=PoolRoll)
Form = Callable[[Sheet, Values], Sequence[Field]]

DICE = number("dice", say("Dice"), 5, least=-MOST_DICE, most=MOST_DICE)
AGAIN = choice(
    "again",
    say("Roll again"),
    {
        "10": say("{face}-again", face=10),
        "9": say("{face}-again", face=9),
        "8": say("{face}-again", face=8),
        "none": say("no rerolls"),
    },
)
ROTE = flag("rote", say("Rote"), summary=say("Each failed die is thrown once more."))
MODIFIER = number("modifier", say("Modifier"), least=-20, most=20)


def shared_inputs(sheet: Sheet, traits: Sequence[str], *targets: str) -> list[Field]:
    """The fields of `Choices`, for a roll of these traits."""
    fields = []
    if specialties := specialties_in(sheet, *traits):
        names: dict[str, Text] = {"": say("None")}
        for specialty in specialties:
            names[specialty.id] = specialty.held.detail or specialty.title
        fields.append(choice("specialty", say("Specialty"), names))
    return [
        *fields,
        *circumstance_flags(sheet, *bonus_targets(sheet, traits), *targets),
        MODIFIER,
        AGAIN.but(place="more"),
        ROTE.but(place="more"),
        flag("willpower", say("Willpower +3"), place="button"),
    ]


def pool_preview(attempt: Attempt, reminders: Sequence[Text] = ()) -> list[Block]:
    """The pool written out as a sum, with the reminders under it."""
    pool = attempt.pool
    name: Text = say("Pool, {manner}", manner=pool.manner)
    if pool.is_chance:
        name = pool.name
    return [Sum(replace(attempt.dice, name=name)), *map(Remark, reminders)]


def pool_procedure(
    id: str,
    name: Text,
    roll_type: type[R],
    inputs: Form,
    *,
    follow_ups: Callable[[R, Outcome], list[Button]] | None = None,
) -> Procedure[Sheet]:
    """The procedure for a kind of `PoolRoll`. `follow_ups` gives the buttons after the throw."""

    def run(sheet: Sheet, given: Values, chance: Chance) -> Outcome:
        roll = roll_type.read(given)
        outcome = roll.throw(sheet, chance)
        if follow_ups:
            return replace(outcome, then=follow_ups(roll, outcome))
        return outcome

    def preview(sheet: Sheet, given: Values) -> list[Block]:
        roll = roll_type.read(given)
        return pool_preview(roll.attempt(sheet), roll.reminders(sheet))

    return Procedure(
        id=id,
        name=name,
        run=run,
        outcomes=OUTCOMES,
        inputs=inputs,
        preview=preview,
        good=SUCCEEDING,
        chart="successes",
        chart_top=EXCEPTIONAL,
    )
