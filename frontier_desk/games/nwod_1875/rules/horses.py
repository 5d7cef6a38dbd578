"""A horse's traits, training and price."""

from dataclasses import dataclass
from typing import Literal

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.tabletop.character.pick_views import PickView
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part

HorseTrait = Literal[
    "strength",
    "dexterity",
    "stamina",
    "wits",
    "resolve",
    "composure",
    "athletics",
    "brawl",
    "size",
    "species",
    "cost",
]

SCHOOLING: dict[str, Text] = {
    "": say("Trained with its rider"),
    "new": say("New, in training"),
    "bought": say("Bought trained"),
}

# The dot of the riding style that teaches each manoeuvre.
STUNT_RIDER = 2
FLYING_TURN = 3
SIDE_HANG = 4
REVERSE_SADDLE = 5


@dataclass(frozen=True, kw_only=True)
class Horse(PickView):
    """`schooling` is a key of `SCHOOLING`, and `months` is how long a new horse has trained."""

    kinds = ("horse",)
    state = ("schooling", "months")

    temperament: int
    strength: int
    dexterity: int
    stamina: int
    wits: int
    resolve: int
    composure: int
    athletics: int
    brawl: int
    size: int
    species: int
    cost: int
    schooling: str
    months: int


def owned(sheet: Sheet) -> list[Horse]:
    """The horses on the sheet."""
    return [Horse.of(held) for held in sheet.held("horse")]


def find(sheet: Sheet, id: str) -> Horse | None:
    """One of the character's own horses. None is a strange horse."""
    if held := sheet.find(id):
        return Horse.of(held)
    return None


def usual_horse(sheet: Sheet) -> str:
    """The id of the character's first horse, or "" for a strange one."""
    for horse in owned(sheet):
        return horse.id
    return ""


def style_dots(sheet: Sheet, horse_id: str) -> int:
    """The dots of the riding style that both know. A new horse learns one a month."""
    horse = find(sheet, horse_id)
    if horse is None or not sheet.options.flag("riding-style"):
        return 0
    known = sheet.level("riding-style")
    if horse.schooling == "new":
        return min(known, horse.months)
    return known


def needs_ride_check(sheet: Sheet) -> bool:
    """Whether doing anything else on the usual horse takes a Ride check first."""
    if sheet.taken("stunt-riding"):
        return False
    return style_dots(sheet, usual_horse(sheet)) < STUNT_RIDER


def trait_part(sheet: Sheet, horse: Horse, trait: HorseTrait) -> Part:
    """One of a horse's numbers, as part of a sum."""
    names = {field.id: field.name for field in sheet.rules.kinds["horse"].fields}
    origin = "yours" if trait in horse.held.pick.fields else horse.entry.origin
    return Part(names[trait], getattr(horse, trait), origin)


def numbers(sheet: Sheet, horse: Horse) -> list[Breakdown]:
    """Health, Defense, Initiative, Speed, Willpower and Cost. An animal's Defense is its best."""

    def total(id: str, name: Text, traits: list[HorseTrait]) -> Breakdown:
        parts = [trait_part(sheet, horse, trait) for trait in traits]
        return sheet.derive(f"{horse.id}-{id}", name, *parts)

    nimbler: HorseTrait = "wits" if horse.wits > horse.dexterity else "dexterity"
    trained = Part(say("Bought trained"), int(horse.schooling == "bought"), "house")
    return [
        total("health", say("Health"), ["stamina", "size"]),
        total("defense", say("Defense"), [nimbler]),
        total("initiative", say("Initiative"), ["dexterity", "composure"]),
        total("speed", say("Speed"), ["strength", "dexterity", "species"]),
        total("willpower", say("Willpower"), ["resolve", "composure"]),
        total("cost", say("Cost"), ["cost"]).plus(trained),
    ]
