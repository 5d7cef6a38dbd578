"""The sheet on screen, which differs for a posse, a figure and a creature."""

from collections.abc import Sequence

from frontier_desk.games.lotow.character import Sheet, is_posse
from frontier_desk.games.lotow.sheet import creature_sheet, figure_sheet, posse_builder
from frontier_desk.tabletop.layout.blocks import Block


def screen(sheet: Sheet) -> Sequence[Block]:
    """A posse's sheet is its builder."""
    if is_posse(sheet):
        return posse_builder.screen(sheet)
    if sheet.character.creature:
        return creature_sheet.screen(sheet)
    return figure_sheet.screen(sheet)
