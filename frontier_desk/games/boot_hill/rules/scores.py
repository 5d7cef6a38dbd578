"""The numbers that follow from a sheet: abilities, the first shot, paces and the DV."""

from collections.abc import Iterable

from frontier_desk.games.boot_hill.character import ABILITIES, Sheet
from frontier_desk.games.boot_hill.rules import wounds
from frontier_desk.games.boot_hill.rules.tables import Movement, Situation
from frontier_desk.games.boot_hill.rules.weapons import Weapon
from frontier_desk.tabletop.character.memory import lasting
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.rules.rulebook import Rules


def bonus_targets(rules: Rules) -> dict[str, Text]:
    """Every number that a bonus or an adjustment can be given to."""
    targets = {id: rules.ratings[id].name for id in ABILITIES}
    targets["first-shot"] = say("First shot")
    targets["dv"] = say("DV of every roll")
    targets["shot-dv"] = say("DV of shots")
    targets["base-hit"] = say("Percentile chance to hit")
    targets["strength-points"] = say("Strength points")
    for movement in Movement.all(rules):
        if movement.is_on_foot:
            targets[movement.id] = say("Spaces: {pace}", pace=movement.name)
    return targets


def ability(sheet: Sheet, id: str) -> Breakdown:
    """The score that was rolled, with its bonuses."""
    rolled = sheet.rating_part(id)
    return sheet.derive(id, rolled.name, rolled)


@lasting
def first_shot(
    sheet: Sheet, weapon_id: str, movement_id: str = "still", situations: tuple[str, ...] = ()
) -> Breakdown:
    """Speed, plus a share of the modifiers for the weapon, the movement and the situation."""
    applying = [each for each in Situation.all(sheet.rules) if each.id in situations]
    modifiers = first_shot_modifiers(sheet, weapon_id, movement_id, applying)
    speed = Breakdown(say("First shot"), ability(sheet, "speed").parts, "first-shot")
    return speed.plus(*modifiers, _uncounted(sheet, modifiers), *sheet.bonuses("first-shot"))


def first_shot_modifiers(
    sheet: Sheet, weapon_id: str, movement_id: str, situations: Iterable[Situation]
) -> list[Part]:
    """For the weapon, the movement and each situation."""
    modifiers = []
    if held := sheet.find(weapon_id):
        weapon = Weapon.of(held)
        modifiers.append(Part(weapon.title, weapon.speed, weapon.entry.origin_of("speed")))
    movement = Movement.find(sheet.rules, movement_id)
    modifiers.append(movement.as_part(movement.speed))
    for situation in situations:
        modifiers.append(situation.as_part(situation.speed))
    return modifiers


def _uncounted(sheet: Sheet, modifiers: list[Part]) -> Part:
    """Takes back what lies beyond the campaign's share, which is rounded toward zero."""
    whole = sum(part.amount for part in modifiers)
    share = sheet.option_part("first-shot-share")
    counted = int(whole * share.amount / 100)
    reason = say("Only {percent}% of that counts", percent=share.amount)
    return Part(reason, counted - whole, share.origin)


def unhurt_spaces(sheet: Sheet, movement_id: str) -> Breakdown:
    """How far the gunfighter would get in a round without wounds."""
    movement = Movement.find(sheet.rules, movement_id)
    pace = movement.as_part(movement.spaces)
    if not movement.is_on_foot:
        return Breakdown(pace.name, (pace,))
    return sheet.derive(movement_id, pace.name, pace)


def limping(sheet: Sheet, pace: Breakdown) -> Breakdown:
    """What a leg wound leaves of a pace."""
    share = sheet.option_part("leg-wound-pace")
    left = pace.total * share.amount // 100
    return pace.plus(Part(say("A leg wound"), left - pace.total, share.origin))


def spaces(sheet: Sheet, movement_id: str) -> Breakdown:
    """How far the gunfighter gets in a round. A rider's legs do not matter."""
    pace = unhurt_spaces(sheet, movement_id)
    if Movement.find(sheet.rules, movement_id).is_on_foot and wounds.is_wounded_in(sheet, "leg"):
        return limping(sheet, pace)
    return pace


def own_dv(sheet: Sheet) -> Breakdown:
    """What the gunfighter brings to every check and shot."""
    return Breakdown(say("DV"), target="dv").plus(*wounds.dv_parts(sheet), *sheet.bonuses("dv"))
