"""The inputs, the preview and the procedure that every roll of a pool shares."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from frontier_desk.games.nwod_1875.changeling import nature, wyrd
from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.rules.dice import EXCEPTIONAL, MOST_DICE, OUTCOMES, SUCCEEDING
from frontier_desk.games.nwod_1875.rules.merits import specialties_in
from frontier_desk.games.nwod_1875.rules.pools import Attempt, PoolRoll, bonus_targets
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.layout.blocks import Block, Button, Remark, Sum
from frontier_desk.tabletop.layout.common_blocks import circumstance_flags
from frontier_desk.tabletop.messages import Text, joined, say, signed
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


def shared_inputs(
    sheet: Sheet, traits: Sequence[str], *targets: str, fitting: str = ""
) -> list[Field]:
    """The fields of `Choices`, for a roll of these traits. `fitting` is a specialty's id."""
    return [
        *_specialty_inputs(sheet, traits, fitting),
        *_changeling_inputs(sheet, traits),
        *circumstance_flags(sheet, *bonus_targets(sheet, traits), *targets),
        MODIFIER,
        AGAIN.but(place="more"),
        ROTE.but(place="more"),
        flag("willpower", say("Willpower +3"), place="button"),
    ]


def _specialty_inputs(sheet: Sheet, traits: Sequence[str], fitting: str) -> list[Field]:
    """The blank choice is the specialty that fits, so that it follows a change of weapon."""
    names: dict[str, Text] = {"": say("None")}
    for specialty in specialties_in(sheet, *traits):
        name = specialty.held.detail or specialty.title
        if specialty.id == fitting:
            names[""] = name
        else:
            names[specialty.id] = name
    if fitting:
        names["none"] = say("None")
    if len(names) == 1:
        return []
    return [choice("specialty", say("Specialty"), names)]


def _changeling_inputs(sheet: Sheet, traits: Sequence[str]) -> list[Field]:
    if not sheet.character.changeling:
        return []
    fields = []
    most = min(wyrd.glamour(sheet), wyrd.limits(sheet).per_turn)
    if most and nature.gifts_to(sheet, traits, "boosts"):
        hint = say("Each point adds a die.")
        fields.append(number("glamour", say("Glamour"), least=0, most=most, summary=hint))
    dice = wyrd.perception_part(sheet).amount
    if dice and "wits" in traits:
        fields.append(flag("perception", joined([say("Clarity: noticing"), signed(dice)], " ")))
    return fields


def pool_preview(attempt: Attempt, reminders: Sequence[Text] = ()) -> list[Block]:
    """The pool written out as a sum, with the reminders under it."""
    pool = attempt.pool
    name: Text = say("Pool, {manner}", manner=pool.manner)
    if pool.is_chance:
        name = pool.name
    return [Sum(attempt.dice.but(name=name)), *map(Remark, reminders)]


def pool_procedure(
    id: str,
    name: Text,
    roll_type: type[R],
    inputs: Form,
    *,
    follow_ups: Callable[[R, Outcome], list[Button]] | None = None,
    are_due: bool = False,
) -> Procedure[Sheet]:
    """The procedure for a kind of `PoolRoll`. `follow_ups` gives the buttons after the throw."""

    def run(sheet: Sheet, given: Values, chance: Chance) -> Outcome:
        roll = roll_type.read(given)
        outcome = roll.throw(sheet, chance)
        if follow_ups:
            return outcome.but(then=follow_ups(roll, outcome), then_is_due=are_due)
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
