"""The printed sheet."""

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.sheet import condition, gear, traits
from frontier_desk.games.nwod_1875.sheet.changeling import changeling_sections
from frontier_desk.games.nwod_1875.sheet.horses import horse_sections
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.blocks import Block, Columns, Page, Scores, Section
from frontier_desk.tabletop.messages import Text, say


def paper(sheet: Sheet, game_name: Text) -> Page:
    """The whole sheet, with the derived numbers across its top."""
    scores = [
        *condition.main_scores(sheet),
        *condition.protection_scores(sheet),
        common_blocks.balance_score(sheet),
    ]
    left = [traits.merit_section(sheet)]
    right = [condition.condition_section(sheet), traits.nature_section(sheet)]
    blocks: list[Block] = [
        Scores(scores),
        traits.attribute_section(sheet),
        traits.skill_section(sheet),
        Columns([left, right]),
        gear.weapon_section(sheet),
        *traits.manoeuvre_sections(sheet),
        gear.gear_section(sheet),
        *horse_sections(sheet),
        *changeling_sections(sheet),
        Section(say("Notes"), [common_blocks.notes(sheet)]),
    ]
    return Page(game_name, sheet.character.name, sheet.character.concept, blocks)
