"""The printed sheet, and the page of powers that goes with it."""

from frontier_desk.games.deadlands.arcane.powers import POWER_KINDS, Power
from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.sheet.aids import power_in_words
from frontier_desk.games.deadlands.sheet.arcane_sections import arcane_sections
from frontier_desk.games.deadlands.sheet.captions import edition_name
from frontier_desk.games.deadlands.sheet.condition import (
    afflictions_section,
    wind_section,
    wounds_section,
)
from frontier_desk.games.deadlands.sheet.creature_sheet import creature_sheet, mounts_section
from frontier_desk.games.deadlands.sheet.fate_chips import chip_boxes
from frontier_desk.games.deadlands.sheet.gear import belongings_in_words, weapons_section
from frontier_desk.games.deadlands.sheet.harrowed_section import harrowed_section
from frontier_desk.games.deadlands.sheet.mysterious_past import past_in_words
from frontier_desk.games.deadlands.sheet.scores import score_boxes
from frontier_desk.games.deadlands.sheet.trait_cards import (
    corporeal_column,
    edges_section,
    hindrances_section,
    mental_column,
)
from frontier_desk.tabletop.game import Printout
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Columns,
    Name,
    Page,
    Remark,
    Section,
    TraitCard,
)
from frontier_desk.tabletop.messages import Text, joined, say

_MOST_IN_ONE_COLUMN = 9
"""Of Edges and Hindrances together."""


def _gear_and_notes(sheet: Sheet) -> Section:
    blocks: list[Block] = []
    if sheet.medium != "blank":
        texts = [belongings_in_words(sheet), past_in_words(sheet)]
        blocks.append(Remark(joined(texts), "plain"))
    blocks.append(common_blocks.notes(sheet, common_blocks.spare(sheet, 0, 6)))
    return Section(say("Gear and notes"), blocks)


def printed_sheet(sheet: Sheet, game_name: Text) -> Page:
    """A blank one lists every Aptitude, which leaves room for the gear in the first column."""
    hero = sheet.character
    overline = joined([game_name, edition_name(sheet)])
    if hero.creature:
        return Page(overline, hero.name, hero.concept, creature_sheet(sheet))
    corporeal = [*corporeal_column(sheet), *chip_boxes(sheet)]
    mental = list(mental_column(sheet))
    side: list[Block] = [wounds_section(sheet), wind_section(sheet), edges_section(sheet)]
    if len(sheet.held("edge", "hindrance")) > _MOST_IN_ONE_COLUMN:
        mental.append(hindrances_section(sheet))
        side += mounts_section(sheet)
    else:
        side.append(hindrances_section(sheet))
        mental += mounts_section(sheet)
    side += afflictions_section(sheet)
    below = [*arcane_sections(sheet), *harrowed_section(sheet), weapons_section(sheet)]
    if sheet.medium == "blank":
        corporeal.append(_gear_and_notes(sheet))
    else:
        below.append(_gear_and_notes(sheet))
    blocks = [*score_boxes(sheet), Columns([corporeal, mental, side]), *below]
    return Page(overline, hero.name, hero.concept, blocks)


def _power_card(sheet: Sheet, power: Power) -> TraitCard:
    texts = [power.entry.summary, *power_in_words(sheet, power)]
    lines = [[Name(text)] for text in texts if text]
    return TraitCard([Name(power.title)], lines, spare=1)


def powers_printout(sheet: Sheet, game_name: Text) -> Printout | None:
    """Each of the hero's powers with all that is written in for it, if there are any."""
    sections = []
    for kind in POWER_KINDS:
        cards = [_power_card(sheet, Power.of(held)) for held in sheet.held(kind)]
        if cards:
            sections.append(Section(sheet.rules.kinds[kind].heading, cards))
    if not sections:
        return None
    name = say("Powers in full")
    return Printout(name, [Page(game_name, sheet.character.name, name, sections)])
