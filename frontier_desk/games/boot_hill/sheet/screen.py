"""The sheet on screen."""

from frontier_desk.games.boot_hill.character import Sheet
from frontier_desk.games.boot_hill.sheet import abilities, tables, weapons, wounds
from frontier_desk.tabletop.layout.blocks import Block, Columns
from frontier_desk.tabletop.layout.gear import gear_section
from frontier_desk.tabletop.messages import Text, say


def blocks(sheet: Sheet) -> list[Block]:
    """From the top down."""
    left = [wounds.harm_track(sheet)]
    right = [abilities.particulars(sheet), gear_section(sheet, across=1)]
    return [
        abilities.section(sheet),
        weapons.section(sheet),
        Columns([left, right], (7, 4)),
        tables.dv_tables(sheet),
        tables.own_wound_table(sheet),
    ]


def tagline(sheet: Sheet) -> Text:
    """Only a left hand is worth a mention."""
    return say("Left-handed") if sheet.character.gun_hand == "left" else ""
