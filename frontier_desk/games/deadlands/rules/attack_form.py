"""The roll to hit: its circumstances, and what prevents it."""

from collections.abc import Sequence

from frontier_desk.games.deadlands.character import Sheet, gift
from frontier_desk.games.deadlands.core.checks import FAIR, Check
from frontier_desk.games.deadlands.rules import gunplay, targets
from frontier_desk.games.deadlands.rules import usable_hands as hands
from frontier_desk.games.deadlands.rules.targets import Target
from frontier_desk.games.deadlands.rules.weapons import is_melee, weapon_input, weapon_of
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.fields import Field, Values, choice, filled, flag, number
from frontier_desk.tabletop.layout import ammunition
from frontier_desk.tabletop.messages import Refusal, Text, joined, say, signed
from frontier_desk.tabletop.rules.breakdown import Part
from frontier_desk.tabletop.rules.entries import Row

_RANGED_TABLES = ("movement", "target-speed")


def _with_modifier(row: Row) -> Text:
    amount = row.values.number("modifier")
    return joined([row.name, signed(amount) if amount else ""], " ")


def _table_input(sheet: Sheet, id: str) -> Field:
    table = sheet.rules.tables[id]
    return choice(id, table.name, {row.id: _with_modifier(row) for row in table.rows}, place="more")


def _table_part(sheet: Sheet, inputs: Values, id: str) -> Part:
    table = sheet.rules.tables[id]
    row = table.row(inputs.text(id))
    name = say("Called shot: {aim}", aim=row.name) if id == "called-shots" else row.name
    return Part(name, row.values.number("modifier"), table.origin)


def inputs_for(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    weapon = weapon_of(sheet, inputs)
    fields = [weapon_input(sheet)]
    if is_melee(weapon):
        fields += targets.inputs_for(sheet, inputs, 1, melee=True)
        if weapon.flag("brawling"):
            fields.append(flag("lethal", say("Means to kill")))
    else:
        how = gunplay.inputs_for(sheet, weapon, inputs)
        bullets = gunplay.bullets(filled(how, inputs.given))
        fields += targets.inputs_for(sheet, inputs, bullets, melee=False)
        fields.append(number("yards", say("Yards"), 5, 0, 9999, summary=say("0 is touching.")))
        fields += [*how, *(_table_input(sheet, id) for id in _RANGED_TABLES)]
    hint = say("Each raise moves it one point toward the deadliest place in reach.")
    return [
        *fields,
        _table_input(sheet, "called-shots"),
        _table_input(sheet, "sight"),
        *_hand_inputs(sheet, weapon, inputs),
        flag("shift", say("Raises move the hit"), True, place="more", summary=hint),
    ]


def _lacks_a_hand(sheet: Sheet, weapon: Held, inputs: Values) -> bool:
    takes_both = inputs.text("manner") == "fan" or inputs.flag("two-weapons")
    return hands.usable(sheet) < (2 if takes_both else hands.needed_for(weapon))


def _hand_inputs(sheet: Sheet, weapon: Held, inputs: Values) -> list[Field]:
    forced = not hands.has_gun_hand(sheet)
    fields = [
        flag("off-hand", say("Off hand"), forced, place="form" if forced else "more"),
        flag("two-weapons", say("A weapon in each hand"), place="more"),
    ]
    if _lacks_a_hand(sheet, weapon, inputs):
        fields.append(flag("anyway", say("The Marshal allows it")))
    return fields


def _hand_parts(sheet: Sheet, inputs: Values) -> list[Part]:
    parts = []
    if inputs.flag("off-hand") and not gift(sheet, "two-fisted"):
        parts.append(sheet.option_part("off-hand"))
    if inputs.flag("two-weapons"):
        parts += [sheet.option_part("two-weapons"), *sheet.bonuses("two-weapons")]
    return parts


def check_to_hit(sheet: Sheet, weapon: Held, inputs: Values, aimed_at: Sequence[Target]) -> Check:
    tables = ("called-shots", "sight", *(() if is_melee(weapon) else _RANGED_TABLES))
    check = gunplay.gun_check(sheet, weapon, inputs).plus(
        *(_table_part(sheet, inputs, id) for id in tables),
        *_hand_parts(sheet, inputs),
    )
    if len(aimed_at) == 1:
        check = check.plus(gunplay.lead(sheet, aimed_at[0].spare))
    if is_melee(weapon):
        return check.against(FAIR + aimed_at[0].guard)
    return check.against(FAIR + inputs.number("yards") // max(1, weapon.number("increment")))


def obstacle(sheet: Sheet, weapon: Held, inputs: Values) -> Refusal | None:
    if _lacks_a_hand(sheet, weapon, inputs) and not inputs.flag("anyway"):
        return Refusal(say("{name} has too few good arms for that.", name=sheet.character.title))
    try:
        ammunition.check_loaded(weapon, gunplay.bullets(inputs))
    except Refusal as refusal:
        return refusal
    return None
