"""The sheet's wounds, and the controls for them that the fight board borrows."""

from functools import partial

from frontier_desk.games.twtw.character import MOST_PENALTY, Sheet, Wound
from frontier_desk.games.twtw.rules import wounds
from frontier_desk.tabletop.fields import Field, Values, flag, number, words
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Ask, Edit, answered_edit
from frontier_desk.tabletop.layout.blocks import Button, Buttons, Cell, Input, Lines, Name, Section
from frontier_desk.tabletop.messages import render, say


def section(sheet: Sheet) -> Section:
    """A line for each wound, and whether the hero is down."""
    hero = sheet.character
    lines: list[list[Cell]] = []
    if sheet.medium == "screen":
        for index, wound in enumerate(hero.wounds):
            lines.append(_editable_line(index, wound))
        lines.append([down_box(sheet)])
    else:
        for wound in hero.wounds:
            lines.append([Name(wound.title), Name(wounds.penalty_code(wound.penalty))])
        if hero.down:
            lines.append([Name(say("Out of the fight"))])
    listed = Lines(lines, spare=common_blocks.spare(sheet, 4, 5))
    take = Buttons([Button(say("Take a wound"), take_wound(sheet), "link")])
    aside = say("down at {count}", count=wounds.felling_wounds(sheet).total)
    return Section(say("Wounds"), [listed, take], aside)


def down_box(sheet: Sheet) -> Input:
    """The tick box that takes the hero out of the fight."""
    return common_blocks.attribute_input(flag("down", say("Down"), sheet.character.down))


def heal(index: int) -> Edit:
    """Takes one of the hero's wounds off the sheet."""
    return Edit(say("Heal a wound"), partial(wounds.heal, index=index))


def take_wound(sheet: Sheet) -> Ask:
    """The form for a new wound."""
    title = say("Take a wound")
    fields = [words("name", say("Wound")), _penalty_field(sheet.options.number("wound-penalty"))]
    return Ask(title, fields, answered_edit(title, _take))


def _take(sheet: Sheet, answers: Values) -> Sheet:
    return wounds.hurt(sheet, Wound(answers.text("name"), answers.number("penalty")))


def _penalty_field(penalty: int) -> Field:
    hint = say("Taken off every check.")
    return number("penalty", say("Penalty"), penalty, least=0, most=MOST_PENALTY, summary=hint)


def _editable_line(index: int, wound: Wound) -> list[Cell]:
    def rewrite(new: Wound) -> Edit:
        return Edit(say("Change a wound"), partial(wounds.rewrite, index=index, wound=new))

    def set_name(name: str) -> Edit:
        return rewrite(wound.but(name=name))

    def set_penalty(penalty: int) -> Edit:
        return rewrite(wound.but(penalty=penalty))

    return [
        Input(words("wound", say("Wound"), render(wound.name)), set_name),
        Input(_penalty_field(wound.penalty), set_penalty),
        Button(say("Heal"), heal(index), "link"),
    ]
