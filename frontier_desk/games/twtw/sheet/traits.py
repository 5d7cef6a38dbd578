"""The sheet's traits, each with its skills."""

from dataclasses import replace

from frontier_desk.games.twtw.character import Sheet
from frontier_desk.games.twtw.rules import skills, traits
from frontier_desk.games.twtw.rules.skills import Skill
from frontier_desk.games.twtw.rules.traits import GROUPS, USUAL_TRAIT
from frontier_desk.games.twtw.sheet import quick_start
from frontier_desk.games.twtw.sheet.naming import name_skill
from frontier_desk.games.twtw.sheet.trait_names import name_traits
from frontier_desk.tabletop.dice.die_traits import TRAIT_DICE
from frontier_desk.tabletop.fields import choice
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Choose, Edit, Inspect, Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Input,
    Lines,
    Name,
    Section,
    TraitCard,
)
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.entries import Entry

_DICE: dict[str, Text] = {str(sides): f"d{sides}" for sides in TRAIT_DICE}


def groups(sheet: Sheet) -> list[list[Block]]:
    """A column for the physical traits, and one for the intangible."""
    aside = say("die and level") if sheet.medium == "screen" else ""
    columns: list[list[Block]] = []
    for group, name in GROUPS.items():
        cards = [_trait_card(sheet, trait) for trait in traits.in_group(sheet.rules, group)]
        columns.append([Section(name, cards, aside)])
    return columns


def other_skills(sheet: Sheet) -> list[Block]:
    """Those tied to no trait, and the ways to add more."""
    blocks: list[Block] = []
    if lines := _skill_lines(sheet, ""):
        blocks.append(Lines(lines, say("Skills for any trait")))
    buttons = [
        Button(say("Name a skill"), name_skill(sheet), "link"),
        Button(say("Pick a common skill"), Choose("skill"), "link"),
        Button(say("Name the traits"), name_traits(sheet.rules), "link"),
        *quick_start.offer(sheet),
    ]
    return [*blocks, Buttons(buttons)]


def _trait_card(sheet: Sheet, trait: Entry) -> TraitCard:
    check = Roll("trait", {"trait": trait.id})
    head: list[Cell] = [Name(trait.name, check, why=trait.summary, anchor=trait.id)]
    if sheet.medium == "screen":
        head.append(_die_menu(sheet, trait.id))
        head.append(common_blocks.rating_dots(sheet, trait.id))
    elif sheet.medium == "paper":
        head.append(Name(traits.dice(sheet, trait.id).code))
    lines = _skill_lines(sheet, trait.id)
    spare_when_filled = 1 if len(lines) < 2 else 0
    return TraitCard(head, lines, common_blocks.spare(sheet, spare_when_filled, 2))


def _die_menu(sheet: Sheet, trait: str) -> Input:
    die = sheet.rules.ratings[traits.die_id(trait)]
    set_sides = common_blocks.set_rating(sheet, die.id)

    def choose(sides: str) -> Edit:
        return set_sides(int(sides))

    return Input(choice(die.id, die.name, _DICE, str(traits.dice(sheet, trait).sides)), choose)


def _skill_lines(sheet: Sheet, trait: str) -> list[list[Cell]]:
    return [_skill_line(sheet, skill, trait) for skill in skills.tied_to(sheet, trait)]


def _skill_line(sheet: Sheet, skill: Skill, trait: str) -> list[Cell]:
    """On screen, a click on the name sets a check up, so the skill's card has a link of its own."""
    name = common_blocks.pick_name(sheet, skill.held)
    code = skills.code(sheet, skill)
    if sheet.medium != "screen":
        return [name, Name(code)]
    check = Roll("trait", {"trait": trait or USUAL_TRAIT, "skill": skill.id})
    return [
        replace(name, act=check, note=code if trait else ""),
        Button(say("Edit"), Inspect(skill.id), "link"),
        common_blocks.pick_dots(skill.held),
    ]
