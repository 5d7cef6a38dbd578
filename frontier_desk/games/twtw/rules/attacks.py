"""An attack: a skill check against a TN that rises with range."""

from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.games.twtw import character
from frontier_desk.games.twtw.character import Hero, Sheet
from frontier_desk.games.twtw.rules import action_classes, rolls
from frontier_desk.games.twtw.rules.action_classes import ActionClass
from frontier_desk.games.twtw.rules.rolls import Check
from frontier_desk.tabletop.character.character import Held, Pick
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, number
from frontier_desk.tabletop.layout import ammunition
from frontier_desk.tabletop.layout.blocks import Block, Remark, Sum
from frontier_desk.tabletop.messages import Text, english, render, say, say_count, squeezed
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part


def weapons(sheet: Sheet) -> list[Held]:
    """What the hero carries, and bare fists."""
    return [*sheet.held("weapon"), sheet.resolve(Pick(sheet.rules.entries["fists"], id="fists"))]


def weapon_of(sheet: Sheet, inputs: Values) -> Held:
    carried = weapons(sheet)
    return next((held for held in carried if held.id == inputs.text("weapon")), carried[0])


def reach(weapon: Values) -> str:
    return "ranged" if weapon.number("increment") > 0 else "melee"


def _skill_for(sheet: Sheet, weapon: Held) -> Held | None:
    wanted = squeezed(weapon.text("skill"))
    for skill in sheet.held("skill"):
        if wanted in (squeezed(spell(skill.entry.name)) for spell in (english, render)):
            return skill
    return None


def _skill_and_trait(sheet: Sheet, weapon: Held, inputs: Values) -> tuple[Held | None, str]:
    chosen = inputs.text("skill")
    skill = sheet.find(chosen) if chosen else _skill_for(sheet, weapon)
    tied = [character.trait_of(sheet, held) for held in (skill, weapon) if held]
    return skill, next(filter(None, tied), "dexterity")


def attack_check(sheet: Sheet, inputs: Values) -> Check:
    weapon = weapon_of(sheet, inputs)
    skill, trait = _skill_and_trait(sheet, weapon, inputs)
    dice = (
        character.skill_dice(sheet, skill, trait)
        if skill
        else character.untrained_dice(sheet, trait)
    )
    modifier = rolls.modifier(sheet, inputs, trait, "attack")
    if reach(weapon) == "ranged":
        table = sheet.rules.tables["movement"]
        row = table.row(inputs.text("movement"))
        modifier = modifier.plus(Part(row.name, row.values.number("modifier"), table.origin))
    return Check(weapon.title, dice, modifier)


def attack_code(sheet: Sheet, weapon: Held) -> str:
    return attack_check(sheet, Values({"weapon": weapon.id})).code


def _tn(sheet: Sheet, inputs: Values) -> Breakdown:
    weapon, paces = weapon_of(sheet, inputs), inputs.number("paces")
    further = max(0, paces - 1) // weapon.number("increment") if reach(weapon) == "ranged" else 0
    distance = say_count("Range: {count} pace", "Range: {count} paces", paces)
    step = sheet.option_part("range-step", distance)
    return Breakdown(say("TN"), (sheet.option_part("attack-tn", say("An attack")),)).plus(
        replace(step, amount=step.amount * further)
    )


def class_of(sheet: Sheet, inputs: Values) -> ActionClass:
    moves = sheet.rules.tables["movement"].row(inputs.text("movement")).values.flag("moves")
    return action_classes.classify(moves, reach(weapon_of(sheet, inputs)))


def attack_inputs(sheet: Sheet, inputs: Values) -> list[Field]:
    weapon = weapon_of(sheet, inputs)
    fields = [
        choice("weapon", say("Weapon"), {held.id: held.title for held in weapons(sheet)}),
        choice("movement", say("Movement"), sheet.rules.tables["movement"].choices),
    ]
    if reach(weapon) == "ranged":
        fields.append(number("paces", say("Paces away"), 1, 1, 9999))
    skills = {"": say("The weapon’s"), **{held.id: held.title for held in sheet.held("skill")}}
    felling = sheet.options.number("felling-bumps")
    hint = say("A Frontier Desk default: set it by the weapon and the target.")
    return [
        *fields,
        *rolls.modifier_inputs(sheet, _skill_and_trait(sheet, weapon, inputs)[1], "attack"),
        choice("skill", say("Skill"), skills, place="more"),
        number("felling", say("Bumps to put down"), felling, 0, place="more", summary=hint),
    ]


def preview(sheet: Sheet, inputs: Values) -> Sequence[Block]:
    ammunition.check_loaded(weapon_of(sheet, inputs))
    counts_as = say("Class: {name}.", name=class_of(sheet, inputs).name)
    return [*attack_check(sheet, inputs).preview(), Sum(_tn(sheet, inputs)), Remark(counts_as)]


def attack(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    weapon = weapon_of(sheet, inputs)
    ammunition.check_loaded(weapon)
    result, tn = attack_check(sheet, inputs).draw(chance), _tn(sheet, inputs).total
    bumps = rolls.bumps(sheet, result, tn)
    steps: list[Text] = [rolls.against(result, tn)]
    word, headline = "miss", say("Miss")
    if bumps is not None:
        word = "down" if bumps >= inputs.number("felling") else "hit"
        headline = (
            say_count("Hit, {count} bump", "Hit, {count} bumps", bumps) if bumps else say("Hit")
        )
        if weapon.text("damage"):
            steps.append(say("Damage: {damage}.", damage=weapon.text("damage")))
    if word == "down":
        steps.append(say("That puts the target down."))

    def use_up(sheet: Sheet) -> Sheet:
        return ammunition.fire(sheet, weapon.id) if sheet.find(weapon.id) else sheet

    values = {"result": result, "bumps": bumps}
    return Outcome(word, headline, values, steps, use_up, title=weapon.title)


ATTACK: Procedure[Scene[Hero]] = Procedure(
    id="attack",
    name=say("Attack"),
    run=attack,
    outcomes={"miss": say("Miss"), "hit": say("Hit"), "down": say("Target down")},
    inputs=attack_inputs,
    preview=preview,
    good=("hit", "down"),
    watch=("down",),
)
