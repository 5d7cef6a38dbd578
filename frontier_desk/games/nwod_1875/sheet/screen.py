"""The sheet in the window."""

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.sheet import condition, gear, traits
from frontier_desk.games.nwod_1875.sheet.changeling import changeling_sections
from frontier_desk.games.nwod_1875.sheet.horses import horse_sections
from frontier_desk.tabletop.layout.blocks import Block, Columns


def screen(sheet: Sheet) -> list[Block]:
    """Everything below the header."""
    return [
        traits.attribute_section(sheet),
        traits.skill_section(sheet),
        Columns([[traits.merit_section(sheet)], [condition.condition_section(sheet)]]),
        gear.weapon_section(sheet),
        *traits.manoeuvre_sections(sheet),
        Columns([[traits.specialty_section(sheet)], [traits.nature_section(sheet)]]),
        gear.gear_section(sheet),
        *horse_sections(sheet),
        *changeling_sections(sheet),
    ]
