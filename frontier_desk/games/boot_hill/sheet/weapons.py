"""The sheet's table of weapons."""

from frontier_desk.games.boot_hill.character import Sheet
from frontier_desk.games.boot_hill.rules import scores, tables, weapons
from frontier_desk.games.boot_hill.rules.weapons import Weapon
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Choose, Edit, Roll
from frontier_desk.tabletop.layout.ammunition import ammunition_cell
from frontier_desk.tabletop.layout.blocks import Button, Buttons, Cell, Grid, Name, Section
from frontier_desk.tabletop.messages import say, say_count


def section(sheet: Sheet) -> Section:
    """The last column holds a button on screen, and the rate of reloading on paper."""
    last = "" if sheet.medium == "screen" else say("Reload")
    grid = Grid(
        headers=[
            say("Weapon"),
            say("Ranges"),
            say("Shots"),
            say("First shot"),
            say("Loaded"),
            last,
        ],
        rows=[_row(sheet, weapon) for weapon in weapons.carried(sheet)],
        weights=(11, 9, 3, 4, 10, 5),
        spare=common_blocks.spare(sheet, 1, 3),
    )
    add = Button(say("Add a weapon"), Choose("weapon"), "link")
    brawl = Button(say("Punch or stab"), Roll("brawl"), "link")
    return Section(say("Weapons"), [grid, Buttons([add, brawl])], anchor="weapons")


def _row(sheet: Sheet, weapon: Weapon) -> list[Cell]:
    own_table = tables.find(sheet.rules, "wounds", weapon.wound_table)
    return [
        common_blocks.pick_name(sheet, weapon.held, own_table.name if own_table else ""),
        Name(weapon.range_code, why=say("Short, medium, long and extreme, in spaces.")),
        Name(str(weapon.shots_a_round)),
        common_blocks.explained(scores.first_shot(sheet, weapon.id)),
        ammunition_cell(sheet, weapon.held),
        _last_cell(sheet, weapon),
    ]


def _last_cell(sheet: Sheet, weapon: Weapon) -> Cell:
    if sheet.medium != "screen":
        return Name(str(weapon.reload) if weapon.capacity else "")
    if weapon.is_jammed:
        return jam_button(weapon)
    return Button(weapon.verb, Roll("shoot", {"weapon": weapon.id}))


def jam_button(gun: Weapon) -> Button:
    """Shows the rounds for which a gun stays jammed, and takes one off."""

    def work(sheet: Sheet) -> Sheet:
        return weapons.work_on_jam(sheet, gun.id)

    text = say_count("Jam: {count} round", "Jam: {count} rounds", gun.jammed)
    return Button(text, Edit(say("Work on a jam"), work), why=say("Click to take a round off."))
