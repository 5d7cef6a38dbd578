"""The sheet's traits and skills, Edges, wounds and weapons."""

from frontier_desk.games.twtw import character
from frontier_desk.games.twtw.character import GROUPS, Sheet, Wound
from frontier_desk.games.twtw.rules import attacks, initiative
from frontier_desk.games.twtw.sheet import naming, trait_names
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.dice.die_traits import TRAIT_DICE, DieTrait
from frontier_desk.tabletop.fields import choice, flag, words
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Choose, Inspect, Roll
from frontier_desk.tabletop.layout.ammunition import ammunition_cell
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Grid,
    Input,
    Lines,
    Name,
    Score,
    Scores,
    Section,
    TraitCard,
)
from frontier_desk.tabletop.messages import Text, joined, minus, render, say
from frontier_desk.tabletop.rules.entries import Entry

_DICE: dict[str, Text] = {str(sides): f"d{sides}" for sides in TRAIT_DICE}


def _skill_line(sheet: Sheet, skill: Held) -> list[Cell]:
    trait, named = character.trait_of(sheet, skill), common_blocks.pick_name(sheet, skill)
    if sheet.medium != "screen":
        code = character.skill_dice(sheet, skill, trait).code if trait else str(skill.level)
        return [named, Name(code)]
    roll = Roll("trait", {"trait": trait or "dexterity", "skill": skill.id})
    code = character.skill_dice(sheet, skill, trait).code if trait else ""
    name = Name(named.text, roll, code, named.why, named.tone, named.anchor)
    return [name, Button(say("Edit"), Inspect(skill.id), "link"), common_blocks.pick_dots(skill)]


def _trait_inputs(sheet: Sheet, trait: Entry, dice: DieTrait) -> list[Cell]:
    die = sheet.rules.ratings[character.die_id(trait.id)]
    menu = choice(die.id, die.name, _DICE, str(dice.sides))
    set_sides = common_blocks.set_rating(sheet, die.id)
    return [
        Input(menu, lambda sides: set_sides(int(sides))),
        common_blocks.rating_dots(sheet, trait.id),
    ]


def _trait_card(sheet: Sheet, trait: Entry) -> TraitCard:
    dice, check = character.trait_dice(sheet, trait.id), Roll("trait", {"trait": trait.id})
    head: list[Cell] = [Name(trait.name, check, why=trait.summary, anchor=trait.id)]
    if sheet.medium == "screen":
        head += _trait_inputs(sheet, trait, dice)
    elif sheet.medium == "paper":
        head.append(Name(dice.code))
    skills = [
        skill for skill in sheet.held("skill") if character.trait_of(sheet, skill) == trait.id
    ]
    lines = [_skill_line(sheet, skill) for skill in skills]
    return TraitCard(head, lines, common_blocks.spare(sheet, 1 if len(lines) < 2 else 0, 2))


def scores(sheet: Sheet) -> Scores:
    penalty = sum(wound.penalty for wound in sheet.character.wounds)
    return Scores(
        [
            Score(say("Initiative"), initiative.reflex_check(sheet).code),
            Score(say("Wound penalty"), minus(-penalty) if penalty else ""),
            common_blocks.balance_score(sheet),
        ]
    )


def trait_group(sheet: Sheet, group: str) -> Section:
    cards = [_trait_card(sheet, trait) for trait in character.traits_in(sheet.rules, group)]
    return Section(GROUPS[group], cards, say("die and level") if sheet.medium == "screen" else "")


def other_skills(sheet: Sheet) -> list[Block]:
    """Those tied to no trait, and the ways to add more."""
    loose = [skill for skill in sheet.held("skill") if not character.trait_of(sheet, skill)]
    lines = Lines([_skill_line(sheet, skill) for skill in loose], say("Skills for any trait"))
    buttons = [
        Button(say("Name a skill"), naming.name_skill(sheet), "link"),
        Button(say("Pick a common skill"), Choose("skill"), "link"),
        Button(say("Name the traits"), trait_names.name_traits(sheet.rules), "link"),
    ]
    return [lines, Buttons(buttons)] if loose else [Buttons(buttons)]


def edges(sheet: Sheet) -> Section:
    lines: list[list[Cell]] = []
    for edge in sheet.held("edge"):
        name = common_blocks.pick_name(sheet, edge, edge.entry.summary)
        lines.append(
            [name, common_blocks.pick_dots(edge)] if len(edge.entry.levels) > 1 else [name]
        )
    buttons = [Button(say("Name an Edge"), naming.name_edge(sheet), "link")]
    if sheet.rules.offered("edge"):
        buttons.append(Button(say("Pick one of the campaign’s"), Choose("edge"), "link"))
    return Section(
        say("Edges"), [Lines(lines, spare=common_blocks.spare(sheet, 3, 5)), Buttons(buttons)]
    )


def heal_button(place: int, text: Text) -> Button:
    return Button(text, naming.rewrite_wound(say("Heal a wound"), place, None), "link")


def _wound_line(sheet: Sheet, place: int, wound: Wound) -> list[Cell]:
    if sheet.medium != "screen":
        return [Name(wound.title), Name(minus(-wound.penalty) if wound.penalty else "")]
    change = say("Change a wound")
    return [
        Input(
            words("wound", say("Wound"), render(wound.name)),
            lambda name: naming.rewrite_wound(change, place, wound.but(name=name)),
        ),
        Input(
            naming.penalty_field(wound.penalty),
            lambda penalty: naming.rewrite_wound(change, place, wound.but(penalty=penalty)),
        ),
        heal_button(place, say("Heal")),
    ]


def down_box(sheet: Sheet) -> Input:
    return common_blocks.attribute_input(flag("down", say("Down"), sheet.character.down))


def wounds(sheet: Sheet) -> Section:
    lines = [_wound_line(sheet, *each) for each in enumerate(sheet.character.wounds)]
    if sheet.medium == "screen" or sheet.character.down:
        lines.append(
            [down_box(sheet)] if sheet.medium == "screen" else [Name(say("Out of the fight"))]
        )
    take = Buttons([Button(say("Take a wound"), naming.name_wound(sheet), "link")])
    aside = say("and their penalties") if sheet.character.wounds else ""
    return Section(
        say("Wounds"), [Lines(lines, spare=common_blocks.spare(sheet, 4, 5)), take], aside
    )


def _weapon_row(sheet: Sheet, weapon: Held) -> list[Cell]:
    code = attacks.attack_code(sheet, weapon)
    attack = Button(joined([say("Attack ‹verb›"), code]), Roll("attack", {"weapon": weapon.id}))
    return [
        common_blocks.pick_name(sheet, weapon) if sheet.find(weapon.id) else Name(weapon.title),
        Name(weapon.text("increment") if attacks.reach(weapon) == "ranged" else ""),
        Name(weapon.text("damage")),
        ammunition_cell(sheet, weapon),
        attack if sheet.medium == "screen" else Name(code),
    ]


def armory(sheet: Sheet) -> Section:
    shown = attacks.weapons(sheet) if sheet.medium == "screen" else sheet.held("weapon")
    grid = Grid(
        [say("Weapon"), say("Increment"), say("Damage"), say("Loaded"), say("Check")],
        [_weapon_row(sheet, weapon) for weapon in shown],
        (6, 3, 4, 8, 5),
        common_blocks.spare(sheet, 1, 3),
    )
    return Section(say("Weapons"), [grid, common_blocks.add_button(say("Add a weapon"), "weapon")])
