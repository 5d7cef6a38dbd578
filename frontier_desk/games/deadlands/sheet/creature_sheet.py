"""The short sheet of a creature, and a mount as its rider's sheet shows it."""

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core import derived
from frontier_desk.games.deadlands.core.traits import TRAIT_GROUPS
from frontier_desk.games.deadlands.sheet.arcane_sections import arcane_sections
from frontier_desk.games.deadlands.sheet.condition import (
    afflictions_section,
    still_to_settle,
    wind_section,
    wound_effects,
    wounds_section,
)
from frontier_desk.games.deadlands.sheet.gear import attacks_section, belonging_lines
from frontier_desk.games.deadlands.sheet.harrowed_section import harrowed_section
from frontier_desk.games.deadlands.sheet.scores import score_boxes
from frontier_desk.games.deadlands.sheet.trait_cards import (
    aptitudes_section,
    edges_section,
    hindrances_section,
    traits_section,
)
from frontier_desk.tabletop.layout import common_blocks, creature_blocks
from frontier_desk.tabletop.layout.blocks import Block, Columns, Remark, Section
from frontier_desk.tabletop.layout.gear import in_columns
from frontier_desk.tabletop.messages import joined, minus, say


def _persons_sections(sheet: Sheet) -> list[Block]:
    """Only for what the creature happens to have, as from a spreadsheet."""
    blocks = [*arcane_sections(sheet), *harrowed_section(sheet)]
    if sheet.held("edge", "hindrance", "harrowed-hindrance"):
        blocks.append(Columns([[edges_section(sheet)], [hindrances_section(sheet)]]))
    if lines := belonging_lines(sheet):
        blocks.append(Section(say("Gear"), [in_columns(lines, 2)]))
    return blocks


def creature_sheet(sheet: Sheet) -> list[Block]:
    """The same on screen and on paper, with what a fight needs first."""
    traits = [[traits_section(sheet, group)] for group in TRAIT_GROUPS]
    wind = [wind_section(sheet), *afflictions_section(sheet)]
    blocks = [
        *common_blocks.on_screen(sheet, *still_to_settle(sheet)),
        *score_boxes(sheet),
        attacks_section(sheet),
        creature_blocks.abilities_section(sheet),
        Columns(traits),
        aptitudes_section(sheet),
        *_persons_sections(sheet),
        Columns([[wounds_section(sheet)], wind]),
    ]
    if sheet.medium != "screen":
        blocks.append(common_blocks.printed_notes(sheet))
    return blocks


def _mount_details(rider: Sheet, mount: Sheet) -> list[Block]:
    numbers = say(
        "Pace {pace}, Size {size}, Wind {left} of {total}",
        pace=derived.pace(mount).total,
        size=derived.size(mount).total,
        left=minus(derived.wind_left(mount)),
        total=derived.wind(mount).total,
    )
    return [Remark(joined([numbers, wound_effects(mount)]))]


def mounts_section(sheet: Sheet) -> list[Section]:
    """Each mount with the numbers that a chase needs."""
    return creature_blocks.mounts_section(sheet, _mount_details)
