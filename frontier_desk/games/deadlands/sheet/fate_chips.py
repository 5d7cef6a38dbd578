"""The section for Fate Chips: the hero's, the Marshal's and the pot's."""

from collections.abc import Mapping
from functools import partial

from frontier_desk.games.deadlands.character import COLORS, Color, Sheet
from frontier_desk.games.deadlands.core import chips
from frontier_desk.games.deadlands.core.chips import DrawChips
from frontier_desk.tabletop.fields import Value, Values, number
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Ask, Edit, Roll
from frontier_desk.tabletop.layout.blocks import (
    Button,
    Buttons,
    Cell,
    Dots,
    Grid,
    Name,
    Score,
    Scores,
    Section,
)
from frontier_desk.tabletop.messages import Text, say


def own_chips(sheet: Sheet, color: Color) -> Dots:
    name = say("{color} chips", color=chips.chip(sheet, color).name)
    held = sheet.character.chips.get(color, 0)

    def record(count: int) -> Edit:
        change = partial(chips.add_own, color=color, more=count - held)
        return Edit(common_blocks.change_of(name), change)

    return Dots(name, held, max(held, sheet.options.number("chip-limit")), record)


def _marshals_chips(sheet: Sheet, color: Color) -> Name:
    name = say("The Marshal’s {color} chips", color=chips.chip(sheet, color).name)
    held = chips.marshals(sheet, color)

    def record(answers: Values) -> Edit:
        change = partial(chips.add_marshals, color=color, more=answers.number("chips") - held)
        return Edit(common_blocks.change_of(name), change)

    field = number("chips", say("Chips"), held, least=0, most=max(held, 99))
    return Name(str(held), Ask(name, [field], record), why=common_blocks.change_of(name))


def _chip_row(sheet: Sheet, color: Color) -> list[Cell]:
    chip = chips.chip(sheet, color)
    has_one = chips.at_hand(sheet, color) > 0
    is_tired = sheet.character.wind_lost > 0
    cash_name = say("Cash for {bounty} Bounty", bounty=chip.bounty)
    cash = Edit(cash_name, partial(chips.cash_in, color=color))
    regain = Edit(say("Regain Wind"), partial(chips.regain_wind, color=color))
    return [
        Name(chip.name, why=say("Stops wounds: {wounds}.", wounds=chip.wounds)),
        own_chips(sheet, color),
        Button(cash.name, cash, "link", enabled=has_one),
        Button(regain.name, regain, "link", enabled=has_one and is_tired),
        _marshals_chips(sheet, color),
        Name(str(chips.in_pot(sheet, color))),
    ]


def _draw_link(text: Text, inputs: Mapping[str, Value]) -> Button:
    return Button(text, Roll(DrawChips.procedure_id, inputs, at_once=True), "link")


def chips_section(sheet: Sheet) -> Section:
    """Only a player character draws chips of their own."""
    headers: list[Text] = [
        say("Chip"),
        say("Held"),
        "",
        "",
        say("The Marshal’s"),
        say("In the pot"),
    ]
    grid = Grid(headers, [_chip_row(sheet, color) for color in COLORS], (3, 7, 6, 4, 4, 3))
    buttons = []
    aside: Text = ""
    if sheet.character.role == "pc":
        buttons.append(_draw_link(say("Draw for tonight"), {"marshal": False}))
        buttons.append(_draw_link(say("Draw one"), {"marshal": False, "count": 1}))
    else:
        aside = say("an NPC spends the Marshal’s")
    buttons.append(_draw_link(say("Draw the Marshal’s"), {"marshal": True}))
    return Section(say("Fate Chips"), [grid, Buttons(buttons)], aside)


def chip_boxes(sheet: Sheet) -> list[Section]:
    """In print, a box to pencil each color in. An NPC has none, and spends the Marshal's."""
    if sheet.character.role != "pc":
        return []
    boxes = []
    for color in COLORS:
        held = sheet.character.chips.get(color, 0)
        boxes.append(Score(chips.chip(sheet, color).name, str(held or "")))
    return [Section(say("Fate Chips"), [Scores(boxes)])]
