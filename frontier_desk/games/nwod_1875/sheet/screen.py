"""The sheet in the window."""

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.sheet import changeling, condition, gear, traits
from frontier_desk.games.nwod_1875.sheet.creature_sheet import short_sheet
from frontier_desk.games.nwod_1875.sheet.horses import horse_sections
from frontier_desk.games.nwod_1875.sheet.pledges import pledge_sections
from frontier_desk.tabletop.layout.blocks import Block, Columns


def screen(sheet: Sheet) -> list[Block]:
    """Everything below the header."""
    if sheet.character.creature:
        return short_sheet(sheet)
    return [
        *changeling.nature_sections(sheet),
        traits.attribute_section(sheet),
        traits.skill_section(sheet),
        Columns([[traits.merit_section(sheet)], [condition.condition_section(sheet)]]),
        *changeling.contract_sections(sheet),
        gear.weapon_section(sheet),
        *traits.manoeuvre_sections(sheet),
        Columns([[traits.specialty_section(sheet)], [traits.nature_section(sheet)]]),
        gear.gear_section(sheet),
        *horse_sections(sheet),
        *pledge_sections(sheet),
    ]
