"""Wounds and bruises, which come off Strength points."""

from collections.abc import Iterable

from frontier_desk.games.boot_hill.character import (
    MOST_BRUISES,
    MOST_WOUNDS,
    BodyPart,
    Severity,
    Sheet,
    Wound,
)
from frontier_desk.games.boot_hill.rules import wounds
from frontier_desk.games.boot_hill.rules.percentile import abilities
from frontier_desk.games.boot_hill.rules.percentile.charts import Modifier, WoundCost
from frontier_desk.tabletop.character.character import Injury
from frontier_desk.tabletop.character.memory import remembered
from frontier_desk.tabletop.messages import Refusal, Text, joined, say, signed
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part


def _fresh_points(sheet: Sheet, wound: Wound) -> int:
    if wound.severity == "mortal":
        return abilities.strength_points(sheet).total
    return WoundCost.find(sheet.rules, wound.severity).points


def points(sheet: Sheet, wound: Wound) -> int:
    """The Strength points that a wound still takes."""
    return max(0, _fresh_points(sheet, wound) - wound.healed)


@remembered
def strength_left(sheet: Sheet) -> Breakdown:
    """At 0 the gunfighter is unconscious."""
    whole = abilities.strength_points(sheet)
    left = Breakdown(say("Strength left"), whole.parts, whole.target)
    for wound in sheet.character.wounds:
        left = left.plus(Part(wound.title, -points(sheet, wound)))
    left = left.plus(Part(say("Bruises"), -sheet.character.bruises))
    return left.at_least(0, say("Never below 0"))


def points_lost(sheet: Sheet) -> int:
    """No more than the gunfighter has."""
    return abilities.strength_points(sheet).total - strength_left(sheet).total


def weakness(sheet: Sheet) -> Modifier | None:
    """What lost Strength takes off the first shot and the chance to hit."""
    lost = points_lost(sheet)
    if lost <= 0:
        return None
    if lost < strength_left(sheet).total:
        return Modifier.find(sheet.rules, "wounded")
    return Modifier.find(sheet.rules, "half-strength")


def hampering(sheet: Sheet) -> list[Wound]:
    """The wounds whose own penalties still count: those that are not over half healed."""
    found = []
    for wound in sheet.character.wounds:
        if wound.severity != "scrape" and 2 * wound.healed <= _fresh_points(sheet, wound):
            found.append(wound)
    return found


def severity_in(sheet: Sheet, part: BodyPart) -> Severity | None:
    """Of the worst wound that hampers a part."""
    worst = wounds.worst(wound for wound in hampering(sheet) if wound.part == part)
    return worst.severity if worst else None


def gun_arm_penalty(sheet: Sheet) -> Modifier | None:
    """What a shot with a wounded gun arm suffers."""
    severity = severity_in(sheet, "gun arm")
    if severity is None:
        return None
    return Modifier.find(sheet.rules, "gun-arm-minor" if severity == "minor" else "gun-arm-serious")


def as_taken(sheet: Sheet, made: Iterable[Wound]) -> list[Wound]:
    """No wound changes as it is taken."""
    return list(made)


def hurt(sheet: Sheet, made: Iterable[Wound]) -> Sheet:
    """Writes wounds down, as far as the first mortal one."""
    listed = list(sheet.character.wounds)
    for wound in made:
        if not wounds.is_mortal(listed):
            listed.append(wound)
    if len(listed) > MOST_WOUNDS:
        raise Refusal(say("A sheet has room for {count} wounds.", count=MOST_WOUNDS))
    return wounds.with_track(sheet, listed)


def bruise(sheet: Sheet, damage: int) -> Sheet:
    """Adds damage from a brawl, or with a negative number takes it off."""
    return sheet.changed(bruises=max(0, min(MOST_BRUISES, sheet.character.bruises + damage)))


def heal_for_weeks(sheet: Sheet, weeks: int = 1) -> Sheet:
    """Each wound gives back a point a week. Bruises are gone within the first."""
    if wounds.is_dead(sheet) or weeks < 1:
        return sheet
    left = []
    for wound in sheet.character.wounds:
        if points(sheet, wound) > weeks:
            left.append(wound.but(healed=wound.healed + weeks))
    return sheet.changed(wounds=tuple(left), bruises=0)


def injury(sheet: Sheet) -> Injury:
    """It goes by the Strength that is left."""
    if wounds.is_mortal(sheet.character.wounds):
        return "dead"
    left = strength_left(sheet).total
    if left == 0:
        return "down"
    if points_lost(sheet) >= left:
        return "badly-hurt"
    return "hurt" if points_lost(sheet) else "unhurt"


def effects(sheet: Sheet) -> Text:
    """What the wounds do, in a line."""
    if wounds.is_dead(sheet):
        return say("Dead")
    if injury(sheet) == "down":
        return say("Unconscious for an hour or more")
    found = []
    if weak := weakness(sheet):
        first = signed(weak.speed)
        found.append(
            say("First shot {first}, to hit {hit}%", first=first, hit=signed(weak.percent))
        )
    if arm := gun_arm_penalty(sheet):
        found.append(say("Gun arm {hit}%", hit=signed(arm.percent)))
    if severity_in(sheet, "leg") == "serious":
        found.append(say("Cannot run"))
    return joined(found)
