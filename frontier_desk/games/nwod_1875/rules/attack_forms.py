"""The roller's form for an attack."""

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.rules import attacks, manoeuvres, riding, weapons
from frontier_desk.games.nwod_1875.rules.attacks import MOST_AIM, AttackChoices, SheetAttack
from frontier_desk.games.nwod_1875.rules.modifiers import (
    CalledShot,
    Modifier,
    OwnCover,
    Posture,
    RangeBand,
    TargetCover,
)
from frontier_desk.games.nwod_1875.rules.pool_forms import (
    pool_procedure,
    shared_inputs,
)
from frontier_desk.games.nwod_1875.rules.riding_forms import TERRAIN
from frontier_desk.games.nwod_1875.rules.weapons import Weapon
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.messages import Text, joined, say, say_count, signed


def attacker_inputs(sheet: Sheet, choices: AttackChoices, *, mounted: bool) -> list[Field]:
    """The fields that fit the chosen weapon, without the target's Defense and armor."""
    weapon = choices.weapon_on(sheet)
    titles = {each.id: each.title for each in weapons.usable(sheet)}
    fields = [choice("weapon", say("Weapon"), titles)]
    skills = attacks.skills_for(sheet, weapon)
    if len(skills) > 1:
        names = {skill: sheet.rules.ratings[skill].name for skill in skills}
        fields.append(choice("skill", say("Skill"), names))
    if weapon.is_ranged:
        fields += _ranged_inputs(sheet, weapon, mounted)
    else:
        fields.append(flag("all-out", say("All-out attack"), summary=say("+2, but no Defense.")))
    attribute, skill = attacks.traits_for(sheet, weapon, choices.skill)
    fitting = attacks.fitting_specialty(sheet, weapon, skill)
    fields += shared_inputs(sheet, [attribute, skill], "attack", fitting=fitting)
    fields.append(_modifier_input(sheet, Posture))
    fields.append(_modifier_input(sheet, CalledShot))
    fields.append(flag("off-hand", say("Off hand"), place="more"))
    if weapon.two_handed:
        fields.append(flag("one-hand", say("In one hand"), place="more"))
    return fields


def _modifier_input(sheet: Sheet, view: type[Modifier]) -> Field:
    names = {}
    for row in view.all(sheet.rules):
        names[row.id] = row.name
        if row.modifier:
            names[row.id] = joined([row.name, signed(row.modifier)], " ")
    table = sheet.rules.tables[view.table_id]
    return choice(table.id, table.name, names, place="more")


def _range_input(sheet: Sheet, weapon: Weapon) -> Field:
    bands: dict[str, Text] = {}
    for row in RangeBand.all(sheet.rules):
        yards = weapon.reach(row.id)
        bands[row.id] = say_count(
            "{band}, to {count} yard", "{band}, to {count} yards", yards, band=row.name
        )
    bands["beyond"] = say_count(
        "Beyond, to {count} yard", "Beyond, to {count} yards", 2 * weapon.long
    )
    return choice("range", say("Range"), bands)


def _ranged_inputs(sheet: Sheet, weapon: Weapon, mounted: bool) -> list[Field]:
    fields = [_range_input(sheet, weapon), choice("gait", say("Gait"), riding.gait_names(sheet))]
    if mounted:
        fields.append(TERRAIN)
    if weapon.use == "shotgun" and weapon.capacity >= 2:
        fields.append(flag("both-barrels", say("Both barrels")))
    if weapon.lever and manoeuvres.knows(sheet, "double-tap"):
        fields.append(flag("double-tap", say("Double Tap")))
    if weapon.is_pistol and sheet.taken("gunslinger"):
        fields.append(flag("second-pistol", say("Second pistol")))
    return [
        *fields,
        number("aim", say("Turns aimed"), least=0, most=MOST_AIM, place="more"),
        number("bystanders", say("People in the way"), least=0, most=9, place="more"),
        _modifier_input(sheet, TargetCover),
        _modifier_input(sheet, OwnCover),
    ]


def _attack_inputs(sheet: Sheet, given: Values) -> list[Field]:
    attack = SheetAttack.read(given)
    defense = number("defense", say("Target’s Defense"), least=0, most=20)
    if attack.weapon_on(sheet).is_shot:
        hint = say("Against a gun or a bow it counts only at arm’s length.")
        defense = defense.but(place="more", summary=hint)
    return [
        *attacker_inputs(sheet, attack, mounted=bool(attack.gait)),
        defense,
        number("armor", say("Target’s armor"), least=0, most=20, place="more"),
    ]


ATTACK = pool_procedure("attack", say("Attack"), SheetAttack, _attack_inputs)
