"""The sheet's four abilities, and the particulars beside them."""

from frontier_desk.games.boot_hill.character import ABILITIES, HANDS, MOST_DOLLARS, Sheet
from frontier_desk.games.boot_hill.rules import scores, systems, tables
from frontier_desk.games.boot_hill.rules.rolls import SCORES, Check, can_roll_scores
from frontier_desk.tabletop.fields import Field, choice, number
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Edit, Explain, Roll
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
from frontier_desk.tabletop.rolls.procedure import Procedure

_PERCENT_A_FACE = 5


def _shown(sheet: Sheet) -> list[str]:
    """A creature has no use for Accuracy."""
    return [id for id in ABILITIES if id != "accuracy" or not sheet.character.creature]


def ability_scores(sheet: Sheet) -> list[Score]:
    """A box for each ability. A click sets its check up."""
    boxes = []
    for id in _shown(sheet):
        score = scores.ability(sheet, id)
        boxes.append(Score(score.name, minus(score.total), Roll("check", {"ability": id}), score))
    return boxes


def pace_scores(sheet: Sheet) -> list[Score]:
    """A box for walking and one for running."""
    return list(map(common_blocks.score, systems.paces(sheet)))


def section(sheet: Sheet) -> Section:
    """Each ability's box, over its chance and the number to edit."""
    columns: list[list[Block]] = []
    for id, box in zip(_shown(sheet), ability_scores(sheet), strict=True):
        line: list[Cell] = [_chance_to_pass(sheet, id), common_blocks.rating_number(sheet, id)]
        columns.append([Scores([box]), Lines([line])])
    blocks: list[Block] = [Columns(columns)]
    is_rolled = any(id in sheet.character.ratings for id in ABILITIES)
    if buttons := creation_buttons(sheet, SCORES, is_rolled):
        blocks.append(Buttons(buttons))
    return Section(say("Abilities"), blocks, say("click one to check it"), "abilities")


def creation_buttons(sheet: Sheet, scores: Procedure[Sheet], is_rolled: bool) -> list[Button]:
    """Rolls the scores. A gunfighter who has none yet is also offered the other system."""
    if not can_roll_scores(sheet):
        return []
    roll = Roll(scores.id, at_once=True)
    buttons = [Button(scores.name, roll, "link" if is_rolled else "primary")]
    if not is_rolled:
        buttons.append(Button(say("Use my own dice"), Roll(scores.id), "link"))
    if sheet.creating and not sheet.character.ratings:
        buttons.append(_other_system_button(sheet))
    return buttons


def _other_system_button(sheet: Sheet) -> Button:
    system = "percentile"
    name = say("Play the old percentile game")
    if tables.plays_percentile(sheet.rules):
        system = "d20"
        name = say("Play the one-roll game")

    def switch(sheet: Sheet) -> Sheet:
        return sheet.but(rules=sheet.rules.with_option("system", system))

    why = say("For the whole campaign. The Rules page switches back, and nothing is lost.")
    return Button(name, Edit(name, switch), "link", why)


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


def particulars(sheet: Sheet) -> list[Section]:
    """The paces, the DV, the gun hand and the dollars, or those of them that apply."""
    character = sheet.character
    blocks: list[Block] = []
    if sheet.medium == "screen" and not tables.plays_percentile(sheet.rules):
        blocks.append(Scores([*pace_scores(sheet), common_blocks.score(scores.own_dv(sheet))]))
    fields = []
    if not character.creature:
        fields.append(choice("gun_hand", say("Gun hand"), HANDS, character.gun_hand))
        dollars = number("dollars", say("Dollars"), character.dollars, -MOST_DOLLARS, MOST_DOLLARS)
        fields.append(dollars)
    lines: list[list[Cell]] = []
    for field in (*fields, *_wound_table_fields(sheet)):
        lines.append([Name(field.name, anchor=field.id), common_blocks.attribute_input(field)])
    if lines:
        blocks.append(Lines(lines))
    if not blocks:
        return []
    return [Section(say("Particulars"), blocks)]


def _wound_table_fields(sheet: Sheet) -> list[Field]:
    """An NPC can be given wound tables of its own. Anywhere else they show only once set."""
    character = sheet.character
    choices = tables.wound_table_choices(sheet.rules)
    fields = [
        choice("shot_table", say("Shots read"), choices, character.shot_table),
        choice("brawl_table", say("Blows read"), choices, character.brawl_table),
    ]
    if character.creature:
        del fields[0]
    if character.role == "npc" and sheet.medium == "screen":
        return fields
    return [field for field in fields if field.default]
