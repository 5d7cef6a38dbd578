"""Values that follow from the Traits and wounds, each with its parts."""

from operator import attrgetter

from frontier_desk.games.deadlands.character import MAIMED, Sheet
from frontier_desk.games.deadlands.core.creatures import (
    Harm,
    feels_wounds,
    has_one_track,
)
from frontier_desk.games.deadlands.core.dice import size_of
from frontier_desk.games.deadlands.core.tables import WoundLevel, wound_level
from frontier_desk.games.deadlands.core.traits import total_bonus, trait_dice
from frontier_desk.tabletop.character.memory import lasting
from frontier_desk.tabletop.messages import say
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part, with_reliefs

_FLOOR = say("Cannot go lower")


def _sides_part(sheet: Sheet, trait: str) -> Part:
    name = say("{trait} die", trait=sheet.rules.ratings[trait].name)
    return Part(name, size_of(trait_dice(sheet, trait)))


@lasting
def pace(sheet: Sheet) -> Breakdown:
    """The yards walked in a round."""
    base = _sides_part(sheet, "nimbleness")
    if sheet.rating("pace"):
        base = sheet.rating_part("pace")
    found = sheet.derive("pace", say("Pace"), base)
    return found.at_least(2, _FLOOR)


@lasting
def size(sheet: Sheet) -> Breakdown:
    """The damage that makes one wound."""
    base = sheet.rating_part("size")
    if not sheet.character.creature:
        base = Part(say("Grown person"), base.amount)
    found = sheet.derive("size", say("Size"), base)
    return found.at_least(1, _FLOOR)


@lasting
def wind(sheet: Sheet) -> Breakdown:
    """All the Wind of a rested hero."""
    vigor = _sides_part(sheet, "vigor")
    spirit = _sides_part(sheet, "spirit")
    return sheet.derive("wind", say("Wind"), vigor, spirit).at_least(4, _FLOOR)


@lasting
def whole_wind(sheet: Sheet) -> int:
    """The total of `wind`."""
    return wind(sheet).total


def wind_left(sheet: Sheet) -> int:
    """It can fall below 0."""
    return whole_wind(sheet) - sheet.character.wind_lost


def grit(sheet: Sheet) -> Breakdown:
    """What is added to guts checks."""
    found = sheet.derive("grit", say("Grit"), Part(say("Earned"), sheet.rating("grit")))
    excess = max(0, found.total - sheet.rules.ratings["grit"].most)
    return found.plus(Part(say("Cannot go higher"), -excess)).at_least(0, _FLOOR)


def armor(sheet: Sheet) -> int:
    """What covers the whole body, without what is worn: die steps, or else light armor below 0."""
    own = sheet.rating("armor")
    steps = max(0, own) + total_bonus(sheet, "armor")
    return steps or min(0, own) - total_bonus(sheet, "light-armor")


def scores(sheet: Sheet) -> list[Breakdown]:
    """The four numbers at the head of a sheet."""
    return [pace(sheet), size(sheet), wind(sheet), grit(sheet)]


def wound_tracks(sheet: Sheet) -> list[int]:
    """The wounds of each hurt area, or their sum for one who has a single track."""
    wounds = list(sheet.character.wounds.values())
    if has_one_track(sheet):
        return [min(sum(wounds), MAIMED)]
    return wounds


def worst_wound(sheet: Sheet) -> int:
    """The most wounds on any one track."""
    wounds = sheet.character.wounds
    if len(wounds) < 2:
        return sum(wounds.values())
    return max(wound_tracks(sheet))


def wound_parts(sheet: Sheet) -> tuple[Part, ...]:
    """The worst area's penalty, and what lightens or deepens it."""
    level = wound_level(sheet, worst_wound(sheet))
    if not level.penalty:
        return ()
    penalty = Part(say("{level} wound", level=level.name), level.penalty)
    return with_reliefs(penalty, sorted(sheet.bonuses("wound-relief"), key=attrgetter("amount")))


def wound_penalty(sheet: Sheet) -> int:
    """What wounds do to every roll."""
    return sum(part.amount for part in wound_parts(sheet))


def bleeding(sheet: Sheet) -> int:
    """Wind lost each round."""
    hero = sheet.character
    if not hero.wounds or hero.bandaged or not feels_wounds(sheet, Harm()):
        return 0
    levels = WoundLevel.all(sheet.rules)
    return sum([levels[count].bleeding for count in wound_tracks(sheet)])
