"""The roller's forms for plain, extended and contested rolls, Initiative and degeneration."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from frontier_desk.games.nwod_1875.character import Sheet, conscience, traits
from frontier_desk.games.nwod_1875.rules import derived, rolls
from frontier_desk.games.nwod_1875.rules.pool_forms import (
    AGAIN,
    DICE,
    MODIFIER,
    ROTE,
    Form,
    pool_preview,
    pool_procedure,
    shared_inputs,
)
from frontier_desk.games.nwod_1875.rules.rolls import Degeneration, ExtendedRoll, TraitRoll
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Value, Values, choice, flag, number
from frontier_desk.tabletop.layout.actions import Choose, Roll
from frontier_desk.tabletop.layout.blocks import Block, Button, Remark, Sum
from frontier_desk.tabletop.messages import Text, joined, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure


def _bare_inputs(sheet: Sheet, given: Values) -> list[Field]:
    return [DICE, AGAIN, ROTE]


POOL = replace(
    pool_procedure("pool", say("Dice pool"), rolls.BareRoll, _bare_inputs), needs_character=False
)


def trait_inputs(sheet: Sheet, given: Values, targets: Sequence[str] = ()) -> list[Field]:
    """The fields of a `TraitRoll`, which bonuses also reach under the names in `targets`."""
    names = {rating.id: rating.name for rating in traits(sheet)}
    chosen = [trait for trait in TraitRoll.read(given).traits if trait in names]
    return [
        choice("first", say("Trait"), names, "wits"),
        choice("second", say("Plus"), {"": say("Click another…"), **names}),
        *shared_inputs(sheet, chosen, *targets),
    ]


TRAITS = pool_procedure("traits", say("Two traits"), TraitRoll, trait_inputs)


def click_on(trait: str) -> Roll:
    """The first click starts a pool, the second completes it and the third starts another."""

    def merge(present: Values) -> Mapping[str, Value]:
        roll = TraitRoll.read(present)
        if roll.second or roll.first == trait:
            return {"first": trait}
        return {"first": roll.first, "second": trait}

    return Roll(TRAITS.id, {"first": trait}, merge)


def extended_procedure(
    id: str, name: Text, roll_type: type[ExtendedRoll], inputs: Form
) -> Procedure[Sheet]:
    """The procedure for a kind of `ExtendedRoll`. `inputs` need not ask for the progress."""

    def with_progress(sheet: Sheet, given: Values) -> list[Field]:
        return [
            *inputs(sheet, given),
            number("so-far", say("Successes so far"), least=0, most=999, place="more"),
            number("rolls", say("Rolls so far"), least=0, most=999, place="more"),
        ]

    def preview(sheet: Sheet, given: Values) -> list[Block]:
        roll = roll_type.read(given)
        attempt = roll.attempt(sheet)
        progress = say_count(
            "{total} of {count} success so far.",
            "{total} of {count} successes so far.",
            roll.target,
            total=roll.so_far,
        )
        remarks = [*roll.reminders(sheet), progress]
        chance = roll.chance_in_time(attempt.pool)
        if chance is not None:
            remarks.append(say("{chance} to finish in time.", chance=format(chance, ".1%")))
        return pool_preview(attempt, remarks)

    return replace(
        pool_procedure(id, name, roll_type, with_progress),
        outcomes=roll_type.outcomes(),
        preview=preview,
        good=("done",),
        chart="",
        chart_top=None,
    )


def _extended_inputs(sheet: Sheet, given: Values) -> list[Field]:
    return [
        *trait_inputs(sheet, given),
        number("target", say("Successes needed"), 10, least=1, most=200),
        number("limit", say("Most rolls"), least=0, most=50, summary=say("0 for no limit.")),
    ]


EXTENDED = extended_procedure(
    "extended", say("Extended roll"), rolls.ExtendedTraitRoll, _extended_inputs
)


def _contest_inputs(sheet: Sheet, given: Values) -> list[Field]:
    return [*trait_inputs(sheet, given), DICE.but(id="opponent", name=say("Opponent’s dice"))]


CONTESTED = replace(
    pool_procedure("contested", say("Contested roll"), rolls.ContestedRoll, _contest_inputs),
    outcomes=rolls.CONTEST_OUTCOMES,
    good=("win",),
    chart="",
    chart_top=None,
)


def _consciousness_inputs(sheet: Sheet, given: Values) -> list[Field]:
    return [MODIFIER]


STAY_CONSCIOUS = pool_procedure(
    "stay-conscious", say("Stay conscious"), rolls.ConsciousnessRoll, _consciousness_inputs
)


def _ambush_inputs(sheet: Sheet, given: Values) -> list[Field]:
    return [MODIFIER, flag("willpower", say("Willpower +3"), place="button")]


NOTICE_AMBUSH = pool_procedure(
    "notice-ambush", say("Notice an ambush"), rolls.AmbushRoll, _ambush_inputs
)


def _initiative_inputs(sheet: Sheet, given: Values) -> list[Field]:
    if derived.shoot_first(sheet):
        return [flag("gun-in-hand", say("Gun in hand"))]
    return []


def _preview_initiative(sheet: Sheet, given: Values) -> list[Block]:
    return [Sum(derived.initiative(sheet, given.flag("gun-in-hand")))]


def _roll_initiative(sheet: Sheet, given: Values, chance: Chance) -> Outcome:
    bonus = derived.initiative(sheet, given.flag("gun-in-hand"))
    total = chance.throw(Total("d10")) + bonus.total
    return Outcome("rolled", str(total), {"initiative": total})


INITIATIVE = Procedure[Sheet](
    id="initiative",
    name=say("Initiative"),
    run=_roll_initiative,
    outcomes={"rolled": say("Rolled")},
    inputs=_initiative_inputs,
    preview=_preview_initiative,
    chart="initiative",
)


def _sin_inputs(sheet: Sheet, given: Values) -> list[Field]:
    sins = {}
    for sin in rolls.sins_of(sheet).all(sheet.rules):
        sins[sin.id] = joined([str(sin.level), sin.name])
    name = say("Breaking point") if sheet.character.changeling else say("Sin")
    return [
        choice("sin", name, sins, str(sheet.rating(conscience(sheet).id))),
        MODIFIER.but(summary=say("Acting on one’s Virtue may earn a die.")),
    ]


def _preview_sin(sheet: Sheet, given: Values) -> list[Block]:
    if attempt := Degeneration.read(given).attempt(sheet):
        return pool_preview(attempt)
    return [Remark(rolls.PAST_CARING)]


def _degenerate(sheet: Sheet, given: Values, chance: Chance) -> Outcome:
    outcome = Degeneration.read(given).throw(sheet, chance)
    if outcome.word == "deranged":
        return outcome.but(then=[Button(say("Choose a derangement"), Choose("derangement"))])
    return outcome


def is_person(sheet: Sheet) -> bool:
    """Creatures neither sin nor ride."""
    return not sheet.character.creature


DEGENERATION = Procedure[Sheet](
    id="degeneration",
    name=say("Degeneration"),
    run=_degenerate,
    outcomes=rolls.DEGENERATION_OUTCOMES,
    inputs=_sin_inputs,
    preview=_preview_sin,
    listed=is_person,
    good=("holds",),
)
