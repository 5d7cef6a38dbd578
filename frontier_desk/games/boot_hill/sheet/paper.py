"""The printed sheet, and the page of tables."""

from frontier_desk.games.boot_hill.character import Sheet
from frontier_desk.games.boot_hill.rules.tables import plays_percentile
from frontier_desk.games.boot_hill.sheet import (
    abilities,
    percentile,
    percentile_tables,
    screen,
    tables,
    weapons,
    wounds,
)
from frontier_desk.tabletop.game import Printout
from frontier_desk.tabletop.layout import common_blocks, creature_blocks
from frontier_desk.tabletop.layout.blocks import Block, Columns, Page, Scores, Section
from frontier_desk.tabletop.layout.gear import gear_section
from frontier_desk.tabletop.messages import Text, say


def page(sheet: Sheet, game_name: Text) -> Page:
    """One page, with the tables that a player needs at its foot."""
    blocks = _percentile_blocks(sheet) if plays_percentile(sheet.rules) else _d20_blocks(sheet)
    notes = common_blocks.notes(sheet, spare=0)
    blocks.append(Section(say("Notes"), [notes]))
    return Page(game_name, sheet.character.name, sheet.character.concept, blocks)


def _d20_blocks(sheet: Sheet) -> list[Block]:
    scores = Scores([*abilities.ability_scores(sheet), *abilities.pace_scores(sheet)])
    if sheet.character.creature:
        return [scores, *screen.creature_sections(sheet)]
    right = [*abilities.particulars(sheet), gear_section(sheet, across=2)]
    right.extend(creature_blocks.mounts_section(sheet))
    middle = Columns([[wounds.harm_track(sheet)], right], (3, 2))
    return [scores, weapons.section(sheet), middle, *tables.at_the_foot(sheet)]


def _percentile_blocks(sheet: Sheet) -> list[Block]:
    scores = percentile.key_scores(sheet)
    rolled = percentile.abilities_section(sheet)
    if sheet.character.creature:
        return [scores, rolled, *screen.creature_sections(sheet)]
    particulars = [*abilities.particulars(sheet), *creature_blocks.mounts_section(sheet)]
    return [
        scores,
        Columns([[rolled], particulars], (8, 3)),
        weapons.section(sheet),
        Columns([[percentile.wounds_section(sheet)], [gear_section(sheet, across=2)]], (7, 4)),
        *percentile_tables.at_the_foot(sheet),
    ]


def gunfight_tables(sheet: Sheet, game_name: Text) -> Printout:
    """Every table of the campaign, for the GM."""
    name = say("Gunfight tables")
    sheet = sheet.but(medium="paper")
    if not plays_percentile(sheet.rules):
        return Printout(name, [Page(game_name, name, "", tables.every_table(sheet))])
    shooting = Page(game_name, name, "", percentile_tables.for_shooting(sheet))
    brawling = Page(game_name, say("Brawling tables"), "", percentile_tables.for_brawling(sheet))
    return Printout(name, [shooting, brawling])
