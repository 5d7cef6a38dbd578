"""The backlash table, and the choices that it leaves to the Marshal."""

from collections.abc import Sequence
from functools import partial

from frontier_desk.games.deadlands import afflictions, derived, dominion, fear, harm, hits, powers
from frontier_desk.games.deadlands.checks import ONEROUS, Result, trait_check, trait_of
from frontier_desk.games.deadlands.gunfight import gunfight_of, lose_round, stun
from frontier_desk.games.deadlands.hero import Hero, Sheet, is_harrowed, revised
from frontier_desk.games.deadlands.rolls import TN, trait_input
from frontier_desk.games.deadlands.tale import Tale
from frontier_desk.games.deadlands.trials import Attempt, Trial, modifier_part
from frontier_desk.tabletop.actions import Ask, Choose, Edit, Roll
from frontier_desk.tabletop.blocks import Button
from frontier_desk.tabletop.chance import Chance
from frontier_desk.tabletop.character import Held
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.entries import Row
from frontier_desk.tabletop.fields import Field, Values, choice, words
from frontier_desk.tabletop.messages import Text, english, render, say, say_count
from frontier_desk.tabletop.procedure import Outcome, Procedure
from frontier_desk.tabletop.scene import Change


def backlash(tale: Tale, hex: Held, trait: str, cause: Text, bonus: int | None = None) -> bool:
    """Rolls once, and applies what needs no ruling. True if the hex survives it.

    `bonus` is given for the extra roll of a failed off-the-cuff hex.
    """
    if not tale.sheet.options.flag("alternate-backlash"):
        tale.tell(say("{cause}: roll on the backlash table in your book.", cause=cause))
        return True
    tale.set_aside()
    table = tale.sheet.rules.tables["backlash"]
    natural = tale.chance.throw(Total(table.dice), say("Backlash: {cause}", cause=cause))
    rows = [table.at(natural + (bonus or 0))]
    if rows[0].values.text("effect") == "twice":
        rows += [table.at(tale.chance.throw(Total(table.dice), rows[0].name)) for _ in range(2)]
    survived = [_apply(tale, row, hex, trait) for row in rows]
    if bonus is not None and natural == max(row.high for row in table.rows):
        tale.tell(say("The manitou may even drag the huckster off to the Hunting Grounds."))
    return all(survived)


def _apply(tale: Tale, row: Row, hex: Held, trait: str) -> bool:
    tale.tell(say("{result}: {effect}", result=row.name, effect=row.summary))
    dice, tn = row.values.text("dice") or "1d6", row.values.number("tn")
    able = True
    match row.values.text("effect"):
        case "fear":
            able = fear.glimpse(tale, tn)
        case "damage":
            body = harm.Body(tale.sheet)
            points = tale.chance.throw(Total(f"{dice}!!"), say("Damage"))
            able = not harm.strike(tale, body, [hits.wound(tale, body, points, "guts")])
    for button in _choices(tale.sheet, row, hex, trait):
        tale.offer(button.text, button.act)
    return able and not row.values.flag("spoils")


def _edit(name: Text, change: Change[Hero]) -> Button:
    return Button(name, Edit(name, change))


def _choices(sheet: Sheet, row: Row, hex: Held, trait: str) -> list[Button]:
    """What the Marshal may make of a row."""
    dice, tn = row.values.text("dice") or "1d6", row.values.number("tn")
    match row.values.text("effect"):
        case "hindrance":
            return _hindrances(sheet, hex, dice)
        case "mind":
            return _mental_harms(sheet, hex, trait, dice, tn)
    return []


def _hindrances(sheet: Sheet, hex: Held, dice: str) -> list[Button]:
    costly = partial(afflictions.afflict, name="costly-hex", detail=render(hex.title))
    return [
        Button(say("Lose {dice} Wind", dice=dice), Roll(WINDED.id, {"dice": dice}, at_once=True)),
        _edit(say("Aim thrown off, −5"), partial(afflictions.afflict, name="spoiled-aim")),
        *([_edit(say("Stunned for the round"), lose_round)] if gunfight_of(sheet) else []),
        _edit(say("Twice the Wind for this hex"), costly),
    ]


