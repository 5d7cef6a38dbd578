"""How a gun is fired: from the hip, fanned or in bursts, and what each way does to the roll."""

from frontier_desk.games.deadlands.character import Sheet, is_revised
from frontier_desk.games.deadlands.core.checks import Check, aptitude_check
from frontier_desk.games.deadlands.core.in_fight import (
    MOST_BEADS,
    READIED,
    beads_drawn,
    is_fighting,
    is_under,
)
from frontier_desk.games.deadlands.rules.weapons import Weapon, is_slow, weapon_check, wielding
from frontier_desk.tabletop.fields import Field, Values, choice, filled, flag, number
from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.lazy import lazy
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.breakdown import Part

MOST_FANNED = 6
BURST = 3

_ROUNDS = {"double": 2, "barrels": 2, "burst": BURST}


class Firing(Frozen, frozen=True, kw_only=True, dict=True):
    """The choices of one shot. A hand weapon leaves them all as they are."""

    manner: str = "aimed"
    bullets: int = 1
    """How many are fanned."""
    slugs: bool = False
    hip: bool = False
    """Both barrels are fired from the hip."""
    wild: bool = False
    recoil: int = 0
    beads: int = 0
    keep_card: bool = False

    @lazy
    def rounds(self) -> int:
        """How many leave the gun."""
        if self.manner == "fan":
            return max(1, self.bullets)
        return _ROUNDS.get(self.manner, 1)


def manners(sheet: Sheet, gun: Weapon) -> dict[str, Text]:
    """The ways in which this weapon can be fired, the commonest first."""
    found: dict[str, Text] = {}
    if gun.use == "automatic":
        found["burst"] = say("A burst")
    if is_slow(sheet, gun):
        found["aimed"] = say("Aimed, two actions")
    else:
        found["aimed"] = say("One aimed shot")
    is_double_action = gun.use == "double-action" and sheet.options.flag("double-action")
    has_heavy_trigger = is_double_action and not is_revised(sheet)
    if has_heavy_trigger:
        found["cocked"] = say("Cocked, two actions")
    if gun.is_gun:
        found["hip"] = say("From the hip")
    if gun.use == "single-action" or has_heavy_trigger:
        found["fan"] = say("Fannin’")
    if is_double_action and is_revised(sheet):
        found["double"] = say("Two shots, one roll")
    if gun.use == "shotgun" and sheet.options.flag("both-barrels") and gun.rof >= 2:
        found["barrels"] = say("Both barrels")
    return found


def takes_readying(sheet: Sheet, gun: Weapon, manner: str) -> bool:
    """Whether an action must be spent before this shot."""
    return manner == "cocked" or (manner in ("aimed", "barrels") and is_slow(sheet, gun))


def _must_hurry(sheet: Sheet, gun: Weapon) -> bool:
    """Whether only a shot from the hip fits into the present action."""
    return is_fighting(sheet) and is_slow(sheet, gun) and not is_under(sheet, READIED.id)


def usual_manner(sheet: Sheet, gun: Weapon) -> str:
    """The best that the present action and the rounds in the gun allow."""
    ways = manners(sheet, gun)
    if "cocked" in ways and is_under(sheet, READIED.id):
        return "cocked"
    if "hip" in ways and _must_hurry(sheet, gun):
        return "hip"
    if "burst" in ways and (gun.loaded >= BURST or not gun.capacity):
        return "burst"
    return "aimed"


def _most_fanned(gun: Weapon) -> int:
    if gun.capacity:
        return max(1, min(gun.loaded, MOST_FANNED))
    return MOST_FANNED


def usual_firing(sheet: Sheet, gun: Weapon, manner: str) -> Firing:
    """What the form starts on, once the manner is chosen."""
    if manner == "fan":
        return Firing(manner=manner, bullets=_most_fanned(gun))
    is_hurried = manner == "barrels" and _must_hurry(sheet, gun)
    return Firing(manner=manner, hip=is_hurried, beads=beads_drawn(sheet))


