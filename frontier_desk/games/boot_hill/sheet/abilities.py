"""The sheet's four abilities, and the particulars beside them."""

from frontier_desk.games.boot_hill.character import ABILITIES, HANDS, MOST_DOLLARS, Sheet
from frontier_desk.games.boot_hill.rules import scores, tables
from frontier_desk.games.boot_hill.rules.rolls import Check, can_roll_scores
from frontier_desk.tabletop.fields import Field, choice, number
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Explain, Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Columns,
    Lines,
    Name,
    Score,
    Scores,
    Section,
)
from frontier_desk.tabletop.messages import minus, say

_PERCENT_A_FACE = 5


def ability_scores(sheet: Sheet) -> list[Score]:
    """A box for each ability. A click sets its check up."""
    boxes = []
    for id in ABILITIES:
        score = scores.ability(sheet, id)
        boxes.append(Score(score.name, minus(score.total), Roll("check", {"ability": id}), score))
    return boxes


def pace_scores(sheet: Sheet) -> list[Score]:
    """A box for walking and one for running."""
    return list(map(common_blocks.score, scores.paces(sheet)))


def section(sheet: Sheet) -> Section:
    """Each ability's box, over its chance and the number to edit."""
    columns: list[list[Block]] = []
    for id, box in zip(ABILITIES, ability_scores(sheet), strict=True):
        line: list[Cell] = [_chance_to_pass(sheet, id), common_blocks.rating_number(sheet, id)]
        columns.append([Scores([box]), Lines([line])])
    blocks: list[Block] = [Columns(columns)]
    if can_roll_scores(sheet):
        name = say("Roll 3d6 in order")
        roll = Button(name, Roll("scores"), "link" if sheet.character.ratings else "primary")
        blocks.append(Buttons([roll]))
    return Section(say("Abilities"), blocks, say("click one to check it"), "abilities")


def _chance_to_pass(sheet: Sheet, id: str) -> Name:
    """Of a check with no difficulty but the gunfighter's own wounds."""
    passing = Check(ability=id).passing_faces(sheet)
    return Name(
        say("{chance}% to pass", chance=_PERCENT_A_FACE * len(passing)),
        Explain(scores.ability(sheet, id)),
        why=sheet.rules.ratings[id].summary,
        tone="quiet",
        anchor=id,
    )


def particulars(sheet: Sheet) -> Section:
    """The paces, the DV, the gun hand and the dollars."""
    character = sheet.character
    fields = [
        choice("gun_hand", say("Gun hand"), HANDS, character.gun_hand),
        number("dollars", say("Dollars"), character.dollars, least=0, most=MOST_DOLLARS),
        *_wound_table_fields(sheet),
    ]
    lines: list[list[Cell]] = []
    for field in fields:
        lines.append([Name(field.name), common_blocks.attribute_input(field)])
    numbers = Scores([*pace_scores(sheet), common_blocks.score(scores.own_dv(sheet))])
    return Section(say("Particulars"), [*common_blocks.on_screen(sheet, numbers), Lines(lines)])


def _wound_table_fields(sheet: Sheet) -> list[Field]:
    """An NPC can be given wound tables of its own. Anywhere else they show only once set."""
    character = sheet.character
    choices = tables.wound_table_choices(sheet.rules)
    fields = [
        choice("shot_table", say("Shots read"), choices, character.shot_table),
        choice("brawl_table", say("Blows read"), choices, character.brawl_table),
    ]
    if character.role == "npc" and sheet.medium == "screen":
        return fields
    return [field for field in fields if field.default]
