"""The sheet as the window shows it."""

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.sheet.arcane_sections import arcane_sections
from frontier_desk.games.deadlands.sheet.condition import (
    afflictions_section,
    still_to_settle,
    wind_section,
    wounds_section,
)
from frontier_desk.games.deadlands.sheet.creation_steps import deal_section, points_section
from frontier_desk.games.deadlands.sheet.creature_sheet import creature_sheet, mounts_section
from frontier_desk.games.deadlands.sheet.fate_chips import chips_section
from frontier_desk.games.deadlands.sheet.gear import gear_section, weapons_section
from frontier_desk.games.deadlands.sheet.harrowed_section import harrowed_section
from frontier_desk.games.deadlands.sheet.mysterious_past import past_section
from frontier_desk.games.deadlands.sheet.scores import score_boxes
from frontier_desk.games.deadlands.sheet.trait_cards import (
    corporeal_column,
    edges_section,
    hindrances_section,
    mental_column,
)
from frontier_desk.tabletop.layout.blocks import Block, Columns


def screen_blocks(sheet: Sheet) -> list[Block]:
    """Whatever needs seeing to comes first."""
    if sheet.character.creature:
        return creature_sheet(sheet)
    blocks = still_to_settle(sheet)
    if sheet.creating:
        blocks += [deal_section(sheet), points_section(sheet)]
    return [
        *blocks,
        *score_boxes(sheet),
        Columns([corporeal_column(sheet), mental_column(sheet)]),
        Columns([[edges_section(sheet)], [hindrances_section(sheet)]]),
        *arcane_sections(sheet),
        *harrowed_section(sheet),
        weapons_section(sheet),
        Columns([[wounds_section(sheet)], [wind_section(sheet), *afflictions_section(sheet)]]),
        chips_section(sheet),
        gear_section(sheet),
        *mounts_section(sheet),
        *past_section(sheet),
    ]
