"""The printed sheet, the page of tables, and the track on an NPC's card."""

from frontier_desk.games.boot_hill.character import Sheet
from frontier_desk.games.boot_hill.sheet import abilities, tables, weapons, wounds
from frontier_desk.tabletop.game import Printout
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.blocks import Block, Columns, Page, Scores, Section
from frontier_desk.tabletop.layout.gear import gear_section
from frontier_desk.tabletop.messages import Text, say


def page(sheet: Sheet, game_name: Text) -> Page:
    """One page, with the tables that a player needs at its foot."""
    left = [wounds.harm_track(sheet)]
    right = [abilities.particulars(sheet), gear_section(sheet, across=2)]
    notes = common_blocks.notes(sheet, common_blocks.spare(sheet, 1, 4))
    blocks: list[Block] = [
        Scores([*abilities.ability_scores(sheet), *abilities.pace_scores(sheet)]),
        weapons.section(sheet),
        Columns([left, right], (3, 2)),
        tables.dv_tables(sheet),
        tables.own_wound_table(sheet),
        Section(say("Notes"), [notes]),
    ]
    return Page(game_name, sheet.character.name, sheet.character.concept, blocks)


def gunfight_tables(sheet: Sheet, game_name: Text) -> Printout:
    """Every table of the campaign, for the GM."""
    name = say("Gunfight tables")
    blocks = tables.every_table(sheet.but(medium="paper"))
    return Printout(name, [Page(game_name, name, "", blocks)])


def card_tracks(sheet: Sheet) -> list[Block]:
    """The boxes to tick on an NPC's card."""
    return [wounds.harm_by_severity(sheet)]
