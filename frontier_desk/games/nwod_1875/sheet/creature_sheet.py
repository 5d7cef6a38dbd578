"""A creature's short sheet, which is nearly the same on screen and on paper."""

from frontier_desk.games.nwod_1875.character import Sheet, skills
from frontier_desk.games.nwod_1875.rules import horses
from frontier_desk.games.nwod_1875.sheet import condition, gear, traits
from frontier_desk.tabletop.character.creatures import NATURAL
from frontier_desk.tabletop.fields import choice
from frontier_desk.tabletop.layout import common_blocks, creature_blocks
from frontier_desk.tabletop.layout.actions import Action, Choose, Menu
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Columns,
    Lines,
    Name,
    Section,
)
from frontier_desk.tabletop.layout.gear import in_columns
from frontier_desk.tabletop.messages import Text, say

_USUAL_SKILLS = ("athletics", "brawl", "stealth", "survival", "intimidation")


def short_sheet(sheet: Sheet) -> list[Block]:
    """Everything but the header, the notes and the printed row of scores."""
    left = [
        creature_blocks.abilities_section(sheet),
        _body_section(sheet),
        *_riding_sections(sheet),
    ]
    right = [condition.condition_section(sheet)]
    return [
        traits.attribute_section(sheet),
        _skill_section(sheet),
        gear.weapon_section(sheet),
        Columns([left, right]),
    ]


def _skill_section(sheet: Sheet) -> Section:
    """The Skills that animals have, and any other that this one has dots in."""
    lines = []
    others: list[tuple[Text, Action]] = []
    for skill in skills(sheet.rules):
        if skill.id in _USUAL_SKILLS or sheet.rating(skill.id):
            lines.append(traits.trait_line(sheet, skill.id))
        else:
            others.append((skill.name, common_blocks.set_rating(sheet, skill.id)(1)))
    blocks: list[Block] = [in_columns(lines, 3, 0)]
    if others:
        blocks.append(Buttons([Button(say("Add a Skill"), Menu(others), "link")]))
    return Section(say("Skills"), blocks)


def _number_line(sheet: Sheet, id: str) -> list[Cell]:
    return [common_blocks.rating_name(sheet, id), common_blocks.rating_number(sheet, id)]


def _body_section(sheet: Sheet) -> Section:
    lines = [_number_line(sheet, "size"), _number_line(sheet, "species")]
    lines += gear.belonging_lines(sheet)
    add = Button(say("Add natural armor"), Choose("armor", {NATURAL: True}), "link")
    return Section(say("Body"), [Lines(lines), Buttons([add])])


def _riding_sections(sheet: Sheet) -> list[Section]:
    """On paper, only for an animal that has a price."""
    if sheet.medium != "screen" and not sheet.rating("cost"):
        return []
    lines = [_number_line(sheet, "temperament"), _number_line(sheet, "cost")]
    schooling = sheet.character.schooling
    if schooling or sheet.options.flag("riding-style"):
        field = choice("schooling", say("Training"), horses.SCHOOLING, schooling)
        lines.append([Name(field.name), common_blocks.attribute_input(field)])
    if schooling == "new":
        lines.append(_number_line(sheet, "months-trained"))
    if schooling == "bought":
        cost = horses.cost(sheet)
        lines.append([Name(cost.name), common_blocks.explained(cost)])
    return [Section(say("As a mount"), [Lines(lines)])]
