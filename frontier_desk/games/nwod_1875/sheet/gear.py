"""The parts of the sheet for weapons, armor and other belongings."""

from collections.abc import Sequence

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.rules import attacks, weapons
from frontier_desk.games.nwod_1875.rules.armor import Armor
from frontier_desk.games.nwod_1875.rules.weapons import Weapon
from frontier_desk.tabletop.character import mounts
from frontier_desk.tabletop.fields import flag
from frontier_desk.tabletop.layout import common_blocks, creature_blocks
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.ammunition import ammunition_cell
from frontier_desk.tabletop.layout.blocks import Button, Buttons, Cell, Grid, Name, Section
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
        spare=common_blocks.spare(sheet, 1, 2 if sheet.character.changeling else 4),
    )
    add = common_blocks.add_button(say("Add a weapon"), "weapon")
    if sheet.character.creature:
        add = Buttons([creature_blocks.add_natural_weapon(), *add.buttons])
        grid = _without_gun_columns(grid, shown)
    return Section(say("Weapons"), [grid, add])


def _without_gun_columns(grid: Grid, shown: Sequence[Weapon]) -> Grid:
    """Teeth and claws have no range and no rounds."""
    if any(weapon.is_ranged for weapon in shown):
        return grid
    name, damage, _, _, pool = grid.headers
    rows = [[row[0], row[1], row[-1]] for row in grid.rows]
    return Grid([name, damage, pool], rows, weights=(5, 4, 5), spare=grid.spare)


def _armor_line(sheet: Sheet, armor: Armor) -> list[Cell]:
    line: list[Cell] = [common_blocks.pick_name(sheet, armor.held, armor.rating)]
    if armor.packed or (sheet.medium == "screen" and not sheet.character.creature):
        line.append(common_blocks.pick_input(armor.held, flag("packed", say("Packed away"))))
    return line


def belonging_lines(sheet: Sheet) -> list[list[Cell]]:
    """Armor and then other items."""
    lines = [_armor_line(sheet, Armor.of(held)) for held in sheet.held("armor")]
    for item in sheet.held("gear"):
        lines.append(item_line(sheet, item))
    return lines


def gear_section(sheet: Sheet, across: int = 3) -> Section:
    """The belongings in columns, and the way to a first mount."""
    lines = belonging_lines(sheet)
    blank = 1 if sheet.character.changeling else 3
    spare = common_blocks.spare(sheet, filled=0 if lines else 1, blank=blank)
    add = common_blocks.add_buttons({"gear": say("Add an item"), "armor": say("Add armor")})
    if not mounts.mounts_of(sheet):
        add = Buttons([*add.buttons, creature_blocks.add_mount_button(sheet)])
    return Section(say("Gear"), [in_columns(lines, across, spare), add])
