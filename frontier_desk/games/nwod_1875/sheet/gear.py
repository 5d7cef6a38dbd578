"""The parts of the sheet for what a character owns: weapons, armor, gear and horses."""

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.rules import attacks, horses
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.fields import Values, choice, flag, number
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Inspect, Roll
from frontier_desk.tabletop.layout.ammunition import ammunition_cell
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Columns,
    Grid,
    Lines,
    Name,
    Remark,
    Scores,
    Section,
)
from frontier_desk.tabletop.layout.gear import in_columns, item_line
from frontier_desk.tabletop.messages import Text, joined, say, say_count, signed


def attack_dice(sheet: Sheet, weapon: Held) -> Text:
    dice = attacks.prepare(sheet, Values({"weapon": weapon.id})).dice.total
    return say_count("{count} die", "{count} dice", dice) if dice > 0 else say("chance die")


def _weapon_row(sheet: Sheet, weapon: Held) -> list[Cell]:
    carried = sheet.find(weapon.id) is not None
    dice = attack_dice(sheet, weapon)
    verb = say("Shoot") if attacks.is_gun(weapon) else say("Attack ‹verb›")
    attack = Button(joined([verb, dice]), Roll("attack", {"weapon": weapon.id}))
    return [
        common_blocks.pick_name(sheet, weapon) if carried else Name(weapon.title),
        Name(attacks.damage_code(weapon)),
        Name(attacks.ranges(weapon)),
        ammunition_cell(sheet, weapon),
        attack if sheet.medium == "screen" else Name(dice),
    ]


def weapons(sheet: Sheet) -> Section:
    shown = attacks.weapons(sheet) if sheet.medium == "screen" else sheet.held("weapon")
    grid = Grid(
        [say("Weapon"), say("Damage"), say("Ranges"), say("Loaded"), say("Pool")],
        [_weapon_row(sheet, weapon) for weapon in shown],
        (5, 4, 5, 7, 5),
        common_blocks.spare(sheet, 1, 4),
    )
    return Section(say("Weapons"), [grid, common_blocks.add_button(say("Add a weapon"), "weapon")])


def armor_rating(armor: Values) -> str:
    return f"{armor.number('general')}/{armor.number('ballistic')}"


def _item_line(sheet: Sheet, item: Held) -> list[Cell]:
    if item.entry.kind == "armor":
        packed = common_blocks.pick_input(item, flag("packed", say("Packed away")))
        name = common_blocks.pick_name(sheet, item, armor_rating(item))
        return [name, packed] if sheet.medium == "screen" or item.flag("packed") else [name]
    return item_line(sheet, item)


def gear(sheet: Sheet) -> Section:
    lines = [_item_line(sheet, item) for item in sheet.held("armor") + sheet.held("gear")]
    spare = common_blocks.spare(sheet, 0 if lines else 1, 3)
    add = {"gear": say("Add an item"), "armor": say("Add armor"), "horse": say("Add a horse")}
    return Section(say("Gear"), [in_columns(lines, 3, spare), common_blocks.add_buttons(add)])


def _training(sheet: Sheet, horse: Held) -> list[list[Cell]]:
    schooling = choice("schooling", say("Training"), horses.SCHOOLING)
    lines: list[list[Cell]] = [[Name(schooling.name), common_blocks.pick_input(horse, schooling)]]
    if horse.text("schooling") == "new":
        months = number("months", say("Months trained"), 0, 0, 5)
        hint = say("A new horse takes a month for each dot of the riding style.")
        lines.append([Name(months.name, why=hint), common_blocks.pick_input(horse, months)])
    if known := sheet.level("riding-style"):
        dots = say("{dots} of {known}", dots=horses.style_dots(sheet, horse), known=known)
        lines.append([Name(say("Riding style dots it knows")), Name(dots)])
    return lines


def _horse(sheet: Sheet, horse: Held) -> Section:
    parts = [
        horses.trait(sheet, horse, id)
        for id in ("strength", "dexterity", "stamina", "wits", "athletics")
    ]
    traits = [joined([part.name, str(part.amount)], " ") for part in parts]
    numbers = horses.numbers(sheet, horse)
    name = common_blocks.pick_name(sheet, horse)
    if sheet.medium != "screen":
        totals = [joined([each.name, str(each.total)], " ") for each in numbers]
        temperament = say("Temperament {dice}", dice=signed(horse.number("temperament")))
        training = horses.SCHOOLING.get(horse.text("schooling"), "")
        if horse.text("schooling") == "new":
            training = say("Months trained: {months}", months=horse.number("months"))
        remark = Remark(joined([temperament, training, *traits, *totals]), "plain")
        return Section(horse.title, [remark])
    temper = number("temperament", say("Temperament"), 0, -5, 5)
    lines: list[list[Cell]] = [
        [name],
        [Name(temper.name), common_blocks.pick_input(horse, temper)],
        *_training(sheet, horse),
    ]
    which = {"horse": horse.id}
    buttons = [
        Button(say("Ride check"), Roll("ride", which)),
        Button(say("Calm the horse"), Roll("calm-horse", which)),
        Button(say("Stay in the saddle"), Roll("stay-on")),
        Button(say("Roll for the horse"), Roll("horse", which)),
        Button(say("Edit its traits"), Inspect(horse.id), "link"),
    ]
    scores = [common_blocks.score(each) for each in numbers]
    left: list[Block] = [Lines(lines), Remark(joined(traits))]
    right: list[Block] = [Scores(scores[:3]), Scores(scores[3:])]
    return Section(say("Horse"), [Columns([left, right]), Buttons(buttons)])


def stable(sheet: Sheet) -> list[Section]:
    return [_horse(sheet, horse) for horse in sheet.held("horse")]