def _may_fire_again(sheet: Sheet, gun: Weapon, manner: str) -> bool:
    if manner == "burst":
        return gun.rof > BURST
    if not is_revised(sheet) or manner not in ("aimed", "hip"):
        return False
    if gun.use == "single-action":
        return manner == "hip"
    return gun.rof > 1 and _ROUNDS.keys().isdisjoint(manners(sheet, gun))


def firing_fields(sheet: Sheet, gun: Weapon, inputs: Values) -> list[Field]:
    """The form for a `Firing`: the manner, then what that manner leaves to choose."""
    ways = manners(sheet, gun)
    how = choice("manner", say("How"), ways, usual_manner(sheet, gun))
    manner = filled([how], inputs.given).text("manner")
    fields = []
    if len(ways) > 1:
        fields.append(how)
    if manner == "fan":
        most = _most_fanned(gun)
        fields.append(number("bullets", say("Bullets"), most, least=1, most=most))
    if gun.use == "shotgun":
        fields.append(flag("slugs", say("Slugs")))
    if manner == "barrels" and is_slow(sheet, gun):
        fields.append(flag("hip", say("From the hip"), _must_hurry(sheet, gun)))
    if manner == "burst":
        name = say("Earlier bursts this action")
        fields.append(number("recoil", name, least=0, most=9, place="more"))
    if "cocked" in ways and manner == "aimed":
        hint = say("Any other penalty for not aiming cancels the heavy trigger’s.")
        fields.append(flag("wild", say("Already unaimed"), place="more", summary=hint))
    if manner != "fan":
        name = say("Actions drawing a bead")
        beads = beads_drawn(sheet)
        fields.append(number("beads", name, beads, least=0, most=MOST_BEADS, place="more"))
    if is_fighting(sheet) and _may_fire_again(sheet, gun, manner):
        fields.append(flag("keep-card", say("Another shot follows on this card")))
    return fields


def firing_check(sheet: Sheet, gun: Weapon, firing: Firing) -> Check:
    """The weapon's roll, as this way of firing it changes it."""
    parts = _shotgun_parts(sheet, gun, firing)
    if firing.beads:
        parts.append(_times(sheet, "bead", say("Drawing a bead"), firing.beads))
    if firing.recoil:
        parts.append(_times(sheet, "recoil", say("Recoil"), firing.recoil))
    return _manner_check(sheet, gun, firing).plus(*parts)


def _manner_check(sheet: Sheet, gun: Weapon, firing: Firing) -> Check:
    if firing.manner == "fan" and not is_revised(sheet):
        check = aptitude_check(wielding(sheet, gun), "fannin", "", "attack")
        return check.plus(sheet.option_part("fanning-original", say("Fannin’")))
    check = weapon_check(sheet, gun)
    if firing.manner == "fan":
        return check.plus(sheet.option_part("fanning-revised", say("Fannin’")))
    if firing.manner == "hip" or firing.hip:
        return check.plus(sheet.option_part("hip", say("From the hip")))
    if firing.manner == "aimed" and not firing.wild and "cocked" in manners(sheet, gun):
        return check.plus(Part(say("Double-action trigger"), -1, "house"))
    return check


def _times(sheet: Sheet, option: str, name: Text, count: int) -> Part:
    return Part(name, sheet.options.number(option) * count, sheet.rules.origin_of(option))


def _shotgun_parts(sheet: Sheet, gun: Weapon, firing: Firing) -> list[Part]:
    if firing.slugs:
        return [sheet.option_part("slug-modifier", say("Slugs"))]
    if gun.use != "shotgun" or not sheet.options.flag("shotgun-spread"):
        return []
    parts = [Part(say("Buckshot"), 2, "house")]
    if firing.rounds > 1:
        parts.append(Part(say("Buckshot on autofire"), 1, "house"))
    return parts


def swimming_in_lead(sheet: Sheet, spare_bullets: int) -> Part:
    """The house rule's bonus for the bullets beyond the first at one target."""
    bonus = spare_bullets if sheet.options.flag("swimming-in-lead") else 0
    return Part(say("Swimmin’ in Lead"), bonus, "house")
