"""The parts of the sheet that the percentile game has of its own."""

from functools import partial

from frontier_desk.games.boot_hill.character import PARTS, SEVERITIES, Sheet, Wound
from frontier_desk.games.boot_hill.rules import systems, wounds
from frontier_desk.games.boot_hill.rules.percentile import abilities, harm, numbers, procedures
from frontier_desk.games.boot_hill.rules.percentile.abilities import (
    ABILITIES,
    GUNFIGHTS,
    HIGHEST_SCORE,
    Ability,
)
from frontier_desk.games.boot_hill.rules.percentile.charts import Grade
from frontier_desk.games.boot_hill.sheet.abilities import creation_buttons
from frontier_desk.games.boot_hill.sheet.wounds import note_input, take_wound
from frontier_desk.tabletop.fields import number
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Edit, Roll
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Boxes,
    Button,
    Buttons,
    Cell,
    Grid,
    Input,
    Lines,
    Name,
    Remark,
    Scores,
    Section,
)
from frontier_desk.tabletop.messages import Text, joined, minus, say, signed

_MOST_BOXES = 40


def key_scores(sheet: Sheet) -> Scores:
    """The numbers that a fight asks for."""
    found = [systems.first_shot(sheet)]
    if not sheet.character.creature:
        found.append(numbers.base_hit(sheet))
        found.append(numbers.base_hit(sheet, thrown=True))
    found.append(abilities.strength_points(sheet))
    found.extend(systems.paces(sheet))
    return Scores(list(map(common_blocks.score, found)))


# Abilities


def abilities_section(sheet: Sheet) -> Section:
    """Each score, with what its chart makes of it."""
    rows = []
    for ability in ABILITIES.values():
        if ability.stand_in != "accuracy" or not sheet.character.creature:
            rows.append(_ability_row(sheet, ability))
    if not sheet.character.creature:
        rows.append(_experience_row(sheet))
    headers: list[Text] = [say("Ability"), say("Score"), say("Rating"), say("Gives")]
    blocks: list[Block] = [Grid(headers, rows, (6, 3, 6, 9))]
    if buttons := _ability_buttons(sheet):
        blocks.append(Buttons(buttons))
    aside = say("click one to check it") if sheet.medium == "screen" else ""
    return Section(say("Abilities"), blocks, aside, "abilities")


def _ability_row(sheet: Sheet, ability: Ability) -> list[Cell]:
    check = Roll(procedures.CHECK.id, {"ability": ability.id})
    summary = sheet.rules.ratings[ability.id].summary
    name = Name(ability.name, check, why=summary, anchor=ability.id)
    score = number(ability.id, ability.name, abilities.score(sheet, ability), 1, HIGHEST_SCORE)
    typed = Input(score, common_blocks.set_rating(sheet, ability.id))
    return _graded_row(sheet, name, typed, abilities.grade(sheet, ability))


def _experience_row(sheet: Sheet) -> list[Cell]:
    name = common_blocks.rating_name(sheet, GUNFIGHTS)
    typed = common_blocks.rating_number(sheet, GUNFIGHTS)
    return _graded_row(sheet, name, typed, abilities.experience(sheet))


def _graded_row(sheet: Sheet, name: Name, score: Input, grade: Grade) -> list[Cell]:
    if sheet.medium == "blank":
        return [name, Name(""), Name(""), Name("")]
    gives = []
    if grade.speed:
        gives.append(say("first shot {amount}", amount=signed(grade.speed)))
    if grade.accuracy:
        gives.append(say("to hit {amount}%", amount=signed(grade.accuracy)))
    if grade.strength:
        gives.append(say("{points} Strength points", points=grade.strength))
    shown: Cell = score if sheet.medium == "screen" else Name(str(score.blank.default))
    return [name, shown, Name(grade.name), Name(joined(gives, ", "), tone="quiet")]


def _ability_buttons(sheet: Sheet) -> list[Button]:
    if sheet.character.mode != "play" or sheet.character.creature:
        return creation_buttons(sheet, procedures.SCORES, abilities.are_rolled(sheet))
    name = say("Count a gunfight survived")
    why = say("It also raises Speed and Bravery.")
    return [Button(name, Edit(name, abilities.survive_a_gunfight), "link", why)]


# Wounds


def strength_boxes(sheet: Sheet) -> Boxes | Name:
    """A box for each Strength point. A click marks bruises as far as that box."""
    name = say("Strength points")
    whole = abilities.strength_points(sheet).total
    lost = harm.points_lost(sheet)
    if whole > _MOST_BOXES:
        return Name(say("{left} of {total} left", left=whole - lost, total=whole))

    def set_lost(points: int) -> Edit:
        return Edit(say("Mark bruises"), partial(_with_points_lost, points=points))

    if sheet.medium == "blank":
        return common_blocks.spent_boxes(name, 0, _MOST_BOXES // 2, set_lost)
    return common_blocks.spent_boxes(name, lost, whole, set_lost)


def _with_points_lost(sheet: Sheet, points: int) -> Sheet:
    by_wounds = sum(harm.points(sheet, wound) for wound in sheet.character.wounds)
    return harm.bruise(sheet.changed(bruises=0), points - by_wounds)


def wounds_section(sheet: Sheet) -> Section:
    """The Strength points, and a line for each wound."""
    character = sheet.character
    blocks: list[Block] = [Lines([[Name(say("Strength points")), strength_boxes(sheet)]])]
    rows = [_wound_row(sheet, index, wound) for index, wound in enumerate(character.wounds)]
    if rows or sheet.medium != "screen":
        headers: list[Text] = [say("Wound"), say("Where"), say("Description"), say("Points"), ""]
        blocks.append(Grid(headers, rows, (4, 5, 9, 3, 3), common_blocks.spare(sheet, 2, 4)))
    if effects := harm.effects(sheet):
        blocks.append(Remark(effects, "warning"))
    buttons = [Button(say("Take a wound"), take_wound(has_track=False), "link")]
    if sheet.injury not in ("unhurt", "dead"):
        name = say("Heal for a week")
        why = say("Each wound gives back a point, and the bruises are gone.")
        buttons.append(Button(name, Edit(name, harm.heal_for_weeks), "link", why))
    return Section(say("Wounds"), [*blocks, Buttons(buttons)], anchor="harm")


def _wound_row(sheet: Sheet, index: int, wound: Wound) -> list[Cell]:
    heal = Edit(say("Heal a wound"), partial(wounds.heal, wound=wound))
    return [
        Name(SEVERITIES[wound.severity]),
        Name(PARTS.get(wound.part, "")),
        note_input(index, wound),
        Name(minus(-harm.points(sheet, wound))),
        Button(say("Heal"), heal, "link"),
    ]
