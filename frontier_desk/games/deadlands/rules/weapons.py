"""A hero's weapons, and the ways that each can be used."""

from frontier_desk.games.deadlands.character import Sheet, revised, without
from frontier_desk.games.deadlands.core.checks import Check, aptitude_check
from frontier_desk.games.deadlands.core.traits import aptitude_level, trait_dice
from frontier_desk.games.deadlands.rules import usable_hands as hands
from frontier_desk.games.deadlands.rules.hit_locations import Damage, read_damage
from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.fields import Field, Values, choice
from frontier_desk.tabletop.messages import Text, joined, say

_APTITUDES = {"bow": "bow", "thrown": "throwin", "melee": "fightin"}


def weapons(sheet: Sheet) -> list[Held]:
    """What the hero carries, what a power grows, and bare fists."""
    grown = []
    for power in sheet.held("harrowed-power"):
        if entry := sheet.rules.named("weapon", power.text("weapon")):
            own = {"damage": power.text("damage")} if power.text("damage") else {}
            grown.append(Pick(entry, fields=own, id=f"grown-{power.id}"))
    fists = Pick(sheet.rules.entries["fists"], id="fists")
    return [*sheet.held("weapon"), *map(sheet.resolve, [*grown, fists])]


def weapon_input(sheet: Sheet) -> Field:
    return choice("weapon", say("Weapon"), {held.id: held.title for held in weapons(sheet)})


def weapon_of(sheet: Sheet, inputs: Values) -> Held:
    carried = weapons(sheet)
    return next((held for held in carried if held.id == inputs.text("weapon")), carried[0])


def is_melee(weapon: Values) -> bool:
    return weapon.text("use") == "melee"


def is_gun(weapon: Values) -> bool:
    return weapon.text("use") not in _APTITUDES


def is_thrown(weapon: Values) -> bool:
    return weapon.text("use") == "thrown"


def is_slow(sheet: Sheet, weapon: Held) -> bool:
    """Whether an aimed shot takes two actions."""
    return not revised(sheet) and weapon.number("speed") > 1 and not is_melee(weapon)


def wielding(sheet: Sheet, weapon: Held) -> Sheet:
    """Without the other weapons, whose bonuses do not help this one."""
    idle = {held.id for held in sheet.held("weapon") if held.entry.bonuses} - {weapon.id}
    return without(sheet, idle)


def weapon_check(sheet: Sheet, weapon: Held) -> Check:
    aptitude = _APTITUDES.get(weapon.text("use"), "shootin")
    concentration = "" if aptitude == "bow" else weapon.text("concentration")
    return aptitude_check(wielding(sheet, weapon), aptitude, concentration, "attack")


def damage_of(sheet: Sheet, weapon: Held, yards: int, slugs: bool) -> Damage:
    typed = weapon.text("damage")
    if slugs:
        typed = f"{sheet.options.number('slug-dice')}d6"
    elif weapon.text("use") == "shotgun" and not typed:
        rows = sheet.rules.tables["buckshot"].rows
        row = next((row for row in rows if yards <= row.values.number("yards")), rows[-1])
        typed = row.values.text("damage")
    strength = trait_dice(sheet, "strength") if weapon.flag("strength") else None
    return Damage(read_damage(typed), strength)


def damage_code(sheet: Sheet, weapon: Values) -> Text:
    if weapon.text("use") == "shotgun" and not weapon.text("damage"):
        rows = sheet.rules.tables["buckshot"].rows
        return joined([rows[-1].values.text("damage"), rows[0].values.text("damage")], "–")
    return joined([say("STR") if weapon.flag("strength") else "", weapon.text("damage")], "+")


def guard(sheet: Sheet) -> int:
    """What a defender adds to the TN of a blow: fightin’, and the best Defensive Bonus."""
    bonuses = [
        weapon.number("defense")
        for weapon in weapons(sheet)
        if is_melee(weapon) and hands.can_wield(sheet, weapon)
    ]
    return aptitude_level(sheet, "fightin") + max(bonuses, default=0)
