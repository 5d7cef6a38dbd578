"""The backlash table, and the choices that it leaves to the Marshal."""

import re
from collections.abc import Sequence
from functools import partial

from frontier_desk.games.deadlands.arcane import dominion
from frontier_desk.games.deadlands.arcane import mad_science as science
from frontier_desk.games.deadlands.character import (
    DecisionOption,
    Hero,
    Sheet,
    is_harrowed,
    revised,
)
from frontier_desk.games.deadlands.core import afflictions, derived
from frontier_desk.games.deadlands.core.checks import ONEROUS, Result, trait_check
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.fight.state import gunfight_of, lose_round, stun
from frontier_desk.games.deadlands.rules import fear
from frontier_desk.games.deadlands.rules import hit_locations as hits
from frontier_desk.games.deadlands.rules import wounds as harm
from frontier_desk.games.deadlands.rules.rolls import TN, trait_input
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Values, choice, filled, words
from frontier_desk.tabletop.messages import Text, english, joined, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.entries import Row, Table

_HARMS: dict[str, Text] = {
    "wind": say("Lose Wind"),
    "aim": say("Aim thrown off, −5"),
    "round": say("Stunned for the round"),
    "cost": say("Twice the Wind for this hex"),
    "drain": say("Lose a Trait die for hours"),
    "stun": say("Stunned"),
    "faint": say("Out cold"),
    "madness": say("Go insane"),
    "dominion": say("Lose a point of Dominion"),
}


def backlash(
    builder: OutcomeBuilder, hex: Held, trait: str, cause: Text, bonus: int | None = None
) -> bool:
    """Rolls once, and applies what needs no ruling. True if the hex survives it.

    `bonus` is given for the extra roll of a failed off-the-cuff hex.
    """
    if not builder.sheet.options.flag("alternate-backlash"):
        builder.tell(say("{cause}: roll on the backlash table in your book.", cause=cause))
        return True
    builder.set_aside()
    table = builder.sheet.rules.tables["backlash"]
    natural = builder.chance.throw(Total(table.dice), say("Backlash: {cause}", cause=cause))
    rows = [table.at(natural + (bonus or 0))]
    if rows[0].values.text("effect") == "twice":
        rows += [table.at(builder.chance.throw(Total(table.dice), rows[0].name)) for _ in range(2)]
    survived = [_apply(builder, table, row, hex, trait) for row in rows]
    if bonus is not None and natural == max(row.high for row in table.rows):
        builder.tell(say("The manitou may even drag the huckster off to the Hunting Grounds."))
    return all(survived)


def _apply(builder: OutcomeBuilder, table: Table, row: Row, hex: Held, trait: str) -> bool:
    builder.tell(joined([row.name, row.summary], ": "))
    terms = filled(table.columns, row.fields)
    dice, tn = terms.text("dice") or "1d6", terms.number("tn")
    question = say("Backlash from {hex}: {result}", hex=hex.title, result=row.name)
    able = True
    match terms.text("effect"):
        case "fear":
            able = fear.glimpse(builder, tn)
        case "damage":
            acing = Total(re.sub(r"([dD][0-9]+)!*", r"\1!!", dice))
            body, points = (
                harm.Body(builder.sheet),
                max(0, builder.chance.throw(acing, say("Damage"))),
            )
            able = not harm.strike(builder, body, [hits.wound(builder, body, points, "guts")])
        case "hindrance":
            builder.ask(question, _hindrances(builder.sheet, hex, dice))
        case "mind":
            builder.ask(question, _mental_harms(builder.sheet, hex, trait, dice, tn))
    return able and not terms.flag("spoils")


def _course(id: str, name: Text = "", **inputs: str) -> DecisionOption:
    return DecisionOption(name or _HARMS[id], "backlash", {"harm": id, **inputs})


def _hindrances(sheet: Sheet, hex: Held, dice: str) -> list[DecisionOption]:
    return [
        _course("wind", say("Lose {dice} Wind", dice=dice), dice=dice),
        _course("aim"),
        *([_course("round")] if gunfight_of(sheet) else []),
        _course("cost", hex=english(hex.title)),
    ]


