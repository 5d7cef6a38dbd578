"""The printed sheet."""

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.sheet import changeling, condition, gear, traits
from frontier_desk.games.nwod_1875.sheet.creature_sheet import short_sheet
from frontier_desk.games.nwod_1875.sheet.horses import horse_sections
from frontier_desk.games.nwod_1875.sheet.pledges import pledge_sections
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.blocks import Block, Columns, Page, Scores
from frontier_desk.tabletop.messages import Text


def paper(sheet: Sheet, game_name: Text) -> Page:
    """The whole sheet, with the derived numbers across its top."""
    scores = [*condition.main_scores(sheet), *condition.protection_scores(sheet)]
    if sheet.character.creature:
        body = short_sheet(sheet)
    else:
        scores.append(common_blocks.balance_score(sheet))
        body = _person(sheet)
    blocks: list[Block] = [Scores(scores), *body]
    if sheet.character.notes or not sheet.character.changeling:
        blocks.append(common_blocks.printed_notes(sheet))
    return Page(game_name, sheet.character.name, sheet.character.concept, blocks)


def _person(sheet: Sheet) -> list[Block]:
    """A changeling's gear and pledges go beside Nature, which leaves room for the Contracts."""
    left = [traits.merit_section(sheet), *pledge_sections(sheet)]
    right = [condition.condition_section(sheet), traits.nature_section(sheet)]
    belongings = [gear.gear_section(sheet)]
    if sheet.character.changeling:
        left.append(gear.gear_section(sheet, across=2))
        belongings = []
    return [
        *changeling.nature_sections(sheet),
        traits.attribute_section(sheet),
        traits.skill_section(sheet),
        Columns([left, right]),
        *changeling.contract_sections(sheet),
        gear.weapon_section(sheet),
        *traits.manoeuvre_sections(sheet),
        *belongings,
        *horse_sections(sheet),
    ]
