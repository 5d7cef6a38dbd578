"""The parts of the sheet for weapons, armor and other belongings."""

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.rules import attacks, weapons
from frontier_desk.games.nwod_1875.rules.armor import Armor
from frontier_desk.games.nwod_1875.rules.weapons import Weapon
from frontier_desk.tabletop.fields import flag
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.ammunition import ammunition_cell
from frontier_desk.tabletop.layout.blocks import Button, Cell, Grid, Name, Section
from frontier_desk.tabletop.layout.gear import in_columns, item_line
from frontier_desk.tabletop.messages import joined, say


def _attack_cell(sheet: Sheet, weapon: Weapon) -> Cell:
    dice = attacks.usual_dice(sheet, weapon)
    if sheet.medium != "screen":
        return Name(dice)
    verb = say("Shoot") if weapon.is_gun else say("Attack ‹verb›")
    return Button(joined([verb, dice]), Roll("attack", {"weapon": weapon.id}))


def _weapon_row(sheet: Sheet, weapon: Weapon) -> list[Cell]:
    name = Name(weapon.title)
    if sheet.find(weapon.id):
        name = common_blocks.pick_name(sheet, weapon.held)
    return [
        name,
        Name(weapon.damage_code),
        Name(weapon.ranges),
        ammunition_cell(sheet, weapon.held),
        _attack_cell(sheet, weapon),
    ]


def weapon_section(sheet: Sheet) -> Section:
    """A row for each weapon. Only the screen has one for bare fists."""
    shown = weapons.usable(sheet) if sheet.medium == "screen" else weapons.carried(sheet)
    grid = Grid(
        headers=[say("Weapon"), say("Damage"), say("Ranges"), say("Loaded"), say("Pool")],
        rows=[_weapon_row(sheet, weapon) for weapon in shown],
        weights=(5, 4, 5, 7, 5),
        spare=common_blocks.spare(sheet, 1, 4),
    )
    return Section(say("Weapons"), [grid, common_blocks.add_button(say("Add a weapon"), "weapon")])


def _armor_line(sheet: Sheet, armor: Armor) -> list[Cell]:
    line: list[Cell] = [common_blocks.pick_name(sheet, armor.held, armor.rating)]
    if sheet.medium == "screen" or armor.packed:
        line.append(common_blocks.pick_input(armor.held, flag("packed", say("Packed away"))))
    return line


def gear_section(sheet: Sheet) -> Section:
    """Armor and then other items, in three columns."""
    lines = [_armor_line(sheet, Armor.of(held)) for held in sheet.held("armor")]
    for item in sheet.held("gear"):
        lines.append(item_line(sheet, item))
    spare = common_blocks.spare(sheet, filled=0 if lines else 1, blank=3)
    add = {"gear": say("Add an item"), "armor": say("Add armor"), "horse": say("Add a horse")}
    return Section(say("Gear"), [in_columns(lines, 3, spare), common_blocks.add_buttons(add)])
