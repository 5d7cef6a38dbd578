"""The sheet on screen."""

from frontier_desk.games.boot_hill.character import Sheet
from frontier_desk.games.boot_hill.rules.tables import plays_percentile
from frontier_desk.games.boot_hill.sheet import (
    abilities,
    percentile,
    percentile_tables,
    tables,
    weapons,
    wounds,
)
from frontier_desk.tabletop.layout import creature_blocks
from frontier_desk.tabletop.layout.blocks import Block, Columns, Section
from frontier_desk.tabletop.layout.gear import gear_section
from frontier_desk.tabletop.messages import Text, say


def blocks(sheet: Sheet) -> list[Block]:
    """From the top down."""
    top: list[Block]
    if plays_percentile(sheet.rules):
        top = [percentile.abilities_section(sheet), percentile.key_scores(sheet)]
    else:
        top = [abilities.section(sheet)]
    if sheet.character.creature:
        return [*top, *creature_sections(sheet)]
    left = [_harm_section(sheet), *creature_blocks.mounts_section(sheet)]
    right = [*abilities.particulars(sheet), gear_section(sheet, across=1)]
    return [*top, weapons.section(sheet), Columns([left, right], (7, 4)), *_foot(sheet)]


def creature_sections(creature: Sheet) -> list[Block]:
    """What follows a creature's scores. It has no belongings and no tables."""
    right = [creature_blocks.abilities_section(creature), *abilities.particulars(creature)]
    return [weapons.natural_section(creature), Columns([[_harm_section(creature)], right], (6, 5))]


def _harm_section(sheet: Sheet) -> Section:
    """The harm track, or the percentile game's Strength points and wounds."""
    if plays_percentile(sheet.rules):
        return percentile.wounds_section(sheet)
    return wounds.harm_track(sheet)


def _foot(sheet: Sheet) -> list[Block]:
    """The tables that a player needs for a shot."""
    if plays_percentile(sheet.rules):
        return percentile_tables.at_the_foot(sheet)
    return tables.at_the_foot(sheet)


def tagline(sheet: Sheet) -> Text:
    """Only a left hand is worth a mention."""
    return say("Left-handed") if sheet.character.gun_hand == "left" else ""
