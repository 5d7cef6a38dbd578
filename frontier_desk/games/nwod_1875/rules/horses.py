"""A horse's traits, training and price."""

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part

SCHOOLING: dict[str, Text] = {
    "": say("Trained with its rider"),
    "new": say("New, in training"),
    "bought": say("Bought trained"),
}
STUNT_RIDER, FLYING_TURN, SIDE_HANG, REVERSE_SADDLE = 2, 3, 4, 5


def style_dots(sheet: Sheet, horse: Held | None) -> int:
    """The dots of the riding style that both know. A new horse learns one a month."""
    known = sheet.level("riding-style") if sheet.options.flag("riding-style") else 0
    if horse is None:
        return 0
    return min(known, horse.number("months")) if horse.text("schooling") == "new" else known


def needs_ride_check(sheet: Sheet, horse: Held | None) -> bool:
    """Whether doing anything else in the saddle takes a Ride check first."""
    return not sheet.taken("stunt-riding") and style_dots(sheet, horse) < STUNT_RIDER


def trait(sheet: Sheet, horse: Held, id: str) -> Part:
    field = next(field for field in sheet.rules.kinds["horse"].fields if field.id == id)
    origin = "yours" if id in horse.pick.fields else horse.entry.origin
    return Part(field.name, horse.number(id), origin)


def _sum(sheet: Sheet, horse: Held, id: str, name: Text, *traits: str) -> Breakdown:
    return sheet.derive(f"{horse.id}-{id}", name, *(trait(sheet, horse, each) for each in traits))


def price(sheet: Sheet, horse: Held) -> Breakdown:
    trained = Part(say("Bought trained"), int(horse.text("schooling") == "bought"), "house")
    return _sum(sheet, horse, "cost", say("Cost"), "cost").plus(trained)


def numbers(sheet: Sheet, horse: Held) -> list[Breakdown]:
    nimbler = max(("dexterity", "wits"), key=horse.number)
    return [
        _sum(sheet, horse, "health", say("Health"), "stamina", "size"),
        _sum(sheet, horse, "defense", say("Defense"), nimbler),
        _sum(sheet, horse, "initiative", say("Initiative"), "dexterity", "composure"),
        _sum(sheet, horse, "speed", say("Speed"), "strength", "dexterity", "species"),
        _sum(sheet, horse, "willpower", say("Willpower"), "resolve", "composure"),
        price(sheet, horse),
    ]