def _mental_harms(sheet: Sheet, hex: Held, trait: str, dice: str, tn: int) -> list[DecisionOption]:
    drain = say("Lose a {trait} die for hours", trait=sheet.rules.ratings[trait].name)
    courses = [
        _course("drain", drain, trait=trait, dice=dice),
        *([_course("stun")] if gunfight_of(sheet) else []),
        _course("faint"),
        _course("madness"),
    ]
    if skill := sheet.taken("hexslingin") if revised(sheet) else sheet.find(hex.id):
        name = say("Risk a level of {skill}", skill=skill.title)
        courses.append(DecisionOption(name, "keep-level", {"skill": skill.id, "tn": tn}))
    if is_harrowed(sheet):
        courses.append(_course("dominion"))
    return courses


def _harm_inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    field = choice("harm", say("Effect"), _HARMS)
    dice = words("dice", say("Dice"), "1d6")
    needs = {
        "wind": [dice],
        "drain": [trait_input(sheet), dice],
        "cost": [words("hex", say("Hex"))],
    }
    return [field, *needs.get(inputs.text("harm"), [])]


def _drain(builder: OutcomeBuilder, trait: Text, dice: str) -> None:
    hours = max(1, min(builder.chance.throw(Total(dice), say("Hours")), 99))
    builder.do(partial(afflictions.afflict, name="drained", detail=english(trait), hours=hours))
    builder.tell(
        say_count(
            "One {trait} die fewer for an hour",
            "One {trait} die fewer for {count} hours",
            hours,
            trait=trait,
        )
    )


def _suffer(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    builder = OutcomeBuilder(sheet, chance)
    builder.set_aside()
    match inputs.text("harm"):
        case "wind":
            points = builder.chance.throw(Total(inputs.text("dice")), say("Wind lost"))
            harm.tire(builder, harm.Body(sheet), max(0, points))
        case "aim":
            builder.do(partial(afflictions.afflict, name="spoiled-aim"))
        case "round":
            builder.do(lose_round)
        case "cost":
            builder.do(partial(afflictions.afflict, name="costly-hex", detail=inputs.text("hex")))
        case "drain":
            _drain(builder, sheet.rules.ratings[inputs.text("trait")].name, inputs.text("dice"))
        case "stun":
            builder.do(stun)
        case "faint":
            builder.do(partial(harm.lose_wind, points=max(0, derived.wind_left(sheet))))
        case "madness":
            science.madden(builder)
        case "dominion":
            builder.do(partial(dominion.shift, points=-1))
    return builder.outcome("suffered", _HARMS[inputs.text("harm")])


SUFFER: Procedure[Scene[Hero]] = Procedure(
    id="backlash",
    name=say("Suffer a backlash"),
    run=_suffer,
    outcomes={"suffered": say("Backlash")},
    inputs=_harm_inputs,
    listed=lambda sheet: bool(sheet.held("hex")),
)


def _level_inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    skills = {held.id: held.title for held in sheet.held("hex", "aptitude")}
    asked = inputs.text("skill")
    if asked and asked not in skills:
        skills = {}  # A level that is gone since must not put another at stake.
    return [choice("skill", say("At stake"), skills), TN.but(default=ONEROUS)]


def _prepare_keeping(sheet: Sheet, inputs: Values) -> Attempt:
    skill = sheet.get(inputs.text("skill"))

    def settle(result: Result, chance: Chance) -> Outcome:
        builder = OutcomeBuilder(sheet, chance)
        if not result.success:
            builder.tell(say("A level of {skill} is lost.", skill=skill.title))
            builder.do(partial(afflictions.lose_level, pick_id=skill.id))
        return builder.outcome(result.word, result.headline, result.values)

    return Attempt(trait_check(sheet, "spirit").against(inputs.number("tn")), settle, risky=True)


KEEP_LEVEL = ChipCheck(
    id="keep-level",
    name=say("Hold on to a level"),
    prepare=_prepare_keeping,
    inputs=_level_inputs,
    listed=lambda sheet: bool(sheet.held("hex")),
)
