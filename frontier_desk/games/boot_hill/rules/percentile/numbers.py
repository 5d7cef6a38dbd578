"""The numbers that follow from percentile scores: the first shot, the base hit and paces."""

from frontier_desk.games.boot_hill.character import Sheet
from frontier_desk.games.boot_hill.rules import scores
from frontier_desk.games.boot_hill.rules.percentile import abilities, harm
from frontier_desk.games.boot_hill.rules.percentile.abilities import (
    BRAVERY,
    GUN,
    GUNFIGHTS,
    SPEED,
    THROWING,
)
from frontier_desk.games.boot_hill.rules.percentile.charts import PERCENT_A_DV, Modifier
from frontier_desk.games.boot_hill.rules.tables import Movement, Situation
from frontier_desk.games.boot_hill.rules.weapons import Weapon
from frontier_desk.tabletop.character.memory import remembered
from frontier_desk.tabletop.messages import say, say_count
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.rules.rulebook import Rules

_EVEN_CHANCE = 50
_WALKING_PACES = ("crawling", "walking")


def situations(rules: Rules) -> list[Situation]:
    """Here, shooting from the hip is also quicker."""
    return [*Situation.all(rules), Modifier.find(rules, "hip")]


@remembered
def first_shot(
    sheet: Sheet, weapon_id: str, movement_id: str = "still", applying: tuple[str, ...] = ()
) -> Breakdown:
    """The modifiers for Speed, Bravery, the weapon, the movement, the situation and wounds."""
    parts = []
    for ability in (SPEED, BRAVERY):
        parts.append(abilities.part(sheet, ability, abilities.grade(sheet, ability).speed))
    score = sheet.derive("first-shot", say("First shot"), *parts)
    ticked = [each for each in situations(sheet.rules) if each.id in applying]
    score = score.plus(*scores.first_shot_modifiers(sheet, weapon_id, movement_id, ticked))
    if weak := harm.weakness(sheet):
        score = score.plus(weak.as_part(weak.speed))
    return score


@remembered
def base_hit(sheet: Sheet, thrown: bool = False) -> Breakdown:
    """The chance to hit when unhurt, at medium range, with nobody moving."""
    parts = [Part(say("Everyone starts at"), _EVEN_CHANCE)]
    for ability in (THROWING if thrown else GUN, BRAVERY):
        parts.append(abilities.part(sheet, ability, abilities.grade(sheet, ability).accuracy))
    experience = abilities.experience(sheet)
    gunfights = say_count("{count} gunfight", "{count} gunfights", sheet.rating(GUNFIGHTS))
    parts.append(Part(gunfights, experience.accuracy, experience.origin))
    return sheet.derive("base-hit", say("Thrown hit") if thrown else say("Base hit"), *parts)


def as_percent(dv: Part) -> Part:
    """A part of a DV as a part of the chance to hit."""
    return Part(dv.name, dv.amount * PERCENT_A_DV, dv.origin)


def to_hit(sheet: Sheet, weapon: Weapon, wrong_hand: bool = False) -> Breakdown:
    """The base hit with the weapon's own modifier and the shooter's wounds."""
    base = base_hit(sheet, not weapon.is_gun)
    chance = Breakdown(say("To hit"), base.parts, base.target)
    chance = chance.plus(as_percent(Part(weapon.title, weapon.dv, weapon.entry.origin_of("dv"))))
    chance = chance.plus(*map(as_percent, sheet.bonuses("dv", "shot-dv")))
    if weak := harm.weakness(sheet):
        chance = chance.plus(weak.as_part(weak.percent))
    arm = harm.gun_arm_penalty(sheet)
    if arm and not wrong_hand:
        chance = chance.plus(arm.as_part(arm.percent))
    return chance


def spaces(sheet: Sheet, movement_id: str) -> Breakdown:
    """A leg wound slows every pace, and a serious one allows no more than a walk.

    A serious wound anywhere else slows only the faster paces.
    """
    pace = scores.unhurt_spaces(sheet, movement_id)
    if not Movement.find(sheet.rules, movement_id).is_on_foot:
        return pace
    is_fast = movement_id not in _WALKING_PACES
    leg = harm.severity_in(sheet, "leg")
    if leg == "serious" and is_fast:
        walk = scores.unhurt_spaces(sheet, "walking").total
        pace = pace.plus(Part(say("Cannot run"), min(0, walk - pace.total)))
    if leg:
        return scores.limping(sheet, pace)
    if is_fast and any(wound.severity == "serious" for wound in harm.hampering(sheet)):
        return pace.plus(Part(say("Serious wound"), pace.total // 2 - pace.total))
    return pace
