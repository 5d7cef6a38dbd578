"""The sheet's table of weapons."""

from frontier_desk.games.twtw.character import Sheet
from frontier_desk.games.twtw.rules import attacks, weapons
from frontier_desk.games.twtw.rules.weapons import Weapon
from frontier_desk.tabletop.layout import common_blocks, creature_blocks
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.ammunition import ammunition_cell
from frontier_desk.tabletop.layout.blocks import Button, Buttons, Cell, Grid, Lines, Name, Section
from frontier_desk.tabletop.messages import joined, say


def section(sheet: Sheet) -> Section:
    """Bare fists are listed only on screen, where they can be clicked."""
    shown = weapons.usable(sheet) if sheet.medium == "screen" else weapons.carried(sheet)
    grid = Grid(
        headers=[say("Weapon"), say("Increment"), say("Damage"), say("Loaded"), say("Check")],
        rows=[_row(sheet, weapon) for weapon in shown],
        weights=(6, 3, 4, 8, 5),
        spare=common_blocks.spare(sheet, 1, 3),
    )
    return Section(say("Weapons"), [grid, common_blocks.add_button(say("Add a weapon"), "weapon")])


def natural_section(creature: Sheet) -> Section:
    """A creature's teeth, claws and hooves."""
    lines: list[list[Cell]] = []
    for weapon in weapons.carried(creature):
        name = common_blocks.pick_name(creature, weapon.held, weapon.damage)
        lines.append([name, _check_cell(creature, weapon)])
    listed = Lines(lines, spare=common_blocks.spare(creature, 0, 2))
    return Section(
        say("Natural weapons"), [listed, Buttons([creature_blocks.add_natural_weapon()])]
    )


def _row(sheet: Sheet, weapon: Weapon) -> list[Cell]:
    name = Name(weapon.title)
    if sheet.find(weapon.id):
        name = common_blocks.pick_name(sheet, weapon.held)
    return [
        name,
        Name(str(weapon.increment) if weapon.is_ranged else ""),
        Name(weapon.damage),
        ammunition_cell(sheet, weapon.held),
        _check_cell(sheet, weapon),
    ]


def _check_cell(sheet: Sheet, weapon: Weapon) -> Cell:
    code = attacks.code(sheet, weapon.id)
    if sheet.medium != "screen":
        return Name(code)
    return Button(joined([say("Attack ‹verb›"), code]), Roll("attack", {"weapon": weapon.id}))
