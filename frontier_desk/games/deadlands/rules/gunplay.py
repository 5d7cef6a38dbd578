"""How a gun is fired: from the hip, fanned or in bursts, and what each way does to the roll."""

from frontier_desk.games.deadlands.character import Sheet, revised
from frontier_desk.games.deadlands.core.checks import Check, aptitude_check
from frontier_desk.games.deadlands.fight.state import READIED, gunfight_of, is_under
from frontier_desk.games.deadlands.rules.weapons import is_gun, is_slow, weapon_check, wielding
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.layout import ammunition
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.breakdown import Part

MOST_FANNED = 6
BURST = 3


def manners(sheet: Sheet, gun: Held) -> dict[str, Text]:
    use, options = gun.text("use"), sheet.options
    found: dict[str, Text] = {"aimed": say("One aimed shot")}
    if is_slow(sheet, gun):
        found["aimed"] = say("Aimed, two actions")
    heavy_trigger = use == "double-action" and options.flag("double-action") and not revised(sheet)
    if heavy_trigger:
        found["cocked"] = say("Cocked, two actions")
    if is_gun(gun):
        found["hip"] = say("From the hip")
    if use == "single-action" or heavy_trigger:
        found["fan"] = say("Fannin’")
    if use == "double-action" and options.flag("double-action") and revised(sheet):
        found["double"] = say("Two shots, one roll")
    if use == "shotgun" and options.flag("both-barrels") and gun.number("rof") >= 2:
        found["barrels"] = say("Both barrels")
    if use == "automatic":
        found = {"burst": say("A burst"), **found}
    return found


def takes_readying(sheet: Sheet, gun: Held, manner: str) -> bool:
    return manner == "cocked" or (manner in ("aimed", "barrels") and is_slow(sheet, gun))


def _usual_manner(sheet: Sheet, gun: Held) -> str | None:
    """In a fight, the best that the present action allows."""
    if gunfight_of(sheet) is None:
        return None
    if is_under(sheet, READIED.id):
        return "cocked"
    return "hip" if is_slow(sheet, gun) else None


def bullets(inputs: Values) -> int:
    counts = {"fan": inputs.number("bullets"), "double": 2, "barrels": 2, "burst": BURST}
    return max(1, counts.get(inputs.text("manner"), 1))


def _may_fire_again(sheet: Sheet, gun: Held, manner: str) -> bool:
    if not revised(sheet) or manner not in ("aimed", "hip"):
        return manner == "burst" and gun.number("rof") > BURST
    if gun.text("use") == "single-action":
        return manner == "hip"
    return gun.number("rof") > 1 and not {"double", "barrels", "burst"} & manners(sheet, gun).keys()


def inputs_for(sheet: Sheet, gun: Held, inputs: Values) -> list[Field]:
    ways = manners(sheet, gun)
    field = choice("manner", say("How"), ways, _usual_manner(sheet, gun))
    manner = inputs.text("manner") if inputs.text("manner") in ways else str(field.default)
    fields = [field] if len(ways) > 1 else []
    if manner == "fan":
        loaded = ammunition.loaded(gun) if gun.number("capacity") else MOST_FANNED
        most = max(1, min(loaded, MOST_FANNED))
        fields.append(number("bullets", say("Bullets"), most, 1, most))
    if gun.text("use") == "shotgun":
        fields.append(flag("slugs", say("Slugs")))
    if manner == "barrels" and is_slow(sheet, gun):
        fields.append(flag("hip", say("From the hip"), _usual_manner(sheet, gun) == "hip"))
    if manner == "burst":
        fields.append(number("recoil", say("Earlier bursts this action"), 0, 0, 9, place="more"))
    if "cocked" in ways and manner == "aimed":
        hint = say("Any other penalty for not aiming cancels the heavy trigger’s.")
        fields.append(flag("wild", say("Already unaimed"), place="more", summary=hint))
    fight = gunfight_of(sheet)
    if manner != "fan":
        beads = fight.beads(sheet.character.id) if fight else 0
        fields.append(number("beads", say("Actions drawing a bead"), beads, 0, 3, place="more"))
    if fight and _may_fire_again(sheet, gun, manner):
        fields.append(flag("keep-card", say("Another shot follows on this card")))
    return fields


def gun_check(sheet: Sheet, gun: Held, inputs: Values) -> Check:
    manner = inputs.text("manner")
    check = weapon_check(sheet, gun)
    if manner == "fan" and revised(sheet):
        check = check.plus(sheet.option_part("fanning-revised", say("Fannin’")))
    elif manner == "fan":
        fanning = sheet.option_part("fanning-original", say("Fannin’"))
        check = aptitude_check(wielding(sheet, gun), "fannin", "", "attack").plus(fanning)
    elif manner == "hip" or inputs.flag("hip"):
        check = check.plus(sheet.option_part("hip", say("From the hip")))
    elif manner == "aimed" and "cocked" in manners(sheet, gun) and not inputs.flag("wild"):
        check = check.plus(Part(say("Double-action trigger"), -1, "house"))
    return check.plus(
        *_shotgun_parts(sheet, gun, inputs),
        _times(sheet, "bead", say("Drawing a bead"), inputs.number("beads")),
        _times(sheet, "recoil", say("Recoil"), inputs.number("recoil")),
    )


def _times(sheet: Sheet, option: str, name: Text, count: int) -> Part:
    return Part(name, sheet.options.number(option) * count, sheet.rules.origin_of(option))


def _shotgun_parts(sheet: Sheet, gun: Held, inputs: Values) -> list[Part]:
    if inputs.flag("slugs"):
        return [sheet.option_part("slug-modifier", say("Slugs"))]
    if gun.text("use") != "shotgun" or not sheet.options.flag("shotgun-spread"):
        return []
    autofire = Part(say("Buckshot on autofire"), int(bullets(inputs) > 1), "house")
    return [Part(say("Buckshot"), 2, "house"), autofire]


def lead(sheet: Sheet, spare_bullets: int) -> Part:
    bonus = spare_bullets if sheet.options.flag("swimming-in-lead") else 0
    return Part(say("Swimmin’ in Lead"), bonus, "house")
