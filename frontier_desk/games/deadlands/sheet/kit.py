"""The parts of the sheet for what a hero owns, and the printed page of powers."""

from frontier_desk.games.deadlands.arcane import powers
from frontier_desk.games.deadlands.arcane.poker import HANDS
from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core import chips, derived
from frontier_desk.games.deadlands.rules.draw_and_load import loadable
from frontier_desk.games.deadlands.rules.weapons import damage_code, is_melee, weapon_check, weapons
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.fields import flag, number
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Choose, Roll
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
    Section,
    TraitCard,
)
from frontier_desk.tabletop.layout.gear import in_columns, item_line
from frontier_desk.tabletop.messages import Text, joined, say


def _weapon_row(sheet: Sheet, weapon: Held) -> list[Cell]:
    check = weapon_check(sheet, weapon)
    roll: Cell = Name(check.code, why=check.modifiers)
    if sheet.medium == "screen":
        roll = Button(
            joined([say("Attack"), check.code]),
            Roll("attack", {"weapon": weapon.id}),
            why=check.name,
        )
    name = common_blocks.pick_name(sheet, weapon)
    return [
        name if sheet.find(weapon.id) else Name(weapon.title, why=weapon.entry.summary),
        roll,
        Name(damage_code(sheet, weapon)),
        Name("" if is_melee(weapon) else weapon.text("increment")),
        ammunition_cell(sheet, weapon),
    ]


def irons(sheet: Sheet) -> Section:
    shown = weapons(sheet) if sheet.medium == "screen" else weapons(sheet)[:-1]
    grid = Grid(
        [say("Weapon"), say("To hit"), say("Damage"), say("Increment"), say("Shots")],
        [_weapon_row(sheet, weapon) for weapon in shown],
        (7, 6 if sheet.medium == "screen" else 3, 4, 3, 8),
        common_blocks.spare(sheet, int(len(shown) < 2), 3),
    )
    buttons = [
        Button(say("Add a weapon"), Choose("weapon"), "link"),
        Button(say("Quick draw"), Roll("quick-draw"), "link"),
        Button(say("Speed-load"), Roll("speed-load"), "link", enabled=bool(loadable(sheet))),
    ]
    hand = flag("left_handed", say("Left-handed"), sheet.character.left_handed)
    foot = Columns(
        [[Buttons(buttons)], [Lines([[Name(""), common_blocks.attribute_input(hand)]])]], (3, 1)
    )
    aside = hand.name if hand.default and sheet.medium != "screen" else ""
    return Section(
        say("Shootin’ irons and such"), [grid, *common_blocks.on_screen(sheet, foot)], aside
    )


def _armor_note(armor: Held) -> Text:
    return say("Armor {level}", level=armor.number("armor"))


def _item_line(sheet: Sheet, item: Held) -> list[Cell]:
    if item.entry.kind == "armor":
        packed = common_blocks.pick_input(item, flag("packed", say("Packed away")))
        return [common_blocks.pick_name(sheet, item, _armor_note(item)), packed]
    return (
        item_line(sheet, item)
        if item.entry.kind == "gear"
        else [common_blocks.pick_name(sheet, item)]
    )


def gear(sheet: Sheet) -> Section:
    purse = derived.purse(sheet)
    cash = number("cash", say("Cash in dollars"), min(derived.cash(sheet), 999_999), 0, 999_999)
    why = purse if sheet.character.cash is None else ""
    lines: list[list[Cell]] = [[Name(cash.name, why=why), common_blocks.attribute_input(cash)]]
    lines += [_item_line(sheet, item) for item in sheet.held("armor", "book", "gear")]
    add = common_blocks.add_buttons({"gear": say("Add an item"), "armor": say("Add armor")})
    return Section(say("Gear"), [in_columns(lines, 2), add], anchor="gear")


def belongings(sheet: Sheet) -> Text:
    items: list[Text] = [
        joined([each.title, _armor_note(each)], ": ") for each in sheet.held("armor")
    ]
    for item in sheet.held("book", "gear"):
        count = derived.how_many(item)
        items.append(
            item.title if count == 1 else say("{item} × {count}", item=item.title, count=count)
        )
    return common_blocks.listing([*items, say("${dollars}", dollars=derived.cash(sheet))])


def gear_in_print(sheet: Sheet) -> Section:
    owned = "" if sheet.medium == "blank" else joined([belongings(sheet), chips.in_words(sheet)])
    blocks: list[Block] = [Remark(owned, "plain")] if owned else []
    return Section(
        say("Gear and notes"),
        [*blocks, common_blocks.notes(sheet, common_blocks.spare(sheet, 2, 9))],
    )


def _power_card(power: Held) -> TraitCard:
    effects: list[list[Cell]] = [
        [Name(joined([name, power.text(f"effect-{hand}")], ": "))]
        for hand, name in HANDS.items()
        if power.text(f"effect-{hand}")
    ]
    texts = filter(None, [power.entry.summary, *powers.described(power)])
    return TraitCard([Name(power.title)], [*([Name(text)] for text in texts), *effects], spare=1)


def power_reference(sheet: Sheet) -> list[Block]:
    return [
        Section(sheet.rules.kinds[kind].heading, [_power_card(each) for each in sheet.held(kind)])
        for kind in powers.POWER_KINDS
        if sheet.held(kind)
    ]
