"""Values that follow from the dots, each with its parts."""

from operator import attrgetter

from frontier_desk.games.nwod_1875.changeling import wyrd
from frontier_desk.games.nwod_1875.character import Mortal, Sheet
from frontier_desk.games.nwod_1875.rules.armor import Armor, worn_armor
from frontier_desk.games.nwod_1875.rules.wounds import Damage, HealthTrack
from frontier_desk.tabletop.character.character import Injury
from frontier_desk.tabletop.character.memory import lasting, remembered
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part, with_reliefs

_FLOOR = say("Cannot go lower")
_AMOUNT = attrgetter("amount")


def size(sheet: Sheet) -> Breakdown:
    """5 for an adult."""
    body = Part(say("Adult"), 5)
    if sheet.character.creature:
        body = Part(say("Body"), sheet.rating("size"))
    return sheet.derive("size", say("Size"), body).at_least(1, _FLOOR)


@lasting
def health(sheet: Sheet) -> Breakdown:
    """Stamina + Size."""
    body = Part(say("Size"), size(sheet).total)
    total = sheet.derive("health", say("Health"), sheet.rating_part("stamina"), body)
    return total.plus(*wyrd.blessing_parts(sheet, "health")).at_least(1, _FLOOR)


@remembered
def health_track(sheet: Sheet) -> HealthTrack:
    """The character's wounds in the boxes of their Health."""
    return HealthTrack(sheet.character.wounds, health(sheet).total)


def hurt(sheet: Sheet, damage: Damage, points: int) -> Sheet:
    """The sheet after new damage, which opens any wounds that were stabilised."""
    if not points:
        return sheet
    return sheet.with_character(_hurt(sheet, damage, points))


@remembered
def _hurt(sheet: Sheet, damage: Damage, points: int) -> Mortal:
    """The same object each time, so that a forecast's fights share what is remembered of it."""
    wounds = health_track(sheet).take(damage, points).wounds
    return sheet.character.but(wounds=wounds, stabilised=False)


def is_bleeding(sheet: Sheet) -> bool:
    """Whether the character is dying by the minute."""
    return sheet.injury == "down" and not sheet.character.stabilised


@remembered
def wound_parts(sheet: Sheet) -> tuple[Part, ...]:
    """The wound penalty, and what cancels some of it."""
    penalty = health_track(sheet).penalty
    if not penalty:
        return ()
    return with_reliefs(Part(say("Wounds"), penalty), _wound_relief(sheet))


@lasting
def _wound_relief(sheet: Sheet) -> list[Part]:
    return sheet.bonuses("wound-relief")


def wound_penalty(sheet: Sheet) -> int:
    """What wounds take off a pool in the end: 0 or less."""
    return sum(part.amount for part in wound_parts(sheet))


@lasting
def willpower(sheet: Sheet) -> Breakdown:
    """Resolve + Composure, less the dots that are lost for good."""
    resolve = sheet.rating_part("resolve")
    composure = sheet.rating_part("composure")
    lost = Part(say("Lost dots"), -sheet.character.willpower_lost)
    total = sheet.derive("willpower", say("Willpower"), resolve, composure)
    return total.plus(lost).at_least(0, _FLOOR)


def willpower_left(sheet: Sheet) -> int:
    """The points that can still be spent."""
    return max(0, willpower(sheet).total - sheet.character.willpower_spent)


def _armor_part(layer: Armor, amount: int) -> Part:
    return Part(layer.title, amount, layer.entry.origin)


def _best_layer(sheet: Sheet, target: str, name: Text, layers: list[Part]) -> Breakdown:
    best = sorted(layers, key=_AMOUNT)[-1:]
    return sheet.derive(target, name, *best).at_least(0, _FLOOR)


@lasting
def general_armor(sheet: Sheet) -> Breakdown:
    """Against all but bullets. Layers do not add up: the best one counts."""
    layers = [_armor_part(layer, layer.general) for layer in worn_armor(sheet)]
    return _best_layer(sheet, "general-armor", say("Armor"), layers)


