"""The printed sheet, the page of tables, and the track on an NPC's card."""

from frontier_desk.games.boot_hill.character import Sheet
from frontier_desk.games.boot_hill.rules.tables import plays_percentile
from frontier_desk.games.boot_hill.sheet import (
    abilities,
    percentile,
    percentile_tables,
    screen,
    tables,
    wounds,
)
from frontier_desk.tabletop.game import Printout
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.blocks import Block, Lines, Page, Scores, Section
from frontier_desk.tabletop.messages import Text, say


def page(sheet: Sheet, game_name: Text) -> Page:
    """One page, with the tables that a player needs at its foot."""
    blocks: list[Block]
    if plays_percentile(sheet.rules):
        blocks = [percentile.key_scores(sheet), percentile.abilities_section(sheet)]
    else:
        blocks = [Scores([*abilities.ability_scores(sheet), *abilities.pace_scores(sheet)])]
    blocks.extend(screen.below_the_scores(sheet, gear_across=2))
    notes = common_blocks.notes(sheet, common_blocks.spare(sheet, 1, 4))
    blocks.append(Section(say("Notes"), [notes]))
    return Page(game_name, sheet.character.name, sheet.character.concept, blocks)


def gunfight_tables(sheet: Sheet, game_name: Text) -> Printout:
    """Every table of the campaign, for the GM."""
    name = say("Gunfight tables")
    sheet = sheet.but(medium="paper")
    if plays_percentile(sheet.rules):
        blocks = percentile_tables.every_table(sheet)
    else:
        blocks = tables.every_table(sheet)
    return Printout(name, [Page(game_name, name, "", blocks)])


def card_tracks(sheet: Sheet) -> list[Block]:
    """The boxes to tick on an NPC's card."""
    if plays_percentile(sheet.rules):
        return [Lines([[percentile.strength_boxes(sheet)]], say("Strength points"))]
    return [wounds.harm_by_severity(sheet)]