def _mental_harms(sheet: Sheet, hex: Held, trait: str, dice: str, tn: int) -> list[Button]:
    drain = Roll(DRAINED.id, {"trait": trait, "dice": dice}, at_once=True)
    buttons = [
        *([_edit(say("Stunned"), stun)] if gunfight_of(sheet) else []),
        _edit(say("Out cold"), _knock_out),
        Button(say("Lose a {trait} die for hours", trait=sheet.rules.ratings[trait].name), drain),
        Button(say("Go insane"), Roll("dementia", at_once=True)),
    ]
    if skill := sheet.taken("hexslingin") if revised(sheet) else sheet.find(hex.id):
        risk = Roll(KEEP_LEVEL.id, {"skill": skill.id, "tn": tn}, at_once=True)
        buttons.append(Button(say("Risk a level of {skill}", skill=skill.title), risk))
    if is_harrowed(sheet):
        buttons.append(_edit(say("Lose a point of Dominion"), partial(dominion.shift, points=-1)))
    return buttons


def ruling(sheet: Sheet) -> Ask:
    """The same choices at any time, as one casting can bring several backlashes."""
    name = say("Rule on a backlash")

    def effects(answers: Values) -> Ask:
        hex = sheet.find(answers.text("hex")) or powers.entry_of(sheet, answers.text("hex"))
        trait, rows = trait_of(sheet, hex.text("trait")), sheet.rules.tables["backlash"].rows
        buttons = [button for row in rows for button in _choices(sheet, row, hex, trait)]
        names = {str(place): button.text for place, button in enumerate(buttons)}
        acts = {str(place): button.act for place, button in enumerate(buttons)}
        field = choice("effect", say("Effect"), {**names, "": say("Something else")})
        return Ask(
            name, [field], lambda answers: acts.get(answers.text("effect"), Choose("affliction"))
        )

    hexes = {held.id: held.title for held in sheet.held("hex")}
    return Ask(name, [choice("hex", say("Hex"), hexes | powers.unlearned(sheet, "hex"))], effects)


def _knock_out(sheet: Sheet) -> Sheet:
    return harm.lose_wind(sheet, max(0, derived.wind_left(sheet)))


def _lose_wind(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    tale = Tale(sheet, chance)
    points = max(0, chance.throw(Total(inputs.text("dice"))))
    harm.tire(tale, harm.Body(sheet), points)
    return tale.outcome("lost", say("{points} Wind lost", points=points), {"wind": points})


WINDED: Procedure[Hero] = Procedure(
    id="lose-wind",
    name=say("Lose Wind"),
    run=_lose_wind,
    outcomes={"lost": say("Wind lost")},
    inputs=lambda sheet, inputs: [words("dice", say("Dice"), "1d6")],
    chart="wind",
)


def _drain(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    hours = max(1, min(chance.throw(Total(inputs.text("dice")), say("Hours")), 99))
    trait = sheet.rules.ratings[inputs.text("trait")].name
    change = partial(afflictions.afflict, name="drained", detail=english(trait), hours=hours)
    headline = say_count(
        "One {trait} die fewer for an hour",
        "One {trait} die fewer for {count} hours",
        hours,
        trait=trait,
    )
    return Outcome("drained", headline, {"hours": hours}, change=change)


DRAINED: Procedure[Hero] = Procedure(
    id="drain",
    name=say("A Trait is drained"),
    run=_drain,
    outcomes={"drained": say("Drained")},
    inputs=lambda sheet, inputs: [trait_input(sheet), words("dice", say("Hours"), "1d6")],
    listed=lambda sheet: False,
)


def _level_inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    skills = {held.id: held.title for held in sheet.held("hex", "aptitude")}
    return [choice("skill", say("At stake"), skills), TN.but(default=ONEROUS)]


def _prepare_keeping(sheet: Sheet, inputs: Values) -> Attempt:
    skill = sheet.get(inputs.text("skill"))

    def settle(result: Result, chance: Chance) -> Outcome:
        tale = Tale(sheet, chance)
        if not result.success:
            tale.tell(say("A level of {skill} is lost.", skill=skill.title))
            tale.do(partial(afflictions.lose_level, pick_id=skill.id))
        return tale.outcome(result.word, result.headline, result.values)

    check = trait_check(sheet, "spirit").plus(modifier_part(inputs)).against(inputs.number("tn"))
    return Attempt(check, settle, risky=True)


KEEP_LEVEL = Trial(
    id="keep-level",
    name=say("Hold on to a level"),
    prepare=_prepare_keeping,
    inputs=_level_inputs,
    listed=lambda sheet: bool(sheet.held("hex")),
)
