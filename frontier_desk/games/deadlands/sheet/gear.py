"""The parts of the sheet for what a hero owns: weapons, armor, gear and cash."""

from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.games.deadlands.character import MOST_CENTS, Sheet, is_revised
from frontier_desk.games.deadlands.core.cash import cash, money, purse_in_words
from frontier_desk.games.deadlands.core.picks import Armor, Belonging
from frontier_desk.games.deadlands.rules.attacks import AttackRoll
from frontier_desk.games.deadlands.rules.draw_and_load import QuickDraw, SpeedLoad
from frontier_desk.games.deadlands.rules.weapons import (
    Weapon,
    all_weapons,
    damage_code,
    weapon_check,
)
from frontier_desk.games.deadlands.sheet.cells import roll_link
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.weapons import FISTS
from frontier_desk.tabletop.fields import Values, flag, words
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Ask, Choose, Roll, answered_edit
from frontier_desk.tabletop.layout.ammunition import ammunition_cell
from frontier_desk.tabletop.layout.blocks import (
    Button,
    Buttons,
    Cell,
    Columns,
    Grid,
    Lines,
    Name,
    Section,
)
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.layout.creature_blocks import add_natural_weapon
from frontier_desk.tabletop.layout.gear import in_columns, item_line
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.money import in_dollars, read_cents


def _weapon_row(sheet: Sheet, weapon: Weapon) -> list[Cell]:
    name = Name(weapon.title, why=weapon.entry.summary)
    if sheet.find(weapon.id):
        name = common_blocks.pick_name(sheet, weapon.held)
    check = weapon_check(sheet, weapon)
    to_hit: Cell = Name(check.code, why=check.modifiers)
    if sheet.medium == "screen":
        attack = Roll(AttackRoll.procedure_id, {"weapon": weapon.id})
        to_hit = Button(joined([AttackRoll.name, check.code]), attack, why=check.name)
    increment = "" if weapon.is_melee else str(weapon.increment or "")
    return [
        name,
        to_hit,
        Name(damage_code(sheet, weapon)),
        Name(increment),
        ammunition_cell(sheet, weapon.held),
    ]


def _weapon_grid(sheet: Sheet, weapons: Sequence[Weapon], weights: Sequence[int]) -> Grid:
    headers = [say("Weapon"), say("To hit"), say("Damage"), say("Increment"), say("Shots")]
    rows = [_weapon_row(sheet, weapon) for weapon in weapons]
    return Grid(headers, rows, weights, spare=common_blocks.spare(sheet, int(len(rows) < 2), 3))


def _printed_grid(sheet: Sheet, weapons: Sequence[Weapon]) -> Grid:
    """With the rate of fire and, in the Original edition, the Speed that the roller looks after."""
    grid = _weapon_grid(sheet, weapons, ())
    headers = [say("ROF")] if is_revised(sheet) else [say("ROF"), say("Speed")]
    rows = []
    for weapon, (*cells, shots) in zip(weapons, grid.rows, strict=True):
        numbers = [weapon.rof, weapon.speed][: len(headers)]
        rates = [Name("" if weapon.is_melee else str(max(1, number))) for number in numbers]
        rows.append([*cells, *rates, shots])
    *first_headers, last_header = grid.headers
    weights = (8, 3, 4, 3, *[2] * len(headers), 10)
    return Grid([*first_headers, *headers, last_header], rows, weights, grid.spare)


def weapons_section(sheet: Sheet) -> Section:
    """Paper leaves out bare fists."""
    title = say("Shootin’ irons and such")
    hand = flag("left_handed", say("Left-handed"), sheet.character.left_handed)
    if sheet.medium != "screen":
        carried = [weapon for weapon in all_weapons(sheet) if weapon.id != FISTS]
        aside = hand.name if sheet.character.left_handed else ""
        return Section(title, [_printed_grid(sheet, carried)], aside)
    buttons = [
        Button(say("Add a weapon"), Choose("weapon"), "link"),
        roll_link(QuickDraw),
        replace(roll_link(SpeedLoad), enabled=SpeedLoad.is_listed(sheet)),
    ]
    hand_line = Lines([[Name(""), common_blocks.attribute_input(hand)]])
    foot = Columns([[Buttons(buttons)], [hand_line]], (3, 1))
    return Section(title, [_weapon_grid(sheet, all_weapons(sheet), (7, 6, 4, 3, 8)), foot])


def attacks_section(sheet: Sheet) -> Section:
    """A creature's weapons. Range and shots have columns only if it has a use for them."""
    weapons = all_weapons(sheet)
    grid = _weapon_grid(sheet, weapons, (7, 6, 4, 3, 8))
    if all(weapon.is_melee for weapon in weapons):
        grid = Grid(grid.headers[:3], [row[:3] for row in grid.rows], (7, 6, 4), grid.spare)
    buttons = [add_natural_weapon(), Button(say("Add a weapon"), Choose("weapon"), "link")]
    return Section(say("Attacks"), [grid, Buttons(buttons)])


def _armor_note(held: Held) -> Text:
    return say("Armor {level}", level=Armor.of(held).armor)


def _belonging_line(sheet: Sheet, held: Held) -> list[Cell]:
    if held.entry.kind == "armor":
        packed = common_blocks.pick_input(held, flag("packed", say("Packed away")))
        return [common_blocks.pick_name(sheet, held, _armor_note(held)), packed]
    if held.entry.kind == "gear":
        return item_line(sheet, held)
    return [common_blocks.pick_name(sheet, held)]


def belonging_lines(sheet: Sheet) -> list[list[Cell]]:
    """Armor, books and other gear."""
    return [_belonging_line(sheet, held) for held in sheet.held("armor", "book", "gear")]


def _set_cash(sheet: Sheet, answers: Values) -> Sheet:
    """A blank goes back to counting down from the starting cash."""
    typed = answers.text("cash")
    if not typed.strip():
        return sheet.changed(cents=None)
    return sheet.changed(cents=read_cents(typed, say("Cash"), MOST_CENTS))


def _cash_line(sheet: Sheet) -> list[Cell]:
    name = common_blocks.change_of(say("Cash"))
    hint = say("Such as 12.50. Left blank, it is the starting cash less the price of the gear.")
    field = words("cash", say("Cash in dollars"), in_dollars(cash(sheet)), summary=hint)
    form = Ask(name, [field], answered_edit(name, _set_cash))
    why = purse_in_words(sheet) if sheet.character.cents is None else name
    return [Name(say("Cash")), Name(money(cash(sheet)), form, why=why, tone="strong")]


def gear_section(sheet: Sheet) -> Section:
    """Cash, then armor, books and other gear."""
    lines = [_cash_line(sheet), *belonging_lines(sheet)]
    add = common_blocks.add_buttons({"gear": say("Add an item"), "armor": say("Add armor")})
    return Section(say("Gear"), [in_columns(lines, 2), add], anchor="gear")


def belongings_in_words(sheet: Sheet) -> Text:
    """Everything but weapons, in one line that ends with the cash."""
    items = [joined([held.title, _armor_note(held)], ": ") for held in sheet.held("armor")]
    for held in sheet.held("book", "gear"):
        count = Belonging.of(held).count
        if count == 1:
            items.append(held.title)
        else:
            items.append(say("{item} × {count}", item=held.title, count=count))
    return listing([*items, money(cash(sheet))])
