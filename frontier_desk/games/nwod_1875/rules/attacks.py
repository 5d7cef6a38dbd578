"""An attack with a weapon from the sheet."""

from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.rules import derived, horses, manoeuvres, pools, riding
from frontier_desk.games.nwod_1875.rules.dice import Successes
from frontier_desk.games.nwod_1875.rules.pools import Attempt, pool_procedure
from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.layout import ammunition
from frontier_desk.tabletop.messages import Refusal, Text, english, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.breakdown import Part

GUNS = ("pistol", "longarm", "shotgun")
_SKILLS = {
    **dict.fromkeys(GUNS, ("firearms",)),
    "bow": ("athletics", "firearms"),
    "thrown-knife": ("athletics", "weaponry"),
    "thrown": ("athletics",),
    "lasso": ("athletics",),
    "melee": ("weaponry",),
    "brawl": ("brawl",),
}
_BURST = 3


def weapons(sheet: Sheet) -> list[Held]:
    """What the character carries, and bare fists."""
    fists = Pick(sheet.rules.entries["fists"], id="fists")
    return [*sheet.held("weapon"), sheet.resolve(fists)]


def weapon_of(sheet: Sheet, inputs: Values) -> Held:
    carried = weapons(sheet)
    return next((held for held in carried if held.id == inputs.text("weapon")), carried[0])


def is_gun(weapon: Held) -> bool:
    return weapon.text("use") in GUNS


def is_shot(weapon: Held) -> bool:
    """Too fast for Defense, except at arm's length."""
    return is_gun(weapon) or weapon.text("use") == "bow"


def loaded_guns(sheet: Sheet) -> list[Held]:
    return [gun for gun in sheet.held("weapon") if is_gun(gun) and not ammunition.is_empty(gun)]


def loaded_pistols(sheet: Sheet) -> list[str]:
    return [gun.id for gun in loaded_guns(sheet) if gun.text("use") == "pistol"]


def is_ranged(weapon: Held) -> bool:
    return weapon.text("use") not in ("melee", "brawl")


def damage_code(weapon: Values) -> Text:
    if weapon.text("use") == "lasso":
        return "—"
    dice = weapon.number("damage")
    code = say("{dice}L", dice=dice) if weapon.flag("lethal") else say("{dice}B", dice=dice)
    if 0 < (again := weapon.number("again")) < 10:
        return say("{code} ({face}-again)", code=code, face=again)
    return code


def ranges(weapon: Values) -> str:
    if not weapon.number("long"):
        return ""
    return " / ".join(weapon.text(band) for band in ("short", "medium", "long"))


def _skills(sheet: Sheet, weapon: Held) -> list[str]:
    """Best first."""
    return sorted(_SKILLS.get(weapon.text("use"), ["weaponry"]), key=sheet.rating, reverse=True)


def _traits(sheet: Sheet, weapon: Held, inputs: Values) -> list[str]:
    skills = _skills(sheet, weapon)
    skill = inputs.text("skill") if inputs.text("skill") in skills else skills[0]
    finesse = sheet.taken("fighting-finesse", english(weapon.entry.name)) is not None
    nimble = finesse and sheet.rating("dexterity") > sheet.rating("strength")
    return ["dexterity" if is_ranged(weapon) or nimble else "strength", skill]


def reminders(sheet: Sheet, weapon: Held) -> list[Text]:
    return manoeuvres.reminders(sheet, "gun" if is_gun(weapon) else weapon.text("use"))


def circumstance_inputs(sheet: Sheet, inputs: Values) -> list[Field]:
    """All that the attacker decides, without what the target brings."""
    weapon = weapon_of(sheet, inputs)
    fields = [choice("weapon", say("Weapon"), {held.id: held.title for held in weapons(sheet)})]
    if len(skills := _skills(sheet, weapon)) > 1:
        names = {skill: sheet.rules.ratings[skill].name for skill in skills}
        fields.append(choice("skill", say("Skill"), names))
    if is_ranged(weapon):
        fields += _ranged_inputs(sheet, weapon, inputs)
    else:
        fields.append(flag("all-out", say("All-out attack"), summary=say("+2, but no Defense.")))
    fields += pools.shared_inputs(sheet, _traits(sheet, weapon, inputs), "attack")
    fields += [pools.table_input(sheet, table) for table in ("posture", "called-shots")]
    fields.append(flag("off-hand", say("Off hand"), place="more"))
    if weapon.flag("two-handed"):
        fields.append(flag("one-hand", say("In one hand"), place="more"))
    return fields


def _ranged_inputs(sheet: Sheet, weapon: Held, inputs: Values) -> list[Field]:
    bands: dict[str, Text] = {
        row.id: say_count(
            "{band}, to {count} yard",
            "{band}, to {count} yards",
            weapon.number(row.id),
            band=row.name,
        )
        for row in sheet.rules.tables["ranges"].rows
    }
    bands["beyond"] = say_count(
        "Beyond, to {count} yard", "Beyond, to {count} yards", 2 * weapon.number("long")
    )
    gaits = {"": say("On foot"), **sheet.rules.tables["gaits"].choices}
    fields = [choice("range", say("Range"), bands), choice("gait", say("Gait"), gaits)]
    if inputs.text("gait"):
        fields.append(riding.TERRAIN)
    if weapon.text("use") == "shotgun" and weapon.number("capacity") >= 2:
        fields.append(flag("both-barrels", say("Both barrels")))
    if weapon.flag("lever") and manoeuvres.knows(sheet, "double-tap"):
        fields.append(flag("double-tap", say("Double Tap")))
    if weapon.text("use") == "pistol" and sheet.taken("gunslinger"):
        fields.append(flag("second-pistol", say("Second pistol")))
    return [
        *fields,
        number("aim", say("Turns aimed"), 0, 0, 3, place="more"),
        number("bystanders", say("People in the way"), 0, 0, 9, place="more"),
        pools.table_input(sheet, "concealment"),
        pools.table_input(sheet, "own-concealment"),
    ]


