"""Values that follow from the dots, each with its parts."""

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.rules import wounds as track
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part

_FLOOR = say("Cannot go lower")


def size(sheet: Sheet) -> Breakdown:
    return sheet.derive("size", say("Size"), Part(say("Adult"), 5)).at_least(1, _FLOOR)


def health(sheet: Sheet) -> Breakdown:
    body = Part(say("Size"), size(sheet).total)
    return sheet.derive("health", say("Health"), sheet.rating_part("stamina"), body).at_least(
        1, _FLOOR
    )


def willpower(sheet: Sheet) -> Breakdown:
    parts = sheet.rating_part("resolve"), sheet.rating_part("composure")
    lost = Part(say("Lost dots"), -sheet.character.willpower_lost)
    return sheet.derive("willpower", say("Willpower"), *parts).plus(lost).at_least(0, _FLOOR)


def willpower_left(sheet: Sheet) -> int:
    return max(0, willpower(sheet).total - sheet.character.willpower_spent)


def wound_parts(sheet: Sheet) -> list[Part]:
    """The wound penalty, and what cancels some of it."""
    left = track.penalty(sheet.character.wounds, health(sheet).total)
    parts = [Part(say("Wounds"), left)]
    for relief in sheet.bonuses("wound-relief"):
        parts.append(Part(relief.name, min(relief.amount, -left), relief.origin))
        left += parts[-1].amount
    return parts


def worn_armor(sheet: Sheet) -> list[Held]:
    return [armor for armor in sheet.held("armor") if not armor.flag("packed")]


def _from_armor(sheet: Sheet, field: str) -> list[Part]:
    return [
        Part(armor.title, armor.number(field), armor.entry.origin) for armor in worn_armor(sheet)
    ]


def armor(sheet: Sheet, ballistic: bool = False) -> Breakdown:
    """Layers do not add up: the best one counts."""
    field, name = ("ballistic", say("Ballistic armor")) if ballistic else ("general", say("Armor"))
    best = sorted(_from_armor(sheet, field), key=lambda part: part.amount)[-1:]
    return sheet.derive(f"{field}-armor", name, *best).at_least(0, _FLOOR)


def defense(sheet: Sheet) -> Breakdown:
    lower = min(sheet.rating("dexterity"), sheet.rating("wits"))
    base = sheet.derive("defense", say("Defense"), Part(say("Lower of Dexterity and Wits"), lower))
    return base.plus(*_from_armor(sheet, "defense")).at_least(0, _FLOOR)


def dodge(sheet: Sheet) -> Breakdown:
    base = Part(say("Defense"), defense(sheet).total)
    ways = [Part(say("Defense again"), base.amount)]
    for merit, skill in (("brawling-dodge", "brawl"), ("weaponry-dodge", "weaponry")):
        if held := sheet.taken(merit):
            ways.append(Part(held.title, sheet.rating(skill)))
    return sheet.derive("dodge", say("Dodge"), base, max(ways, key=lambda part: part.amount))


def initiative(sheet: Sheet) -> Breakdown:
    parts = sheet.rating_part("dexterity"), sheet.rating_part("composure")
    return sheet.derive("initiative", say("Initiative"), *parts)


def shoot_first(sheet: Sheet) -> Part:
    """Added to Initiative by a marksman with a gun in hand."""
    knows = sheet.taken("combat-marksmanship") is not None
    return Part(say("Shoot First"), sheet.rating("firearms") if knows else 0, "house")


def speed(sheet: Sheet) -> Breakdown:
    parts = sheet.rating_part("strength"), sheet.rating_part("dexterity"), Part(say("Human"), 5)
    base = sheet.derive("speed", say("Speed"), *parts)
    return base.plus(*_from_armor(sheet, "speed"), *wound_parts(sheet)).at_least(0, _FLOOR)


def everything(sheet: Sheet) -> list[Breakdown]:
    rules = (health, willpower, defense, dodge, initiative, speed, size, armor)
    return [*(rule(sheet) for rule in rules), armor(sheet, ballistic=True)]


def hurt(sheet: Sheet, damage: track.Damage, points: int) -> Sheet:
    wounds = track.take(sheet.character.wounds, health(sheet).total, damage, points)
    return sheet.changed(wounds=wounds)
