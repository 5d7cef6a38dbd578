"""The part of the sheet for Wyrd, Contract clauses and pledges."""

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.rules.changeling import pledges
from frontier_desk.games.nwod_1875.rules.merits import NamedPool
from frontier_desk.games.nwod_1875.sheet.traits import roll_buttons, trait_line
from frontier_desk.tabletop.fields import flag
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.blocks import Block, Cell, Columns, Lines, Section
from frontier_desk.tabletop.messages import Text, say


def changeling_sections(sheet: Sheet) -> list[Section]:
    """One section for a changeling, and none for a mortal."""
    if not sheet.character.changeling:
        return []
    columns = Columns([_contract_column(sheet), _pledge_column(sheet)])
    return [Section(say("Changeling"), [columns], anchor="changeling")]


def _contract_column(sheet: Sheet) -> list[Block]:
    lines = [trait_line(sheet, "wyrd")]
    for clause in sheet.held("clause"):
        pool = NamedPool.of(clause)
        first = _trait_name(sheet, pool.first)
        second = _trait_name(sheet, pool.second)
        note = say("{first} + {second}", first=first, second=second)
        lines.append([common_blocks.pick_name(sheet, clause, note), *roll_buttons(clause)])
    return [Lines(lines), common_blocks.add_button(say("Add a Contract clause"), "clause")]


def _pledge_column(sheet: Sheet) -> list[Block]:
    lines: list[list[Cell]] = []
    for pledge in pledges(sheet):
        name = common_blocks.pick_name(sheet, pledge.held, _trait_name(sheet, pledge.skill))
        poisoned = common_blocks.pick_input(pledge.held, flag("poisoned", say("Poisoned")))
        lines.append([name, poisoned, common_blocks.pick_dots(pledge.held)])
    return [Lines(lines), common_blocks.add_button(say("Add a pledge"), "pledge")]


def _trait_name(sheet: Sheet, id: str) -> Text:
    if rating := sheet.rules.ratings.get(id):
        return rating.name
    return ""
