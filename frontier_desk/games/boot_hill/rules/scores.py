"""The numbers that follow from a sheet."""

from collections.abc import Collection

from frontier_desk.games.boot_hill.character import Sheet
from frontier_desk.games.boot_hill.rules import wounds
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.rules.rulebook import Rules


def row_part(rules: Rules, table_id: str, row_id: str, column: str) -> Part:
    table = rules.tables[table_id]
    row = table.row(row_id)
    return Part(row.name, row.values.number(column), table.origin)


def ability(sheet: Sheet, id: str) -> Breakdown:
    rolled = sheet.rating_part(id)
    return sheet.derive(id, rolled.name, rolled)


def first_shot(
    sheet: Sheet, weapon: Held | None, movement: str = "still", situations: Collection[str] = ()
) -> Breakdown:
    rules = sheet.rules
    modifiers = [row_part(rules, "movement", movement, "speed")]
    if weapon:
        speed = Part(weapon.title, weapon.number("speed"), weapon.entry.origin_of("speed"))
        modifiers.insert(0, speed)
    for row in rules.tables["first-shot"].rows:
        if row.id in situations:
            modifiers.append(row_part(rules, "first-shot", row.id, "speed"))
    whole = sum(part.amount for part in modifiers)
    percent = sheet.options.number("first-shot-share")
    reason = say("Only {percent}% of that counts", percent=percent)
    uncounted = Part(
        reason, int(whole * percent / 100) - whole, rules.origin_of("first-shot-share")
    )
    speed_alone = Breakdown(say("First shot"), ability(sheet, "speed").parts, "first-shot")
    return speed_alone.plus(*modifiers, uncounted, *sheet.bonuses("first-shot"))


def spaces(sheet: Sheet, movement: str) -> Breakdown:
    """How far the character gets in a round. A rider's legs do not matter."""
    pace = row_part(sheet.rules, "movement", movement, "spaces")
    if not pace.amount or sheet.rules.tables["movement"].row(movement).values.flag("mounted"):
        return Breakdown(pace.name, (pace,))
    whole = sheet.derive(movement, pace.name, pace)
    if not wounds.is_wounded_in(sheet, "leg"):
        return whole
    limping = whole.total * sheet.options.number("leg-wound-pace") // 100
    origin = sheet.rules.origin_of("leg-wound-pace")
    return whole.plus(Part(say("A leg wound"), limping - whole.total, origin))


def own_dv(sheet: Sheet) -> Breakdown:
    """What the character brings to every check and shot."""
    return Breakdown(say("DV"), target="dv").plus(*wounds.dv_parts(sheet), *sheet.bonuses("dv"))