def _inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    shot = is_shot(weapon_of(sheet, inputs))
    hint = say("Against a gun or a bow it counts only at arm’s length.") if shot else ""
    return [
        *circumstance_inputs(sheet, inputs),
        number(
            "defense",
            say("Target’s Defense"),
            0,
            0,
            20,
            place="more" if shot else "form",
            summary=hint,
        ),
        number("armor", say("Target’s armor"), 0, 0, 20, place="more"),
    ]


def _strength_parts(sheet: Sheet, weapon: Held, inputs: Values) -> list[Part]:
    strength = sheet.rating("strength")
    missing = max(0, weapon.number("strength") + inputs.flag("one-hand") - strength)
    if not sheet.options.flag("strength-per-point"):
        missing = min(missing, 1)
    weighed_down = not is_ranged(weapon) and any(
        armor.number("strength") > strength for armor in derived.worn_armor(sheet)
    )
    return [
        Part(say("Too little Strength"), -missing),
        Part(say("Armor too heavy"), -weighed_down, "default"),
    ]


def _hand_parts(sheet: Sheet, inputs: Values) -> list[Part]:
    second = inputs.flag("second-pistol")
    clumsy = (second or inputs.flag("off-hand")) and not sheet.taken("ambidextrous")
    return [
        Part(say("Off hand"), -2 if clumsy else 0),
        Part(say("Second pistol"), -second),
        Part(say("Aiming"), 0 if second else inputs.number("aim")),
    ]


def rounds_fired(inputs: Values) -> int:
    return _BURST if inputs.flag("double-tap") else 2 if inputs.flag("both-barrels") else 1


def prepare(sheet: Sheet, inputs: Values) -> Attempt:
    weapon = weapon_of(sheet, inputs)
    armor = max(0, inputs.number("armor") - weapon.number("piercing"))
    tables = ("concealment", "own-concealment", "posture", "called-shots")
    prepared = pools.attempt(sheet, inputs, _traits(sheet, weapon, inputs), "attack").plus(
        Part(weapon.title, weapon.number("damage"), weapon.entry.origin_of("damage")),
        *_strength_parts(sheet, weapon, inputs),
        *_hand_parts(sheet, inputs),
        Part(say("Double Tap"), int(inputs.flag("double-tap")), "house"),
        Part(say("All-out attack"), 2 * inputs.flag("all-out")),
        Part(say("People in the way"), -2 * inputs.number("bystanders")),
        *(pools.table_part(sheet, id, inputs.text(id)) for id in tables if inputs.text(id)),
        Part(say("Target’s Defense"), -inputs.number("defense")),
        Part(say("Target’s armor"), -armor),
    )
    own_again = 8 if inputs.flag("both-barrels") else weapon.number("again") or 10
    if own_again < 10 and inputs.text("again") != "none":
        prepared = replace(prepared, again=min(prepared.again, own_again))
    prepared = replace(prepared, title=weapon.title)
    if inputs.text("gait"):
        prepared = _from_the_saddle(sheet, inputs, weapon, prepared)
    if inputs.text("range") == "beyond":
        beyond = Part(say("Beyond long range"), -max(0, prepared.dice.total), "default")
        return prepared.plus(beyond)
    if inputs.text("range"):
        return prepared.plus(pools.table_part(sheet, "ranges", inputs.text("range")))
    return prepared


def _from_the_saddle(sheet: Sheet, inputs: Values, weapon: Held, prepared: Attempt) -> Attempt:
    stunt = sheet.taken("stunt-riding") is not None
    parts = riding.saddle_parts(sheet, inputs, weapon.entry, weapon.number("saddle"), stunt)
    horse = next(iter(sheet.held("horse")), None)
    reminders = [riding.CHECK_FIRST] if horses.needs_ride_check(sheet, horse) else []
    title = say("{weapon}, from horseback", weapon=weapon.title)
    return replace(prepared.plus(*parts), title=title, reminders=reminders)


def _prepare_loaded(sheet: Sheet, inputs: Values) -> Attempt:
    ammunition.check_loaded(weapon_of(sheet, inputs), rounds_fired(inputs))
    if inputs.flag("second-pistol") and inputs.number("aim"):
        raise Refusal(say("Two pistols cannot be aimed."))
    prepared = prepare(sheet, inputs)
    notes = [*prepared.reminders, *reminders(sheet, weapon_of(sheet, inputs))]
    return replace(prepared, reminders=notes)


def _effect(weapon: Held, result: Successes) -> Text:
    if result.dramatic:
        return say("The weapon fails, or the attack hits someone else.")
    if not result.number:
        return say("A miss.")
    if weapon.text("use") == "lasso":
        return say("The target is held.")
    if weapon.flag("lethal"):
        return say("{points} lethal damage.", points=result.number)
    return say("{points} bashing damage.", points=result.number)


def _conclude(sheet: Sheet, inputs: Values, prepared: Attempt, result: Successes) -> Outcome:
    weapon = weapon_of(sheet, inputs)

    def use_up(sheet: Sheet) -> Sheet:
        if not weapon.number("capacity"):
            return sheet
        return ammunition.fire(sheet, weapon.id, rounds_fired(inputs))

    return prepared.outcome(result, [_effect(weapon, result)], change=use_up)


ATTACK = pool_procedure("attack", say("Attack"), _inputs, _prepare_loaded, _conclude)
