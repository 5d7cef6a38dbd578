"""The sheet on screen."""

from frontier_desk.games.twtw.character import Sheet
from frontier_desk.games.twtw.sheet import (
    edges,
    initiative_grid,
    traits,
    weapons,
    wounds,
)
from frontier_desk.tabletop.layout import creature_blocks
from frontier_desk.tabletop.layout.blocks import Block, Columns
from frontier_desk.tabletop.layout.gear import gear_section
from frontier_desk.tabletop.messages import Text, say


def blocks(sheet: Sheet) -> list[Block]:
    """From the top down."""
    if sheet.character.creature:
        return creature(sheet)
    return [
        Columns(traits.groups(sheet)),
        *traits.other_skills(sheet),
        initiative_grid.section(sheet),
        weapons.section(sheet),
        Columns([[edges.section(sheet)], [wounds.section(sheet)]]),
        gear_section(sheet, across=3),
        *creature_blocks.mounts_section(sheet),
        initiative_grid.action_classes(),
    ]


def creature(sheet: Sheet) -> list[Block]:
    """A creature's short sheet, on screen and on paper."""
    return [
        weapons.natural_section(sheet),
        Columns([[creature_blocks.abilities_section(sheet)], [wounds.section(sheet)]]),
        Columns(traits.groups(sheet)),
        *traits.other_skills(sheet),
    ]


def tagline(sheet: Sheet) -> Text:
    """Only being down is worth a mention."""
    return say("Down") if sheet.character.down else ""