@lasting
def ballistic_armor(sheet: Sheet) -> Breakdown:
    """Against bullets. Layers do not add up: the best one counts."""
    layers = [_armor_part(layer, layer.ballistic) for layer in worn_armor(sheet)]
    return _best_layer(sheet, "ballistic-armor", say("Ballistic armor"), layers)


@lasting
def defense(sheet: Sheet) -> Breakdown:
    """The lower of Dexterity and Wits, or a creature's higher, less what armor hinders."""
    both = sheet.rating("dexterity"), sheet.rating("wits")
    base = Part(say("Lower of Dexterity and Wits"), min(both))
    if sheet.character.creature:
        base = Part(say("Higher of Dexterity and Wits"), max(both), "default")
    total = sheet.derive("defense", say("Defense"), base)
    for layer in worn_armor(sheet):
        total = total.plus(_armor_part(layer, layer.defense))
    return total.at_least(0, _FLOOR)


def dodge(sheet: Sheet) -> Breakdown:
    """Twice Defense, or Defense and a Skill where a merit allows it and that is more."""
    base = Part(say("Defense"), defense(sheet).total)
    ways = [Part(say("Defense again"), base.amount)]
    for merit_id, skill in (("brawling-dodge", "brawl"), ("weaponry-dodge", "weaponry")):
        if merit := sheet.taken(merit_id):
            ways.append(Part(merit.title, sheet.rating(skill)))
    total = sheet.derive("dodge", say("Dodge"), base, max(ways, key=_AMOUNT))
    return total.plus(*wyrd.blessing_parts(sheet, "dodge"))


@lasting
def initiative(sheet: Sheet, gun_in_hand: bool = False) -> Breakdown:
    """Dexterity + Composure, and Shoot First with a gun in hand."""
    dexterity = sheet.rating_part("dexterity")
    composure = sheet.rating_part("composure")
    total = sheet.derive("initiative", say("Initiative"), dexterity, composure)
    if gun_in_hand:
        return total.plus(Part(say("Shoot First"), shoot_first(sheet), "house"))
    return total


def shoot_first(sheet: Sheet) -> int:
    """What a marksman with a gun in hand adds to Initiative. 0 for anyone else."""
    if sheet.taken("combat-marksmanship"):
        return sheet.rating("firearms")
    return 0


@remembered
def speed(sheet: Sheet) -> Breakdown:
    """Strength + Dexterity + 5, less what armor and wounds hinder."""
    return _unhurt_speed(sheet).plus(*wound_parts(sheet)).at_least(0, _FLOOR)


@lasting
def _unhurt_speed(sheet: Sheet) -> Breakdown:
    species = Part(say("Human"), 5)
    if sheet.character.creature:
        species = sheet.rating_part("species")
    parts = [sheet.rating_part("strength"), sheet.rating_part("dexterity"), species]
    total = sheet.derive("speed", say("Speed"), *parts)
    for layer in worn_armor(sheet):
        total = total.plus(_armor_part(layer, layer.speed))
    return total


def everything(sheet: Sheet) -> list[Breakdown]:
    """Every derived value that the sheet shows."""
    return [
        health(sheet),
        willpower(sheet),
        defense(sheet),
        dodge(sheet),
        initiative(sheet),
        speed(sheet),
        size(sheet),
        general_armor(sheet),
        ballistic_armor(sheet),
    ]


def target_names(sheet: Sheet) -> dict[str, Text]:
    """The derived values that a bonus can be given to."""
    names = {value.target: value.name for value in everything(sheet)}
    names["wound-relief"] = say("Wound penalty ignored")
    names["glamour"] = say("Glamour")
    names["cost"] = say("Cost")
    return names


def injury(sheet: Sheet) -> Injury:
    """Wounds are bad once they cost dice."""
    if not sheet.character.wounds.total:
        return "unhurt"
    track = health_track(sheet)
    if track.is_dead:
        return "dead"
    if track.is_dying:
        return "down"
    return "badly-hurt" if track.penalty else "hurt"
