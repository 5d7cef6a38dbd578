"""Guts checks and the scart table."""

import re
from collections.abc import Sequence
from functools import partial

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core import afflictions, derived
from frontier_desk.games.deadlands.core.checks import Check, Result, aptitude_check, trait_check
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.traits import trait_named
from frontier_desk.games.deadlands.fight.state import lose_round, use_action
from frontier_desk.games.deadlands.rules import wounds as harm
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Values, filled, number
from frontier_desk.tabletop.messages import joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.breakdown import Part
from frontier_desk.tabletop.rules.entries import Row


def guts_check(sheet: Sheet, terror: int) -> Check:
    grit = Part(say("Grit"), derived.grit(sheet).total)
    return aptitude_check(sheet, "guts").plus(grit).against(terror)


def _scart_dice(sheet: Sheet, terror: int) -> int:
    rows = sheet.rules.tables["difficulty"].rows
    reached = [row for row in rows if row.values.number("tn") <= terror] or rows[:1]
    return max(1, *(row.values.number("scart") for row in reached))


def _lower_die(sheet: Sheet, trait: str) -> Sheet:
    return sheet.with_character(sheet.character.rated(trait, max(1, sheet.rating(trait) - 1)))


def frighten(builder: OutcomeBuilder, row: Row) -> bool:
    """Applies a row of the scart table. True if the victim can still act."""
    rules = builder.sheet.rules
    effects = filled(rules.tables["scart"].columns, row.fields)
    builder.tell(joined([row.name, row.summary], ": "))
    if dice := effects.number("wind"):
        lost = builder.chance.throw(Total(f"{dice}d6"), say("Wind lost"), aside=True)
        harm.tire(builder, harm.Body(builder.sheet), lost)
    saves, drops = (trait_named(rules, effects.text(id)) for id in ("saves", "drops"))
    if saves and drops:
        check = trait_check(builder.sheet, saves).against(effects.number("tn"))
        result = check.roll(builder.chance, aside=True)
        builder.tell(check.told(result))
        if not result.success:
            builder.tell(say("{trait} drops a step for good.", trait=rules.ratings[drops].name))
            builder.do(partial(_lower_die, trait=drops))
    builder.do(partial(afflictions.afflict, name=effects.text("leaves")))
    if loses := effects.text("loses"):
        builder.do(lose_round if loses == "round" else use_action)
    return loses != "round" and not harm.is_down(builder.sheet)


def face(builder: OutcomeBuilder, result: Result) -> bool:
    """What follows from a guts check. True if the hero can still act."""
    if result.success:
        if afflictions.suffers_until(builder.sheet, "guts"):
            builder.tell(say("The earlier fright wears off."))
            builder.do(lambda sheet: afflictions.recover(sheet, "guts"))
        return True
    table, count = builder.sheet.rules.tables["scart"], _scart_dice(builder.sheet, result.tn)
    dice = Total(re.sub(r"[0-9]*(?=[dD])", str(count), table.dice, count=1))
    return frighten(builder, table.at(builder.chance.throw(dice, table.name, aside=True)))


def glimpse(builder: OutcomeBuilder, terror: int) -> bool:
    """A look into the Hunting Grounds. True if the hero can still act."""
    if builder.sheet.options.flag("instant-willies"):
        frighten(builder, builder.sheet.rules.tables["scart"].row("the-willies"))
        return False
    check = guts_check(builder.sheet, terror)
    result = check.roll(builder.chance, aside=True)
    builder.tell(check.told(result))
    return face(builder, result)


def _inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    return [
        number("terror", say("Terror TN"), 7, 1, 99),
        number("fear", say("Fear Level"), 0, 0, 6),
    ]


def _prepare(sheet: Sheet, inputs: Values) -> Attempt:
    def settle(result: Result, chance: Chance) -> Outcome:
        builder = OutcomeBuilder(sheet, chance)
        face(builder, result)
        return builder.outcome(result.word, result.headline, result.values)

    level = Part(say("Fear Level"), -inputs.number("fear"))
    check = guts_check(sheet, inputs.number("terror")).plus(level)
    return Attempt(check, settle, risky=True)


GUTS = ChipCheck(id="guts", name=say("Guts check"), prepare=_prepare, inputs=_inputs)
