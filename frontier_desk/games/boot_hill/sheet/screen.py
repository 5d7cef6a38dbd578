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
from frontier_desk.tabletop.layout.blocks import Block, Columns
from frontier_desk.tabletop.layout.gear import gear_section
from frontier_desk.tabletop.messages import Text, say


def blocks(sheet: Sheet) -> list[Block]:
    """From the top down."""
    top: list[Block]
    if plays_percentile(sheet.rules):
        top = [percentile.abilities_section(sheet), percentile.key_scores(sheet)]
    else:
        top = [abilities.section(sheet)]
    return [*top, *below_the_scores(sheet, gear_across=1)]


def below_the_scores(sheet: Sheet, gear_across: int) -> list[Block]:
    """What screen and paper have in common. A creature has no belongings and no tables."""
    is_percentile = plays_percentile(sheet.rules)
    left = [percentile.wounds_section(sheet) if is_percentile else wounds.harm_track(sheet)]
    right = abilities.particulars(sheet)
    if sheet.character.creature:
        right.insert(0, creature_blocks.abilities_section(sheet))
        return [weapons.natural_section(sheet), Columns([left, right], (7, 4))]
    left.extend(creature_blocks.mounts_section(sheet))
    right.append(gear_section(sheet, gear_across))
    foot = percentile_tables.at_the_foot(sheet) if is_percentile else tables.at_the_foot(sheet)
    return [weapons.section(sheet), Columns([left, right], (7, 4)), *foot]


def tagline(sheet: Sheet) -> Text:
    """Only a left hand is worth a mention."""
    return say("Left-handed") if sheet.character.gun_hand == "left" else ""
