"""The short sheet of a horse or another animal."""

from collections.abc import Sequence

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.rules import movement
from frontier_desk.games.lotow.sheet import cells
from frontier_desk.tabletop.layout import common_blocks, creature_blocks
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Columns,
    Lines,
    Name,
    Remark,
    Scores,
    Section,
)
from frontier_desk.tabletop.messages import say

PROFILE = ("fightin", "strength", "grit", "attacks", "wounds", "pluck")


def _profile(sheet: Sheet) -> Section:
    blocks: list[Block] = [Scores([cells.stat_score(sheet, id) for id in PROFILE])]
    if sheet.medium == "screen":
        lines: list[list[Cell]] = [
            [common_blocks.rating_name(sheet, id), common_blocks.rating_number(sheet, id)]
            for id in PROFILE
        ]
        thirds = common_blocks.split_into_columns(lines, 3)
        blocks.append(Columns([[Lines(third)] for third in thirds]))
    return Section(say("Profile"), blocks, anchor="profile")


def _condition(sheet: Sheet) -> Section:
    blocks: list[Block] = [Lines([[Name(say("Wounds")), cells.track(sheet, "wounds")]])]
    if sheet.medium == "screen" and sheet.injury == "down":
        blocks.append(Remark(say("Out of action."), "warning"))
    rolls = [
        Button(say("Pluck test"), Roll("pluck")),
        Button(say("Roll an injury"), Roll("injury")),
    ]
    return Section(say("Condition"), [*blocks, Buttons(rolls)])


def _movement(sheet: Sheet) -> Section:
    blocks: list[Block] = [cells.pace_scores(movement.figure_pace(sheet))]
    if breeds := sheet.held("mount"):
        blocks.append(Lines([[common_blocks.pick_name(sheet, breed)] for breed in breeds]))
    else:
        blocks.append(common_blocks.add_button(say("Choose a breed"), "mount"))
    return Section(say("Movement"), blocks)


def _weapons(sheet: Sheet) -> Section:
    lines = [[common_blocks.pick_name(sheet, weapon)] for weapon in sheet.held("weapon")]
    fight = Button(say("Fight hand to hand"), Roll("fight"), "link")
    buttons = Buttons([creature_blocks.add_natural_weapon(), fight])
    return Section(say("Weapons"), [Lines(lines, spare=1), buttons], anchor="weapons")


def screen(sheet: Sheet) -> Sequence[Block]:
    """The profile, wounds, pace, natural weapons and abilities."""
    return [
        _profile(sheet),
        Columns([[_condition(sheet)], [_movement(sheet)]]),
        Columns([[_weapons(sheet)], [creature_blocks.abilities_section(sheet)]]),
    ]


def paper(sheet: Sheet) -> Sequence[Block]:
    """As on screen, with the notes."""
    return [*screen(sheet), common_blocks.printed_notes(sheet)]
